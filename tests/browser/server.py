"""A server in its own process, so that a test can kill it."""

import json
import pickle
import socket
import subprocess
import sys
import time
from pathlib import Path

from tests.server.stored_games import store_game

HOST = "127.0.0.1"


class Server:
    def __init__(self, folder, **settings):
        self.settings = {"requests_per_minute": 10**6, **settings}
        self.folder = folder
        self.database = f"sqlite:///{folder / 'tables.db'}"
        with socket.create_server((HOST, 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://{HOST}:{self.port}"

    def start(self):
        arguments = [self.database, str(self.port), self.folder, json.dumps(self.settings)]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tests.browser.serve", *arguments], cwd=Path(__file__).parents[2]
        )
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

    def lay_out(self, game, bots=(), arranged=False, **config):
        tickets = store_game(self.database, game, bots, arranged, **config)
        if arranged:
            (self.folder / f"{tickets[0]['table']}.game").write_bytes(pickle.dumps(game))
        return tickets
