"""How `expert` trades: by what a deal does to its whole turn, and to the other side's chances."""

import math
from typing import Final

from landnam.bots.island.trading.appraisal import WORTH_TAKING, size, small_offers
from landnam.bots.island.trading.haggling import asks_for_more
from landnam.bots.island.trading.trader import Trader
from landnam.island.base.offer import Terms
from landnam.island.base.wares import holds
from landnam.island.goods import Price

OFFERS_PER_TURN: Final = 3
WORTH_ASKING: Final = 0.01
PLANNED: Final = 4
"""For so many of the likeliest offers it plans the turn that would follow."""
LIKELY: Final = 24
"""For so many of those that gain most it thinks about who might take them."""
DOUBT: Final = 0.05
"""About how far another player's view of a deal differs from its own."""
LONG_SHOT: Final = 0.04
SUITS: Final = 0.3
"""The share of greedy offers that must have been taken for it to go on making them."""


class ExpertTrader(Trader):
    def offer(self) -> str | None:
        s, seat, appraisal = self._s, self._seat, self._appraisal
        if self._trade is None or seat != s.active or self._trade.barred(s, seat):
            return None
        if self._haggling.made >= OFFERS_PER_TURN or not (partners := appraisal.partners()):
            return None
        gains = [
            (appraisal.gain(seat, give, want), give, want)
            for give, want in small_offers(s, seat, self._may_be_greedy())
            if any(holds(world, x, want) for world in appraisal.worlds for x in partners)
        ]
        gains = [x for x in sorted(gains, reverse=True) if x[0] > WORTH_TAKING]
        ranked = []
        for _, give, want in [x for x in gains if not self._haggling.was_refused(x[1], x[2])][
            :LIKELY
        ]:
            chance, partner = self._chance(partners, give, want)
            if chance > LONG_SHOT and not self._observation.knowledge.is_late():
                theirs = appraisal.their_gain(partner, give, want)
                hope = chance * appraisal.margin(partner, give, want, theirs)
                ranked.append((hope, chance, partner, give, want))
        best, best_gain = None, WORTH_ASKING
        for _, chance, partner, give, want in sorted(ranked, reverse=True)[:PLANNED]:
            # It can ask again, so a first offer may be a bolder one.
            weight = chance ** ((self._haggling.made + 1) / OFFERS_PER_TURN)
            gain = weight * self._margin(partner, give, want)
            if gain > best_gain:
                best, best_gain = Terms(give, want), gain
        return None if best is None else best.text(self._trade.names)

    def _may_be_greedy(self) -> bool:
        """It asks for two cards only at a table where that sometimes works."""
        asked = taken = 0
        for event in self._observation.events:
            if event["kind"] == "offered" and event["seat"] == self._seat:
                asked += asks_for_more(event)
            elif event["kind"] == "traded" and event["giver"] == self._seat:
                taken += sum(event["back"].values()) > event["count"]
        return taken + 1 > SUITS * asked

    def _chance(self, partners: list[int], give: Price, want: Price) -> tuple[float, int]:
        """The chance that somebody takes an offer, and the seat that is likeliest to."""
        appraisal, worlds = self._appraisal, self._appraisal.worlds
        reluctance = WORTH_TAKING + DOUBT * max(0, size(want) - size(give))
        by_seat, taken = dict.fromkeys(partners, 0.0), 0.0
        for world in worlds:
            refused = 1.0
            for x in partners:
                if holds(world, x, want) and not appraisal.is_decisive(x, give):
                    appeal = (appraisal.gain(x, want, give, world) - reluctance) / DOUBT
                    chance = 1 / (1 + math.exp(min(30.0, -appeal)))
                    by_seat[x] += chance
                    refused *= 1 - chance
            taken += 1 - refused
        return taken / len(worlds), max(partners, key=by_seat.__getitem__)

    def _margin(self, partner: int, give: Price, get: Price) -> float:
        appraisal = self._appraisal
        if self._seat != self._s.active or not any(
            holds(x, partner, get) for x in appraisal.worlds
        ):
            return super()._margin(partner, give, get)
        return (appraisal.planned_gain(partner, give, get) or 0.0) - WORTH_TAKING

    def _may_hold(self, partner: int, things: Price) -> bool:
        return any(holds(world, partner, things) for world in self._appraisal.worlds)
