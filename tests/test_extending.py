"""A scenario stays in its folders, and docs/extending.md shows one as it is."""

import json
import re
import shlex
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs" / "extending.md").read_text("utf-8")
WORDS = re.compile(
    "treasure|dragon|barbarian|canal|guild|helper|harbourmaster|tribe|gift_(?:point|card|harbour)|wonder|village|cloth|beachhead|warship",
    re.I,
)
MAY_NAME_SCENARIOS = (
    "src/landnam/scenarios/",
    "src/landnam/registry.py",
    "src/landnam/legacy.py",
    "src/landnam/server/page/",
    "web/src/games/island/scenarios/",
    "web/src/games/island/registry/names.ts",
    "web/src/protocol.ts",
)
CARD_GAME = ("src/landnam/cards/", "src/landnam/bots/cards/", "web/src/games/cards/")
"""One of its own cards is the Merchant Guild."""


def test_the_page_shows_the_files_as_they_are():
    shown = dict(re.findall(r"```(?:py|tsx?|json)\n(?:#|//) (\S+)\n(.*?)```", PAGE, re.S))
    assert len(shown) == 9
    assert shown == {path: (ROOT / path).read_text("utf-8") for path in shown}


def test_its_command_plays_and_the_records_verify(command, tmp_path):
    (line,) = re.findall(r"```sh\nlandnam (.*?)\n```", PAGE)
    _, said, _ = command(*shlex.split(line), "--records", tmp_path, "--json")
    assert [bot["faults"] for bot in json.loads(said)["bots"]] == [0, 0]
    record = tmp_path / "game-00001.jsonl"
    assert json.loads(record.read_text().splitlines()[0])["options"]["harbourmaster"]
    assert ": ok" in command("verify", record)[1]


def test_shared_code_names_no_scenario():
    found = {}
    for path in [*(ROOT / "src").rglob("*"), *(ROOT / "web" / "src").rglob("*")]:
        name = path.relative_to(ROOT).as_posix()
        is_source = (
            path.suffix in (".py", ".toml", ".ts", ".tsx", ".css") or path.name == "links.json"
        )
        if is_source and not name.startswith(MAY_NAME_SCENARIOS):
            words = {word.lower() for word in WORDS.findall(path.read_text("utf-8"))}
            if words := words - ({"guild"} if name.startswith(CARD_GAME) else set()):
                found[name] = words
    assert found == {}
