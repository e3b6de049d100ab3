"""One WebSocket: a seat's or a spectator's line to a table."""

import asyncio
import contextlib
import json

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError

from landnam.kernel.event import Json
from landnam.server import coaching, protocol, refusals, seating
from landnam.server.hall import Hall
from landnam.server.refusals import Refusal
from landnam.server.table import Table

HELLO_SECONDS = 30
_POLICY_VIOLATION = 1008
_FROM_CLIENT: TypeAdapter[protocol.FromClient] = TypeAdapter(protocol.FromClient)


async def serve_socket(socket: WebSocket, hall: Hall, table_id: str) -> None:
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect):
        try:
            hello = _parse(await asyncio.wait_for(_receive(socket), HELLO_SECONDS))
            if not isinstance(hello, protocol.Hello):
                raise Refusal(refusals.HELLO_FIRST)
            table = await hall.table(table_id)
            seat = None if hello.token is None else seating.seat_of(hello.token, table.seats)
        except (Refusal, TimeoutError) as error:
            reason = error.reason if isinstance(error, Refusal) else refusals.HELLO_FIRST
            await _send(socket, {"type": "refused", "id": None, "reason": reason.to_json()})
            await socket.close(_POLICY_VIOLATION)
        else:
            await Connection(socket, hall, table, seat).run()


class Connection:
    """Nothing is queued for it. Whenever it can take an update, it gets the table as it stands."""

    def __init__(self, socket: WebSocket, hall: Hall, table: Table, seat: int | None) -> None:
        self._socket = socket
        self._hall = hall
        self._table = table
        self._seat = seat
        self._behind = asyncio.Event()
        self._sending = asyncio.Lock()
        self._greeted = self._has_layout = False
        self._events = self._remarks = 0

    async def run(self) -> None:
        table = self._table
        table.watchers.add(self._behind)
        table.online[self._seat] += 1
        table.changed()
        pusher = asyncio.create_task(self._push())
        try:
            while True:
                reply = await self._answer(await _receive(self._socket))
                await self._catch_up()
                await _send(self._socket, reply)
        finally:
            pusher.cancel()
            table.watchers.discard(self._behind)
            table.online[self._seat] -= 1
            table.changed()

    async def _push(self) -> None:
        with contextlib.suppress(WebSocketDisconnect):
            while True:
                await self._behind.wait()
                await self._catch_up()

    async def _catch_up(self) -> None:
        async with self._sending:
            if self._behind.is_set():
                self._behind.clear()
                await _send(self._socket, self._update())

    def _update(self) -> Json:
        table, seat, game = self._table, self._seat, self._table.game
        started = table.status != "gathering"
        events = game.events(seat, self._events) if started else []
        prompt = None
        if seat is not None and table.status == "playing":
            choices = game._state.ruleset.choices(game._state, seat)
            prompt = {"id": table.prompt_id(seat), "choices": choices}
        update = {
            "type": "update",
            "full": not self._greeted,
            "table": table.info(),
            "seat": seat,
            "layout": game.layout if started and not self._has_layout else None,
            "view": game.view(seat) if started else None,
            "prompt": prompt,
            "events": events,
            "chat": [
                {"seat": said.seat, "text": said.text, "after": said.after}
                for said in table.chat[self._remarks :]
            ],
        }
        self._greeted, self._has_layout = True, started
        self._events += len(events)
        self._remarks = len(table.chat)
        return update

    async def _answer(self, text: str | bytes) -> Json:
        try:
            message = _parse(text)
            if isinstance(message, protocol.Ping):
                return {"type": "pong"}
            if isinstance(message, protocol.Hello):
                raise Refusal(refusals.HELLO_FIRST)
            if self._seat is None:
                raise Refusal(refusals.SPECTATOR)
            if isinstance(message, protocol.Advise):
                advice = await coaching.advice(self._table, self._seat, message.prompt)
                return {"type": "advice", "id": message.id, **advice}
            await self._obey(self._seat, message)
        except Refusal as refusal:
            return {"type": "refused", "id": _id_in(text), "reason": refusal.reason.to_json()}
        return {"type": "done", "id": message.id}

    async def _obey(self, seat: int, command: protocol.Command) -> None:
        table = self._table
        match command:
            case protocol.Act():
                await table.act(seat, command.id, command.prompt, command.actions)
            case protocol.Say():
                await table.say(seat, command.id, command.text)
            case protocol.Rematch():
                await self._hall.rematch(table)
            case _ if seat != seating.HOST:
                raise Refusal(refusals.NOT_HOST)
            case protocol.SeatBot():
                await table.seat_bot(command.seat, command.bot)
            case protocol.SetPace():
                await table.set_pace(command.pace)


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _send(socket: WebSocket, message: Json) -> None:
    text = json.dumps(message, separators=(",", ":"))
    try:
        await socket.send_text(text)
    except RuntimeError as closed:
        raise WebSocketDisconnect from closed


def _parse(text: str | bytes) -> protocol.FromClient:
    if len(text) > protocol.MAX_MESSAGE_BYTES:
        raise Refusal(refusals.too_large(protocol.MAX_MESSAGE_BYTES))
    try:
        return _FROM_CLIENT.validate_json(text)
    except ValidationError as error:
        raise refusals.malformed(error) from None


def _id_in(text: str | bytes) -> str | None:
    """The id of a command, even a malformed one, so that its sender stops waiting."""
    try:
        found = json.loads(text)["id"]
    except (ValueError, TypeError, KeyError, RecursionError):
        return None
    return found if isinstance(found, str) and len(found) <= 64 else None
