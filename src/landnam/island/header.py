"""Reading the board from a record's header."""

import re
from collections.abc import Sequence
from typing import Any

from landnam.island.board import ANY_GOOD, HARBOUR_NAMES, MAX_HEXES, Board, Mark, Start
from landnam.island.goods import FOG, NUMBERS, SEA, TERRAINS, is_fertile
from landnam.island.graph import Cell, Graph, graph_of
from landnam.kernel.action import NOBODY
from landnam.kernel.errors import InvalidRecord, brief
from landnam.kernel.event import Json


def read_board(data: Json, players: int) -> Board:
    try:
        return _read_board(data, players)
    except KeyError as error:
        raise InvalidRecord(f"The board has no {brief(error.args[0])}.") from None
    except (TypeError, AttributeError):
        raise InvalidRecord("The board is not in the form that a record gives it.") from None


def _read_board(data: Json, players: int) -> Board:
    hexes = data["hexes"]
    graph = _read_graph(hexes)
    terrain = [_among(land["terrain"], TERRAINS, "terrain") for land in hexes]
    numbers = [0 if land["number"] is None else _number(land["number"]) for land in hexes]
    unnumbered = [graph.hex_index[name] for name in data["unnumbered"]]
    bare = {*unnumbered, *(graph.hex_index[name] for name in data.get("numberless", []))}
    for land, kind in enumerate(terrain):
        if (numbers[land] or land in bare) and not is_fertile(kind):
            raise InvalidRecord(f"A {TERRAINS[kind]} hex cannot have a number.")
        if is_fertile(kind) and bool(numbers[land]) == (land in bare):
            raise InvalidRecord(f"{graph.hex_names[land]} must have a number, or else await one.")
    hidden = [_among(name, TERRAINS[:FOG], "face-down terrain") for name in data["hidden"]]
    if len(hidden) < terrain.count(FOG):
        raise InvalidRecord("The board has more fog than face-down hexes.")
    robber = NOBODY if data["robber"] is None else graph.hex_index[data["robber"]]
    if robber != NOBODY and terrain[robber] >= SEA:
        raise InvalidRecord("The robber must start on land.")
    pirate = data["pirate"]
    if not (pirate is None or pirate in graph.frame_index):
        _among(TERRAINS[terrain[graph.hex_index[pirate]]], ["sea"], "pirate on")
    if not (type(data["name"]) is str and type(data["rules"]) is dict):
        raise TypeError
    return Board(
        name=data["name"],
        rules=data["rules"],
        graph=graph,
        terrain=terrain,
        numbers=numbers,
        harbours={
            graph.link_index[link]: _among(good, HARBOUR_NAMES, "harbour") + ANY_GOOD
            for link, good in data["harbours"].items()
        },
        robber=robber,
        pirate=pirate,
        home=[graph.hex_index[name] for name in data["home"]],
        starts=_read_starts(data["starts"], graph, players),
        marks=_read_marks(data["marks"], graph),
        hidden=hidden,
        unnumbered=unnumbered,
        tokens=[_number(token) for token in data["tokens"]],
    )


def _read_graph(hexes: list[Json]) -> Graph:
    if not 2 <= len(hexes) <= MAX_HEXES:
        raise InvalidRecord(f"A board has 2 to {MAX_HEXES} hexes, not {len(hexes)}.")
    cells = tuple(_read_cell(land) for land in hexes)
    if len({c.name for c in cells}) < len(cells) or len({c[1:] for c in cells}) < len(cells):
        raise InvalidRecord("Two hexes of the board have the same name or place.")
    if len({(cell.column + cell.row) % 2 for cell in cells}) > 1:
        raise InvalidRecord("Two hexes of the board overlap.")
    return graph_of(cells)


def _read_cell(land: Json) -> Cell:
    cell = Cell(land["name"], land["column"], land["row"])
    on_grid = all(type(n) is int and abs(n) <= MAX_HEXES for n in cell[1:])
    if not (on_grid and re.fullmatch(r"[A-Z]{1,2}[0-9]{1,3}", cell.name)):
        raise InvalidRecord(f"The board cannot have a hex {brief(tuple(cell))}.")
    return cell


def _read_starts(listed: list[Json], graph: Graph, players: int) -> list[Start]:
    starts = [
        Start(
            _among(start["seat"], (None, *range(players)), "seat") + NOBODY,
            graph.site_index[start["settlement"]],
            graph.link_index[start["road"]],
            bool(start["pays"]),
        )
        for start in listed
    ]
    if len({s.site for s in starts}) < len(starts) or len({s.link for s in starts}) < len(starts):
        raise InvalidRecord("Two starting pieces of the board are in the same place.")
    if starts and any(sum(s.seat == seat for s in starts) != 2 for seat in range(players)):
        raise InvalidRecord("A board with starting pieces gives each seat two settlements.")
    return starts


def _read_marks(listed: list[Json], graph: Graph) -> tuple[Mark, ...]:
    marks = tuple(Mark(m["kind"], graph.site_index[m["at"]], m["name"]) for m in listed)
    if not all(type(mark.kind) is type(mark.name) is str for mark in marks):
        raise InvalidRecord("The kind and the name of a mark on the board are text.")
    if len({mark.site for mark in marks}) < len(marks):
        raise InvalidRecord("Two marks of the board are in the same place.")
    return marks


def _number(value: object) -> int:
    return NUMBERS[_among(value, NUMBERS, "number")]


def _among(value: object, allowed: Sequence[Any], what: str) -> int:
    if value not in allowed:
        raise InvalidRecord(f"The board cannot have the {what} {brief(value)}.")
    return allowed.index(value)
