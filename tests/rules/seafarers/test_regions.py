"""A map's own regions for the island bonus."""

import pytest

import landnam
from landnam import catalogue
from landnam.island.maps.source import InvalidMap
from landnam.island.setup.map_file import parse
from tests.rules.seafarers.positions import at_sea, land_at, settle, written

REGIONS = 'regions = [["a5", " A7", "A7", "A4"], ["C6"], ["C7"]]'
MAP = f'''
players = [2]
grid = """
  forest:5   hills:6    fields:9   ~   gold:4    ~   forest:3
    pasture:4   mountains:8   ~   ~   ~   ~
  fields:10  forest:11     ~   hills:3    ~    pasture:9   fields:5
"""
home = ["A1"]

[rules]
ships = 15
island_bonus = [3, 1]
{REGIONS}
'''


@pytest.fixture
def t(tmp_path):
    return at_sea("base", 2, map=written(tmp_path, MAP))


def test_the_regions_take_the_place_of_the_islands(t):
    assert t.layout["rules"]["regions"] == [["A5", "A7", "A4"], ["C6"], ["C7"]]
    assert [land_at(t, 0, x) for x in ("C4.S", "A5.N", "A7.N", "C6.S", "C7.SE")] == [0, 3, 0, 1, 1]


def test_land_of_no_region_tells_of_no_island_and_a_regions_sea_adds_no_coast(t):
    t.put(0, "ship", "A3/NE", "A5/NE")
    t.deal(0, lumber=1, brick=1, wool=1, grain=1)
    assert t.earns(0, "settlement") == {t.at("A5.N"): ["island"], t.at("A5.NE"): ["island"]}
    assert "island_settled" not in [event["kind"] for event in settle(t, 0, "A3.NE")]


def test_a_corner_between_two_regions_is_in_the_later_one(t):
    assert [land_at(t, 0, x) for x in ("C6.NE", "C7.S", "C6.SW")] == [3, 0, 1]


@pytest.mark.parametrize(
    ("old", "new", "line", "says"),
    [
        (REGIONS, 'regions = ["A5", "A7"]', 13, "each a list of hexes, not ['A5', 'A7']"),
        (REGIONS, 'regions = "A5"', 13, "each a list of hexes"),
        (REGIONS, "regions = [[]]", 13, "each a list of hexes"),
        (REGIONS, 'regions = [["A5", 7]]', 13, "each a list of hexes"),
        (REGIONS, 'regions = [["A9"]]', 13, "'A9' is not a hex"),
        (REGIONS, 'regions = [["A5"], ["A7", "A5"]]', 13, "A5 is in two regions"),
        ("island_bonus = [3, 1]", "", 13, "regions needs island_bonus"),
    ],
)
def test_a_mistake_is_named_with_its_line(old, new, line, says):
    with pytest.raises(InvalidMap) as caught:
        parse(MAP.replace(old, new))
    (fault,) = caught.value.faults
    assert says in str(fault)
    assert f"line {line}" in str(fault).lower()


def test_a_records_regions_are_checked_too(t):
    setup = t.game.engine.history.setup
    board = {**setup.board, "rules": {**setup.board["rules"], "regions": [["Z9"]]}}
    with pytest.raises(landnam.InvalidOptions, match="'Z9' is not a hex"):
        catalogue.open_game(setup._replace(board=board), t.game.engine.luck.key, True)


def test_sea_37_each_of_three_bonuses_is_paid_in_its_turn(tmp_path):
    t = at_sea("base", 2, map=written(tmp_path, MAP.replace("[3, 1]", "[3, 2, 1]")))
    assert [land_at(t, 0, site) for site in ("A5.N", "C6.S", "C7.SE")] == [3, 2, 1]
    assert [event["points"] for event in t.told("island_settled")] == [3, 2, 1]
