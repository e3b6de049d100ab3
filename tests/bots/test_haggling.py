"""Offers that a bot must refuse, however they are put and however often."""

from random import Random

import pytest

import landnam
from landnam.island.goods import RESOURCES
from tests.bots.test_normal import in_turn
from tests.rules.base.positions import ridge
from tests.table import Table

every_level = pytest.mark.parametrize("level", ["easy", "normal", "expert"])
ONE_ORE_SHORT = {"ore": 2, "grain": 2, "wool": 1}


def accepts(table, level, offer):
    """Seat 0 makes an offer, and closes whatever is open once seat 1 has answered."""
    table.play(0, offer)
    answer = str(landnam.bot(level).choose(landnam.observe(table.game, 1)))
    table.game.play(1, answer)
    while closing := [x for x in table.legal(0) if x.startswith(("withdraw", "decline"))]:
        table.play(0, min(closing))
    return answer.startswith("accept")


@every_level
def test_it_takes_a_fair_offer_of_the_card_that_its_city_lacks(level):
    assert accepts(in_turn({0: {"ore": 1}, 1: ONE_ORE_SHORT}), level, "offer 1 ore for 1 wool")


@every_level
def test_it_gives_no_three_cards_for_one_that_it_has_no_use_for(level):
    table = in_turn({0: {"brick": 1}, 1: {"ore": 3, "grain": 1, "wool": 1}})
    assert not accepts(table, level, "offer 1 brick for 3 ore")


@every_level
def test_asking_again_never_lowers_the_price(level):
    random, refused = Random(21), 0
    for _ in range(12):
        give, want = random.sample(RESOURCES, 2)
        hand = {good: random.randint(0, 2) for good in RESOURCES} | {want: 3}
        table, count = in_turn({0: {give: 1}, 1: hand}), random.randint(1, 2)
        if not accepts(table, level, f"offer 1 {give} for {count} {want}"):
            refused += 1
            for again in (count, count + 1, count, count):
                assert not accepts(table, level, f"offer 1 {give} for {again} {want}")
    assert refused >= 3


@every_level
def test_it_takes_a_rivals_development_cards_for_points(level):
    """Two settlements and three unplayed cards may be five points of the six."""
    table = in_turn({0: {"ore": 1}, 1: ONE_ORE_SHORT}, points_to_win=6)
    table.give_cards(0, knight=3)
    assert not accepts(table, level, "offer 1 ore for 1 wool")


@every_level
def test_it_keeps_the_commodity_that_would_take_a_metropolis(level):
    table = Table(3, knights=True)
    table.put(0, "city", "C2.N")
    table.put(1, "settlement", "A2.N")
    table.roll()
    table.improve(0, science=3)
    table.deal(0, paper=3, ore=1)
    table.deal(1, ore=2, grain=2, paper=1)
    table.forget()
    assert not accepts(table, level, "offer 1 ore for 1 paper")


@every_level
def test_it_keeps_the_brick_with_which_a_rival_would_gain_three_points_and_win(level):
    """A fifth road takes the Longest Road, and opens a site for a settlement."""
    table, coast = Table(3, points_to_win=5), ridge("A", 5)
    table.put(0, "city", coast[0])
    table.line(0, coast[:-1])
    table.put(1, "settlement", "E2.S")
    for seat in (1, 2, 0):
        table.next_turn(seat)
    table.roll()
    table.deal(1, ore=2, grain=2, brick=1)
    table.deal(0, lumber=2, brick=1, wool=1, grain=1, ore=1)
    table.deal(2)
    table.forget()
    assert not accepts(table, level, "offer 1 ore for 1 brick")
