"""Through the Desert."""

import pytest

from tests.rules import printed
from tests.rules.seafarers.positions import at_sea, corners, land_at, played_out, settle
from tests.table import Table

GAME = "through-the-desert"
THREE = """
        gold:4 desert ~ mountains:8
      forest:3 desert forest:4 ~ pasture:12
    fields:6 desert hills:5 pasture:6 ~ ~
      ~ mountains:3 forest:10 ~ gold:5
    forest:11 hills:6 fields:2 hills:9 ~ ~
      mountains:10 fields:9 forest:8 ~ fields:9
        pasture:8 pasture:4 ~ mountains:5
"""
FOUR = """
        gold:10 desert forest:5 ~ mountains:9
      mountains:11 desert hills:3 pasture:6 ~ fields:4
    fields:8 desert mountains:8 fields:10 forest:4 ~ hills:2
      ~ forest:10 hills:11 pasture:9 ~ ~
    hills:12 hills:6 fields:5 forest:8 ~ gold:5 pasture:3
      pasture:3 pasture:11 mountains:4 ~ ~ ~
        ~ forest:9 ~ mountains:6 fields:12
"""
SIX = """
        gold:4 mountains:6 hills:11 ~ forest:12 fields:5 mountains:3 hills:6
      forest:5 pasture:2 desert desert desert desert desert ~ ~
    ~ ~ ~ fields:2 forest:8 pasture:9 forest:10 ~ ~ gold:10
      mountains:4 forest:5 fields:10 hills:5 pasture:10 forest:4 hills:8 ~ ~
    pasture:12 fields:3 hills:12 mountains:6 hills:11 mountains:3 fields:9 ~ ~ mountains:8
      hills:9 mountains:11 ~ ~ ~ ~ ~ pasture:11 forest:3
        pasture:6 ~ pasture:8 fields:2 ~ gold:4 ~ fields:9
"""
REGIONS = {
    3: ["A1 B1 C1", "A4 B5", "D5", "F5 G4"],
    4: ["A1 B1 C1", "A5 B6 C7", "E6 E7", "G4 G5"],
    6: ["A1 A2 A3 B1 B2", "A5 A6 A7 A8", "C10", "E10 F8 F9 G8", "G6", "G3 G4"],
}
every_board = pytest.mark.parametrize("players", REGIONS)


def abroad(players):
    return set(" ".join(REGIONS[players]).split())


def mainland(game):
    return {name for name, (_, n) in printed.faces(game).items() if n} - abroad(len(game.scores))


def test_scn_20_the_board_for_three():
    ports = (
        "B3/NE lumber, E1/SW wool, E2/NW grain, E4/NE any, E4/SE any, "
        "G1/SE brick, G1/W ore, G2/E any"
    )
    printed.assert_printed(GAME, 3, THREE, ports=printed.listed(ports), robber="B2", pirate="A1~NE")


def test_scn_21_the_board_for_four():
    ports = (
        "A3/E brick, C5/NE any, C5/SE any, D2/W wool, E4/SE any, F1/SE ore, "
        "F1/W grain, G2/E lumber, G2/SW any"
    )
    printed.assert_printed(GAME, 4, FOUR, ports=printed.listed(ports), robber="B2", pirate="A1~NE")


@pytest.mark.parametrize("players", [5, 6])
def test_six_22_six_23_the_board_for_five_and_six(players):
    ports = "D1/NW D3/NW C7/E D7/SE E7/SW E5/SW E3/SE F2/SE G1/SW F1/W E1/NW"
    deserts = {"B3", "B4", "B5", "B6", "B7"}
    printed.assert_printed(
        GAME, players, SIX, ports=ports, mix=printed.FULL_SET, robber=deserts, pirate="G7"
    )


@pytest.mark.parametrize(("players", "hexes"), [(3, 14), (4, 17), (6, 21)])
def test_scn_17_six_22_everyone_starts_on_the_mainland_and_plays_to_14(players, hexes):
    t = Table(players, GAME, start="founding")
    assert t.targets(0, "settlement") == corners(t, mainland(t.game))
    assert (len(mainland(t.game)), t.view["target"]) == (hexes, 14)


@every_board
def test_scn_18_scn_19_six_24_each_corner_pays_as_the_region_that_it_touches(players):
    t = at_sea(GAME, players)
    rule, graph = t.rule_named("IslandBonus"), t.game.engine.state.rules.graph
    regions = [corners(t, region.split()) for region in REGIONS[players]]
    for region in regions:
        t = at_sea(GAME, players)
        t.start_at(0, min(region))
        s = t.game.engine.state
        paying = {x for n, x in enumerate(graph.site_names) if rule.bonus(s, 0, n)}
        assert paying == set().union(*regions) - region


def test_scn_18_the_four_regions_earn_8_points():
    t = at_sea(GAME)
    assert [land_at(t, 0, x) for x in ("A1.N", "A5.N", "E7.N", "G4.S", "C1.SW")] == [2, 2, 2, 2, 0]


def test_scn_19_the_strip_pays_when_it_is_reached_by_road():
    t = at_sea(GAME)
    t.start_at(0, "B3.SW")
    t.put(0, "road", "B2/SE", "B2/SW")
    events = settle(t, 0, "B1.SE")
    assert {"kind": "island_settled", "seat": 0, "at": t.at("B1.SE"), "points": 2} in events
    assert t.standing(0)["points"] == 4


@pytest.mark.parametrize(("players", "site"), [(3, "A2.N"), (4, "A2.N"), (6, "B7.SE")])
def test_scn_19_six_24_a_corner_of_desert_and_water_is_no_start_and_earns_nothing(players, site):
    Table(players, GAME, start="founding").refuses(0, f"settlement {site}", "not_home")
    t = at_sea(GAME, players)
    assert (land_at(t, 0, site), t.standing(0)["points"]) == (0, 1)


@every_board
def test_scn_5_scn_22_six_25_the_mainland_and_the_regions_are_shuffled_apart(players):
    (plain,), games = (
        printed.deals(GAME, players, 1),
        printed.deals(GAME, players, 30, board="random"),
    )
    for game in games:
        faces = printed.faces(game)
        for part in (mainland(plain), abroad(players)):
            assert printed.parts(game, part) == printed.parts(plain, part)
        assert not printed.reds_touch(game)
        assert not {("gold", 6), ("gold", 8)} & {*faces.values()}
        assert faces[printed.figure(game, "robber")] == ("desert", None)
        assert sorted(printed.harbours(game).values()) == sorted(printed.harbours(plain).values())
    assert printed.varying(games) == mainland(plain) | abroad(players)
    assert printed.harbours(games[0]) != printed.harbours(games[1])


@pytest.mark.parametrize("players", [3, 6])
def test_scn_6_with_knights_the_target_is_16(players):
    assert Table(players, GAME, knights=True).view["target"] == 16


@pytest.mark.parametrize("players", [3, 6])
def test_scn_18_in_a_whole_game_the_points_are_those_of_the_regions_settled(players):
    game = played_out(GAME, players, board="random")
    view, regions = game.view(None), [corners(game, x.split()) for x in REGIONS[players]]
    for seat, player in enumerate(view["players"]):
        own = {piece["at"] for piece in view["pieces"] if piece["seat"] == seat}
        assert player["sources"]["islands"] == 2 * sum(bool(own & x) for x in regions)
    assert max(game.scores) >= 14
