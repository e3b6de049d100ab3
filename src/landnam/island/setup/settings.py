"""The [rules] of a map file: the base game's settings, and those that the scenarios declare."""

from functools import cache
from typing import Final

from landnam import registry
from landnam.island.board import Mark
from landnam.island.graph import Graph
from landnam.island.maps.places import no_place
from landnam.island.setup.setting import (
    MOST,
    Complain,
    Counts,
    Hexes,
    OneOf,
    Setting,
    count,
    flag,
    refuse,
)
from landnam.kernel.errors import brief
from landnam.kernel.event import Json
from landnam.kernel.fault import Fault
from landnam.kernel.options import suggestion

CARDS: Final = ("knight", "victory_point", "road_building", "year_of_plenty", "monopoly")
TOO_FEW_POINTS: Final = Fault(
    "few_points", "points must be more than the starting buildings are worth."
)


@cache
def known(players: int) -> list[Setting]:
    large = players > 4  # ALM-2, ALM-3
    return [
        count("points", 3, 99, 10),
        count("roads", 3, 80, 15),
        count("settlements", 3, 30, 5),
        count("cities", 1, 30, 4),
        count("bank", 5, MOST, 24 if large else 19),
        Counts("deck", CARDS, (20, 5, 3, 3, 3) if large else (14, 5, 2, 2, 2)),
        OneOf("founding_rounds", (2, 3), 2),
        flag("trade_then_build"),
        flag("player_trades", True),
        flag("worse_rates"),
        flag("longest_road", True),
        flag("stay_home"),
        count("least_islands", 1, 20, 1),
        flag("ends_when_exhausted", True),
        *(setting for each in registry.scenarios().values() for setting in each.settings),
    ]


def names() -> list[str]:
    return [setting.name for setting in known(4)]


def settle(given: Json, players: int, complain: Complain = refuse) -> Json:
    """Every setting's value, so that a record keeps its meaning if a default ever changes."""
    found: Json = {x.name: x.read(given.get(x.name), players, complain) for x in known(players)}
    for name in given:
        if name not in found:
            template, hint = "There is no rule {given}. {hint}", suggestion(name, names())
            complain(("rules", name), Fault("unknown_word", template, given=brief(name), **hint))
    if found["points"] <= found["founding_rounds"]:
        complain(("rules", "points"), TOO_FEW_POINTS)
    for scenario in registry.scenarios().values():
        scenario.check_settings(found, complain)
    return found


def harbours_to_place(rules: Json) -> int:
    """How many harbours the players put down before the founding, beside those of the map."""
    return sum(each.harbours_to_place(rules) for each in registry.scenarios().values())


def check_places(
    rules: Json, graph: Graph, marks: tuple[Mark, ...], complain: Complain = refuse
) -> None:
    """That the settings fit the shape of the board."""
    for name in (setting.name for setting in known(4) if isinstance(setting, Hexes)):
        for land in rules[name]:
            if land not in graph.hex_index:
                complain(("rules", name, land), no_place(land, "hex"))
    for scenario in registry.scenarios().values():
        scenario.check_places(rules, graph, marks, complain)
