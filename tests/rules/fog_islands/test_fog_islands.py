"""The Fog Islands. tests/rules/seafarers/test_fog.py has the rules of the fog itself."""

from collections import Counter

import pytest

from tests.rules import printed
from tests.rules.seafarers.positions import at_sea, corners, odds, played_out, sail, settle
from tests.table import Table

GAME = "fog-islands"
THREE = """
        fog fog ~ hills:6 forest:11
      fog fog fog ~ forest:5 fields:3
    ~ ~ ~ fog ~ pasture:8 pasture:9
      forest:6 pasture:5 ~ fog ~ mountains:4
    ~ hills:11 forest:9 ~ fog ~ ~
      ~ mountains:8 fields:10 ~ fog fog
        ~ pasture:12 ~ fog fog
"""
FOUR = """
        fog ~ hills:4 fields:10 mountains:3
      fog fog ~ pasture:9 forest:6 hills:12
    ~ ~ fog ~ ~ pasture:10 mountains:8
      mountains:3 ~ fog fog ~ fields:11
    fields:6 forest:4 ~ fog fog ~ forest:5
      hills:9 pasture:8 ~ fog fog ~
        pasture:2 forest:5 ~ fog fog
"""
SIX = """
        forest:10 ~ fog fog ~ forest:9 fields:2
      pasture:6 ~ fog fog fog ~ fields:5 mountains:12
    fields:12 hills:4 ~ fog fog fog ~ pasture:4 hills:8
      mountains:11 pasture:5 ~ fog fog ~ forest:6 pasture:3
    fields:6 forest:3 ~ fog fog fog ~ mountains:9 fields:4
      hills:9 pasture:8 ~ fog fog fog ~ hills:10
        hills:11 mountains:10 ~ fog fog ~ forest:8
"""
STACK = Counter(sea=2, gold=2, fields=2, hills=2, mountains=2, pasture=1, forest=1)
LARGE_STACK = STACK + Counter(sea=1, gold=1, mountains=1, pasture=1, forest=1, desert=1)
every_board = pytest.mark.parametrize("players", [3, 4, 6])


def face_up(game):
    return {name for name, (_, number) in printed.faces(game).items() if number}


def test_scn_14_the_board_for_three():
    ports = (
        "A4/NE any, A5/E wool, C7/NE grain, D1/SW ore, D6/E any, "
        "E2/SW lumber, F3/SE brick, G2/W any"
    )
    printed.assert_printed(GAME, 3, THREE, ports=printed.listed(ports), robber="G2", pirate="G5~E")


def test_scn_15_the_board_for_four():
    ports = (
        "A3/NE wool, A5/E any, A5/NW grain, C7/NE brick, D1/W lumber, "
        "E1/SW ore, E7/NE any, G1/SE any, G1/W any"
    )
    printed.assert_printed(GAME, 4, FOUR, ports=printed.listed(ports), robber="B6", pirate="G4~SE")


@pytest.mark.parametrize("players", [5, 6])
def test_six_17_six_18_six_21_the_board_for_five_and_six(players):
    ports = (
        "B1/NW any, F1/W any, G2/NE any, C9/NE any, F8/W any, C2/E wool, B7/SW wool, "
        "D1/W ore, A6/NE lumber, E9/NE brick, E9/SE grain"
    )
    printed.assert_printed(
        GAME, players, SIX, ports=printed.listed(ports), robber="C1", pirate="G4~SE"
    )


@pytest.mark.parametrize(
    ("players", "lane", "hexes", "tokens"),
    [
        (3, ("A3/NE", "A3/NW"), STACK, "3 3 4 5 6 8 9 10 11 12"),
        (4, ("A2/NE", "A2/NW"), STACK, "3 4 5 6 8 9 10 11 11 12"),
        (6, ("A2/NW", "A2/NE"), LARGE_STACK, "2 2 3 3 4 5 5 6 8 9 10 11 11 12"),
    ],
)
def test_sea_42_scn_12_scn_13_six_19_the_stacks(players, lane, hexes, tokens):
    t = at_sea(GAME, players)
    assert (t.view["piles"]["hexes"], t.view["piles"]["numbers"]) == (
        hexes.total(),
        len(tokens.split()),
    )
    t.put(0, "ship", lane[0])
    sail(t, 0, lane[1])
    assert odds(t, hexes.total()) == hexes
    t.chance("turn up hills")
    assert odds(t, len(tokens.split())) == Counter(tokens.split())


