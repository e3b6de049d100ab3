"""Puts together the parts that the routes and sockets work with."""

from collections.abc import Iterator

from landnam.server.bots.autoplayer import Autoplayer
from landnam.server.bots.workers import Workers
from landnam.server.people.clubs import Clubs
from landnam.server.people.persons import Persons
from landnam.server.settings import Settings
from landnam.server.storage.quota import StorageQuota
from landnam.server.storage.writer import DatabaseWriter
from landnam.server.tables.registry import TableRegistry
from landnam.server.tables.service import TableService
from landnam.server.tables.uptime import Uptime
from landnam.server.tables.waking import Waker


class Backend:
    def __init__(self, settings: Settings, seeds: Iterator[int] | None) -> None:
        self.settings = settings
        self._writer = writer = DatabaseWriter(settings.database)
        quota = StorageQuota(writer, settings.storage_mb)
        self.workers = workers = Workers(settings.custom_bots)
        uptime = Uptime(writer)
        self.registry = TableRegistry(
            writer,
            quota,
            uptime,
            settings.max_tables,
            lambda table: Autoplayer(table, workers).run(),
        )
        self._waker = Waker(writer, uptime, self.registry, settings.max_tables)
        self.service = TableService(writer, quota, self.registry, workers.bots, seeds)
        self.persons = Persons(writer, self.registry)
        self.clubs = Clubs(writer, quota, self.registry, self.persons)

    async def open(self) -> None:
        await self._waker.open()
        self.registry.open()

    async def close(self) -> None:
        await self._waker.close()
        await self.registry.close()
        await self._writer.close()
        self.workers.close()
