"""How far things on the board lie on top of each other."""

from itertools import permutations


def _shared(a, b, start, size):
    return max(0, min(a[start] + a[size], b[start] + b[size]) - max(a[start], b[start])) / a[size]


def most_covered(things):
    """The largest share of one thing's box that lies within another's."""
    pairs = permutations([thing.bounding_box() for thing in things.all()], 2)
    return max(_shared(a, b, "x", "width") * _shared(a, b, "y", "height") for a, b in pairs)
