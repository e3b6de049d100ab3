"""Bots in the scenarios that are played on the base game's island."""

import pytest

import landnam
from landnam.bots.roster import BUILT_IN
from tests.bots.test_normal import choice, in_turn, play_turn
from tests.table import Table


def events(game, kind):
    return [event for event in game.events(None) if event["kind"] == kind]


def self_play(turns, *setup, **options):
    game = landnam.new_game(*setup, seed=3, **options)
    while not game.is_over and game.turn < turns:
        seat = game.waiting_for[0]
        game.play(seat, choice(game, seat))
    return game


def test_it_gives_a_spare_card_for_a_token_and_does_not_press_a_refused_gift():
    table = in_turn({0: {"wool": 3}}, best_friends="classic", player_trades=False)
    asked = []
    while (action := choice(table.game, 0)) != "end":
        table.play(0, action)
        if action.startswith("gift"):
            asked.append(int(action.split()[-1]))
            table.play(asked[-1], "decline gift")
    assert asked
    assert len(asked) == len(set(asked))


def test_it_offers_a_spare_card_that_was_asked_for():
    table = in_turn({0: {"wool": 3, "lumber": 3}}, best_friends="classic", player_trades=False)
    for seat in (2, 3):
        table.put(seat, "city", min(table.pieces(seat, "settlement")))
    table.play(0, "gift lumber to 1")
    table.play(1, "take wool")
    assert choice(table.game, 0) == "gift wool to 1"


def test_it_does_not_give_away_part_of_a_price_that_it_can_pay():
    table = in_turn({0: {"ore": 3, "grain": 2}}, best_friends="classic")
    assert play_turn(table, 0)[0].startswith("city")


def test_it_makes_no_gift_to_a_player_about_to_win():
    table = in_turn({0: {"wool": 3}}, best_friends="classic", points_to_win=6)
    for seat in range(4):
        table.put(seat, "city", *table.pieces(seat, "settlement"))
    assert table.targets(0, "gift")
    assert not choice(table.game, 0).startswith("gift")


def test_it_accepts_a_gift_that_pays_for_its_city():
    table = in_turn({0: {"ore": 1}, 1: {"ore": 2, "grain": 2}}, best_friends="classic")
    table.play(0, "gift ore to 1")
    assert choice(table.game, 1) == "accept gift"


def test_it_demands_the_card_that_it_lacks_and_gives_back_a_spare_one():
    hands = {0: {"ore": 2, "grain": 2, "wool": 1}} | {seat: {"ore": 1} for seat in (1, 2, 3)}
    done = play_turn(in_turn(hands, helpers="all-tiles", player_trades=False), 0)
    assert done[:2] == ["use asla", "name ore"]
    assert "give wool" in done
    assert any(action.startswith("city") for action in done)


def test_in_a_whole_game_it_earns_and_redeems_tokens_and_changes_helpers():
    game = self_play(200, "base", 3, best_friends="big-box", helpers="cards")
    assert game.is_over
    assert {"gift", "road"} <= {event["deed"] for event in events(game, "token_drawn")}
    assert len({event["guild"] for event in events(game, "redeemed")}) >= 4
    assert len({event["helper"] for event in events(game, "helper_used")}) >= 5


def test_it_races_for_crossings():
    game = self_play(200, "corsica", 4)
    assert len(events(game, "chit_taken")) > 11 / 2


def test_on_a_fixed_board_it_does_not_always_open_alike():
    assert len({choice(landnam.new_game("corsica", seed=seed), 0) for seed in range(8)}) > 1


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_bot_builds_the_city_that_takes_the_harbourmaster(level):
    t = Table(harbourmaster=True, player_trades=False)
    t.put(0, "settlement", "A1.N", "A2.NE", "C3.N")
    t.roll()
    t.deal(0, grain=2, ore=3)
    t.forget()
    t.play(0, str(BUILT_IN[level]().choose(landnam.observe(t.game, 0))))
    assert t.holder("harbourmaster") == 0
