"""The robber (ALM-23 to ALM-25), and the friendly one (ALM-76 to ALM-78)."""

from landnam.island.base.events import RobberMoved
from landnam.island.board import Board
from landnam.island.cards import Steal, blind_draws
from landnam.island.goods import DESERT, is_land
from landnam.island.hooks import Rule
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.island.step import Pick
from landnam.island.view import View
from landnam.kernel.action import NOBODY, Action
from landnam.kernel.counts import has
from landnam.kernel.errors import NOT_NOW, Reason
from landnam.kernel.event import Json
from landnam.kernel.event_types import Event

MUST_MOVE = Reason("must_move", "It must go to a different hex.")
PROTECTED = Reason("protected", "The friendly robber keeps away from players with only 2 points.")
NOT_A_VICTIM = Reason("not_a_victim", "You can only rob an opponent at the hex that you chose.")
NOT_LAND = Reason("not_land", "The robber stays on land that has been explored.")


class Raider(Rule):
    """A piece that a 7 or a knight moves, and that robs those beside it."""

    def __init__(self, rules: IslandRules, name: str, places: list[str], friendly: bool) -> None:
        super().__init__(rules)
        self.name = name
        self.place_names = places
        self.friendly = friendly
        self.place = rules.row([NOBODY])
        self.moves = rules.actions_on(name, places)
        self.robs = rules.actions_on("rob", range(rules.players))
        self.draws = blind_draws(rules)
        rules.placements.add(f"{name}_moved")

    def at(self, s: Island) -> int:
        """NOBODY while it is off the board."""
        return s.rows[self.place][0]

    def moved(self, seat: int, at: str) -> Event:
        """The event of a move. Its kind is the piece's name followed by `_moved`."""
        raise NotImplementedError

    def other_places(self, s: Island) -> list[Action]:
        raise NotImplementedError

    def neighbours(self, s: Island, place: int) -> list[int]:
        """The owners of the pieces that it threatens from a place."""
        raise NotImplementedError

    def corners(self, s: Island) -> list[int]:
        """The sites round it."""
        raise NotImplementedError

    def misplaced(self, s: Island, place: int) -> Reason | None:
        """Why it can never stand there."""
        raise NotImplementedError

    def barred(self, s: Island, seat: int) -> Reason | None:
        """Why a seat may not move it in place of the robber."""
        return None

    def destinations(self, s: Island) -> list[Action]:
        moves = self.other_places(s)
        if self.friendly:
            return [m for m in moves if not any(_is_weak(s, x) for x in self.neighbours(s, m.a))]
        return moves

    def victims(self, s: Island, seat: int) -> list[int]:
        near = self.neighbours(s, self.at(s))
        found = [x for x in range(self.rules.players) if x != seat and has(near, x)]
        return [x for x in found if not _is_weak(s, x)] if self.friendly else found

    def move(self, s: Island, seat: int, place: int) -> None:
        s.rows[self.place][0] = place
        if s.log is not None:
            s.tell(self.moved(seat, self.place_names[place]))

    def arrive(self, s: Island, seat: int, left: int) -> None:
        """Rob, after a move by a 7 or a knight."""
        victims = self.victims(s, seat)
        if len(victims) == 1:
            s.push(Steal(seat, victims[0], self.draws))
        elif victims:
            s.push(PickVictim(seat, self))

    def show(self, s: Island, seat: int, view: View) -> None:
        if self.at(s) != NOBODY:
            at = self.place_names[self.at(s)]
            view["pieces"].append({"kind": self.name, "at": at, "seat": None})


def _is_weak(s: Island, seat: int) -> bool:
    return seat != NOBODY and s.points[seat] <= 2


