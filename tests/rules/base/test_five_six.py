"""The special building phase, and paired players."""

from collections import Counter

import pytest

from tests.rules.base.positions import (
    CARD,
    CITY,
    FAR_SOUTH,
    NORTH,
    ROAD,
    SETTLEMENT,
    build_up,
    ridge,
    rolled,
)
from tests.table import Table


@pytest.mark.parametrize("players", [5, 6])
@pytest.mark.parametrize("turn", [0, 3])
def test_alm_62_every_other_player_may_build_once_clockwise(players, turn):
    t = Table(players)
    t.next_turn(turn)
    for seat in range(players):
        t.deal(seat, **ROAD)
    t.roll()
    t.play(turn, "end")
    for step in range(1, players):
        seat = (turn + step) % players
        assert t.asked == ("special_build", [seat])
        t.refuses(turn, "end", "not_your_move")
        t.play(seat, "end")
    assert t.asked == ("roll", [turn + 1])


def test_alm_62_only_a_hand_too_small_for_anything_is_passed_over():
    t = rolled(6)
    t.deal(2, ore=1)
    t.deal(4, ore=2)
    t.play(0, "end")
    assert (t.asked, t.legal(4)) == (("special_build", [4]), {"end"})


def test_alm_62_four_players_have_no_such_phase():
    t = rolled(4)
    t.deal(2, **ROAD)
    t.play(0, "end")
    assert t.asked == ("roll", [1])


def building(seat, **hand):
    t = rolled(5)
    t.deal(seat, **hand)
    t.play(0, "end")
    assert t.asked == ("special_build", [seat])
    return t


def test_alm_63_any_number_of_any_purchase():
    t = building(2, **sum(map(Counter, (ROAD, ROAD, SETTLEMENT, CITY, CARD)), Counter()))
    t.put(2, "settlement", "C3.N")
    t.play(2, "road C3/NE", "road C3/E", "settlement C3.SE", "city C3.N")
    t.buy(2, "knight")
    assert (t.hand(2), t.game.scores[2]) == ({}, 3)


def test_alm_64_no_trade_and_no_card_play():
    t = building(1, ore=4)
    t.put(1, "settlement", "A1.N")
    t.give_cards(1, knight=1)
    t.deal(0, wool=1)
    for action in ("bank 3 ore for wool", "offer 1 ore for 1 wool", "play knight", "roll"):
        t.refuses(1, action, "only_building")
    t.refuses(0, "offer 1 wool for 1 ore", "not_trading")


def test_alm_65_a_card_bought_in_the_phase_is_playable_in_the_turn_that_follows():
    t = building(1, **CARD)
    t.buy(1, "knight")
    t.play(1, "end", "play knight")
    assert t.asked == ("move_robber", [1])


def test_alm_66_nobody_wins_in_the_phase_but_longest_road_changes_hands():
    t = building(2, **ROAD)
    build_up(t, 2, 8, NORTH)
    t.line(2, ridge("C", 4))
    t.play(2, "road B2/C3")
    assert (t.holder("longest_road"), t.game.scores[2]) == (2, 10)
    t.play(2, "end")
    assert t.asked == ("roll", [1])
    t.roll()
    t.play(1, "end")
    assert t.game.winners == [2]


def test_alm_66_nor_does_the_player_whose_turn_has_just_ended():
    t = building(3, **SETTLEMENT)
    t.line(1, ridge("C", 8))
    t.line(0, ridge("E", 5))
    build_up(t, 0, 8, FAR_SOUTH)
    t.put(3, "road", "C2/C3")
    t.play(3, "settlement B2/C2/C3", "end")
    assert (t.game.scores[0], t.asked) == (10, ("roll", [1]))


def test_alm_66_no_phase_follows_a_winning_turn():
    t = rolled(5)
    build_up(t, 0, 9, NORTH)
    t.deal(0, **CARD)
    t.deal(1, **ROAD)
    t.buy(0, "victory_point")
    assert (t.game.winners, t.legal(1)) == ([0], set())


@pytest.mark.parametrize("strict", [False, True])
def test_alm_67_the_active_player_follows_the_tables_order(strict):
    t = rolled(6, trade_then_build=strict)
    t.put(0, "settlement", "C3.N")
    t.deal(0, **ROAD, ore=4)
    t.play(0, "road C3/NE")
    assert ("bank 4 ore for wool" in t.legal(0)) != strict


def paired(players=6, **options):
    """Seat 0 is player 1 and seat 3 player 2."""
    return Table(players, extra_turn="paired", **options)


def second_part(t):
    t.roll()
    t.play(0, "end")
    assert t.asked == ("paired", [3])


