"""The public surface, used as a caller would use it."""

import copy
import json
import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pytest

import landnam


def play(game, moves):
    random = Random(0)
    for _ in range(moves):
        if not game.is_over:
            seat = game.waiting_for[0]
            game.play(seat, random.choice(game.legal_actions(seat)))
    return game


def beginners(**options):
    return landnam.new_game("base", players=3, seed=7, board="beginner", **options)


class Index:
    """A whole number that is no int, as NumPy's are."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


def test_a_bot_plays_a_game_from_start_to_finish():
    class Dabbler(landnam.Bot):
        def choose(self, observation):
            return observation.random.choice(observation.legal_actions)

    game, bot = landnam.new_game("base", players=4, seed=7, points_to_win=5), Dabbler()
    assert (game.winners, game.scores, game.players) == ([], [0, 0, 0, 0], 4)
    while not game.is_over:
        seat = game.waiting_for[0]
        game.play(seat, bot.choose(landnam.observe(game, seat)))
    (winner,) = game.winners
    assert game.scores[winner] >= 5
    assert json.loads(json.dumps(game.view(None)))["winners"] == [winner]


def test_a_bot_must_say_how_it_chooses():
    with pytest.raises(TypeError):
        landnam.Bot()


def test_an_action_is_one_value_that_numpy_leaves_whole():
    game = landnam.new_game(seed=1)
    actions = game.legal_actions(0)
    action = np.random.default_rng(1).choice(actions)
    twin = pickle.loads(pickle.dumps(action))
    assert twin == action != str(action)
    assert len({*actions, twin}) == len(actions)
    assert [str(x) for x in sorted(actions)] == sorted(map(str, actions))
    with pytest.raises(AttributeError):
        action.kind = "city"
    assert game.play(0, twin)[0]["kind"] == "built"


def test_actions_with_one_text_are_equal_on_any_board():
    island, large = (landnam.new_game("base", n, seed=1).legal_actions(0) for n in (4, 6))
    assert {str(x) for x in set(island) & set(large)} == {*map(str, island)} & {*map(str, large)}


def test_importing_loads_no_server_command_line_or_numpy():
    script = "import sys, landnam; landnam.new_game(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    heavy = ("landnam.server", "landnam.cli", "numpy", "fastapi", "pydantic", "sqlalchemy", "typer")
    assert [name for name in loaded if name.startswith(heavy)] == []


@pytest.mark.parametrize(
    "error", [landnam.IllegalAction, landnam.InvalidOptions, landnam.InvalidRecord]
)
def test_every_error_is_a_landnam_error(error):
    assert issubclass(error, landnam.LandnamError)


def test_an_illegal_action_names_itself_and_the_reason_even_in_another_process():
    with pytest.raises(landnam.IllegalAction) as refusal:
        beginners().play(0, "end")
    error = pickle.loads(pickle.dumps(refusal.value))
    assert (str(error), error.reason.key) == (
        "'end' is refused. Roll the dice first.",
        "roll_first",
    )


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ({"game": "bsae"}, "Did you mean 'base'"),
        ({"game": None}, "There is no game None"),
        ({"game": ["base"]}, "There is no game"),
        ({"seed": "7"}, "whole number"),
        ({"seed": 1.5}, "whole number"),
    ],
    ids=str,
)
def test_an_unknown_game_or_a_bad_seed_is_refused(setup, message):
    with pytest.raises(landnam.InvalidOptions, match=message):
        landnam.new_game(**setup)


def test_each_seed_gives_its_own_game_and_no_seed_a_new_one():
    seeds = (0, 1, -1, 2**200, None, None)
    views = {json.dumps(landnam.new_game(seed=seed).view(None)) for seed in seeds}
    assert len(views) == len(seeds)


def test_any_kind_of_whole_number_will_do():
    game = landnam.new_game("base", Index(3), seed=Index(7), discard_limit=Index(9))
    plain = landnam.new_game("base", 3, seed=7, discard_limit=9)
    action = game.legal_actions(Index(0))[0]
    assert game.play(Index(0), action) == plain.play(0, action)
    assert json.dumps(game.view(Index(1))) == json.dumps(plain.view(1))


@pytest.mark.parametrize("seat", [-1, 3, "0", 0.0])
def test_there_is_nothing_to_see_from_a_seat_that_does_not_exist(seat):
    game = beginners()
    for look in (game.view, game.events, game.legal_actions, lambda s: landnam.observe(game, s)):
        with pytest.raises(landnam.LandnamError, match="no seat"):
            look(seat)


def test_play_returns_the_new_events():
    game = beginners()
    before = len(game.events(0))
    events = game.play(0, "roll")
    assert events[0]["kind"] == "rolled"
    assert events == game.events(0, before)


def test_a_place_may_be_named_from_any_of_its_hexes():
    game = landnam.new_game(seed=1)
    assert game.play(0, "  settlement   B2.N ")[0]["at"] == "A1.SE"
    assert game.play(0, "road B2/NW")[0]["at"] == "A1/SE"


def wreck(value):
    if isinstance(value, dict | list):
        for part in list(value.values() if isinstance(value, dict) else value):
            wreck(part)
        value.clear()


def test_nothing_handed_out_can_change_the_game():
    def handed_out():
        return [game.view(0), game.events(0), game.layout, game.scores, game.waiting_for]

    game = play(beginners(), 200)
    before = copy.deepcopy(handed_out())
    wreck(handed_out())
    observation = landnam.observe(game, 0)
    wreck([observation.view, observation.layout, list(observation.events)])
    assert handed_out() == before


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_the_copy_module_gives_an_independent_game(duplicate):
    game = beginners()
    events = duplicate(game).play(0, "roll")
    assert game.play(0, "roll") == events


def test_manual_chance_waits_for_an_outcome():
    game = beginners(manual_chance=True)
    assert game.chance_outcomes() == {}
    assert game.play(0, "roll") == []
    assert (game.waiting_for, game.is_over, len(game.legal_actions(0))) == ([], False, 0)
    assert sum(game.chance_outcomes().values()) == pytest.approx(1)
    assert game.supply_chance("dice 6 5")[0]["total"] == 11
    assert game.waiting_for == [0]


def reason_for(attempt, *arguments):
    with pytest.raises(landnam.IllegalAction) as refusal:
        attempt(*arguments)
    return refusal.value.reason.key


def test_outcomes_and_actions_are_refused_out_of_place():
    game = beginners(manual_chance=True, dice="deck")
    assert reason_for(game.supply_chance, "dice 1 1") == "no_chance"
    game.play(0, "roll")
    assert reason_for(game.play, 0, "end") == "chance_first"
    for outcome in ("dice 0 7", "draw ore", 8):
        assert reason_for(game.supply_chance, outcome) == "impossible"
    game.supply_chance("dice 1 1")
    game.play(0, "end")
    game.play(1, "roll")
    assert reason_for(game.supply_chance, "dice 1 1") == "impossible"


def test_an_outcome_left_to_the_dice_is_the_one_that_they_would_have_given():
    expected = beginners().play(0, "roll")
    game = beginners(manual_chance=True)
    game.play(0, "roll")
    automatic = game.copy(manual_chance=False)
    assert game.supply_chance() == expected
    assert automatic.events(0) == game.events(0)


def test_the_dice_fall_by_their_odds():
    game = beginners()
    totals = [game.copy(seed=seed).play(0, "roll")[0]["total"] for seed in range(3600)]
    for total in range(2, 13):
        expected = 100 * (6 - abs(7 - total))
        assert abs(totals.count(total) - expected) < 4 * expected**0.5


def test_an_imagined_game_has_dice_of_its_own():
    def rolls(game):
        return [e["dice"] for e in play(game, 60).events(None) if e["kind"] == "rolled"]

    game = beginners()
    observation = landnam.observe(game, 0)
    first, again, second = (rolls(observation.imagine(seed=seed)) for seed in (1, 1, 2))
    assert first == again != second
    assert rolls(observation.imagine()) != rolls(observation.imagine()) != rolls(game)


def test_an_imagined_game_keeps_the_cards_that_everyone_saw():
    game = beginners()
    imagined = landnam.observe(game, 0).imagine()
    assert [imagined.view(seat) for seat in range(3)] == [game.view(seat) for seat in range(3)]


@pytest.mark.parametrize("manual", [False, True])
def test_a_game_imagined_while_the_dice_are_in_the_air_goes_on_as_asked(manual):
    game = beginners(manual_chance=True)
    game.play(0, "roll")
    imagined = landnam.observe(game, 0).imagine(manual_chance=manual)
    assert (bool(imagined.chance_outcomes()), bool(imagined.waiting_for)) == (manual, not manual)
