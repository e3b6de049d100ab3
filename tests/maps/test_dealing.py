"""What a map may ask of its deal: land without a number, tokens kept off places, and the robber."""

import pytest

import landnam
from landnam.island.maps.source import InvalidMap
from landnam.island.setup.map_file import parse
from tests.maps.samples import start
from tests.table import Table

SEEDS = range(40)
ISLE = '''
players = [2]
grid = """
      gold:-    forest:12   hills:6    ~       fields:9
  pasture:2   desert    fields:8   mountains:5   ~    gold:-
      hills:4   forest:10  pasture:11  ~       hills:3
"""
{keys}
[rules]
{rules}
[pools.land]
over = ["A2", "A3", "B1", "B3", "B4", "C1", "C2", "C3"]
{pool}
'''


def isle(keys="", rules="", pool=""):
    return ISLE.format(keys=keys, rules=rules, pool=pool)


def deals(text, **options):
    return [start(parse(text), seed=seed, **options).view(None) for seed in SEEDS]


def robber(view):
    return next((piece["at"] for piece in view["pieces"] if piece["kind"] == "robber"), None)


@pytest.fixture
def table_on(tmp_path):
    def table(text, **options):
        (tmp_path / "isle.toml").write_text(text)
        return Table(2, map=tmp_path / "isle.toml", board="beginner", **options)

    return table


def test_land_without_a_number_pays_no_opening_hand_and_survives_its_record(tmp_path):
    game = start(parse(isle()), board="beginner")
    while game.turn == 0:
        seat = game.waiting_for[0]
        is_last = game.view(seat)["ask"]["params"].get("round") == 2 and seat == 0
        game.play(seat, "settlement A1.NE" if is_last else game.legal_actions(seat)[-1])
    assert {good: n for good, n in game.view(0)["me"]["hand"].items() if n} == {"lumber": 1}
    game.save(tmp_path / "game.jsonl")
    hexes = landnam.load(tmp_path / "game.jsonl").view(None)["hexes"]
    assert hexes["A1"] == {"terrain": "gold", "number": None}


def test_tokens_are_kept_off_a_terrain_and_off_a_hex():
    for view in deals(isle(pool="keep_off = { Forest = [2, 11, 12], b3 = [4, 5, 6, 8] }")):
        woods = {x["number"] for x in view["hexes"].values() if x["terrain"] == "forest"}
        assert woods.isdisjoint({2, 11, 12})
        assert view["hexes"]["B3"]["number"] not in (4, 5, 6, 8)


@pytest.mark.parametrize(("lay", "may_touch"), [("random", False), ("loose", True)])
def test_red_tokens_touch_only_in_a_loose_pool(lay, may_touch):
    views = deals(isle(pool=f'lay = "{lay}"'))
    pairs = [{view["hexes"][land]["number"] for land in ("A3", "B3")} for view in views]
    pairs += [{view["hexes"][land]["number"] for land in ("C2", "B3")} for view in views]
    assert ({6, 8} in pairs) == may_touch


def test_the_robber_follows_its_token_only_when_the_pool_is_shuffled():
    text = isle('robber = "C1"', pool="robber = 12")
    assert {view["hexes"][robber(view)]["number"] for view in deals(text)} == {12}
    assert {robber(view) for view in deals(text, board="beginner")} == {"C1"}


def test_the_robber_can_start_off_a_board_that_has_a_desert():
    assert {robber(view) for view in deals(isle("robber = false"))} == {None}


def test_home_ends_at_its_borders():
    plan = parse(isle('home = ["C3"]\nborders = ["A2", "B2", "C1"]'))
    assert [plan.graph.hex_names[land] for land in plan.home] == ["A3", "B3", "B4", "C2", "C3"]


def test_buildings_and_the_robber_can_be_kept_at_home(table_on):
    table = table_on(isle('home = ["B3"]', "stay_home = true\nships = 5"))
    table.line(0, ["A3.N", "A3.NE", "A4.N", "A5.NW"], "ship")
    table.deal(0, lumber=1, brick=1, wool=1, grain=1)
    table.roll(7)
    assert set(table.targets(0, "robber")) == {
        *("A1", "A2", "A3", "B1", "B3", "B4", "C1", "C2", "C3")
    }
    table.refuses(0, "robber A5", "robber_stays_home")
    table.play(0, "robber A1")
    table.refuses(0, "settlement A5.NW", "stay_home")
    table.play(0, "settlement A3.N")


def test_a_map_can_do_without_the_longest_road():
    view = start(parse(isle(rules="longest_road = false"))).view(None)
    assert set(view["players"][0]["counters"]) == {"army", "development_cards"}


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (isle(pool="robber = 3"), "deals no 3"),
        (isle(pool="robber = 7"), "no token 7"),
        (isle(pool="keep_off = { forrest = [2] }"), "Did you mean 'forest'?"),
        (isle(pool="keep_off = { gold = [[6]] }"), "no token [6]"),
        (isle(pool="keep_off = { gold = 6 }"), "must be a list"),
        (isle('borders = ["Z9"]'), "not a hex"),
        (isle("robber = true"), "not a hex"),
        (isle().replace("desert", "desert:-"), "takes no number"),
    ],
    ids=lambda x: x if len(x) < 40 else "",
)
def test_a_mistake_is_named(text, says):
    with pytest.raises(InvalidMap) as caught:
        parse(text)
    assert says in str(caught.value)
