"""The two boards against the counts and constraints that they were drawn to."""

from collections import Counter

import pytest

from tests.rules.base.positions import GOODS
from tests.rules.geographies.positions import TOWNS, both_boards, ends, marked
from tests.table import Table


@both_boards
@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_geo_1_the_printed_terrain_and_numbers_with_the_base_games_cards(game, players):
    view = Table(players, game).view
    terrain = Counter(land["terrain"] for land in view["hexes"].values())
    assert terrain == {"forest": 7, "pasture": 7, "fields": 6, "hills": 6, "mountains": 6}
    numbers = Counter(land["number"] for land in view["hexes"].values())
    assert numbers == {2: 2, 12: 2, 3: 3, 6: 3, 8: 3, 11: 3, 4: 4, 5: 4, 9: 4, 10: 4}
    supply = (view["bank"]["ore"], view["piles"]["development"])
    assert supply == ((19, 25) if players <= 4 else (24, 34))


@both_boards
def test_no_equal_or_red_numbers_touch(game):
    t = Table(4, game)
    number = {name: land["number"] for name, land in t.view["hexes"].items()}
    for a, b in (link["hexes"] for link in t.layout["links"] if len(link["hexes"]) == 2):
        assert number[a] != number[b]
        assert {number[a], number[b]} != {6, 8}


@pytest.mark.parametrize(("game", "counts"), [("corsica", (31, 0, 11)), ("new-york", (22, 8, 9))])
def test_geo_2_geo_4_the_towns_and_a_chit_on_each_crossing(game, counts):
    for players in (3, 4, 5, 6):
        t = Table(players, game)
        assert tuple(len(marked(t, kind)) for kind in (*TOWNS, "crossing")) == counts
        assert t.pieces(None, "chit") == (marked(t, "crossing") if players <= 4 else set())
    assert len({mark["name"] for mark in t.layout["marks"]}) == sum(counts)


@both_boards
def test_geo_5_no_towns_are_adjacent_and_each_has_room_for_a_starting_road(game):
    t = Table(4, game)
    towns, crossings, links = marked(t, *TOWNS), marked(t, "crossing"), ends(t).values()
    assert not any(sites <= towns for sites in links)
    assert all(any(town in sites and not sites & crossings for sites in links) for town in towns)


@both_boards
def test_geo_6_every_hex_edge_is_a_road_space_and_nothing_else_is(game):
    t = Table(4, game)
    edges = {
        frozenset((land["sites"][n - 1], land["sites"][n]))
        for land in t.layout["hexes"]
        for n in range(6)
    }
    assert {frozenset(sites) for sites in ends(t).values()} == edges


@both_boards
def test_geo_9_nine_red_spaces(game):
    harbours = Table(4, game).view["harbours"]
    kinds = Counter((h["rate"], h["good"], h["by"]) for h in harbours)
    assert kinds == {(3, None, "road"): 4, **{(2, good, "road"): 1 for good in GOODS}}


def test_geo_3_corsicas_robber_starts_on_a_pasture_west_of_ajaccio():
    t = Table(4, "corsica")
    (ajaccio,) = (mark["at"] for mark in t.layout["marks"] if mark["name"] == "Ajaccio")
    assert ajaccio in t.ids(f"{t.robber}.NE", f"{t.robber}.SE")
    assert t.view["hexes"][t.robber]["terrain"] == "pasture"
