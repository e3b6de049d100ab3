"""Checking a map file that someone has uploaded."""

from landnam.island.maps.source import InvalidMap, decode
from landnam.island.rules import map_file, settings
from landnam.server.protocol import MapReport


def report(data: bytes) -> MapReport:
    try:
        text = decode(data)
        plan = map_file.parse(text)
    except InvalidMap as error:
        return MapReport(faults=list(error.faults), text="", name="", players=[], rules={})
    rules = settings.settle(plan.rules, plan.players[-1])
    return MapReport(faults=[], text=text, name=plan.name, players=list(plan.players), rules=rules)
