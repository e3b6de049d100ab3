"""The Pirate Islands: each player arms a line of ships and takes a fortress back."""

from typing import ClassVar, Final

from landnam.island.base.preset import Base
from landnam.island.board import Mark
from landnam.island.goods import DESERT, SEA
from landnam.island.graph import Graph
from landnam.island.maps.map import Map
from landnam.island.maps.source import Source
from landnam.island.setup import faults
from landnam.island.setup.assembly import Assembly
from landnam.island.setup.setting import Complain, Hexes, count
from landnam.kernel.action import NOBODY
from landnam.kernel.event import Json
from landnam.kernel.fault import Fault
from landnam.scenarios.desert_dragons.holdup import Holdup
from landnam.scenarios.knights.scenario import WITHOUT_KNIGHTS, ScenarioWithoutKnights
from landnam.scenarios.pirate_islands.checks import NO_STARTS, Colours, check_addresses, check_board
from landnam.scenarios.pirate_islands.fleet import PirateFleet
from landnam.scenarios.pirate_islands.fortresses import Fortresses
from landnam.scenarios.pirate_islands.lines import Lines
from landnam.scenarios.pirate_islands.outposts import outposts_of, unknown_places
from landnam.scenarios.pirate_islands.warships import Warships
from landnam.scenarios.seafarers.games import PAIRED_PLAYERS, sea_game
from landnam.scenarios.seafarers.ships import Sailing

_EXCLUDED: Final = ("pirate", "dragons", "knights", "stay_home", "villages", "wonders")


class PirateIslands(ScenarioWithoutKnights):
    settings = (
        Colours("fortresses"),
        count("fortress_strength", 1, 6, 3),
        Hexes("fleet"),
        Hexes("fleet_truce"),
    )
    switches = ("fortresses",)
    notable = ("fortresses",)
    piece_letters: ClassVar = {"fortress": "F", "beachhead": "B", "fleet": "P"}
    games = (
        sea_game(
            "pirate-islands", 7, __file__, WITHOUT_KNIGHTS, has_robber=False, has_map_for_three=True
        )._replace(options=(PAIRED_PLAYERS,)),
    )

    def check_settings(self, settings: Json, complain: Complain) -> None:
        for name in settings["fleet_truce"]:
            if name not in settings["fleet"]:
                fault = Fault("truce_astray", "{at} is not on the fleet's course.", at=name[:20])
                complain(("rules", "fleet_truce", name), fault)
        if not settings["fortresses"]:
            return
        where, least = ("rules", "fortresses"), settings["founding_rounds"] + 2
        for name in _EXCLUDED:
            if settings[name]:
                complain(where, faults.excludes("fortresses", name))
        if not settings["ships"]:
            complain(where, faults.needs("fortresses", "ships"))
        if settings["settlements"] < least:
            complain(where, faults.needs("fortresses", f"settlements = {least}"))
        if settings["deck"]["knight"] < 2:  # One warship beats no die.
            complain(where, faults.needs("fortresses", "deck.knight = 2"))

    def check_places(
        self, settings: Json, graph: Graph, marks: tuple[Mark, ...], complain: Complain
    ) -> None:
        if settings["fleet"] and not settings["fortresses"]:
            complain(("rules", "fleet"), faults.needs("fleet", "fortresses"))
        check_addresses(settings, graph, complain)

    def check_map(self, plan: Map, settings: Json, source: Source) -> None:
        if not settings["fortresses"]:
            return
        names, lands = plan.graph.hex_names, range(len(plan.terrain))
        if plan.starts:
            source.fault(("starts",), NO_STARTS)
        if plan.robber is not None and plan.robber != NOBODY:
            template = "A map with fortresses has no robber."
            source.fault(("robber",), Fault("fortresses_robber", template, [names[plan.robber]]))
        seas = {x for x in lands if plan.terrains_at(x) == {SEA} and not plan.is_face_down(x)}
        if unsure := [names[x] for x in lands if x not in seas and not plan.is_face_up_land(x)]:
            template = "Fortresses need fixed coasts, but {at} is face down or may be sea."
            fault = Fault("fortresses_coast", template, unsure, at=unsure[0])
            source.fault(("rules", "fortresses"), fault)
        else:
            terrain = tuple([SEA if land in seas else DESERT for land in lands])
            check_board(settings, plan.graph, terrain, plan.home, source.fault)

    def fixed_by_map(self, plan: Map, settings: Json) -> dict[str, bool]:
        fixed = super().fixed_by_map(plan, settings)
        return {"friendly_robber": False, **fixed} if settings["fortresses"] else fixed

    def starting_sites(self, plan: Map, settings: Json) -> set[int] | None:
        graph, colours = plan.graph, settings["fortresses"]
        if not colours or unknown_places(graph, colours):
            return None
        taken = {own.settlement for own in outposts_of(graph, colours)}
        taken |= {other for site in taken for _, other in graph.site_ways[site]}
        return set(range(len(graph.site_names))) - taken

    def prepare(self, game: Assembly) -> None:
        super().prepare(game)
        game.has_robber = False

    def add_rules(self, game: Assembly) -> None:
        base, settings = game.need(Base), game.settings
        lines = Lines(game.need(Sailing), base.settlement, game.home(), settings)
        Warships(base.cards, lines)
        fortresses = Fortresses(lines, settings["fortress_strength"])
        if settings["fleet"]:
            PirateFleet(fortresses, base.city, settings["fleet"], settings["fleet_truce"])
        Holdup(game.rules)


SCENARIO: Final = PirateIslands()
