"""A board as it was dealt, and its form in a record's header."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from landnam.island.goods import DESERT, RESOURCES, TERRAINS
from landnam.island.graph import Cell, Graph, graph_of
from landnam.kernel.action import NOBODY
from landnam.kernel.errors import InvalidRecord, brief
from landnam.kernel.event import Json

ANY_GOOD: Final = -1
MAX_HEXES: Final = 1000
NUMBERS: Final = (2, 3, 4, 5, 6, 8, 9, 10, 11, 12)


class Start(NamedTuple):
    """A starting settlement that the board prescribes, with its road."""

    seat: int
    """NOBODY for a settlement that is only an obstacle, which has no road."""
    site: int
    link: int
    pays: bool


class Mark(NamedTuple):
    """A named site of some kind that a rule knows."""

    kind: str
    site: int
    name: str


@dataclass(frozen=True)
class Board:
    graph: Graph
    terrain: list[int]
    numbers: list[int]
    """Zero where there is no token."""
    harbours: dict[int, int]
    """The good of the harbour on a link, or ANY_GOOD."""
    robber: int
    starts: list[Start]
    marks: tuple[Mark, ...]

    def to_json(self) -> Json:
        graph = self.graph
        return {
            "hexes": [
                {**cell._asdict(), "terrain": TERRAINS[terrain], "number": number or None}
                for cell, terrain, number in zip(
                    graph.cells, self.terrain, self.numbers, strict=True
                )
            ],
            "harbours": {
                graph.link_names[link]: "any" if good == ANY_GOOD else RESOURCES[good]
                for link, good in self.harbours.items()
            },
            "robber": graph.hex_names[self.robber],
            "starts": [
                {
                    "seat": None if start.seat == NOBODY else start.seat,
                    "settlement": graph.site_names[start.site],
                    "road": graph.link_names[start.link],
                    "pays": start.pays,
                }
                for start in self.starts
            ],
            "marks": marks_json(graph, self.marks),
        }


def marks_json(graph: Graph, marks: tuple[Mark, ...]) -> list[Json]:
    return [{"kind": kind, "at": graph.site_names[at], "name": name} for kind, at, name in marks]


def harbour_good(name: object) -> int:
    return _among(name, ("any", *RESOURCES), "harbour") + ANY_GOOD


def read_board(data: Json, players: int) -> Board:
    try:
        return _read_board(data, players)
    except KeyError as error:
        raise InvalidRecord(f"The board has no {brief(error.args[0])}.") from None
    except (TypeError, AttributeError):
        raise InvalidRecord("The board is not in the form that a record gives it.") from None


def _read_board(data: Json, players: int) -> Board:
    hexes = data["hexes"]
    if not 2 <= len(hexes) <= MAX_HEXES:
        raise InvalidRecord(f"A board has 2 to {MAX_HEXES} hexes, not {len(hexes)}.")
    cells = tuple(_read_cell(land) for land in hexes)
    if len({c.name for c in cells}) < len(cells) or len({c[1:] for c in cells}) < len(cells):
        raise InvalidRecord("Two hexes of the board have the same name or place.")
    graph = graph_of(cells)
    terrain = [_among(land["terrain"], TERRAINS, "terrain") for land in hexes]
    numbers = [
        0 if land["number"] is None else NUMBERS[_among(land["number"], NUMBERS, "number")]
        for land in hexes
    ]
    if any(number and kind == DESERT for number, kind in zip(numbers, terrain, strict=True)):
        raise InvalidRecord("A desert cannot have a number.")
    starts = [
        Start(
            _among(start["seat"], (None, *range(players)), "seat") + NOBODY,
            graph.site_index[start["settlement"]],
            graph.link_index[start["road"]],
            bool(start["pays"]),
        )
        for start in data["starts"]
    ]
    if len({s.site for s in starts}) < len(starts) or len({s.link for s in starts}) < len(starts):
        raise InvalidRecord("Two starting pieces of the board are in the same place.")
    if starts and any(sum(s.seat == seat for s in starts) != 2 for seat in range(players)):
        raise InvalidRecord("A board with starting pieces gives each seat two settlements.")
    harbours = {
        graph.link_index[link]: harbour_good(good) for link, good in data["harbours"].items()
    }
    marks = tuple(Mark(m["kind"], graph.site_index[m["at"]], m["name"]) for m in data["marks"])
    if not all(type(mark.kind) is type(mark.name) is str for mark in marks):
        raise InvalidRecord("The kind and the name of a mark on the board are text.")
    if len({mark.site for mark in marks}) < len(marks):
        raise InvalidRecord("Two marks of the board are in the same place.")
    robber = graph.hex_index[data["robber"]]
    return Board(graph, terrain, numbers, harbours, robber, starts, marks)


def _read_cell(land: Json) -> Cell:
    cell = Cell(land["name"], land["column"], land["row"])
    on_grid = all(type(n) is int and abs(n) <= MAX_HEXES for n in cell[1:])
    if not (on_grid and re.fullmatch(r"[A-Z]{1,2}[0-9]{1,3}", cell.name)):
        raise InvalidRecord(f"The board cannot have a hex {brief(tuple(cell))}.")
    return cell


def _among(value: object, allowed: Sequence[Any], what: str) -> int:
    if value not in allowed:
        raise InvalidRecord(f"The board cannot have the {what} {brief(value)}.")
    return allowed.index(value)
