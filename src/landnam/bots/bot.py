from abc import ABC, abstractmethod
from collections.abc import Sequence

from landnam.kernel.action import Action
from landnam.kernel.errors import LandnamError
from landnam.kernel.observation import Observation


class Bot(ABC):
    """A player. One is made, without arguments, for each seat of each game."""

    @abstractmethod
    def choose(self, observation: Observation) -> Action | str:
        """One of `observation.legal_actions`, its text, or the text of a trade offer."""


def to_choose_from(observation: Observation) -> Sequence[Action]:
    """The legal actions, of which there must be one."""
    if not observation.legal_actions:
        raise LandnamError(f"The game is not waiting for seat {observation.seat}.")
    return observation.legal_actions


class RandomBot(Bot):
    def choose(self, observation: Observation) -> Action:
        return observation.random.choice(to_choose_from(observation))
