"""Trying each move through to the end of its consequences."""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from random import Random
from typing import Final

from landnam.bots.island import weights as w
from landnam.bots.island.judge import Judge
from landnam.island.choice import BUILD, Choice
from landnam.island.state import Island
from landnam.kernel.action import Action

MAX_OUTCOMES: Final = 12
"""A draw is averaged over its outcomes. A roll has more, and is not looked past."""
MAX_BRANCHES: Final = 64
BRANCHES_AFTER_A_DRAW: Final = 5
"""Of a later choice with more answers, only a sample is tried."""
SHORTLIST: Final = 5
URGENT: Final = 0.6
_HURDLES: Final = {"bank": w.LOOSE_BANK_TRADE, "move_ship": w.SHIP_MOVE}
_LAST: Final = ("move_ship", "move_knight", "road_building", "inventor", "diplomat")
"""Moves with many endings. They are tried only when nothing else is worth doing."""
_NARROW: Final = ("road_building", "inventor")
"""Moves with two choices in a row, of which only the best-looking first one is followed."""


class Lookahead:
    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._seat = judge.seat
        self._floor = 0
        """Steps above this height of the stack are consequences of the move being tried."""

    def best(self, s: Island, actions: Sequence[Action]) -> tuple[Action, bool]:
        """The best action, and whether it is too good to put off for a trade offer."""
        if len(actions) == 1:
            return actions[0], False
        idle = next((action for action in actions if action.kind in ("roll", "end")), None)
        if idle is None:
            self._floor = len(s.stack) - 1
            best_few = self._shortlist(s, actions, SHORTLIST)
            return max(best_few, key=lambda action: self._after(s, action, wide=False)), True
        self._floor = len(s.stack)
        now = self._judge.value(s)
        best, best_value = idle, now + (w.BEFORE_ROLL if idle.kind == "roll" else 0)
        others = [action for action in actions if action is not idle]
        for last in (False, True) if idle.kind == "end" else (False,):
            for action, value in self._candidates(s, others, last) if best is idle else ():
                if value > best_value:
                    best, best_value = action, value
        urgent = best_value > now + URGENT and best.kind != "bank"
        return best, urgent or best_value >= w.WIN

    def whimsical(self, s: Island, actions: Sequence[Action], random: Random) -> Action:
        """One of the nearly best answers to a forced choice."""
        self._floor = len(s.stack) - 1
        return max(
            self._shortlist(s, actions, 2 * SHORTLIST),
            key=lambda action: self._after(s, action, wide=False) + random.uniform(0, w.WHIM),
        )

    def _candidates(
        self, s: Island, actions: list[Action], last: bool
    ) -> Iterator[tuple[Action, float]]:
        for action in self._judge.promising(s, actions):
            if (action.kind in _LAST) == last:
                value = self._after(s, action, wide=action.kind not in _NARROW)
                yield action, value - _HURDLES.get(action.kind, 0)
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
            for action in self._judge.promising(s, purchase.options(s, seat)):
                yield first, self._after(s, action, wide=False)

    def _after(self, s: Island, action: Action, *, wide: bool, draws: int = 1) -> float:
        s = s.copy()
        s.play(self._seat, action)
        return self._outcome(s, wide, draws)

    def _outcome(self, s: Island, wide: bool, draws: int) -> float:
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
                    return self._average(s, draws - 1)
                s.land(outcomes[weights.index(max(weights))])
            elif options := self._options(s):
                options = self._judge.promising(s, options)
                most = MAX_BRANCHES if draws else BRANCHES_AFTER_A_DRAW
                options = options[:: (len(options) - 1) // most + 1]
                if wide and len(options) > 1:
                    best_few = self._shortlist(s, options, SHORTLIST)
                    return max(self._after(s, x, wide=False, draws=draws) for x in best_few)
                s.play(self._seat, self._shortlist(s, options, 1)[0])
            else:
                # Someone else must answer. Assume their first option, which is a yes.
                other = s.top.waiting_for(s)[0]
                s.play(other, s.top.options(s, other)[0])
        return self._judge.value(s)

    def _average(self, s: Island, draws: int) -> float:
        chance = s.chance()
        assert chance is not None
        outcomes, weights = chance.outcomes(s)
        total = 0.0
        for outcome, weight in zip(outcomes, weights, strict=True):
            if weight:
                drawn = s.copy()
                drawn.land(outcome)
                total += weight * self._outcome(drawn, False, draws)
        return total / sum(weights)

    def _shortlist(self, s: Island, options: Sequence[Action], size: int) -> Sequence[Action]:
        """Those that look best at first sight."""

        def at_once(action: Action) -> float:
            tried = s.copy()
            tried.play(self._seat, action)
            if (chance := tried.chance()) is not None:
                outcomes, weights = chance.outcomes(tried)
                tried.land(outcomes[weights.index(max(weights))])
            return self._judge.value(tried)

        return nlargest(size, options, key=at_once) if len(options) > size else options

    def _options(self, s: Island) -> list[Action]:
        return s.top.options(s, self._seat)
