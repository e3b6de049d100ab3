"""`normal` at the dice and card tables."""

import pytest

import landnam
from landnam.arena.match import play_match
from landnam.arena.plan import Plan
from landnam.bots.levels.normal import NormalBot
from landnam.cards.box import GOODS
from tests.rules.cards.positions import CardTable


@pytest.mark.parametrize("game", ["dice", "dice-plus", "cards"])
def test_it_beats_random_players(game):
    plan = Plan(game, ("normal", "random", "random", "random"), {}, 1, 1000)
    assert sum(play_match(plan, number).wins[number] for number in range(4)) == 4


@pytest.mark.parametrize("players", [2, 6])
def test_card_players_build_for_good_and_do_not_only_take_each_others_roads(players):
    outcome = play_match(Plan("cards", ("normal",) * players, {}, 1, 30 * players), 0)
    assert outcome.finished


@pytest.mark.parametrize(("rounds", "move"), [(0, "road"), (3, "end")])
def test_it_tires_of_taking_back_a_road_and_saves_its_cards(rounds, move):
    t = CardTable(2).own(0, road=2)
    t.own(1, road=t.view["pools"]["road"] + 1, settlement=6)
    for _ in range(rounds):
        t.go_round()
    t.deal(0, "1 lumber 1 brick").deal(1)
    while (action := NormalBot().choose(landnam.observe(t.game, 0))).kind not in ("road", "end"):
        t.play("swap 1 with market", "take lumber", "give lumber")
    assert action.kind == move


def play_turn(game):
    played = []
    while game.turn == 1 and game.waiting_for:
        played.append(str(NormalBot().choose(landnam.observe(game, 0))))
        game.play(0, played[-1])
    return played


def test_it_takes_the_missing_card_from_the_market_and_builds():
    game = landnam.new_game("cards", 2, manual_chance=True)
    for good in ("lumber", "lumber", "brick", "lumber", "ore"):
        game.supply_chance(f"turn up {good}")
    for good in ("wool", "grain", "grain", *GOODS[:3]):
        game.supply_chance(f"draw {good}")
    assert play_turn(game) == [
        *("swap 1 with market", "take ore", "give grain"),
        *("knight for 1 wool 1 grain 1 ore", "end"),
    ]


def test_it_rerolls_only_the_dice_that_it_cannot_use():
    game = landnam.new_game("dice", 1, manual_chance=True)
    game.play(0, "roll")
    for face in ("lumber", "brick", "lumber", "brick", "lumber", "wool"):
        game.supply_chance(f"die {face}")
    assert play_turn(game) == ["reroll 1 wool"]
