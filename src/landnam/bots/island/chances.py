"""Each seat's chance of winning on an island, and the observer's after each action."""

from random import Random
from typing import Final

from landnam.bots.island.features.players import Features
from landnam.bots.island.search.turn_planner import Effort
from landnam.bots.island.search.weighing import Weigher, never_late
from landnam.bots.island.search.worlds import Worlds
from landnam.bots.island.trading.appraisal import without_offers
from landnam.bots.island.value.learned import chance_of
from landnam.bots.learning.net import shipped, softmax
from landnam.island.base.founding import FoundBuilding
from landnam.island.base.player_trade import ANSWERS, open_offers
from landnam.island.base.wares import holds, swap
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
        features = Features(s)
        net = shipped("islands").for_chances(features.guesses)
        self._weigher = Weigher(features, net, never_late)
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
                values = self._weigher.weigh(s, seat, s.top.options(s, seat), SEQUEL)
                s.play(seat, max(values, key=values.__getitem__))
        if s.winners:
            return [(seat in s.winners) / len(s.winners) for seat in range(s.rules.players)]
        return softmax(self._weigher.evaluator(self._seat, True).scores(s))

    def after(self, action: Action) -> float:
        """If the observer makes the most of the rest of its turn."""
        worlds = self._worlds[:WORLDS_FOR_ACTIONS]
        return sum([chance_of(self._value(s.copy(), action)) for s in worlds]) / len(worlds)

    def _value(self, s: Island, action: Action) -> float:
        weigher, seat = self._weigher, self._seat
        if action.kind in ANSWERS:
            self._answer(s, action)
            return weigher.as_it_stands(without_offers(s), seat, SEQUEL)
        s = without_offers(s)
        if action.kind in ("roll", "end"):
            return weigher.evaluator(seat, False).value(s)
        planner = weigher.planner(seat, True, SEQUEL)
        branch = planner.move(s, action) if isinstance(s.top, Act) else planner.answer(s, action)
        return weigher.with_sequel(branch, seat, SEQUEL)

    def _answer(self, s: Island, action: Action) -> None:
        """An offer that the observer accepts is taken to go through."""
        (offer,) = [offer for offer in open_offers(s) if offer.id == action.a]
        terms, taker = offer.terms, action.b if action.kind == "confirm" else self._seat
        is_possible = holds(s, offer.maker, terms.give) and holds(s, taker, terms.want)
        if action.kind in ("accept", "confirm") and is_possible:
            swap(s, offer.maker, taker, terms.give, terms.want)
