"""New World: a board that is dealt whole, and harbours that the players place."""

from typing import Final

from landnam.island.board import HARBOUR_NAMES
from landnam.island.setup import faults
from landnam.island.setup.assembly import Assembly
from landnam.island.setup.options import BOARD
from landnam.island.setup.scenario import Scenario
from landnam.island.setup.setting import Complain, Counts
from landnam.kernel.event import Json
from landnam.scenarios.new_world.harbours import HarbourStack
from landnam.scenarios.seafarers.games import OPTIONS, sea_game

# There is no printed board to choose.
_OPTIONS: Final = tuple(option for option in OPTIONS if option.name != BOARD.name)


class NewWorld(Scenario):
    settings = (Counts("harbour_stack", HARBOUR_NAMES, (0,) * len(HARBOUR_NAMES)),)
    games = (sea_game("new-world", 9, __file__)._replace(options=_OPTIONS),)

    def check_settings(self, settings: Json, complain: Complain) -> None:
        if self.harbours_to_place(settings) and settings["towns"]:
            complain(("rules", "harbour_stack"), faults.excludes("harbour_stack", "towns"))

    def harbours_to_place(self, settings: Json) -> int:
        return int(sum(settings["harbour_stack"].values()))

    def plays(self, game: Assembly) -> bool:
        return self.harbours_to_place(game.settings) > 0

    def add_rules(self, game: Assembly) -> None:
        HarbourStack(game.rules, game.settings["harbour_stack"])


SCENARIO: Final = NewWorld()
