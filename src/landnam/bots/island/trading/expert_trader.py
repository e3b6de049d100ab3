"""How `expert` trades: by what a deal does to its whole turn, and to the other side's chances."""

from collections.abc import Callable
from typing import Final

from landnam.bots.island.trading.trader import Trader
from landnam.bots.island.value.evaluator import Evaluator
from landnam.bots.island.value.heuristic import HeuristicValue
from landnam.island.base.offer import Terms
from landnam.island.base.player_trade import open_offers
from landnam.island.goods import Price
from landnam.island.state import Island
from landnam.kernel.observation import Observation

OFFERS_PER_TURN: Final = 3
WORTH_ASKING: Final = 0.02
WORTH_TAKING: Final = 0.02
LONG_SHOT: Final = 0.02
PLANNED: Final = 6
"""For so many of the likeliest offers it plans the turn that would follow."""


class ExpertTrader(Trader):
    """It expects others to weigh an offer as `normal` does."""

    def __init__(
        self,
        worlds: list[Island],
        observation: Observation,
        heuristic: HeuristicValue,
        evaluator: Evaluator,
        plan: Callable[[Island], float],
    ) -> None:
        super().__init__(worlds[0], observation, heuristic)
        self._worlds = worlds
        self._evaluator = evaluator
        self._plan = plan
        self._before: float | None = None

    def offer(self) -> str | None:
        s, seat = self._s, self._seat
        if self._trade is None or seat != s.active or self._trade.barred(s, seat):
            return None
        if self._offers_this_turn() >= OFFERS_PER_TURN:
            return None
        ranked = []
        for terms in self._terms():
            if self._observation.knowledge.is_late():
                break
            gain = self._gain(seat, terms.give, terms.want)
            if gain > -WORTH_ASKING and not self._was_refused(terms):
                chance, partner = self._chance(terms)
                if not chance and not self._offers_this_turn():
                    chance, partner = self._long_shot(terms)
                if chance:
                    ranked.append((chance * (gain + 2 * WORTH_ASKING), chance, partner, terms))
        best, best_gain = None, WORTH_ASKING
        for _, chance, partner, terms in sorted(ranked, reverse=True)[:PLANNED]:
            gain = chance**0.5 * self._margin(partner, terms.give, terms.want)
            if gain > best_gain:
                best, best_gain = terms, gain
        return None if best is None else best.text(self._trade.names)

    def _terms(self) -> list[Terms]:
        """One card for one or two, or two for one."""
        hand, rates = self._s.hands[self._seat], self._s.rates(self._seat)
        goods = range(len(hand))
        ones: list[Price] = [((good, 1),) for good in goods]
        twos: list[Price] = [((good, 2),) for good in goods]
        twos += [((a, 1), (b, 1)) for a in goods for b in goods if a < b]
        return [
            Terms(give, want)
            for give in ones + twos
            if all(hand[good] >= count and count < rates[good] for good, count in give)
            for want in (ones + twos if give in ones else ones)
            if not dict(give).keys() & dict(want).keys()
        ]

    def _was_refused(self, terms: Terms) -> bool:
        """Whether an offer at least as good for the other side was refused in the last round."""
        give, want = self._s.names(terms.give), self._s.names(terms.want)
        return any(
            self._s.turn - turn <= self._s.rules.players
            and all(want.get(name, 0) >= n for name, n in event["want"].items())
            and all(event["give"].get(name, 0) >= n for name, n in give.items())
            for turn, event in self._unmet
        )

    def _chance(self, terms: Terms) -> tuple[float, int]:
        """The chance that somebody takes the offer, and the weakest seat that might."""
        takers: list[int] = []
        taken = 0
        for world in self._worlds:
            willing = [x for x in self._partners() if self._would_take(world, x, terms)]
            takers += willing
            taken += bool(willing)
        return taken / len(self._worlds), min(takers, key=self._s.points.__getitem__, default=0)

    def _long_shot(self, terms: Terms) -> tuple[float, int]:
        """Asking for one card costs nothing, and not everyone weighs a hand as expected."""
        if sum([count for _, count in terms.want]) == 1:
            for partner in self._partners():
                if any(world.can_pay(partner, terms.want) for world in self._worlds):
                    return LONG_SHOT, partner
        return 0.0, 0

    def _would_take(self, world: Island, partner: int, terms: Terms) -> bool:
        if not world.can_pay(partner, terms.want):
            return False
        after = _swapped(world, partner, self._seat, terms.want, terms.give).hands[partner]
        old, new = self._heuristic.hand_values(self._s, partner, [world.hands[partner], after])
        return new - old > WORTH_TAKING + 0.15 * self._gain(self._seat, terms.give, terms.want)

    def _margin(self, partner: int, give: Price, get: Price) -> float:
        s = next(
            (world for world in self._worlds if world.can_pay(partner, _cards(world, get))), None
        )
        if s is None or _cards(s, give) != give or _cards(s, get) != get:
            return super()._margin(partner, give, get)
        after = _swapped(s, self._seat, partner, give, get)
        if self._seat != s.active:
            # The other side will build with it at once, which its hand alone does not show.
            harm = self._heuristic.threats[partner] * max(0.0, self._gain(partner, get, give))
            return self._evaluator.value(after) - self._evaluator.value(s) - harm - WORTH_TAKING
        if self._before is None:
            self._before = self._plan(_without_offers(s.copy()))
        return self._plan(_without_offers(after)) - self._before - WORTH_TAKING

    def _may_hold(self, partner: int, things: Price) -> bool:
        return any(world.can_pay(partner, _cards(world, things)) for world in self._worlds)

    def _partners(self) -> list[int]:
        """It also leaves out anyone whose hidden cards may put them a point from the target."""
        near = self._s.rules.target - 1
        return [
            x
            for x in super()._partners()
            if self._s.is_withheld(x) or all(w.score(x) < near for w in self._worlds)
        ]


def _cards(s: Island, price: Price) -> Price:
    return tuple([(good, count) for good, count in price if good < len(s.rules.goods)])


def _swapped(s: Island, giver: int, taker: int, give: Price, get: Price) -> Island:
    after = s.copy()
    after.hand_over("traded", giver, taker, give, get)
    return after


def _without_offers(s: Island) -> Island:
    if open_offers(s):
        s.stack.pop()
        s.settle()
    return s
