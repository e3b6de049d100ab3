"""A game copied, pickled, saved or played again elsewhere is the same game."""

import hashlib
import json
import os
import pickle
import random
import subprocess
import sys
from pathlib import Path

import landnam
from landnam.island.setup import opening
from tests.conformance.play import SETUPS, every_setup, play_on, positions
from tests.table import fingerprint

MOVES_ON = 10


def assert_same_now_and_later(game, other):
    assert fingerprint(other) == fingerprint(game)
    assert fingerprint(play_on(other, MOVES_ON)) == fingerprint(play_on(game, MOVES_ON))


@every_setup
def test_a_copy_is_independent_and_has_the_same_future(setup):
    for game in positions(setup):
        before = fingerprint(game)
        copy = play_on(game.copy(), MOVES_ON)
        assert fingerprint(game) == before
        after = fingerprint(copy)
        assert fingerprint(play_on(game, MOVES_ON)) == after == fingerprint(copy)


@every_setup
def test_a_seeded_copy_has_the_same_position_and_its_own_future(setup):
    game = setup.start()
    assert game.copy(seed=2).view(0) == game.view(0)
    plain, first, again, second = (
        play_on(game.copy(seed=seed), 70).events(None) for seed in (None, 2, 2, 3)
    )
    assert plain != first == again != second


@every_setup
def test_a_pickled_game_is_the_same_game(setup):
    for game in positions(setup)[:-1]:
        assert_same_now_and_later(game, pickle.loads(pickle.dumps(game)))


def test_a_pickled_game_is_the_same_once_its_rules_have_left_the_cache():
    game = play_on(landnam.new_game(seed=1), 50)
    opening._usual_rules.cache_clear()  # noqa: SLF001
    other = pickle.loads(pickle.dumps(game))
    assert other.engine.state.ruleset is not game.engine.state.ruleset
    assert_same_now_and_later(game, other)


@every_setup
def test_a_saved_game_loads_equal_and_plays_on_the_same(setup, tmp_path):
    first, *middle, last = positions(setup)
    some = [first, random.Random(str(setup)).choice(middle)]
    for game in some if setup.is_a_variant() else [*some, last]:
        game.save(tmp_path / "game.jsonl")
        assert_same_now_and_later(game, landnam.load(tmp_path / "game.jsonl"))


def record_digests(folder):
    path = Path(folder) / "game.jsonl"
    digests = {}
    for setup in SETUPS:
        play_on(setup.start(seed=5), 150).save(path)
        digests[str(setup)] = hashlib.sha256(path.read_bytes()).hexdigest()
    return digests


def test_a_seed_gives_the_same_record_in_another_process(tmp_path):
    """That process runs the source, so under `make test-compiled` this compares the two builds."""
    script = (
        "import json, sys; from tests.conformance.test_copies import record_digests;"
        "print(json.dumps(record_digests(sys.argv[1])))"
    )
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    printed = subprocess.check_output(
        [sys.executable, "-c", script, tmp_path],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "PYTHONHASHSEED": hash_seed, "PYTHONPATH": "src"},
    )
    assert json.loads(printed) == record_digests(tmp_path)


@every_setup
def test_global_random_is_left_alone(setup):
    before = random.getstate()
    game = play_on(setup.start(seed=None), 100)
    landnam.observe(game, 0).imagine().copy(seed=1)
    assert random.getstate() == before
