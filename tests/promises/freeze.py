"""Keeps what this version stores and names, for later ones to be held against."""

import gzip
import json
import tempfile
from pathlib import Path

import landnam
from landnam.arena.match import play_and_keep
from landnam.arena.plan import Plan
from landnam.catalogue import GAMES
from landnam.kernel import record
from landnam.server import settings
from landnam.server.storage.database import Database
from tests.maps.samples import COVE
from tests.promises import surface
from tests.server.local_server import LocalServer, play_until

HERE = Path(__file__).parent
MIXES = {
    "overlays": (
        "base",
        6,
        {"helpers": "tiles", "best_friends": "big-box", "extra_turn": "paired"},
    ),
    "classic": ("base", 5, {"helpers": "cards", "best_friends": "classic", "dice": "deck"}),
    "knights": ("base", 4, {"knights": True, "roll_for_start": True}),
    "erie-canal": ("new-york", 4, {"erie_canal": True}),
}


def keep(path, data):
    path.write_bytes(gzip.compress(data, mtime=0))


def freeze_records(folder, games):
    """Whole games, so that they reach the late rules. A test can stop them anywhere."""
    for label, (name, players, options) in games.items():
        _, game = play_and_keep(Plan(name, ("normal",) * players, options, 1, 1000), 0)
        keep(folder / f"{label}.jsonl.gz", record.text(game.engine.whole_record()).encode())


def seat_pair(server, **wanted):
    asked = {"options": {}, "name": "Åsa", "others": [None], "pace": "fast", **wanted}
    ticket = server.http.post("/api/tables", json=asked).json()
    return [server.sit(ticket["table"], ticket["token"], "5a17"), server.join(ticket["table"])]


def freeze_database(folder, scratch):
    settings.COMMAND_BURST = 10**6
    server, seats = LocalServer(f"sqlite:///{scratch}/live.db"), []
    for wanted in (
        {"game": "base", "hints": True},
        {"game": "base", "map": COVE},
        {"game": "dice"},
        {"game": "cards"},
    ):
        people = seat_pair(server, **wanted)
        if wanted.get("hints"):
            people[0].play_passively()
            assert people[0].take_back()["type"] == "done"
        people[1].send("say", text="Dobrý den")
        play_until(people, lambda view: view["turn"] == 9)
        seats.append([{"table": x.table, "token": x.token, "view": x.view} for x in people])
    Database(server.database).back_up(scratch / "games.db")
    server.close()
    keep(folder / "games.db.gz", (scratch / "games.db").read_bytes())
    keep(folder / "seats.json.gz", json.dumps(seats).encode())


if __name__ == "__main__":
    listed = HERE / "names.txt"
    names = {*surface.fields(), *surface.games(), *surface.kinds()}
    names |= set(listed.read_text().splitlines() if listed.exists() else ())
    listed.write_text("".join(f"{name}\n" for name in sorted(names)))
    folder = HERE / "frozen" / landnam.__version__
    games = {name: (name, 3, {}) for name in GAMES}
    if folder.exists():
        frozen = {path.name.split(".")[0] for path in folder.parent.glob("*/*.jsonl.gz")}
        added = {name: game for name, game in games.items() if name not in frozen}
        freeze_records(folder.parent / "added-games", added)
    else:
        folder.mkdir(parents=True)
        freeze_records(folder, games | MIXES)
        (folder / "map.toml").write_text(COVE)
        with tempfile.TemporaryDirectory() as scratch:
            freeze_database(folder, Path(scratch))
