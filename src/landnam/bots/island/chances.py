"""Each seat's chance of winning on an island, and the observer's after each action."""

from random import Random
from typing import Final

from landnam.bots.island.forecast import Forecaster
from landnam.bots.island.search.turn_planner import Effort
from landnam.bots.island.search.weighing import never_late
from landnam.bots.island.search.worlds import Worlds
from landnam.bots.island.trading.appraisal import without_offers
from landnam.bots.learning.net import softmax
from landnam.island.base.founding import FoundBuilding
from landnam.island.choice import Act
from landnam.island.state import Island
from landnam.kernel.action import Action
from landnam.kernel.observation import Observation

WORLDS: Final = 12
WORLDS_FOR_ACTIONS: Final = 3
SEQUEL: Final = Effort(1, 4, 50, 2)


class IslandChances:
    def __init__(self, observation: Observation, random: Random) -> None:
        s = observation.knowledge.blank
        assert isinstance(s, Island)
        self._forecaster = Forecaster(s, never_late)
        self._seat = observation.seat
        self._random = random
        # Before the first turn no hand is secret, and the set-up can take long to play out.
        self._worlds = Worlds(s).imagine(observation, WORLDS if s.turn else 1, random)

    def by_seat(self) -> list[float]:
        each = [self._once_settled(without_offers(world.copy())) for world in self._worlds]
        return [sum(chances) / len(each) for chances in zip(*each, strict=True)]

    def _once_settled(self, s: Island) -> list[float]:
        """The valuation knows turns and founding sites, so any other decision is made first."""
        while s.stack and not isinstance(s.top, (Act, FoundBuilding)):
            if s.top.is_chance:
                s.land(s.top.draw(s, self._random.getrandbits(62)))
            else:
                seat = s.top.waiting_for(s)[0]
                values = self._forecaster.player.weigh(s, seat, s.top.options(s, seat), SEQUEL)
                s.play(seat, max(values, key=values.__getitem__))
        if s.winners:
            return [(seat in s.winners) / len(s.winners) for seat in range(s.rules.players)]
        return softmax(self._forecaster.teller.evaluator(self._seat, True).scores(s))

    def after(self, action: Action) -> float:
        """If the observer makes the most of the rest of its turn."""
        forecaster, seat, total = self._forecaster, self._seat, 0.0
        worlds = self._worlds[:WORLDS_FOR_ACTIONS]
        for s in worlds:
            plan = forecaster.plan(forecaster.move(s, seat, action), seat, SEQUEL)
            total += forecaster.chance(plan.value, forecaster.offset(s, seat))
        return total / len(worlds)
