"""The exact value of each choice in a turn, given what a sheet is worth after it."""

from collections.abc import Callable, Sequence
from typing import Final

from landnam.bots.dice.purchases import Dice, offers, within_reach
from landnam.bots.dice.rolls import FIRST, best_keeps, kept_values
from landnam.dice.faces import HANDFULS, NUMBER
from landnam.dice.state import Sheets
from landnam.dice.turn import dice_in_turn
from landnam.kernel.action import Action

Worth = Callable[[int, int], float]
"""Of a sheet at the end of this turn, by what is built and which jokers are used."""

_TIE: Final = 1e-4
_IN_A_TIE: Final = {"gold": 1, "reroll": 2, "joker": 3}
"""Building or stopping comes first, so that nothing is done for no reason."""


class Planner:
    def __init__(self, worth: Worth) -> None:
        self._worth = worth

    def best(self, s: Sheets, actions: Sequence[Action]) -> Action:
        return actions[0] if len(actions) == 1 else best_of(self.values(s, actions))

    def values(self, s: Sheets, actions: Sequence[Action]) -> dict[Action, float]:
        kept = self._kept_values(s) if s.rolls[0] else []
        found = {}
        for action in actions:
            if action.kind in ("roll", "reroll"):
                rest = [a - b for a, b in zip(s.dice, HANDFULS[action.a], strict=True)]
                found[action] = kept[NUMBER[tuple(rest)]]
            elif action.kind == "end":
                found[action] = self._stopping(s)
            else:
                after = s.copy()
                after.play(s.active, action)
                more = [self._worth(built, used) for built, used in within_reach(after)]
                found[action] = max([self._stopping(after), *more])
        return found

    def _stopping(self, s: Sheets) -> float:
        penalty = 0 if s.tracks[s.active][-1] else s.sheet.empty_turn
        return self._worth(s.built[s.active], s.used[s.active]) + penalty

    def _ends(self, s: Sheets) -> list[tuple[float, Dice]]:
        """The ways to end the turn without another roll, the best first."""
        ways = offers(s.sheet, s.built[s.active], s.used[s.active])
        found = [(self._worth(built, used), dice) for built, used, dice in ways]
        return sorted([*found, (self._stopping(s), -1)], reverse=True)

    def _kept_values(self, s: Sheets) -> list[float]:
        size = dice_in_turn(s)
        values = [0.0] * len(HANDFULS)
        left = (1 << FIRST[size + 1]) - (1 << FIRST[size])
        for value, dice in self._ends(s):
            now, left = dice & left, left & ~dice
            while now:
                number = now.bit_length() - 1
                values[number] = value
                now ^= 1 << number
        values = kept_values(values, size)
        for _ in range(s.rolls[0] - 1):
            values = kept_values(best_keeps(values, size), size)
        return values


def best_of(values: dict[Action, float]) -> Action:
    top = max(values.values())
    tied = [action for action, value in values.items() if value > top - _TIE]
    return min(tied, key=lambda action: (_IN_A_TIE.get(action.kind, 0), action.kind == "end"))
