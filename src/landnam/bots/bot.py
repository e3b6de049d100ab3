from abc import ABC, abstractmethod

from landnam.kernel.action import Action
from landnam.kernel.observation import Observation


class Bot(ABC):
    """A player. One is made, without arguments, for each seat of each game."""

    @abstractmethod
    def choose(self, observation: Observation) -> Action | str:
        """One of `observation.legal_actions`, its text, or the text of a trade offer."""


class RandomBot(Bot):
    def choose(self, observation: Observation) -> Action:
        return observation.random.choice(observation.legal_actions)
