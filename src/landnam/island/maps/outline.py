"""Walks round an island: inward over its hexes, and along its coast."""

from functools import lru_cache
from itertools import accumulate
from typing import Final

from landnam.island.graph import Graph

# Counter-clockwise, beginning with south-west, as steps in columns and rows.
_HEADINGS: Final = ((-1, 1), (1, 1), (2, 0), (1, -1), (-1, -1), (-2, 0))


@lru_cache(maxsize=64)
def spiral_order(graph: Graph, corner: int) -> list[int]:
    """Counter-clockwise and inward from one of the six corners (ALM-6, ALM-57).

    Empty if that does not cover the island.
    """
    left = {(cell.column, cell.row): index for index, cell in enumerate(graph.cells)}
    # A corner has no hex behind it, nor on either side of behind on the seaward hand.
    behind = [_HEADINGS[(corner + turn) % 6] for turn in (3, 4, 5)]
    corners = [(x, y) for x, y in left if not any((x + a, y + b) in left for a, b in behind)]
    if not corners:
        return []
    place, heading, turns = corners[0], corner, 0
    order = [left.pop(place)]
    while left and turns < 6:
        right, down = _HEADINGS[heading % 6]
        ahead = (place[0] + right, place[1] + down)
        if ahead in left:
            place, turns = ahead, 0
            order.append(left.pop(place))
        else:
            heading, turns = heading + 1, turns + 1
    return [] if left else order


def coast(graph: Graph, first: int) -> list[int]:
    """The coastal links, clockwise. A link of one hex alone runs clockwise round that hex."""
    leaving = {
        graph.link_sites[link][0]: link
        for link, hexes in enumerate(graph.link_hexes)
        if len(hexes) == 1
    }
    found = [first]
    while len(found) < len(leaving):
        found.append(leaving[graph.link_sites[found[-1]][1]])
    return found


def divided(links: list[int], pieces: int | list[int]) -> list[list[int]]:
    """In so many equal pieces, or in pieces of these lengths. Empty if they do not fit."""
    if isinstance(pieces, list):
        lengths = pieces
    else:
        lengths = [len(links) // pieces] * pieces if 0 < pieces <= len(links) else []
    if sum(lengths) != len(links) or min(lengths) < 1:
        return []
    return [
        links[end - length : end] for length, end in zip(lengths, accumulate(lengths), strict=True)
    ]
