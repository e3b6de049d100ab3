"""Hands each command from a seat to the function that carries it out."""

from typing import assert_never

from landnam.kernel.event import Json
from landnam.server.bots import coaching
from landnam.server.http import guard
from landnam.server.http.backend import Backend
from landnam.server.protocol import from_client, refusals
from landnam.server.protocol.refusals import Refusal
from landnam.server.storage.store import Seat
from landnam.server.tables import chat, handover, play, players, waiting_room
from landnam.server.tables.table import Table

_REORDERING = (from_client.Arrange, from_client.SetRules)


async def answer(
    backend: Backend,
    table: Table,
    seat: int,
    message: from_client.Command | from_client.Advise | from_client.MoveSeat,
) -> Json:
    if isinstance(message, from_client.Advise):
        advice = await coaching.advice(table, backend.workers, seat, message.prompt)
        return {"type": "advice", "id": message.id, **advice}
    if isinstance(message, from_client.MoveSeat):
        return {
            "type": "heir",
            "id": message.id,
            "token": await handover.new_transfer_token(table, seat),
        }
    if not table.is_done(seat, message.id):
        seats = table.seats
        try:
            await _carry_out(backend, table, seat, message)
        except Refusal as refusal:
            if refusal.reason != refusals.NOT_STORED:
                raise
            # A second try finds out whether the first was stored, or the database is back.
            if not (isinstance(message, _REORDERING) and await _was_stored(table, seats)):
                await _carry_out(backend, table, seat, message)
        table.note_done(seats[seat], message.id)
    return {"type": "done", "id": message.id}


async def _was_stored(table: Table, before: tuple[Seat, ...]) -> bool:
    """A new order is the one change that must not be made twice."""
    async with table.saved.lock():
        return [x.token_hash for x in table.seats] != [x.token_hash for x in before]


async def _carry_out(
    backend: Backend, table: Table, seat: int, command: from_client.Command
) -> None:
    match command:
        case from_client.Act():
            await play.act(table, seat, command.id, command.prompt, command.actions)
        case from_client.TakeBack():
            await play.take_back(table, seat, command.id, command.prompt)
        case from_client.Say():
            await chat.say(table, seat, command.id, command.text)
        case from_client.SetOrders():
            await players.set_orders(table, seat, command)
        case from_client.Vacate():
            await players.vacate(table, seat, command.seat)
        case from_client.StandIn():
            await players.stand_in(table, seat, command.seat, command.on)
        case from_client.Pause():
            await players.pause(table, seat, command.on)
        case from_client.AnswerClaim():
            await handover.answer(table, seat, command.code, command.agree)
        case from_client.Rematch():
            await backend.service.rematch(table)
        case from_client.SeatBot():
            backend.service.check_bots([command.bot])
            await players.seat_bot(table, seat, command.seat, command.bot)
        case from_client.SetPace():
            async with players.as_host(table, seat):
                await table.update(pace=command.pace)
        case from_client.SetTimer():
            await players.set_timer(table, seat, command.timer)
        case from_client.SetBank():
            await players.set_bank(table, seat, command.bank)
        case from_client.SetColour():
            await waiting_room.set_colour(table, seat, command.colour)
        case from_client.SetRules():
            guard.charge_as_costly()
            await waiting_room.set_rules(table, seat, command)
        case from_client.Arrange():
            await waiting_room.arrange(table, seat, command.order)
        case from_client.Start():
            await waiting_room.start(table, seat)
        case from_client.Delete():
            await players.delete(table, seat)
        case _:
            assert_never(command)
