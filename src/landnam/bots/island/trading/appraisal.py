"""What a trade does to both sides."""

from collections.abc import Callable
from typing import Final

from landnam.bots.island.search.rollout import Branch
from landnam.bots.island.search.turn_planner import Effort, TurnPlanner
from landnam.bots.island.value.evaluator import Evaluator
from landnam.bots.island.value.game_worths import worths_of
from landnam.island.base.player_trade import open_offers
from landnam.island.base.wares import holdings, holds, swap
from landnam.island.goods import Price
from landnam.island.state import Island

WORTH_TAKING: Final = 0.025
"""The least gain, in points, that is worth a trade."""
NEAR_VICTORY: Final = 2
"""Nobody within this many points of the target gets a card."""
FORESIGHT: Final = Effort(1, 6, 120, 2)
"""For planning the turn that a deal would allow."""


class Appraisal:
    """`worlds` are imagined games that differ only in their secrets."""

    def __init__(
        self, worlds: list[Island], evaluator: Evaluator, is_late: Callable[[], bool]
    ) -> None:
        self.worlds = worlds
        self.s = worlds[0]
        self._evaluator = evaluator
        self._seat = evaluator.seat
        self._is_late = is_late
        self._worths = worths_of(self.s.rules)
        self._plans: dict[int, Branch] = {}

    def partners(self) -> list[int]:
        """The other seats that are not about to win."""
        return [x for x in self.s.rules.seats_after(self._seat) if may_have_cards(self.s, x)]

    def is_decisive(self, partner: int, give: Price) -> bool:
        parts = self._worths.with_decisive
        return any(x.is_decisive(self.s, partner, good) for x in parts for good, _ in give)

    def gain(self, seat: int, give: Price, get: Price, world: Island | None = None) -> float:
        """What a seat's hand gains."""
        s = self.s
        before, goods = holdings(world or s, seat), len(s.rules.goods)
        for good, count in give:
            # Another seat may hold what its imagined hand lacks.
            before[good] = max(before[good], count)
        after = traded(before, give, get)
        old, new = self._evaluator.hand_values(s, seat, [before[:goods], after[:goods]])
        gain = new - old
        for ware, worth in enumerate(self._worths.wares, goods):
            gain += worth * (after[ware] - before[ware])
        return gain

    def their_gain(self, partner: int, give: Price, get: Price) -> float:
        """The other side would not trade unless it gained."""
        worlds = [world for world in self.worlds if holds(world, partner, get)] or [self.s]
        return max(0.0, sum([self.gain(partner, get, give, x) for x in worlds]) / len(worlds))

    def margin(self, partner: int, give: Price, get: Price, theirs: float) -> float:
        """What a deal does to this seat's chances, beyond the least that is worth a trade."""
        threat = self._evaluator.threat(self.s, partner)
        return self.gain(self._seat, give, get) - threat * theirs - WORTH_TAKING

    def planned_gain(self, partner: int, give: Price, get: Price) -> float | None:
        """What a deal adds to the best run of moves of the seat on turn, whichever side that is.

        None if the partner's run would end within a point of the target.
        """
        active = self.s.active
        gains: list[float] = []
        for number, world in enumerate(self.worlds):
            if holds(world, partner, get) and not (
                gains and (active != partner or self._is_late())
            ):
                after = world.copy()
                swap(after, self._seat, partner, give, get)
                run = self._plan(after)
                is_near = run.s.score(active) >= world.rules.target - 1
                if active == partner and (
                    run.s.winners or (is_near and not run.s.is_withheld(active))
                ):
                    return None
                if number not in self._plans:
                    self._plans[number] = self._plan(world.copy())
                gains.append(run.value - self._plans[number].value)
        return sum(gains) / len(gains) if gains else 0.0

    def _plan(self, s: Island) -> Branch:
        s = without_offers(s)
        planner = TurnPlanner(self._evaluator.planning_for(s, s.active), FORESIGHT, self._is_late)
        runs = planner.runs(s, s.top.options(s, s.active))
        return max(runs.values(), key=lambda run: run.value)


def may_have_cards(s: Island, seat: int) -> bool:
    """False for a seat that is about to win, as far as the others can see."""
    limit = s.rules.target - min(NEAR_VICTORY, s.rules.target - 3)
    if s.points[seat] >= limit and not s.is_withheld(seat):
        return False
    return not any(worth.is_about_to_win(s, seat) for worth in worths_of(s.rules).all)


def without_offers(s: Island) -> Island:
    """Closes them in the state that it is given."""
    if open_offers(s):
        s.stack.pop()
        s.settle()
    return s


def traded(hand: list[int], give: Price, get: Price) -> list[int]:
    hand = hand.copy()
    for good, count in give:
        hand[good] -= count
    for good, count in get:
        hand[good] += count
    return hand


def size(cards: Price) -> int:
    return sum([count for _, count in cards])
