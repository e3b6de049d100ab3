"""What one connection has been told of its table, and the update that brings it up to date."""

import json

from landnam.kernel.action import NOBODY
from landnam.kernel.event import Json, seen_by
from landnam.server import settings
from landnam.server.limits import background
from landnam.server.storage.store import ChatMessage
from landnam.server.tables import moves, standing_orders
from landnam.server.tables.chat import places_among
from landnam.server.tables.info import table_info
from landnam.server.tables.table import Table

_BRIEF = 2500
"""So many events and chat take under ten milliseconds, and most games have fewer in all."""
_SKIMMED = 20
"""Placing a chat line only reads each event's kind, so this many cost as much as sending one."""


class Updates:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._has_layout = False
        self._past: tuple[int, int] | None = None
        """Changes when what was sent may no longer be how the game went."""
        self._events = self._chat_lines = self._said = 0
        self.has_more = False

    async def next(self, seat: int | None) -> str:
        """If the rules fail to show the position, the table stops, and the update has no view."""
        table = self._table
        try:
            return await self._next(seat, not table.is_gathering)
        except Exception:
            if not table.is_stopped:
                table.stop()
            self._past = None
            return await self._next(seat, started=False)

    async def _next(self, seat: int | None, started: bool) -> str:
        """The table is read before any wait, so the update is of one moment."""
        table, game = self._table, self._table.game
        past = table.saved.loads, table.saved.move_log.take_backs
        full = self._past != past
        if full:
            self._events = self._chat_lines = self._said = 0
        happened = game.engine.history.events if started else []
        events = happened[self._events : self._events + settings.EVENTS_PER_UPDATE]
        chat, needs_layout = table.saved.chat[self._chat_lines :], started and not self._has_layout
        self._past, self._has_layout = past, started
        self._events += len(events)
        self._chat_lines += len(chat)
        said_before = self._said
        self._said += sum(line.notice is None for line in chat)
        self.has_more = self._events < len(happened)
        prompt = table.prompt_id(seat) if seat is not None and table.status == "playing" else None
        update = {
            "type": "update",
            "full": full,
            "more": self.has_more,
            "table": table_info(table),
            "seat": seat,
            "may_take_back": table.may_take_back(seat),
            "orders": None
            if seat is None
            else standing_orders.to_json(table.seats[seat], game, seat),
        }
        so_far = happened.copy() if chat else []
        work = len(events) + len(chat) + len(so_far) // _SKIMMED
        is_costly = moves.is_costly(game) or work > _BRIEF
        shown = game.copy() if is_costly else game  # Another thread must not share its caches.

        def finish() -> str:
            viewer = NOBODY if seat is None else seat
            choices = shown.engine.choices(viewer) if prompt else None
            return text_of(
                update
                | {
                    "layout": shown.layout if needs_layout else None,
                    "view": shown.view(seat) if started else None,
                    "prompt": prompt and {"id": prompt, "choices": choices},
                    "events": [seen_by(event, viewer) for event in events],
                }
                | _chat_and_notices(chat, places_among(so_far, chat), said_before)
            )

        return await background.call_if(is_costly, finish)


def text_of(message: Json) -> str:
    return json.dumps(message, separators=(",", ":"))


def _chat_and_notices(lines: list[ChatMessage], places: list[int], said_before: int) -> Json:
    chat: list[Json] = []
    notices: list[Json] = []
    for line, after in zip(lines, places, strict=True):
        if line.notice is None:
            signed = {} if line.name is None else {"name": line.name}
            chat.append({"seat": line.seat, "text": line.text, "after": after, **signed})
        else:
            about = {"kind": line.notice, "seat": line.seat, "name": line.text, "by": line.by}
            place = {"after": after, "said": said_before + len(chat)}
            notices.append({**about, "seconds": line.seconds, **place})
    return {"chat": chat, "notices": notices} if notices else {"chat": chat}
