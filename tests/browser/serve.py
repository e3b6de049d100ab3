"""Runs the server with repeatable dice: serve.py DATABASE PORT FOLDER."""

import itertools
import pickle
import sys
from pathlib import Path

import uvicorn

from landnam.server import hall
from landnam.server.app import create_app


class ArrangedTable(hall.Table):
    """No record leads to an arranged position, so the test leaves the game itself in FOLDER."""

    def __init__(self, stored, store):
        super().__init__(stored, store)
        arranged = Path(sys.argv[3], f"{self.id}.game")
        if arranged.exists():
            self.game = pickle.loads(arranged.read_bytes())


if __name__ == "__main__":
    hall.Table = ArrangedTable
    app = create_app(sys.argv[1], seeds=itertools.count(7))
    uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[2]), log_level="warning")
