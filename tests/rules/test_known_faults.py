"""Faults in the rules that other implementations shipped. Each test is named for the fault."""

from collections import Counter

import pytest

from tests.rules.base.positions import (
    CARD,
    NORTH,
    ROAD,
    SETTLEMENT,
    SOUTH,
    build_up,
    ridge,
    rolled,
)
from tests.table import Table

RED, BLUE, WHITE = 0, 1, 2


def test_longest_road_undercounted():
    t = Table()
    sites = ridge("C", 9)
    t.put(BLUE, "settlement", sites[0], sites[-1])
    t.line(RED, sites)
    assert t.standing(RED)["counters"]["route"] == 9


@pytest.mark.parametrize(("blue", "white", "holder"), [(5, 0, BLUE), (4, 0, None), (5, 5, None)])
def test_cut_road_keeps_the_title(blue, white, holder):
    t = Table()
    t.line(RED, ridge("C", 7))
    t.line(BLUE, ["C2.NE", *ridge("D", 2 + blue)[3:]])
    t.line(WHITE, ridge("A", white))
    t.deal(BLUE, **SETTLEMENT)
    t.next_turn(BLUE)
    t.roll()
    assert t.holder("longest_road") == RED
    t.play(BLUE, "settlement C2.NE")
    assert [t.standing(seat)["counters"]["route"] for seat in (RED, BLUE)] == [4, blue]
    assert t.holder("longest_road") == holder


def test_building_through_an_opponent():
    t = rolled()
    t.put(RED, "road", "B2/B3")
    t.put(BLUE, "settlement", "B2/B3/C3")
    t.deal(RED, **ROAD)
    t.refuses(RED, "road B3/C3", "cut_off")


def test_set_up_road():
    t = Table(2, start="founding")
    t.play(RED, "settlement B2/B3/C3", "road B2/B3")
    t.play(BLUE, "settlement A1.N", "road A1/NE", "settlement A3.N", "road A3/NE")
    t.play(RED, "settlement D2/D3/E2")
    t.refuses(RED, "road B2/C3", "away")


def test_road_building_needs_resources():
    t = rolled()
    t.put(RED, "settlement", "C3.N")
    t.give_cards(RED, road_building=1)
    t.play(RED, "play road_building", "road C3/NE", "road C3/E")
    t.refuses(RED, "road C3/SE", "cannot_pay")


def test_free_road_credit_survives():
    t = rolled()
    t.put(RED, "settlement", "A1.N")
    t.put(BLUE, "road", "A1/NE", "A1/W")
    t.give_cards(RED, road_building=1)
    t.play(RED, "play road_building", "road A1/NW")
    t.put(RED, "settlement", "C3.N")
    t.next_turn(RED)
    t.roll()
    t.refuses(RED, "road C3/NE", "cannot_pay")


def test_card_played_when_bought():
    t = rolled()
    t.deal(RED, **CARD)
    t.buy(RED, "knight")
    t.refuses(RED, "play knight", "just_bought")
    t.next_turn(RED)
    t.play(RED, "play knight", "robber E1")
    t.roll()
    build_up(t, RED, 9, NORTH)
    t.deal(RED, **CARD)
    t.buy(RED, "victory_point")
    assert t.game.winners == [RED]


def test_two_cards_in_a_turn():
    t = Table()
    t.give_cards(RED, knight=1, monopoly=1)
    t.play(RED, "play knight", "robber A1")
    t.roll()
    t.refuses(RED, "play monopoly", "one_per_turn")
    assert t.cards(RED) == {"monopoly": 1}


def test_wrong_deck():
    t = rolled()
    drawn = Counter()
    for _ in range(25):
        t.deal(RED, **CARD)
        t.play(RED, "buy development_card")
        t.chance(None)
        drawn[t.game.events(RED)[-1]["card"]] += 1
    progress = dict.fromkeys(("road_building", "year_of_plenty", "monopoly"), 2)
    assert drawn == {"knight": 14, "victory_point": 5, **progress}
    t.next_turn(RED)
    t.roll()
    t.play(RED, "play monopoly", "name ore")
    t.deal(RED, **CARD)
    t.refuses(RED, "buy development_card", "deck_empty")


