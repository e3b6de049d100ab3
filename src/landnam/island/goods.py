"""Resources, terrains and prices."""

from typing import Final

RESOURCES: Final = ("lumber", "brick", "wool", "grain", "ore")

TERRAINS: Final = (
    *("forest", "hills", "pasture", "fields", "mountains"),
    *("desert", "gold", "sea", "fog"),
)
"""Each of the first five yields the resource of the same index. All before the sea are land."""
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


def is_fertile(terrain: int) -> bool:
    """Whether it takes a number token."""
    return terrain < DESERT or terrain == GOLD


def pips(number: int) -> int:
    """In how many of the 36 rolls a number comes up."""
    return 6 - abs(7 - number) if number else 0
