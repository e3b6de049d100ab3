"""The Four Islands, which are six for five or six players."""

import pytest

from tests.rules import printed
from tests.rules.seafarers.positions import at_sea, corners, land_at, played_out
from tests.table import Table

GAME = "four-islands"
THREE = """
        ~ ~ fields:4 pasture:3
      mountains:4 forest:9 ~ fields:9 hills:5
    pasture:6 mountains:10 ~ forest:8 hills:11 ~
      ~ ~ ~ ~ ~
    fields:11 mountains:8 forest:3 ~ hills:10 hills:6
      forest:5 pasture:9 ~ mountains:2 fields:5
        pasture:12 ~ ~ ~
"""
FOUR = """
        pasture:8 ~ forest:9 forest:11
      hills:10 ~ mountains:3 fields:12 pasture:5
    fields:5 forest:3 ~ hills:5 mountains:10 ~
      ~ ~ forest:6 ~ ~
    hills:4 pasture:9 ~ ~ forest:9 pasture:11
      fields:6 mountains:4 hills:2 ~ mountains:8
        pasture:10 fields:11 ~ fields:4
"""
SIX = """
        pasture:12 mountains:4 ~ forest:6 ~ mountains:9 pasture:6
      forest:8 mountains:10 ~ mountains:11 hills:10 ~ fields:3 hills:10
    hills:11 fields:9 ~ pasture:3 forest:4 ~ ~ forest:4 ~
      ~ ~ ~ ~ ~ ~ ~ ~
    ~ hills:4 ~ ~ pasture:8 forest:10 ~ forest:5 fields:6
      forest:9 fields:12 ~ fields:5 mountains:3 ~ hills:8 pasture:9
        pasture:5 mountains:6 ~ pasture:2 ~ hills:5 fields:2
"""
every_board = pytest.mark.parametrize("players", [3, 4, 6])


def land(game):
    return {name for name, (terrain, _) in printed.faces(game).items() if terrain != "sea"}


def test_scn_1_scn_2_scn_9_the_board_for_three():
    ports = (
        "B2/SE ore, B5/NE any, C1/NW any, C5/SW brick, E1/NE lumber, "
        "E1/SW any, E6/SE grain, F2/SE wool, F4/NW any"
    )
    printed.assert_printed(GAME, 3, THREE, ports=printed.listed(ports), robber="G1", pirate="G2~SE")


def test_scn_10_the_board_for_four():
    ports = (
        "B1/W grain, B5/SE lumber, C1/SE any, D3/NW any, E1/SW brick, "
        "E6/NW ore, E6/SE any, F2/NE any, G1/W wool"
    )
    printed.assert_printed(GAME, 4, FOUR, ports=printed.listed(ports), robber="B4", pirate="G2~SE")


@pytest.mark.parametrize("players", [5, 6])
def test_scn_4_six_1_six_14_six_15_the_board_for_five_and_six(players):
    ports = "A2/NW B2/SE C2/SW A4/NE A7/NE B7/SW F1/W G2/NE F4/SW F8/E G6/SW"
    printed.assert_printed(
        GAME, players, SIX, ports=ports, mix=printed.FULL_SET, robber="A1", pirate="D1~W"
    )


@every_board
def test_scn_5_scn_11_six_16_the_variable_set_up(players):
    (plain,), games = (
        printed.deals(GAME, players, 1),
        printed.deals(GAME, players, 30, board="random"),
    )
    for game in games:
        faces = printed.faces(game)
        assert printed.parts(game) == printed.parts(plain)
        assert not printed.reds_touch(game)
        assert not {n for x, n in faces.values() if x in ("forest", "pasture")} & {2, 3, 11, 12}
        assert faces[printed.figure(game, "robber")][1] == 12
        assert printed.figure(game, "pirate") == printed.figure(plain, "pirate")
        assert sorted(printed.harbours(game).values()) == sorted(printed.harbours(plain).values())
    assert printed.varying(games) == land(plain)
    assert printed.harbours(games[0]) != printed.harbours(games[1])


def test_six_7_the_robber_starts_on_either_12():
    firsts = set()
    for game in printed.deals(GAME, 6, 12, board="random"):
        twelves = [name for name, (_, number) in printed.faces(game).items() if number == 12]
        firsts.add(twelves.index(printed.figure(game, "robber")))
    assert firsts == {0, 1}


@every_board
def test_scn_3_scn_7_six_14_players_start_anywhere_and_play_to_13_with_both_awards(players):
    t = Table(players, GAME, start="founding")
    assert t.targets(0, "settlement") == corners(t, land(t.game))
    assert t.view["target"] == 13
    assert {"longest_trade_route", "largest_army"} <= {*t.standing(0)["sources"]}


def test_scn_8_one_home_leaves_three_islands_of_2_points_each():
    t = at_sea(GAME)
    t.start_at(0, "A1.N", "C1.S")
    t.start_at(1, "A4.N")
    assert [land_at(t, 0, x) for x in ("A3.N", "G1.S", "G4.S")] == [2, 2, 2]
    assert t.standing(0)["points"] == 11


def test_scn_7_scn_8_founding_earns_nothing_and_makes_two_islands_home():
    t = Table(3, GAME, start="founding")
    sites = ["A3.N", "B1.N", "E1.N", "G1.S", "C1.NW", "F5.S"]
    for site in sites:
        t.play(t.active, f"settlement {site}")
        t.play(t.active, min(t.legal(t.active)))
    assert t.game.scores == [2, 2, 2]
    t.roll()
    assert [land_at(t, 0, x) for x in ("B5.SE", "E6.N", "B2.N")] == [0, 0, 2]


def test_six_14_each_of_the_six_islands_pays():
    t = at_sea(GAME, 6)
    assert [land_at(t, 0, x) for x in ("A1.N", "A4.N", "A7.N", "G1.S", "G4.S")] == [2] * 5
    t.put(1, "settlement", "G7.S")
    assert t.standing(1)["sources"]["islands"] == 2


@pytest.mark.parametrize("players", [3, 6])
def test_scn_6_knights_raise_the_target_by_2(players):
    assert Table(players, GAME, knights=True).view["target"] == 15


@pytest.mark.parametrize("players", [3, 5])
def test_scn_8_in_a_whole_game_the_points_are_those_of_the_islands_settled(players):
    game = played_out(GAME, players, board="random")
    view, graph = game.view(None), game.engine.state.rules.graph
    islands = graph.islands(graph.hex_index[name] for name in land(game))
    island_at = {
        graph.site_names[x]: n
        for n, lands in enumerate(islands)
        for land in lands
        for x in graph.hex_sites[land]
    }
    built = [x for x in game.events(None) if x["kind"] == "built" and x["piece"] == "settlement"]
    for seat, player in enumerate(view["players"]):
        own = [island_at[x["at"]] for x in built if x["seat"] == seat]
        assert player["sources"]["islands"] == 2 * len({*own} - {*own[:2]})
    assert max(game.scores) >= 13
