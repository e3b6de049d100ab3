"""The house rules, and set-ups that are refused."""

from collections import Counter

import pytest

import landnam
from landnam.catalogue import GAMES
from tests.rules.base.positions import CARD, NORTH, build_up, kinds, rolled
from tests.table import Table


@pytest.mark.parametrize("target", [3, 8, 12])
def test_points_to_win(target):
    t = rolled(points_to_win=target)
    build_up(t, 0, min(target - 2, 8), NORTH)
    t.give_cards(0, victory_point=target - 2 - t.game.scores[0])
    t.deal(0, **Counter(CARD) + Counter(CARD))
    t.buy(0, "victory_point")
    assert (t.game.is_over, t.view["target"]) == (False, target)
    t.buy(0, "victory_point")
    assert t.game.winners == [0]


@pytest.mark.parametrize(("limit", "owed"), [(1, 1), (5, 3), (9, 5)])
def test_discard_limit(limit, owed):
    t = Table(discard_limit=limit)
    t.deal(1, ore=limit)
    t.deal(2, wool=limit + 1)
    t.roll(7)
    assert t.view["ask"] == {"key": "discard", "params": {"owed": [0, 0, owed, 0]}}
    assert t.standing(1)["hand_limit"] == limit


def test_without_player_trades_only_the_bank_is_left():
    t = rolled(player_trades=False)
    t.deal(0, ore=4)
    t.deal(1, wool=1)
    t.refuses(0, "offer 1 ore for 1 wool", "no_trades")
    t.refuses(1, "offer 1 wool for 1 ore", "no_trades")
    t.play(0, "bank 4 ore for wool")


def test_the_dice_deck_gives_each_throw_once_and_is_then_shuffled():
    t = Table(dice="deck")
    left = [f"dice {a} {b}" for a in range(1, 7) for b in range(1, 7)]
    while left:
        seat = t.active
        assert t.view["piles"]["dice"] == len(left)
        t.play(seat, "roll")
        assert t.game.chance_outcomes() == dict.fromkeys(left, 1 / len(left))
        events = t.chance(left.pop(len(left) // 3))
        assert ("dice_reshuffled" in kinds(events)) == (not left)
        if events[0]["total"] == 7:
            t.play(seat, min(t.legal(seat)))
        t.play(seat, "end")
    t.play(t.active, "roll")
    assert len(t.game.chance_outcomes()) == 36


def test_rolling_for_the_start_takes_nothing_from_the_dice_deck():
    t = Table(2, start="dealt", dice="deck", roll_for_start=True)
    for throw in ("1 1", "1 1", "1 1", "1 2"):
        t.chance(f"dice {throw}")
    assert t.view["piles"]["dice"] == 36


def test_two_players_use_the_ordinary_rules():
    t = rolled(2)
    t.deal(0, ore=1)
    t.deal(1, wool=1)
    t.play(0, "offer 1 ore for 1 wool")
    t.play(1, "accept 1")
    t.play(0, "confirm 1 with 1", "end")
    assert (t.hand(0), t.asked) == ({"wool": 1}, ("roll", [1]))


def test_house_rules_are_labelled():
    entry = GAMES["base"].to_json()
    assert (entry["players"], entry["house_rule_players"]) == ([2, 3, 4, 5, 6], [2])
    labelled = {option["name"] for option in entry["options"] if option["house_rule"]}
    assert labelled == {
        "points_to_win",
        "discard_limit",
        "friendly_robber",
        "player_trades",
        "dice",
    }


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ({"players": 1}, "2 to 6 players"),
        ({"players": 7}, "2 to 6 players"),
        ({"players": "4"}, "2 to 6 players"),
        ({"players": 4.0}, "2 to 6 players"),
        ({"players": None}, "2 to 6 players"),
        ({"bord": "random"}, "Did you mean 'board'"),
        ({"board": "round"}, "spiral, beginner, random or balanced"),
        ({"board": ["random"]}, "board must be"),
        ({"extra_turn": "paired"}, "at least 5 players"),
        ({"players": 5, "extra_turn": "both"}, "special-build or paired"),
        ({"points_to_win": 2}, "points_to_win must be a whole number"),
        ({"points_to_win": 100}, "points_to_win must be a whole number"),
        ({"points_to_win": "10"}, "points_to_win must be a whole number"),
        ({"points_to_win": 10.0}, "points_to_win must be a whole number"),
        ({"discard_limit": 0}, "discard_limit must be a whole number"),
        ({"discard_limit": True}, "discard_limit must be a whole number"),
        ({"friendly_robber": 1}, "false or true"),
        ({"player_trades": "false"}, "false or true"),
        ({"dice": "loaded"}, "rolled or deck"),
    ],
    ids=str,
)
def test_a_set_up_that_cannot_be_played_is_refused_with_the_reason(setup, message):
    with pytest.raises(landnam.InvalidOptions, match=message):
        landnam.new_game("base", **setup)


def with_nothing_to_build(knights=14):
    """Nobody has a road to build on from, and with 14 knights the whole deck is in the hands."""
    t = Table(3, points_to_win=20)
    t.give_cards(0, knight=knights, road_building=2, year_of_plenty=2, monopoly=2)
    t.give_cards(1, victory_point=3)
    t.give_cards(2, victory_point=2)
    return t


def test_a_target_that_nobody_can_reach_ends_with_the_most_points_after_five_rounds():
    t = with_nothing_to_build()
    for _ in range(5):
        t.next_turn(0)
    t.roll()
    assert t.play(0, "end") == [{"kind": "exhausted"}, {"kind": "won", "seat": 1, "points": 3}]


@pytest.mark.parametrize("left", ["card", "road"])
def test_a_game_is_not_exhausted_while_there_is_a_card_to_buy_or_a_place_to_build(left):
    t = with_nothing_to_build(13 if left == "card" else 14)
    if left == "road":
        t.put(2, "road", "C3/E")
    for _ in range(10):
        t.next_turn(0)
    assert not t.game.is_over


@pytest.mark.parametrize("dice", ["rolled", "deck"])
def test_seeded_dice_show_all_36_throws_and_a_deck_shows_each_once(dice):
    t = Table(dice=dice)
    t.play(0, "roll")
    s = t.game.engine.state
    assert len({s.top.draw(s, number).text for number in range(36)}) == 36
    t.chance("dice 1 1")
    t.play(0, "end")
    t.play(1, "roll")
    s = t.game.engine.state
    drawn = {s.top.draw(s, number).text for number in range(72)}
    assert drawn == set(t.game.chance_outcomes())
    assert len(drawn) == (35 if dice == "deck" else 36)
