"""A server in its own process, so that a test can kill it."""

import pickle
import secrets
import socket
import subprocess
import sys
import time
from pathlib import Path

from landnam.kernel import record
from landnam.server import seating
from landnam.server.store import Store, Terms

HOST = "127.0.0.1"
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


class Server:
    def __init__(self, folder):
        self.folder = folder
        self.database = f"sqlite:///{folder / 'tables.db'}"
        with socket.create_server((HOST, 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://{HOST}:{self.port}"

    def start(self):
        script = Path(__file__).with_name("serve.py")
        arguments = [self.database, str(self.port), self.folder]
        self.process = subprocess.Popen([sys.executable, script, *arguments])
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                return socket.create_connection((HOST, self.port)).close()
            except ConnectionRefusedError:
                time.sleep(0.05)
        self.kill()
        raise RuntimeError("The server did not start.")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def lay_out(self, game, bots=(), arranged=False, **terms):
        """Stores a game, with a person in every seat but the bots'. Returns the tickets."""
        seats, tokens = zip(*map(seating.person, NAMES[: game.players]), strict=True)
        seats = [seating.bot("normal", n) if n in bots else seat for n, seat in enumerate(seats)]
        moves = [] if arranged else record.moves(game._history)
        lines = [record.header(game._history, game._luck, False), *moves]
        table = Terms(secrets.token_hex(8), tuple(seats), lines, {}, pace="fast", **terms)
        if arranged:
            (self.folder / f"{table.id}.game").write_bytes(pickle.dumps(game))
        store = Store(self.database)
        store.create(table)
        store.close()
        return [{"table": table.id, "seat": n, "token": token} for n, token in enumerate(tokens)]
