"""The places that a map gives each colour (SCN-44, SIX-38)."""

from typing import Any, Final, NamedTuple

from landnam.island.graph import Graph
from landnam.island.setup.setting import Complain, Setting
from landnam.kernel.errors import brief
from landnam.kernel.event import Json
from landnam.kernel.fault import Fault

KEYS: Final = ("settlement", "ship", "beachhead", "fortress")


class Outposts(NamedTuple):
    """One colour's. The ship is a link, and the others are sites."""

    settlement: int
    ship: int
    beachhead: int
    fortress: int

    def sites(self) -> list[int]:
        return [self.settlement, self.beachhead, self.fortress]


class Colours(Setting):
    """A table of addresses for each colour. The seats take them in order, and the rest go."""

    def read(self, value: object, players: int, complain: Complain) -> object:
        listed: list[Any] = [] if value is None else value if isinstance(value, list) else [value]
        where = ("rules", self.name)
        for colour in listed:
            if not _is_colour(colour):
                template = (
                    "Each of the fortresses is a table with the addresses of a settlement, "
                    "ship, beachhead and fortress, not {given}."
                )
                complain(where, Fault("not_fortress", template, given=brief(colour)))
                return []
        if 0 < len(listed) < players:
            template = "There are too few fortresses for {players} players."
            complain(where, Fault("few_fortresses", template, players=players))
            return []
        return [{key: colour[key].strip().upper() for key in KEYS} for colour in listed[:players]]


def _is_colour(value: object) -> bool:
    if not isinstance(value, dict) or set(value) != set(KEYS):
        return False
    return all(isinstance(address, str) for address in value.values())


def unknown_places(graph: Graph, colours: list[Json]) -> list[tuple[str, str]]:
    """Each address that is not on the board, with the sort of place that it should be."""
    return [
        (colour[key], "link" if key == "ship" else "site")
        for colour in colours
        for key in KEYS
        if colour[key] not in (graph.link_index if key == "ship" else graph.site_index)
    ]


def outposts_of(graph: Graph, colours: list[Json]) -> tuple[Outposts, ...]:
    sites, links = graph.site_index, graph.link_index
    return tuple(
        [
            Outposts(
                sites[x["settlement"]],
                links[x["ship"]],
                sites[x["beachhead"]],
                sites[x["fortress"]],
            )
            for x in colours
        ]
    )
