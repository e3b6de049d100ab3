"""What earlier versions stored opens whole, and can be played on."""

import gzip
import json
from pathlib import Path

import pytest

import landnam
from landnam import catalogue
from landnam.kernel.replay import rewound
from landnam.server import settings
from tests.conformance.play import play_on
from tests.server.local_server import LocalServer, play_until

FROZEN = Path(__file__).parent / "frozen"
VERSIONS = sorted(FROZEN.glob("[0-9]*"))
every_version = pytest.mark.parametrize("folder", VERSIONS, ids=lambda folder: folder.name)
RECORDS = sorted(FROZEN.glob("*/*.jsonl.gz"))


def thawed(path, tmp_path):
    (tmp_path / path.stem).write_bytes(gzip.decompress(path.read_bytes()))
    return tmp_path / path.stem


def covers(now, then):
    """Later versions may add fields."""
    if isinstance(then, dict):
        return all(name in now and covers(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(covers, now, then))
    return now == then


def test_every_game_has_a_frozen_record():
    assert {path.name.split(".")[0] for path in RECORDS} >= set(catalogue.GAMES)


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_record_opens_to_its_result_and_plays_on_from_its_middle(path, tmp_path):
    game = landnam.load(file := thawed(path, tmp_path))
    result = json.loads(file.read_text().splitlines()[-1])["result"]
    assert (game.winners, game.scores) == (result["winners"], result["scores"])
    middle = rewound(game, result["moves"] // 2, catalogue.open_game)
    turn = middle.turn
    play_on(middle, 100)
    middle.save(tmp_path / "on.jsonl")
    assert landnam.load(tmp_path / "on.jsonl").turn > turn


@every_version
def test_a_map_opens_and_is_played(folder):
    game = landnam.new_game("base", 3, seed=1, map=folder / "map.toml")
    assert (game.layout["name"], len(game.layout["hexes"])) == ("Cove", 13)
    play_on(game, 100)
    assert game.turn > 5


@every_version
def test_a_database_opens_with_every_seat_as_it_was_and_plays_on(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(settings, "COMMAND_BURST", 10**6)
    server = LocalServer(f"sqlite:///{thawed(folder / 'games.db.gz', tmp_path)}")
    try:
        for seats in json.loads(thawed(folder / "seats.json.gz", tmp_path).read_text()):
            people = [server.sit(seat["table"], seat["token"]) for seat in seats]
            assert [line["text"] for line in people[0].heard[0]["chat"]] == ["Dobrý den"]
            assert covers([x.view for x in people], [seat["view"] for seat in seats])
            play_until(people, lambda view: view["turn"] == 11)
    finally:
        server.close()
