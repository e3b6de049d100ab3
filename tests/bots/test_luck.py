"""What a practice game notes of its luck."""

from random import Random

import pytest

import landnam
from landnam.bots.island.features.players import Features
from landnam.bots.learning.luck import draw_what_is_due
from landnam.bots.learning.net import shipped
from landnam.bots.learning.self_play import island_game
from landnam.bots.learning.transcript import Transcript
from tests.table import Table


@pytest.mark.parametrize("seed", range(8))
def test_a_roll_is_noted_with_all_eleven_totals_and_their_odds(seed):
    s = Table(start="dealt").game.engine.state.copy()
    (roll,) = s.top.options(s, 0)
    s.play(0, roll)
    transcript = Transcript()
    draw_what_is_due(s, Features(s), transcript, Random(seed))
    (fork,) = transcript.forks
    expected = [(total == sum(s.dice)) - (6 - abs(7 - total)) / 36 for total in range(2, 13)]
    assert fork.shares == pytest.approx(expected)
    assert len(transcript.branches) == 11


@pytest.mark.parametrize(("name", "options"), [("base", {}), ("new-shores", {"knights": True})])
def test_a_practice_game_ends_and_each_fork_has_one_way_that_was_taken(name, options):
    s = landnam.new_game(name, 3, seed=2, points_to_win=7, **options).engine.state
    features = Features(s)
    nets = [shipped("islands").for_play(features.guesses)] * 3
    transcript = island_game(s, features, nets, Random(2))
    assert s.winners
    assert len(transcript.forks) >= s.turn
    assert {sum(share > 0 for share in fork.shares) for fork in transcript.forks} == {1}
    assert len(transcript.branches) == sum(len(fork.shares) for fork in transcript.forks)