class Robber(Raider):
    def __init__(self, rules: IslandRules, friendly: bool) -> None:
        super().__init__(rules, "robber", rules.graph.hex_names, friendly)
        self.raiders: list[Raider] = [self]
        """Those of which a 7 or a knight moves one."""

    def rests(self, s: Island) -> bool:
        """Whether none of them can be moved yet."""
        for rule in self.rules.robber_holders:
            if rule.holds_robber(s):
                return True
        return False

    def arrive(self, s: Island, seat: int, left: int) -> None:
        for rule in self.rules.on_robber_arrived:
            if rule.robber_arrived(s, seat, left):
                return
        super().arrive(s, seat, left)

    def moved(self, seat: int, at: str) -> Event:
        return RobberMoved(kind="robber_moved", seat=seat, at=at)

    def other_places(self, s: Island) -> list[Action]:
        here = self.at(s)
        moves = self.moves.copy()
        if here != NOBODY:
            moves.pop(here)
        if self.rules.robber_bars:
            return [m for m in moves if self.misplaced(s, m.a) is None]
        return [m for m in moves if is_land(s.terrain[m.a])] if self.rules.has_sea else moves

    def neighbours(self, s: Island, place: int) -> list[int]:
        return [s.site_owner[site] for site in self.rules.graph.hex_sites[place]]

    def corners(self, s: Island) -> list[int]:
        return [] if self.at(s) == NOBODY else self.rules.graph.hex_sites[self.at(s)]

    def misplaced(self, s: Island, place: int) -> Reason | None:
        if not is_land(s.terrain[place]):
            return NOT_LAND
        for rule in self.rules.robber_bars:
            if reason := rule.bars_robber(s, place):
                return reason
        return None

    def destinations(self, s: Island) -> list[Action]:
        if not self.friendly:
            return self.other_places(s)
        return super().destinations(s) or [
            m for m in self.moves if s.terrain[m.a] == DESERT and self.misplaced(s, m.a) is None
        ]

    def set_up(self, s: Island, board: Board) -> None:
        s.rows[self.place][0] = board.robber

    def seven_rolled(self, s: Island, seat: int) -> None:
        if not self.rests(s):
            s.push(MoveRobber(seat, self.raiders))

    def blocks(self, s: Island, land: int) -> str | None:
        return "robber" if land == s.rows[self.place][0] else None


class MoveRobber(Pick):
    widget = "board"

    def __init__(self, seat: int, raiders: list[Raider]) -> None:
        super().__init__(seat)
        self.raiders = raiders

    def waits(self, s: Island) -> bool:
        is_free = not (s.rules.has_sea or s.rules.robber_bars or self.raiders[0].friendly)
        return is_free or bool(self.picks(s))

    def picks(self, s: Island) -> list[Action]:
        found = self.raiders[0].destinations(s)
        for number in range(1, len(self.raiders)):
            if self.raiders[number].barred(s, self.seat) is None:
                found = found + self.raiders[number].destinations(s)
        return found

    def play(self, s: Island, seat: int, action: Action) -> None:
        for raider in self.raiders:
            if raider.name == action.kind:
                left = raider.at(s)
                raider.move(s, seat, action.a)
                raider.arrive(s, seat, left)

    def ask(self, s: Island) -> tuple[str, Json]:
        names = [raider.name for raider in self.raiders if raider.barred(s, self.seat) is None]
        return f"move_{'_or_'.join(names)}", {}

    def choice_key(self) -> str:
        return "robber"

    def obstacle(self, s: Island, action: Action) -> Reason:
        for raider in self.raiders:
            if raider.name == action.kind:
                if reason := raider.barred(s, self.seat):
                    return reason
                stays = action.a == raider.at(s)
                return MUST_MOVE if stays else raider.misplaced(s, action.a) or PROTECTED
        return NOT_NOW


class PickVictim(Pick):
    asks = "pick_victim"
    widget = "player"

    def __init__(self, seat: int, raider: Raider) -> None:
        super().__init__(seat)
        self.raider = raider

    def waits(self, s: Island) -> bool:
        return True

    def picks(self, s: Island) -> list[Action]:
        return [self.raider.robs[victim] for victim in self.raider.victims(s, self.seat)]

    def play(self, s: Island, seat: int, action: Action) -> None:
        s.push(Steal(seat, action.a, self.raider.draws))

    def choice_key(self) -> str:
        return "rob"

    def obstacle(self, s: Island, action: Action) -> Reason:
        return NOT_A_VICTIM if action.kind == "rob" else NOT_NOW
