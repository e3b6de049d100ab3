"""Resources, terrains and prices."""

from typing import Final

RESOURCES: Final = ("lumber", "brick", "wool", "grain", "ore")

TERRAINS: Final = ("forest", "hills", "pasture", "fields", "mountains", "desert")
"""Each of the first five yields the resource of the same index."""
DESERT: Final = 5

Price = tuple[tuple[int, int], ...]
"""Pairs of a good and a count."""


def price(**counts: int) -> Price:
    return tuple((RESOURCES.index(name), count) for name, count in counts.items())


def pips(number: int) -> int:
    """In how many of the 36 rolls a number comes up."""
    return 6 - abs(7 - number) if number else 0
