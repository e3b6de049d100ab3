"""Only a claim of the castle says anything about hidden points (SCN-65)."""

import pytest

import landnam
from landnam.kernel.observation import observe
from tests.rules.wonders.positions import claimable, with_points, wonders


def known_to(t, seat):
    """All that a seat, or for None a spectator, can find out."""
    found = [t.game.view(seat), t.game.events(seat)]
    if seat is not None:
        s = t.game.engine.state
        with pytest.raises(landnam.IllegalAction) as refusal:
            t.play(seat, "claim_wonder castle")
        found += [s.rules.choices(s, seat), refusal.value.reason]
        found.append(observe(t.game, seat).knowledge.blank.rows)
    return found


def imagined_cards(t, seat=0):
    """In each of several games that another seat imagines: a seat's hidden points."""
    seen = observe(t.game, 1)
    views = [seen.imagine(seed=seed).view(seat) for seed in range(30)]
    assert {view["players"][seat]["counters"]["development_cards"] for view in views} == {
        t.standing(seat)["counters"]["development_cards"]
    }
    return {view["me"]["hidden_points"] for view in views}


def test_scn_65_being_able_to_claim_shows_to_nobody_else():
    able, unable = (with_points(wonders(5, extra_turn="special-build"), 5) for _ in range(2))
    able.give_cards(0, victory_point=1)
    unable.give_cards(0, monopoly=1)
    assert (claimable(able), claimable(unable)) == ({"castle"}, set())
    asked = []
    while able.game.turn < 3:
        for other in (None, 1):
            assert known_to(able, other) == known_to(unable, other)
        asked.append(able.asked)
        for t in (able, unable):
            t.roll() if "roll" in t.legal(t.active) else t.play(t.active, "end")
    assert ("special_build", [0]) in asked


def test_scn_65_a_claim_shows_no_card_and_not_how_many_points_there_are():
    just, more = with_points(wonders(), 5, 1), with_points(wonders(), 5, 2)
    just.give_cards(0, knight=1)
    for t in (just, more):
        t.play(0, "claim_wonder castle")
    assert known_to(just, 1) == known_to(more, 1)
    assert just.standing(0)["points"] == 5


def test_imagined_games_give_the_claimant_the_points_that_the_claim_needed():
    t = with_points(wonders(), 3, 3)
    assert min(imagined_cards(t)) == 0
    t.play(0, "claim_wonder castle")
    assert imagined_cards(t) == {3}
    t.put(0, "settlement", "E1.N")
    t.next_turn(2)
    assert imagined_cards(t) == {3}


@pytest.mark.parametrize(("points", "least"), [(5, 1), (6, 0)])
def test_they_give_it_no_more_than_that_for_sure(points, least):
    t = with_points(wonders(), points, 2)
    t.play(0, "claim_wonder castle")
    assert min(imagined_cards(t)) == least


def test_another_wonder_proves_nothing():
    t = with_points(wonders(), 2, 2)
    t.put(0, "settlement", "C6.N")
    t.play(0, "claim_wonder wall")
    assert min(imagined_cards(t)) == 0


@pytest.mark.parametrize("helpers", [None, "all-tiles"])
def test_a_card_bought_in_the_same_turn_counts(helpers):
    t = with_points(wonders(helpers=helpers), 4, 1)
    t.deal(0, wool=1, grain=1, ore=1)
    t.buy(0, "victory_point")
    t.play(0, "claim_wonder castle")
    assert imagined_cards(t) == {2}


@pytest.mark.parametrize("returned", ["victory_point", "knight"])
@pytest.mark.parametrize(("points", "least"), [(4, 1), (5, 0), (6, 0)])
def test_a_card_that_a_helper_puts_back_may_have_been_one_of_them(returned, points, least):
    t = with_points(wonders(helpers="all-tiles"), points, 2)
    t.give_cards(0, knight=1)
    t.give_helper(0, "carla")
    t.play(0, "claim_wonder castle", "use carla", f"swap {returned}")
    t.chance("draw monopoly")
    assert min(imagined_cards(t)) == least
