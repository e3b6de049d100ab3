"""Putting a game into a database behind its server's back."""

import contextlib
import secrets

from landnam.kernel import record
from landnam.server.storage import store
from landnam.server.storage.database import Database
from landnam.server.tables import seating

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


@contextlib.contextmanager
def transaction(url):
    with contextlib.closing(Database(url)) as database, database.engine.begin() as db:
        yield db


def store_game(url, game, bots=(), arranged=False, names=NAMES, **config):
    """Stores a game, with a person in every seat but the bots'. Returns the tickets."""
    seats, tokens = zip(*map(seating.person, names[: game.players]), strict=True)
    seats = [seating.bot("normal", n) if n in bots else seat for n, seat in enumerate(seats)]
    moves = [] if arranged else record.moves(game.engine.history)
    lines = [record.header(game.engine.history, game.engine.luck, False), *moves]
    config = {"options": {}, "pace": "fast", **config}
    table = store.TableConfig(secrets.token_hex(8), tuple(seats), lines, **config)
    with transaction(url) as db:
        store.create(db, table)
    return [{"table": table.id, "seat": n, "token": token} for n, token in enumerate(tokens)]
