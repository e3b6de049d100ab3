"""Corsica and New York: boards of named towns, red roads and victory-point crossings."""

from typing import ClassVar, Final

from landnam.island.maps.map import Map
from landnam.island.maps.source import Source
from landnam.island.setup import faults
from landnam.island.setup.assembly import Assembly
from landnam.island.setup.map_file import beside
from landnam.island.setup.options import EXTRA_TURN
from landnam.island.setup.scenario import Group, IslandGame, Scenario, Sign
from landnam.island.setup.setting import Complain, flag
from landnam.kernel.event import Json
from landnam.kernel.options import FLAG, Option
from landnam.scenarios.geographies.erie_canal import ErieCanal
from landnam.scenarios.geographies.roads import Crossings, RedRoads
from landnam.scenarios.geographies.towns import TOWN_MARKS, Towns
from landnam.scenarios.knights.scenario import WITHOUT_KNIGHTS


def _game(name: str, *own: Option) -> IslandGame:
    maps = dict.fromkeys(range(3, 7), beside(__file__, name))
    options = (*own, EXTRA_TURN)
    return IslandGame(
        name,
        maps,
        options,
        WITHOUT_KNIGHTS,
        has_harbours=False,
        reconstructed=True,
        group=Group("geographies", 3),
    )


class Geographies(Scenario):
    settings = (flag("towns"),)
    notable = ("towns",)
    marks: ClassVar = {
        "crossing": Sign("+", "#35814a"),
        "town": Sign("T", "#2f3750"),
        "canal_town": Sign("C", "#14757e"),
    }
    mark_rules: ClassVar = {kind: {"towns": True} for kind in marks}
    piece_letters: ClassVar = {"chit": "+"}
    games = (_game("corsica"), _game("new-york", Option("erie_canal", FLAG, False, scenario=True)))

    def unprinted(self, game: IslandGame) -> list[tuple[str, ...]]:
        return [("helpers",)] if game in self.games else []

    def check_settings(self, settings: Json, complain: Complain) -> None:
        if settings["towns"] and settings["ships"]:
            complain(("rules", "towns"), faults.excludes("towns", "ships"))

    def check_map(self, plan: Map, settings: Json, source: Source) -> None:
        for kind in self.marks:
            if not settings["towns"] and (places := faults.marked(plan.graph, plan.marks, kind)):
                source.fault(("marks", kind), faults.marks_need("towns = true", places))

    def starting_sites(self, plan: Map, settings: Json) -> set[int] | None:
        towns = {mark.site for mark in plan.marks if mark.kind in TOWN_MARKS}
        return towns if settings["towns"] else None

    def allows_inland_harbours(self, settings: Json) -> bool:
        return bool(settings["towns"])

    def plays(self, game: Assembly) -> bool:
        return bool(game.settings["towns"])

    def prepare(self, game: Assembly) -> None:
        game.has_harbours = False  # It is the red roads that give the better rates.

    def add_to_board(self, game: Assembly) -> None:
        has_chits = game.players <= 4
        Towns(game.basics.settlement, crossings_too=not has_chits)
        RedRoads(game.rules)
        if has_chits:
            Crossings(game.rules)
        if game.options.get("erie_canal"):
            ErieCanal(game.rules)


SCENARIO: Final = Geographies()
