"""New land that takes its numbers from a stack, and then from home."""

import pytest

from tests.rules.base.positions import CITY, ROAD
from tests.rules.seafarers.positions import at_sea, odds, sail, settle
from tests.table import Table

HOME = {"B2", "B3", "C2", "C3", "C4", "D1", "D2", "D3", "D4", "E2", "E3", "E4", "F2", "F3"}


@pytest.fixture
def t():
    """For three. Seat 0's settlement touches only the 8 at B3, and a ship at B4/NW reaches A4."""
    t = at_sea("greater-catan", 3)
    t.lay("A4", "forest")
    t.lay("B5", "hills")
    t.start_at(0, "B3.NE")
    return t


def sources(t):
    """Seat 0 reaches A4 when the stack is empty."""
    t.leave_numbers()
    sail(t, 0, "B4/NW")
    return t.targets(0, "number")


@pytest.mark.parametrize("players", [3, 4])
def test_gc_3_eight_cities(players):
    stock = Table(players, "greater-catan").standing(0)["stock"]
    assert stock == {"road": 15, "ship": 15, "settlement": 5, "city": 8}


def test_gc_3_a_fifth_city_can_be_built(t):
    t.put(0, "city", "C2.S", "D3.S", "F2.S", "D4.NE")
    t.deal(0, **CITY)
    t.play(0, "city B3.NE")
    assert t.game.scores[0] == 10


def test_gc_5_reaching_a_hex_numbers_it_from_the_stack_and_pays_nothing(t):
    sail(t, 0, "B4/NW")
    assert odds(t, 4) == {"3": 1, "5": 1, "9": 1, "11": 1}
    t.chance("number 5")
    assert (t.face("A4"), t.hand(0), t.asked) == (("forest", 5), {}, ("act", [0]))
    t.put(0, "settlement", "A4.NW")
    t.play(0, "end")
    t.roll(5)
    assert t.hand(0) == {"lumber": 1}


def test_gc_5_only_the_producing_hexes_of_the_new_islands_wait_for_a_token():
    hexes = Table(4, "greater-catan").view["hexes"].values()
    waiting = [land["terrain"] for land in hexes if land.get("awaits_number")]
    assert (len(waiting), {"sea", "desert"} & {*waiting}) == (18, set())


def test_gc_6_the_token_comes_from_ones_own_hex_that_leaves_an_income(t):
    t.start_at(0, "C3.S")
    assert sources(t) == {"C3", "D2", "D3"}
    t.refuses(0, "number from B3", "last_token")
    t.refuses(0, "number from F2", "not_your_hex")
    t.refuses(0, "end", "not_now")
    t.play(0, "number from D2")
    assert (t.face("A4")[1], t.face("D2")[1]) == (11, None)


def test_gc_6_no_red_beside_red_and_no_token_from_overseas(t):
    t.lay("B5", "hills", 8)
    t.start_at(0, "C2.S", "B5.S")
    assert sources(t) == {"C2", "D2"}
    t.refuses(0, "number from D1", "red_beside_red")
    t.refuses(0, "number from B5", "not_a_home_token")


def test_gc_7_an_opponents_last_token_is_safe_too(t):
    t.start_at(0, "C2.S")
    t.start_at(1, "D1.SW")
    assert sources(t) == {"C2", "D2"}


def test_gc_7_the_first_condition_gives_way_first(t):
    t.lay("B5", "hills", 8)
    t.lay("C2", number=8)
    t.start_at(0, "D1.N")
    assert sources(t) == {"C2", "D1"}


def test_gc_7_then_the_second(t):
    t.lay("B5", "hills", 8)
    assert sources(t) == HOME - {"B3"}


def test_gc_7_and_last_the_third(t):
    for land in HOME - {"B3", "F2"}:
        t.lay(land)
    t.start_at(1, "F2.S")
    assert sources(t) == {"B3", "F2"}


def test_gc_5_gc_8_an_emptied_hex_is_barren_land_for_good(t):
    t.start_at(0, "C3.S")
    t.put_robber("D2")
    sources(t)
    t.play(0, "number from D2")
    t.leave_numbers(5)
    t.deal(0, lumber=2, brick=2)
    t.play(0, "road D2/E", "road D2/SE")
    settle(t, 0, "D2.S")
    t.put_robber("F2")
    t.play(0, "end")
    t.roll(11)
    assert (t.face("D2")[1], t.hand(0)) == (None, {})
    t.play(1, "end")
    t.roll(7)
    assert {"D2", "B5"} <= t.targets(2, "robber")


def test_adv_5_a_road_numbers_a_hex_too(t):
    t.lay("A4", "forest", 5)
    t.put(0, "road", "A4/W")
    t.deal(0, **ROAD)
    t.play(0, "road A4/SW")
    t.chance("number 9")
    assert t.face("B5") == ("hills", 9)
