"""The Cloth Trade: ships that reach a village earn cloth, and cloth earns points."""

from typing import ClassVar, Final

from landnam.island.board import Mark
from landnam.island.graph import Graph
from landnam.island.maps.map import Map
from landnam.island.maps.source import Source
from landnam.island.setup import faults
from landnam.island.setup.assembly import Assembly
from landnam.island.setup.setting import MOST, Complain, count
from landnam.kernel.event import Json
from landnam.scenarios.cloth_trade.checks import VillageNumbers, check_corners, check_shores
from landnam.scenarios.cloth_trade.cloth import Cloth
from landnam.scenarios.cloth_trade.ending import EarlyEnding
from landnam.scenarios.cloth_trade.plunder import Plunder
from landnam.scenarios.cloth_trade.villages import Villages
from landnam.scenarios.knights.scenario import WITHOUT_KNIGHTS, ScenarioWithoutKnights
from landnam.scenarios.seafarers.games import sea_game
from landnam.scenarios.seafarers.pirate import Pirate


class ClothTrade(ScenarioWithoutKnights):
    settings = (
        VillageNumbers("villages"),
        count("cloth_per_village", 1, 20, 5),
        count("empty_villages_to_end", 0, MOST, 5),
    )
    switches = ("villages",)
    notable = ("villages",)
    piece_letters: ClassVar = {"village": "{number}"}
    games = (sea_game("cloth-trade", 6, __file__, fixed=WITHOUT_KNIGHTS),)

    def check_settings(self, settings: Json, complain: Complain) -> None:
        if settings["villages"] and not settings["ships"]:
            complain(("rules", "villages"), faults.needs("villages", "ships"))
        if settings["villages"] and settings["knights"]:
            complain(("rules", "knights"), faults.excludes("knights", "villages"))

    def check_places(
        self, settings: Json, graph: Graph, marks: tuple[Mark, ...], complain: Complain
    ) -> None:
        check_corners(settings["villages"], graph, complain)

    def check_map(self, plan: Map, settings: Json, source: Source) -> None:
        check_shores(settings["villages"], plan, source)

    def add_rules(self, game: Assembly) -> None:
        settings = game.settings
        villages = Villages(Cloth(game.rules), settings["villages"], settings["cloth_per_village"])
        if (pirate := game.find(Pirate)) is not None:
            Plunder(villages, pirate)
        if settings["empty_villages_to_end"]:
            EarlyEnding(villages, settings["empty_villages_to_end"])


SCENARIO: Final = ClothTrade()
