"""Villages in a user's map."""

import json

import pytest

import landnam
from landnam.island.maps.source import InvalidMap
from landnam.island.setup import map_file
from tests.rules.cloth_trade.positions import cloth, leave_cloth, village
from tests.table import Table

MAP = '''
players = [3]
grid = """
    forest:5 hills:6 fields:4 ~ ~ ~
 fields:9 desert pasture:4 hills:10 ~ forest:2 pasture:3
    mountains:10 fields:8 forest:3 ~ ~ ~
"""
{top}
[rules]
{rules}
villages = {villages}
'''


def text(villages='{ "b6.n" = 8, "B6.S" = 9 }', rules="ships = 9", top='home = ["A1"]'):
    return MAP.format(villages=villages, rules=rules, top=top)


@pytest.fixture
def path(tmp_path):
    def write(**parts):
        (tmp_path / "map.toml").write_text(text(**parts))
        return tmp_path / "map.toml"

    return write


def faults_of(**parts):
    with pytest.raises(InvalidMap) as raised:
        map_file.parse(text(**parts))
    return raised.value.faults


@pytest.mark.parametrize(
    ("parts", "key", "words"),
    [
        ({"villages": '["B6.N"]'}, "not_villages", "B6.N"),
        ({"villages": '{ "B6.N" = 7 }'}, "not_villages", "n = 7"),
        ({"villages": '{ "B6.N" = 8.0 }'}, "not_villages", "8.0"),
        ({"villages": "{ B6.N = 8 }"}, "not_villages", '"C4.N" = 8'),
        ({"villages": '{ "B6" = 8 }'}, "no_place", "corner"),
        ({"villages": '{ "B6.NE" = 8, "B7.NW" = 9 }'}, "second_village", "B7.NW"),
        ({"villages": '{ "A5.N" = 8 }'}, "village_shore", "A5.N"),
        ({"villages": '{ "A1.S" = 8 }'}, "village_shore", "A1.S"),
        ({"villages": '{ "A1.N" = 8 }'}, "village_home", "A1.N"),
        ({"villages": '{ "B6.N" = 8 }', "top": ""}, "village_home", "B6.N"),
        ({"rules": ""}, "rule_needs", "villages needs ships"),
        ({"rules": "ships = 9\nknights = true"}, "rule_excludes", "knights with villages"),
        ({"rules": "ships = 9\ncloth_per_village = 0"}, "bad_value", "1 to 20"),
    ],
)
def test_a_mistake_is_named_with_its_line(parts, key, words):
    (fault,) = faults_of(**parts)
    assert fault.key == key
    assert words in fault
    assert fault.line > 8


def test_every_village_is_checked_and_none_may_be_a_printed_start():
    found = faults_of(villages='{ "Z9.N" = 8, "A1.N" = 8 }')
    assert sorted(fault.key for fault in found) == ["no_place", "village_home"]
    starts = 'home = ["A1"]\nstarts = [[["B6.N", "B6/NE"], ["A1.N", "A1/NE"]]]'
    assert "village_home" in [fault.key for fault in faults_of(top=starts)]


def test_scn_6_a_map_with_villages_refuses_knights(path):
    assert map_file.fixed_options(map_file.parse(text()), 3)["knights"] is False
    assert "knights" not in map_file.fixed_options(map_file.parse(text(villages="{}")), 3)
    with pytest.raises(landnam.InvalidOptions, match="Knights with villages"):
        landnam.new_game("base", 3, map=path(), knights=True)


def test_a_map_sets_the_cloth_and_needs_no_pirate(path):
    t = Table(3, map=path(rules="ships = 9\ncloth_per_village = 2\nempty_villages_to_end = 1"))
    assert (village(t, "B6.N"), t.view["villages"]) == ((2, []), {"empty": 0, "limit": 1})
    t.put(0, "ship", "B6/NW")
    t.roll(7)
    assert t.asked == ("move_robber", [0])


def test_six_34_with_fewer_villages_than_the_limit_all_must_be_empty(path):
    assert Table(3, map=path()).view["villages"]["limit"] == 2


def test_six_34_a_map_may_have_no_early_ending(path):
    t = Table(3, map=path(rules="ships = 9\nempty_villages_to_end = 0"))
    leave_cloth(t, 0, "B6.N", "B6.S")
    t.next_turn(1)
    assert not t.game.is_over
    assert "villages" not in t.view


def test_on_land_that_can_be_settled_a_village_takes_no_building_and_trades_with_no_road(path):
    t = Table(3, map=path(), helpers="all-tiles")
    t.put(0, "settlement", "B6.SW")
    t.put(0, "road", "B6/W", "B6/SW")
    t.give_helper(0, "hogni")
    t.roll(11)
    t.deal(0, lumber=2, brick=2, wool=1, grain=1)
    assert t.earns(0, "road") == {}
    t.play(0, "use hogni", "lift B6/SW")
    assert t.earns(0, "place_road") == {}
    t.play(0, "move to B6/NW", "flip")
    t.refuses(0, "settlement B6.N", "village_there")
    assert (village(t, "B6.N"), cloth(t)) == ((5, []), [0, 0, 0])


def test_a_record_whose_village_is_off_the_board_is_refused(tmp_path):
    record = tmp_path / "game.jsonl"
    landnam.new_game("cloth-trade", 3, seed=0).save(record)
    header, *rest = record.read_text().splitlines()
    changed = json.loads(header)
    changed["board"]["rules"]["villages"]["Z9.N"] = 8
    record.write_text("\n".join([json.dumps(changed), *rest]) + "\n")
    with pytest.raises(landnam.InvalidRecord, match=r"Z9\.N"):
        landnam.load(record)
