"""An island game's state, and the few ways in which its board, cards and points change.

Those methods keep all that is derived up to date, so a rule never writes to these rows itself.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final, Self, final

from landnam.island.events import Took
from landnam.island.goods import Price
from landnam.kernel.action import NOBODY
from landnam.kernel.counts import has, shift
from landnam.kernel.event_types import AnyMove
from landnam.kernel.state import State

if TYPE_CHECKING:
    from landnam.island.ruleset import IslandRules

BANK_RATE: Final = 4

Claim = tuple[int, int, int, int]
"""A seat, the hex that owes it, the good, and how many cards."""


@final
class Claims:
    """The hexes that show a number, the claims on them in order of seat, and those on gold."""

    def __init__(self, lands: list[int], claims: list[Claim], gold: list[Claim]) -> None:
        self.lands = lands
        self.claims = claims
        self.gold = gold


_NO_CLAIMS: Final[list[Claims | None]] = [None] * 13


@final
class CoreRows:
    """Reserves the rows that every island has. Of those by seat, it notes the first."""

    def __init__(self, rules: "IslandRules", bank: list[int]) -> None:
        sites, links = len(rules.graph.site_names), len(rules.graph.link_names)
        self.hands = rules.row_per_seat([0] * len(bank))[0]
        self.harbour_rates = rules.row_per_seat([BANK_RATE] * len(bank))[0]
        self.reach = rules.row_per_seat([])[0]
        self.bank = rules.row(bank)
        self.site_owner = rules.row([NOBODY] * sites)
        self.site_piece = rules.row([NOBODY] * sites)
        self.link_owner = rules.row([NOBODY] * links)
        self.link_piece = rules.row([NOBODY] * links)
        self.terrain = rules.row([])
        self.numbers = rules.row([])
        self.harbours = rules.row([])
        self.points = rules.row([0] * rules.players)
        self.dice = rules.row([])
        self.contender = rules.row([NOBODY])


@final
class Island(State):
    def __init__(self, rules: "IslandRules", rows: list[list[int]]) -> None:
        super().__init__(rules, rows)
        self.rules = rules
        core, n = rules.core, rules.players
        self.hands = rows[core.hands : core.hands + n]
        self._harbour_rates = rows[core.harbour_rates : core.harbour_rates + n]
        self.reach = rows[core.reach : core.reach + n]
        """The sites that each seat's pieces touch."""
        self.bank = rows[core.bank]
        self.site_owner = rows[core.site_owner]
        self.site_piece = rows[core.site_piece]
        self.link_owner = rows[core.link_owner]
        self.link_piece = rows[core.link_piece]
        self.terrain = rows[core.terrain]
        self.numbers = rows[core.numbers]
        self.harbours = rows[core.harbours]
        """A link, its good, the next link, and so on."""
        self.points = rows[core.points]
        """The public ones."""
        self.dice = rows[core.dice]
        self.contender = rows[core.contender]
        """One entry: the only seat that can win now, or NOBODY."""
        self._gainers = -1
        """A bit for each seat whose score has changed since it was held against the target."""
        self.claims = _NO_CLAIMS.copy()
        """What each number pays, once `production.py` has worked it out. Copies share the list."""

    def copy(self) -> Self:
        other = super().copy()
        other.claims = self.claims
        return other

    # Points

    def shown_score(self, seat: int) -> int:
        return self.score(seat) if self.winners else self.points[seat]

    def score(self, seat: int) -> int:
        total = self.points[seat]
        for rule in self.rules.hiders:
            total += rule.hidden_points(self, seat)
        return total

    def award(self, seat: int, source: int, points: int) -> None:
        self.rows[source][seat] += points
        self.points[seat] += points
        self.note_gain(seat)

    def add_hidden(self, seat: int, row: int, kind: int, count: int = 1) -> None:
        """Give a seat cards of a kind that a rule's `hidden_points` may count."""
        self.rows[row][kind] += count
        self.note_gain(seat)

    def note_gain(self, seat: int) -> None:
        """Victory is checked only after a score has changed, which keeps other moves cheap."""
        self.recount = True
        self._gainers |= 1 << seat

    def set_contender(self, seat: int) -> None:
        """From now on only this seat can win, or for NOBODY no seat."""
        self.contender[0] = seat
        self.recount = seat != NOBODY and bool(self._gainers >> seat & 1)

    def check_victory(self) -> None:
        """ALM-54, ALM-55: at any moment, but only in one's own turn."""
        seat = self.contender[0]
        if seat != NOBODY:
            self._gainers &= ~(1 << seat)
            if self._has_won(seat):
                self.finish((seat,))

    def _has_won(self, seat: int) -> bool:
        for rule in self.rules.victory_granters:
            if rule.grants_victory(self, seat):
                return True
        return self.score(seat) >= self.rules.target and not self.is_withheld(seat)

    def is_withheld(self, seat: int) -> bool:
        return any(rule.withholds_victory(self, seat) for rule in self.rules.victory_conditions)

    def is_plausible(self) -> bool:
        # Whoever had hidden points enough to win would have shown them.
        target = self.rules.target
        return all(
            self.score(seat) < target or self.points[seat] >= target or self.is_withheld(seat)
            for seat in range(self.rules.players)
        )

    def sure_cards(self) -> dict[int, list[int]]:
        found: dict[int, list[int]] = {}
        for rule in self.rules.card_provers:
            found.update(rule.sure_cards(self))
        return found

    # What the board and the rules on it mean for a seat

    def is_foreign(self, site: int, seat: int) -> bool:
        """Whether a piece of another colour stands on a site."""
        if self.site_piece[site] != NOBODY:
            return self.site_owner[site] != seat
        for rule in self.rules.site_blockers:
            if rule.blocks_site(self, site, seat):
                return True
        return False

    def is_port(self, site: int, seat: int) -> bool:
        """Whether a seat's line that ends at a site is closed there."""
        if self.site_owner[site] == seat:
            return True
        for rule in self.rules.line_closers:
            if rule.closes_ship_line(self, seat, site):
                return True
        return False

    def is_passable(self, site: int, seat: int) -> bool:
        """Whether a seat's roads may go on from a site that they reach."""
        if self.site_piece[site] != NOBODY:
            return self.site_owner[site] == seat
        for rule in self.rules.road_stoppers:
            if rule.stops_roads(self, site):
                return False
        return not self.is_foreign(site, seat)

    def is_disabled(self, link: int) -> bool:
        return any(rule.disables_link(self, link) for rule in self.rules.link_disablers)

    def hand_limit(self, seat: int) -> int:
        limit = self.rules.hand_limit
        for rule in self.rules.limit_raisers:
            limit += rule.hand_limit_bonus(self, seat)
        return limit

    def rates(self, seat: int) -> list[int]:
        """How many cards of each good the bank asks of a seat. The caller must not change it."""
        rates = self._harbour_rates[seat]
        if self.rules.rate_givers:
            rates = rates.copy()
            for rule in self.rules.rate_givers:
                rule.improve_rates(self, seat, rates)
        return rates

    def placed_harbours(self) -> list[tuple[int, int]]:
        """The link and the good of each."""
        return list(zip(self.harbours[::2], self.harbours[1::2], strict=True))

    # Changing the board. `Piece` calls the first three, and tells the rules.

    def set_site(self, site: int, seat: int, piece: int) -> None:
        """Put a building on a site that is empty, or is that seat's already."""
        self.site_owner[site] = seat
        self.site_piece[site] = piece
        self.claims = self.claims.copy()
        for land in self.rules.graph.site_hexes[site]:
            self.claims[self.numbers[land]] = None
        if seat != NOBODY:
            self._extend_reach(seat, site)
            self._refresh_rates(seat)

    def set_link(self, link: int, seat: int, piece: int, moved: bool) -> None:
        self.link_owner[link] = seat
        self.link_piece[link] = piece
        start, end = self.rules.graph.link_sites[link]
        self._extend_reach(seat, start)
        self._extend_reach(seat, end)
        if moved or has(self.harbours, link):
            self._refresh_rates(seat)

    def clear_link(self, link: int) -> None:
        """Its owner keeps the rate and the route until the piece is put down or put away."""
        seat, graph = self.link_owner[link], self.rules.graph
        self.link_owner[link] = self.link_piece[link] = NOBODY
        for site in graph.link_sites[link]:
            owners = [self.link_owner[other] for other, _ in graph.site_ways[site]]
            if seat != self.site_owner[site] and seat not in owners:
                self.reach[seat].remove(site)

    def replace_building(self, site: int, piece: int) -> None:
        """Other than by building, so no rule hears that a piece was `placed`."""
        self.set_site(site, self.site_owner[site], piece)
        self.board_changed((site,))

    def set_number(self, land: int, number: int) -> None:
        self.numbers[land] = number
        self.claims = _NO_CLAIMS.copy()

    def set_terrain(self, land: int, terrain: int) -> None:
        self.terrain[land] = terrain
        self.claims = _NO_CLAIMS.copy()
        for seat in range(self.rules.players):
            self._refresh_rates(seat)

    def add_harbour(self, link: int, good: int) -> None:
        self.harbours.extend((link, good))
        self.board_changed(self.rules.graph.link_sites[link])

    def remove_harbour(self, link: int) -> None:
        at = 2 * self.harbours[::2].index(link)
        del self.harbours[at : at + 2]
        self.board_changed(self.rules.graph.link_sites[link])

    def board_changed(self, sites: tuple[int, ...] = ()) -> None:
        """Bring all that follows from the board up to date: at some sites, or everywhere.

        A rule that keeps pieces of its own on the board calls it from the methods that move them.
        """
        ways = self.rules.graph.site_ways
        if not sites or any(has(self.harbours, link) for x in sites for link, _ in ways[x]):
            for seat in range(self.rules.players):
                self._refresh_rates(seat)
        for rule in self.rules.on_board_changed:
            rule.board_changed(self, sites)

    def _extend_reach(self, seat: int, site: int) -> None:
        reach = self.reach[seat]
        if not has(reach, site):
            reach.append(site)

    def _refresh_rates(self, seat: int) -> None:
        rates = self._harbour_rates[seat]
        rates[:] = [BANK_RATE] * len(rates)
        for rule in self.rules.harbour_givers:
            rule.harbour_rates(self, seat, rates)

    # Cards

    def can_pay(self, seat: int, cost: Price) -> bool:
        hand = self.hands[seat]
        for good, count in cost:
            if hand[good] < count:
                return False
        return True

    def hand_over(self, kind: str, giver: int, taker: int, cards: Price, back: Price = ()) -> None:
        """Move cards, and perhaps others back, as an `OpenMove` of a kind. The bank is NOBODY."""
        count = self._shift(giver, taker, cards)
        if back:
            self._shift(taker, giver, back)
        if self.log is not None:
            event = self._move(kind, giver, taker, count, cards)
            if back:
                event["back"] = self.names(back)
            self.tell(event)

    def hand_over_unseen(self, kind: str, giver: int, taker: int, cards: Price) -> None:
        """Move cards as a `HiddenMove` of a kind, so that only the two players see which."""
        count = self._shift(giver, taker, cards)
        if self.log is not None:
            self.confide(self._move(kind, giver, taker, count, cards), "cards", (giver, taker))

    def pay(self, seat: int, cost: Price) -> None:
        self.hand_over("paid", seat, NOBODY, cost)

    def take(self, seat: int, cards: Price, cause: str | None = None) -> None:
        """From the bank. The cause is for where no event just before says why."""
        count = self._shift(NOBODY, seat, cards)
        if self.log is not None:
            names = self.names(cards)
            self.tell(
                Took(kind="took", giver=None, taker=seat, count=count, cards=names, cause=cause)
            )

    def _shift(self, giver: int, taker: int, cards: Price) -> int:
        source = self.bank if giver == NOBODY else self.hands[giver]
        target = self.bank if taker == NOBODY else self.hands[taker]
        total = 0
        for good, count in cards:
            shift(source, target, good, count)
            total += count
        return total

    def _move(self, kind: str, giver: int, taker: int, count: int, cards: Price) -> AnyMove:
        return {
            "kind": kind,
            "giver": None if giver == NOBODY else giver,
            "taker": None if taker == NOBODY else taker,
            "count": count,
            "cards": self.names(cards),
        }

    def names(self, cards: Price) -> dict[str, int]:
        goods = self.rules.goods
        return {goods[good]: count for good, count in cards}


def listed(counts: Sequence[int]) -> Price:
    """Counts by good, as pairs."""
    return tuple((good, count) for good, count in enumerate(counts) if count)
