"""Before the founding, the players take turns to draw a harbour and place it (SCN-70, SIX-49)."""

from collections.abc import Sequence
from typing import Final

from landnam.island.base.founding import Found, PassTo
from landnam.island.base.harbour_placing import PlaceHarbour, harbour_actions, open_coast
from landnam.island.board import ANY_GOOD, HARBOUR_NAMES, Board
from landnam.island.hooks import Rule
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.island.view import View
from landnam.kernel.action import Action
from landnam.kernel.errors import NOT_NOW, Reason
from landnam.kernel.step import Chance, Step
from landnam.scenarios.new_world.events import HarbourDrawn

NO_OPEN_COAST: Final = Reason(
    "no_open_coast", "A harbour goes between land and sea, and shares no corner with another."
)
_DRAWS: Final = tuple(
    [Action(f"turn up harbour {x}", "turn_up_harbour", n) for n, x in enumerate(HARBOUR_NAMES)]
)


class HarbourStack(Rule):
    def __init__(self, rules: IslandRules, mix: dict[str, int]) -> None:
        super().__init__(rules)
        self.pile = rules.row([mix[name] for name in HARBOUR_NAMES])
        self.drawn = rules.row([])
        """The good of the harbour that is being placed, if one is."""
        self.puts = harbour_actions(rules)

    def set_up(self, s: Island, board: Board) -> None:
        # Just above the founding, so that a roll has decided who starts.
        founding = [isinstance(step, Found) for step in s.stack].index(True)
        s.stack.insert(founding + 1, HandRound(self))

    def show(self, s: Island, seat: int, view: View) -> None:
        if not s.turn:
            view["piles"]["harbour_stack"] = sum(s.rows[self.pile])


class HandRound(Step[Island]):
    """Clockwise from the starting player, who then begins the founding too."""

    def __init__(self, rule: HarbourStack) -> None:
        self.rule = rule

    def run(self, s: Island) -> None:
        rule, first = self.rule, s.active
        steps: list[Step[Island]] = []
        for number in range(sum(s.rows[rule.pile])):
            seat = (first + number) % s.rules.players
            steps += [PassTo(seat), DrawHarbour(rule, seat), PlaceDrawnHarbour(seat, rule)]
        s.push(*steps, PassTo(first))


class DrawHarbour(Chance[Island]):
    def __init__(self, rule: HarbourStack, seat: int) -> None:
        self.rule = rule
        self.seat = seat

    def outcomes(self, s: Island) -> tuple[Sequence[Action], list[int]]:
        return _DRAWS, s.rows[self.rule.pile]

    def land(self, s: Island, outcome: Action) -> None:
        s.rows[self.rule.pile][outcome.a] -= 1
        s.rows[self.rule.drawn][:] = [outcome.a + ANY_GOOD]
        s.tell(HarbourDrawn(kind="harbour_drawn", seat=self.seat, good=HARBOUR_NAMES[outcome.a]))


class PlaceDrawnHarbour(PlaceHarbour):
    def __init__(self, seat: int, rule: HarbourStack) -> None:
        super().__init__(seat, rule.puts)
        self.rule = rule

    def good(self, s: Island) -> int:
        return s.rows[self.rule.drawn][0]

    def let_go(self, s: Island) -> None:
        s.rows[self.rule.drawn].clear()

    def places(self, s: Island) -> list[int]:
        return open_coast(s, list(range(len(self.puts))))

    def obstacle(self, s: Island, action: Action) -> Reason:
        return NO_OPEN_COAST if action.kind == "harbour" else NOT_NOW
