"""How `normal` chooses: one move at a time, with the bank trades that a purchase needs."""

from collections.abc import Iterator, Sequence
from typing import Final

from landnam.bots.island.search.robbing import purposeful
from landnam.bots.island.search.rollout import Rollout
from landnam.bots.island.value import weights as w
from landnam.bots.island.value.game_worths import worths_of
from landnam.bots.island.value.heuristic import HeuristicValue
from landnam.island.choice import BUILD, Choice
from landnam.island.state import Island
from landnam.kernel.action import Action
from landnam.kernel.observation import Observation

SHORTLIST: Final = 5
URGENT: Final = 0.6


class Lookahead(Rollout):
    def __init__(self, heuristic: HeuristicValue, observation: Observation) -> None:
        super().__init__(heuristic, SHORTLIST, observation.knowledge.is_late)
        self._observation = observation

    def best(self, s: Island, actions: Sequence[Action]) -> tuple[Action, bool]:
        """The best action, and whether it is too good to put off for a trade offer."""
        if len(actions) == 1:
            return actions[0], False
        idle = next((action for action in actions if action.kind in ("roll", "end")), None)
        if idle is None:
            self._floor = len(s.stack) - 1
            best_few = self._shortlist(s, purposeful(s, self._seat, list(actions)), SHORTLIST)
            return max(best_few, key=lambda action: self._after(s, action, 1, False).value), True
        self._floor = len(s.stack)
        now = self._evaluator.value(s)
        best, best_value = idle, now + (w.BEFORE_ROLL if idle.kind == "roll" else 0)
        others = [action for action in actions if action is not idle]
        for last in (False, True) if idle.kind == "end" else (False,):
            for action, value in self._candidates(s, others, last) if best is idle else ():
                if value > best_value:
                    best, best_value = action, value
                if self._is_late():
                    return best, True
        urgent = best_value > now + URGENT and best.kind != "bank"
        return best, urgent or best_value >= w.WIN

    def nearly_best(self, s: Island, actions: Sequence[Action], noise: float) -> Action:
        """One of the nearly best answers to a forced choice."""
        self._floor, random = len(s.stack) - 1, self._observation.random
        return max(
            self._shortlist(s, actions, 2 * SHORTLIST),
            key=lambda action: self._after(s, action, 1, False).value + random.uniform(0, noise),
        )

    def _candidates(
        self, s: Island, actions: list[Action], last: bool
    ) -> Iterator[tuple[Action, float]]:
        worths = worths_of(s.rules)
        least_gains = {"bank": w.LOOSE_BANK_TRADE} | worths.least_gains
        for action in self._evaluator.promising(s, actions):
            if (action.kind in worths.tried_last) == last:
                value = self._after(s, action, 1, action.kind not in worths.followed_narrowly).value
                yield action, value - least_gains.get(action.kind, 0)
        if any(action.kind == "bank" for action in actions):
            for purchase in s.rules.allowed(BUILD):
                if (purchase in s.rules.lines) == last:
                    yield from self._by_the_bank(s, purchase)

    def _by_the_bank(self, s: Island, purchase: Choice) -> Iterator[tuple[Action, float]]:
        """The first of the bank trades that would pay for a purchase, valued by the purchase."""
        seat, price = self._seat, purchase.cost_now(s, self._seat)
        cost = dict(price)
        first = None
        s = s.copy()
        trades = 0
        while not s.can_pay(seat, price):
            trades += 1
            if 2 * trades > sum(cost.values()) + 1 and sum(s.hands[seat]) <= s.hand_limit(seat):
                return
            hand, rates = s.hands[seat], s.rates(seat)
            deals = [
                deal
                for deal in self._options(s)
                if deal.kind == "bank"
                and hand[deal.b] < cost.get(deal.b, 0)
                and hand[deal.a] - rates[deal.a] >= cost.get(deal.a, 0)
            ]
            if not deals:
                return
            deal = min(deals, key=lambda deal: (rates[deal.a], -hand[deal.a]))
            first = first or deal
            s.play(seat, deal)
        if first is not None:
            for action in self._evaluator.promising(s, purchase.options(s, seat)):
                yield first, self._after(s, action, 1, False).value
