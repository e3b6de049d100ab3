"""The Harbourmaster joins any island whose buildings can stand at harbours."""

from typing import Final

from landnam.island.maps.map import Map
from landnam.island.setup.assembly import Assembly
from landnam.island.setup.scenario import IslandGame, Scenario
from landnam.island.setup.settings import harbours_to_place
from landnam.kernel.errors import InvalidOptions
from landnam.kernel.event import Json
from landnam.kernel.options import FLAG, Option
from landnam.scenarios.harbourmaster.award import Harbourmaster


class HarbourmasterVariant(Scenario):
    options = (Option("harbourmaster", FLAG, False, scenario=True),)

    def suits(self, game: IslandGame) -> bool:
        return game.has_harbours

    def fixed_by_map(self, plan: Map, settings: Json) -> dict[str, bool]:
        has_any = plan.harbours or harbours_to_place(settings)
        return {} if has_any and not settings["towns"] else {"harbourmaster": False}

    def plays(self, game: Assembly) -> bool:
        return bool(game.options.get("harbourmaster"))

    def add_rules(self, game: Assembly) -> None:
        has_any = game.shape.has_harbours or harbours_to_place(game.settings)
        if not (game.has_harbours and has_any):
            raise InvalidOptions("harbourmaster needs a map with harbours at which to build.")
        Harbourmaster(game.rules)
        game.rules.target += 1  # HM-4


SCENARIO: Final = HarbourmasterVariant()
