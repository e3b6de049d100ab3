"""What the learned valuation sees of a game."""

import landnam
from landnam.bots.island.features.players import Features
from landnam.bots.learning.net import shipped
from landnam.island.state import Island
from tests.conformance.play import every_setup, positions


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


def test_the_target_the_players_and_the_boards_size_are_learned_inputs():
    def inputs(*setup, **options):
        s = landnam.new_game(*setup, seed=1, **options).engine.state
        features = Features(s)
        row = dict(zip(features.guesses, features.rows(s, True)[0], strict=True))
        assert all(map(shipped("islands").knows, row))
        return row["target"], row["players"], row["hexes"]

    target, players, hexes = inputs("base", 4)
    assert (target, players) == (10, 4)
    assert inputs("base", 3, points_to_win=13, knights=True) == (13, 3, hexes)
    assert inputs("base", 6)[2] > hexes
