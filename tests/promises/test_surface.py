import re
from pathlib import Path

from tests.promises import surface

HERE = Path(__file__).parent
PAGE = (HERE.parents[1] / "docs" / "promises.md").read_text("utf-8")


def listed(heading):
    return re.search(rf"## {heading}\n.*?```text\n(.*?)```", PAGE, re.S)[1]


def test_the_python_names_are_those_promised():
    assert set(surface.python()) == set(listed("Python").splitlines())


def test_the_commands_and_flags_are_those_promised():
    lines = [line.split(":") for line in listed("Commands").replace("\n ", " ").splitlines()]
    promised = {f"{name} {word}" for name, words in lines for word in words.split()}
    assert set(surface.commands()) == promised


def test_the_routes_are_those_promised(tmp_path):
    served = surface.routes(f"sqlite:///{tmp_path}/games.db")
    assert set(served) == set(listed("Routes").splitlines())


def test_the_messages_games_and_options_are_those_promised():
    promised = (HERE / "names.txt").read_text().splitlines()
    assert {*surface.fields(), *surface.games(), *surface.kinds()} == set(promised)
