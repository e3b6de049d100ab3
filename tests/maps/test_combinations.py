"""Settings that no shipped map puts together."""

import pytest

import landnam
from landnam.island.maps.source import InvalidMap
from landnam.island.setup.map_file import fixed_options, parse
from tests.maps.samples import SHIPPED, start
from tests.table import Table

ISLE = '''
players = [3]
grid = """
      forest:5   hills:6   ~   desert
  fields:9   pasture:4   hills:3   ~   ~
      mountains:10  fields:8  forest:11  ~
"""
home = ["B2"]
[rules]
ships = 15
'''
BASE = next(path for path in SHIPPED if path.name == "island.toml").read_text("utf-8")


def test_a_gift_is_promised_to_a_ship_but_not_to_a_road_that_a_helper_moves(tmp_path):
    (tmp_path / "isle.toml").write_text(ISLE + 'gift_points = ["A1/NE"]')
    t = Table(3, map=tmp_path / "isle.toml", helpers="all-tiles")
    t.give_helper(0, "hogni")
    t.put(0, "settlement", "A1.N")
    t.put(0, "road", "A1/NW")
    t.roll()
    t.deal(0, lumber=1, wool=1)
    assert t.earns(0, "ship") == {"A1/NE": ["gift_point"]}
    t.play(0, "use hogni", "lift A1/NW")
    assert "move to A1/NE" in t.legal(0)
    assert t.earns(0, "place_road") == {}


def test_harbours_that_the_players_place_are_enough_for_the_monument():
    game = start(parse(ISLE + 'wonders = ["monument"]\nharbour_stack = { any = 2 }'))
    assert [wonder["name"] for wonder in game.view(None)["wonders"]] == ["monument"]
    assert game.view(None)["ask"]["key"] == "place_harbour"


def test_a_balanced_board_keeps_tokens_off_what_its_pool_bars():
    plan = parse(BASE.replace('lay = "spiral"', 'lay = "spiral"\nkeep_off = { forest = [6, 8] }'))
    for seed in range(10):
        hexes = start(plan, seed=seed, board="balanced").view(None)["hexes"].values()
        assert {x["number"] for x in hexes if x["terrain"] == "forest"}.isdisjoint({6, 8})


def test_a_pools_robber_in_quotes_is_not_taken_for_a_misplaced_hex():
    with pytest.raises(InvalidMap, match="robber must be a whole number, not '6'"):
        parse(ISLE + '[pools.main]\nover = "home"\nrobber = "6"')


@pytest.mark.parametrize(
    ("name", "value"),
    [("wonders", '["castle"]'), ("villages", '{ "A4.N" = 8 }'), ("gift_cards", '["A4/E"]')],
)
def test_knights_are_refused_with_the_name_of_the_setting(name, value):
    plan = parse(f"{ISLE}{name} = {value}")
    assert fixed_options(plan, 3)["knights"] is False
    with pytest.raises(landnam.InvalidOptions, match=f"Cities & Knights with {name}"):
        start(plan, knights=True)
