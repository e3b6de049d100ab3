from landnam.bots import coach
from landnam.bots.dice.planner import best_of
from landnam.bots.normal import NormalBot
from landnam.kernel.action import Action
from landnam.kernel.observation import Observation


class ExpertBot(NormalBot):
    """Perfect where the game is solved. Elsewhere it plays as `normal` does."""

    def choose(self, observation: Observation) -> Action | str:
        if coach.is_solved(observation._blank) and len(observation.legal_actions) > 1:
            return best_of(coach.values(observation))
        return super().choose(observation)
