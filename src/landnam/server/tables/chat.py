"""A table's chat: what people say, and where each line stands among the game's events."""

from itertools import accumulate

from landnam import legacy
from landnam.kernel.event import Json
from landnam.kernel.game import Game
from landnam.server import settings
from landnam.server.protocol import refusals
from landnam.server.protocol.refusals import Refusal
from landnam.server.storage.store import ChatMessage
from landnam.server.tables.table import Table


async def say(table: Table, seat: int, command: str, text: str) -> None:
    async with table.saved.lock():
        if table.is_done(seat, command):
            return
        said = sum(count for (_, notice), count in table.saved.lines_by.items() if notice is None)
        if said >= settings.MAX_CHAT_MESSAGES:
            raise Refusal(refusals.CHAT_FULL)
        if not table.chat_limits[seat].spend():
            raise Refusal(refusals.TOO_FAST)
        line = ChatMessage(seat, command, text, place_now(table))
        await table.saved.add_chat_message(signed(table, line))


def signed(table: Table, line: ChatMessage) -> ChatMessage:
    """Before the start a seat may change hands, so its number does not tell whose line it is."""
    seat = table.seats[line.seat]
    return line._replace(name=seat.name, person=seat.person) if table.is_gathering else line


def place_now(table: Table, game: Game | None = None) -> int:
    """The place for a new line, in the table's game or in the one that is about to replace it."""
    events = (game or table.game).engine.history.events
    return 0 if table.is_gathering else len(_anchors(events))


def places_among(events: list[Json], lines: list[ChatMessage]) -> list[int]:
    """How many of a game's events come before each of these lines."""
    anchors = _anchors(events)
    others = len(events) - len(anchors)
    # A take-back shortens the game, and what was said of the lost move still comes before it.
    places = [*accumulate((line.after for line in reversed(lines)), min)][::-1]
    return [anchors[place] if place < len(anchors) else place + others for place in places]


def _anchors(events: list[Json]) -> list[int]:
    """A stored line counts only these events, since a later version may tell more of a game."""
    return [index for index, event in enumerate(events) if event["kind"] in legacy.FIRST_EVENTS]