@every_board
def test_scn_12_scn_13_six_17_players_start_on_both_islands_clear_of_the_fog(players):
    t = Table(players, GAME, start="founding")
    fog = [name for name, (terrain, _) in printed.faces(t.game).items() if terrain == "fog"]
    assert t.targets(0, "settlement") == corners(t, face_up(t.game))
    assert not t.targets(0, "settlement") & corners(t, fog)
    assert t.view["target"] == 12


def test_scn_12_scn_13_a_founding_ship_discovers_land_on_which_nobody_may_start():
    t = Table(4, GAME, start="founding")
    t.play(0, "settlement B4.SW", "ship B3/SE")
    t.chance("turn up forest")
    t.chance("number 5")
    assert (t.face("C3"), t.hand(0), t.active) == (("forest", 5), {"lumber": 1}, 1)
    t.refuses(1, "settlement C3.S", "not_home")


def test_scn_12_scn_13_discovered_land_is_settled_for_no_bonus():
    t = at_sea(GAME)
    t.start_at(0, "B4.SW")
    sail(t, 0, "B3/SE")
    t.chance("turn up forest")
    t.chance("number 5")
    sail(t, 0, "B3/SW")
    while t.game.chance_outcomes():
        t.chance("turn up sea")
    settle(t, 0, "C3.N")
    assert t.standing(0)["points"] == 2


def test_scn_13_hexes_reached_at_once_are_turned_up_in_the_order_of_the_grid():
    t = at_sea(GAME)
    t.start_at(0, "D1.N")
    t.put(0, "ship", "C1/E")
    sail(t, 0, "C2/NW")
    found = [t.chance("turn up sea")[0]["at"] for _ in range(2)]
    assert found == ["B1", "B2"]


def test_six_19_the_desert_in_the_fog_takes_no_token_and_pays_nothing():
    t = at_sea(GAME, 6)
    t.start_at(0, "A1.NE")
    t.put(0, "ship", "A2/NW")
    sail(t, 0, "A2/NE")
    t.chance("turn up desert")
    assert (t.face("A3"), t.hand(0), t.asked) == (("desert", None), {}, ("act", [0]))
    assert t.view["piles"]["numbers"] == 14


@every_board
def test_scn_16_six_20_the_variable_set_up_lets_red_numbers_touch(players):
    (plain,), games = (
        printed.deals(GAME, players, 1),
        printed.deals(GAME, players, 16, board="random"),
    )
    for game in games:
        assert printed.parts(game) == printed.parts(plain)
        assert printed.faces(game)[printed.figure(game, "robber")][1] == 12
        assert printed.figure(game, "pirate") == printed.figure(plain, "pirate")
        assert sorted(printed.harbours(game).values()) == sorted(printed.harbours(plain).values())
    assert printed.varying(games) == face_up(plain)
    assert any(map(printed.reds_touch, games))
    assert printed.harbours(games[0]) != printed.harbours(games[1])


@pytest.mark.parametrize("players", [3, 6])
def test_scn_6_knights_raise_the_target_by_2(players):
    assert Table(players, GAME, knights=True).view["target"] == 14


@pytest.mark.parametrize("players", [3, 5])
def test_scn_13_in_a_whole_game_all_fertile_land_that_is_found_gets_a_number(players):
    game = played_out(GAME, players, board="random")
    assert any(event["kind"] == "discovered" for event in game.events(None))
    assert {x for x, number in printed.faces(game).values() if not number} <= {
        "sea",
        "fog",
        "desert",
    }
    assert max(game.scores) >= 12
