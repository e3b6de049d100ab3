"""Making a move at a table, or taking one back. People and bots both come this way."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from landnam.kernel.game import Game
from landnam.server import settings
from landnam.server.limits import background
from landnam.server.protocol import refusals
from landnam.server.protocol.fields import NoticeKind
from landnam.server.protocol.refusals import Refusal
from landnam.server.storage.store import Move
from landnam.server.tables import moves, notices
from landnam.server.tables.deadlines import Deed
from landnam.server.tables.table import Table

Mover = Literal["player", "timer", "bot"]
"""A stand-in and a standing order count as bots."""

_ROOM_TO_END = 256 << 10
"""This is more than one move, the names and the result can add to a record."""
_WHY_NOT = {
    "gathering": refusals.NOT_STARTED,
    "paused": refusals.PAUSED,
    "stopped": refusals.STOPPED,
}


async def act(
    table: Table,
    seat: int,
    command: str,
    prompt: str,
    actions: Sequence[str],
    *,
    by: Mover = "player",
    told: NoticeKind | None = None,
) -> None:
    """The table gets the notice `told`, or one for the first of a run of the timer's moves."""
    async with table.saved.lock():
        if table.is_done(seat, command):
            return
        _check_may_move(table, seat, prompt)
        try:
            work = partial(moves.played_with_lines, table.game, seat, actions)
            after, lines = await background.call_if(moves.is_costly(table.game), work)
        except Refusal:
            raise
        except Exception as fault:
            table.stop()
            raise Refusal(refusals.STOPPED) from fault
        if by == "timer" and not table.clocks.is_late(seat):
            told = "timed_out"
        notice = None if told is None else await notices.if_room(table, seat, told)
        deed = None if by == "bot" else Deed(seat, "moved" if by == "player" else "timed_out")
        await table.saved.add_move(Move.of(seat, command, lines), after, notice, deed)


async def take_back(table: Table, seat: int, command: str, prompt: str) -> None:
    async with table.saved.lock():
        if table.is_done(seat, command):
            return
        _check_may_move(table, seat, prompt)
        if not table.may_take_back(seat):
            raise Refusal(refusals.TOO_LATE)
        last = table.saved.move_log.revocable[-1]
        after = Game(table.game.engine.taken_back(last.lines, last.before))
        notice = await notices.if_room(table, seat, "took_back", seat, after)
        await table.saved.add_move(Move.of(seat, command, []), after, notice, Deed(seat, "moved"))


def _check_may_move(table: Table, seat: int, prompt: str) -> None:
    if table.status in _WHY_NOT:
        raise Refusal(_WHY_NOT[table.status])
    if prompt != table.prompt_id(seat):
        raise Refusal(refusals.STALE)
    move_log = table.saved.move_log
    is_full = move_log.bytes + _ROOM_TO_END >= settings.MAX_RECORD_BYTES
    if is_full or move_log.size >= settings.MAX_MOVES:
        raise Refusal(refusals.TOO_LONG)
