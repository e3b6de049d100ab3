"""Gifts in a user's map."""

import json

import pytest

import landnam
from landnam.island.maps.source import InvalidMap
from landnam.island.setup.map_file import fixed_options, parse
from tests.maps.samples import start
from tests.rules.forgotten_tribe.positions import gifts, table
from tests.rules.seafarers.positions import sail, written

ISLET = '''
players = [2, 3]
grid = """
      forest:5   hills:6   ~   desert
  fields:9   pasture:4   hills:3   ~   ~
      mountains:10  fields:8  forest:11  ~
"""
home = ["B2"]
[harbours]
"A1/NW" = "any"
{harbours}
[rules]
{rules}
'''
FAR = '"A4/NE" = "ore"\n"A4/W" = "wool"'


def islet(rules, harbours=FAR, ships="ships = 15\n"):
    return ISLET.format(rules=ships + rules, harbours=harbours)


def test_each_sort_of_gift_plays_by_itself(tmp_path):
    t = table(3, game="base", map=written(tmp_path, islet('gift_points = [" a4/e", "A2/E"]')))
    assert (set(gifts(t.view, "point")), len(t.view["harbours"])) == (t.ids("A4/E", "A2/E"), 3)
    t.put(0, "ship", "A4/SE")
    sail(t, 0, "A4/E")
    assert (t.standing(0)["points"], "held_harbours" in t.standing(0)) == (1, False)
    view = start(parse(islet('gift_cards = ["A4/E"]\ndeck = { knight = 1 }'))).view(None)
    assert (len(gifts(view, "card")), view["piles"]["development"]) == (1, 0)
    assert "gifts" not in view["players"][0]["sources"]


def test_only_the_harbours_off_the_home_island_are_gifts_and_they_lie_as_written():
    for seed in range(6):
        view = start(parse(islet("gift_harbours = true")), seed=seed).view(None)
        assert gifts(view, "harbour") == {"A4/NE": "ore", "A3/E": "wool"}
        assert [harbour["link"] for harbour in view["harbours"]] == ["A1/NW"]


def test_a_variable_pool_shuffles_no_harbour_twice_and_none_that_is_no_gift():
    pool = '\n[pools.far]\nover = ["A4"]\n'
    for seed in range(6):
        view = start(parse(islet("gift_harbours = true") + pool), seed=seed).view(None)
        assert sorted(gifts(view, "harbour").values()) == ["ore", "wool"]
        plain = start(parse(islet("") + '\n[pools.main]\nover = "home"\n'), seed=seed)
        assert {x["link"]: x["good"] for x in plain.view(None)["harbours"]}["A4/NE"] == "ore"


@pytest.mark.parametrize(
    ("text", "key", "said"),
    [
        (islet('gift_points = "A4/E"'), "not_sides", "gift_points is a list of sides, not 'A4/E'"),
        (islet("gift_cards = [3]"), "not_sides", "gift_cards is a list of sides"),
        (islet('gift_cards = ["A4.N"]'), "no_place", "'A4.N' is not a hex's side"),
        (islet('gift_points = ["A4/W", "A3/E"]'), "second_gift", "A3/E has a gift already"),
        (islet('gift_points = ["A4/E"]\ngift_cards = ["A4/E"]'), "second_gift", "A4/E has a gift"),
        (islet('gift_points = ["A4/NE"]\ngift_harbours = true'), "second_gift", "A4/NE has a"),
        (islet('gift_points = ["A1/E"]'), "gift_inland", "A1/E has no sea beside it"),
        (islet("gift_harbours = true", ""), "no_gift_harbour", "off the home islands"),
        (islet("gift_harbours = true", ships=""), "rule_needs", "gift_harbours needs ships"),
        (islet("gift_harbours = true\nknights = true"), "rule_excludes", "with knights"),
        (
            islet('gift_cards = ["A4/E", "A4/SE"]\ndeck = { knight = 1 }'),
            "few_gift_cards",
            "more places (2) than development cards (1)",
        ),
    ],
)
def test_a_mistake_is_named_with_its_line(text, key, said):
    with pytest.raises(InvalidMap) as refusal:
        parse(text)
    [fault] = refusal.value.faults
    assert (fault.key, said in fault) == (key, True)
    assert text.splitlines()[fault.line - 1].startswith("gift_")


def test_gifts_rule_out_knights():
    """SCN-6"""
    plan = parse(islet('gift_points = ["A4/E"]'))
    assert fixed_options(plan, 3)["knights"] is False
    assert "knights" not in fixed_options(parse(islet("")), 3)
    with pytest.raises(landnam.InvalidOptions, match="Cities & Knights with gift_points"):
        start(plan, knights=True)


def test_a_record_with_a_gift_off_the_board_is_refused(tmp_path):
    path = tmp_path / "game.jsonl"
    landnam.new_game("forgotten-tribe", 4, seed=0).save(path)
    header, *rest = path.read_text().splitlines()
    changed = json.loads(header)
    changed["board"]["rules"]["gift_points"][0] = "Z9/E"
    path.write_text("\n".join([json.dumps(changed), *rest]))
    with pytest.raises(landnam.InvalidRecord, match="Z9/E"):
        landnam.load(path)
