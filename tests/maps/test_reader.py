import pickle
import random
import time
import unicodedata

import pytest

import landnam
from landnam.island.maps.source import InvalidMap, decode
from landnam.island.setup.map_file import parse
from tests.maps.samples import COVE, EXAMPLE, SHIPPED, start, survives


def faults(text):
    with pytest.raises(InvalidMap) as caught:
        parse(text)
    return caught.value.faults


@pytest.mark.parametrize(
    ("old", "new", "line", "says"),
    [
        ("hills:6", "hils:6", 5, "Did you mean 'hills'?"),
        ("fields:4", "fields:7", 6, "B3 has the number '7'"),
        ("fields:4", "fields", 6, "B3 needs a number"),
        ("desert", "desert:5", 6, "takes no number"),
        ("~   gold:3", "gold:3", 7, "Row C does not fit"),
        ('"""\n     home:5   hills:6', '"""  \n home:5 hils:6', 5, "'hils'"),
        ('gold:3\n"""', "gold:3\n", 4, "not TOML"),
        ("[2, 3]", "[2, 7]", 2, "counts of 2 to 6"),
        ("[2, 3]", "[6]", 9, "too few starting places"),
        ("name =", "nmae =", 1, "Did you mean 'name'?"),
        ('"Cove"', "Cove", 1, "straight quotes"),
        ('"Cove"', '"Cove"\nNAME = "Bay"', 2, "given twice"),
        ('"Cove"', '"Cove"\nformat = 2', 2, "format 1, not 2"),
        ('home = ["B2"]', 'home = ["B9"]', 9, "'B9' is not a hex"),
        ('home = ["B2"]', 'home = "B2"', 9, "must be a list"),
        ('home = ["B2"]', 'home = ["B4"]', 9, "B4 is sea"),
        ('robber = "B2"', 'robber = "B5"', 10, "land that lies face up"),
        ('robber = "B2"', "points = 5", 10, "points belongs under [rules]"),
        ('pirate = "B4"', 'pirate = "B2"', 11, "must start at sea"),
        ("points = 8", "points = 2", 14, "from 3 to 99"),
        ("points = 8", "points = { 2 = 8 }", 14, "no figure for 3"),
        ("points = 8", "points = { 2 = 8, 3 = 8, four = 9 }", 14, "numbers of players"),
        ("points = 8", "pionts = 8", 14, "Did you mean 'points'?"),
        ("points = 8", 'robber = "B2"', 14, "robber belongs above the first [table]"),
        ("pirate = true", 'pirate = "B4"', 16, "pirate belongs above"),
        ("ships = 10", "ships = 0", 16, "pirate needs ships"),
        ("forest = 2", "forest = 3", 19, "4 hexes for 3 places"),
        ("forest = 2", "wood = 2", 19, "no terrain 'wood'"),
        ("any = 1", "any = 2", 20, "2 harbours for 1 place under"),
        ("[11]", "[11, 12]", 25, "2 tokens for 1 producing"),
        ("[11]", "[]", 25, "0 tokens for 1 producing hex."),
        ("[11]", "[\n7]", 26, "no token 7"),
        ("[11]", "[11]\ndragons = 3", 26, "dragons belongs under [rules]"),
        ('"B3/E"', '"A3/NW"', 29, "faces no land"),
        ('"B3/E"', '"B3/W"', 29, "no sea beside it"),
        ('"B3/E"', '"B5/W"', 29, "face down"),
        ('"B3/E"', '"B3/N"', 29, "not a hex's side"),
        ('"B3/E"', "B3/E", 29, "straight quotes"),
        ('"ore"', '"iron"', 29, "no harbour 'iron'"),
        ('"ore"', '"ore"\ntokens = [5]', 30, "tokens belongs under [pools.NAME]"),
        ('"C1.S"', '"C1.E"', 34, "not a hex's corner"),
        ("no_start", "treasure", 32, "treasures ="),
    ],
)
def test_a_mistake_is_named_once_on_its_line(old, new, line, says):
    (fault,) = faults(COVE.replace(old, new))
    assert fault.startswith(f"Line {line}: ")
    assert says in fault


@pytest.mark.parametrize(
    ("old", "new", "key", "places"),
    [
        ("hills:6", "hils:6", "unknown_terrain", ("A2",)),
        ("fields:4", "fields", "number_missing", ("B3",)),
        ('robber = "B2"', 'robber = "B5"', "robber_start", ("B5",)),
        ('"B3/E"', '"B3/W"', "harbour_inland", ("B2/E",)),
        ('"ore"', '"iron"', "unknown_word", ("B3/E",)),
        ("no_start", "treasure", "marks_need", ("A1.N", "C1.S")),
        ("points = 8", "points = 2", "bad_value", ()),
    ],
)
def test_a_fault_has_a_key_and_the_places_that_cause_it(old, new, key, places):
    (fault,) = pickle.loads(pickle.dumps(faults(COVE.replace(old, new))))
    assert (fault.key, fault.places) == (key, places)
    assert fault.startswith(f"Line {fault.line}: ")


