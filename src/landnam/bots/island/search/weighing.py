"""The value of each action in a decision of any kind, by the learned valuation."""

from collections.abc import Callable, Sequence
from typing import Final

from landnam.bots.island.features.players import Features
from landnam.bots.island.search.rollout import Branch, averaged
from landnam.bots.island.search.turn_planner import Effort, TurnPlanner
from landnam.bots.island.value.learned import LearnedValue
from landnam.bots.learning.net import Net
from landnam.island.choice import END, PLAY, Act
from landnam.island.state import Island
from landnam.kernel.action import Action

BEFORE_ROLL: Final = 0.1
"""What a move must gain to be made before the roll."""
RIVAL_FOUNDING: Final = Effort(1, 1, 0, 1)


class Weigher:
    def __init__(self, features: Features, net: Net, is_late: Callable[[], bool]) -> None:
        self._features = features
        self._net = net
        self._is_late = is_late

    def evaluator(self, seat: int, acting: bool) -> LearnedValue:
        return LearnedValue(seat, self._features, self._net, acting)

    def planner(self, seat: int, acting: bool, effort: Effort) -> TurnPlanner:
        return TurnPlanner(self.evaluator(seat, acting), effort, self._is_late)

    def weigh(
        self, s: Island, seat: int, actions: Sequence[Action], effort: Effort
    ) -> dict[Action, float]:
        """The value of the actions that are worth a look."""
        kinds = [action.kind for action in actions]
        if "end" in kinds:
            return self.planner(seat, False, effort).turn(s, actions)
        if "roll" in kinds:
            return self._before_roll(s, seat, actions, effort)
        planner = self.planner(seat, True, effort)
        if effort.few == 1:
            return {planner.at_first_sight(s, actions): 0.0}
        branches = planner.choice(s, actions)
        if effort.sequel is None or not all(_builds_next(x.s, seat) for x in branches):
            return {branch.first: branch.value for branch in branches}
        return {x.first: self.with_sequel(x, seat, effort.sequel).value for x in branches}

    def with_sequel(self, branch: Branch, seat: int, effort: Effort) -> Branch:
        """With the rest of the turn if that is the seat's, planned for each outcome of a draw."""
        if branch.draws:
            draws = [(self.with_sequel(x, seat, effort), weight) for x, weight in branch.draws]
            return averaged(self.evaluator(seat, False), draws)
        return self.rest_of_turn(branch.s, seat, effort) or branch

    def rest_of_turn(self, s: Island, seat: int, effort: Effort) -> Branch | None:
        """The best run of moves, if the seat may build now."""
        if not _builds_next(s, seat):
            return None
        runs = self.planner(seat, False, effort).runs(s, s.top.options(s, seat))
        return max(runs.values(), key=lambda run: run.value)

    def once_founded(self, branch: Branch, seat: int) -> float:
        """A founding site's value: the mean of now, and of when all have placed as they would."""
        s = branch.s
        while s.turn == 0 and s.top.waiting_for(s) and not self._is_late():
            mover = s.top.waiting_for(s)[0]
            s = self.planner(mover, True, RIVAL_FOUNDING).choice(s, s.top.options(s, mover))[0].s
        return (self.evaluator(seat, True).value(s) + branch.value) / 2

    def _before_roll(
        self, s: Island, seat: int, actions: Sequence[Action], effort: Effort
    ) -> dict[Action, float]:
        """A card is better kept until the roll is known, unless the robber would spoil that."""
        choices = s.rules.turn_choices
        is_urgent = _is_blocked(s, seat) or s.score(seat) + 2 >= s.rules.target
        timely = [x for x in actions if is_urgent or not choices[x.kind].needs & PLAY]
        if len(timely) == 1:
            return {timely[0]: 0.0}
        evaluator = self.evaluator(seat, True)
        planner = TurnPlanner(evaluator, effort, self._is_late)
        values = {}
        for action in timely:
            if action.kind == "roll":
                values[action] = evaluator.value(s)
                continue
            branch = planner.move(s, action)
            has_freed = _is_blocked(s, seat) and not _is_blocked(branch.s, seat)
            if has_freed or branch.s.winners or not choices[action.kind].needs & PLAY:
                values[action] = branch.value - (0.0 if has_freed else BEFORE_ROLL)
        return values


def _builds_next(s: Island, seat: int) -> bool:
    step = s.top
    return isinstance(step, Act) and step.seat == seat and step.allows & END > 0


def _is_blocked(s: Island, seat: int) -> bool:
    for site in s.reach[seat]:
        for land in s.rules.graph.site_hexes[site] if s.site_owner[site] == seat else []:
            for rule in s.rules.blockers:
                if s.numbers[land] and rule.blocks(s, land) is not None:
                    return True
    return False


def never_late() -> bool:
    return False
