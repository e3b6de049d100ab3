"""What the engine counts for bots, the server and a game's review."""

import pytest

from landnam.island.base.player_trade import is_invited
from landnam.island.base.production import cards_due, income
from landnam.island.goods import pips
from landnam.island.route import rings
from tests.rules.base.market import market
from tests.rules.base.positions import ring
from tests.table import Table


def test_what_a_number_would_pay_leaves_out_the_robbers_hex():
    t = Table()
    t.put(0, "city", "A1.N", "B4.NE")
    t.put(0, "settlement", "A1.SW")
    t.put(2, "settlement", "B4.S")
    s = t.game.engine.state
    assert (cards_due(s, 10), income(s, 0, 10)) == ([5, 0, 1, 0], {"ore": 3, "brick": 2})
    t.put_robber("A1")
    s = t.game.engine.state
    assert (cards_due(s, 10), income(s, 0, 10)) == ([2, 0, 1, 0], {"brick": 2})


def test_in_how_many_rolls_each_number_comes_up():
    assert [pips(n) for n in (0, 2, 5, 6, 8, 9, 12)] == [0, 1, 4, 5, 5, 4, 1]


@pytest.mark.parametrize(("lands", "count"), [((), 0), (("C3",), 1), (("C3", "A1"), 2)])
def test_the_rings_that_a_seats_roads_close(lands, count):
    t = Table()
    t.line(1, ring("E3"))
    t.put(0, "road", "C1/W")
    for land in lands:
        t.line(0, ring(land))
    assert rings(t.game.engine.state, 0) == count


def test_only_those_who_have_yet_to_answer_an_open_offer_are_invited():
    t = market()
    t.play(0, "offer 1 ore for 1 wool")
    assert not is_invited(t.game.engine.state, 1)
    t.play(0, "offer 1 ore for 1 any")
    t.play(2, "decline 2")
    assert [is_invited(t.game.engine.state, seat) for seat in range(4)] == [
        False,
        True,
        False,
        True,
    ]
