"""Trying each move through to the end of its consequences."""

from collections.abc import Iterator, Sequence
from typing import Final

from landnam.bots.normal import weights as w
from landnam.bots.normal.judge import Judge
from landnam.island.choice import BUILD, Act, Choice
from landnam.island.state import Island
from landnam.kernel.action import Action

MAX_OUTCOMES: Final = 12
"""A draw is averaged over its outcomes. A roll has more, and is not looked past."""
MAX_FORCED: Final = 40
URGENT: Final = 0.6
_HURDLES: Final = {"bank": w.LOOSE_BANK_TRADE}


class Lookahead:
    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._seat = judge.seat

    def best(self, s: Island, actions: Sequence[Action]) -> tuple[Action, bool]:
        """The best action, and whether it is too good to put off for a trade offer."""
        if len(actions) == 1 and actions[0].kind != "end":
            return actions[0], True
        idle = next((action for action in actions if action.kind in ("roll", "end")), None)
        if idle is None:
            return max(actions, key=lambda action: self._after(s, action, 1)), True
        now = self._judge.value(s)
        best, best_value = idle, now + (w.BEFORE_ROLL if idle.kind == "roll" else 0)
        for action, value in self._candidates(s, [a for a in actions if a is not idle]):
            if value > best_value:
                best, best_value = action, value
        urgent = best_value > now + URGENT and best.kind != "bank"
        return best, urgent or best_value >= w.WIN

    def _candidates(self, s: Island, actions: list[Action]) -> Iterator[tuple[Action, float]]:
        for action in actions:
            yield action, self._after(s, action, 2) - _HURDLES.get(action.kind, 0)
        if any(action.kind == "bank" for action in actions):
            for purchase in s.rules.allowed(BUILD):
                yield from self._by_the_bank(s, purchase)

    def _by_the_bank(self, s: Island, purchase: Choice) -> Iterator[tuple[Action, float]]:
        """The first of the bank trades that would pay for a purchase, valued by the purchase."""
        seat, cost = self._seat, dict(purchase.cost)
        first = None
        s = s.copy()
        while not s.can_pay(seat, purchase.cost):
            hand, rates = s.hands[seat], s.rates[seat]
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
            for action in purchase.options(s, seat):
                yield first, self._after(s, action, 1)

    def _after(self, s: Island, action: Action, depth: int) -> float:
        s = s.copy()
        s.play(self._seat, action)
        return self._value(s, depth)

    def _value(self, s: Island, depth: int) -> float:
        """Follow draws, and up to `depth` choices of mine that the move has forced."""
        chance = s.chance()
        if chance is not None:
            outcomes, weights = chance.outcomes(s)
            if len(outcomes) <= MAX_OUTCOMES:
                total = 0.0
                for outcome, weight in zip(outcomes, weights, strict=True):
                    if weight:
                        drawn = s.copy()
                        drawn.land(outcome)
                        total += weight * self._value(drawn, depth)
                return total / sum(weights)
        elif depth and not isinstance(s.decision(), Act):
            options = self._options(s)
            if 0 < len(options) <= MAX_FORCED:
                return max(self._after(s, action, depth - 1) for action in options)
        return self._judge.value(s)

    def _options(self, s: Island) -> list[Action]:
        step = s.decision()
        return [] if step is None else step.options(s, self._seat)
