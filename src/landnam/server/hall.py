"""All the tables of one server: making them, and bringing stored ones to life."""

import asyncio
import logging
import re
import secrets
from collections.abc import Iterator

from landnam import catalogue
from landnam.island.rules import map_file
from landnam.kernel import luck, record
from landnam.kernel.errors import InvalidOptions, InvalidRecord, Reason
from landnam.kernel.event import Json
from landnam.server import refusals, seating
from landnam.server.bot_play import BotPlay
from landnam.server.protocol import NewTable, Pace, Ticket
from landnam.server.refusals import Refusal
from landnam.server.store import Seat, Store, StoredTable
from landnam.server.table import Table, durably
from landnam.server.workers import Workers

log = logging.getLogger("landnam")


class Hall:
    def __init__(self, store: Store, seeds: Iterator[int] | None) -> None:
        self._store = store
        self._seeds = seeds
        self._workers = Workers()
        self._tables: dict[str, Table] = {}
        self._bots: set[asyncio.Task[None]] = set()

    async def create(self, wanted: NewTable) -> Ticket:
        host, token = seating.person(wanted.name)
        others = [
            Seat() if kind is None else seating.bot(kind, number)
            for number, kind in enumerate(wanted.others, 1)
        ]
        stored = await self._deal(
            wanted.game, wanted.options, wanted.map, wanted.pace, [host, *others]
        )
        if wanted.hints and not catalogue.GAMES[wanted.game].solved:
            raise Refusal(refusals.NO_COACH)
        stored.hints = wanted.hints
        await durably(self._store.create, stored)
        return Ticket(table=stored.id, seat=seating.HOST, token=token)

    async def rematch(self, table: Table) -> None:
        async with table.lock:
            if table.status != "over":
                raise Refusal(refusals.NOT_OVER)
            if table.rematch is None:
                stored = await self._deal(
                    table.name, table.options, table.map, table.pace, table.seats
                )
                stored.hints = table.hints
                await durably(self._store.create, stored, table.id)
                table.rematch = stored.id
                table.changed()

    async def table(self, table_id: str) -> Table:
        if table_id not in self._tables:
            loaded = await durably(self._load, table_id)
            # Someone else may have asked for it meanwhile.
            if self._tables.setdefault(table_id, loaded) is loaded:
                task = asyncio.create_task(BotPlay(loaded, self._workers).run())
                self._bots.add(task)
                task.add_done_callback(self._bots.discard)
        return self._tables[table_id]

    async def close(self) -> None:
        for task in self._bots:
            task.cancel()
        await asyncio.gather(*self._bots, return_exceptions=True)
        self._workers.close()
        self._store.close()

    async def _deal(
        self, name: str, options: Json, map_text: str | None, pace: Pace, seats: list[Seat]
    ) -> StoredTable:
        key = luck.new_key(None if self._seeds is None else next(self._seeds))
        try:
            plan = None if map_text is None else await asyncio.to_thread(map_file.parse, map_text)
            game = await asyncio.to_thread(
                catalogue.deal_game, name, len(seats), options, key, False, plan
            )
        except InvalidOptions as error:
            raise Refusal(Reason("invalid_options", str(error))) from None
        opening = [record.header(game._history, key, False), *record.moves(game._history)]
        return StoredTable(secrets.token_hex(8), options, pace, None, opening, seats, map=map_text)

    def _load(self, table_id: str) -> Table:
        try:
            stored = self._store.load(table_id) if re.fullmatch(r"\w{1,32}", table_id) else None
            if stored is None:
                raise Refusal(refusals.NO_TABLE)
            return Table(stored, self._store)
        except (InvalidRecord, ValueError) as error:
            log.error("Table %s cannot be read: %s", table_id, error)
            raise Refusal(refusals.DAMAGED) from error
