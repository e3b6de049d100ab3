"""Helpers: each player has one, uses it once or twice, and then takes another."""

from typing import Final

from landnam.island.base.preset import Base
from landnam.island.goods import DESERT
from landnam.island.setup.assembly import Assembly
from landnam.island.setup.scenario import Scenario
from landnam.kernel.options import Option
from landnam.scenarios.helpers import assembly


class Helpers(Scenario):
    options = (Option("helpers", assembly.EDITIONS, None, min_players=3, scenario=True),)

    def plays(self, game: Assembly) -> bool:
        return bool(game.options.get("helpers"))

    def add_rules(self, game: Assembly) -> None:
        shape = game.shape
        stays_home = shape.has_home and game.settings["stay_home"]
        has_desert = shape.has_home_desert if stays_home else DESERT in shape.terrains
        assembly.assemble(game.need(Base), game.options["helpers"], has_desert)


SCENARIO: Final = Helpers()
