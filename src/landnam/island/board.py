"""A board as it was dealt, and its form in a record's header."""

import json
from collections.abc import Iterable
from typing import Final, NamedTuple

from landnam.island.goods import DESERT, RESOURCES, TERRAINS, is_fertile
from landnam.island.graph import Cell, Graph
from landnam.kernel.action import NOBODY
from landnam.kernel.event import Json

ANY_GOOD: Final = -1
HARBOUR_NAMES: Final = ("any", *RESOURCES)
"""By good, counting from ANY_GOOD."""
MAX_HEXES: Final = 1000
LARGE_HEXES: Final = 100
"""What is worked out for a board of more hexes takes megabytes, so few of those are cached."""


class Start(NamedTuple):
    """A starting settlement that the board prescribes, with its road."""

    seat: int
    """NOBODY for a settlement that is only an obstacle, which has no road."""
    site: int
    link: int
    pays: bool


class Mark(NamedTuple):
    """A site of some kind that a rule knows. The page shows those that have a name."""

    kind: str
    site: int
    name: str


class Shape(NamedTuple):
    """What every deal of a map has in common, so that its games can share a ruleset."""

    name: str
    cells: tuple[Cell, ...]
    marks: tuple[Mark, ...]
    terrains: frozenset[int]
    numberless: tuple[int, ...]
    """The hexes that never get a number."""
    has_unnumbered: bool
    """Whether any hex gets its number only when it is reached."""
    has_home: bool
    has_home_desert: bool
    has_harbours: bool
    rules: str
    """As JSON."""


class Board(NamedTuple):
    name: str
    rules: Json
    """The map's, settled for the number of players."""
    graph: Graph
    terrain: list[int]
    numbers: list[int]
    """Zero where there is no token."""
    harbours: dict[int, int]
    """The good of the harbour on a link, or ANY_GOOD."""
    robber: int
    """NOBODY if it starts off the board."""
    pirate: str | None
    home: list[int]
    """The hexes beside which players may start. Empty if they may start anywhere."""
    starts: list[Start]
    marks: tuple[Mark, ...]
    hidden: list[int]
    """The terrains that lie face down, in no order."""
    unnumbered: list[int]
    """The hexes that get a token when they are reached."""
    tokens: list[int]
    """The face-down tokens, in no order."""

    @property
    def numberless(self) -> list[int]:
        """The hexes that would produce, but never get a token."""
        bare = [
            n for n, kind in enumerate(self.terrain) if not self.numbers[n] and is_fertile(kind)
        ]
        return [land for land in bare if land not in self.unnumbered]

    @property
    def shape(self) -> Shape:
        facts = (
            frozenset(self.terrain),
            tuple(self.numberless),
            bool(self.unnumbered),
            bool(self.home),
            any(self.terrain[land] == DESERT for land in self.home),
            bool(self.harbours),
        )
        return Shape(self.name, self.graph.cells, self.marks, *facts, json.dumps(self.rules))

    def to_json(self) -> Json:
        graph, names = self.graph, self.graph.hex_names
        return {
            "name": self.name,
            "rules": dict(self.rules),
            "hexes": [
                {
                    "name": cell.name,
                    "column": cell.column,
                    "row": cell.row,
                    "terrain": TERRAINS[terrain],
                    "number": number or None,
                }
                for cell, terrain, number in zip(
                    graph.cells, self.terrain, self.numbers, strict=True
                )
            ],
            "harbours": {
                graph.link_names[link]: HARBOUR_NAMES[good - ANY_GOOD]
                for link, good in self.harbours.items()
            },
            "robber": None if self.robber == NOBODY else names[self.robber],
            "pirate": self.pirate,
            "home": [names[land] for land in self.home],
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
            "hidden": [TERRAINS[terrain] for terrain in self.hidden],
            "unnumbered": [names[land] for land in self.unnumbered],
            "numberless": [names[land] for land in self.numberless],
            "tokens": list(self.tokens),
        }


def marks_json(graph: Graph, marks: Iterable[Mark]) -> list[Json]:
    return [{"kind": kind, "at": graph.site_names[at], "name": name} for kind, at, name in marks]
