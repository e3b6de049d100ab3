"""Trying a move through to the end of its consequences."""

from collections.abc import Callable, Sequence
from typing import Final

from landnam.bots.island.search.robbing import purposeful
from landnam.bots.island.value.evaluator import Evaluator
from landnam.island.state import Island
from landnam.kernel.action import Action

MAX_OUTCOMES: Final = 12
"""A draw is averaged over its outcomes. A roll has more, and is not looked past."""
MAX_BRANCHES: Final = 64
BRANCHES_AFTER_A_DRAW: Final = 5
"""Of a later choice with more answers, only a sample is tried."""


class Branch:
    """Some moves, and where they lead. After a draw the state is that of its likeliest outcome."""

    def __init__(self, first: Action, s: Island, value: float, luck: float) -> None:
        self.first = first
        self.s = s
        self.value = value
        self.luck = luck
        """The part of the value that the state does not show: other outcomes, less any charges."""
        self.draws: list[tuple[Branch, int]] = []
        """If its move brought a draw: each outcome, with its weight."""


class Rollout:
    def __init__(self, evaluator: Evaluator, few: int, is_late: Callable[[], bool]) -> None:
        self._evaluator = evaluator
        self._seat = evaluator.seat
        self._few = few
        """How many answers to a forced choice are followed."""
        self._is_late = is_late
        self._valued = 0
        self._floor = 0
        """Steps above this height of the stack are consequences of the move being tried."""

    def _after(self, s: Island, action: Action, draws: int, wide: bool) -> Branch:
        s = s.copy()
        s.play(self._seat, action)
        return self._outcome(action, s, draws, wide)

    def _outcome(self, first: Action, s: Island, draws: int, wide: bool) -> Branch:
        """Follow the consequences on a state that may be changed.

        The first `draws` draws are averaged, and later ones taken at their likeliest. If `wide`,
        the best few answers to my next forced choice are followed, and otherwise only one.
        """
        while len(s.stack) > self._floor:
            if (chance := s.chance()) is not None:
                outcomes, weights = chance.outcomes(s)
                if len(outcomes) > MAX_OUTCOMES:
                    break
                if draws:
                    return self._average(first, s, outcomes, weights.copy())
                s.land(outcomes[weights.index(max(weights))])
            elif options := self._options(s):
                options = self._promising(s, options)
                most = MAX_BRANCHES if draws else BRANCHES_AFTER_A_DRAW
                options = options[:: (len(options) - 1) // most + 1]
                if wide and len(options) > 1:
                    few = self._shortlist(s, options, self._few)
                    branches = [self._after(s, option, draws, False) for option in few]
                    best = max(branches, key=lambda branch: branch.value)
                    best.first = first
                    return best
                s.play(self._seat, self._shortlist(s, options, 1)[0])
            else:
                # Someone else must answer. Assume their first option, which is a yes.
                other = s.top.waiting_for(s)[0]
                s.play(other, s.top.options(s, other)[0])
        return Branch(first, s, self._value(s), 0.0)

    def _average(
        self, first: Action, s: Island, outcomes: Sequence[Action], weights: list[int]
    ) -> Branch:
        draws = []
        for outcome, weight in zip(outcomes, weights, strict=True):
            if weight:
                drawn = s.copy()
                drawn.land(outcome)
                draws.append((self._outcome(first, drawn, 0, False), weight))
        return averaged(self._evaluator, draws)

    def _promising(self, s: Island, options: list[Action]) -> list[Action]:
        return self._evaluator.promising(s, purposeful(s, self._seat, options))

    def _shortlist(self, s: Island, options: Sequence[Action], size: int) -> list[Action]:
        """The options that look best at first sight."""
        if len(options) <= size:
            return list(options)
        ranked = []
        for index, action in enumerate(options):
            if index and self._is_late():
                break
            tried = self._glance(s, action)
            if (chance := tried.chance()) is not None:
                outcomes, weights = chance.outcomes(tried)
                tried.land(outcomes[weights.index(max(weights))])
            ranked.append((-self._value(tried), index))
        ranked.sort()
        return [options[index] for _, index in ranked[:size]]

    def _glance(self, s: Island, action: Action) -> Island:
        tried = s.copy()
        tried.play(self._seat, action)
        return tried

    def _value(self, s: Island) -> float:
        self._valued += 1
        return self._evaluator.value(s)

    def _options(self, s: Island) -> list[Action]:
        return s.top.options(s, self._seat)


def averaged(evaluator: Evaluator, draws: list[tuple[Branch, int]]) -> Branch:
    """One branch for a draw, from that of each outcome."""
    weights = [weight for _, weight in draws]
    likeliest = draws[weights.index(max(weights))][0]
    mean = evaluator.mean([branch.value for branch, _ in draws], weights)
    found = Branch(likeliest.first, likeliest.s, mean, mean - likeliest.value)
    found.draws = draws
    return found
