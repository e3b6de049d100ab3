"""The strongest opponent: it searches, and uses learned or solved values where there are any."""

from landnam.bots import coach
from landnam.bots.bot import to_choose_from
from landnam.bots.cards.learned import GUESSES, LearnedHandValue
from landnam.bots.cards.play import choose
from landnam.bots.dice.chances import likeliest_to_win
from landnam.bots.dice.planner import best_of
from landnam.bots.island.expert import IslandExpert
from landnam.bots.learning.net import shipped
from landnam.bots.levels.normal import NormalBot
from landnam.cards.state import CardState
from landnam.cards.turn import current_turn
from landnam.dice.state import Sheets
from landnam.island.state import Island
from landnam.kernel.action import Action
from landnam.kernel.observation import Observation


class ExpertBot(NormalBot):
    def __init__(self) -> None:
        self._island: IslandExpert | None = None

    def choose(self, observation: Observation) -> Action | str:
        s, actions = observation.knowledge.blank, to_choose_from(observation)
        if isinstance(s, Island):
            if self._island is None or not self._island.worlds.follows(observation):
                self._island = IslandExpert(s, shipped("islands"))
            return self._island.choose(observation)
        if isinstance(s, CardState):
            world = observation.knowledge.imagined_state(observation.random.randbytes(32))
            assert isinstance(world, CardState)
            values = LearnedHandValue(
                world, observation.seat, current_turn(world), shipped("cards").for_play(GUESSES)
            )
            return choose(values, actions, observation.knowledge.known)
        if coach.is_solved(s) and len(actions) > 1:
            return best_of(coach.values(observation))
        if isinstance(s, Sheets) and len(actions) > 1:
            return likeliest_to_win(s, actions)
        return super().choose(observation)
