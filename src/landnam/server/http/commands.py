"""Hands each command from a seat to the function that carries it out."""

from typing import assert_never

from landnam.kernel.event import Json
from landnam.server.bots import coaching
from landnam.server.http.backend import Backend
from landnam.server.protocol import messages, refusals
from landnam.server.protocol.refusals import Refusal
from landnam.server.tables import chat, handover, play, players
from landnam.server.tables.table import Table


async def answer(
    backend: Backend,
    table: Table,
    seat: int,
    message: messages.Command | messages.Advise | messages.MoveSeat,
) -> Json:
    if isinstance(message, messages.Advise):
        advice = await coaching.advice(table, backend.workers, seat, message.prompt)
        return {"type": "advice", "id": message.id, **advice}
    if isinstance(message, messages.MoveSeat):
        return {
            "type": "heir",
            "id": message.id,
            "token": await handover.new_transfer_token(table, seat),
        }
    if not table.is_done(seat, message.id):
        try:
            await _carry_out(backend, table, seat, message)
        except Refusal as refusal:
            if refusal.reason != refusals.NOT_STORED:
                raise
            # A second try finds out whether the first was stored, or the database is back.
            await _carry_out(backend, table, seat, message)
        table.note_done(seat, message.id)
    return {"type": "done", "id": message.id}


async def _carry_out(backend: Backend, table: Table, seat: int, command: messages.Command) -> None:
    match command:
        case messages.Act():
            await play.act(table, seat, command.id, command.prompt, command.actions)
            table.clocks.moved(seat)
        case messages.TakeBack():
            await play.take_back(table, seat, command.id, command.prompt)
        case messages.Say():
            await chat.say(table, seat, command.id, command.text)
        case messages.SetOrders():
            await players.set_orders(table, seat, command)
        case messages.Vacate():
            await players.vacate(table, seat, command.seat)
        case messages.StandIn():
            await players.stand_in(table, seat, command.seat, command.on)
        case messages.Pause():
            await players.pause(table, seat, command.on)
        case messages.AnswerClaim():
            await handover.answer(table, seat, command.code, command.agree)
        case messages.Rematch():
            await backend.service.rematch(table)
        case messages.SeatBot():
            backend.service.check_bots([command.bot])
            await players.seat_bot(table, seat, command.seat, command.bot)
        case messages.SetPace():
            async with players.as_host(table, seat):
                await table.update(pace=command.pace)
        case messages.SetTimer():
            await players.set_timer(table, seat, command.timer)
        case messages.Delete():
            async with players.as_host(table, seat):
                await table.saved.delete()
        case _:
            assert_never(command)
