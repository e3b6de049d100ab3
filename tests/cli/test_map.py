from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.maps.samples import COVE, PIONEERS


@pytest.fixture
def run(command):
    Path("cove.toml").write_text(COVE)
    Path("skerry.game").write_text("num-bridges 2\n" + PIONEERS)
    return command


def words_in(path):
    return set(ElementTree.parse(path).getroot().itertext())


def test_a_good_map_is_summed_up_and_drawn(run):
    Path("cove.toml").write_text(COVE.replace("Cove", "<b> & --> co"))
    for _ in range(2):
        code, out, errors = run("map", "check", "cove.toml")
        assert (code, errors) == (0, "")
        assert "2/3 players, 8 points, 13 hexes" in out
    assert words_in("cove.svg") >= {"<b> & --> co", "A1", "C4", "10", "ore", "far", "R", "P"}


def test_a_faulty_map_gets_a_line_for_each_mistake_and_is_still_drawn(run):
    Path("cove.toml").write_text(COVE.replace("B3/E", "A3/NW").replace("[11]", "[]"))
    code, _, errors = run("map", "check", "cove.toml", "--svg", "look.svg")
    assert code == 1
    assert [line[:18] for line in errors.splitlines()] == [
        "cove.toml: Line 25",
        "cove.toml: Line 29",
    ]
    assert "A3" in words_in("look.svg")


def test_only_its_own_drawing_is_replaced(run):
    Path("cove.svg").write_text("<svg/>")
    code, _, errors = run("map", "check", "cove.toml")
    assert (code, "--svg" in errors) == (0, True)
    for path in ("cove.svg", "cove.toml", ".", "no/such.svg"):
        assert run("map", "check", "cove.toml", "--svg", path)[0] == 1
    assert (Path("cove.svg").read_text(), Path("cove.toml").read_text()) == ("<svg/>", COVE)


def test_an_import_warns_and_can_be_played(run):
    code, _, errors = run("map", "import", "skerry.game", "--output", "skerry.toml")
    assert (code, "skerry.game: warning: Line 1: Bridges" in errors) == (0, True)
    play = ("simulate", "base", "--bots", "random,random", "--games", "1", "--jobs", "1")
    assert run(*play, "--max-turns", "20", "--set", "map=skerry.toml")[0] == 0


def test_an_import_overwrites_only_by_force(run):
    code, _, errors = run("map", "import", "skerry.game", "--output", "cove.toml")
    assert (code, "--force" in errors, Path("cove.toml").read_text()) == (1, True, COVE)
    assert run("map", "import", "skerry.game", "--output", "cove.toml", "--force")[0] == 0
    assert "Skerry" in Path("cove.toml").read_text()


@pytest.mark.parametrize(
    "arguments",
    [
        "check gone.toml",
        "check .",
        "check skerry.game",
        "import cove.toml --output new.toml",
        "import gone.game --output new.toml",
        "import skerry.game --output no/such.toml",
        "import skerry.game --output skerry.game --force",
        "import skerry.game --output . --force",
        "import skerry.game",
        "",
    ],
)
def test_a_mistake_gets_one_line_and_leaves_no_file(run, arguments):
    code, out, errors = run("map", *arguments.split())
    assert (bool(code), out, errors.count("\n")) == (True, "", 1)
    assert sorted(path.name for path in Path().iterdir()) == ["cove.toml", "skerry.game"]
