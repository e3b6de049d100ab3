"""A map goes through the editor, and its file loses nothing."""

import re
from random import Random

import pytest

from landnam.editing import parts
from landnam.editing.draft import Draft, Hex, draft_of
from landnam.editing.points import readdressed
from landnam.editing.writing import write
from landnam.importers import pioneers
from landnam.island.maps.source import InvalidMap
from landnam.island.setup import map_file, settings
from tests.editing.boards import board_of, moved
from tests.maps.samples import PIONEERS, SHIPPED

every_board = pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
NOTED = '''\
# The cove, by hand.
Name = "B2"  # Its name looks like an address.
players = [2, 3]

grid = """
# The north.
        forest:5    hills:6      ~         far   # The top row.
  fields:9    desert    pasture:4     ~         far
      mountains:10  fields:8     ~       gold:3
"""
home = ["b2"]

[Rules]
ships = 10  # Enough to cross.
pirate = TRUE
treasures = "use"

# What the fog hides.
[pools.far]
deal = "face-down"
hexes = { mountains = 1, forest = 1 }
tokens = [5, 11]

[harbours]
"A1/NW" = "any"  # The old port.
"B3/E" = "wool"

[marks]
treasure = [
  "A4.N",  # On the cape.
  "C4.S",
]
'''


def comments(text):
    return sorted(re.findall(r"#.*\S", text))


def changed(draft, **keys):
    return draft._replace(data=draft.data | keys)


def grown(draft):
    """With a hex of sea above and to the left of all others, which renames every address."""
    column, row = min(x.column for x in draft.hexes) - 3, min(x.row for x in draft.hexes) - 2
    odd = (column + row + draft.hexes[0].column + draft.hexes[0].row) % 2
    return draft._replace(hexes=[*draft.hexes, Hex(column - odd, row, "sea", "")])


@every_board
def test_a_map_that_is_not_changed_is_saved_letter_for_letter(path):
    text = path.read_text("utf-8")
    assert write(text, draft_of(text)).text == text


@every_board
def test_a_map_written_anew_from_its_draft_is_the_same_board(path):
    text = path.read_text("utf-8")
    assert board_of(write("", draft_of(text)).text) == board_of(text)


@every_board
def test_a_map_that_grows_and_shrinks_again_keeps_its_board_and_its_comments(path):
    text = path.read_text("utf-8")
    larger = draft_of(write(text, grown(draft_of(text))).text)
    again = write(write(text, grown(draft_of(text))).text, larger._replace(hexes=larger.hexes[1:]))
    assert (board_of(again.text), comments(again.text)) == (board_of(text), comments(text))


def test_a_map_from_pioneers_written_anew_is_the_same_board():
    text = pioneers.convert(PIONEERS).text
    assert board_of(write("", draft_of(text)).text) == board_of(text)


def test_painting_one_hex_changes_one_word():
    draft = draft_of(NOTED)
    draft.hexes[1] = draft.hexes[1]._replace(terrain="gold", number="11")
    expected = NOTED.replace("hills:6", "gold:11").replace("TRUE", "true").replace('"b2"', '"B2"')
    assert write(NOTED, draft).text == expected


def test_addresses_follow_a_new_row_and_their_comments_follow_them():
    text = write(NOTED, grown(draft_of(NOTED))).text
    assert re.search(r'"C\d/NW" = "any"  # The old port.', text)
    assert re.search(r"# The north.\n.*forest:5.*# The top row.\n", text)
    assert (comments(text), map_file.parse(text).name) == (comments(NOTED), "B2")


def test_a_new_rule_goes_under_its_heading_and_a_changed_list_keeps_its_comment():
    draft = draft_of(NOTED)
    draft.data["rules"] |= {"points": 8, "ships": 12}
    draft.data["marks"]["treasure"].pop()
    text = write(NOTED, draft).text
    assert "points = 8\n\n# What the fog hides.\n[pools.far]" in text
    assert "ships = 12  # Enough to cross." in text
    assert (comments(text), len(map_file.parse(text).marks)) == (comments(NOTED), 1)


