"""Runs the server with repeatable dice: give DATABASE PORT FOLDER SETTINGS."""

import itertools
import json
import pickle
import sys
from pathlib import Path

import uvicorn

from landnam.server.http.app import create_app
from landnam.server.settings import Settings
from landnam.server.tables import registry
from tests.server import push_service


class ArrangedTable(registry.Table):
    """No record leads to an arranged position, so the test leaves the game itself in FOLDER."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        arranged = Path(sys.argv[3], f"{self.id}.game")
        if arranged.exists():
            self.saved.game = pickle.loads(arranged.read_bytes())


if __name__ == "__main__":
    registry.Table = ArrangedTable
    given = json.loads(sys.argv[4])
    transport = push_service.transport(given.pop("push_port", None))
    settings = Settings(sys.argv[1], **given)
    app = create_app(settings, seeds=itertools.count(7), push_transport=transport)
    uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[2]), log_level="warning")
