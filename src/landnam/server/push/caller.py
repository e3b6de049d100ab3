"""Deciding whom a table calls. The courier does the posting, so no move waits for a service.

A slow table calls a person once for each turn that waits for them, as soon as it is out of their
sight. A live table calls once for each absence, and only for a move that they have not seen come.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

import sqlalchemy as sa

from landnam.server.protocol.refusals import Refusal
from landnam.server.storage import calls
from landnam.server.storage.calls import Kind
from landnam.server.storage.writer import DatabaseWriter
from landnam.server.tables import seating
from landnam.server.tables.clocks import stretch_of
from landnam.server.tables.table import Table

log = logging.getLogger("landnam")

AWAY_SECONDS = 10.0
"""Nobody is called sooner after leaving, since they may only be reloading the page."""
RETRY_SECONDS = 2.0


class _Wish(NamedTuple):
    """What should become of a seat's call."""

    step: Literal["send", "hold", "withdraw", "clear"]
    kind: Kind = "live"
    occasion: str = ""


class Caller:
    def __init__(self, table: Table, writer: DatabaseWriter, wake: Callable[[], None]) -> None:
        """It calls `wake` when something may have fallen due."""
        self._table, self._writer, self._wake = table, writer, wake
        self._changed = asyncio.Event()
        self._stored: dict[int, _Wish] = {}
        self._left_at: dict[int, float] = {}
        self._seen = dict.fromkeys(_awaited(table), self._occasion())
        """The waits that are no news: those that were in sight, or began before it was loaded."""

    async def run(self) -> None:
        table = self._table
        try:
            with table.watchers.watching(self._changed):
                while not table.saved.is_gone:
                    self._changed.clear()
                    await self._store(self._wishes())
                    await self._changed.wait()
        except Exception:
            log.exception("A fault has ended a table's notices", extra={"table": table.id})

    def _wishes(self) -> dict[int, _Wish]:
        table, now = self._table, time.time()
        people = [n for n, seat in enumerate(table.seats) if seat.person and seat.token_hash]
        awaited, occasion = _awaited(table) if people else [], self._occasion()
        away = [n for n in people if not table.presence.is_looking(n)]
        self._left_at = {n: self._left_at.get(n, now) for n in away}
        self._seen = {
            n: occasion for n in awaited if n not in away or self._seen.get(n) == occasion
        }
        wishes = dict.fromkeys(self._stored, _Wish("clear"))
        for seat in people:
            if table.status in ("over", "uploaded"):
                wishes[seat] = _Wish("clear")
            elif table.is_slow:
                wishes[seat] = self._at_slow_table(seat, awaited, occasion)
            elif wish := self._at_live_table(seat, awaited):
                wishes[seat] = wish
            else:
                wishes.pop(seat, None)
        return {seat: wish for seat, wish in wishes.items() if wish != self._stored.get(seat)}

    def _at_slow_table(self, seat: int, awaited: list[int], occasion: str) -> _Wish:
        is_away = seat in self._left_at
        if seat in awaited:
            return _Wish("send" if is_away else "hold", "slow", occasion)
        # After waiting for another person, or a pause that they saw, the move is news again.
        if awaited or (self._table.status == "paused" and not is_away):
            return _Wish("clear")
        return _Wish("withdraw")

    def _at_live_table(self, seat: int, awaited: list[int]) -> _Wish | None:
        if seat not in self._left_at:
            return _Wish("clear")
        if seat not in awaited:
            return _Wish("withdraw")
        occasion = calls.START if self._table.is_gathering else "move"
        return None if seat in self._seen else _Wish("send", "live", occasion)

    def _occasion(self) -> str:
        return calls.START if self._table.is_gathering else str(stretch_of(self._table.game))

    async def _store(self, wishes: dict[int, _Wish]) -> None:
        if not wishes:
            return
        try:
            await self._writer.write(partial(self._write, wishes=wishes))
        except Refusal:
            await asyncio.sleep(RETRY_SECONDS)
            self._changed.set()
            return
        self._stored |= wishes
        if any(wish.step == "send" for wish in wishes.values()):
            self._wake()

    def _write(self, db: sa.Connection, wishes: dict[int, _Wish]) -> None:
        for seat, (step, kind, occasion) in wishes.items():
            if step == "clear":
                calls.clear(db, self._table.id, seat)
            elif step == "withdraw":
                calls.withdraw(db, self._table.id, seat)
            else:
                due = self._left_at[seat] + AWAY_SECONDS if step == "send" else None
                calls.make(db, self._table.id, seat, kind, occasion, due)


def _awaited(table: Table) -> list[int]:
    """Before the start, a full table waits for its leader, and a rematch first for its players."""
    if not table.is_gathering:
        return table.waits_on()
    if seating.OPEN in table.seats:
        return []
    late = [n for n in seating.people(table.seats) if table.seats[n].salt is None]
    if late:
        return late if table.config.is_rematch else []
    return [] if table.leader is None else [table.leader]
