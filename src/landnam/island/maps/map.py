"""A map: a board's shape and parts, before they are dealt."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from landnam.island.board import Mark, harbour_good
from landnam.island.goods import TERRAINS
from landnam.island.graph import Cell, Graph, graph_of


@dataclass(frozen=True)
class Map:
    graph: Graph
    terrain: list[int]
    numbers: list[int]
    harbours: dict[int, int]
    spiral: list[int]
    frame_pieces: int
    starts: list[list[tuple[int, int]]]
    """For each colour, its settlements' sites and their roads' links."""
    spare_settlements_stay: bool
    robber: int | None
    """None if it starts on a desert."""
    marks: tuple[Mark, ...]


@cache
def shipped(name: str) -> Map:
    data = tomllib.loads(files(__package__).joinpath(f"{name}.toml").read_text("utf-8"))
    cells, terrain, numbers = [], [], []
    for row, line in enumerate(data["grid"].strip().splitlines()):
        words = line.split()
        address = words.pop(0) if words[0][0].isupper() else None
        cells += _cells(row, len(words), address)
        for word in words:
            kind, _, number = word.partition(":")
            terrain.append(TERRAINS.index(kind))
            numbers.append(int(number or 0))
    graph = graph_of(tuple(cells))
    return Map(
        graph,
        terrain,
        numbers,
        {graph.link_index[link]: harbour_good(good) for link, good in data["harbours"].items()},
        data.get("spiral", []),
        data.get("frame_pieces", 0),
        [
            [(graph.site_index[site], graph.link_index[link]) for site, link in colour]
            for colour in data.get("starts", [])
        ],
        data.get("spare_settlements_stay", False),
        graph.hex_index[data["robber"]] if "robber" in data else None,
        tuple(
            Mark(kind, graph.site_index[site], name)
            for kind, sites in data.get("marks", {}).items()
            for site, name in sites.items()
        ),
    )


def _cells(row: int, length: int, address: str | None) -> list[Cell]:
    """A row is centred and numbered from 1, or starts at an address and is numbered by column."""
    letter = chr(ord("A") + row)
    if address is None:
        return [Cell(f"{letter}{n + 1}", 2 * n + 1 - length, row) for n in range(length)]
    first = int(address[1:])
    return [
        Cell(f"{letter}{column}", column, row) for column in range(first, first + 2 * length, 2)
    ]
