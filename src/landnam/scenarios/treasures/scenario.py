"""Treasure Islands and Into the Unknown: treasures that ships find."""

from typing import ClassVar, Final

from landnam.island.maps.map import Map
from landnam.island.maps.source import Source
from landnam.island.setup import faults
from landnam.island.setup.assembly import Assembly
from landnam.island.setup.map_file import beside
from landnam.island.setup.options import HOME_BOARD
from landnam.island.setup.scenario import Group, IslandGame, Scenario, Sign
from landnam.island.setup.setting import Complain, Counts, OneOf, flag
from landnam.kernel.event import Json
from landnam.kernel.fault import Fault
from landnam.scenarios.seafarers.fog import Fog
from landnam.scenarios.treasures.hoard import Hoard
from landnam.scenarios.treasures.treasures import FACES, TreasureForBarrenHex, Treasures

_WITH_KNIGHTS: Final = {3: -1, 4: 1}
"""TI-9: by players, how far Treasure Islands' printed target is from the usual one with knights."""

ADVENTURES: Final = Group("adventures", 2)


class TreasureHunts(Scenario):
    settings = (
        OneOf("treasures", ("none", "use", "keep"), "none"),
        Counts("treasure_mix", FACES, (4, 4, 4, 4, 4)),
        flag("treasure_for_barren_hexes"),
    )
    marks: ClassVar = {"treasure": Sign("$", "#9a6410")}
    mark_rules: ClassVar = {"treasure": {"treasures": "use"}}
    piece_letters: ClassVar = {"treasure": "$"}
    games = (
        IslandGame(
            "treasure-islands",
            dict.fromkeys((3, 4), beside(__file__, "treasure-islands")),
            (HOME_BOARD,),
            reconstructed=True,
            group=ADVENTURES,
            number=1,
        ),
        IslandGame(
            "into-the-unknown",
            {n: beside(__file__, f"into-the-unknown-{n}") for n in (3, 4)},
            reconstructed=True,
            group=ADVENTURES,
            number=2,
        ),
    )

    def check_settings(self, settings: Json, complain: Complain) -> None:
        name = "treasure_for_barren_hexes"
        if settings[name] and settings["treasures"] == "none":
            complain(("rules", name), faults.needs(name, "treasures"))

    def check_map(self, plan: Map, settings: Json, source: Source) -> None:
        chests = faults.marked(plan.graph, plan.marks, "treasure")
        tiles, where = sum(settings["treasure_mix"].values()), ("marks", "treasure")
        if chests and settings["treasures"] == "none":
            source.fault(where, faults.marks_need('treasures = "use" / "keep"', chests))
        elif len(chests) > tiles:
            template = "There are more places ({count}) than treasures ({most})."
            fault = Fault("few_treasures", template, chests, count=len(chests), most=tiles)
            source.fault(where, fault)

    def plays(self, game: Assembly) -> bool:
        return bool(game.settings["treasures"] != "none")

    def add_rules(self, game: Assembly) -> None:
        """They join after the board's rules, so that their steps come before a hex's (TI-6)."""
        settings, fog = game.settings, game.find(Fog)
        kind = Hoard if settings["treasures"] == "keep" else Treasures
        treasures = kind(game.rules, settings["treasure_mix"], game.draw_card)
        if fog is not None and settings["treasure_for_barren_hexes"]:
            TreasureForBarrenHex(treasures)
        if game.rules.game == "treasure-islands" and game.options["knights"]:
            game.rules.target += _WITH_KNIGHTS[game.players]


SCENARIO: Final = TreasureHunts()
