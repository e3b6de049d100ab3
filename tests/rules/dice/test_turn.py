"""Rolling, scoring a turn, and the end of the fifteenth."""

import pytest

import landnam
from tests.rules.boxed import kinds
from tests.rules.dice.positions import KNIGHT, ROAD, SETTLEMENT, DiceTable

FACES = "lumber brick wool grain ore gold"


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_dice_4_everyone_has_fifteen_turns_clockwise_from_seat_0(players):
    t, order = DiceTable(players), []
    while not t.game.is_over:
        order += t.game.waiting_for
        t.turn()
    assert order == [*range(players)] * 15


@pytest.mark.parametrize("players", [0, 5])
def test_dice_4_it_is_for_one_to_four(players):
    with pytest.raises(landnam.InvalidOptions, match="1 to 4 players"):
        DiceTable(players)


def test_dice_5_six_fair_dice():
    t = DiceTable()
    t.play("roll")
    for face in FACES.split():
        assert t.game.chance_outcomes() == {f"die {each}": 1 / 6 for each in FACES.split()}
        t.chance("die", face)
    assert t.game.chance_outcomes() == {}
    assert t.view["dice"] == dict.fromkeys(FACES.split(), 1)


def test_dice_6_a_turn_begins_with_a_roll_of_all_the_dice():
    t = DiceTable()
    assert {t.refusal(text) for text in ("end", "road R0", "reroll 1 ore")} == {"roll_first"}
    assert t.refusal("roll", seat=1) == "not_your_move"
    t.roll()
    assert t.refusal("roll") == "choose_dice"
    assert t.refusal("end", seat=1) == "not_your_move"


def test_dice_6_two_rerolls_and_a_kept_die_may_go_again():
    t = DiceTable()
    t.roll("ore ore wool wool wool brick")
    assert len(t.legal("reroll")) == 3 * 4 * 2 - 1
    assert t.refusal("reroll 3 ore") == "not_on_dice"
    assert t.refusal("reroll") == "unknown_action"
    t.play("reroll 3 wool 1 brick")
    (threw,) = t.chance("die", "grain grain grain gold")
    assert (threw["roll"], threw["kept"]) == (2, {"ore": 2})
    t.play("reroll 1 ore")
    t.chance("die", "lumber")
    assert t.view["dice"] == {"lumber": 1, "grain": 3, "ore": 1, "gold": 1}
    assert t.refusal("reroll 1 gold") == "no_rolls_left"


@pytest.mark.parametrize("move", ["road R0", "gold for ore", "joker K1 wool to ore"])
def test_dice_7_building_gold_or_a_joker_ends_the_rolling(move):
    t = DiceTable().mark(0, "K1")
    t.roll(f"{ROAD} wool grain")
    assert "reroll 1 grain" in t.legal("reroll")
    t.play(move)
    assert t.refusal("reroll 1 grain") == "no_rolls_left"


def test_dice_7_they_mix_in_any_order():
    t = DiceTable().mark(0, "K1")
    moves = ("road R0", "gold for grain", "joker K1 brick to ore", "knight K2")
    assert t.turn(f"{ROAD} wool brick", *moves) == 3


def test_dice_17_a_turn_without_building_costs_two():
    t = DiceTable(1)
    assert t.turn("ore ore ore ore ore ore") == -2
    assert t.turn(SETTLEMENT) == -2
    assert t.game.scores == [-4]
    assert t.standing(0)["sources"]["empty_turns"] == -4


def test_dice_17_gold_and_jokers_are_not_building():
    t = DiceTable().mark(0, "K1")
    assert t.turn("", "gold for wool", "joker K1 gold to ore") == -2


@pytest.mark.parametrize(
    ("builders", "winners"), [([1], [1]), ([0, 2], [0, 2]), ([], [0, 1, 2])], ids=str
)
def test_dice_18_the_highest_total_wins_and_ties_are_shared(builders, winners):
    t = DiceTable(3)
    for _ in range(14 * 3):
        t.turn()
    for seat in range(3):
        assert not t.game.is_over
        t.turn(ROAD, *["road R0"] * (seat in builders))
    assert t.game.winners == winners
    assert t.game.scores == [-27 if seat in builders else -30 for seat in range(3)]
    assert kinds(t.game.events(None)).count("won") == len(winners)
    assert t.refusal("roll") == "game_over"


def test_dice_19_the_track_of_the_printed_example():
    t = DiceTable(1)
    t.turn(SETTLEMENT, "settlement S3")
    t.turn(f"{ROAD} {ROAD}", "road R0", "road R1")
    t.turn(f"{ROAD} {KNIGHT}", "road R2", "knight K1")
    assert t.standing(0)["track"][:3] == [3, 2, 2]
    assert t.game.scores == [7]
