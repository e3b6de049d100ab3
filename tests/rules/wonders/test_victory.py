"""The two ways to win, at tables of every size."""

from random import Random

import pytest

import landnam
from landnam.island.base.exhaustion import Exhaustion
from tests.rules.wonders.positions import (
    build,
    cities,
    claimable,
    give_wonder,
    shown,
    with_points,
    wonders,
)

EAGER = ("claim_wonder", "build_wonder", "city", "settlement")


def test_scn_59_the_fourth_level_wins_whatever_the_points():
    t = wonders()
    cities(t, 4, seat=1)
    give_wonder(t, 0, "wall")
    build(t, 0, "wall", 3)
    assert (t.game.is_over, t.standing(0)["points"]) == (False, 1)
    assert build(t, 0, "wall")[-1] == {"kind": "won", "seat": 0, "points": 1}
    assert (t.game.winners, t.game.scores) == ([0], [1, 8, 1, 1])


@pytest.mark.parametrize(
    ("points", "levels", "wins"),
    [
        (10, (1, 0, 0, 0), True),
        (10, (3, 2, 2, 2), True),
        (9, (3, 0, 0, 0), False),
        (10, (0, 0, 0, 0), False),
        (10, (1, 1, 0, 0), False),
        (10, (2, 0, 0, 2), False),
        (11, (1, 0, 2, 0), False),
    ],
)
def test_scn_59_ten_points_win_only_with_the_highest_level(points, levels, wins):
    t = wonders()
    for seat, name in enumerate(("wall", "bridge", "castle", "theatre")):
        give_wonder(t, seat, name, levels[seat])
    with_points(t, 6, points - 6)
    with t.editing() as s:
        s.note_gain(0)
        s.settle()
    assert t.game.winners == ([0] if wins else [])


def test_scn_59_the_level_that_takes_the_lead_wins_for_points_held_earlier():
    t = with_points(wonders(), 6, 4)
    give_wonder(t, 3, "wall", 1)
    t.next_turn(0)
    t.roll()
    t.play(0, "claim_wonder castle")
    build(t, 0, "castle")
    assert not t.game.is_over
    build(t, 0, "castle")
    assert t.game.winners == [0]


def test_six_42_the_second_of_a_pair_claims_builds_and_wins_in_that_part():
    t = wonders(6)
    cities(t, 2, seat=3)
    t.play(0, "end")
    assert t.asked == ("paired", [3])
    t.play(3, "claim_wonder library")
    build(t, 3, "library", 4)
    assert t.game.winners == [3]


def test_scn_59_a_wonder_finished_in_the_special_building_phase_wins_in_its_owners_turn():
    t = wonders(5, extra_turn="special-build")
    cities(t, 2, seat=2)
    t.play(0, "end")
    t.play(1, "end")
    assert (t.asked, t.hand(2)) == (("special_build", [2]), {})
    assert claimable(t, 2) == {"theatre", "library"}
    t.play(2, "claim_wonder theatre")
    build(t, 2, "theatre", 4)
    t.deal(2, wool=3, brick=1, lumber=1)
    t.refuses(2, "build_wonder", "wonder_finished")
    assert (shown(t, "theatre"), t.game.is_over) == ((2, 4), False)
    while not t.game.is_over and t.game.turn < 4:
        t.roll() if "roll" in t.legal(t.active) else t.play(t.active, "end")
    assert (t.game.winners, t.game.turn) == ([2], 3)


@pytest.mark.parametrize("overlay", [{"harbourmaster": True}, {"best_friends": "classic"}])
def test_an_overlay_raises_the_points_that_the_lead_needs(overlay):
    t = with_points(wonders(**overlay), 6, 4)
    t.play(0, "claim_wonder castle")
    build(t, 0, "castle")
    assert (t.view["target"], t.game.is_over) == (11, False)


def test_scn_6_knights_are_refused():
    with pytest.raises(landnam.InvalidOptions, match="do not combine with Cities & Knights"):
        landnam.new_game("wonders", 4, knights=True)


@pytest.mark.parametrize("players", [3, 6])
def test_in_random_play_claims_are_single_and_the_winner_has_earned_it(players):
    game, random = landnam.new_game("wonders", players, seed=players), Random(players)
    while not game.is_over:
        actions = game.legal_actions(seat := game.waiting_for[0])
        eager = [x for x in actions if x.kind in EAGER]
        game.play(seat, random.choice(eager or actions))
    told = game.events(None)
    claims = {x["wonder"]: x["seat"] for x in told if x["kind"] == "wonder_claimed"}
    assert len({*claims.values()}) == sum(x["kind"] == "wonder_claimed" for x in told)
    levels = [0] * players
    for event in (x for x in told if x["kind"] == "wonder_raised"):
        levels[event["seat"]] += 1
        assert (event["seat"], event["level"]) == (claims[event["wonder"]], levels[event["seat"]])
    (winner,) = game.winners
    level = levels.pop(winner)
    assert level == 4 or (game.scores[winner] >= 10 and level > max(levels))


@pytest.mark.parametrize(("level", "winner"), [(1, 0), (0, 1)])
def test_in_a_standstill_the_highest_level_comes_before_the_most_points(level, winner):
    t = wonders()
    cities(t, 2, seat=1)
    give_wonder(t, 0, "wall", level)
    with t.editing() as s:
        s.finish_on_points()
    assert t.game.winners == [winner]


def test_the_race_goes_on_when_the_pieces_run_out():
    modules = wonders(points_to_win=20).game.engine.state.rules.modules
    assert not any(isinstance(rule, Exhaustion) for rule in modules)
