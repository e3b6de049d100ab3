"""Waking the slow tables at which the server has a move to make, in memory or not."""

import asyncio
import contextlib
import logging

from cachetools import TTLCache

from landnam.server import metrics, settings
from landnam.server.limits import clients
from landnam.server.limits.clients import Client
from landnam.server.protocol import refusals
from landnam.server.protocol.refusals import Refusal
from landnam.server.storage import timing
from landnam.server.storage.writer import DatabaseWriter
from landnam.server.tables.registry import TableRegistry
from landnam.server.tables.uptime import Uptime

log = logging.getLogger("landnam")

ROUND_SECONDS = 30.0
_FAULT_SECONDS = 3600
"""A table with a fault is left alone for this long, since each try would log it again."""


class Waker:
    def __init__(
        self, writer: DatabaseWriter, uptime: Uptime, registry: TableRegistry, most_tables: int
    ) -> None:
        self._writer, self._uptime, self._registry = writer, uptime, registry
        # Until their players are back, woken tables count against a client of the server's own.
        self._client = Client(settings.REQUESTS_PER_MINUTE * most_tables)
        self._faulty: TTLCache[str, bool] = TTLCache(most_tables, _FAULT_SECONDS)
        self._task: asyncio.Task[None] | None = None

    async def open(self) -> None:
        """No table may be read before this, or its deadlines would not allow for an outage."""
        await self._uptime.open()
        with contextlib.suppress(Refusal):
            await self._uptime.beat()
        self._task = asyncio.create_task(self._run())

    async def close(self) -> None:
        if self._task is not None:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)

    async def _run(self) -> None:
        clients.CURRENT.set(self._client)
        while True:
            with contextlib.suppress(Refusal):
                await self._wake_due()
            await asyncio.sleep(ROUND_SECONDS)
            with contextlib.suppress(Refusal):
                await self._uptime.beat()

    async def _wake_due(self) -> None:
        """A table that finds no room in memory stays due, and so is tried in the next round."""
        now = self._uptime.read().at
        due, _ = await self._writer.read(lambda db: timing.due(db, now))
        for table_id in due:
            if table_id not in self._faulty:
                await self._wake(table_id)

    async def _wake(self, table_id: str) -> None:
        try:
            table = await self._registry.woken(table_id)
            # If an outage has put its deadline off, this stores the new time to wake it.
            async with table.saved.lock():
                await table.saved.keep_time()
        except Refusal as refusal:
            if refusal.reason == refusals.DAMAGED:
                self._faulty[table_id] = True
            return
        except Exception:
            # One table's fault must not stop the waking of all the others.
            log.exception("A table cannot be woken", extra={"table": table_id})
            metrics.FAULTS.inc()
            self._faulty[table_id] = True
            return
        if table.is_stopped:
            self._faulty[table_id] = True
        table.changed()
