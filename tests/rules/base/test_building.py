"""Roads, settlements and cities."""

from collections import Counter

import pytest

from tests.rules.base.positions import CARD, CITY, NORTH, ROAD, SETTLEMENT, ridge, rolled


@pytest.mark.parametrize(
    ("purchase", "cost"),
    [
        ("road C3/SE", ROAD),
        ("settlement C3.SE", SETTLEMENT),
        ("city C3.N", CITY),
        ("buy development_card", CARD),
    ],
)
def test_a_purchase_needs_its_whole_price_which_goes_to_the_bank(purchase, cost):
    t = rolled()
    t.put(0, "settlement", "C3.N")
    t.put(0, "road", "C3/NE", "C3/E")
    for good in cost:
        t.deal(0, **{**cost, good: cost[good] - 1})
        t.refuses(0, purchase, "cannot_pay")
    t.deal(0, **cost)
    t.play(0, purchase)
    assert t.hand(0) == {}
    assert set(t.view["bank"].values()) == {19}


def test_alm_32_a_road_goes_on_an_empty_path_from_ones_own_building_or_road():
    t = rolled()
    t.put(0, "city", "B2/B3/C3")
    t.put(0, "road", "B3/C3")
    t.put(1, "road", "B2/B3")
    t.deal(0, **ROAD)
    assert t.targets(0, "road") == t.ids("B2/C3", "B3/C4", "C3/C4")
    t.refuses(0, "road B2/B3", "occupied")
    t.refuses(0, "road B3/C3", "occupied")
    t.refuses(0, "road A2/B2", "unconnected")


def test_alm_32_roads_run_along_the_coast():
    t = rolled()
    t.put(0, "settlement", "A1.N")
    t.deal(0, **ROAD)
    assert t.targets(0, "road") == {"A1/NW", "A1/NE"}


@pytest.mark.parametrize("building", ["settlement", "city"])
def test_alm_32_a_road_runs_up_to_an_opposing_building_and_no_further(building):
    t = rolled()
    t.put(0, "road", "B3/C3")
    t.put(1, building, "C3/C4/D3")
    t.deal(0, lumber=2, brick=2)
    t.play(0, "road C3/C4")
    t.refuses(0, "road C3/D3", "cut_off")
    t.put(0, "road", "C3/D2")
    t.play(0, "road C3/D3")


def test_alm_33_roads_that_are_cut_off_stay_and_can_be_extended():
    t = rolled()
    sites = ridge("C", 7)
    t.put(0, "settlement", sites[0])
    t.line(0, sites[:7])
    t.put(1, "settlement", sites[4])
    t.deal(0, **ROAD)
    t.play(0, f"road {t.links(sites)[-1]}")
    assert t.pieces(0, "road") == set(t.links(sites))


def test_alm_34_two_colours_meet_at_an_empty_intersection_and_either_goes_on():
    t = rolled()
    t.put(0, "road", "B2/C3")
    t.put(1, "road", "B2/B3")
    t.deal(0, **ROAD)
    t.deal(1, **ROAD)
    assert t.at("B3/C3") in t.targets(0, "road")
    t.next_turn(1)
    t.roll()
    t.play(1, "road B3/C3")


@pytest.mark.parametrize("neighbour", [0, 1])
@pytest.mark.parametrize("building", ["settlement", "city"])
def test_alm_35_a_settlement_needs_a_road_and_no_neighbour(neighbour, building):
    t = rolled()
    t.put(neighbour, building, "C3.N")
    t.put(0, "road", "C3/NE", "C3/E")
    t.put(1, "road", "A1/NE")
    t.deal(0, **SETTLEMENT)
    assert t.targets(0, "settlement") == t.ids("C3.SE")
    t.refuses(0, "settlement C3.N", "occupied")
    t.refuses(0, "settlement C3.NE", "too_close")
    t.refuses(0, "settlement A1.N", "no_road")


def test_alm_35_a_settlement_may_stand_in_the_middle_of_an_opponents_road():
    t = rolled()
    t.put(1, "road", "B2/C3", "B3/C3")
    t.put(0, "road", "B2/B3")
    t.deal(0, **SETTLEMENT)
    t.play(0, "settlement B2/B3/C3")
    assert t.game.scores == [1, 0, 0, 0]


def test_alm_36_a_city_replaces_only_ones_own_settlement():
    t = rolled()
    t.put(0, "settlement", "A1.N")
    t.put(0, "city", "A2.N")
    t.put(0, "road", "C3/E")
    t.put(1, "settlement", "A3.N")
    t.deal(0, **CITY)
    for site in ("A2.N", "A3.N", "C3.SE"):
        t.refuses(0, f"city {site}", "not_a_settlement")
    t.play(0, "city A1.N")
    assert (t.pieces(0, "settlement"), t.pieces(0, "city")) == (set(), {"A1.N", "A2.N"})
    assert t.standing(0)["stock"] == {"road": 14, "settlement": 5, "city": 2}
    assert t.game.scores[0] == 4


def test_alm_36_a_sixth_settlement_waits_for_an_upgrade_and_may_become_a_city_at_once():
    t = rolled()
    t.put(0, "settlement", *NORTH)
    t.put(0, "road", "C3/E")
    t.deal(0, **Counter(SETTLEMENT) + Counter(CITY) + Counter(CITY))
    t.refuses(0, "settlement C3.SE", "no_piece")
    t.play(0, "city A1.N", "settlement C3.SE", "city C3.SE")
    assert t.hand(0) == {}


def test_alm_37_one_builds_until_the_roads_run_out_and_none_is_moved():
    t = rolled()
    t.put(0, "settlement", "C3.N")
    t.deal(0, lumber=16, brick=16)
    built = set()
    for _ in range(15):
        path = min(t.targets(0, "road"))
        t.play(0, f"road {path}")
        built.add(path)
    assert t.pieces(0, "road") == built
    assert t.legal(0) == {"end"}
    assert t.choice(0, "road")["closed"]["key"] == "no_piece"


def test_alm_37_there_is_no_fifth_city():
    t = rolled()
    t.put(0, "settlement", *NORTH)
    t.deal(0, grain=10, ore=15)
    t.play(0, *[f"city {site}" for site in NORTH[:4]])
    t.refuses(0, f"city {NORTH[4]}", "no_piece")


def test_a_closed_choice_says_why():
    t = rolled()
    keys = ("road", "settlement", "city")
    closed = [t.choice(0, key)["closed"]["key"] for key in (*keys, "bank", "offer")]
    assert closed == ["no_path", "no_site", "no_settlement", "no_set", "empty_hand"]
    t.put(0, "settlement", "C3.N")
    t.put(0, "road", "C3/NE", "C3/E")
    assert {t.choice(0, key)["closed"]["key"] for key in keys} == {"cannot_pay"}
    assert {t.choice(1, key)["closed"]["key"] for key in keys} == {"not_your_move"}
    assert [t.choice(0, key)["cost"] for key in keys] == [ROAD, SETTLEMENT, CITY]
