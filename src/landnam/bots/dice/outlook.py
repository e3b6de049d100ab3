"""The chances in the middle of a turn, from those at each of its endings."""

from collections.abc import Callable, Sequence
from typing import Final

from landnam.bots.dice.odds import Ending, Numbers, Turn, endings
from landnam.bots.dice.purchases import within_reach
from landnam.dice.faces import HANDFULS, ROLLS, Counts
from landnam.dice.state import Sheets
from landnam.dice.turn import dice_in_turn
from landnam.kernel.action import Action

Judge = Callable[[Sheets, list[Ending]], Numbers]
"""The chance of winning, by the ending of the active seat's turn and by seat."""

_THROWS: Final = ("roll", "reroll")
_WASTE: Final = 1 - 1e-6
"""Just enough to lose a tie."""


class Outlook:
    """The active seat is taken to play the rest of its turn for its own best chance."""

    def __init__(self, s: Sheets, judge: Judge) -> None:
        self._s, self._judge = s, judge
        self._turn: Turn | None = None
        if s.rolls[0] or s.chance():
            start = s.built[s.active], s.used[s.active]
            self._chances = judge(s, endings(s.sheet, *start))
            self._turn = Turn(s.sheet, start, self._chances[:, s.active], dice_in_turn(s))
        else:
            self._chances = judge(s, _without_rolling(s))

    def by_seat(self) -> list[float]:
        s, turn = self._s, self._turn
        kept, rolls = tuple(s.dice), s.rolls[0]
        if turn is None:
            found = self._chances[self._chances[:, s.active].argmax()]
        elif s.chance():
            found = turn.odds(kept, rolls + 1) @ self._chances
        else:
            kept = kept if rolls == ROLLS else turn.best_keep(kept, rolls)
            found = turn.odds(kept, rolls) @ self._chances
        return [float(chance) for chance in found / found.sum()]

    def by_action(self, actions: Sequence[Action]) -> dict[Action, float]:
        """The active seat's chance after each."""
        s = self._s
        found: dict[Action, float] = {}
        reached: dict[Action, list[Ending]] = {}
        for action in actions:
            if action.kind in _THROWS:
                assert self._turn is not None
                found[action] = self._turn.worth(_kept(s, action), s.rolls[0])
            else:
                reached[action] = _reached(s, action)
        if reached:
            chance = self._own_chances([end for each in reached.values() for end in each])
            found |= {action: max(chance[end] for end in each) for action, each in reached.items()}
        # Rounding may carry a sum of odds just past 1.
        return {action: min(1.0, found[action]) for action in actions}

    def endings_after(self, action: Action) -> dict[Ending, float]:
        """How likely each way is for the turn to end."""
        s = self._s
        if action.kind not in _THROWS:
            reached = _reached(s, action)
            return {max(reached, key=self._own_chances(reached).__getitem__): 1.0}
        assert self._turn is not None
        ends = endings(s.sheet, s.built[s.active], s.used[s.active])
        found = dict.fromkeys(ends, 0.0)
        for end, odds in zip(ends, self._turn.odds(_kept(s, action), s.rolls[0]), strict=True):
            found[end] += float(odds)
        return found

    def _own_chances(self, ends: list[Ending]) -> dict[Ending, float]:
        """A wasted joker never helps, although a learned judge may rate it a little higher."""
        s, thrifty = self._s, _without_rolling(self._s)
        ends = list(dict.fromkeys(thrifty + ends))
        judged = dict(zip(ends, self._judge(s, ends)[:, s.active].tolist(), strict=True))
        found = judged.copy()
        for built, used in judged.keys() - thrifty:
            limits = [judged[a, b] for a, b in thrifty if a == built and not b & ~used]
            found[built, used] = min([judged[built, used], *[_WASTE * each for each in limits]])
        return found


def _kept(s: Sheets, throw: Action) -> Counts:
    return tuple([a - b for a, b in zip(s.dice, HANDFULS[throw.a], strict=True)])


def _reached(s: Sheets, action: Action) -> list[Ending]:
    if action.kind == "end":
        return [(s.built[s.active], s.used[s.active])]
    after = s.copy()
    after.play(s.active, action)
    return _without_rolling(after)


def _without_rolling(s: Sheets) -> list[Ending]:
    return [(s.built[s.active], s.used[s.active]), *within_reach(s)]
