"""The tables that are in memory. Each is loaded on demand, and dropped when nobody uses it."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable, Collection, Coroutine
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial
from typing import Any

from landnam.server import metrics, settings
from landnam.server.limits import clients
from landnam.server.limits.clients import Client
from landnam.server.protocol import refusals
from landnam.server.protocol.refusals import Refusal
from landnam.server.storage import store
from landnam.server.storage.quota import StorageQuota
from landnam.server.storage.writer import DatabaseWriter
from landnam.server.tables import loading
from landnam.server.tables.memory import bytes_to_load, bytes_used
from landnam.server.tables.table import Table
from landnam.server.tables.uptime import Uptime

log = logging.getLogger("landnam")

SWEEP_SECONDS = 60.0
_SWEEPS_PER_EXPIRY = 60
_IN_USE_SECONDS = 30
"""A table that was used this recently is not cleared away to make room for another."""


@dataclass
class _Entry:
    table: Table
    autoplayer: asyncio.Task[None]
    asked_at: float = field(default_factory=time.monotonic)
    requests: set[asyncio.Task[Any]] = field(default_factory=set)
    """The requests that hold the table. It counts as in memory for as long as they do."""

    def is_unused(self, since: float) -> bool:
        is_idle = max(self.asked_at, self.table.changed_at) < since
        return not self.requests and (is_idle or self.table.saved.is_gone)


class TableRegistry:
    def __init__(
        self,
        writer: DatabaseWriter,
        quota: StorageQuota,
        uptime: Uptime,
        most: int,
        autoplay: Callable[[Table], Coroutine[Any, Any, None]],
    ) -> None:
        """`autoplay` runs for each table in memory, and makes the moves that no person makes."""
        self._writer, self._quota, self._most, self._autoplay = writer, quota, most, autoplay
        self._uptime = uptime
        self._most_memory = max(most, settings.MAX_TABLES) * settings.MEMORY_PER_TABLE
        self._tables: dict[str, _Entry] = {}
        self._loading: dict[str, asyncio.Task[_Entry]] = {}
        self._reserved: dict[str, tuple[Client, int]] = {}
        """The memory of the tables that are being read."""
        self._upkeep: asyncio.Task[None] | None = None
        metrics.TABLES.set_function(lambda: len(self._tables))

    def open(self) -> None:
        self._upkeep = asyncio.create_task(self._maintain())

    async def close(self) -> None:
        autoplayers = [entry.autoplayer for entry in self._tables.values()]
        tasks = [self._upkeep, *self._loading.values(), *autoplayers]
        running = [task for task in tasks if task and task.cancel()]
        await asyncio.gather(*running, return_exceptions=True)

    async def table(self, table_id: str) -> Table:
        """It stays in memory until the request that asks for it has been answered in full."""
        entry, request = await self._find(table_id), asyncio.current_task()
        assert request is not None
        entry.requests.add(request)
        request.add_done_callback(entry.requests.discard)
        return entry.table

    async def woken(self, table_id: str) -> Table:
        """No request holds it, so it leaves memory once it has been idle for a while."""
        return (await self._find(table_id)).table

    async def _find(self, table_id: str) -> _Entry:
        if entry := self._tables.get(table_id):
            if entry.table.saved.is_gone:
                raise Refusal(refusals.NO_TABLE)
            entry.asked_at = time.monotonic()
            return entry
        if table_id not in self._loading:
            loading.check_id(table_id)
            self.make_room()
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def reread(self, table_ids: Collection[str]) -> None:
        """Any of these that are in memory learn what has been done to them in the database."""
        for table_id in {*self._tables, *self._loading}.intersection(table_ids):
            with contextlib.suppress(Refusal):
                await (await self._find(table_id)).table.saved.reread()

    def note_club_changed(self, club: str) -> None:
        for entry in self._tables.values():
            if entry.table.config.club == club:
                entry.table.club_changes += 1
                entry.table.watchers.wake()

    def make_room(self) -> None:
        if self._is_full():
            self._clear(_IN_USE_SECONDS)
        if self._is_full():
            raise Refusal(refusals.SERVER_FULL)

    def _is_full(self) -> bool:
        return len(self._tables) + len(self._loading) >= self._most

    def _reserve(self, table_id: str, size: int) -> None:
        client = clients.current()
        if self._lack_of_memory(client, size):
            self._clear(_IN_USE_SECONDS)
        if lack := self._lack_of_memory(client, size):
            raise lack
        self._reserved[table_id] = client, size

    def _lack_of_memory(self, client: Client, wanted: int) -> Refusal | None:
        used = [(x.table.presence.client, bytes_used(x.table)) for x in self._tables.values()]
        used += [*self._reserved.values(), (client, wanted)]
        if sum(size for _, size in used) > self._most_memory:
            return Refusal(refusals.SERVER_FULL)
        if sum(size for user, size in used if user is client) > client.most_memory:
            return Refusal(refusals.TOO_FAST)
        return None

    async def _load(self, table_id: str) -> _Entry:
        try:
            sizes, _ = await self._writer.read(lambda db: store.sizes_of(db, table_id))
            self._reserve(table_id, bytes_to_load(*sizes))
            found = await loading.load(self._writer, table_id)
        finally:
            del self._loading[table_id]
            self._reserved.pop(table_id, None)
        table = Table(found, self._writer, self._quota, self._uptime)
        entry = self._tables[table_id] = _Entry(table, asyncio.create_task(self._autoplay(table)))
        return entry

    def _clear(self, idle_seconds: float) -> None:
        since = time.monotonic() - idle_seconds
        for table_id, entry in list(self._tables.items()):
            if entry.is_unused(since):
                entry.autoplayer.cancel()
                entry.table.saved.mark_gone()
                del self._tables[table_id]

    async def _maintain(self) -> None:
        # Until their players are back, resumed tables count against a client of the server's own.
        clients.CURRENT.set(Client(settings.REQUESTS_PER_MINUTE * self._most))
        with contextlib.suppress(Refusal):
            await self._quota.measure()
            await self._resume()
        while True:
            with contextlib.suppress(Refusal):
                await self._expire()
            for _ in range(_SWEEPS_PER_EXPIRY):
                await asyncio.sleep(SWEEP_SECONDS)
                self._clear(settings.IDLE_SECONDS)
                with contextlib.suppress(Refusal):
                    await self._quota.measure()

    async def _resume(self) -> None:
        """Bots play on at the tables that were in use, before anyone has come back."""
        recently = timedelta(seconds=settings.IDLE_SECONDS)
        in_play, _ = await self._writer.read(lambda db: store.last_in_play(db, recently))
        for table_id in in_play[: self._most // 2]:
            with contextlib.suppress(Refusal):
                await self._find(table_id)

    async def _expire(self) -> None:
        age = timedelta(days=settings.LOBBY_DAYS)
        abandoned, _ = await self._writer.read(lambda db: store.lobbies(db, age))
        for table_id in abandoned:
            if table_id not in self._tables and table_id not in self._loading:
                await self._writer.write(partial(store.delete, table_id=table_id))
                log.info("A lobby expired", extra={"table": table_id})
