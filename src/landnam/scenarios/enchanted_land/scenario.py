"""The Enchanted Land: knights cross the sea to fight the dragons in their lairs."""

from typing import ClassVar, Final

from landnam.island.board import Mark
from landnam.island.graph import Graph
from landnam.island.maps.map import Map
from landnam.island.maps.source import Source
from landnam.island.setup import faults
from landnam.island.setup.assembly import Assembly
from landnam.island.setup.map_file import beside
from landnam.island.setup.scenario import IslandGame, Scenario, Sign
from landnam.island.setup.setting import MOST, Complain, Counts, Hexes, count
from landnam.kernel.event import Json
from landnam.kernel.fault import Fault
from landnam.scenarios.enchanted_land.enchanted import EnchantedLand
from landnam.scenarios.enchanted_land.lairs import STRENGTHS, Lairs
from landnam.scenarios.knights.modules import KnightsModules
from landnam.scenarios.knights.scenario import WITH_KNIGHTS
from landnam.scenarios.treasures.scenario import ADVENTURES


class Enchantment(Scenario):
    settings = (
        Hexes("enchanted"),
        Counts("lair_mix", STRENGTHS, (6, 7, 6)),
        count("dragons_to_win", 1, MOST, 6),
    )
    marks: ClassVar = {"lair": Sign("D", "#6b2fa0")}
    mark_rules: ClassVar = {"lair": {"knights": True}}
    piece_letters: ClassVar = {"lair": "D"}
    games = (
        IslandGame(
            "enchanted-land",
            dict.fromkeys((3, 4), beside(__file__, "enchanted-land")),
            fixed=WITH_KNIGHTS,
            reconstructed=True,
            group=ADVENTURES,
            number=6,
        ),
    )

    def check_settings(self, settings: Json, complain: Complain) -> None:
        if settings["enchanted"] and not settings["knights"]:
            complain(("rules", "enchanted"), faults.needs("enchanted", "knights = true"))
        if settings["enchanted"] and settings["canal"]:
            complain(("rules", "enchanted"), faults.excludes("enchanted", "canal"))
        if settings["enchanted"] and not settings["ships"]:
            complain(("rules", "enchanted"), faults.needs("enchanted", "ships"))

    def check_places(
        self, settings: Json, graph: Graph, marks: tuple[Mark, ...], complain: Complain
    ) -> None:
        lairs, dragons = faults.marked(graph, marks, "lair"), sum(settings["lair_mix"].values())
        if lairs and not settings["knights"]:
            complain(("marks", "lair"), faults.marks_need("knights = true", lairs))
        elif len(lairs) > dragons:
            template = "There are more places ({count}) than dragons ({most})."
            fault = Fault("few_dragons", template, lairs, count=len(lairs), most=dragons)
            complain(("marks", "lair"), fault)

    def check_map(self, plan: Map, settings: Json, source: Source) -> None:
        index, names = plan.graph.hex_index, settings["enchanted"]
        if not names or not index.keys() >= set(names):
            return
        for name in names:
            if not plan.is_face_up_land(index[name]):
                where = ("rules", "enchanted", name)
                source.fault(where, faults.not_face_up(name))
        if not plan.home or any(index[name] in plan.home for name in names):
            template = "The enchanted land needs a home on another island."
            source.fault(("rules", "enchanted"), Fault("enchanted_home", template, names))

    def plays(self, game: Assembly) -> bool:
        return bool(game.settings["enchanted"]) or any(x.kind == "lair" for x in game.shape.marks)

    def add_rules(self, game: Assembly) -> None:
        modules, settings = game.need(KnightsModules), game.settings
        if settings["enchanted"]:
            EnchantedLand(modules, game.home(), settings["enchanted"])
        if game.rules.marked("lair"):
            Lairs(modules.knights, settings["lair_mix"], settings["dragons_to_win"])


SCENARIO: Final = Enchantment()
