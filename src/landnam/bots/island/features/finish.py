"""The ways in which a player who is near the target could buy the points that are missing."""

from typing import Final

from landnam.island.goods import Price, combined

Bargain = tuple[Price, int]
"""A price, and the points that it buys."""

IN_SIGHT: Final = 4
"""The most points that it looks for."""
_REMEMBERED: Final = 5000
_known: dict[tuple[int, tuple[Bargain, ...]], list[Price]] = {}


def winning_prices(points: int, bargains: list[Bargain]) -> list[Price]:
    """The price of each set of bargains that brings so many points."""
    key = (points, tuple(bargains))
    found = _known.get(key)
    if found is None:
        if len(_known) > _REMEMBERED:
            _known.clear()
        found = _known[key] = sorted(_completed((), points, bargains))
    return found


def _completed(paid: Price, points: int, bargains: list[Bargain]) -> set[Price]:
    if points <= 0:
        return {paid}
    found: set[Price] = set()
    for index, (price, gain) in enumerate(bargains):
        found |= _completed(combined(paid, price, 1), points - gain, bargains[index + 1 :])
    return found
