"""The order of a turn, the dice, and production."""

from collections import Counter

import pytest

from tests.rules.base.positions import CARD, CITY, ROAD, SETTLEMENT, kinds, rolled
from tests.table import Table


@pytest.mark.parametrize(
    "action",
    [
        "end",
        "road C3/NE",
        "city C3.N",
        "buy development_card",
        "bank 4 ore for wool",
        "offer 1 ore for 1 wool",
    ],
)
def test_alm_18_the_roll_comes_first(action):
    t = Table()
    t.put(0, "settlement", "C3.N")
    t.deal(0, lumber=1, brick=1, wool=1, grain=2, ore=4)
    t.refuses(0, action, "roll_first")
    t.roll()
    t.play(0, action)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_alm_18_one_roll_each_clockwise(players):
    t = Table(players)
    for turn in range(players + 1):
        seat = turn % players
        assert (t.game.turn, t.asked) == (turn + 1, ("roll", [seat]))
        t.refuses((seat + 1) % players, "roll", "not_your_move")
        t.roll()
        t.refuses(seat, "roll", "already_rolled")
        t.play(seat, "end")


def test_the_roll_is_two_fair_dice():
    t = Table()
    t.play(0, "roll")
    throws = {f"dice {a} {b}": 1 / 36 for a in range(1, 7) for b in range(1, 7)}
    assert t.game.chance_outcomes() == throws


def beside_the_ore_harbour(**options):
    t = rolled(**options)
    t.put(0, "road", "B4/NE")
    t.deal(0, **SETTLEMENT, ore=4)
    t.deal(1, brick=1)
    return t


def test_alm_19_trades_and_builds_alternate_and_a_new_harbour_works_at_once():
    t = beside_the_ore_harbour()
    t.play(0, "settlement B4.N", "bank 2 ore for lumber", "offer 1 ore for 1 brick")
    t.play(1, "accept 1")
    t.play(0, "confirm 1 with 1", "road B4/E")
    assert t.hand(0) == {"ore": 1}


def test_alm_19_in_strict_order_a_new_harbour_waits_for_the_next_turn():
    t = beside_the_ore_harbour(trade_then_build=True)
    t.play(0, "settlement B4.N")
    t.refuses(0, "bank 2 ore for lumber", "trading_over")
    t.refuses(0, "offer 1 ore for 1 brick", "trading_over")
    t.refuses(1, "offer 1 brick for 1 ore", "not_trading")
    t.next_turn(0)
    t.roll()
    t.play(0, "bank 2 ore for lumber", "bank 2 ore for brick", "road B4/E")


@pytest.mark.parametrize(
    ("purchase", "cost"), [("road C3/NE", ROAD), ("city C3.N", CITY), ("card", CARD)]
)
def test_alm_18_in_strict_order_any_purchase_ends_the_trading(purchase, cost):
    t = rolled(trade_then_build=True)
    t.put(0, "settlement", "C3.N")
    t.give_cards(0, monopoly=1)
    t.deal(0, **Counter(cost) + Counter(lumber=5, brick=1))
    if purchase == "card":
        t.buy(0, "knight")
    else:
        t.play(0, purchase)
    t.refuses(0, "bank 4 lumber for ore", "trading_over")
    t.play(0, "road C3/NW", "play monopoly", "name ore")
    t.refuses(0, "bank 4 lumber for ore", "trading_over")


def test_in_strict_order_road_building_does_not_end_the_trading():
    t = rolled(trade_then_build=True)
    t.put(0, "settlement", "C3.N")
    t.give_cards(0, road_building=1)
    t.deal(0, ore=4)
    t.play(0, "play road_building", "road C3/NE", "road C3/E", "bank 4 ore for wool")


@pytest.mark.parametrize(
    ("land", "number", "good"),
    [
        ("A3", 9, "lumber"),
        ("B4", 10, "brick"),
        ("A2", 2, "wool"),
        ("B1", 12, "grain"),
        ("C5", 8, "ore"),
    ],
)
def test_a_settlement_takes_one_card_and_a_city_two_whoever_rolls(land, number, good):
    t = Table()
    t.put(1, "settlement", f"{land}.N")
    t.put(1, "city", f"{land}.SE")
    t.put(2, "settlement", f"{land}.SW")
    t.put(3, "road", f"{land}/W")
    t.roll(number)
    assert [t.hand(seat) for seat in range(4)] == [{}, {good: 3}, {good: 1}, {}]
    assert t.view["bank"][good] == 15


def short_of_ore(left):
    """An 8 pays ore at C5 and lumber at D1."""
    t = Table()
    t.deal(3, ore=19 - left)
    t.put(0, "city", "C5.N")
    t.put(1, "settlement", "D1.S")
    return t


@pytest.mark.parametrize(("left", "paid"), [(3, [2, 1]), (2, [0, 0]), (1, [0, 0]), (0, [0, 0])])
def test_alm_20_several_players_get_all_of_a_resource_or_none(left, paid):
    t = short_of_ore(left)
    t.put(1, "settlement", "C5.S")
    events = t.roll(8)
    assert [t.hand(seat).get("ore", 0) for seat in (0, 1)] == paid
    assert t.hand(1)["lumber"] == 1
    assert ("bank_short" in kinds(events)) == (left < 3)


def test_alm_20_one_player_gets_what_is_left_and_is_owed_nothing_later():
    t = short_of_ore(2)
    t.put(0, "city", "C5.S")
    t.roll(8)
    assert t.hand(0) == {"ore": 2}
    t.deal(3)
    t.next_turn(1)
    t.next_turn(0)
    assert t.hand(0) == {"ore": 2}


def test_alm_20_a_shortage_spares_the_other_resources():
    t = short_of_ore(1)
    t.put(0, "settlement", "D1.NW")
    t.roll(8)
    assert (t.hand(0), t.hand(1)) == ({"ore": 1, "lumber": 1}, {"lumber": 1})


def test_alm_21_income_is_not_a_choice_and_hands_have_no_limit():
    t = Table()
    t.put(0, "city", "C5.NE")
    t.deal(0, wool=19, ore=10)
    t.roll(8)
    assert t.asked == ("act", [0])
    t.next_turn(0)
    assert t.hand(0) == {"wool": 19, "ore": 12}
