"""Seafarers: ships, the pirate, fog, and points for settling overseas."""

from typing import Final

from landnam.island.base.shores import Shores
from landnam.island.board import Mark
from landnam.island.goods import FOG, SEA
from landnam.island.graph import Graph
from landnam.island.maps.map import Map
from landnam.island.maps.source import Source
from landnam.island.setup import faults
from landnam.island.setup.assembly import Assembly
from landnam.island.setup.options import PRINTED_BOARD
from landnam.island.setup.scenario import Scenario
from landnam.island.setup.setting import Complain, OneOf, Points, count, flag
from landnam.kernel.event import Json
from landnam.kernel.fault import Fault
from landnam.scenarios.seafarers.checks import Regions, check_regions
from landnam.scenarios.seafarers.coastal_start import CoastalStart
from landnam.scenarios.seafarers.fog import Fog
from landnam.scenarios.seafarers.games import PAIRED_PLAYERS, sea_game
from landnam.scenarios.seafarers.island_bonus import IslandBonus
from landnam.scenarios.seafarers.pirate import Pirate
from landnam.scenarios.seafarers.ships import Sailing, Ship


class Seafarers(Scenario):
    settings = (
        count("ships", 0, 80, 0),
        flag("pirate"),
        Points("island_bonus"),
        Regions("regions"),
        OneOf("coastal_start", ("optional", "required", "with-ship"), "optional"),
    )
    notable = ("ships", "pirate")
    games = (
        # Its main island has the base game's shape, and so can be dealt in all of the same ways.
        sea_game("new-shores", 1, __file__, has_map_for_three=True)._replace(
            options=(PRINTED_BOARD, PAIRED_PLAYERS)
        ),
    )

    def check_settings(self, settings: Json, complain: Complain) -> None:
        if settings["pirate"] and not settings["ships"]:
            complain(("rules", "pirate"), faults.needs("pirate", "ships"))
        if settings["pirate"] and settings["dragons"]:
            complain(("rules", "pirate"), faults.excludes("pirate", "dragons"))
        if settings["coastal_start"] != "optional" and not settings["ships"]:
            complain(("rules", "coastal_start"), faults.needs("coastal_start", "ships"))
        if settings["regions"] and not settings["island_bonus"]:
            complain(("rules", "regions"), faults.needs("regions", "island_bonus"))

    def check_places(
        self, settings: Json, graph: Graph, marks: tuple[Mark, ...], complain: Complain
    ) -> None:
        check_regions(settings["regions"], graph, complain)

    def check_map(self, plan: Map, settings: Json, source: Source) -> None:
        if plan.pirate is not None and not settings["pirate"]:
            template = "A start for the pirate needs pirate = true under [rules]."
            source.fault(("pirate",), Fault("pirate_off", template, [plan.pirate]))

    def plays(self, game: Assembly) -> bool:
        has_sea = not game.shape.terrains.isdisjoint({SEA, FOG})
        return bool(has_sea or game.settings["ships"] or game.settings["island_bonus"])

    def add_to_board(self, game: Assembly) -> None:
        rules, settings = game.rules, game.settings
        if rules.has_sea or settings["ships"]:
            Shores(rules)
        if settings["ships"]:
            _add_ships(game)
        if settings["island_bonus"]:
            IslandBonus(game.basics.settlement, settings["island_bonus"], settings["regions"])
        if FOG in game.shape.terrains:
            game.share(Fog(rules))


def _add_ships(game: Assembly) -> None:
    settings, robber = game.settings, game.basics.robber
    ship = Ship(game.rules, settings["ships"])
    game.share(Sailing(ship))
    if settings["pirate"] and robber is not None:
        game.share(Pirate(robber, ship))
    if settings["coastal_start"] != "optional":
        CoastalStart(ship, settings["founding_rounds"], settings["coastal_start"] == "with-ship")


SCENARIO: Final = Seafarers()
