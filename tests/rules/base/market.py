"""The position from which the tests of offers start."""

from tests.table import Table


def market():
    """Seat 0 has rolled, and everyone holds something."""
    t = Table()
    t.deal(0, ore=4, grain=2)
    t.deal(1, wool=3, brick=1)
    t.deal(2, wool=2)
    t.deal(3, lumber=4)
    t.roll()
    return t
