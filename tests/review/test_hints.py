"""A hint's moves, and what it says for them."""

import math

import pytest

import landnam
from landnam.bots.levels.expert import ExpertBot
from landnam.catalogue import GAMES
from landnam.review import hints
from landnam.review.judge import Judge
from landnam.server.protocol.analysis import Hint
from tests.bots.test_normal import in_turn
from tests.review.games import played_out


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    monkeypatch.setattr(hints, "SECONDS", math.inf)


def hint_for(game, seat):
    moves = hints.hint(landnam.observe(game, seat))
    Hint.model_validate({"moves": moves})
    return moves


def test_the_first_settlement_gets_three_sites_with_the_experts_own_first():
    game = landnam.new_game(seed=1)
    moves = hint_for(game, 0)
    assert moves[0]["action"] == str(landnam.bot("expert").choose(landnam.observe(game, 0)))
    assert len({move["action"] for move in moves}) == 3
    assert moves[0]["cost"] == 0 <= moves[1]["cost"] <= moves[2]["cost"]


def test_a_move_that_wins_says_so():
    table = in_turn({0: {"ore": 3, "grain": 2}}, points_to_win=3)
    best, *_, worst = hint_for(table.game, 0)
    assert (best["action"].split()[0], best["reason"]["key"]) == ("city", "wins")
    assert (worst["action"], worst["cost"] > 0) == ("end", True)


def test_two_cities_in_either_order_are_one_choice():
    table = in_turn({0: {"ore": 6, "grain": 4}}, player_trades=False)
    assert [move["action"].split()[0] for move in hint_for(table.game, 0)].count("city") == 1


def test_with_nothing_to_buy_it_says_that_there_is_nothing_better():
    [only] = hint_for(in_turn({}).game, 0)
    assert (only["action"], only["reason"]["key"]) == ("end", "only_move")


def test_a_throw_in_the_dice_game_is_explained_by_what_it_builds():
    game = landnam.new_game("dice-plus", 2, seed=1)
    game.play(0, "roll")
    assert hint_for(game, 0)[0]["reason"]["key"] in ("likelier", "builds")


def test_after_an_offer_a_hint_says_what_to_do_without_a_deal(monkeypatch):
    monkeypatch.setattr(ExpertBot, "choose", lambda *_: "offer 1 wool for 1 brick")
    moves = hint_for(in_turn({0: {"ore": 3, "grain": 2, "wool": 1}}).game, 0)
    assert [move["action"].split()[0] for move in moves[:2]] == ["offer", "city"]


def test_a_hint_that_runs_out_of_time_gives_the_best_move_alone(monkeypatch):
    monkeypatch.setattr(hints, "SECONDS", -1)
    [only] = hint_for(landnam.new_game(seed=1), 0)
    assert (only["action"].split()[0], only["reason"]) == ("settlement", None)


def test_a_hint_that_is_short_of_time_gives_fewer_moves_with_their_reasons(monkeypatch):
    monkeypatch.setattr(Judge, "seconds_left", lambda judge: 1.0)
    moves = hint_for(landnam.new_game(seed=1), 0)
    assert (len(moves), moves[0]["reason"] is None) == (2, False)


@pytest.mark.parametrize("name", GAMES)
def test_every_hinted_move_can_be_made_and_the_first_has_a_reason(name):
    game = played_out(landnam.new_game(name, 3, seed=1), until_turn=7)
    while len(game.legal_actions(game.waiting_for[0])) < 2:
        game.play(game.waiting_for[0], game.legal_actions(game.waiting_for[0])[0])
    seat = game.waiting_for[0]
    moves = hint_for(game, seat)
    assert moves[0]["reason"]["text"].endswith(".")
    for move in moves:
        game.copy().play(seat, move["action"])
