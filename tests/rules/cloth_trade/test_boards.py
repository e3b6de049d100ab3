from collections import Counter

import pytest

import landnam
from tests.rules import printed
from tests.rules.cloth_trade.positions import CROSSINGS, cloth, table, village
from tests.table import place

SMALL = """
    forest:4 pasture:6 hills:5 pasture:11 fields:8
    fields:3 forest:12 ~ ~ forest:3 mountains:9
    fields:12 ~ ~ gold:- ~ ~ ~
    ~ desert ~ ~ desert ~
    ~ ~ ~ gold:- ~ ~ mountains:2
    hills:9 fields:2 ~ ~ pasture:11 mountains:4
    pasture:10 forest:6 mountains:5 fields:10 hills:8
"""
LARGE = """
    forest:4 pasture:6 hills:5 fields:12 hills:3 pasture:11 fields:8
    fields:3 forest:12 ~ ~ ~ ~ forest:3 mountains:9
    fields:11 ~ ~ desert ~ desert ~ ~ pasture:3
    ~ gold:- ~ ~ ~ ~ gold:- ~
    mountains:8 ~ ~ desert ~ desert ~ ~ mountains:2
    hills:9 fields:2 ~ ~ ~ ~ pasture:11 mountains:4
    pasture:10 forest:6 mountains:5 forest:11 forest:8 fields:10 hills:6
"""
SMALL_ISLETS = {"C4": (11, 8), "D2": (10, 9), "D5": (4, 5), "E4": (6, 3)}
LARGE_ISLETS = {
    **{"D2": (4, 9), "C4": (2, 5), "E4": (6, 12)},
    **{"C6": (10, 8), "E6": (9, 10), "D7": (4, 5)},
}
BOARDS = [(3, SMALL_ISLETS), (4, SMALL_ISLETS), (5, LARGE_ISLETS), (6, LARGE_ISLETS)]


@pytest.mark.parametrize("players", [3, 4])
def test_scn_33_the_board_for_three_or_four(players):
    ports = "A1/NE A4/NW B1/W B6/E E7/E F1/W F6/SE G2/SW G4/SE"
    mix = printed.harbour_set(4)
    printed.assert_printed(
        "cloth-trade", players, SMALL, ports=ports, mix=mix, robber="C1", pirate="D6~E"
    )


@pytest.mark.parametrize("players", [5, 6])
def test_six_31_six_32_the_board_for_five_or_six(players):
    ports = "B1/W A1/NE A4/NW A6/NW B8/E E9/E F8/SE G6/SE G3/SE G2/SW F1/W"
    printed.assert_printed(
        "cloth-trade", players, LARGE, ports=ports, mix=printed.FULL_SET, robber="C1", pirate="D8~E"
    )


@pytest.mark.parametrize("board", ["beginner", "random"])
@pytest.mark.parametrize(("players", "islets"), BOARDS)
def test_scn_34_six_33_each_islet_has_two_villages_with_five_cloth(players, islets, board):
    game = landnam.new_game("cloth-trade", players, seed=1, board=board)
    shown = {p["at"]: p for p in game.view(None)["pieces"] if p["kind"] == "village"}
    corners = {
        place(game.layout, f"{islet}.{side}"): number
        for islet, numbers in islets.items()
        for side, number in zip("NS", numbers, strict=True)
    }
    fresh = {"kind": "village", "seat": None, "cloth": 5, "partners": []}
    assert shown == {at: {**fresh, "at": at, "number": n} for at, n in corners.items()}


@pytest.mark.parametrize(("players", "count"), [(4, 20), (6, 26)])
def test_scn_41_six_35_the_large_islands_are_shuffled_together(players, count):
    drawn = landnam.new_game("cloth-trade", players, seed=0)
    games = printed.deals("cloth-trade", players, board="random")
    large = {land for land, (_, number) in printed.faces(drawn).items() if number}
    assert len(large) == count
    assert printed.varying(games) == large
    north = {land for land in large if land < "D"}
    assert any(printed.parts(game, north) != printed.parts(drawn, north) for game in games)
    for game in games:
        assert printed.parts(game) == printed.parts(drawn)
        assert printed.faces(game)[printed.figure(game, "robber")][1] == 12
        assert printed.figure(game, "pirate") == printed.figure(drawn, "pirate")
        assert not printed.reds_touch(game)


@pytest.mark.parametrize("players", [4, 6])
def test_scn_31_six_31_fourteen_points_without_a_trade_route_or_an_island_bonus(players):
    t = table(players)
    assert t.view["target"] == 14
    sources = t.standing(0)["sources"]
    assert sources == dict.fromkeys(("settlements", "cities", "largest_army", "cloth"), 0)
    assert t.standing(0)["stock"]["ship"] == 15


@pytest.mark.parametrize(("players", "islets"), BOARDS[1::2])
def test_scn_31_the_islets_take_no_settlement_and_no_robber(players, islets):
    t = table(players)
    t.put(0, "ship", "D2/E")
    t.roll(7)
    for islet in islets:
        t.refuses(0, f"robber {islet}", "robber_stays_home")
    t.play(0, "robber A1")
    t.deal(0, lumber=1, brick=1, wool=1, grain=1)
    t.refuses(0, "settlement D2.NE", "stay_home")


@pytest.mark.parametrize("players", [3, 4, 6])
def test_scn_32_six_31_three_founding_rounds_of_which_the_last_pays(players):
    t, order = table(players, start="founding"), []
    lands = {site["id"]: site["hexes"] for site in t.layout["sites"]}
    while t.game.turn == 0:
        seat = t.active
        order.append(seat)
        site = (min, max)[len(order) % 2](t.targets(seat, "settlement"))
        t.play(seat, f"settlement {site}")
        cards = sum(t.face(land)[1] is not None for land in lands[site])
        assert cards > 0
        assert sum(t.hand(seat).values()) == (cards if len(order) > 2 * players else 0)
        t.play(seat, min(t.legal(seat)))
    seats = list(range(players))
    assert order == seats + seats[::-1] + seats
    assert Counter(p["seat"] for p in t.view["pieces"] if p["kind"] == "settlement")[0] == 3


@pytest.mark.parametrize("number", CROSSINGS)
def test_scn_35_a_founding_ship_reaches_six_of_the_villages(number):
    t, (site, link) = table(start="founding"), CROSSINGS[number]
    t.play(0, f"settlement {site}")
    assert t.earns(0, "place_ship") == {t.at(link): ["cloth"]}
    t.play(0, f"ship {link}")
    assert village(t, number) == (4, [0])
    assert cloth(t) == [1, 0, 0, 0]


def test_a_still_picture_shows_the_numbers_of_the_villages():
    picture = landnam.new_game("cloth-trade", 4, seed=0)._repr_svg_()
    assert picture.count(">11<") == 3  # Two hexes and a village.
