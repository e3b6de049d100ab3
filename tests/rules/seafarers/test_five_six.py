"""Seafarers for five or six players, on New Shores."""

from collections import Counter

import pytest

from tests.rules import printed
from tests.rules.base.positions import GOODS
from tests.rules.helpers.positions import ready
from tests.rules.knights.positions import march, rolled
from tests.rules.seafarers.positions import (
    SHIP,
    at_sea,
    corners,
    land_at,
    movable,
    played_out,
    sail,
    settle,
)
from tests.table import Table

GRID = """
          gold:9 ~ ? ? ? ~ mountains:6
  mountains:11 ~ ? ? ? ? ~ ~
   pasture:8 ~ ? ? ? ? ? ~ hills:12
           ~ ? ? ? ? ? ? ~
     hills:4 ~ ? ? ? ? ? ~ fields:3
      forest:2 ~ ? ? ? ? ~ ~
          gold:5 ~ ? ? ? ~ gold:10
"""
PORTS = "A4/NE B6/NE C7/E D7/SE F6/E G5/SE G4/SW F3/SW D2/SW C3/W B3/NW"
MAIN = {name for name, (terrain, _) in printed.read_grid(GRID).items() if terrain == "?"}
AREAS = {"A1", "B1", "C1", "E1", "F1", "G1", "A7", "B8", "C9", "E9", "F8", "G7"}
NUMBERS = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12]

five_or_six = pytest.mark.parametrize("players", [5, 6])


@five_or_six
def test_six_4_six_5_six_9_six_10_six_11_the_printed_board(players):
    printed.assert_printed(
        "new-shores", players, GRID, ports=PORTS, mix=printed.FULL_SET, robber=MAIN, pirate="D8~E"
    )


@pytest.mark.parametrize("board", ["beginner", "spiral", "random", "balanced"])
def test_sea_53_six_8_six_9_six_10_the_main_island_is_always_dealt(board):
    games = printed.deals("new-shores", 6, 3, board=board)
    hexes = Counter(forest=6, pasture=6, fields=6, hills=5, mountains=5, desert=2)
    for game in games:
        assert printed.parts(game, MAIN) == (hexes, sorted(2 * NUMBERS + NUMBERS[1:-1]))
        assert printed.faces(game)[printed.figure(game, "robber")] == ("desert", None)
    assert len(printed.varying(games) & MAIN) > 20


def test_six_7_six_13_the_variable_set_up_shuffles_the_four_areas_with_their_sea():
    games = printed.deals("new-shores", 5, 20, board="random")
    hexes = Counter(sea=2, gold=3, hills=2, mountains=2, fields=1, pasture=1, forest=1)
    for game in games:
        assert printed.parts(game, AREAS) == (hexes, NUMBERS)
        assert not printed.reds_touch(game)
    assert printed.varying(games) == MAIN | AREAS


@five_or_six
def test_sea_43_six_1_six_9_the_parts_and_the_unchanged_rules(players):
    t = Table(players, "new-shores", start="founding")
    view = t.view
    assert [player["stock"]["ship"] for player in view["players"]] == [15] * players
    assert (view["bank"]["ore"], view["piles"]["development"], view["target"]) == (24, 34, 14)
    assert t.targets(0, "settlement") == corners(t, MAIN)


def test_six_12_an_area_pays_once_though_sea_parts_its_land():
    t = at_sea(players=6)
    assert [land_at(t, 0, x) for x in ("A7.N", "C9.S", "G7.S", "E9.SE")] == [2, 0, 2, 0]


def test_six_6_six_12_every_player_earns_every_area():
    t = Table(6, "new-shores")
    sites = [
        "A1.N A1.SE B1.NW B1.S C1.NW C1.S",
        "G1.S G1.NE F1.SW F1.N E1.SW E1.N",
        "A7.N A7.SE A7.SW C9.N C9.SE C9.SW",
        "G7.N G7.SE G7.SW E9.N E9.SE E9.SW",
    ]
    for seat in range(6):
        t.put(seat, "settlement", *[area.split()[seat] for area in sites])
    assert [player["sources"]["islands"] for player in t.view["players"]] == [8] * 6


