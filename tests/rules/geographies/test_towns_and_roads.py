"""Towns, red roads and crossings. On New York, Buffalo is D1.S and Lockport D1.NE."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rules.base.positions import CITY, GOODS, ROAD, SETTLEMENT
from tests.rules.geographies.positions import TOWNS, both_boards, build, ends, marked, on
from tests.table import Table

RESOURCE = dict(zip(("forest", "hills", "pasture", "fields", "mountains"), GOODS, strict=True))
NIAGARA = "D1.NW"


def rates(t, seat):
    return t.game.view(seat)["me"]["rates"]


@both_boards
def test_geo_3_the_robbers_first_hex_produces_once_it_has_left(game):
    t = Table(4, game)
    home = t.robber
    land = t.view["hexes"][home]
    t.put(1, "settlement", f"{home}.SE")
    assert home not in [x for event in t.roll(land["number"]) for x in event.get("hexes", [])]
    t.put_robber(t.layout["hexes"][0]["id"])
    t.next_turn(1)
    t.roll(land["number"])
    assert t.hand(1) == {RESOURCE[land["terrain"]]: 1}


def test_geo_3_geo_10_a_starting_town_collects_from_all_its_hexes_even_the_robbers():
    t = Table(3, "corsica", start="founding")
    for seat in (0, 1, 2):
        t.play(seat, min(t.legal(seat)))
        t.play(seat, min(t.legal(seat)))
    (event,) = (e for e in t.play(2, "settlement H2.SE") if e["kind"] == "produced")
    assert (t.robber, sorted(event["hexes"]), event["count"]) == ("H2", ["H2", "H4", "I3"], 3)


def test_geo_10_a_town_on_the_coast_collects_from_its_one_hex():
    t = Table(4, "corsica")
    t.put(1, "city", "K5.S")
    land = t.view["hexes"]["K5"]
    t.roll(land["number"])
    assert t.hand(1) == {RESOURCE[land["terrain"]]: 2}


@both_boards
@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_geo_4_geo_12_where_a_starting_settlement_may_go(game, players):
    t = Table(players, game, start="founding")
    sites = marked(t, *TOWNS, *["crossing"] * (players > 4))
    assert t.targets(0, "settlement") == sites
    junction = min({site["id"] for site in t.layout["sites"]} - sites)
    t.refuses(0, f"settlement {junction}", "not_a_town")


def test_geo_4_geo_7_a_road_halts_at_a_town_until_it_is_settled():
    t = on()
    t.put(0, "settlement", "D1.S")
    build(t, 0, "D1/SE", "D1/E")
    t.deal(0, lumber=2, brick=2, wool=1, grain=1)
    t.refuses(0, "road D1/NE", "settle_first")
    assert t.targets(0, "settlement") == t.ids("D1.NE")
    t.play(0, "settlement D1.NE", "road D1/NE")


def test_geo_4_a_junction_cannot_be_settled_later_either():
    t = on()
    t.put(0, "road", "E4/E")
    t.deal(0, **SETTLEMENT)
    t.refuses(0, "settlement E4.SE", "not_a_town")


def test_geo_7_rivals_may_reach_one_town_and_its_settler_blocks_the_other():
    t = on()
    t.put(1, "road", "D1/NE")
    t.put(0, "settlement", "D1.S")
    build(t, 0, "D1/SE", "D1/E")
    t.put(1, "settlement", "D1.NE")
    t.deal(0, **ROAD)
    t.refuses(0, "road D3/NW", "cut_off")


def test_geo_7_road_building_halts_too():
    t = on()
    t.put(0, "road", "D1/SE")
    t.give_cards(0, road_building=1)
    t.play(0, "play road_building", "road D1/E")
    t.refuses(0, "road D1/NE", "settle_first")


def test_geo_8_roads_that_meet_at_an_empty_town_are_one_line():
    t = on()
    t.line(0, ["D1.S", "D1.SE", "D1.NE", "D3.N", "D3.NE", "D3.SE"])
    assert (t.standing(0)["counters"]["route"], t.holder("longest_road")) == (5, 0)
    t.put(1, "settlement", "D1.NE")
    assert (t.standing(0)["counters"]["route"], t.holder("longest_road")) == (3, None)


@both_boards
def test_geo_9_the_road_gives_the_rate_and_a_building_does_not(game):
    for harbour in Table(4, game).view["harbours"]:
        t = on(game)
        t.put(1, "settlement", min(ends(t)[harbour["link"]]))
        t.put(0, "road", harbour["link"])
        good = harbour["good"]
        assert rates(t, 0) == {x: 3 if good is None else 2 if x == good else 4 for x in GOODS}
        assert set(rates(t, 1).values()) == {4}


def red_road_from_a_town(t):
    towns, crossings = marked(t, *TOWNS), marked(t, "crossing")
    return next(
        (min(sites & towns), h["link"])
        for h in t.view["harbours"]
        for sites in [ends(t)[h["link"]]]
        if h["good"] is None and sites & towns and not sites & crossings
    )


def test_geo_9_a_starting_road_counts():
    t = Table(4, "new-york", start="founding")
    town, link = red_road_from_a_town(t)
    t.play(0, f"settlement {town}", f"road {link}")
    assert set(rates(t, 0).values()) == {3}


def test_geo_9_it_works_at_once_and_is_lost_when_the_road_moves():
    t = on(helpers="all-tiles")
    town, link = red_road_from_a_town(t)
    t.give_helper(0, "hogni")
    t.put(0, "settlement", town)
    build(t, 0, link)
    t.deal(0, ore=3)
    t.play(0, "bank 3 ore for wool", "use hogni", f"lift {link}")
    t.play(0, min(t.legal(0)))
    assert set(rates(t, 0).values()) == {4}


@pytest.mark.parametrize("players", [3, 4])
def test_geo_11_the_first_road_takes_the_chit_and_anyone_builds_through(players):
    t = on(players=players)
    t.put(0, "road", "D1/NE")
    t.put(1, "road", "D1/SW")
    t.deal(0, **ROAD)
    assert t.earns(0, "road") == {t.at("D1/NW"): ["chit"]}
    build(t, 0, "D1/NW")
    assert (t.standing(0)["points"], t.at(NIAGARA) in t.pieces(None, "chit")) == (1, False)
    t.deal(0, **SETTLEMENT)
    t.refuses(0, f"settlement {NIAGARA}", "not_a_town")
    assert t.at("D1/W") in t.targets(0, "road")
    t.next_turn(1)
    t.roll()
    build(t, 1, "D1/W")
    assert t.game.scores[:2] == [1, 0]


def test_geo_11_a_moved_road_takes_a_chit_and_leaves_none_behind():
    t = on(helpers="all-tiles")
    t.give_helper(0, "hogni")
    t.put(0, "settlement", "D1.NE")
    t.put(0, "road", "D1/NE", "D1/E")
    t.play(0, "use hogni", "lift D1/E")
    assert t.earns(0, "place_road") == {t.at("D1/NW"): ["chit"]}
    t.play(0, "move to D1/NW", "flip")
    t.next_turn(0)
    t.roll()
    t.play(0, "use hogni", "lift D1/NW", "move to D1/E")
    assert t.standing(0)["sources"]["crossings"] == 1


def test_geo_11_geo_12_a_starting_road_keeps_off_a_chit_but_not_off_a_bare_crossing():
    t = Table(4, "corsica", start="founding")
    t.play(0, "settlement A7.NE")
    t.refuses(0, "road A7/NE", "free_point")
    t = Table(5, "corsica", start="founding")
    t.play(0, "settlement A7.NE", "road A7/NE")
    assert t.game.scores[0] == 1


def test_geo_5_the_distance_rule_holds_between_a_town_and_a_crossing():
    t = Table(5, "corsica", start="founding")
    t.play(0, "settlement A7.NE", "road A7/E")
    t.refuses(1, "settlement A7.N", "too_close")


@pytest.mark.parametrize("players", [5, 6])
def test_geo_12_a_crossing_is_passed_settled_and_upgraded_for_no_extra_point(players):
    t = on(players=players)
    t.put(0, "road", "D1/NE")
    build(t, 0, "D1/NW", "D1/W")
    assert t.game.scores[0] == 0
    t.deal(0, **SETTLEMENT)
    t.play(0, f"settlement {NIAGARA}")
    t.deal(0, **CITY)
    t.play(0, f"city {NIAGARA}")
    assert t.game.scores[0] == 2


@both_boards
@pytest.mark.parametrize(("players", "target"), [(3, 13), (4, 12), (5, 10), (6, 10)])
def test_geo_13_the_target(game, players, target):
    t = on(game, players)
    towns = sorted(marked(t, *TOWNS))
    t.put(0, "city", *towns[:3])
    t.put(0, "settlement", *towns[3:5])
    t.give_cards(0, victory_point=target - 9)
    t.deal(0, **CITY)
    t.play(0, "offer 1 ore for 1 wool")
    assert not t.game.is_over
    t.play(0, f"city {towns[3]}")
    assert t.game.winners == [0]
    assert Table(players, game, best_friends="classic").view["target"] == target + 1


@given(st.randoms(use_true_random=True), st.sampled_from(["corsica", "new-york"]), st.booleans())
@settings(max_examples=30)
def test_geo_7_the_places_for_a_road_match_the_rule_read_literally(random, game, large):
    t = on(game, 5 if large else 4, points_to_win=20)
    links, towns = ends(t), marked(t, *TOWNS)
    first = random.randrange(len(towns) - 1)
    for seat, town in enumerate(sorted(towns)[first : first + 2]):
        t.put(seat, "settlement", town)
    for seat in random.choices((0, 1), k=15):
        own, foreign = t.pieces(seat, "settlement"), t.pieces(1 - seat, "settlement")
        reached = {site for road in t.pieces(seat, "road") for site in links[road]}
        free = links.keys() - t.pieces(0, "road") - t.pieces(1, "road")
        legal = {link for link in free if links[link] & (own | reached - towns - foreign)}
        for places in t.placements(seat, "road"):
            assert {t.layout["links"][at]["id"] for at in places} == legal
        if (empty := reached & towns - own - foreign) and len(own) < 5 and random.random() < 0.3:
            t.put(seat, "settlement", min(empty))
        elif legal:
            t.put(seat, "road", random.choice(sorted(legal)))


def test_a_starting_settlement_needs_a_free_road_space():
    t = Table(4, "corsica", start="founding")
    town = min(t.targets(0, "settlement"))
    t.put(1, "road", *(link for link, sites in ends(t).items() if town in sites))
    t.refuses(0, f"settlement {town}", "no_road_space")
