"""The wonders in a user's map."""

import pytest

import landnam
from landnam.island.maps.source import InvalidMap
from landnam.island.setup.map_file import fixed_options, parse
from tests.rules.wonders.positions import claimable
from tests.table import Table

GRID = '''
players = [2, 3]
grid = """
    forest:5 hills:6 fields:3 ~
  fields:9 desert pasture:4 forest:10 ~
    mountains:10 fields:8 hills:11 ~
"""
'''
HARBOUR = '[harbours]\n"A1/NW" = "any"\n'


def text(names, marks="", rules="", harbours=HARBOUR):
    return f"{GRID}[rules]\nwonders = {names}\n{rules}\n[marks]\n{marks}\n{harbours}"


def test_a_map_chooses_its_wonders_and_needs_neither_ships_nor_the_award(tmp_path):
    path = tmp_path / "map.toml"
    names = '["Monument", " wall", "wall"]'
    path.write_text(text(names, 'wall_site = ["B2.S"]', "longest_road = false"))
    Table(3, map=path, start="founding").refuses(0, "settlement B2.S", "no_start")
    t = Table(3, map=path)
    assert [wonder["name"] for wonder in t.view["wonders"]] == ["monument", "wall"]
    t.roll()
    t.put(0, "city", "A1.N")
    t.line(0, ("A1.N", "A1.NE", "A1.SE", "A1.S", "A1.SW"))
    assert claimable(t) == set()
    t.line(0, ("A1.SW", "A1.NW"))
    assert claimable(t) == {"monument"}


@pytest.mark.parametrize(
    ("given", "says"),
    [
        (text("true"), "wonders is a list of their names"),
        (text("[1]"), "wonders is a list of their names"),
        (text('["castel"]'), "There is no wonder .*castle"),
        (text('["bridge"]'), "The wonder bridge needs a bridge_site"),
        (text("[]", 'wall_site = ["B2.S"]'), r'need wonders = \["wall"\]'),
        (text('["wall"]', 'wall_site = ["B5.SE"]'), "needs face-up land beside it"),
        (text('["monument"]', harbours=""), "monument needs a map with a harbour"),
        (text('["castle"]', rules="knights = true"), "combine wonders with knights"),
        (text('["castle"]', rules="towns = true"), "combine wonders with towns"),
    ],
    ids=range(9),
)
def test_a_mistake_is_named(given, says):
    with pytest.raises(InvalidMap, match=says):
        parse(given)


def test_sites_are_no_room_for_starting_settlements():
    sites = [f"{land}.{corner}" for land in ("B1", "B3") for corner in ("N", "NE", "SE", "S")]
    sites += ["A1.N", "A2.N", "A3.N", "C1.S", "C2.S", "C3.S", "B4.NE", "B4.SE", "B1.NW", "B1.SW"]
    with pytest.raises(InvalidMap, match="too few starting places"):
        parse(text('["wall"]', f"wall_site = {sites}"))


def test_scn_6_a_map_with_wonders_rules_out_knights(tmp_path):
    path = tmp_path / "map.toml"
    path.write_text(text('["castle"]', harbours=""))
    assert fixed_options(parse(path.read_text()), 3)["knights"] is False
    assert "knights" not in fixed_options(parse(text("[]")), 3)
    with pytest.raises(landnam.InvalidOptions, match="wonders"):
        landnam.new_game("base", 3, map=path, knights=True)
