"""Reading a map file, and checking that its board suits its rules."""

import os
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from landnam import registry
from landnam.island.maps.checks import check_harbours, check_parts
from landnam.island.maps.map import Map
from landnam.island.maps.reader import read_map
from landnam.island.maps.room import Room, check_room
from landnam.island.maps.source import InvalidMap, Source, read_text
from landnam.island.setup import settings
from landnam.island.setup.scenario import Sign
from landnam.kernel.event import Json
from landnam.pictures.svg import RED


def beside(module_file: str, name: str) -> str:
    """The path of a shipped map, given the `__file__` of a module in its folder."""
    return str(Path(module_file).with_name(f"{name}.toml"))


def mark_signs() -> dict[str, Sign]:
    """By kind: every mark that a map may have."""
    signs = {"no_start": Sign("\N{MULTIPLICATION SIGN}", RED)}
    for scenario in registry.scenarios().values():
        signs |= scenario.marks
    return signs


@cache
def shipped(path: str) -> Map:
    return parse(Path(path).read_text("utf-8"))


def load(path: str | os.PathLike[str]) -> Map:
    try:
        return parse(read_text(path))
    except InvalidMap as error:
        raise InvalidMap(*(f"{os.fspath(path)}: {fault}" for fault in error.faults)) from None


@lru_cache(maxsize=8)
def parse(text: str) -> Map:
    source, scenarios = Source(text), registry.scenarios().values()
    plan = _read(source)
    by_count = [settings.settle(plan.rules, players, source.fault) for players in plan.players]
    source.stop_if_faulty()
    check_parts(plan, source)
    for rules in by_count:
        settings.check_places(rules, plan.graph, plan.marks, source.fault)
        for scenario in scenarios:
            scenario.check_map(plan, rules, source)
        inland_too = any(scenario.allows_inland_harbours(rules) for scenario in scenarios)
        check_harbours(plan, source, inland_too=inland_too)
    rooms = [room_on(plan, rules, n) for n, rules in zip(plan.players, by_count, strict=True)]
    judges_deals = check_room(plan, source, rooms)
    source.stop_if_faulty()
    return replace(plan, judges_deals=judges_deals)


def room_on(plan: Map, rules: Json, players: int) -> Room:
    return Room(
        plan, rules, players, _starting_sites(plan, rules), settings.harbours_to_place(rules)
    )


def fixed_options(plan: Map, players: int) -> dict[str, bool]:
    """The options that a map leaves a table no say in, and whether each is on."""
    rules = settings.settle(plan.rules, players)
    fixed = {"trade_then_build": True} if rules["trade_then_build"] else {}
    if not rules["player_trades"]:
        fixed["player_trades"] = False
    for scenario in registry.scenarios().values():
        fixed |= scenario.fixed_by_map(plan, rules)
    return fixed


def barred_values(plan: Map) -> dict[str, list[str]]:
    """By option: the values that a map cannot be dealt with."""
    return {} if plan.frame_pieces else {"harbours": ["frame"]}


def sketch(text: str) -> Map | None:
    """As much of a faulty map as can be read, which is fit only for drawing."""
    try:
        return _read(Source(text))
    except InvalidMap:
        return None


def _read(source: Source) -> Map:
    return read_map(source, tuple(mark_signs()), settings.names())


def _starting_sites(plan: Map, rules: Json) -> set[int]:
    closed = {mark.site for mark in plan.marks if mark.kind == "no_start"}
    sites = set(range(len(plan.graph.site_names))) - closed
    for scenario in registry.scenarios().values():
        if (allowed := scenario.starting_sites(plan, rules)) is not None:
            sites &= allowed
    return sites
