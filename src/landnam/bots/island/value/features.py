"""What the learned valuation sees of each player in the base game, as small whole numbers."""

from typing import Final

from landnam.bots.island.value.worth import find_rule
from landnam.island.base.awards import Award, LargestArmy, LongestRoad
from landnam.island.base.building import City, Road, Settlement
from landnam.island.base.development import Development
from landnam.island.base.robber import Robber
from landnam.island.board import ANY_GOOD
from landnam.island.goods import DESERT, GOLD, pips
from landnam.island.state import Island
from landnam.kernel.action import NOBODY
from landnam.kernel.counts import total

NAMES: Final = (
    *[f"{what} {good}" for what in ("income", "some") for good in "lbwgo"],
    *("income", "robbed", "numbers", "trade", "any harbour", "harbours"),
    *("road income", "settlement income", "city income", "card income"),
    *("settlements", "cities", "no settlements", "roads left", "best city", "tips"),
    *("site 0", "next site 0", "sites 0", "site 1", "sites 1", "site 2", "sites 2", "site 3"),
    *("contested", "roads to site"),
    *[f"hand {good}" for good in "lbwgo"],
    *("hand", "excess", "road short", "settlement short", "city short", "card short"),
    *("settlement near", "city near", "card near", "swaps"),
    *("knights held", "road building", "plenty", "monopoly", "deck"),
    *(
        "army",
        "army lead",
        "has army",
        "army near",
        "route",
        "route lead",
        "has route",
        "route near",
    ),
    *("points", "4 points", "6 points", "7 points", "8 points", "9 points", "best rival"),
    *("wait", "founding", "one"),
)
_ROAD: Final = [1, 1, 0, 0, 0]
_SETTLEMENT: Final = [[1 + roads, 1 + roads, 1, 1, 0] for roads in range(5)]
_CITY: Final = [0, 0, 0, 2, 3]
_CARD: Final = [0, 0, 1, 1, 1]
_FAR: Final = 4
_NO_HARBOUR: Final = -2


def is_learned_game(s: Island) -> bool:
    """Whether it is the game that the net was trained on, in which no scenario has any part."""
    rules = s.rules
    modules = [type(rule).__module__ for rule in rules.modules]
    if rules.scenarios or not all(name.startswith("landnam.island.base.") for name in modules):
        return False
    if find_rule(rules, LongestRoad) is None:
        return False
    return rules.target == 10 and len(s.terrain) <= 30 and max(s.terrain) < GOLD


class BoardFeatures:
    """A player's features that change only with the board."""

    def __init__(self) -> None:
        self.features: list[int] = []
        self.rolls: list[int] = []
        """For each good, about how many rolls it takes to come by one."""
        self.roads_to_site = _FAR
        self.can_settle = False
        self.can_upgrade = False


