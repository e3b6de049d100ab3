"""The places that a map gives each colour (SCN-44, SIX-38)."""

from typing import Final, NamedTuple

from landnam.island.graph import Graph
from landnam.kernel.event import Json

KEYS: Final = ("settlement", "ship", "beachhead", "fortress")


class Outposts(NamedTuple):
    """One colour's. The ship is a link, and the others are sites."""

    settlement: int
    ship: int
    beachhead: int
    fortress: int

    def sites(self) -> list[int]:
        return [self.settlement, self.beachhead, self.fortress]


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
