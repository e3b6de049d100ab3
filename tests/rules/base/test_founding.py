"""Who starts, and the two founding rounds."""

import pytest

from tests.rules.base.positions import CARD
from tests.table import Table


def found_all(t):
    """Place everywhere as early as possible. Returns the seats in the order asked."""
    order = []
    while t.game.turn == 0:
        (seat,) = t.game.waiting_for
        assert t.asked == ("found_settlement", [seat])
        t.play(seat, min(t.legal(seat)))
        assert t.asked == ("found_road", [seat])
        t.play(seat, min(t.legal(seat)))
        order.append(seat)
    return order


def throw(t, *throws):
    return [event for dice in throws for event in t.chance(f"dice {dice}")]


def test_seat_0_starts_unless_the_table_rolls_for_it():
    assert Table(start="founding").asked == ("found_settlement", [0])


def test_alm_13_the_highest_total_starts():
    t = Table(start="founding", roll_for_start=True)
    events = throw(t, "6 1", "2 2", "4 5", "2 6")
    assert [event["seat"] for event in events] == [0, 1, 2, 3, 2]
    assert found_all(t) == [2, 3, 0, 1, 1, 0, 3, 2]
    assert t.asked == ("roll", [2])


def test_alm_13_only_those_tied_for_highest_roll_again():
    t = Table(start="founding", roll_for_start=True)
    throw(t, "1 1", "5 5", "1 1", "6 4")
    events = throw(t, "3 3", "4 2", "1 1", "1 2")
    assert [event["seat"] for event in events[:4]] == [1, 3, 1, 3]
    assert t.asked == ("found_settlement", [3])


def test_alm_13_on_the_beginners_board_the_roll_pays_nothing():
    t = Table(3, start="dealt", roll_for_start=True)
    throw(t, "1 2", "3 4", "1 2")
    assert t.asked == ("roll", [1])
    assert [t.standing(seat)["hand_size"] for seat in range(3)] == [3, 3, 3]


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_alm_14_and_alm_61_there_and_back_then_the_first_player_rolls(players):
    t = Table(players, start="founding")
    assert found_all(t) == [*range(players), *reversed(range(players))]
    assert t.asked == ("roll", [0])
    assert t.standing(0)["stock"] == {"road": 13, "settlement": 3, "city": 4}


def test_alm_14_a_settlement_then_a_road_that_touches_it():
    t = Table(start="founding")
    t.refuses(0, "road B2/C3", "not_now")
    t.refuses(1, "settlement B2/B3/C3", "not_your_move")
    t.play(0, "settlement B2/B3/C3")
    assert t.legal(0) == {t.text(f"road {path}") for path in ("B2/B3", "B2/C3", "B3/C3")}
    t.refuses(0, "road C2/C3", "away")
    t.refuses(0, "settlement E1.S", "not_now")


def test_alm_15_any_intersection_that_keeps_the_distance():
    t = Table(start="founding")
    everywhere = {site["id"] for site in t.layout["sites"]}
    assert t.targets(0, "settlement") == everywhere
    t.play(0, "settlement B2/B3/C3", "road B2/B3")
    near = t.ids("B2/B3/C3", "A2/B2/B3", "B2/C2/C3", "B3/C3/C4")
    assert t.targets(1, "settlement") == everywhere - near
    t.refuses(1, "settlement B2/B3/C3", "occupied")
    t.refuses(1, "settlement B2/C2/C3", "too_close")
    t.play(1, "settlement A2.N")
    assert t.game.view(1)["me"]["rates"]["grain"] == 2


@pytest.mark.parametrize(
    ("site", "hand"),
    [
        ("A1/A2/B2", {"ore": 1, "wool": 1, "brick": 1}),
        ("C1/C2/D1", {"lumber": 2, "grain": 1}),
        ("B2/B3/C3", {"brick": 1, "wool": 1}),
        ("A3.N", {"lumber": 1}),
    ],
)
def test_alm_16_only_the_second_settlement_pays_and_at_once(site, hand):
    t = Table(2, start="founding")
    t.play(0, "settlement D3/D4/E3", "road D3/D4")
    t.play(1, "settlement D2/E1/E2", "road E1/E2")
    assert t.hand(0) == t.hand(1) == {}
    t.play(1, f"settlement {site}")
    assert t.hand(1) == hand


@pytest.mark.parametrize(
    "action",
    [
        "offer 1 ore for 1 brick",
        "bank 4 ore for brick",
        "buy development_card",
        "play knight",
        "roll",
        "end",
    ],
)
def test_alm_17_nothing_else_happens_during_founding(action):
    t = Table(start="founding")
    t.deal(0, **{**CARD, "ore": 4})
    t.deal(1, brick=1)
    t.give_cards(0, knight=1)
    t.refuses(0, action, "not_now")
    t.play(0, "settlement A1.N")
    t.refuses(0, action, "not_now")
    t.refuses(1, "offer 1 brick for 1 ore", "not_trading")
