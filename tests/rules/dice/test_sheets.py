"""The two sheets against the tables that describe them, and in a record's header."""

import pytest

import landnam
from tests.rules.boxed import load_lines, saved_lines
from tests.rules.dice.positions import ROADS, SITES, START, DiceTable, plus

SINGLES = [
    ("mountains", "ore", (-3, -1)),
    ("fields", "grain", (-3, 1)),
    ("pasture", "wool", (0, 2)),
    ("forest", "lumber", (3, 1)),
    ("hills", "brick", (3, -1)),
]


def at(point):
    return round(point["x"] / 50), round(point["y"] / 86.6)


def lands(layout):
    return [(land["terrain"], land["joker"], at(land)) for land in layout["hexes"]]


def test_dice_1_six_hexes_each_have_a_knight_and_a_joker():
    layout = DiceTable().game.layout
    assert lands(layout) == [*SINGLES, ("desert", "any", (0, -2))]
    assert [land["knights"] for land in layout["hexes"]] == [{f"K{n}": n} for n in range(1, 7)]


@pytest.mark.parametrize("game", ["dice", "dice-plus"])
def test_dice_2_plus_3_the_roads_and_sites(game):
    layout = DiceTable(2, game).game.layout
    assert tuple(map(at, layout["start"])) == START
    assert {road["id"]: tuple(map(at, road["ends"])) for road in layout["roads"]} == ROADS
    assert {site["id"]: at(site) for site in layout["sites"]} == SITES
    assert all(site["kind"][0] == site["id"][0].lower() for site in layout["sites"])


def test_dice_3_a_full_sheet_is_worth_145():
    t = DiceTable().mark(0, *ROADS, *SITES, *(f"K{n}" for n in range(1, 7)))
    sources = {"roads": 16, "settlements": 39, "cities": 69, "knights": 21, "empty_turns": 0}
    assert t.standing(0)["sources"] == sources
    assert t.game.scores == [145, 0]
    assert all(site["points"] == int(site["id"][1:]) for site in t.game.layout["sites"])


def test_plus_4_five_single_knights_and_a_pair_on_each_of_two_deserts():
    layout = plus().game.layout
    assert lands(layout) == [*SINGLES, ("desert", "any", (0, -2)), ("desert", "any", (0, 0))]
    assert [len(land["knights"]) for land in layout["hexes"]] == [1, 1, 1, 1, 1, 2, 2]


@pytest.mark.parametrize("game", ["dice", "dice-plus"])
@pytest.mark.parametrize(
    "change",
    [
        lambda sheet: sheet["cities"][0].update(points=70),
        lambda sheet: sheet["roads"].pop(),
        lambda sheet: sheet.update(target=1),
        dict.clear,
    ],
    ids=["points", "road", "target", "empty"],
)
def test_a_record_with_another_sheet_is_refused(game, change, tmp_path):
    path = tmp_path / "game.jsonl"
    lines = saved_lines(landnam.new_game(game, 2, seed=1), path)
    assert load_lines(lines, path).turn == 1
    change(lines[0]["board"])
    with pytest.raises(landnam.InvalidRecord, match="Line 1: The header's board is not that of"):
        load_lines(lines, path)
