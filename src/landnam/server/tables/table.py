"""A table in memory: its parts, and what follows from several of them together.

What people do at a table is in `play.py`, `chat.py`, `players.py`, `waiting_room.py` and
`handover.py`.
"""

import asyncio
import contextlib
import logging
import time
import weakref
from collections import defaultdict, deque
from functools import partial
from typing import Any

from landnam.kernel.game import Game
from landnam.server import metrics, settings
from landnam.server.limits import background
from landnam.server.limits.rate_limit import RateLimit
from landnam.server.protocol.fields import Status
from landnam.server.storage.quota import StorageQuota
from landnam.server.storage.store import ChatMessage, Seat, TableConfig
from landnam.server.storage.writer import DatabaseWriter
from landnam.server.tables import dealing, seating, waiting
from landnam.server.tables.claims import Claims
from landnam.server.tables.loading import LoadedTable
from landnam.server.tables.presence import Presence
from landnam.server.tables.saved import SavedTable
from landnam.server.tables.solver_progress import SolverProgress
from landnam.server.tables.timekeeper import Timekeeper
from landnam.server.tables.uptime import Uptime
from landnam.server.tables.watchers import Watchers

log = logging.getLogger("landnam")

_RECENT_COMMANDS = 64


class Table:
    def __init__(
        self, loaded: LoadedTable, writer: DatabaseWriter, quota: StorageQuota, uptime: Uptime
    ) -> None:
        # A cycle would keep a dropped table in memory for up to an hour: see `ShortPauses`.
        changed = partial(Table.changed, weakref.proxy(self))
        self.id = loaded.config.id
        self.clocks = Timekeeper(loaded.timing, uptime)
        self.saved = saved = SavedTable(loaded, writer, quota, self.clocks, changed)
        # The other parts are in memory only.
        self.presence = Presence(changed, lambda: saved.config.seats)
        self.solver = SolverProgress(changed)
        self.watchers = Watchers()
        self.claims = Claims()
        self.chat_limits = defaultdict[int, RateLimit](
            partial(RateLimit, settings.CHAT_PER_SECOND, settings.CHAT_BURST)
        )
        self.club_changes = 0
        """It rises when someone may have left its club, so connections must ask again."""
        self._seat_order = asyncio.Lock()
        self.review: asyncio.Task[list[bytes]] | None = None
        """`review.py` keeps its result here, since everyone at a table asks at the same moment."""
        self.changed_at = time.monotonic()
        self._has_fault = False
        self._recent_commands = deque[tuple[str | None, str]](maxlen=_RECENT_COMMANDS)
        """Only moves and chat are stored with their commands' ids. These are the others."""

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def config(self) -> TableConfig:
        return self.saved.config

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.saved.config.seats

    @property
    def is_stopped(self) -> bool:
        return self._has_fault or self.saved.is_damaged

    @property
    def is_slow(self) -> bool:
        return waiting.is_slow(self.config)

    @property
    def is_gathering(self) -> bool:
        return waiting.is_gathering(self.config)

    @property
    def leader(self) -> int | None:
        """While the host is away, the first person who is there keeps things moving.

        Not so at a new table before its start, whose host may be off sending its link to people.
        """
        is_new = self.is_gathering and not self.config.is_rematch
        return next(iter([] if is_new else self.presence.people()), seating.host(self.seats))

    def steady_seats(self) -> contextlib.AbstractAsyncContextManager[None]:
        """Within this no other command moves people, so a seat's number means one person."""
        return self._seat_order if self.is_gathering else contextlib.nullcontext()

    @property
    def status(self) -> Status:
        if self.config.uploaded:
            return "uploaded"
        if self.is_gathering:
            return "gathering"
        if self.is_stopped:
            return "stopped"
        if self.game.is_over:
            return "over"
        return "paused" if waiting.is_paused(self.config) else "playing"

    def prompt_id(self, seat: int) -> str:
        """Changes when the seat moves or the turn does, but not when others act beside it."""
        moves = self.saved.move_log
        return f"{self.game.turn}.{moves.moves_by[seat] + moves.take_backs}"

    def may_take_back(self, seat: int | None) -> bool:
        revocable = self.saved.move_log.revocable
        return self.status == "playing" and any(move.seat == seat for move in revocable)

    def waits_on(self) -> list[int]:
        """The people's seats that the game truly waits on, less any whose time has run out."""
        waited = waiting.waits_on(self.config, self.game) if self.status == "playing" else []
        return [seat for seat in waited if not (self.is_slow and self.clocks.is_late(seat))]

    def is_done(self, seat: int, command: str) -> bool:
        """Moves and chat ask this again under the lock, since a repeat may have got in first."""
        recent = self.seats[seat].token_hash, command
        return self.saved.has_command(seat, command) or recent in self._recent_commands

    def note_done(self, seat: Seat, command: str) -> None:
        """Moves are left out, since they would soon push the other commands out."""
        number = seating.held_by(seat.token_hash or "", self.seats)
        if number is not None and not self.is_done(number, command):
            self._recent_commands.append((seat.token_hash, command))

    def changed(self) -> None:
        """Brings the clocks up to date, and wakes every connection and the autoplayer."""
        self.changed_at = time.monotonic()
        # With nobody there, live timers would pass turn after turn for ever.
        is_running = self.status == "playing" and self.presence.is_attended
        self.clocks.follow(self.config, self.game, is_running)
        self.watchers.wake()

    def stop(self) -> None:
        """Stops this table alone. Call it while handling the fault, so that the log has it."""
        log.exception("A fault has stopped a table", extra={"table": self.id})
        metrics.FAULTS.inc()
        self._has_fault = True
        self.changed()

    async def update(self, notice: ChatMessage | None = None, **changes: Any) -> None:
        """Alters the config. With no waiting room, that may start the game. It needs the lock."""
        config = self.config._replace(**changes)
        if config.dice_secret and config.waiting_room:
            config = config._replace(seats=seating.pinned(config.seats))
        elif config.dice_secret and seating.all_here(config.seats):
            await self.start(config, notice)
            return
        await self.saved.update(config, self.game, notice)

    async def start(self, config: TableConfig, notice: ChatMessage | None = None) -> None:
        """It needs the lock, and a salt from everyone."""
        game, opening = await background.call(lambda: dealing.start(config, self.game))
        await self.saved.update(config._replace(dice_secret=None, opening=opening), game, notice)

    async def reseat(self, number: int, seat: Seat, notice: ChatMessage | None = None) -> None:
        await self.update(notice, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))
