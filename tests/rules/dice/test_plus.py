"""Dice Plus: a race to ten points, with two awards."""

import pytest

import landnam
from tests.rules.boxed import kinds
from tests.rules.dice.positions import CITY, COAST, KNIGHT, ROAD, SETTLEMENT, DiceTable, plus


def test_plus_1_no_turn_limit_and_no_penalty():
    t = plus()
    assert {t.turn() for _ in range(40)} == {0}
    assert (t.game.is_over, t.game.scores) == (False, [0, 0])


@pytest.mark.parametrize("players", [1, 5])
def test_plus_1_it_is_for_two_to_four(players):
    with pytest.raises(landnam.InvalidOptions, match="2 to 4 players"):
        DiceTable(players, "dice-plus")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_plus_2_the_first_turns_have_three_four_and_five_dice(players):
    t = DiceTable(players, "dice-plus")
    for dice in (3, 4, 5, 6, 6, 6):
        assert t.roll()[0]["faces"] == {"gold": dice}
        assert len(t.legal("reroll")) == dice
        t.play("end")


def test_plus_6_any_order_but_sites_still_need_their_roads():
    t = plus().mark(0, "R0", "R2", "R3", "R4")
    t.roll(f"{SETTLEMENT} ore")
    assert t.legal("settlement") == {"settlement S3", "settlement S4"}
    assert t.refusal("settlement S5") == "no_road_there"
    assert len(t.legal("knight")) == 9
    t.play("end")
    t.turn()
    t.roll(CITY)
    assert t.legal("city") == {"city C12"}
    assert t.refusal("city C7") == "no_road_there"


def test_plus_7_plus_17_a_desert_needs_both_its_knights_for_one_joker():
    t = plus().mark(0, "D1a", "D2a")
    t.roll(f"{KNIGHT} ore ore ore")
    assert t.refusal("joker D1 ore to wool") == t.refusal("joker D2 ore to wool") == "no_joker"
    t.play("knight D1b")
    goods = ("lumber", "brick", "wool", "grain")
    assert t.legal("joker") == {f"joker D1 ore to {good}" for good in goods}
    assert t.standing(0)["army"] == 3
    t.play("joker D1 ore to wool")
    assert t.refusal("joker D1 ore to grain") == "no_joker"


def test_plus_8_only_settlements_and_cities_score():
    t = plus()
    assert t.turn(f"{ROAD} {KNIGHT}", "road R0", "knight K5") == 0
    assert t.turn(SETTLEMENT, "settlement S3") == 1
    t.mark(0, "R1")
    assert t.turn(CITY, "city C7") == 2
    assert t.game.scores == [2, 1]


def test_plus_9_the_third_knight_takes_the_army_though_jokers_are_spent():
    t = plus().mark(0, "K1", "K2")
    t.roll("wool")
    t.play("joker K1 gold to ore", "joker K2 gold to grain")
    assert t.game.scores == [0, 0]
    assert t.play("knight K3")[-1] == {"kind": "award_taken", "seat": 0, "award": "largest_army"}
    assert t.game.scores == [2, 0]


def test_plus_12_plus_16_the_army_passes_only_to_a_larger_one():
    t = plus().mark(1, "K1", "K2", "K3").mark(0, "K1", "K2")
    t.roll(f"{KNIGHT} {KNIGHT}")
    assert kinds(t.play("knight K3")) == ["built"]
    assert t.game.scores == [0, 2]
    assert kinds(t.play("knight K4")) == ["built", "award_lost", "award_taken"]
    assert t.game.scores == [2, 0]


def test_plus_5_plus_11_the_marked_road_takes_the_award_and_another_fifth_does_not():
    t = plus().mark(0, "R0", "R2", "R3")
    assert t.game.layout["marked_road"] == "R5"
    t.roll(f"{ROAD} {ROAD}")
    t.play("road R4")
    assert (t.standing(0)["route"], t.game.scores) == (5, [0, 0])
    t.play("road R5")
    assert (t.standing(0)["route"], t.game.scores) == (5, [2, 0])


def test_plus_10_the_road_passes_only_to_a_longer_line():
    t = plus().mark(1, *COAST[:4]).mark(0, *COAST[:3], "R1")
    t.roll(f"{ROAD} {ROAD} {ROAD}")
    t.play("road R5", "road R4")
    assert t.game.scores == [0, 2]
    t.play("road R6")
    assert t.game.scores == [2, 0]


def test_plus_11_plus_14_a_line_counts_the_starting_road_and_no_branch():
    assert plus().mark(0, *COAST[:5], "R1").standing(0)["route"] == 6
    everything = (f"R{n}" for n in range(16))
    assert plus().mark(0, *everything).standing(0)["route"] == 11


def test_plus_15_seven_points_after_losing_the_road():
    t = plus().mark(0, *COAST[:4], "R1", "S3", "S4", "S5", "C7", "K1", "K2", "K3", "K4")
    assert t.game.scores[0] == 9
    t.mark(1, *COAST[:5])
    sources = {"settlements": 3, "cities": 2, "longest_road": 0, "largest_army": 2}
    assert (t.game.scores[0], t.standing(0)["sources"]) == (7, sources)


@pytest.mark.parametrize(
    ("faces", "move", "points"),
    [(SETTLEMENT, "settlement S5", 10), (KNIGHT, "knight K3", 11)],
)
def test_plus_12_plus_13_ten_or_more_wins_in_the_middle_of_a_turn(faces, move, points):
    t = plus().mark(0, *COAST[:6], "R1", "R4", "S3", "S4", "S7", "C7", "C12", "K1", "K2")
    t.roll(faces)
    assert t.game.scores == [9, 0]
    assert t.play(move)[-1] == {"kind": "won", "seat": 0, "points": points}
    assert (t.game.is_over, t.game.winners) == (True, [0])
