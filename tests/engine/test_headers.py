"""The board in a record's header: its geometry, and what no board may be like."""

import math
import pickle

import pytest

import landnam
from landnam.island.header import read_board


def header(game="base", **options):
    return landnam.new_game(game, 4, seed=1, **options).engine.header()["board"]


def row_of(count):
    """Deserts in rows of 25."""
    hexes = [
        {"name": f"A{n}", "column": 2 * (n % 25) + n // 25 % 2, "row": n // 25}
        for n in range(min(count, 1000))
    ]
    hexes += [{"name": "B1", "column": 0, "row": -2}] * (count > 1000)
    hexes = [land | {"terrain": "desert", "number": None} for land in hexes]
    return header() | {"hexes": hexes, "harbours": {}, "robber": None, "starts": []}


def with_hex(board, index=0, **facts):
    board["hexes"][index].update(facts)
    return board


def with_start(board, **facts):
    board["starts"][0].update(facts)
    return board


def beginner():
    return header(board="beginner")


def mark(at="A1.N", kind="town", name=""):
    return {"kind": kind, "at": at, "name": name}


@pytest.mark.parametrize(
    "game", ["base", "new-york", "into-the-unknown", "greater-catan", "cloth-trade"]
)
def test_a_board_is_read_as_it_was_written(game):
    board = header(game)
    assert read_board(board, 4).to_json() == board


def test_starting_pieces_are_read_as_they_were_written():
    board = landnam.new_game("base", 2, seed=1, board="beginner").engine.header()["board"]
    assert read_board(board, 2).to_json() == board


@pytest.mark.parametrize(
    ("board", "says"),
    [
        (lambda: with_hex(beginner(), terrain="desert"), "A desert hex cannot have a number"),
        (lambda: beginner() | {"unnumbered": ["C3"]}, "A desert hex cannot have a number"),
        (lambda: beginner() | {"unnumbered": ["A1"]}, "A1 must have a number"),
        (lambda: with_hex(beginner(), 9, terrain="forest"), "C3 must have a number"),
        (lambda: with_hex(beginner(), 9, terrain="fog"), "more fog than face-down hexes"),
        (lambda: beginner() | {"hidden": ["fog"]}, "face-down terrain 'fog'"),
        (lambda: with_hex(beginner(), 9, terrain="sea"), "robber must start on land"),
        (lambda: beginner() | {"pirate": "A1"}, "pirate on 'mountains'"),
        (lambda: beginner() | {"name": 1}, "not in the form"),
        (lambda: beginner() | {"rules": []}, "not in the form"),
        (lambda: beginner() | {"robber": "Z9"}, "has no 'Z9'"),
        (lambda: row_of(1), "2 to 1000 hexes, not 1"),
        (lambda: row_of(1001), "2 to 1000 hexes, not 1001"),
        (lambda: with_hex(beginner(), name="A2"), "same name or place"),
        (lambda: with_hex(beginner(), column=0), "same name or place"),
        (lambda: with_hex(beginner(), column=-3), "overlap"),
        (lambda: with_hex(beginner(), column=1002), "cannot have a hex"),
        (lambda: with_hex(beginner(), column=-2.0), "cannot have a hex"),
        (lambda: with_hex(beginner(), name="a1"), "cannot have a hex"),
        (lambda: with_start(beginner(), settlement="D3.SE"), "in the same place"),
        (lambda: with_start(beginner(), road="D3/E"), "in the same place"),
        (lambda: with_start(beginner(), seat=1), "each seat two settlements"),
        (lambda: with_start(beginner(), seat=None), "each seat two settlements"),
        (lambda: beginner() | {"marks": [mark(name=1)]}, "are text"),
        (lambda: beginner() | {"marks": [mark(kind=1, name=1)]}, "are text"),
        (lambda: beginner() | {"marks": [mark(), mark(kind="lair")]}, "Two marks"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_impossible_board_is_refused(board, says):
    with pytest.raises(landnam.InvalidRecord, match=says):
        read_board(board(), 4)


@pytest.mark.parametrize("count", [2, 1000])
def test_the_smallest_board_and_the_largest(count):
    assert len(read_board(row_of(count), 4).terrain) == count


def test_a_hex_may_lie_as_far_out_as_a_board_has_hexes():
    assert read_board(with_hex(row_of(2), column=1000), 4).graph.cells[0].column == 1000


def test_the_layout_is_a_honeycomb_with_sides_of_100_inside_a_ring_of_sea():
    layout = landnam.new_game("base", 4, seed=1).layout
    at = {x["id"]: (x["x"], x["y"]) for key in ("hexes", "sites", "frame") for x in layout[key]}
    assert (at["A1"], at["C3"], at["A1.N"]) == ((-173.2, 0), (0, 300), (-173.2, -100))
    for land in layout["hexes"]:
        for corner, site in enumerate(land["sites"]):
            angle = math.radians(60 * corner)
            expected = (land["x"] + 100 * math.sin(angle), land["y"] - 100 * math.cos(angle))
            assert math.dist(at[site], expected) < 0.15
    bearings = {"NE": 30, "E": 90, "SE": 150, "SW": 210, "W": 270, "NW": 330}
    for water in layout["frame"]:
        land, side = water["id"].split("~")
        (x, y), angle = at[land], math.radians(bearings[side])
        expected = (x + 173.2 * math.sin(angle), y - 173.2 * math.cos(angle))
        assert math.dist(at[water["id"]], expected) < 0.15
    assert len(layout["frame"]) == 18


def test_a_pickled_graph_is_the_same_graph():
    graph = landnam.new_game("base", 4, seed=1).engine.state.rules.graph
    assert pickle.loads(pickle.dumps(graph)).to_json() == graph.to_json()
