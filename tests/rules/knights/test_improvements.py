"""The three tracks, their abilities and the metropolises."""

import pytest

from tests.rules.base.positions import NORTH
from tests.rules.knights.positions import KNIGHT, WAY, attack, rates, rolled, table, with_road


@pytest.mark.parametrize(
    ("track", "good"), [("trade", "cloth"), ("politics", "coin"), ("science", "paper")]
)
def test_ck_16_ck_17_five_levels_in_one_turn_each_at_its_own_price(track, good):
    t = rolled()
    t.put(0, "city", "A3.N")
    for level in range(1, 6):
        t.deal(0, **{good: level - 1})
        t.refuses(0, f"improve {track}", "cannot_pay")
        t.deal(0, **{good: level})
        t.play(0, f"improve {track}")
        assert (t.standing(0)["improvements"][track], t.hand(0)) == (level, {})
    t.deal(0, **{good: 6})
    t.refuses(0, f"improve {track}", "track_complete")


def test_ck_17_ck_18_without_a_city_the_abilities_and_draws_stay():
    t = table()
    t.put(0, "city", "A3.N")
    t.improve(0, trade=2)
    assert rates(t) == {}
    t.improve(0, trade=3)
    attack(t)
    t.deal(0, paper=3)
    t.refuses(0, "improve science", "no_city")
    assert rates(t) == {"paper": 2, "cloth": 2, "coin": 2}
    t.play(0, "bank 2 paper for coin", "end")
    t.throw(4, 4, "trade")
    t.chance("draw merchant")
    assert t.cards(0) == {"merchant": 1}


def test_ck_19_mighty_knights_need_the_fortress():
    t = with_road()
    t.put_knight(0, WAY[1], level=2)
    t.deal(0, **KNIGHT)
    t.improve(0, politics=2)
    t.refuses(0, f"promote {WAY[1]}", "no_fortress")
    t.improve(0, politics=3)
    t.play(0, f"promote {WAY[1]}")
    assert t.knight(WAY[1]) == (0, 3, False)
    t.refuses(0, f"promote {WAY[1]}", "mighty")


def test_ck_20_ck_21_the_aqueduct_pays_those_left_empty_handed_in_turn_order():
    t = table()
    t.next_turn(2)
    t.put(0, "settlement", "A1.N")
    t.put(1, "settlement", "D3.S")
    t.put_robber("D3")
    for seat, level in enumerate((3, 3, 2, 3)):
        t.improve(seat, science=level)
    t.roll(6)
    assert t.asked == ("aqueduct", [3])
    assert t.targets(3, "take") == {"lumber", "brick", "wool", "grain", "ore"}
    assert t.play(3, "take ore")[0]["cause"] == "aqueduct"
    t.play(1, "take wool")
    assert [t.hand(seat) for seat in range(4)] == [{"brick": 1}, {"wool": 1}, {}, {"ore": 1}]
    t.play(2, "end")
    t.roll(7)
    assert t.asked == ("act", [3])


@pytest.mark.parametrize(("kind", "asks"), [("settlement", "aqueduct"), ("city", "act")])
def test_ck_21_an_empty_bank_is_nothing_but_a_commodity_is_something(kind, asks):
    t = table()
    t.put(0, kind, "D3.S")
    t.deal(1, ore=19)
    t.improve(0, science=3)
    t.throw(3, 3, "science")
    t.chance("draw smith")
    assert t.asked == (asks, [0])


def test_ck_20_the_aqueduct_is_passed_over_if_the_bank_has_no_resources():
    t = table()
    t.deal(1, lumber=19, brick=19, wool=19, grain=19, ore=19)
    t.improve(0, science=3)
    t.roll()
    assert (t.asked, t.hand(0)) == (("act", [0]), {})


def test_ck_22_level_four_brings_a_metropolis_that_produces_as_a_city():
    t = rolled()
    t.put(0, "city", *NORTH[:2])
    t.improve(0, trade=3, science=3)
    t.deal(0, cloth=4, paper=4)
    t.play(0, "improve trade")
    assert t.targets(0, "metropolis") == t.ids(*NORTH[:2])
    t.play(0, "metropolis A1.N", "improve science", "end")
    assert (t.pieces(0, "metropolis"), t.game.scores[0]) == (t.ids(*NORTH[:2]), 8)
    t.roll(6)
    assert t.hand(0) == {"brick": 2}


def test_ck_23_the_first_at_level_five_takes_it_for_good():
    t = rolled()
    t.put(0, "city", "A1.N")
    t.put(1, "city", "E1.S")
    t.improve(0, trade=3)
    t.improve(1, trade=4)
    t.put_metropolis(1, "trade", "E1.S")
    t.deal(0, cloth=9)
    t.play(0, "improve trade")
    assert [*t.game.scores[:2]] == [2, 4]
    t.play(0, "improve trade", "end")
    assert [*t.game.scores[:2]] == [4, 2]
    t.roll()
    t.deal(1, cloth=5)
    t.play(1, "improve trade")
    assert (t.pieces(0, "metropolis"), t.pieces(1, "metropolis")) == ({"A1.N"}, set())


def test_ck_24_ck_25_the_top_levels_need_a_free_city_except_for_the_holder():
    t = rolled()
    t.put(0, "city", "A1.N")
    t.put(1, "city", "E1.S")
    t.improve(0, trade=4, science=3, politics=2)
    t.improve(1, science=5)
    t.put_metropolis(0, "trade", "A1.N")
    t.put_metropolis(1, "science", "E1.S")
    t.deal(0, cloth=5, paper=4, coin=7)
    t.refuses(0, "improve science", "no_free_city")
    t.play(0, "improve politics")
    t.refuses(0, "improve politics", "no_free_city")
    t.play(0, "improve trade")
    assert (t.asked, t.pieces(0, "metropolis"), t.game.scores[0]) == (("act", [0]), {"A1.N"}, 4)
