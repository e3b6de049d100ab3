"""The part of a table that is in the database. Only this class changes it in memory.

Each change is stored first, then made in memory, and only then announced. Changes take turns:
every method that writes must be called inside `async with saved.lock()`.
"""

import asyncio
import contextlib
import logging
from collections import Counter
from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import Any

import sqlalchemy as sa

from landnam.kernel.game import Game
from landnam.server import metrics
from landnam.server.protocol import refusals
from landnam.server.protocol.refusals import Refusal
from landnam.server.storage import results, store, summaries, timing
from landnam.server.storage.quota import StorageQuota
from landnam.server.storage.store import ChatMessage, Move, TableConfig
from landnam.server.storage.writer import DatabaseWriter, Work
from landnam.server.tables import loading, seating, summary
from landnam.server.tables.deadlines import Deed
from landnam.server.tables.loading import LoadedTable
from landnam.server.tables.timekeeper import Timekeeper

log = logging.getLogger("landnam")


def create(db: sa.Connection, config: TableConfig, rematch_of: str | None = None) -> None:
    store.create(db, config, rematch_of)
    if not config.uploaded:
        summaries.put(db, config.id, summary.of(config, None))


class SavedTable:
    def __init__(
        self,
        loaded: LoadedTable,
        writer: DatabaseWriter,
        quota: StorageQuota,
        clocks: Timekeeper,
        changed: Callable[[], None],
    ) -> None:
        self._id = loaded.config.id
        self._writer, self._quota, self._changed = writer, quota, changed
        self._clocks = clocks
        self._lock = asyncio.Lock()
        self.is_gone = False
        """True once it is deleted, or dropped from memory."""
        self.is_damaged = False
        self.loads = 0
        """It rises when what was told may have changed, so connections must start afresh."""
        self._adopt(loaded)

    def _adopt(self, loaded: LoadedTable) -> None:
        self.config = loaded.config
        self.chat = loaded.chat
        self.game = loaded.game
        self.move_log = loaded.move_log
        self._clocks.adopt(loaded.timing)
        self._summary = summary.of(loaded.config, loaded.game)
        self._index_chat()
        self._epoch: int | None = loaded.epoch
        """The writer's epoch in which this was read. None after a failed write."""
        self.loads += 1

    def _index_chat(self) -> None:
        self._chat_commands = {(x.seat, x.command) for x in self.chat}
        self.lines_by = Counter((x.seat, x.notice) for x in self.chat)
        """By seat and kind of notice, or None for what the seat said."""

    @property
    def has_failed_write(self) -> bool:
        """Whether its own last write failed, and so may or may not have been stored."""
        return self._epoch is None

    def has_command(self, seat: int, command: str) -> bool:
        return (seat, command) in self.move_log.commands or (seat, command) in self._chat_commands

    @contextlib.asynccontextmanager
    async def lock(self) -> AsyncIterator[None]:
        """Waits for other changes to end. If a write has failed, it reads the table again."""
        async with self._lock:
            if self._epoch != self._writer.epoch and not self.is_gone:
                await self._reload()
            if self.is_gone:
                raise Refusal(refusals.NO_TABLE)
            yield

    async def add_move(
        self, move: Move, after: Game, notice: ChatMessage | None = None, deed: Deed | None = None
    ) -> None:
        await self._quota.admit_row()
        ending = summary.ending(self.config, after)

        def change(db: sa.Connection) -> None:
            store.add_move(db, self._id, self.move_log.size, move)
            if ending:
                results.add(db, ending)

        await self._write_with(notice, self.config, after, change, deed)
        self.move_log.note(move, self.game)
        self.game = after
        self._clocks.note(deed)
        metrics.MOVES.inc()
        self._changed()

    async def add_chat_message(self, said: ChatMessage) -> None:
        await self._quota.admit_row(said.text)
        await self._write(lambda db: store.add_chat_message(db, self._id, len(self.chat), said))
        self._note(said)
        self._changed()

    async def admit_notice(self) -> None:
        await self._quota.admit_row()

    async def update(self, config: TableConfig, game: Game, notice: ChatMessage | None) -> None:
        if config != self.config:
            change = partial(store.update, before=self.config, after=config)
            await self._write_with(notice, config, game, change)
            self.config, self.game = config, game
            self._changed()

    async def keep_time(self, deed: Deed | None = None) -> None:
        """Stores a slow table's deadlines, if an outage or this deed has changed them."""
        if self._clocks.after(self.config, self.game, deed) != self._clocks.stored:
            await self._write_with(None, self.config, self.game, lambda db: None, deed)
            self._changed()

    async def reorder(self, order: list[int | None], game: Game, **changes: Any) -> None:
        """Each place gets the seat that `order` names, or an open one. `game` has that many."""
        seats = tuple(seating.OPEN if old is None else self.config.seats[old] for old in order)
        moved = self.config._replace(seats=seats)
        # A list of refused seats would now name other people.
        seats = tuple(seat._replace(refuse_from=None) for seat in seats)
        config = moved._replace(seats=seats, **changes)

        def change(db: sa.Connection) -> None:
            store.reorder(db, self._id, order)
            store.update(db, moved, config)

        await self._write_with(None, config, game, change)
        self.config, self.game = config, game
        places = {old: new for new, old in enumerate(order) if old is not None}
        self.chat = [
            x._replace(seat=places.get(x.seat, 0), by=None if x.by is None else places.get(x.by))
            for x in self.chat
        ]
        self._index_chat()
        self.loads += 1
        self._changed()

    async def add_summary(self) -> None:
        """For a table that was stored before tables had one."""
        await self._write(
            lambda db: summaries.put(
                db, self._id, self._summary, summaries.last_moved(db, self._id)
            )
        )

    async def add_rematch(self, rematch: TableConfig) -> None:
        await self._write(lambda db: create(db, rematch, self._id))
        self.config = self.config._replace(rematch=rematch.id)
        self._changed()

    async def delete(self) -> None:
        await self._write(lambda db: store.delete(db, self._id))
        log.info("A table was deleted", extra={"table": self._id})
        self.mark_gone()

    def mark_gone(self) -> None:
        self.is_gone = True
        self._changed()

    async def read_transfer_tokens(self) -> None:
        """Learns of any link that `landnam seat` has made beside this server. It needs the lock."""
        seats, _ = await self._writer.read(lambda db: store.seats_of(db, self._id))
        self.config = self.config._replace(seats=seats or self.config.seats)

    async def reread(self) -> None:
        """For a change that spans tables, and so was made in the database. It takes the lock."""
        async with self._lock:
            self._epoch = None
            await self._reload()

    def _note(self, line: ChatMessage) -> None:
        self.chat.append(line)
        self._chat_commands.add((line.seat, line.command))
        self.lines_by[line.seat, line.notice] += 1

    async def _write_with(
        self,
        notice: ChatMessage | None,
        config: TableConfig,
        game: Game,
        change: Work,
        deed: Deed | None = None,
    ) -> None:
        """One transaction stores a change with its notice, and the summary and clocks after it."""
        after, clocks = summary.of(config, game), self._clocks.after(config, game, deed)

        def work(db: sa.Connection) -> None:
            change(db)
            if notice:
                store.add_chat_message(db, self._id, len(self.chat), notice)
            if after != self._summary:
                summaries.put(db, self._id, after)
            if clocks != self._clocks.stored:
                timing.put(db, self._id, clocks)

        await self._write(work)
        self._summary = after
        self._clocks.adopt(clocks)
        if notice:
            self._note(notice)

    async def _write(self, work: Work) -> None:
        try:
            await self._writer.write(work, self._epoch)
        except BaseException:
            self._epoch = None
            self._changed()
            raise

    async def _reload(self) -> None:
        try:
            loaded = await loading.load(self._writer, self._id)
        except Refusal as refusal:
            self.is_gone = refusal.reason == refusals.NO_TABLE
            self.is_damaged |= refusal.reason == refusals.DAMAGED
            if self.is_gone or self.is_damaged:
                self._changed()
            raise
        ours = self.config, self.chat, self.move_log.size
        if (loaded.config, loaded.chat, loaded.move_log.size) == ours:
            self._epoch = loaded.epoch
            self._clocks.adopt(loaded.timing)
        else:
            self._adopt(loaded)
            self._changed()
