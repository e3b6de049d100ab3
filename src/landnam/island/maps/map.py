"""A map: a board's shape and parts, before they are dealt."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from landnam.island.board import harbour_good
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


@cache
def shipped(name: str) -> Map:
    data = tomllib.loads(files(__package__).joinpath(f"{name}.toml").read_text("utf-8"))
    cells, terrain, numbers = [], [], []
    for row, line in enumerate(data["grid"].strip().splitlines()):
        words = line.split()
        for place, word in enumerate(words):
            # Rows are centred on one another.
            cells.append(Cell(f"{chr(ord('A') + row)}{place + 1}", 2 * place + 1 - len(words), row))
            kind, _, number = word.partition(":")
            terrain.append(TERRAINS.index(kind))
            numbers.append(int(number or 0))
    graph = graph_of(tuple(cells))
    return Map(
        graph,
        terrain,
        numbers,
        {graph.link_index[link]: harbour_good(good) for link, good in data["harbours"].items()},
        data["spiral"],
        data.get("frame_pieces", 0),
        [
            [(graph.site_index[site], graph.link_index[link]) for site, link in colour]
            for colour in data["starts"]
        ],
        data.get("spare_settlements_stay", False),
    )
