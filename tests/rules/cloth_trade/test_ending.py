import pytest

from tests.rules.cloth_trade.positions import give_cloth, join, leave_cloth, of_kind, table

FOUR = (3, 4, 5, 6)
FOUR_OF_TWELVE = ("D2.N", "D2.S", "D7.N", "D7.S")


def ended(*held, active=0, cards=None):
    """Five villages are empty when that seat ends its turn. Returns the winners and the cause."""
    t = table()
    if active:
        t.next_turn(active)
    give_cloth(t, *held)
    if cards is not None:
        t.give_cards(cards, victory_point=1)
    leave_cloth(t, 0, *FOUR, 8)
    t.roll(2)
    (told,) = of_kind(t.play(active, "end"), "cloth_ran_out")
    return t.game.winners, told["by"]


def test_scn_40_four_empty_villages_end_nothing():
    t = table()
    leave_cloth(t, 0, *FOUR)
    leave_cloth(t, 1, 8)
    t.next_turn(1)
    assert not t.game.is_over
    assert t.view["villages"] == {"empty": 4, "limit": 5}


def test_scn_40_the_turn_in_which_the_fifth_empties_is_played_out():
    t = table()
    join(t, 1, 11)
    leave_cloth(t, 0, *FOUR)
    leave_cloth(t, 1, 11)
    t.roll(11)
    assert (t.asked, t.view["villages"]["empty"]) == (("act", [0]), 5)
    assert t.play(0, "end") == [
        {"kind": "cloth_ran_out", "empty": 5, "by": "points"},
        {"kind": "won", "seat": 1, "points": 2},
    ]
    assert t.game.is_over


def test_scn_40_more_than_five_end_it_too():
    t = table()
    leave_cloth(t, 0, *FOUR, 8, 9)
    t.roll(2)
    assert of_kind(t.play(0, "end"), "cloth_ran_out")[0]["empty"] == 6


def test_scn_40_most_points_win_and_hidden_ones_count():
    assert ended(2, 0, 4, 3) == ([2], "points")
    assert ended(3, 2, 0, 0, cards=1) == ([1], "points")


def test_scn_40_then_most_cloth():
    assert ended(4, 0, 5, 4) == ([2], "cloth")
    assert ended(0, 2, 0, 4, cards=1) == ([3], "cloth")


@pytest.mark.parametrize(("active", "winner"), [(0, 0), (1, 2), (2, 2), (3, 0)])
def test_scn_40_then_the_first_in_turn_order_from_the_active_player(active, winner):
    assert ended(4, 1, 4, 0, active=active) == ([winner], "order")


@pytest.mark.parametrize("players", [5, 6])
def test_six_34_five_of_twelve_end_it_before_the_second_player_of_a_pair(players):
    t = table(players)
    leave_cloth(t, 0, *FOUR_OF_TWELVE, "C4.N")
    t.roll(2)
    t.play(0, "end")
    assert t.game.winners == [0]


@pytest.mark.parametrize(("extra_turn", "seat"), [("paired", 3), ("special-build", 1)])
def test_six_34_a_part_of_a_turn_counts_as_a_turn(extra_turn, seat):
    """SIX-3"""
    t = table(6, extra_turn=extra_turn)
    t.put(seat, "settlement", "A3.S")
    leave_cloth(t, 0, *FOUR_OF_TWELVE)
    leave_cloth(t, 1, "C4.N")
    t.roll(2)
    t.deal(seat, lumber=1, wool=1)
    t.play(0, "end")
    t.play(seat, "ship B3/E")
    assert not t.game.is_over
    t.play(seat, "end")
    assert t.game.winners == [seat]
