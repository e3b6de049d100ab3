"""Requirements, claims and levels."""

import pytest

from tests.rules.wonders.positions import (
    AROUND_C2,
    COSTS,
    build,
    cities,
    claimable,
    give_wonder,
    shown,
    with_points,
    wonders,
)
from tests.table import Table

NEEDS = {
    "theatre": {"cities": 2},
    "bridge": {"bridge_site": 1},
    "wall": {"wall_site": 1},
    "monument": {"harbour_cities": 1, "route": 5},
    "castle": {"cities": 1, "points": 6},
    "lighthouse": {"lighthouse_site": 1},
    "library": {"cities": 2},
}


@pytest.mark.parametrize(("players", "count"), [(3, 5), (4, 5), (5, 7), (6, 7)])
def test_scn_63_six_45_the_wonders_with_their_requirements_and_costs(players, count):
    t = wonders(players)
    assert t.view["wonders"] == [
        {"name": name, "needs": NEEDS[name], "cost": COSTS[name], "seat": None, "level": 0}
        for name in list(NEEDS)[:count]
    ]
    assert claimable(t) == set()
    assert t.choice(0, "claim_wonder")["closed"]["key"] == "nothing_to_claim"
    t.refuses(0, "claim_wonder theatre", "requirement_unmet")


@pytest.mark.parametrize(("players", "names"), [(4, {"theatre"}), (6, {"theatre", "library"})])
def test_scn_63_six_45_two_cities(players, names):
    t = wonders(players)
    cities(t, 1)
    t.put(1, "city", "E2.N")
    assert claimable(t) == set()
    cities_of_its_own = t.game.view(0)["me"]["wonder_needs"]["cities"]
    t.put(0, "city", "D4.N")
    assert (cities_of_its_own, claimable(t)) == (1, names)
    choice = t.choice(0, "claim_wonder")
    assert (choice["widget"], choice["cost"], choice["closed"]) == ("options", None, None)


@pytest.mark.parametrize("building", ["settlement", "city"])
@pytest.mark.parametrize(
    ("players", "site", "name"),
    [(4, "D5.SE", "wall"), (4, "G3.NW", "bridge"), (6, "B5.NW", "lighthouse")],
)
def test_scn_63_scn_65_six_45_a_building_on_a_site(players, site, name, building):
    theirs, t = wonders(players), wonders(players)
    theirs.put(1, building, site)
    t.put(0, building, site)
    assert (claimable(theirs), claimable(t)) == (set(), {name})


@pytest.mark.parametrize(
    ("owner", "building", "site", "roads", "is_met"),
    [
        (0, "city", "C2.N", 5, True),
        (0, "city", "F5.S", 5, True),  # The route need not touch it.
        (0, "city", "C2.N", 4, False),
        (0, "settlement", "C2.N", 5, False),
        (0, "city", "D4.N", 5, False),
        (1, "city", "F5.S", 5, False),
    ],
)
def test_scn_63_scn_65_the_monument_needs_a_city_at_a_harbour_and_a_route_of_5(
    owner, building, site, roads, is_met
):
    t = wonders()
    t.line(1, ("F4.NW", "F4.SW", "F4.S", "F4.SE", "F4.NE", "F4.N", "F4.NW"))  # It has the award.
    t.put(owner, building, site)
    t.line(0, AROUND_C2[: roads + 1])
    assert claimable(t) == ({"monument"} if is_met else set())


def test_scn_65_roads_and_ships_make_one_route_only_through_a_building():
    for city, is_met in (("C2.N", True), ("F5.S", False)):
        t = wonders()
        t.put(0, "city", city)
        t.line(0, AROUND_C2[:4])
        t.line(0, ("C2.N", "C2.NW", "C1.N"), "ship")
        assert ("monument" in claimable(t)) == is_met


@pytest.mark.parametrize(
    ("points", "hidden", "is_met"), [(5, 0, False), (6, 0, True), (5, 1, True), (3, 2, False)]
)
def test_scn_63_scn_65_the_castle_needs_6_points_of_any_kind(points, hidden, is_met):
    t = with_points(wonders(), points, hidden)
    assert claimable(t) == ({"castle"} if is_met else set())
    assert t.game.view(0)["me"]["wonder_needs"] == {
        **dict.fromkeys(("bridge_site", "wall_site", "harbour_cities", "route"), 0),
        "cities": 1,
        "points": points + hidden,
    }


def test_scn_63_the_castle_needs_a_city():
    t = wonders()
    t.give_cards(0, victory_point=5)
    t.refuses(0, "claim_wonder castle", "requirement_unmet")


