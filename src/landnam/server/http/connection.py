"""One WebSocket: a seat's or a spectator's connection to a table."""

import asyncio
import contextlib
import time

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from landnam.kernel.event import Json
from landnam.server import metrics, settings
from landnam.server.http import commands
from landnam.server.http.backend import Backend
from landnam.server.http.updates import Updates, text_of
from landnam.server.limits import clients
from landnam.server.limits.rate_limit import RateLimit
from landnam.server.protocol import refusals
from landnam.server.protocol.fields import MAX_MESSAGE_BYTES
from landnam.server.protocol.from_client import FromClient, Hello, Ping
from landnam.server.protocol.refusals import Refusal
from landnam.server.tables import notices, players, seating
from landnam.server.tables.table import Table

HELLO_SECONDS = 10
_COOL_OFF_SECONDS = 0.02
_POLICY_VIOLATION = 1008
_FROM_CLIENT: TypeAdapter[FromClient] = TypeAdapter(FromClient)


async def serve_socket(socket: WebSocket, backend: Backend, table_id: str) -> None:
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect), metrics.CONNECTIONS.track_inprogress():
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                hello = _parse(await _receive(socket))
            if not isinstance(hello, Hello):
                raise Refusal(refusals.HELLO_FIRST)
            table = await backend.registry.table(table_id)
            connection = Connection(socket, backend, table, hello)
            await connection.arrive(hello.salt)
        except (Refusal, TimeoutError) as error:
            refusal = error if isinstance(error, Refusal) else Refusal(refusals.HELLO_FIRST)
            await _refuse_and_close(socket, refusal)
        else:
            await connection.run(hello.hidden)


class Connection:
    """Nothing is queued for it. Whenever it can take an update, it gets the table as it stands."""

    def __init__(self, socket: WebSocket, backend: Backend, table: Table, hello: Hello) -> None:
        self._socket = socket
        self._backend = backend
        self._table = table
        self._client = clients.current()
        self._behind = asyncio.Event()
        self._sending = asyncio.Lock()
        self._token_hash = None if hello.token is None else seating.hashed(hello.token)
        self._person = None if hello.person is None else seating.hashed(hello.person)
        self._admitted_at = table.club_changes
        self._updates = Updates(table)
        self._rate_limit = RateLimit(settings.COMMANDS_PER_SECOND, settings.COMMAND_BURST)

    async def arrive(self, salt: str) -> None:
        table = self._table
        who = await self._backend.service.admit(table.config.club, self._person)
        if self._token_hash is not None:
            await players.arrive(table, self._token_hash, salt, who)
        elif table.presence.spectators >= settings.MAX_SPECTATORS:
            raise Refusal(refusals.CROWDED)

    async def run(self, is_hidden: bool) -> None:
        table = self._table
        with table.watchers.watching(self._behind), table.presence.connected(self._token_hash):
            table.presence.note_sight(self, self._token_hash, is_hidden)
            pusher = asyncio.create_task(self._push())
            try:
                while True:
                    await self._serve_one_message()
            finally:
                pusher.cancel()
                table.presence.note_sight(self, self._token_hash, False)

    async def _serve_one_message(self) -> None:
        text, began = await _receive(self._socket), time.monotonic()
        reply = await self._answer(text)
        if not self._table.saved.is_gone:
            await self._catch_up()
        await _send(self._socket, text_of(reply))
        metrics.COMMAND_SECONDS.observe(time.monotonic() - began)
        # Commands that have piled up would otherwise keep everyone else waiting.
        await asyncio.sleep(0)

    async def _push(self) -> None:
        with contextlib.suppress(WebSocketDisconnect):
            while True:
                await self._behind.wait()
                await self._catch_up()

    async def _catch_up(self) -> None:
        async with self._sending:
            has_more = self._behind.is_set()
            while has_more:
                self._behind.clear()
                try:
                    seat = await self._seat()
                except Refusal as refusal:
                    await _refuse_and_close(self._socket, refusal)
                    raise WebSocketDisconnect from None
                await _send(self._socket, await self._updates.next(seat))
                has_more = self._updates.has_more

    async def _seat(self) -> int | None:
        """Where its person sits now. It refuses once they have lost the seat, or left the club."""
        table = self._table
        while self._admitted_at != (changes := table.club_changes):
            await self._backend.service.admit(table.config.club, self._person)
            self._admitted_at = changes
        if table.saved.is_gone:
            raise Refusal(refusals.NO_TABLE)
        if self._token_hash is None:
            return None
        seat = seating.held_by(self._token_hash, table.seats)
        if seat is None:
            raise notices.no_seat(table, self._token_hash)
        return seat

    async def _answer(self, text: str | bytes) -> Json:
        try:
            if not (self._rate_limit.spend() and self._client.commands.spend()):
                await asyncio.sleep(_COOL_OFF_SECONDS)
                raise Refusal(refusals.TOO_FAST)
            message = _parse(text)
            if isinstance(message, Ping):
                self._table.presence.note_sight(self, self._token_hash, message.hidden)
                return {"type": "pong"}
            if isinstance(message, Hello):
                raise Refusal(refusals.HELLO_FIRST)
            if self._token_hash is None:
                raise Refusal(refusals.SPECTATOR)
            async with self._table.steady_seats():
                seat = await self._seat()
                assert seat is not None
                return await commands.answer(self._backend, self._table, seat, message)
        except Refusal as refusal:
            metrics.REFUSALS.labels(refusal.reason.key).inc()
            return {"type": "refused", "id": _id_in(text), "reason": refusal.to_json()}


async def _refuse_and_close(socket: WebSocket, refusal: Refusal) -> None:
    metrics.REFUSALS.labels(refusal.reason.key).inc()
    await _send(socket, text_of({"type": "refused", "id": None, "reason": refusal.to_json()}))
    await socket.close(_POLICY_VIOLATION)


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _send(socket: WebSocket, text: str) -> None:
    try:
        await socket.send_text(text)
    except RuntimeError as closed:
        raise WebSocketDisconnect from closed


def _parse(text: str | bytes) -> FromClient:
    if len(text) > MAX_MESSAGE_BYTES:
        raise Refusal(refusals.too_large(MAX_MESSAGE_BYTES))
    try:
        return _FROM_CLIENT.validate_json(text)
    except ValidationError as error:
        raise refusals.malformed(error) from None


def _id_in(text: str | bytes) -> str | None:
    """The id of a command, even a malformed one, so that its sender stops waiting."""
    try:
        found = from_json(text)["id"]
    except (ValueError, TypeError, KeyError):
        return None
    return found if isinstance(found, str) and len(found) <= 64 else None
