"""The boards of The Forgotten Tribe, and what may be combined with it."""

from collections import Counter

import pytest

import landnam
from landnam.pictures.position import as_svg
from tests.rules.forgotten_tribe.positions import gifts, table
from tests.rules.printed import (
    assert_printed,
    deals,
    faces,
    figure,
    harbour_set,
    parts,
    read_grid,
    reds_touch,
    varying,
)
from tests.rules.seafarers.positions import corners, played_out
from tests.table import Table, place

GAME = "forgotten-tribe"
SMALL = """
gold:- mountains:- ~ desert mountains:- fields:-
~ ~ ~ ~ ~ ~ ~
fields:6 forest:9 mountains:11 hills:5 forest:6 mountains:4 ~ pasture:-
pasture:10 hills:8 pasture:4 fields:12 forest:5 pasture:2 ~
forest:11 fields:9 mountains:3 pasture:8 hills:10 fields:3 ~ forest:-
~ ~ ~ ~ ~ ~ ~
desert hills:- ~ hills:- desert gold:-
"""
LARGE = """
desert desert ~ gold:- gold:- ~ pasture:- pasture:-
~ ~ ~ ~ ~ ~ ~ ~ ~
fields:3 hills:5 mountains:11 pasture:8 hills:4 forest:10 fields:4 hills:3 forest:8 mountains:5
forest:11 pasture:12 forest:5 fields:10 pasture:5 hills:9 fields:2 pasture:9 hills:10
forest:6 mountains:4 fields:9 hills:8 forest:11 mountains:3 pasture:4 fields:6 forest:3 mountains:6
~ ~ ~ ~ ~ ~ ~ ~ ~
desert desert ~ mountains:- hills:- ~ fields:- gold:-
"""
LARGE_HARBOURS = {
    **dict.fromkeys(("A4/NW", "A8/NE", "G7/SW"), "any"),
    **{"A2/NE": "grain", "A7/NE": "lumber", "G1/SW": "brick", "G2/SE": "wool", "G5/SE": "ore"},
}


def main_island(grid):
    return {name for name, (_, number) in read_grid(grid).items() if number}


def sides(game, names):
    return {place(game.layout, name) for name in names.split()}


@pytest.mark.parametrize("players", [3, 4])
def test_the_printed_board_for_three_or_four(players):
    """SCN-23, SCN-24, SCN-25"""
    assert_printed(GAME, players, SMALL, ports={}, robber="G5", pirate="A3")
    games = deals(GAME, players, 4)
    for game in games:
        view = game.view(None)
        assert set(gifts(view, "point")) == sides(
            game, "A1/NE A4/NE A6/NE C8/E E8/E G1/SE G4/SW G6/SE"
        )
        assert set(gifts(view, "card")) == sides(game, "A1/W A6/E G1/W G6/E")
        assert set(gifts(view, "harbour")) == sides(game, "A1/NW A4/NW C8/NE E8/SE G1/SW G4/SE")
        assert Counter(gifts(view, "harbour").values()) == harbour_set(1)
        assert (view["target"], view["piles"]["development"]) == (13, 21)
        assert {p["seat"] for p in view["pieces"]} == {None}
    assert len({str(gifts(game.view(None), "harbour")) for game in games}) > 1


@pytest.mark.parametrize("players", [5, 6])
def test_the_printed_board_for_five_or_six(players):
    """SIX-26, SIX-27, SIX-28, SIX-29"""
    assert_printed(GAME, players, LARGE, ports={}, robber={"A1", "A2", "G1", "G2"}, pirate="G3")
    for game in deals(GAME, players, 3):
        view = game.view(None)
        assert set(gifts(view, "point")) == sides(
            game, "A1/NW A2/NW A4/NE A5/NW A7/NW G2/SW G4/SE G5/SW G7/SE G8/SE"
        )
        assert set(gifts(view, "card")) == sides(game, "A1/W A5/NE A8/E G1/W G4/SW G8/E")
        printed = {place(game.layout, side): good for side, good in LARGE_HARBOURS.items()}
        assert gifts(view, "harbour") == printed
        assert (view["target"], view["piles"]["development"]) == (13, 28)
        assert game.engine.history.setup.options["extra_turn"] == "paired"


