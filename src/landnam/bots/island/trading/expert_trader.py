"""How `expert` trades: by what a deal does to its whole turn, and to the other side's chances."""

from itertools import combinations_with_replacement
from typing import Final

from landnam.bots.island.trading.appraisal import WORTH_TAKING, Appraisal, size
from landnam.bots.island.trading.takers import Takers
from landnam.bots.island.trading.trader import Trader
from landnam.bots.island.value.heuristic import HeuristicValue
from landnam.island.base.offer import Terms
from landnam.island.base.wares import holds
from landnam.island.goods import Price
from landnam.island.state import Island

REFUSALS_PER_TURN: Final = 3
OFFERS_PER_TURN: Final = 6
WORTH_ASKING: Final = 0.01
PLANNED: Final = 4
"""For so many of the likeliest offers it plans the turn that would follow."""
LONG_SHOT: Final = 0.04
WORTH_A_TRY: Final = 0.12
"""For a card that gains so much it asks once in any case, as people weigh hands differently."""


class ExpertTrader(Trader):
    def offer(self) -> str | None:
        s, seat, haggling = self._s, self._seat, self._haggling
        if self._trade is None or seat != s.active or self._trade.barred(s, seat):
            return None
        refused = haggling.made - haggling.deals
        if haggling.made >= OFFERS_PER_TURN or refused >= REFUSALS_PER_TURN:
            return None
        best, best_gain = None, WORTH_ASKING
        for _, chance, partner, give, want in sorted(self._hopes(), reverse=True)[:PLANNED]:
            # It can ask again, so a first offer may be a bolder one.
            weight = chance ** ((refused + 1) / REFUSALS_PER_TURN)
            gain = weight * self._margin(partner, give, want)
            if gain > best_gain:
                best, best_gain = Terms(give, want), gain
        return None if best is None else best.text(self._trade.names)

    def _hopes(self) -> list[tuple[float, float, int, Price, Price]]:
        """Each offer that might be taken: its expected gain, its chance, by whom, and its terms."""
        s, seat, appraisal = self._s, self._seat, self._appraisal
        if not (partners := appraisal.partners()):
            return []
        is_late = self._observation.knowledge.is_late
        plain = Appraisal(appraisal.worlds, HeuristicValue(s, seat), is_late)
        takers, found = Takers(plain, seat, self._observation.events), []
        wants = [
            want
            for want in _bundles(s, takers.most_for_one())
            if any(self._may_hold(x, want) for x in partners)
        ]
        for give, want in _small_offers(s, seat, wants):
            if is_late():
                break
            gain = appraisal.gain(seat, give, want)
            if gain > WORTH_TAKING and not self._haggling.was_refused(give, want):
                chance, partner = takers.chance(partners, give, want)
                if chance and gain > WORTH_A_TRY and size(want) == 1 and not self._haggling.made:
                    chance = max(chance, LONG_SHOT)
                if chance >= LONG_SHOT:
                    theirs = appraisal.their_gain(partner, give, want)
                    hope = chance * appraisal.margin(partner, give, want, theirs)
                    found.append((hope, chance, partner, give, want))
        return found

    def _margin(self, partner: int, give: Price, get: Price) -> float:
        if self._seat != self._s.active or not self._may_hold(partner, get):
            return super()._margin(partner, give, get)
        return (self._appraisal.planned_gain(partner, give, get) or 0.0) - WORTH_TAKING

    def _may_hold(self, partner: int, things: Price) -> bool:
        return any(holds(world, partner, things) for world in self._appraisal.worlds)


def _bundles(s: Island, most: int) -> list[Price]:
    """Every choice of up to so many cards."""
    return [
        tuple([(good, cards.count(good)) for good in sorted(set(cards))])
        for count in range(1, most + 1)
        for cards in combinations_with_replacement(range(len(s.rules.goods)), count)
    ]


def _small_offers(s: Island, seat: int, wants: list[Price]) -> list[tuple[Price, Price]]:
    """Of one card or two, where the bank is no better."""
    hand, rates = s.hands[seat], s.rates(seat)
    return [
        (give, want)
        for give in _bundles(s, 2)
        if all(count <= hand[good] and count < rates[good] for good, count in give)
        for want in wants
        if 1 in (size(give), size(want)) and not any(a == b for a, _ in give for b, _ in want)
    ]
