"""The wall clock of slow tables, which stands still until a test moves it."""

import math
import time

from landnam.server.storage import timing
from landnam.server.tables import uptime, waking
from tests.server.stored_games import transaction

HOUR = 3600
DAY = 24 * HOUR


class Calendar:
    def __init__(self, monkeypatch):
        self.now = 1_800_000_000
        self._patch, self._outage = monkeypatch, uptime.OUTAGE_SECONDS
        monkeypatch.setattr(uptime, "now", lambda: self.now)
        monkeypatch.setattr(waking, "ROUND_SECONDS", 0.05)
        # A leap of this clock stands for time in which the server ran, unless a test says not.
        monkeypatch.setattr(uptime, "OUTAGE_SECONDS", math.inf)

    def skip(self, server, seconds):
        """Lets that time pass, and returns once the server has made every move that is due."""
        self.now += seconds
        self._until(server, lambda db: not timing.due(db, self.now))

    def lose(self, server, seconds, *, restart=True):
        """The server is down for that long, or without a restart asleep."""
        self._until(server, lambda db: timing.last_heartbeat(db).at == self.now)
        if restart:
            server.close()
        with self._patch.context() as patch:
            patch.setattr(uptime, "OUTAGE_SECONDS", self._outage)
            self.now += seconds
            if restart:
                server.restart()
            self._until(server, lambda db: timing.last_heartbeat(db).at == self.now)
            self.skip(server, 0)

    def _until(self, server, has_happened):
        patience = time.monotonic() + 60
        while True:
            with transaction(server.database) as db:
                if has_happened(db):
                    return
            assert time.monotonic() < patience, "The server never got there."
            time.sleep(0.02)
