"""What the server tells a table about its seats, its timer and its host.

A notice is stored among the chat's lines, in the same write as the change that it tells of. So all
of these need the table's lock.
"""

from landnam.kernel.game import Game
from landnam.server import settings
from landnam.server.protocol import refusals
from landnam.server.protocol.fields import NoticeKind
from landnam.server.protocol.refusals import Refusal
from landnam.server.storage.store import ChatMessage
from landnam.server.tables import chat, seating
from landnam.server.tables.table import Table


async def required(
    table: Table, seat: int, kind: NoticeKind, by: int | None = None, game: Game | None = None
) -> ChatMessage:
    """For a change that must be refused rather than go untold. `game` is the one that it leaves."""
    if table.saved.lines_by[seat, kind] >= settings.MAX_NOTICES:
        raise Refusal(refusals.CHAT_FULL)
    await table.saved.admit_notice()
    command, name = f"notice {len(table.saved.chat)}", table.seats[seat].name or ""
    line = ChatMessage(seat, command, name, chat.place_now(table, game), kind, by)
    return chat.signed(table, line)


async def if_room(
    table: Table, seat: int, kind: NoticeKind, by: int | None = None, game: Game | None = None
) -> ChatMessage | None:
    """For a change that keeps the game moving, and so goes ahead even past a limit."""
    try:
        return await required(table, seat, kind, by, game)
    except Refusal as refusal:
        if refusal.reason == refusals.NOT_STORED:
            raise
        return None


def no_seat(table: Table, token_hash: str) -> Refusal:
    """The refusal for a token that holds no seat, which tells its owner if they were removed."""
    removed = (line.token_hash for line in table.saved.chat if line.token_hash)
    was_removed = any(seating.matches(token_hash, each) for each in removed)
    return Refusal(refusals.BAD_TOKEN, refusals.REMOVED if was_removed else None)
