"""A map as the editor holds it. It may be faulty, since a design in the making mostly is."""

import json
from typing import NamedTuple

from landnam.editing.points import points_of, readdressed, values_in
from landnam.island.graph import Graph, graph_of
from landnam.island.maps.grid import Word, read_words
from landnam.island.maps.source import InvalidMap, Source
from landnam.kernel.event import Json
from landnam.kernel.fault import Fault

MAX_VALUES = 1500
"""Changing a TOML table takes quadratic time. The largest shipped map has about 300."""


class Hex(NamedTuple):
    column: int
    row: int
    terrain: str
    """Or a pool's name."""
    number: str
    """As in the grid: a token, a pool's name, `-`, or nothing."""


class Draft(NamedTuple):
    hexes: list[Hex]
    data: Json
    """All but the grid, with points in place of addresses."""

    def to_json(self) -> Json:
        return {"hexes": [each._asdict() for each in self.hexes], "data": self.data}


def draft_of(text: str) -> Draft:
    """Only a file that is no TOML, or whose rows do not fit together, cannot be opened."""
    source = Source(text)
    words = read_words(source)
    source.stop_if_faulty()
    check_size(source.data, len(source.lines))
    points = points_of(graph_in(words))
    # JSON has no dates and no infinity, and no key of a map takes them.
    data = json.loads(json.dumps(source.data, default=str), parse_constant=str)
    data.pop("grid", None)
    return Draft(hexes_in(words), readdressed(data, lambda x: points.get(x.strip().upper(), x)))


def graph_in(words: list[Word]) -> Graph:
    return graph_of(tuple(word.cell for word in words))


def hexes_in(words: list[Word]) -> list[Hex]:
    return [Hex(x.cell.column, x.cell.row, x.terrain, x.number) for x in words]


def check_size(data: Json, lines: int = 0) -> None:
    if max(lines, sum(1 for _ in values_in(data))) > MAX_VALUES:
        template = "The editor takes a map of at most {most} lines, and as many values."
        raise InvalidMap(Fault("many_values", template, most=MAX_VALUES))


def as_dealt(draft: Draft, board: Json, points: dict[str, str]) -> Draft:
    """The draft with a record's `board` in place of its pools. `points` are by its addresses."""
    hexes = []
    for each in board["hexes"]:
        x, y = map(int, points[each["name"]][1:].split(","))
        hexes.append(Hex(x // 2, y // 6, each["terrain"], str(each["number"] or "")))
    harbours = {points[side]: kind for side, kind in board["harbours"].items()}
    dealt = {"pools": {}, "harbours": harbours, "robber": points.get(board["robber"], False)}
    return Draft(hexes, draft.data | dealt)