@five_or_six
@pytest.mark.parametrize("extra_turn", ["special-build", "paired"])
def test_sea_53_a_whole_game(players, extra_turn):
    assert max(played_out("new-shores", players, extra_turn=extra_turn).scores) >= 14


def test_sea_43_six_2_the_second_of_a_pair_builds_moves_a_ship_and_earns_an_island():
    t = Table(5, "new-shores")
    t.start_at(0, "G4.S")
    t.start_at(3, "B3.NW")
    t.put(0, "ship", "G4/SE")
    t.put(3, "ship", "B2/NE", "B3/W", "A1/E")
    t.roll()
    t.play(0, "move ship G4/SE", "move to G4/SW", "end")
    assert t.asked == ("paired", [3])
    t.play(3, "move ship B3/W", "move to B3/NW")
    t.refuses(3, "move ship A1/E", "one_ship_move")
    settle(t, 3, "A1.NE")
    assert t.standing(3)["points"] == 4


def test_six_2_the_second_of_a_pair_wins_at_once_by_an_island():
    t = at_sea(players=6, points_to_win=4)
    t.start_at(3, "G4.S")
    t.play(0, "end")
    land_at(t, 3, "A1.N")
    assert list(t.game.winners) == [3]


def test_six_3_a_ship_built_as_second_player_stays_for_that_part_only():
    t = at_sea(players=6)
    t.start_at(3, "G4.S")
    t.play(0, "end")
    sail(t, 3, "G4/SE")
    t.refuses(3, "move ship G4/SE", "just_built")
    t.next_turn(3)
    t.roll()
    assert movable(t, 3) == t.ids("G4/SE")


def test_sea_44_in_the_special_building_phase_ships_are_built_but_not_moved():
    t = at_sea(players=5, extra_turn="special-build")
    t.start_at(1, "G4.S")
    t.put(1, "ship", "G4/SE")
    t.deal(1, **SHIP)
    t.play(0, "end")
    t.refuses(1, "move ship G4/SE", "only_building")
    t.play(1, "ship G4/SW", "end")
    t.roll()
    assert movable(t, 1) == t.ids("G4/SE", "G4/SW")


def test_scn_3_an_island_settled_in_the_special_building_phase_wins_in_ones_own_turn():
    t = at_sea(players=5, extra_turn="special-build", points_to_win=4)
    t.start_at(1, "G4.S")
    t.deal(1, **SHIP)
    t.play(0, "end")
    assert (land_at(t, 1, "A1.N"), t.game.is_over) == (2, False)
    t.play(1, "end")
    assert list(t.game.winners) == [1]


def test_ck_91_ck_96_the_second_of_a_pair_sends_a_knight_to_sea():
    t = rolled(6, "new-shores")
    t.start_at(3, "B3.NW")
    t.put(3, "ship", "B2/NE", "A1/E")
    t.put_knight(3, "A1.SE", active=True)
    t.play(0, "end")
    march(t, "A1.SE", "A1.NE", seat=3)
    assert (t.knight("A1.NE"), t.view["target"]) == ((3, 1, False), 16)


def test_help_19_help_35_the_second_of_a_pair_takes_gold_from_under_the_robber():
    t = ready("kaja", seat=3, players=6, game="new-shores")
    t.put_robber("A1")
    t.play(0, "end")
    t.play(3, "use kaja")
    assert t.targets(3, "take") == set(GOODS)


def test_bf_33_bf_34_the_second_of_a_pair_earns_tokens_by_joining_with_a_ship():
    t = at_sea(players=6, best_friends="classic")
    t.start_at(3, "A3.N")
    t.start_at(1, "A4.N")
    t.put(1, "ship", "A4/NW")
    t.play(0, "end")
    events = sail(t, 3, "A3/NE")
    assert "networks_joined" in [event["kind"] for event in events]
    assert (bool(t.game.chance_outcomes()), t.view["target"]) == (True, 15)
