"""Posting the calls that are due. It works from the database, and needs no table in memory."""

import asyncio
import contextlib
import logging
import time

import sqlalchemy as sa

from landnam.server.protocol.refusals import Refusal
from landnam.server.push import caller
from landnam.server.push.sender import Outcome, Sender
from landnam.server.push.subscribers import Subscribers
from landnam.server.storage import calls, subscriptions
from landnam.server.storage.calls import Call, Kind
from landnam.server.storage.writer import DatabaseWriter

log = logging.getLogger("landnam")

RETRIES: dict[Kind, tuple[float, ...]] = {
    "slow": (30, 5 * 60, 30 * 60, 2 * 60 * 60, 6 * 60 * 60),
    "live": (5, 30),
}
"""The seconds before each further try of a post that failed."""
AT_ONCE = 32
_LOST_SECONDS = 120
"""A call whose outcome is not stored by then is posted again."""
_CLOSING_SECONDS = 3


class Courier:
    def __init__(self, writer: DatabaseWriter, subscribers: Subscribers, sender: Sender) -> None:
        self._writer, self._subscribers, self._sender = writer, subscribers, sender
        self._woken = asyncio.Event()
        self._running: asyncio.Task[None] | None = None
        self._posting: set[asyncio.Task[None]] = set()
        self._is_closing = False

    async def open(self) -> None:
        """It must come before any table is loaded, whose calls it would otherwise let go."""
        soon = time.time() + caller.AWAY_SECONDS
        with contextlib.suppress(Refusal):
            await self._writer.write(lambda db: calls.postpone_all(db, soon))
        self._running = asyncio.create_task(self._run())

    def wake(self) -> None:
        self._woken.set()

    async def close(self) -> None:
        """Posts that are under way get a moment to end, or the next start would repeat them."""
        self._is_closing = True
        self.wake()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_CLOSING_SECONDS):
                await asyncio.gather(*filter(None, [self._running]))
                await asyncio.gather(*self._posting)
        for task in self._posting:
            task.cancel()
        await asyncio.gather(*self._posting, return_exceptions=True)
        await self._sender.close()

    async def _run(self) -> None:
        while not self._is_closing:
            self._woken.clear()
            wait: float | None = caller.RETRY_SECONDS
            with contextlib.suppress(Refusal):
                wait = await self._post_due()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await self._woken.wait()

    async def _post_due(self) -> float | None:
        """Returns how long there is nothing more to do, unless it is woken."""
        due, _ = await self._writer.read(calls.next_due)
        now, room = time.time(), AT_ONCE - len(self._posting)
        if due is None or room == 0:
            return None
        if due > now:
            return due - now
        again = now + _LOST_SECONDS
        for call in await self._writer.transact(lambda db: calls.take_due(db, now, room, again)):
            task = asyncio.create_task(self._deliver(call))
            self._posting.add(task)
            task.add_done_callback(self._note_done)
        return 0

    def _note_done(self, task: asyncio.Task[None]) -> None:
        self._posting.discard(task)
        self.wake()
        if not task.cancelled() and not isinstance(error := task.exception(), Refusal | None):
            log.error("A fault has held a notice up", exc_info=error)

    async def _deliver(self, call: Call) -> None:
        def devices(db: sa.Connection) -> list[subscriptions.Subscription]:
            person = calls.person_at(db, call.table_id, call.seat)
            return subscriptions.of(db, person) if person else []

        found, _ = await self._writer.read(devices)
        outcomes: dict[str, Outcome] = {}
        if untold := {x.id: x for x in found if x.id not in call.told}:
            key = await self._subscribers.server_key()
            posts = [self._sender.post(key, call, x) for x in untold.values()]
            outcomes = dict(zip(untold, await asyncio.gather(*posts), strict=True))

        def note(db: sa.Connection) -> None:
            subscriptions.drop(db, [x for x in outcomes if outcomes[x].state == "gone"])
            told = [x for x in outcomes if outcomes[x].state == "sent"]
            calls.note_try(db, call, call.told + told, _retry_time(call, list(outcomes.values())))

        while True:
            with contextlib.suppress(Refusal):
                return await self._writer.write(note)
            await asyncio.sleep(caller.RETRY_SECONDS)


def _retry_time(call: Call, outcomes: list[Outcome]) -> float | None:
    asked = [x.retry_after for x in outcomes if x.state == "failed"]
    waits = RETRIES[call.kind][call.tries :]
    return time.time() + max(waits[0], *asked) if asked and waits else None
