import json

import pytest

import landnam
from landnam.island.maps.source import InvalidMap
from landnam.island.setup import map_file
from tests.rules.pirate_islands.sea import GAME, Sea, kinds

STRAIT = '''
players = [2]
grid = """
gold:4     ~     forest:5   hills:6
     ~       ~     pasture:8
  gold:9     ~     fields:10  mountains:3
"""
home = ["A3"]

[rules]
ships = 8
fortress_strength = 1
fleet = ["A2", "B1", "B2"]
fortresses = [
  { settlement = "A3.N", ship = "A3/NW", beachhead = "A1.NE", fortress = "A1.NW" },
  { settlement = "c3.s", ship = "C3/SW", beachhead = "C1.SE", fortress = "C1.SW" },
]
'''


def strait(tmp_path, text=STRAIT, **options):
    path = tmp_path / "strait.toml"
    path.write_text(text)
    return Sea(2, "base", map=path, **options)


def test_a_users_map_has_its_courses_worked_out(tmp_path):
    t = strait(tmp_path)
    ahead = [{t.at(link)} for link in ("A2/NE", "A2/NW", "A1/NE", "A1/NW")]
    assert [set(links) for links in t.campaign(0)["ahead"]] == ahead
    assert (t.counter(1, "fortress"), t.view["fleet"]) == (1, "A2")
    assert t.pieces(None, "robber") == set()


def test_a_short_line_can_lose_a_warship(tmp_path):
    t = strait(tmp_path)
    t.arm(0, 5)
    t.begin("B1")
    t.attack(0, 6)
    assert (t.campaign(0)["ships"], t.counter(0, "warships")) == (3, 3)


def test_a_map_needs_no_fleet(tmp_path):
    t = strait(tmp_path, STRAIT.replace("fleet =", "# ="))
    assert (kinds(t.dice(1, 1)), t.pieces(None, "fleet")) == (["rolled"], set())


def test_a_map_rules_out_knights_and_the_friendly_robber(tmp_path):
    fixed = map_file.fixed_options(map_file.parse(STRAIT), 2)
    assert (fixed["knights"], fixed["friendly_robber"]) == (False, False)
    with pytest.raises(landnam.InvalidOptions, match="Cities & Knights with fortresses"):
        landnam.new_game("base", 4, map=landnam.catalogue.GAMES[GAME].files[4], knights=True)


STARTS = 'starts = [[["A4.N", "A4/NE"], ["A4.S", "A4/SE"]], [["C4.S", "C4/SE"], ["C4.NE", "C4/E"]]]'
DEALT = "[pools.far]\nhexes = { sea = 1 }\ndeal = 'face-down'\n[rules]"


@pytest.mark.parametrize(
    ("changes", "key"),
    [
        ({'ship = "A3/NW", ': ""}, "not_fortress"),
        ({'"A3/NW"': "3"}, "not_fortress"),
        ({"fortresses = [": "fortresses = [1,"}, "not_fortress"),
        ({"[2]": "[3]"}, "few_fortresses"),
        ({'"A3/NW"': '"A3.NW"'}, "no_place"),
        ({'"A1.NE"': '"Z1.NE"'}, "no_place"),
        ({'"B2"]': '"Z9"]'}, "no_place"),
        ({"home =": "# ="}, "fortresses_home"),
        ({"home =": "robber = 'A4'\nhome ="}, "fortresses_robber"),
        ({"home =": f"{STARTS}\nhome ="}, "fortresses_starts"),
        ({"gold:9": "far", "[rules]": DEALT}, "fortresses_coast"),
        ({'"A1.NW"': '"A1.N"'}, "outpost_crowded"),
        ({'"A3/NW"': '"A3/W"'}, "line_start"),
        ({'"A3.N", ship = "A3/NW"': '"A1.S", ship = "A1/SW"'}, "line_start"),
        ({'"A1.NE"': '"A4.NE"'}, "outpost_ashore"),
        ({'"A1.NE"': '"B2.NW"'}, "outpost_ashore"),
        ({'"A1.NE"': '"A1.SE"', '"A1.NW"': '"A2.N"'}, "outpost_ashore"),
        ({'"A3.N", ship = "A3/NW"': '"A3.S", ship = "A3/SE"'}, "no_course"),
        ({"ships = 8": "ships = 4"}, "long_course"),
        ({"ships = 8": "ships = 15", '"C1.SE"': '"A1.S"', '"A1.NW"': '"C1.NE"'}, "courses_meet"),
        ({'"B2"]': '"C2"]'}, "fleet_ring"),
        ({'"B1", "B2"]': '"A3"]'}, "fleet_ring"),
        ({"fleet =": "fleet_truce = ['C2']\nfleet ="}, "truce_astray"),
        ({STRAIT[STRAIT.index("fortresses") :]: ""}, "rule_needs"),
        ({"ships = 8": ""}, "rule_needs"),
        ({"ships = 8": "ships = 8\nsettlements = 3"}, "rule_needs"),
        ({"ships = 8": "ships = 8\ndeck = { knight = 1 }"}, "rule_needs"),
        ({"ships = 8": "ships = 8\npirate = true"}, "rule_excludes"),
        ({"ships = 8": "ships = 8\nknights = true"}, "rule_excludes"),
        ({"ships = 8": "ships = 8\nstay_home = true"}, "rule_excludes"),
        ({"ships = 8": "ships = 8\nfounding_rounds = 3"}, "little_room"),
    ],
)
def test_a_faulty_map_is_told_why(changes, key):
    text = STRAIT
    for old, new in changes.items():
        text = text.replace(old, new, 1)
    with pytest.raises(InvalidMap) as refusal:
        map_file.parse(text)
    assert {fault.key for fault in refusal.value.faults} == {key}


def test_a_map_may_have_just_enough():
    least = "ships = 5\nsettlements = 4\ndeck = { knight = 2 }"
    assert map_file.parse(STRAIT.replace("ships = 8", least)).players == (2,)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [('"A1.N"', '"Z1.N"', "Z1.N"), ('"A1.N"', '"A2.N"', "next to"), ('"F5"]', '"F6"]', "ring")],
)
def test_a_record_with_a_faulty_board_is_refused(tmp_path, old, new, words):
    path = tmp_path / "game.jsonl"
    landnam.new_game(GAME, 4, seed=1).save(path)
    header = json.loads(path.read_text().splitlines()[0])
    rules = json.dumps(header["board"]["rules"])
    header["board"]["rules"] = json.loads(rules.replace(old, new))
    path.write_text(json.dumps(header) + "\n")
    with pytest.raises(landnam.InvalidRecord, match=words):
        landnam.load(path)