@pytest.mark.parametrize(
    ("players", "seconds"), [(5, [3, 4, 0, 1, 2, 3]), (6, [3, 4, 5, 0, 1, 2, 3])]
)
def test_player_2_sits_three_to_the_left_and_the_roles_move_on(players, seconds):
    """ALM-68, ALM-73; and by ALM-61 there is no special building phase as well."""
    t = paired(players)
    for seat in range(players):
        t.deal(seat, **ROAD)
    for turn, second in enumerate(seconds):
        assert t.asked == ("roll", [turn % players])
        t.roll()
        t.play(turn % players, "end")
        assert t.asked == ("paired", [second])
        t.play(second, "end")


def test_alm_69_player_1_has_a_whole_turn_and_may_trade_with_player_2():
    t = paired()
    t.put(0, "settlement", "C3.N")
    t.give_cards(0, monopoly=1)
    t.deal(0, ore=5)
    t.deal(3, brick=1)
    t.roll()
    t.play(0, "offer 1 ore for 1 brick")
    t.play(3, "accept 1")
    t.play(0, "confirm 1 with 3", "bank 4 ore for lumber", "road C3/NE")
    t.play(0, "play monopoly", "name ore")
    assert t.hand(0) == {"ore": 1}


def test_alm_70_player_2_acts_afterwards_without_rolling_or_trading_with_players():
    t = paired()
    t.put(3, "settlement", "A1.N")
    t.give_cards(3, year_of_plenty=1, knight=1)
    t.deal(3, **ROAD, ore=3)
    t.deal(0, wool=1)
    t.roll()
    t.refuses(3, "road A1/NE", "not_your_move")
    t.play(0, "end")
    t.refuses(3, "roll", "already_rolled")
    t.refuses(3, "offer 1 ore for 1 wool", "paired_no_trade")
    t.refuses(0, "offer 1 wool for 1 ore", "not_trading")
    t.play(3, "road A1/NE", "bank 3 ore for wool", "play year_of_plenty", "take ore", "take grain")
    t.buy(3, "monopoly")
    t.refuses(3, "play knight", "one_per_turn")


def test_strict_order_binds_player_2_too():
    t = paired(trade_then_build=True)
    t.put(3, "settlement", "C3.N")
    t.deal(3, brick=1, ore=8)
    second_part(t)
    t.play(3, "bank 4 ore for lumber", "road C3/NE")
    t.refuses(3, "bank 4 ore for lumber", "trading_over")
    assert t.asked[1] == [3]


def test_alm_71_in_the_first_part_player_2_is_like_anyone_else():
    t = paired()
    t.put(3, "settlement", "A1.N")
    t.give_cards(3, knight=1)
    t.refuses(3, "play knight", "not_your_move")
    t.roll(10)
    assert t.hand(3) == {"brick": 1}
    t = paired()
    t.put(3, "settlement", "A1.N")
    t.deal(3, ore=8)
    t.roll(7)
    t.play(3, *["discard ore"] * 4)
    t.play(0, "robber A1")
    t.chance("draw ore")
    assert t.hand(3) == {"ore": 3}


@pytest.mark.parametrize("card", ["knight", "monopoly"])
def test_alm_71_player_2s_cards_work_against_player_1(card):
    t = paired()
    t.put(0, "settlement", "A1.N")
    t.deal(0, ore=1)
    t.give_cards(3, **{card: 1})
    second_part(t)
    if card == "knight":
        t.play(3, "play knight", "robber A1")
        t.chance("draw ore")
    else:
        t.play(3, "play monopoly", "name ore")
    assert (t.hand(3), t.asked) == ({"ore": 1}, ("paired", [3]))


def test_alm_72_each_part_has_its_own_card():
    t = paired()
    t.give_cards(0, monopoly=1)
    t.give_cards(3, monopoly=1)
    t.play(0, "play monopoly", "name ore")
    second_part(t)
    t.play(3, "play monopoly", "name ore")


@pytest.mark.parametrize(("buyer", "role"), [(0, "paired"), (3, "roll")])
def test_alm_72_a_card_bought_in_one_role_is_playable_in_the_other(buyer, role):
    t = paired()
    t.deal(buyer, **CARD)
    t.roll()
    if buyer == 3:
        t.play(0, "end")
    t.buy(buyer, "knight")
    t.refuses(buyer, "play knight", "just_bought")
    t.next_turn(buyer)
    assert t.asked == (role, [buyer])
    t.play(buyer, "play knight")


def test_alm_74_player_2_can_win_with_a_victory_card():
    t = paired()
    build_up(t, 3, 9, NORTH)
    t.deal(3, **CARD)
    second_part(t)
    t.buy(3, "victory_point")
    assert t.game.winners == [3]


@pytest.mark.parametrize(("card", "winner"), [("victory_point", 0), ("knight", 3)])
def test_alm_74_player_2s_ten_points_wait_for_player_1_to_finish(card, winner):
    t = paired()
    build_up(t, 0, 9, NORTH)
    build_up(t, 3, 9, FAR_SOUTH)
    t.give_cards(3, victory_point=1)
    t.deal(0, **CARD)
    t.roll()
    t.buy(0, card)
    if winner == 3:
        t.play(0, "end")
    assert t.game.winners == [winner]
