"""Planning a whole turn: a beam search over runs of moves, each followed through to its end."""

from collections.abc import Callable, Sequence
from typing import Final

from landnam.bots.island.search.rollout import Branch, Rollout
from landnam.bots.island.value.evaluator import Evaluator
from landnam.bots.island.value.game_worths import worths_of
from landnam.island.base.robber import PickVictim
from landnam.island.choice import BUILD, Choice
from landnam.island.state import Island
from landnam.kernel.action import Action

MOVE: Final = 0.004
"""What a move must gain to be made at all."""
BANK_TRADE: Final = 0.03
"""What a trade with the bank must gain on top of that, unless it pays for a purchase."""


class Effort:
    """How much searching one decision gets in one imagined game."""

    def __init__(
        self, width: int, depth: int, work: int, few: int, sequel: "Effort | None" = None
    ) -> None:
        self.width = width
        """How many runs of moves it carries from one move to the next."""
        self.depth = depth
        """The most moves in a run."""
        self.work = work
        """How many positions it may value before it stops looking deeper."""
        self.few = few
        """How many answers to a forced choice are followed."""
        self.sequel = sequel
        """For planning the turn after each of those."""


class TurnPlanner(Rollout):
    def __init__(self, evaluator: Evaluator, effort: Effort, is_late: Callable[[], bool]) -> None:
        super().__init__(evaluator, effort.few, is_late)
        self._effort = effort
        self._width = effort.width

    def turn(self, s: Island, actions: Sequence[Action]) -> dict[Action, float]:
        """For each first move that it tried, the value of the best run that begins with it."""
        return {first: run.value for first, run in self.runs(s, actions).items()}

    def runs(self, s: Island, actions: Sequence[Action]) -> dict[Action, Branch]:
        """For each first move that it tried, the best run that begins with it."""
        self._floor = len(s.stack)
        idle = next(action for action in actions if action.kind == "end")
        runs = {idle: Branch(idle, s, self._value(s), 0.0)}
        last = worths_of(s.rules).tried_last | {"bank"}
        if self._width > 1:
            last -= worths_of(s.rules).ending_the_turn
        slow = [action for action in actions if action.kind in last]
        beam = [runs[idle]]
        for level in range(self._effort.depth):
            branches: list[Branch] = []
            for branch in beam:
                if level and self._valued >= self._effort.work:
                    break
                options = self._options(branch.s) if level else list(actions)
                quick = [action for action in options if action.kind not in last]
                has_bank = any(action.kind == "bank" for action in options)
                branches += self._extended(branch, quick, has_bank, level == 0)
            # The narrowest search tries the slow moves only when it has nothing else to do.
            if not level and (self._width > 1 or not _improve_on(branches, runs[idle])):
                branches += self._extended(runs[idle], slow, False, True)
            for branch in branches:
                if branch.first not in runs or branch.value > runs[branch.first].value:
                    runs[branch.first] = branch
            beam = self._distinct_best([x for x in branches if len(x.s.stack) == self._floor])
        return runs

    def move(self, s: Island, action: Action) -> Branch:
        """A move of one's own turn, followed through."""
        self._floor = len(s.stack)
        return self._after(s, action, 1, True)

    def choice(self, s: Island, actions: Sequence[Action]) -> list[Branch]:
        """The best few answers to a forced choice, each followed through."""
        few = self._shortlist(s, self._promising(s, list(actions)), self._few)
        return [self.answer(s, action) for action in few]

    def at_first_sight(self, s: Island, actions: Sequence[Action]) -> Action:
        return self._shortlist(s, self._promising(s, list(actions)), 1)[0]

    def answer(self, s: Island, action: Action) -> Branch:
        self._floor = len(s.stack) - 1
        return self._after(s, action, 1, False)

    def _distinct_best(self, branches: list[Branch]) -> list[Branch]:
        branches.sort(key=lambda branch: -branch.value)
        beam: list[Branch] = []
        for branch in branches:
            if len(beam) < self._width and all(branch.s.rows != x.s.rows for x in beam):
                beam.append(branch)
        return beam

    def _extended(
        self, branch: Branch, actions: list[Action], has_bank: bool, is_first: bool
    ) -> list[Branch]:
        s, found = branch.s, []
        least_gains = {"bank": BANK_TRADE} | worths_of(s.rules).least_gains
        for action in self._evaluator.promising(s, actions):
            if action.kind != "end" and not self._is_late():
                tried = self._after(s, action, 1, self._width > 1)
                found.append(_charged(tried, least_gains.get(action.kind, 0.0)))
        if has_bank:
            for purchase in s.rules.allowed(BUILD):
                found += self._by_the_bank(s, purchase)
        for new in found:
            _charged(new, MOVE - branch.luck)
            new.first = new.first if is_first else branch.first
        return found

    def _by_the_bank(self, s: Island, purchase: Choice) -> list[Branch]:
        """A purchase that trades with the bank would pay for."""
        seat, price = self._seat, purchase.cost_now(s, self._seat)
        spare, rates = s.hands[seat].copy(), s.rates(seat)
        for good, count in price:
            spare[good] -= count
        short = swaps = 0
        for good, count in enumerate(spare):
            short += max(0, -count)
            swaps += max(0, count) // rates[good]
        if not 0 < short <= swaps:
            return []
        s, deals = s.copy(), []
        for _ in range(short):
            useful = [
                deal
                for deal in self._options(s)
                if deal.kind == "bank" and spare[deal.b] < 0 and spare[deal.a] >= rates[deal.a]
            ]
            if not useful or self._is_late():
                return []
            deal = self._shortlist(s, useful, 1)[0]
            spare[deal.a] -= rates[deal.a]
            spare[deal.b] += 1
            deals.append(deal)
            s.play(seat, deal)
        actions = self._evaluator.promising(s, purchase.options(s, seat))
        found = [self._after(s, action, 1, False) for action in actions]
        for branch in found:
            branch.first = deals[0]
        return found

    def _glance(self, s: Island, action: Action) -> Island:
        tried = super()._glance(s, action)
        # Unless a victim is picked here, a hex with two victims would look like one with none.
        if isinstance(tried.top, PickVictim):
            tried.play(self._seat, max(self._options(tried), key=lambda a: s.points[a.a]))
        return tried


def _improve_on(branches: list[Branch], present: Branch) -> bool:
    return any(branch.value > present.value for branch in branches)


def _charged(branch: Branch, cost: float) -> Branch:
    branch.value -= cost
    branch.luck -= cost
    return branch
