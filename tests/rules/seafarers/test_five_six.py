"""Ships for five or six players, on a map with the parts of New Shores for that many."""

from collections import Counter
from random import Random

import pytest

import landnam
from tests.conformance.play import census, eager_move
from tests.rules.seafarers.positions import LARGE_SHORES, SHIP, movable, settle, written
from tests.table import Table

five_or_six = pytest.mark.parametrize("players", [5, 6])


@pytest.fixture
def shores(tmp_path):
    return written(tmp_path, LARGE_SHORES)


@five_or_six
def test_sea_43_sea_53_the_parts_and_the_unchanged_rules(shores, players):
    t = Table(players, map=shores, start="founding")
    view = t.view
    terrain = Counter(land["terrain"] for land in view["hexes"].values())
    assert (terrain["sea"], terrain["gold"], terrain.total(), len(view["harbours"])) == (
        16,
        3,
        56,
        11,
    )
    assert [player["stock"]["ship"] for player in view["players"]] == [15] * players
    assert (view["bank"]["ore"], view["piles"]["development"], view["target"]) == (24, 34, 14)
    main = {
        f"{row}{n + 3}"
        for row, size in zip("ABCEFG", (3, 4, 5, 5, 4, 3), strict=True)
        for n in range(size)
    }
    sites = {site["id"] for site in t.layout["sites"] if main & {*site["hexes"]}}
    assert t.targets(0, "settlement") == sites | t.ids("D2.NW", "D2.SW", "D7.NE", "D7.SE")


@five_or_six
@pytest.mark.parametrize("extra_turn", ["special-build", "paired"])
def test_sea_53_a_whole_game(shores, players, extra_turn):
    game = landnam.new_game("base", players, seed=1, map=shores, extra_turn=extra_turn)
    supply, random = census(game), Random(0)
    for _ in range(20_000):
        if not game.is_over:
            game.play(*eager_move(game, random))
    assert (max(game.scores) >= 14, bool(game.winners), census(game)) == (True, True, supply)


def test_sea_43_the_second_of_a_pair_builds_moves_a_ship_and_earns_an_island(shores):
    t = Table(5, map=shores, extra_turn="paired")
    t.lay("A1", "forest", 2)
    t.start_at(0, "G4.S")
    t.start_at(3, "B3.NW")
    t.put(0, "ship", "G4/SE")
    t.put(3, "ship", "B2/NE", "B3/W", "A1/E")
    t.roll()
    t.play(0, "move ship G4/SE", "move to G4/SW", "end")
    t.play(3, "move ship B3/W", "move to B3/NW")
    t.refuses(3, "move ship A1/E", "one_ship_move")
    settle(t, 3, "A1.NE")
    assert t.standing(3)["points"] == 4


def test_sea_44_in_the_special_building_phase_ships_are_built_but_not_moved(shores):
    t = Table(5, map=shores)
    t.start_at(1, "G4.S")
    t.put(1, "ship", "G4/SE")
    t.roll()
    t.deal(1, **SHIP)
    t.play(0, "end")
    t.refuses(1, "move ship G4/SE", "only_building")
    t.play(1, "ship G4/SW", "end")
    t.roll()
    assert movable(t, 1) == t.ids("G4/SE", "G4/SW")
