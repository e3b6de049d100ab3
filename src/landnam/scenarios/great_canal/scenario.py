"""The Great Canal: knights dig a canal that brings water to the dry fields."""

from itertools import pairwise
from typing import Final

from landnam.island.board import Mark
from landnam.island.goods import DESERT, SEA, TERRAINS
from landnam.island.graph import Graph
from landnam.island.maps.map import Map
from landnam.island.maps.source import Source
from landnam.island.setup import faults
from landnam.island.setup.assembly import Assembly
from landnam.island.setup.map_file import beside
from landnam.island.setup.scenario import IslandGame, Scenario
from landnam.island.setup.setting import Complain, Hexes
from landnam.kernel.event import Json
from landnam.kernel.fault import Fault
from landnam.scenarios.great_canal.canal import Canal
from landnam.scenarios.knights.modules import KnightsModules
from landnam.scenarios.knights.scenario import WITH_KNIGHTS
from landnam.scenarios.treasures.scenario import ADVENTURES


class GreatCanal(Scenario):
    settings = (Hexes("canal"),)
    games = (
        IslandGame(
            "great-canal",
            dict.fromkeys((3, 4), beside(__file__, "great-canal")),
            (),
            WITH_KNIGHTS,
            group=ADVENTURES,
            number=5,
        ),
    )

    def check_settings(self, settings: Json, complain: Complain) -> None:
        if settings["canal"] and not settings["knights"]:
            complain(("rules", "canal"), faults.needs("canal", "knights = true"))

    def check_places(
        self, settings: Json, graph: Graph, marks: tuple[Mark, ...], complain: Complain
    ) -> None:
        course = [graph.hex_index[land] for land in settings["canal"] if land in graph.hex_index]
        is_joined = all(after in graph.hex_neighbours[land] for land, after in pairwise(course))
        if course and (len(course) < 4 or not is_joined):
            fault = Fault(
                "canal_course",
                "A canal is a row of neighbouring hexes: the basin, two sites or more, the lake.",
                [graph.hex_names[land] for land in course],
            )
            complain(("rules", "canal"), fault)

    def check_map(self, plan: Map, settings: Json, source: Source) -> None:
        index = plan.graph.hex_index
        if len(settings["canal"]) < 2 or not index.keys() >= set(settings["canal"]):
            return
        basin, *sites, lake = settings["canal"]
        for name, kind, says in ((basin, DESERT, "starts in a desert"), (lake, SEA, "ends in sea")):
            if plan.terrains_at(index[name]) != {kind} or plan.is_face_down(index[name]):
                template = "A canal " + says + " that is not shuffled, which {at} is not."
                fault = Fault("canal_end", template, [name], at=name, terrain=TERRAINS[kind])
                source.fault(("rules", "canal", name), fault)
        for name in sites:
            if not plan.is_face_up_land(index[name]):
                source.fault(("rules", "canal", name), faults.not_face_up(name))

    def plays(self, game: Assembly) -> bool:
        return bool(game.settings["canal"])

    def add_rules(self, game: Assembly) -> None:
        Canal(game.need(KnightsModules), game.home(), game.settings["canal"])


SCENARIO: Final = GreatCanal()
