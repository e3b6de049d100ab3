"""The board as a graph of sites, links and hexes, with drawing coordinates beside it."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Final, NamedTuple

from landnam.kernel.event import Json

CORNERS: Final = ("N", "NE", "SE", "S", "SW", "NW")
SIDES: Final = ("NE", "E", "SE", "SW", "W", "NW")
"""Side i runs from corner i to the next."""

# On a grid of half widths and half sides, every corner has whole coordinates.
_CORNER_STEPS: Final = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
_SIDE_STEPS: Final = ((1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1))
_HALF_WIDTH: Final = 50 * math.sqrt(3)
_HALF_SIDE: Final = 50


class Cell(NamedTuple):
    """A hex's place. Columns go up by two along a row."""

    name: str
    column: int
    row: int


class Graph:
    def __init__(self, cells: tuple[Cell, ...]) -> None:
        self.cells = cells
        self.hex_names = [cell.name for cell in cells]
        self.hex_index = {cell.name: index for index, cell in enumerate(cells)}
        self.hex_sites: list[list[int]] = []
        self.site_names: list[str] = []
        self.site_index: dict[str, int] = {}
        """By any of a site's names."""
        self.site_points: list[tuple[int, int]] = []
        self.site_hexes: list[list[int]] = []
        self.site_ways: list[list[tuple[int, int]]] = []
        """From each site: a link, and the site at its other end."""
        self.link_names: list[str] = []
        self.link_index: dict[str, int] = {}
        self.link_sites: list[tuple[int, int]] = []
        self.link_hexes: list[list[int]] = []
        self._add_sites()
        self.hex_links: list[list[int]] = []
        self._add_links()
        self.frame: list[Cell] = []
        """The ring of sea round the hexes. `B2~E` is the water beyond that side of B2."""
        self.frame_index: dict[str, int] = {}
        self.frame_links: list[list[int]] = []
        self._add_frame()
        self.hex_neighbours: list[list[int]] = [[] for _ in cells]
        for hexes in self.link_hexes:
            if len(hexes) == 2:
                self.hex_neighbours[hexes[0]].append(hexes[1])
                self.hex_neighbours[hexes[1]].append(hexes[0])

    def __reduce__(self) -> tuple[Any, ...]:
        return graph_of, (self.cells,)

    def _add_sites(self) -> None:
        found: dict[tuple[int, int], int] = {}
        for index, cell in enumerate(self.cells):
            sites = []
            for corner, (right, down) in zip(CORNERS, _CORNER_STEPS, strict=True):
                point = (cell.column + right, 3 * cell.row + down)
                site = found.setdefault(point, len(found))
                if site == len(self.site_names):
                    self.site_names.append(f"{cell.name}.{corner}")
                    self.site_points.append(point)
                    self.site_hexes.append([])
                    self.site_ways.append([])
                self.site_index[f"{cell.name}.{corner}"] = site
                self.site_hexes[site].append(index)
                sites.append(site)
            self.hex_sites.append(sites)

    def _add_links(self) -> None:
        found: dict[tuple[int, int], int] = {}
        for index, sites in enumerate(self.hex_sites):
            self.hex_links.append([])
            for side, start, end in zip(SIDES, sites, sites[1:] + sites[:1], strict=True):
                name = f"{self.hex_names[index]}/{side}"
                link = found.setdefault((min(start, end), max(start, end)), len(found))
                if link == len(self.link_names):
                    self.link_names.append(name)
                    self.link_sites.append((start, end))
                    self.link_hexes.append([])
                    self.site_ways[start].append((link, end))
                    self.site_ways[end].append((link, start))
                self.link_index[name] = link
                self.link_hexes[link].append(index)
                self.hex_links[index].append(link)

    def _add_frame(self) -> None:
        found: dict[tuple[int, int], int] = {}
        for cell, links in zip(self.cells, self.hex_links, strict=True):
            for side, link, (right, down) in zip(SIDES, links, _SIDE_STEPS, strict=True):
                if len(self.link_hexes[link]) == 1:
                    beyond = Cell(f"{cell.name}~{side}", cell.column + right, cell.row + down)
                    index = found.setdefault((beyond.column, beyond.row), len(found))
                    if index == len(self.frame):
                        self.frame.append(beyond)
                        self.frame_links.append([])
                    self.frame_index[beyond.name] = index
                    self.frame_links[index].append(link)

    def islands(self, lands: Iterable[int]) -> list[list[int]]:
        """These hexes in groups that hang together, all in reading order."""
        left, found = set(lands), []
        while left:
            island = [min(left)]
            left.remove(island[0])
            for land in island:
                island += [x for x in self.hex_neighbours[land] if x in left]
                left.difference_update(self.hex_neighbours[land])
            found.append(sorted(island))
        return found

    def own_name(self, place: str) -> str:
        """The one name by which actions know a site or link that several hexes share."""
        if place in self.site_index:
            return self.site_names[self.site_index[place]]
        if place in self.link_index:
            return self.link_names[self.link_index[place]]
        if place in self.frame_index:
            return self.frame[self.frame_index[place]].name
        return place

    def to_json(self) -> Json:
        hexes, sites = self.hex_names, self.site_names
        return {
            "hexes": [
                {
                    "id": cell.name,
                    **_drawn_at(cell.column, 3 * cell.row),
                    "sites": [sites[site] for site in corners],
                }
                for cell, corners in zip(self.cells, self.hex_sites, strict=True)
            ],
            "frame": [{"id": c.name, **_drawn_at(c.column, 3 * c.row)} for c in self.frame],
            "sites": [
                {"id": name, **_drawn_at(*point), "hexes": [hexes[h] for h in around]}
                for name, point, around in zip(
                    sites, self.site_points, self.site_hexes, strict=True
                )
            ],
            "links": [
                {"id": name, "sites": [sites[a], sites[b]], "hexes": [hexes[h] for h in beside]}
                for name, (a, b), beside in zip(
                    self.link_names, self.link_sites, self.link_hexes, strict=True
                )
            ],
        }


@lru_cache(maxsize=32)
def graph_of(cells: tuple[Cell, ...]) -> Graph:
    return Graph(cells)


def _drawn_at(right: int, down: int) -> dict[str, float]:
    return {"x": round(right * _HALF_WIDTH, 1), "y": float(down * _HALF_SIDE)}