def test_robber_blocks_too_much():
    t = Table(6)
    t.put(RED, "settlement", "A2/B2/B3")  # pasture 6, fields 2, mountains 9
    t.put_robber("A2")
    t.roll(9)
    t.next_turn(BLUE)
    t.roll(6)
    assert t.hand(RED) == {"ore": 1}


def test_stealing_from_an_empty_hand():
    t = Table()
    t.put(BLUE, "settlement", "A1.N")
    t.roll(7)
    t.play(RED, "robber A1")
    assert (t.hand(RED), t.hand(BLUE), t.asked) == ({}, {}, ("act", [RED]))


def test_robber_move_skipped():
    t = Table()
    t.roll(7)
    t.refuses(RED, "roll", "not_now")
    t.refuses(RED, "end", "not_now")
    t.refuses(RED, "robber C3", "must_move")
    t.play(RED, "robber A1")
    t.refuses(RED, "roll", "already_rolled")


def test_no_choice_of_discard():
    t = Table()
    t.deal(RED, ore=5, wool=4)
    t.roll(7)
    assert t.legal(RED) == {"discard ore", "discard wool"}
    t.play(RED, *["discard wool"] * 4)
    assert (t.hand(RED), t.asked) == ({"ore": 5}, ("move_robber", [RED]))


def test_cards_vanish_from_the_bank():
    t = Table()
    t.deal(RED, grain=8)
    t.deal(BLUE, grain=7)
    t.deal(WHITE, grain=4)
    t.put(WHITE, "city", "B1.NW")
    t.roll(7)
    t.play(RED, *["discard grain"] * 4, "robber E3", "end")
    assert t.view["bank"]["grain"] == 4
    t.roll(12)
    assert (t.hand(WHITE), t.view["bank"]["grain"]) == ({"grain": 6}, 2)


def test_one_sided_trade():
    t = rolled()
    t.deal(BLUE, wool=1)
    t.refuses(RED, "offer nothing for 1 wool", "no_gifts")


def test_accepting_without_the_cards():
    t = rolled()
    t.deal(RED, wool=1)
    t.deal(BLUE, ore=1)
    t.play(RED, "offer 1 wool for 2 ore")
    t.refuses(BLUE, "accept 1", "not_held")
    t.refuses(RED, "confirm 1 with 1", "not_accepted")


def test_edge_between_desert_and_sea_wrongly_barred():
    """Reported of Seafarers, but the large island has a desert on its coast too."""
    t = rolled(6)
    t.put(RED, "road", "A2/A3")
    t.deal(RED, **ROAD)
    assert t.view["hexes"]["A3"]["terrain"] == "desert"
    t.play(RED, "road A3/NW")


def test_edge_wrongly_barred_between_a_desert_and_a_sea_hex():
    t = Table(3, "into-the-unknown")
    t.roll()
    t.lay("A2", "sea")
    t.put(RED, "road", "A1/SE")
    t.deal(RED, **ROAD)
    assert t.face("A1") == ("desert", None)
    t.play(RED, "road A1/A2")
    assert t.pieces(RED, "road") == t.ids("A1/SE", "A1/E")


def test_winning_out_of_turn():
    t = Table()
    t.line(WHITE, ridge("C", 8))
    t.line(RED, ridge("E", 5))
    build_up(t, RED, 8, SOUTH)
    build_up(t, BLUE, 8, NORTH)
    t.put(BLUE, "road", "C2/C3")
    t.next_turn(BLUE)
    t.roll()
    t.deal(BLUE, **Counter(SETTLEMENT) + Counter(CARD))
    t.play(BLUE, "settlement B2/C2/C3")
    assert (t.game.scores[:2], t.game.is_over) == ([10, 9], False)
    t.buy(BLUE, "victory_point")
    assert t.game.winners == [BLUE]


@pytest.mark.parametrize(("blue_is_owed", "red_gets"), [(False, {"ore": 1}), (True, {})])
def test_bank_shortage(blue_is_owed, red_gets):
    t = Table()
    t.deal(WHITE, ore=18)
    t.put(RED, "city", "C5.N")
    if blue_is_owed:
        t.put(BLUE, "settlement", "C5.S")
    t.roll(8)
    assert (t.hand(RED), t.hand(BLUE)) == (red_gets, {})


def test_offering_cards_not_held():
    t = rolled()
    t.deal(RED, lumber=1)
    t.deal(BLUE, ore=1)
    t.refuses(RED, "offer 9 lumber for 1 ore", "not_held")
