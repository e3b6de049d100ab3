"""What the learned valuation sees of a game."""

import json
from importlib import resources
from random import Random

import pytest

import landnam
from landnam.bots.island.features.players import Features
from landnam.island.state import Island
from tests.bots.test_normal import in_turn
from tests.conformance.play import eager_move, every_setup, positions

LEARNED = json.loads((resources.files("landnam.bots.learning") / "islands.json").read_text())


def islands(setup):
    return [game.engine.state for game in positions(setup) if isinstance(game.engine.state, Island)]


@every_setup
def test_each_value_has_a_name_and_what_is_remembered_changes_none(setup):
    states = islands(setup)
    assert bool(states) == (setup.family == "island")
    kept = Features(states[0]) if states else None
    for s in states:
        rows = Features(s).rows(s, True)
        assert {len(row) for row in rows} == {len(kept.guesses)}
        assert kept.rows(s, True) == rows


@pytest.mark.parametrize("name", ["fog-islands", "new-world", "greater-catan"])
def test_it_sees_the_board_change_in_the_game_that_it_was_made_from(name):
    game, random = landnam.new_game(name, seed=1), Random(1)
    s = game.engine.state
    kept, opening = Features(s), s.copy()
    while game.turn < 100 and not game.is_over:
        game.play(*eager_move(game, random))
    assert (s.terrain, s.numbers, s.harbours) != (
        opening.terrain,
        opening.numbers,
        opening.harbours,
    )
    assert kept.rows(s, True) == Features(s).rows(s, True)


def test_the_target_the_players_and_the_boards_size_are_learned_inputs():
    def inputs(*setup, **options):
        s = landnam.new_game(*setup, seed=1, **options).engine.state
        features = Features(s)
        row = dict(zip(features.guesses, features.rows(s, True)[0], strict=True))
        assert {*row} <= {*LEARNED["inputs"]}
        return row["target"], row["players"], row["hexes"]

    target, players, hexes = inputs("base", 4)
    assert (target, players) == (10, 4)
    assert inputs("base", 3, points_to_win=13, knights=True) == (13, 3, hexes)
    assert inputs("base", 6)[2] > hexes


def seen_of(table):
    s = table.game.engine.state
    features = Features(s)
    return dict(zip(features.guesses, features.rows(s, True)[0], strict=True))


@pytest.mark.parametrize(
    ("hand", "lacking"),
    [
        ({"grain": 4, "ore": 6}, 0),
        ({"grain": 4, "ore": 5, "wool": 4}, 0),
        ({"grain": 4, "ore": 5, "wool": 3}, 1),
        ({"grain": 2, "ore": 3}, 5),
    ],
)
def test_it_counts_the_cards_that_two_winning_cities_still_take(hand, lacking):
    seen = seen_of(in_turn({0: hand}, points_to_win=4))
    assert (10 - seen["victory ready"], seen["victory paid"]) == (lacking, lacking == 0)


def test_no_hand_is_near_a_victory_that_is_eight_points_away():
    assert seen_of(in_turn({0: {"grain": 4, "ore": 6}}))["victory near"] == 0
