"""Tables and draws that the Best Friends tests share."""

import pytest

from tests.table import Table

both_editions = pytest.mark.parametrize("edition", ["classic", "big-box"])


def friends(edition="classic", players=4, **options):
    """An empty board, on which seat 0 has rolled."""
    t = Table(players, best_friends=edition, **options)
    t.roll()
    return t


def draw_all(t, token="book"):
    """Make every pending draw. Returns the seats that drew, in order."""
    seats = []
    while f"draw {token}" in t.game.chance_outcomes():
        seats.append(t.chance(f"draw {token}")[0]["seat"])
    assert not t.game.chance_outcomes()
    return seats


def earn(t, seat, token, other):
    """By a gift of ore."""
    t.deal(seat, ore=1)
    t.play(seat, f"gift ore to {other}")
    t.play(other, "accept gift")
    t.chance(f"draw {token}")


def neighbours(t, builder=0, other=1):
    """Leaves `C3/E` as the one road that the builder needs in order to reach the other."""
    t.put(builder, "settlement", "C3.N")
    t.put(builder, "road", "C3/NE")
    t.put(other, "settlement", "C3.S")
    t.put(other, "road", "C3/SE")
    t.deal(builder, lumber=1, brick=1)
    return t
