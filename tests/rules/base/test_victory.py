"""When the game ends."""

import pytest

from tests.rules.base.positions import (
    CITY,
    NORTH,
    ROAD,
    SETTLEMENT,
    SOUTH,
    build_up,
    kinds,
    ridge,
    rolled,
)
from tests.table import Table


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_alm_54_and_alm_61_the_tenth_point_ends_the_game_at_once(players):
    t = rolled(players)
    build_up(t, 0, 7, NORTH)
    t.give_cards(0, victory_point=1)
    t.put(0, "road", "C3/E")
    t.deal(0, **CITY)
    t.play(0, f"city {NORTH[3]}")
    assert not t.game.is_over
    t.deal(0, **SETTLEMENT)
    assert t.play(0, "settlement C3.SE")[-1] == {"kind": "won", "seat": 0, "points": 10}
    assert (t.game.is_over, t.game.winners, t.game.waiting_for) == (True, [0], [])
    t.refuses(0, "end", "game_over")
    t.refuses(1, "roll", "game_over")


def test_alm_54_more_than_ten_wins_too():
    t = rolled()
    build_up(t, 0, 9, NORTH)
    t.line(0, ridge("C", 4))
    t.deal(0, **ROAD)
    t.play(0, "road B2/C3")
    assert (t.game.winners, t.game.scores[0]) == ([0], 11)


def test_alm_54_the_first_free_road_can_win_before_the_roll():
    t = Table()
    build_up(t, 0, 8, NORTH)
    t.line(0, ridge("C", 4))
    t.give_cards(0, road_building=1)
    t.play(0, "play road_building", "road B2/C3")
    assert t.game.winners == [0]


def test_alm_54_the_third_knight_wins_before_the_robber_moves():
    t = Table()
    build_up(t, 0, 8, NORTH)
    t.give_cards(0, knight=3)
    for land in ("E1", "E2"):
        t.play(0, "play knight", f"robber {land}")
        t.next_turn(0)
    t.play(0, "play knight")
    assert t.game.winners == [0]


def inherited():
    """Seat 0's settlement has just passed Longest Road from seat 1 to seat 2, who now has 10."""
    t = rolled()
    t.line(1, ridge("C", 8))
    t.line(2, ridge("E", 5))
    build_up(t, 2, 8, SOUTH)
    t.put(0, "road", "C2/C3")
    t.deal(0, **SETTLEMENT)
    t.play(0, "settlement B2/C2/C3")
    assert t.game.scores[2] == 10
    return t


def test_alm_55_ten_points_out_of_turn_win_at_the_start_of_ones_own_turn():
    t = inherited()
    t.next_turn(1)
    t.roll()
    assert not t.game.is_over
    assert kinds(t.play(1, "end")) == ["turn_began", "won"]
    assert t.game.winners == [2]


def test_alm_55_unless_they_are_lost_again():
    t = inherited()
    t.next_turn(1)
    t.roll()
    t.deal(1, lumber=2, brick=2)
    t.play(1, "road B4/C5", "road C5/NE", "end")
    assert (t.game.scores[2], t.asked) == (8, ("roll", [2]))
