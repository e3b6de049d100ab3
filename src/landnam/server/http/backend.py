"""Puts together the parts that the routes and sockets work with."""

import asyncio
from collections.abc import Iterator

from landnam.server.bots.analyst import Analyst
from landnam.server.bots.autoplayer import Autoplayer
from landnam.server.bots.importing import Importer
from landnam.server.bots.workers import Workers
from landnam.server.maps.kept import KeptMaps
from landnam.server.maps.playtests import Playtests
from landnam.server.people.clubs import Clubs
from landnam.server.people.persons import Persons
from landnam.server.push.caller import Caller
from landnam.server.push.courier import Courier
from landnam.server.push.sender import Sender, Transport
from landnam.server.push.subscribers import Subscribers
from landnam.server.settings import Settings
from landnam.server.storage.quota import StorageQuota
from landnam.server.storage.writer import DatabaseWriter
from landnam.server.tables.registry import TableRegistry
from landnam.server.tables.service import TableService
from landnam.server.tables.table import Table
from landnam.server.tables.uptime import Uptime
from landnam.server.tables.waking import Waker


class Backend:
    def __init__(
        self, settings: Settings, seeds: Iterator[int] | None, push_transport: Transport | None
    ) -> None:
        self.settings = settings
        self._writer = writer = DatabaseWriter(settings.database)
        quota = StorageQuota(writer, settings.storage_mb)
        self.workers = workers = Workers(settings.custom_bots)
        self.analyst = Analyst(writer, quota)
        self.importer = Importer()
        self.maps = KeptMaps(writer, quota)
        self.playtests = Playtests()
        uptime = Uptime(writer)
        self.registry = TableRegistry(writer, quota, uptime, settings.max_tables, self._attend)
        self._waker = Waker(writer, uptime, self.registry, settings.max_tables)
        self.service = TableService(writer, quota, self.registry, workers.bots, seeds)
        self.persons = Persons(writer, quota, self.registry)
        self.clubs = Clubs(writer, quota, self.registry, self.persons)
        self.subscribers = Subscribers(writer, quota)
        sender = Sender(settings.public_url, push_transport)
        self._courier = Courier(writer, self.subscribers, sender)

    async def open(self) -> None:
        await self._courier.open()
        await self._waker.open()
        self.registry.open()

    async def close(self) -> None:
        await self._waker.close()
        await self.registry.close()
        await self._courier.close()
        await self.analyst.close()
        await self._writer.close()
        self.workers.close()
        self.importer.close()
        self.playtests.close()

    async def _attend(self, table: Table) -> None:
        """Runs for as long as the table is in memory."""
        caller = Caller(table, self._writer, self._courier.wake)
        # A cancelled task group leaves a cycle, which would keep the table in memory.
        await asyncio.gather(caller.run(), Autoplayer(table, self.workers).run())