def test_one_of_a_thing_is_singular():
    (fault,) = faults(COVE.replace("forest = 2", "forest = 0"))
    assert "has 1 hex for 3 places" in fault


@pytest.mark.parametrize(
    "data",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + random.Random(0).randbytes(3000),
        b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01\x01\0" + random.Random(1).randbytes(3000),
        b'<svg xmlns="http://www.w3.org/2000/svg"/>',
        b"%PDF-1.7\n1 0 obj",
    ],
    ids=["png", "jpeg", "svg", "pdf"],
)
def test_a_picture_is_called_one(data):
    assert [fault.key for fault in faults(decode(data))] == ["map_not_text"]


def test_one_run_names_several_mistakes_in_order():
    text = COVE.replace("hills", "hill").replace("points", "score").replace('"ore"', '"tin"')
    assert [fault.split(":")[0] for fault in faults(text)] == ["Line 5", "Line 14", "Line 29"]


@pytest.mark.parametrize(
    "data",
    [
        COVE.replace("\n", "\r\n").encode(),
        COVE.replace("\n", "\r").encode(),
        COVE.encode("utf-8-sig"),
        COVE.replace("\n", "\r\n").encode("utf-16"),
        COVE.encode("utf-16-be"),
        f"# Café\n{COVE}".encode("cp1252"),
        COVE.replace(" ", "\t").encode(),
        COVE.replace(" ", "\xa0").encode(),
        COVE.upper().replace("COVE", "Cove").encode(),
        COVE.lower().replace("cove", "Cove").encode(),
        COVE.title().encode(),
        COVE.replace("[pools.far]", "[Pools.FAR]").encode(),
    ],
    ids=lambda data: "",
)
def test_it_means_the_same_however_it_is_saved(data):
    assert (
        start(parse(decode(data))).engine.history.setup == start(parse(COVE)).engine.history.setup
    )


def test_a_name_may_be_in_any_script_but_holds_no_control_character():
    assert parse(COVE.replace("Cove", "Cafe\u0301\t🏴\u200d☠")).name == "Café 🏴\u200d☠"
    assert "one line" in faults(COVE.replace("Cove", r"Co\u001bve"))[0]


def with_grid(rows, places):
    lines = [" ".join(["forest:5"] * (places - row % 2)) for row in range(rows)]
    return 'players = 2\ngrid = """\n' + "\n".join(lines) + '"""'


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (COVE + "#" * 100_000, "at most 100 kB"),
        (with_grid(40, 40), "2 to 1000 hexes"),
        (with_grid(1, 101), "at most 100 rows"),
        (COVE + "".join(f"[pools.p{n}]\n" for n in range(5000)), "at most 20 pools"),
        ("a" + ".a" * 40_000 + " = 1", "Line 1"),
        ("a = " + "[" * 90_000, "Line 1"),
        ("players = 0x" + "f" * 9000, "too long"),
        ('a = "' + '\\"' * 40_000, "not TOML"),
        ("", "needs `players"),
    ],
    ids=lambda value: value[:12],
)
def test_an_outsize_file_is_refused_at_once(text, says):
    began = time.process_time()
    assert says in faults(text)[0]
    assert time.process_time() - began < 2


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_shipped_map_plays_as_a_users_file(path):
    players = parse(path.read_text("utf-8")).players[0]
    survives(landnam.new_game("base", players, seed=1, map=path), 200)


def test_the_manuals_example_plays():
    plan = parse(EXAMPLE)
    for players in plan.players:
        survives(start(plan, players), 300)


def test_a_map_that_does_not_suit_is_refused_with_the_reason(tmp_path):
    path = tmp_path / "cove.toml"
    path.write_text(COVE)
    for game, players, given, says in (
        ("base", 4, path, "2 or 3 players"),
        ("corsica", 3, path, "takes no map"),
        ("base", 3, tmp_path / "gone.toml", "gone.toml: The file cannot be read"),
        ("base", 3, tmp_path, "cannot be read"),
        ("base", 3, 0, "must be the path"),
    ):
        with pytest.raises(landnam.InvalidOptions, match=says):
            landnam.new_game(game, players, map=given)


def test_only_the_start_of_a_very_long_name_is_normalised(monkeypatch):
    lengths = []
    monkeypatch.setattr(unicodedata, "normalize", lambda _, text: lengths.append(len(text)) or text)
    with pytest.raises(InvalidMap, match="Line 1: A name is one line of up to 60 characters"):
        parse(COVE.replace("Cove", "\u0301\u0316" * 20_000))
    assert max(lengths) < 250
