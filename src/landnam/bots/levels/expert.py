"""The strongest opponent: it searches, and uses learned or solved values where there are any."""

from landnam.bots import coach
from landnam.bots.cards.learned import LearnedHandValue
from landnam.bots.cards.play import choose
from landnam.bots.dice.planner import best_of
from landnam.bots.island.expert import IslandExpert
from landnam.bots.learning.net import shipped
from landnam.bots.levels.normal import NormalBot
from landnam.cards.state import CardState
from landnam.cards.turn import current_turn
from landnam.island.state import Island
from landnam.kernel.action import Action
from landnam.kernel.observation import Observation


class ExpertBot(NormalBot):
    def __init__(self) -> None:
        self._island: IslandExpert | None = None

    def choose(self, observation: Observation) -> Action | str:
        s = observation.knowledge.blank
        if isinstance(s, Island):
            if self._island is None or not self._island.worlds.follows(observation):
                self._island = IslandExpert(s)
            return self._island.choose(observation)
        if isinstance(s, CardState):
            world = observation.knowledge.imagined_state(observation.random.randbytes(32))
            assert isinstance(world, CardState)
            values = LearnedHandValue(
                world, observation.seat, current_turn(world), shipped("cards")
            )
            return choose(values, observation.legal_actions, observation.knowledge.known)
        if coach.is_solved(s) and len(observation.legal_actions) > 1:
            return best_of(coach.values(observation))
        return super().choose(observation)
