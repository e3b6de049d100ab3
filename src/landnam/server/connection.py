"""One WebSocket: a seat's or a spectator's line to a table."""

import asyncio
import contextlib
import json

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError

from landnam.kernel.errors import Reason
from landnam.kernel.event import Json
from landnam.server import coaching, company, protocol, refusals, seating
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
            token_hash = None if hello.token is None else seating.hashed(hello.token)
            seat = (
                None if token_hash is None else await company.arrive(table, token_hash, hello.salt)
            )
        except (Refusal, TimeoutError) as error:
            reason = error.reason if isinstance(error, Refusal) else refusals.HELLO_FIRST
            await _turn_away(socket, reason)
        else:
            await Connection(socket, hall, table, seat, token_hash).run()


class Connection:
    """Nothing is queued for it. Whenever it can take an update, it gets the table as it stands."""

    def __init__(
        self, socket: WebSocket, hall: Hall, table: Table, seat: int | None, token_hash: str | None
    ) -> None:
        self._socket = socket
        self._hall = hall
        self._table = table
        self._seat = seat
        self._behind = asyncio.Event()
        self._sending = asyncio.Lock()
        self._token_hash = token_hash
        self._has_layout = False
        self._take_backs: int | None = None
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
                if self._is_unseated():
                    await _turn_away(self._socket, refusals.BAD_TOKEN)
                    raise WebSocketDisconnect
                await _send(self._socket, self._update())

    def _is_unseated(self) -> bool:
        seat = self._seat
        return seat is not None and self._table.seats[seat].token_hash != self._token_hash

    def _update(self) -> Json:
        table, seat, game = self._table, self._seat, self._table.game
        started = table.status != "gathering"
        full = self._take_backs != table.take_backs
        if full:
            self._events = self._remarks = 0
        events = game.events(seat, self._events) if started else []
        prompt = None
        if seat is not None and table.status == "playing":
            choices = game._state.ruleset.choices(game._state, seat)
            prompt = {"id": table.prompt_id(seat), "choices": choices}
        update = {
            "type": "update",
            "full": full,
            "table": table.info(),
            "seat": seat,
            "layout": game.layout if started and not self._has_layout else None,
            "view": game.view(seat) if started else None,
            "prompt": prompt,
            "may_take_back": table.may_take_back(seat),
            "orders": None if seat is None else table.orders[seat].to_json(game),
            "events": events,
            "chat": [
                {"seat": said.seat, "text": said.text, "after": said.after}
                for said in table.chat[self._remarks :]
            ],
        }
        self._take_backs, self._has_layout = table.take_backs, started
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
            if self._is_unseated():
                raise Refusal(refusals.BAD_TOKEN)
            table, seat = self._table, self._seat
            if isinstance(message, protocol.Advise):
                advice = await coaching.advice(table, self._hall.workers, seat, message.prompt)
                return {"type": "advice", "id": message.id, **advice}
            if isinstance(message, protocol.MoveSeat):
                token = await company.name_heir(table, seat)
                return {"type": "heir", "id": message.id, "token": token}
            await self._obey(seat, message)
        except Refusal as refusal:
            return {"type": "refused", "id": _id_in(text), "reason": refusal.reason.to_json()}
        return {"type": "done", "id": message.id}

    async def _obey(self, seat: int, command: protocol.Command) -> None:
        table = self._table
        match command:
            case protocol.Act():
                await table.act(seat, command.id, command.prompt, command.actions)
                table.clocks.moved(seat)
            case protocol.TakeBack():
                await table.take_back(seat, command.id, command.prompt)
            case protocol.Say():
                await table.say(seat, command.id, command.text)
            case protocol.SetOrders():
                if command.refuse_offers is not None:
                    table.orders[seat].refuse(table.game, command.refuse_offers)
                if command.pass_building is not None:
                    table.orders[seat].passes = command.pass_building
                table.changed()
            case protocol.Vacate():
                await company.vacate(table, seat, command.seat)
            case protocol.StandIn():
                await company.stand_in(table, seat, command.seat, command.on)
            case protocol.Pause():
                await company.pause(table, seat, command.on)
            case protocol.Rematch():
                await self._hall.rematch(table)
            case _:
                await company.arrange(table, seat, command)


async def _turn_away(socket: WebSocket, reason: Reason) -> None:
    await _send(socket, {"type": "refused", "id": None, "reason": reason.to_json()})
    await socket.close(_POLICY_VIOLATION)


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
