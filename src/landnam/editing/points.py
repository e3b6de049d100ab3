"""The editor's addresses. A file's change whenever its grid grows, but a point stays where it is.

A point is `@X,Y`. A hex lies at twice its column and six times its row, and so its corners and the
middles of its sides have whole coordinates too.
"""

from collections.abc import Callable, Iterator
from typing import Any

from landnam.island.graph import Graph
from landnam.kernel.event import Json


def points_of(graph: Graph) -> dict[str, str]:
    """By every address of the board's hexes, corners, sides and surrounding water."""
    sites = graph.site_points
    found = {cell.name: (2 * cell.column, 6 * cell.row) for cell in graph.cells}
    for name, water in graph.frame_index.items():
        found[name] = 2 * graph.frame[water].column, 6 * graph.frame[water].row
    for name, site in graph.site_index.items():
        found[name] = 2 * sites[site][0], 2 * sites[site][1]
    for name, link in graph.link_index.items():
        a, b = graph.link_sites[link]
        found[name] = sites[a][0] + sites[b][0], sites[a][1] + sites[b][1]
    return {name: f"@{x},{y}" for name, (x, y) in found.items()}


def readdressed(data: Json, change: Callable[[str], str]) -> Json:
    """A map's keys and values, with `change` applied to every word that may be an address."""

    def walk(value: Any, where: tuple[str, ...]) -> Any:
        if isinstance(value, dict):
            return {change(key): walk(inner, (*where, key)) for key, inner in value.items()}
        if isinstance(value, list):
            return [walk(inner, where) for inner in value]
        return change(value) if isinstance(value, str) and not _is_prose(where) else value

    found: Json = walk(data, ())
    return found


def _is_prose(where: tuple[str, ...]) -> bool:
    """A designer may well call a town B2."""
    return where in (("name",), ("story",)) or (len(where) == 3 and where[0] == "marks")


def values_in(value: object) -> Iterator[object]:
    yield value
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from values_in(inner)
