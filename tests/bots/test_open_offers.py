"""How each level answers an offer that leaves cards for it to name."""

from random import Random

import pytest

import landnam
from landnam.bots.roster import BUILT_IN
from tests.bots.test_normal import in_turn

pytestmark = pytest.mark.parametrize("level", ["easy", "normal", "expert"])
ONE_ORE_SHORT = {"ore": 2, "grain": 2, "wool": 1}


def answer(level, game, seat):
    return str(BUILT_IN[level]().choose(landnam.observe(game, seat)))


@pytest.mark.parametrize("terms", ["1 ore for 1 any", "1 any for 1 wool", "1 ore for 1 any to 1"])
def test_it_gives_its_spare_card_for_the_last_of_a_city(level, terms):
    table = in_turn({0: {"ore": 3}, 1: ONE_ORE_SHORT})
    table.play(0, f"offer {terms}")
    assert answer(level, table.game, 1) == "counter 1 with 1 wool for 1 ore"


def test_on_its_own_turn_it_counters_and_then_confirms(level):
    table = in_turn({0: ONE_ORE_SHORT, 1: {"ore": 3}})
    table.play(1, "offer 1 ore for 1 any")
    table.play(0, answer(level, table.game, 0))
    table.play(1, "accept 2")
    table.play(0, answer(level, table.game, 0))
    assert table.hand(0) == {"ore": 3, "grain": 2}


@pytest.mark.parametrize(
    "terms", ["1 lumber for 3 any", "1 any for 1 brick", "1 any for 3 ore", "1 lumber for 9 any"]
)
def test_it_declines_what_would_break_its_city_or_it_cannot_pay(level, terms):
    table = in_turn({0: {"lumber": 1}, 1: {"ore": 3, "grain": 2}})
    table.play(0, f"offer {terms}")
    assert answer(level, table.game, 1) == "decline 1"


def test_it_names_no_terms_to_a_player_about_to_win(level):
    table = in_turn({0: {"ore": 1}, 1: ONE_ORE_SHORT}, points_to_win=6)
    table.put(0, "city", *table.pieces(0, "settlement"))
    table.play(0, "offer 1 ore for 1 any")
    assert answer(level, table.game, 1) == "decline 1"


@pytest.mark.parametrize("options", [{}, {"knights": True}], ids=str)
def test_in_a_game_each_answer_is_legal_and_fits_the_invitation(level, options):
    game, random, counters = landnam.new_game("base", 3, seed=2, **options), Random(2), 0
    while game.turn < 20:
        game.play(game.waiting_for[0], answer("easy", game, game.waiting_for[0]))
        maker, trial = random.randrange(3), game.copy()
        good, unnamed = random.choice(game.layout["goods"]), f"{random.randint(1, 2)} any"
        give, want = random.sample([f"1 {good}", unnamed], 2)
        try:
            (asked,) = trial.play(maker, f"offer {give} for {want}")
        except landnam.IllegalAction:
            continue
        for seat in set(trial.waiting_for) - {maker}:
            (told,) = trial.play(seat, answer(level, trial, seat))
            if told["kind"] != "declined":
                counters += 1
                for ours, theirs in (("give", "want"), ("want", "give")):
                    assert told[ours].items() >= asked[theirs].items()
                    size = sum(asked[theirs].values()) + asked[f"{theirs}_any"]
                    assert sum(told[ours].values()) == size
    assert counters > 0
