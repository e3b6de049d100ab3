"""Reviews of finished games, and hints in their replays, from a process that yields to all others.

A review is made in parts of a few seconds, so that several games take turns. It is then stored.
"""

import asyncio
import gzip
import json
import logging
import pickle
import time
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import TypeVar

from landnam.kernel.event import Json
from landnam.kernel.game import Game
from landnam.review.fortunes import Fortunes, fortunes
from landnam.review.report import graph, report
from landnam.review.verdicts import Verdict, verdicts
from landnam.server import metrics
from landnam.server.bots import observations, workers
from landnam.server.bots.pool import Pool
from landnam.server.limits import background, clients
from landnam.server.protocol import refusals
from landnam.server.protocol.refusals import Refusal
from landnam.server.settings import ANALYSES_PER_ADDRESS, MAX_ANALYSES, MAX_REVIEWED_MOVES
from landnam.server.storage import analyses
from landnam.server.storage.quota import StorageQuota
from landnam.server.storage.writer import DatabaseWriter
from landnam.server.tables import review
from landnam.server.tables.table import Table

log = logging.getLogger("landnam")
T = TypeVar("T")

NICENESS = 7
"""This puts it after the bots, and still leaves it a sixth of a core on a busy machine."""
PART_SECONDS = 1.5
UNWATCHED_SECONDS = 300.0
"""A review that nobody has asked about for so long is given up."""
_NOT_BEGUN = b'"win_chances":[],"mistakes":[],"seats":[]}'


class _Work:
    """One review in the making."""

    task: asyncio.Task[bytes | None]

    def __init__(self) -> None:
        self.client = clients.current()
        self.progress = 0.0
        self.fields = _NOT_BEGUN
        """The JSON that follows the progress."""
        self.asked_at = time.monotonic()

    @property
    def is_watched(self) -> bool:
        return time.monotonic() - self.asked_at < UNWATCHED_SECONDS


class Analyst:
    def __init__(self, writer: DatabaseWriter, quota: StorageQuota) -> None:
        self._writer, self._quota = writer, quota
        self._pool = Pool(1, NICENESS)
        self._works: dict[str, _Work] = {}

    async def so_far(self, table: Table) -> bytes:
        """The JSON of an `Analysis`. The first request begins the work."""
        game = review.finished(table)
        if table.id not in self._works:
            packed, _ = await self._writer.read(partial(analyses.load, table_id=table.id))
            if packed is not None:
                return await background.call(partial(gzip.decompress, packed))
        work = self._works.get(table.id) or self._begin(table.id, game)
        work.asked_at = time.monotonic()
        if not work.task.done():
            return b'{"progress":%.2f,%s' % (work.progress, work.fields)
        if (found := work.task.result()) is None:
            del self._works[table.id]
            raise Refusal(refusals.REVIEW_FAILED)
        return found

    def _begin(self, table_id: str, game: Game) -> _Work:
        if len(game.engine.history.moves) > MAX_REVIEWED_MOVES:
            raise Refusal(refusals.TOO_LONG_TO_REVIEW)
        self._works = {x: work for x, work in self._works.items() if _is_needed(work)}
        busy = [work.client for work in self._works.values() if not work.task.done()]
        if (
            len(self._works) >= MAX_ANALYSES
            or busy.count(clients.current()) >= ANALYSES_PER_ADDRESS
        ):
            raise Refusal(refusals.TOO_FAST)
        work = self._works[table_id] = _Work()
        work.task = asyncio.create_task(self._make(table_id, game, work))
        return work

    async def _make(self, table_id: str, game: Game, work: _Work) -> bytes | None:
        """None after a fault. What cannot be stored is kept for as long as anyone asks for it."""
        try:
            found = await self._analysis(game, work)
        except Exception:
            log.exception("A fault has stopped a review", extra={"table": table_id})
            metrics.FAULTS.inc()
            return None
        if found is None or await self._store(table_id, found):
            del self._works[table_id]
        return found

    async def _analysis(self, game: Game, work: _Work) -> bytes | None:
        """None if nobody waits for it any more."""
        packed = await background.call(lambda: pickle.dumps(game.copy()))
        told, work.fields = await self._run(_graph, packed)
        judged: list[Verdict | None] = []
        while len(judged) < len(told.chances) - 1:
            if not work.is_watched:
                return None
            judged += await self._run(_part, packed, len(judged))
            work.progress = min(0.99, len(judged) / len(told.chances))
        return await self._run(_whole, told, judged)

    async def _store(self, table_id: str, found: bytes) -> bool:
        packed = await background.call(partial(gzip.compress, found))
        try:
            await self._quota.admit_table(len(packed))
            await self._writer.write(partial(analyses.add, table_id=table_id, packed=packed))
        except Refusal:
            return False
        return True

    async def hint_at(self, table: Table, step: int) -> Json:
        """For the seat that decided at a step of a finished game, from what it could see there."""
        game = review.finished(table)
        earlier = await background.run(review.at(game, step))
        seat = review.mover_after(game, earlier)
        if seat is None:
            raise Refusal(refusals.NOTHING_TO_DECIDE)
        observation = await background.run(observations.for_hint(earlier, seat))
        try:
            return {"moves": await self._run(workers.hint, observation)}
        except BrokenProcessPool:
            raise Refusal(refusals.REVIEW_FAILED) from None

    async def _run(self, job: Callable[..., T], *arguments: object) -> T:
        # This keeps one address from filling the queue.
        async with clients.current().analysing:
            return await self._pool.run(job, *arguments)

    async def close(self) -> None:
        tasks = [work.task for work in self._works.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._pool.close()


def _is_needed(work: _Work) -> bool:
    return work.is_watched or not work.task.done()


# The rest runs in the analyst's process.


def _unpacked(packed: bytes) -> Game:
    game: Game = pickle.loads(packed)
    workers.make_room_for(game.engine.state.ruleset)
    return game


def _graph(game: bytes) -> tuple[Fortunes, bytes]:
    told = fortunes(_unpacked(game))
    return told, _encoded({"win_chances": graph(told), "mistakes": [], "seats": []})[1:]


def _part(game: bytes, start: int) -> list[Verdict | None]:
    found, until = [], None
    for verdict in verdicts(_unpacked(game), start):
        found.append(verdict)
        until = until or time.monotonic() + PART_SECONDS
        if time.monotonic() > until:
            break
    return found


def _whole(told: Fortunes, judged: list[Verdict | None]) -> bytes:
    return _encoded({"progress": 1, **report(told, [verdict for verdict in judged if verdict])})


def _encoded(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
