"""Who starts, and the founding rounds (ALM-11 to ALM-17)."""

from collections.abc import Sequence

from landnam.island import reasons
from landnam.island.base.building import Road, Settlement
from landnam.island.base.dice import EVEN_ODDS, THROWS
from landnam.island.base.events import RolledForStart, Starts
from landnam.island.base.production import pay_opening_hand
from landnam.island.base.turns import Turns
from landnam.island.board import Board, Start
from landnam.island.hooks import Rule
from landnam.island.piece import Piece, Place
from landnam.island.state import Island
from landnam.island.step import Pick
from landnam.kernel.action import NOBODY, Action
from landnam.kernel.errors import NOT_NOW, Reason
from landnam.kernel.event import Json
from landnam.kernel.step import Chance, Step

AWAY = Reason("away", "It must touch the settlement that you have just placed.")


class Founding(Rule):
    def __init__(
        self, turns: Turns, settlement: Settlement, road: Road, rounds: int, roll_for_start: bool
    ) -> None:
        super().__init__(turns.rules)
        self.turns = turns
        self.settlement = settlement
        self.road = road
        self.rounds = rounds
        self.buildings: list[Piece] = [settlement] * rounds
        """What each round places."""
        self.roll_for_start = roll_for_start

    def set_up(self, s: Island, board: Board) -> None:
        s.push(Found(self, tuple(board.starts)))
        if self.roll_for_start:
            s.push(RollForStart(tuple(range(self.rules.players)), ()))


class RollForStart(Chance[Island]):
    """ALM-13: the highest roll starts, and those tied for it roll again."""

    def __init__(self, seats: tuple[int, ...], totals: tuple[int, ...]) -> None:
        self.seats = seats
        self.totals = totals

    def outcomes(self, s: Island) -> tuple[Sequence[Action], list[int]]:
        return THROWS, EVEN_ODDS

    def land(self, s: Island, outcome: Action) -> None:
        seat = self.seats[len(self.totals)]
        s.tell(RolledForStart(kind="rolled_for_start", seat=seat, dice=[outcome.a, outcome.b]))
        totals = (*self.totals, outcome.a + outcome.b)
        if len(totals) < len(self.seats):
            s.push(RollForStart(self.seats, totals))
            return
        best = tuple(x for x, total in zip(self.seats, totals, strict=True) if total == max(totals))
        if len(best) > 1:
            s.push(RollForStart(best, ()))
        else:
            s.active = best[0]
            s.tell(Starts(kind="starts", seat=s.active))


class Found(Step[Island]):
    """Place the board's own starting pieces, or have the players place theirs."""

    def __init__(self, rule: Founding, starts: tuple[Start, ...]) -> None:
        self.rule = rule
        self.starts = starts

    def run(self, s: Island) -> None:
        rule = self.rule
        s.push(rule.turns.begins[s.active])
        order = [s.active, *s.rules.seats_after(s.active)]
        if not self.starts:
            # ADV-4: forwards, backwards, and in a third round forwards again.
            for number in range(rule.rounds, 0, -1):
                for seat in reversed(order) if number % 2 else order:
                    s.push(PassTo(seat), FoundBuilding(seat, rule, number, order.index(seat)))
        for start in self.starts:
            if start.seat == NOBODY:
                rule.settlement.put_neutral(s, start.site)
                continue
            rule.settlement.put(s, start.seat, start.site)
            rule.road.put(s, start.seat, start.link)
            if start.pays:
                pay_opening_hand(s, start.seat, start.site)
                _announce(s, start.seat, order.index(start.seat))


def _announce(s: Island, seat: int, position: int) -> None:
    for rule in s.rules.on_founded:
        rule.founded(s, seat, position)


class PassTo(Step[Island]):
    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, s: Island) -> None:
        s.active = self.seat


class FoundBuilding(Pick):
    widget = "board"

    def __init__(self, seat: int, rule: Founding, round: int, position: int) -> None:
        super().__init__(seat)
        self.rule = rule
        self.round = round
        self.position = position

    @property
    def building(self) -> Piece:
        return self.rule.buildings[self.round - 1]

    def waits(self, s: Island) -> bool:
        return any(self._open(s, [site]) for site in range(len(s.site_piece)))

    def picks(self, s: Island) -> list[Action]:
        sites = self._open(s, list(range(len(s.site_piece))))
        return [self.building.actions[site] for site in sites]

    def _open(self, s: Island, sites: list[int]) -> list[int]:
        return self.building.permitted(s, self.seat, self.rule.settlement.with_room(s, sites))

    def play(self, s: Island, seat: int, action: Action) -> None:
        s.push(FoundLine(seat, s.rules.lines, action.a))
        self.building.put(s, seat, action.a)
        if self.round == self.rule.rounds:
            pay_opening_hand(s, seat, action.a)
        if self.round == 2:
            _announce(s, seat, self.position)

    def ask(self, s: Island) -> tuple[str, Json]:
        params: Json = {"round": self.round, "rounds": self.rule.rounds}
        for rule in s.rules.founding_conditions:
            if condition := rule.founding_condition(s, self.seat):
                params["condition"] = condition
        return f"found_{self.building.name}", params

    def choice_key(self) -> str:
        return f"place_{self.building.name}"

    def obstacle(self, s: Island, action: Action) -> Reason:
        building, settlement = self.building, self.rule.settlement
        if action.kind != building.kind:
            return NOT_NOW
        site = action.a
        return settlement.crowding(s, site) or building.veto(s, self.seat, site) or NOT_NOW


class FoundLine(Place):
    def __init__(self, seat: int, pieces: list[Piece], site: int) -> None:
        super().__init__(seat, pieces)
        self.site = site

    def picks(self, s: Island) -> list[Action]:
        ways = s.rules.graph.site_ways[self.site]
        free = [link for link, _ in ways if s.link_piece[link] == NOBODY]
        return [
            piece.actions[link]
            for piece in self.pieces
            if s.rows[piece.stock][self.seat]
            for link in piece.permitted(s, self.seat, free)
        ]

    def play(self, s: Island, seat: int, action: Action) -> None:
        self.put(s, action)

    def ask(self, s: Island) -> tuple[str, Json]:
        return f"found_{self.wording()}", {}

    def obstacle(self, s: Island, action: Action) -> Reason:
        piece = self.piece_of(action)
        if piece is None:
            return NOT_NOW
        if s.link_piece[action.a] != NOBODY:
            return reasons.OCCUPIED
        if self.site not in s.rules.graph.link_sites[action.a]:
            return AWAY
        return piece.veto(s, self.seat, action.a) or reasons.NO_PIECE
