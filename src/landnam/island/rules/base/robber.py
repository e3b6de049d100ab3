"""The robber (ALM-23 to ALM-25), and the friendly one (ALM-76 to ALM-78)."""

from dataclasses import dataclass

from landnam.island.board import Board
from landnam.island.cards import Steal
from landnam.island.goods import DESERT
from landnam.island.hooks import Rule
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.island.step import Pick
from landnam.kernel.action import NOBODY, Action
from landnam.kernel.errors import NOT_NOW, Reason
from landnam.kernel.event import Json

MUST_MOVE = Reason("must_move", "The robber must go to a different hex.")
PROTECTED = Reason("protected", "The friendly robber keeps away from players with only 2 points.")
NOT_A_VICTIM = Reason("not_a_victim", "You can only rob an opponent at the robber's hex.")


class Robber(Rule):
    def __init__(self, rules: IslandRules) -> None:
        super().__init__(rules)
        self.place = rules.row([NOBODY])
        self.moves = rules.actions_on("robber", rules.graph.hex_names)
        self.robs = rules.actions_on("rob", range(rules.players))
        self.draws = tuple(Action(f"draw {name}", "draw", g) for g, name in enumerate(rules.goods))
        self.arrival = Arrival(self)

    def at(self, s: Island) -> int:
        return s.rows[self.place][0]

    def destinations(self, s: Island) -> list[Action]:
        here = self.at(s)
        return self.moves[:here] + self.moves[here + 1 :]

    def victims(self, s: Island, seat: int) -> list[int]:
        found: list[int] = []
        for site in self.rules.graph.hex_sites[self.at(s)]:
            owner = s.site_owner[site]
            if owner not in (NOBODY, seat) and owner not in found:
                found.append(owner)
        return sorted(found)

    def move(self, s: Island, seat: int, land: int) -> None:
        s.rows[self.place][0] = land
        s.tell("robber_moved", seat=seat, at=self.rules.graph.hex_names[land])

    def set_up(self, s: Island, board: Board) -> None:
        s.rows[self.place][0] = board.robber

    def seven_rolled(self, s: Island, seat: int) -> None:
        s.push(MoveRobber(seat, self))

    def blocks(self, s: Island, land: int) -> bool:
        return land == s.rows[self.place][0]

    def show(self, s: Island, seat: int, view: Json) -> None:
        at = self.rules.graph.hex_names[self.at(s)]
        view["pieces"].append({"kind": "robber", "at": at, "seat": None})


class Arrival:
    """What follows a move of the robber by a 7 or a knight. One module may replace it."""

    def __init__(self, robber: Robber) -> None:
        self.robber = robber

    def follow(self, s: Island, seat: int, left: int) -> None:
        victims = self.robber.victims(s, seat)
        if len(victims) == 1:
            s.push(Steal(seat, victims[0], self.robber.draws))
        elif victims:
            s.push(PickVictim(seat, self.robber))


class FriendlyRobber(Robber):
    def destinations(self, s: Island) -> list[Action]:
        sites = self.rules.graph.hex_sites
        allowed = [
            move
            for move in super().destinations(s)
            if not any(_is_protected(s, s.site_owner[site]) for site in sites[move.a])
        ]
        return allowed or [move for move in self.moves if s.terrain[move.a] == DESERT]

    def victims(self, s: Island, seat: int) -> list[int]:
        return [victim for victim in super().victims(s, seat) if not _is_protected(s, victim)]


def _is_protected(s: Island, seat: int) -> bool:
    return seat != NOBODY and s.points[seat] <= 2


@dataclass
class MoveRobber(Pick):
    robber: Robber

    asks = "move_robber"
    widget = "board"

    def picks(self, s: Island) -> list[Action]:
        return self.robber.destinations(s)

    def play(self, s: Island, seat: int, action: Action) -> None:
        left = self.robber.at(s)
        self.robber.move(s, seat, action.a)
        self.robber.arrival.follow(s, seat, left)

    def choice_key(self) -> str:
        return "robber"

    def obstacle(self, s: Island, action: Action) -> Reason:
        if action.kind != "robber":
            return NOT_NOW
        return MUST_MOVE if action.a == self.robber.at(s) else PROTECTED


@dataclass
class PickVictim(Pick):
    robber: Robber

    asks = "pick_victim"
    widget = "player"

    def waits(self, s: Island) -> bool:
        return True

    def picks(self, s: Island) -> list[Action]:
        return [self.robber.robs[victim] for victim in self.robber.victims(s, self.seat)]

    def play(self, s: Island, seat: int, action: Action) -> None:
        s.push(Steal(seat, action.a, self.robber.draws))

    def choice_key(self) -> str:
        return "rob"

    def obstacle(self, s: Island, action: Action) -> Reason:
        return NOT_A_VICTIM if action.kind == "rob" else NOT_NOW