@pytest.mark.parametrize(("players", "grid"), [(4, SMALL), (6, LARGE)])
def test_the_variable_board_shuffles_the_main_island_and_the_harbours(players, grid):
    """SCN-30, SIX-29, SIX-30"""
    printed, games = landnam.new_game(GAME, players), deals(GAME, players, 12, board="random")
    harbours = gifts(printed.view(None), "harbour")
    assert varying(games) == main_island(grid)
    for game in games:
        assert (parts(game), reds_touch(game)) == (parts(printed), False)
        assert faces(game)[figure(game, "robber")] == ("desert", None)
        dealt = gifts(game.view(None), "harbour")
        assert (set(dealt), sorted(dealt.values())) == (set(harbours), sorted(harbours.values()))
    assert len({str(gifts(game.view(None), "harbour")) for game in games}) > 6


def test_only_the_smaller_board_keeps_good_numbers_off_its_east_end():
    """SCN-30, SIX-30"""

    def met(players, land):
        return {faces(game)[land][1] for game in deals(GAME, players, 20, board="random")}

    assert not any(met(4, land) & {5, 6, 8, 9} for land in ("C6", "D6", "E6"))
    assert all(met(6, land) & {5, 6, 8, 9} for land in ("C10", "D9", "D1"))


@pytest.mark.parametrize(("players", "grid"), [(4, SMALL), (6, LARGE)])
def test_settlements_and_the_robber_keep_to_the_main_island(players, grid):
    """SCN-23, SIX-26"""
    t = Table(players, GAME, start="founding")
    while t.game.chance_outcomes():
        t.game.supply_chance()
    assert t.targets(0, "settlement") == corners(t, main_island(grid))
    t = table(players)
    t.put(0, "ship", "A1/SW")
    t.deal(0, lumber=1, brick=1, wool=1, grain=1)
    t.refuses(0, "settlement A1.S", "stay_home")
    assert "islands" not in t.standing(0)["sources"]
    t.put_robber("C1")
    t.give_cards(0, knight=1)
    t.play(0, "play knight")
    assert t.targets(0, "robber") == main_island(grid) - {"C1"}
    t.refuses(0, "robber G1", "robber_stays_home")


def test_knights_are_refused():
    """SCN-6"""
    with pytest.raises(landnam.InvalidOptions, match="do not combine with Cities & Knights"):
        landnam.new_game(GAME, 4, knights=True)


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (3, {"best_friends": "classic", "friendly_robber": True}),
        (5, {"helpers": "tiles", "harbourmaster": True, "extra_turn": "special-build"}),
    ],
)
def test_no_gift_is_lost_or_made_in_a_whole_game(players, options):
    start, game = landnam.new_game(GAME, players).view(None), played_out(GAME, players, **options)
    view = game.view(None)
    taken = Counter(e["gift"] for e in game.events(None) if e["kind"] == "gift_collected")
    for sort in ("point", "card", "harbour"):
        assert len(gifts(view, sort)) + taken[sort] == len(gifts(start, sort))
    assert sum(player["sources"]["gifts"] for player in view["players"]) == taken["point"]
    waiting = sum(sum(player["held_harbours"].values()) for player in view["players"])
    assert len(view["harbours"]) + waiting == taken["harbour"]


def test_a_still_picture_shows_each_gift():
    game = landnam.new_game(GAME, 4)
    picture = as_svg(game.layout, game.view(None))
    assert [picture.count(f">{sign}<") for sign in ("+1", "?", "ore", "any")] == [8, 4, 1, 1]
