"""How `expert` makes offers: by what a deal does to its whole turn, and who might take it."""

from collections.abc import Callable
from typing import Final

from landnam.bots.island.trading.appraisal import (
    WORTH_TAKING,
    Appraisal,
    size,
    small_offers,
    without_offers,
)
from landnam.bots.island.trading.trader import Trader
from landnam.island.base.offer import Terms
from landnam.island.base.wares import holds, swap
from landnam.island.goods import Price
from landnam.island.state import Island
from landnam.kernel.observation import Observation

OFFERS_PER_TURN: Final = 3
WORTH_ASKING: Final = 0.02
LONG_SHOT: Final = 0.02
ENVY: Final = 0.15
"""The share of its own gain that it expects a partner to count as a loss."""
PLANNED: Final = 6
"""For so many of the likeliest offers it plans the turn that would follow."""


class ExpertTrader(Trader):
    """`plan` gives the value of its best run of moves in a game."""

    def __init__(
        self, appraisal: Appraisal, observation: Observation, plan: Callable[[Island], float]
    ) -> None:
        super().__init__(appraisal, observation)
        self._worlds = appraisal.worlds
        self._plan = plan
        self._before: dict[Island, float] = {}

    def offer(self) -> str | None:
        s, seat = self._s, self._seat
        if self._trade is None or seat != s.active or self._trade.barred(s, seat):
            return None
        if self._haggling.made >= OFFERS_PER_TURN:
            return None
        ranked = []
        for give, want in small_offers(s, seat):
            if self._observation.knowledge.is_late():
                break
            gain = self._appraisal.gain(seat, give, want)
            if gain > -WORTH_ASKING and not self._haggling.was_refused(give, want):
                chance, partner = self._chance(give, want, gain)
                if chance:
                    ranked.append((chance * (gain + 2 * WORTH_ASKING), chance, partner, give, want))
        best, best_gain = None, WORTH_ASKING
        for _, chance, partner, give, want in sorted(ranked, reverse=True)[:PLANNED]:
            gain = chance**0.5 * self._margin(partner, give, want)
            if gain > best_gain:
                best, best_gain = Terms(give, want), gain
        return None if best is None else best.text(self._trade.names)

    def _chance(self, give: Price, want: Price, gain: float) -> tuple[float, int]:
        """The chance that somebody takes the offer, and the weakest seat that might."""
        appraisal, least = self._appraisal, WORTH_TAKING + ENVY * gain
        partners = [x for x in appraisal.partners() if not appraisal.is_decisive(x, give)]
        takers: list[int] = []
        taken = 0
        for world in self._worlds:
            able = [x for x in partners if holds(world, x, want)]
            willing = [x for x in able if appraisal.gain(x, want, give, world) > least]
            takers += willing
            taken += bool(willing)
        if takers:
            return taken / len(self._worlds), min(takers, key=self._s.points.__getitem__)
        # Asking once for one card costs nothing, and not everyone weighs a hand as expected.
        if size(want) == 1 and not self._haggling.made:
            for partner in partners:
                if self._may_hold(partner, want):
                    return LONG_SHOT, partner
        return 0.0, 0

    def _margin(self, partner: int, give: Price, get: Price) -> float:
        s = next((world for world in self._worlds if holds(world, partner, get)), None)
        if s is None or self._seat != s.active:
            return super()._margin(partner, give, get)
        if s not in self._before:
            self._before[s] = self._plan(without_offers(s.copy()))
        after = s.copy()
        swap(after, self._seat, partner, give, get)
        return self._plan(without_offers(after)) - self._before[s] - WORTH_TAKING

    def _may_hold(self, partner: int, things: Price) -> bool:
        return any(holds(world, partner, things) for world in self._worlds)
