"""The Big Box's games: the island and the two geographies, each with the two overlays."""

from collections.abc import Callable
from typing import Final

from landnam.island.board import Board
from landnam.island.maps.deal import as_printed
from landnam.island.maps.map import shipped
from landnam.island.rules import best_friends, geographies, helpers
from landnam.island.rules.base import preset
from landnam.island.rules.base.bank_trade import Harbours
from landnam.island.rules.base.exhaustion import Exhaustion
from landnam.island.ruleset import IslandRules
from landnam.kernel.event import Json
from landnam.kernel.luck import Luck
from landnam.kernel.options import FLAG, Option

_OVERLAYS: Final = (
    Option("helpers", helpers.EDITIONS, None, min_players=3, scenario=True),
    Option("best_friends", best_friends.EDITIONS, None, min_players=3, scenario=True),
)
ISLAND_OPTIONS: Final = (*_OVERLAYS, *preset.BOARD_OPTIONS, *preset.OPTIONS)
GEOGRAPHY_OPTIONS: Final = (*_OVERLAYS, *preset.OPTIONS)
NEW_YORK_OPTIONS: Final = (Option("erie_canal", FLAG, False, scenario=True), *GEOGRAPHY_OPTIONS)


def printed_board(name: str) -> Callable[[int, Json, Luck], Board]:
    return lambda players, options, luck: as_printed(shipped(name))


def assemble_island(rules: IslandRules, options: Json) -> None:
    base = preset.assemble(rules, options)
    Harbours(rules)
    _add_overlays(base, options, has_desert=True)
    if rules.target > 10:
        Exhaustion(base.cards)


def assemble_geography(rules: IslandRules, options: Json) -> None:
    base = preset.assemble(rules, options)
    geographies.assemble(base, options.get("erie_canal", False))
    _add_overlays(base, options, has_desert=False)
    Exhaustion(base.cards)


def _add_overlays(base: preset.Base, options: Json, has_desert: bool) -> None:
    if options["helpers"]:
        helpers.assemble(base, options["helpers"], has_desert)
    if options["best_friends"]:
        best_friends.assemble(base, options["best_friends"])
    base.rules.target = options["points_to_win"] or base.rules.target
