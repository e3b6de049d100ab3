"""The CATAN family by its printed rules. Only the names listed here are public."""

from landnam.api import load, new_game
from landnam.bots.bot import Bot
from landnam.bots.evaluation import Evaluation, evaluate
from landnam.bots.roster import bot
from landnam.kernel.action import Action
from landnam.kernel.errors import IllegalAction, InvalidOptions, InvalidRecord, LandnamError
from landnam.kernel.game import Game
from landnam.kernel.observation import Observation, observe

__version__ = "0.1.0"

__all__ = [
    "Action",
    "Bot",
    "Evaluation",
    "Game",
    "IllegalAction",
    "InvalidOptions",
    "InvalidRecord",
    "LandnamError",
    "Observation",
    "bot",
    "evaluate",
    "load",
    "new_game",
    "observe",
]