class Features:
    def __init__(self, s: Island) -> None:
        rules, graph = s.rules, s.rules.graph
        cards, robber = find_rule(rules, Development), find_rule(rules, Robber)
        army, route = find_rule(rules, LargestArmy), find_rule(rules, LongestRoad)
        if not (cards and robber and army and route):
            raise ValueError("These features are for the base game.")
        self._cards, self._robber, self._army, self._route = cards, robber, army, route
        self._stocks = [
            next(piece.stock for piece in rules.pieces if isinstance(piece, kind))
            for kind in (Road, Settlement, City)
        ]
        names = ("knight", "road_building", "year_of_plenty", "monopoly")
        self._kinds = [cards.names.index(name) for name in names]
        self._odds = [
            pips(n) if t < DESERT else 0 for n, t in zip(s.numbers, s.terrain, strict=True)
        ]
        self._lands = [[x for x in lands if self._odds[x]] for lands in graph.site_hexes]
        self._near = [[site for _, site in ways] for ways in graph.site_ways]
        self._links = [[link for link, _ in ways] for ways in graph.site_ways]
        self._harbours = [_NO_HARBOUR] * len(graph.site_names)
        for link, good in s.placed_harbours():
            for site in graph.link_sites[link]:
                self._harbours[site] = good
        self._seen: list[list[int]] = []
        self._boards: list[BoardFeatures] = []

    def of(self, s: Island) -> list[list[int]]:
        """The features of each seat."""
        board = [s.link_owner, s.site_piece, s.rows[self._robber.place]]
        seats = range(s.rules.players)
        if board != self._seen:
            self._seen = [row.copy() for row in board]
            self._boards = [self._board(s, seat) for seat in seats]
        scores = [s.score(seat) for seat in seats]
        return [self._player(s, seat, scores) for seat in seats]

    def _player(self, s: Island, seat: int, scores: list[int]) -> list[int]:
        board, hand, rates = self._boards[seat], s.hands[seat], s.rates(seat)
        found = board.features.copy()
        swaps = 0
        for good, count in enumerate(hand):
            found.append(min(count, 5))
            swaps += count // rates[good]
        size = total(hand)
        settling = _SETTLEMENT[board.roads_to_site]
        found += [min(size, 12), min(max(0, size - s.rules.hand_limit), 3), _short(hand, _ROAD)]
        found += [_short(hand, _SETTLEMENT[0]), _short(hand, _CITY), _short(hand, _CARD)]
        left = self._cards.left(s)
        found.append(_nearness(hand, rates, settling, board.rolls) if board.can_settle else 0)
        found.append(_nearness(hand, rates, _CITY, board.rolls) if board.can_upgrade else 0)
        found += [_nearness(hand, rates, _CARD, board.rolls) if left else 0, min(swaps, 3)]
        for kind in self._kinds:
            found.append(min(4, self._cards.held(s, seat, kind)))
        found.append(min(left, 6))
        _race(found, s, seat, self._army, self._cards.held(s, seat, self._kinds[0]))
        _race(found, s, seat, self._route, 0)
        points, rival = scores[seat], 0
        for other, score in enumerate(scores):
            if other != seat and score > rival:
                rival = score
        found += [points, int(points >= 4), int(points >= 6), int(points >= 7), int(points >= 8)]
        wait = (seat - s.active - 1) % len(scores) * 12 // len(scores)
        found += [int(points >= 9), rival, wait, 0 if s.turn else max(0, 2 - points), 1]
        return found

    def _board(self, s: Island, seat: int) -> BoardFeatures:
        board, rates, robber = BoardFeatures(), s.rates(seat), self._robber.at(s)
        income = [0, 0, 0, 0, 0]
        robbed = numbers = spread = settlements = cities = best_city = 0
        for site in s.reach[seat]:
            if s.site_owner[site] == seat:
                harvest, here = s.rules.pieces[s.site_piece[site]].harvest, 0
                for land in self._lands[site]:
                    odds = self._odds[land]
                    income[s.terrain[land]] += harvest * odds
                    here += odds
                    robbed += harvest * odds if land == robber else 0
                    spread += 0 if numbers >> s.numbers[land] & 1 else odds
                    numbers |= 1 << s.numbers[land]
                settlements += 2 - harvest
                cities += harvest - 1
                best_city = max(best_city, here) if harvest == 1 else best_city
        trade = harbours = 0
        for good, odds in enumerate(income):
            trade += 12 * odds // rates[good]
            harbours += int(rates[good] == 2)
        lumber, brick, wool, grain, ore = income
        roads, unbuilt = s.rows[self._stocks[0]][seat], s.rows[self._stocks[1]][seat]
        found = income + [min(odds, 4) for odds in income]
        found += [total(income), robbed, spread, trade // 3, int(3 in rates), harbours]
        found += [min(lumber, brick), min(min(lumber, brick), min(wool, grain))]
        found += [min(3 * grain, 2 * ore), min(wool, min(grain, ore)), settlements, cities]
        board.can_upgrade = settlements > 0 and s.rows[self._stocks[2]][seat] > 0
        found += [int(not unbuilt), min(roads, 15), best_city if board.can_upgrade else 0]
        board.roads_to_site = self._room(found, s, seat, income, roads)
        board.can_settle = unbuilt > 0 and board.roads_to_site < _FAR
        board.features = [min(value, 255) for value in found]
        board.rolls = [864 // (24 * odds + trade + 12) + 1 for odds in income]
        return board

    def _room(self, found: list[int], s: Island, seat: int, income: list[int], roads: int) -> int:
        """Adds the sites within three roads. Returns how many the nearest takes."""
        taken, links = s.site_piece, s.link_owner
        seen = [False] * len(taken)
        ring = []
        tips = 0
        for site in s.reach[seat]:
            seen[site] = True
            if taken[site] == NOBODY or s.site_owner[site] == seat:
                ring.append(site)
                own = free = 0
                for link in self._links[site]:
                    own += int(links[link] == seat)
                    free += int(links[link] == NOBODY)
                tips += int(own == 1 and free > 0)
        found.append(min(tips, 4))
        nearest, contested = _FAR, 0
        for steps in range(_FAR):
            best = second = count = 0
            further = []
            for site in ring:
                if worth := self._site(s, site, income):
                    count += 1
                    second = max(second, min(best, worth))
                    best = max(best, worth)
                    if steps < 2 and worth > contested and self._is_contested(s, seat, site):
                        contested = worth
                for index, other in enumerate(self._near[site]):
                    is_free = not seen[other] and taken[other] == NOBODY and steps < min(3, roads)
                    if is_free and links[self._links[site][index]] == NOBODY:
                        seen[other] = True
                        further.append(other)
            nearest = min(nearest, steps) if count else nearest
            found.append(best)
            if not steps:
                found.append(second)
            if steps < 3:
                found.append(min(count, 4))
            ring = further
        found += [contested, nearest]
        return nearest

    def _site(self, s: Island, site: int, income: list[int]) -> int:
        """What a settlement there would bring, or zero if there can be none."""
        if s.site_piece[site] != NOBODY:
            return 0
        for other in self._near[site]:
            if s.site_piece[other] != NOBODY:
                return 0
        harbour = self._harbours[site]
        worth = (
            4 if harbour == _NO_HARBOUR else 8 if harbour == ANY_GOOD else 4 + income[harbour] // 2
        )
        for land in self._lands[site]:
            worth += self._odds[land] * (2 if income[s.terrain[land]] > 2 else 3)
        return worth

    def _is_contested(self, s: Island, seat: int, site: int) -> bool:
        for other in self._near[site]:
            for link in self._links[other]:
                if s.link_owner[link] != NOBODY and s.link_owner[link] != seat:
                    return True
        return False


def _short(hand: list[int], cost: list[int]) -> int:
    short = 0
    for good, count in enumerate(cost):
        short += max(0, count - hand[good])
    return short


def _nearness(hand: list[int], rates: list[int], cost: list[int], rolls: list[int]) -> int:
    """From 100 if the hand pays for it, down with the rolls to wait."""
    wait = slowest = swaps = 0
    for good, count in enumerate(cost):
        if hand[good] < count:
            wait += (count - hand[good]) * rolls[good]
            slowest = max(slowest, rolls[good])
        else:
            swaps += (hand[good] - count) // rates[good]
    return 1000 // (10 + max(min(wait, 1), wait - swaps * slowest))


def _race(found: list[int], s: Island, seat: int, award: Award, waiting: int) -> None:
    counts, rival = s.rows[award.counts], award.least - 1
    for other, count in enumerate(counts):
        if other != seat and count > rival:
            rival = count
    lead, holds = counts[seat] + waiting - rival, s.rows[award.source][seat] > 0
    near = 0 if holds else 8 >> min(4, max(0, 1 - lead))
    found += [counts[seat], min(max(lead + 4, 0), 8), int(holds), near]
