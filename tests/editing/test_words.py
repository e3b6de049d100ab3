"""The page has words in each language for all that the editor and a playtest may show."""

import ast
import json
import re
from pathlib import Path

import pytest

from landnam.editing.parts import parts

ROOT = Path(__file__).parents[2]
WEB = ROOT / "web" / "src"
MESSAGE = re.compile(r'^  "([\w.-]+)":\s+(.*),$', re.MULTILINE)


def messages(language):
    found = dict(MESSAGE.findall((WEB / "editor" / "text" / f"{language}.ts").read_text("utf-8")))
    for path in WEB.rglob("editor.json"):
        found |= json.loads(path.read_text("utf-8"))[language]
    return found


@pytest.mark.parametrize("language", ["en", "cs", "pl", "sk"])
def test_every_rule_and_mark_has_a_name_and_an_explanation(language):
    things = [f"setting.{each['name']}" for each in parts()["settings"]]
    things += [f"mark.{each['kind']}" for each in parts()["marks"]]
    groups = {f"settings.{each['scenario'] or 'base'}" for each in parts()["settings"]}
    wanted = {*things, *(f"{key}.help" for key in things), *groups, *messages("en")}
    assert wanted - messages(language).keys() == set()


@pytest.mark.parametrize("language", ["cs", "pl", "sk"])
def test_every_finding_has_a_message_that_asks_only_for_its_values(language):
    sources = (ROOT / "src" / "landnam" / "playtest").glob("*.py")
    nodes = [node for path in sources for node in ast.walk(ast.parse(path.read_text()))]
    calls = [x for x in nodes if isinstance(x, ast.Call) and getattr(x.func, "id", "") == "finding"]
    given = {f"finding.{x.args[0].value}": {"at", *(y.arg for y in x.keywords)} for x in calls}
    worded = {key: text for key, text in messages(language).items() if key.startswith("finding.")}
    assert worded.keys() == given.keys()
    assert [key for key in given if {*re.findall(r"\{(\w+)", worded[key])} - given[key]] == []
