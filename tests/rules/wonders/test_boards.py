"""The two boards, their sites and their variable set-ups."""

import pytest

import landnam
from tests.rules import printed
from tests.rules.wonders.positions import wonders
from tests.table import Table

SMALL = """
gold:8 hills:2 ~ mountains:10 ~ ~
~ ~ ~ forest:11 ~ desert ~
mountains:12 fields:6 hills:11 fields:10 pasture:3 forest:9 desert ~
mountains:3 fields:4 mountains:6 pasture:5 hills:4 desert ~
hills:8 pasture:9 ~ ~ hills:10 ~ ~ gold:6
~ forest:3 ~ forest:8 fields:9 ~ forest:4
mountains:5 ~ pasture:11 pasture:2 ~ fields:5
"""
LARGE = """
gold:8 ~ pasture:10 ~ fields:12 ~ ~ ~
~ ~ hills:11 ~ forest:11 ~ ~ desert desert
~ hills:2 pasture:5 fields:6 hills:5 fields:3 pasture:8 forest:11 desert ~
~ fields:9 mountains:3 forest:4 mountains:6 fields:10 pasture:9 hills:10 desert
~ ~ hills:8 pasture:5 ~ hills:4 forest:8 mountains:12 ~ ~
gold:6 ~ forest:10 mountains:3 ~ mountains:9 fields:4 ~ forest:4
~ mountains:5 forest:9 ~ pasture:2 pasture:11 ~ gold:6
"""
SITES = {
    4: {"wall_site": "C6.N C6.NE C6.SE C6.S D5.SE", "bridge_site": "F2.SE G3.NW"},
    6: {
        "wall_site": "C8.N C8.NE C8.SE D8.NE D8.SE",
        "bridge_site": "F4.SE G5.NW",
        "lighthouse_site": "A3.SE B5.NW",
    },
}
CROSSES = {4: "F2.NE F2.S G3.N G3.SW", 6: "F4.NE F4.S G5.N G5.SW A3.NE A3.S B5.N B5.SW"}
ISLES = {4: {"A1", "A2", "E8", "F7", "G6"}, 6: {"A1", "F1", "F9", "G8"}}


@pytest.mark.parametrize("players", [3, 4])
def test_scn_60_the_board_for_three_and_four(players):
    ports = "C2/NW C4/NW C5/NE D1/W D2/SE F2/W F5/NE F5/SE G3/SE"
    mix = printed.harbour_set(4)
    printed.assert_printed(
        "wonders", players, SMALL, ports=ports, mix=mix, robber="C7", pirate=None
    )


@pytest.mark.parametrize("players", [5, 6])
def test_six_42_six_43_the_board_for_five_and_six(players):
    ports = "C2/W C3/NW C4/NE C6/NE E8/SE F7/SE G5/SE G2/SE F3/W E3/W D4/SE"
    mix = printed.FULL_SET
    printed.assert_printed(
        "wonders", players, LARGE, ports=ports, mix=mix, robber="C9", pirate=None
    )


@pytest.mark.parametrize("players", [4, 6])
def test_scn_61_six_44_the_start_is_on_the_large_island_and_off_the_marked_corners(players):
    t = Table(players, "wonders", start="founding")
    marked = {kind: t.ids(*places.split()) for kind, places in SITES[players].items()}
    assert {kind: t.pieces(None, kind) for kind in marked} == marked
    closed = t.ids(*CROSSES[players].split()).union(*marked.values())
    large = {x for x, land in t.view["hexes"].items() if land["terrain"] != "sea"} - ISLES[players]
    corners = {site["id"] for site in t.layout["sites"] if large & {*site["hexes"]}}
    assert t.targets(0, "settlement") == corners - closed
    for site in closed:
        t.refuses(0, f"settlement {site}", "no_start")
    t.refuses(0, "settlement A1.N", "not_home")


def test_scn_61_a_starting_road_may_go_anywhere_beside_its_settlement():
    t = Table(4, "wonders", start="founding")
    for site in t.targets(0, "settlement"):
        game = t.game.copy()
        game.play(0, f"settlement {site}")
        lines = {str(action).split()[-1] for action in game.legal_actions(0)}
        assert lines == {link["id"] for link in t.layout["links"] if site in link["sites"]}


@pytest.mark.parametrize(
    ("players", "road"),
    [(4, ("C6.NW", "C6.N")), (4, ("F2.N", "F2.NE")), (6, ("A3.NE", "A3.SE"))],
)
def test_scn_61_six_44_the_marked_corners_open_after_the_founding(players, road):
    t = wonders(players)
    t.line(0, road)
    t.deal(0, lumber=1, brick=1, wool=1, grain=1)
    t.play(0, f"settlement {road[1]}")
    assert t.standing(0)["points"] == 2


@pytest.mark.parametrize(
    ("players", "earned"),
    [
        (4, {"A1.NW": 1, "A2.NE": 1, "E8.NE": 2, "G6.S": 2, "C7.NE": 2}),
        (6, {"A1.N": 1, "F1.N": 2, "F9.N": 3, "G8.S": 3, "B9.N": 3}),
    ],
)
def test_scn_62_six_42_a_first_settlement_on_each_small_island_earns_a_point(players, earned):
    t = wonders(players)
    with t.editing() as s:
        s.rows[t.piece("settlement").stock][0] = len(earned)
    for site, points in earned.items():
        t.put(0, "settlement", site)
        assert t.standing(0)["sources"]["islands"] == points


@pytest.mark.parametrize(
    ("players", "count", "by_the_wall"), [(4, 22, ("C6", "D5")), (6, 31, ("C8", "D8"))]
)
def test_scn_66_six_46_only_the_large_islands_fertile_hexes_are_shuffled(
    players, count, by_the_wall
):
    drawn = landnam.new_game("wonders", players, seed=0)
    fertile = {x for x, (_, number) in printed.faces(drawn).items() if number} - ISLES[players]
    games = printed.deals("wonders", players, 20, board="random")
    assert printed.varying([drawn, *games]) == fertile
    assert len(fertile) == count
    for game in games:
        assert printed.parts(game, fertile) == printed.parts(drawn, fertile)
        assert not {printed.faces(game)[land][1] for land in by_the_wall} & {6, 8}
        assert not printed.reds_touch(game)
