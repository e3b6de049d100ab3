"""Resources, terrains and prices."""

from functools import lru_cache
from typing import Final, NamedTuple

RESOURCES: Final = ("lumber", "brick", "wool", "grain", "ore")


class Terrain(NamedTuple):
    name: str
    is_land: bool = True
    is_fertile: bool = False
    """Whether it takes a number token."""
    has_resource: bool = False
    """Whether it yields the resource that has its own index."""


_TERRAINS: Final = (
    Terrain("forest", is_fertile=True, has_resource=True),
    Terrain("hills", is_fertile=True, has_resource=True),
    Terrain("pasture", is_fertile=True, has_resource=True),
    Terrain("fields", is_fertile=True, has_resource=True),
    Terrain("mountains", is_fertile=True, has_resource=True),
    Terrain("desert"),
    Terrain("gold", is_fertile=True),
    Terrain("sea", is_land=False),
    Terrain("fog", is_land=False),
)
# Compiled code reads a list of flags much faster than a field of a tuple.
_IS_LAND: Final = [terrain.is_land for terrain in _TERRAINS]
_IS_FERTILE: Final = [terrain.is_fertile for terrain in _TERRAINS]
_HAS_RESOURCE: Final = [terrain.has_resource for terrain in _TERRAINS]

TERRAINS: Final = tuple([terrain.name for terrain in _TERRAINS])
"""A state holds a terrain as its index here."""
DESERT: Final = 5
GOLD: Final = 6
SEA: Final = 7
FOG: Final = 8
"""A hex that lies face down, which is neither land nor sea."""

NUMBERS: Final = (2, 3, 4, 5, 6, 8, 9, 10, 11, 12)

Price = tuple[tuple[int, int], ...]
"""Pairs of a good and a count."""


def price(**counts: int) -> Price:
    return tuple((RESOURCES.index(name), count) for name, count in counts.items())


@lru_cache(maxsize=256)
def combined(once: Price, repeated: Price, times: int) -> Price:
    """One price, and so many times another."""
    counts: dict[int, int] = {}
    for good, count in once + repeated * times:
        counts[good] = counts.get(good, 0) + count
    return tuple(sorted(counts.items()))


def is_land(terrain: int) -> bool:
    return _IS_LAND[terrain]


def is_fertile(terrain: int) -> bool:
    return _IS_FERTILE[terrain]


def has_resource(terrain: int) -> bool:
    return _HAS_RESOURCE[terrain]


def pips(number: int) -> int:
    """In how many of the 36 rolls a number comes up."""
    return 6 - abs(7 - number) if number else 0
