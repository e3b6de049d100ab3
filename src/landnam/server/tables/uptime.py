"""The wall clock, and how much of its time the server has lost to outages.

Nobody can move while the server is down, so an outage puts every deadline off by its length.
"""

import math
import time

import sqlalchemy as sa

from landnam.server.storage import timing
from landnam.server.storage.timing import Heartbeat
from landnam.server.storage.writer import DatabaseWriter

OUTAGE_SECONDS = 600.0
"""A longer gap between heartbeats is an outage. Clocks run on through a restart that is shorter."""


def now() -> float:
    """Seconds since 1970. Every deadline is set and checked by this."""
    return time.time()


def _carried_to(moment: float, last: Heartbeat | None) -> Heartbeat:
    if last is None:
        return Heartbeat(moment, 0.0)
    # A wall clock that is set back counts as well, so that one wrong date undoes itself.
    gap = moment - last.at
    return Heartbeat(moment, last.lost + (gap if abs(gap) > OUTAGE_SECONDS else 0.0))


class Uptime:
    def __init__(self, writer: DatabaseWriter) -> None:
        self._writer = writer
        self._last: Heartbeat | None = None

    async def open(self) -> None:
        self._last, _ = await self._writer.read(timing.last_heartbeat)

    def read(self) -> Heartbeat:
        """It counts an outage that no heartbeat has noted yet, such as a laptop's sleep."""
        return _carried_to(now(), self._last)

    async def beat(self) -> None:
        """A beat that cannot be stored is missed, so time without the database is lost too."""
        stored: list[Heartbeat] = []

        def work(db: sa.Connection) -> None:
            last = timing.last_heartbeat(db)
            stored.append(beat := _carried_to(now(), last))
            timing.set_heartbeat(db, beat)
            # A table that is woken too early sets its own time again, but a late one cannot.
            if last is not None and beat.lost < last.lost:
                timing.wake_earlier(db, math.floor(last.lost - beat.lost))

        await self._writer.write(work)
        self._last = stored[-1]