FORMS = {
    "dotted": 'rules.points = 8  # One.\npools.a.deal = "x"\nrules.ships = 3\n# Two.\nname = "N"\n',
    "one dotted": 'pools.a.deal = "x"  # One.\n# Two.\nname = "N"\n',
    "dotted within": "[rules]\npoints.3 = 8  # One.\npoints.4 = 9\n# Two.\n[harbours]\nx = 'any'\n",
    "split": "[pools.a]  # One.\nlay = 'loose'\n[rules]\nships = 3\n# Two.\n[pools.c]\n",
    "inline": "rules = { points = 8, fleet = [\n  'x',  # One.\n] }  # Two.\n",
    "repeated": "[[rules.points]]\nx = 1  # One.\n[[rules.points]]\n# Two.\n[marks]\n",
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("change", ["name", "pool", "points", "empty"])
def test_every_form_of_toml_takes_a_change_and_keeps_its_comments(form, change):
    draft = draft_of(FORMS[form])
    data = {
        "name": draft.data | {"name": "M"},
        "pool": draft.data | {"pools": draft.data.get("pools", {}) | {"b": {"tokens": [5]}}},
        "points": draft.data | {"rules": draft.data.get("rules", {}) | {"points": 7}},
        "empty": {},
    }[change]
    text = write(FORMS[form], draft._replace(data=data)).text
    assert (draft_of(text).data, comments(text)) == (data, ["# One.", "# Two."])


def test_a_table_that_goes_leaves_the_next_ones_comment_in_its_place():
    draft = draft_of(NOTED)
    del draft.data["rules"]
    assert "# What the fog hides.\n[pools.far]" in write(NOTED, draft).text


def test_a_file_from_windows_keeps_its_line_ends():
    text = NOTED.replace("\n", "\r\n")
    written = write(text, changed(draft_of(text), name="Mine")).text
    assert (written.count("\n"), map_file.parse(written).name) == (written.count("\r\n"), "Mine")


@pytest.mark.parametrize(
    "story", ['She said """go""" \\ # and went.', 'Łódź\n\n[rules]\npoints = 3\n"', "A1"]
)
def test_a_story_stays_text(story):
    plan = map_file.parse(write(NOTED, changed(draft_of(NOTED), story=story)).text)
    assert (plan.story, "points" in plan.rules) == (story, False)


@pytest.mark.parametrize("story", ["x" * 2001, "A bell\\u0007"])
def test_a_story_that_is_too_long_or_no_text_is_a_fault(story):
    with pytest.raises(InvalidMap, match="Line 1: A story is plain text"):
        map_file.parse(f'story = "{story}"\n{NOTED}')


@pytest.mark.parametrize("seed", range(30))
def test_any_shape_is_read_back_as_it_was_painted(seed):
    random = Random(seed)
    original = random.choice([NOTED, "", 'grid = """\nA3 ~ ~ # Addressed.\nB2 ~\n"""'])
    cells = {(random.randint(-9, 9), random.randint(-4, 4)) for _ in range(random.randint(1, 30))}
    words = [("forest", "5"), ("sea", ""), ("far", ""), ("gold", "-"), ("hills", "far")]
    hexes = [Hex(2 * x + y % 2, y, *random.choice(words)) for x, y in sorted(cells)]
    marked = random.choice(hexes)
    draft = Draft(hexes, {"robber": f"@{2 * marked.column},{6 * marked.row}"})
    text = write(original, draft).text
    assert moved(draft_of(text)) == moved(draft)
    assert "# Addressed." in text or "Addressed" not in original


def test_a_faulty_map_opens_but_one_that_is_no_toml_says_why_not():
    assert len(draft_of(NOTED.replace("hills:6", "hill:7")).hexes) == 13
    assert draft_of("born = 1979-05-27\nsize = inf").data == {
        "born": "1979-05-27",
        "size": "Infinity",
    }
    with pytest.raises(InvalidMap, match="Line 1: This is not TOML"):
        draft_of("name = The cove")
    with pytest.raises(InvalidMap, match="at most 1500 lines"):
        draft_of(f"home = [{'1,' * 1500}]")


def test_a_towns_name_is_no_address():
    data = {"marks": {"town": {"B2.N": "B2"}, "no_start": ["B2"]}}
    marks = readdressed(data, lambda word: word.replace("B2", "C3"))["marks"]
    assert marks == {"town": {"C3.N": "B2"}, "no_start": ["C3"]}


def test_the_editor_has_a_control_for_every_rule_and_starts_from_every_board():
    found = parts.parts()
    assert [each["name"] for each in found["settings"]] == settings.names()
    assert {each["name"] for each in found["boards"]} >= {
        path.stem for path in SHIPPED if path.stem != "knights-island"
    }
