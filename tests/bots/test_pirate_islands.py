"""The bots at the Pirate Islands."""

import pytest

import landnam
from landnam.bots.roster import BUILT_IN
from tests.bots.test_scenarios import events, self_play
from tests.rules.pirate_islands.sea import GAME, RED, Sea

LEVELS = ["normal", "expert"]


def in_turn(ships, warships):
    t = Sea(player_trades=False)
    t.put(0, "ship", *RED[1:ships])
    t.arm(0, warships)
    t.begin()
    return t


def turn_of(t, level):
    """What seat 0 does until its turn ends, or waits for chance."""
    t.forget()
    done = []
    while t.game.waiting_for == [0]:
        done.append(str(BUILT_IN[level]().choose(landnam.observe(t.game, 0))))
        t.play(0, done[-1])
    return done


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("warships", "last"), [(1, "end"), (2, "end"), (5, "attack fortress")])
def test_it_attacks_only_with_fair_odds(level, warships, last):
    assert turn_of(in_turn(9, warships), level)[-1] == last


@pytest.mark.parametrize("level", LEVELS)
def test_it_builds_and_arms_before_the_attack_ends_its_turn(level):
    t = in_turn(8, 5)
    t.deal(0, lumber=1, wool=1, grain=2, ore=3)
    t.give_cards(0, knight=1)
    *first, last = turn_of(t, level)
    assert (set(first), last) == (
        {t.text("ship A1/NE"), t.text("city A5.S"), "play knight"},
        "attack fortress",
    )


@pytest.mark.parametrize("level", LEVELS)
def test_it_buys_cards_for_warships(level):
    t = in_turn(4, 1)
    t.deal(0, wool=1, grain=1, ore=1)
    assert turn_of(t, level) == ["buy development_card"]


def test_a_game_ends_with_the_winners_fortress_taken():
    game = self_play(200, GAME, 3)
    [winner] = game.winners
    assert winner in {event["seat"] for event in events(game, "fortress_taken")}
    assert game.view(None)["players"][winner]["points"] >= 10