def test_scn_64_scn_65_a_claim_is_free_and_final_and_shuts_out_the_others():
    t = wonders()
    cities(t, 2)
    t.put(0, "settlement", "C6.N")
    t.put(1, "city", "D3.SE", "E1.N")
    t.put(1, "settlement", "F2.SE")
    t.deal(0, wool=3, brick=1, lumber=1)
    before = t.standing(0), t.hand(0)
    told = t.play(0, "claim_wonder theatre")
    assert told == [{"kind": "wonder_claimed", "seat": 0, "wonder": "theatre"}]
    assert (shown(t, "theatre"), shown(t, "wall")) == ((0, 0), (None, 0))
    assert (t.standing(0), t.hand(0)) == before
    t.refuses(0, "claim_wonder wall", "one_wonder")
    assert t.choice(0, "claim_wonder")["closed"]["key"] == "one_wonder"
    t.next_turn(1)
    t.roll()
    t.refuses(1, "claim_wonder theatre", "wonder_taken")
    assert t.play(1, "claim_wonder bridge")[0]["seat"] == 1
    assert shown(t, "bridge") == (1, 0)


def test_scn_65_a_claim_is_made_only_while_building_is_allowed():
    t = Table(4, "wonders")
    cities(t, 2)
    t.refuses(0, "claim_wonder theatre", "roll_first")
    t.roll()
    t.play(0, "end")
    t.roll()
    t.refuses(0, "claim_wonder theatre", "not_your_move")


def test_scn_65_a_claim_is_no_purchase_but_a_level_is():
    t = wonders(trade_then_build=True)
    cities(t, 2)
    t.play(0, "claim_wonder theatre")
    assert t.asked == ("act", [0])
    build(t, 0, "theatre")
    assert t.asked == ("build", [0])


def test_scn_65_the_requirement_is_tested_only_at_the_claim():
    t = wonders()
    t.put(0, "city", "C2.N")
    t.line(0, AROUND_C2)
    t.play(0, "claim_wonder monument")
    t.put(1, "settlement", "C2.S")
    assert t.standing(0)["counters"]["route"] < 5
    build(t, 0, "monument")
    assert shown(t, "monument") == (0, 1)


@pytest.mark.parametrize("name", COSTS)
def test_scn_64_six_45_levels_are_paid_to_the_bank_and_several_in_a_turn(name):
    t = wonders(6)
    give_wonder(t, 0, name)
    bank = t.view["bank"]
    assert t.choice(0, "build_wonder")["cost"] == COSTS[name]
    told = build(t, 0, name, 3)
    assert [event["cards"] for event in told[::2]] == [COSTS[name]] * 3
    raised = {"kind": "wonder_raised", "seat": 0, "wonder": name}
    assert told[1::2] == [{**raised, "level": level} for level in (1, 2, 3)]
    assert (t.hand(0), t.view["bank"], shown(t, name)) == ({}, bank, (0, 3))
    assert [player["counters"]["wonder_level"] for player in t.view["players"]] == [3] + [0] * 5


def test_scn_64_a_level_needs_a_claim_and_the_whole_cost():
    t = wonders()
    t.deal(0, ore=3, brick=1, grain=1)
    t.refuses(0, "build_wonder", "no_wonder")
    assert t.choice(0, "build_wonder")["cost"] is None
    give_wonder(t, 0, "castle")
    t.deal(0, ore=2, brick=3, grain=3)
    t.refuses(0, "build_wonder", "cannot_pay")


def test_a_site_is_marked_as_a_gain_while_its_wonder_could_be_claimed():
    def marked(*claims):
        t = wonders()
        t.line(0, ("C6.NW", "C6.N"))
        t.deal(0, lumber=1, brick=1, wool=1, grain=1)
        for seat, name in claims:
            give_wonder(t, seat, name)
        return t.earns(0, "settlement")

    site = wonders().at("C6.N")
    assert marked() == marked((1, "bridge")) == {site: ["wonder"]}
    assert marked((1, "wall")) == marked((0, "theatre")) == {}


def test_only_a_settlement_is_marked_so():
    t = wonders()
    t.put(0, "settlement", "C6.N")
    t.deal(0, ore=3, grain=2)
    assert t.at("C6.N") in t.targets(0, "city")
    assert t.earns(0, "city") == {}


def test_a_claim_and_a_level_may_be_taken_back():
    assert {"wonder_claimed", "wonder_raised"} <= wonders().game.engine.state.rules.placements
