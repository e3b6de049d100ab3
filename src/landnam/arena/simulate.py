"""A run of games: handing them out, and taking their outcomes in order."""

import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from pathlib import Path
from typing import Final

from landnam.arena.plan import Outcome, Plan
from landnam.arena.venues import Venue
from landnam.bots.roster import find_bot
from landnam.kernel import record
from landnam.kernel.errors import InvalidOptions

BATCH_SECONDS: Final = 0.1
"""Quick games go out in batches, or handing them out would take longer than playing them."""
MAX_BATCH: Final = 100
AHEAD: Final = 8
"""How many batches for each core may be out while an earlier one is awaited."""


class Run:
    def __init__(self, venue: Venue, games: int) -> None:
        self._venue = venue
        self._games = games
        self._out = deque[Future[list[Outcome]]]()
        self._arrived = deque[Outcome]()

    def __iter__(self) -> Iterator[Outcome]:
        """In the order of the games, wherever they are played."""
        width, began = self._venue.width(), time.monotonic()
        handed = done = 0
        while done < self._games:
            pace = done / width / max(BATCH_SECONDS, time.monotonic() - began)
            while handed < self._games and len(self._out) < AHEAD * width:
                share = (self._games - handed) // (2 * width)
                size = max(1, min(MAX_BATCH, share, int(pace * BATCH_SECONDS)))
                self._out.append(self._venue.submit(range(handed, handed + size)))
                handed += size
            outcomes = self._out[0].result()
            self._out.popleft()
            self._arrived += outcomes
            while self._arrived:
                done += 1
                yield self._arrived.popleft()

    def stragglers(self) -> list[Outcome]:
        """The games that finished while an earlier one was still awaited."""
        good = [f for f in self._out if f.done() and not f.cancelled() and not f.exception()]
        return [*self._arrived, *(outcome for future in good for outcome in future.result())]


def check(plan: Plan, records: Path | None) -> None:
    """Find a mistake before any game starts."""
    plan.deal(plan.key(0))
    for name in plan.bots:
        find_bot(name)
    if records is not None:
        try:
            records.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InvalidOptions(f"Cannot make {records}: {error.strerror}.") from error
        if any(records.glob("game-*.jsonl")):
            raise InvalidOptions(f"{records} already holds records. Choose another folder.")


def keep(outcome: Outcome, records: Path | None) -> None:
    if records is not None and outcome.record is not None:
        record.write(records / f"game-{outcome.number + 1:05}.jsonl", outcome.record)
