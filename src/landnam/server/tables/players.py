"""People coming to a table and leaving it, and what each may change there."""

import contextlib
from collections.abc import AsyncIterator

from landnam.island.base.player_trade import WITH_ONESELF
from landnam.kernel.errors import NO_SUCH_SEAT
from landnam.server import settings
from landnam.server.protocol import refusals
from landnam.server.protocol.from_client import SetOrders
from landnam.server.protocol.refusals import Refusal
from landnam.server.protocol.table import Join, Ticket
from landnam.server.tables import handover, notices, seating, standing_orders, summary
from landnam.server.tables.deadlines import Deed
from landnam.server.tables.info import ticket
from landnam.server.tables.seating import Visitor
from landnam.server.tables.table import Table


async def join(table: Table, wanted: Join, who: Visitor) -> Ticket:
    async with table.saved.lock():
        free = [number for number, seat in enumerate(table.seats) if seat == seating.OPEN]
        if not free:
            raise Refusal(refusals.TABLE_FULL)
        number = free[0] if wanted.seat is None else wanted.seat
        if number not in free:
            raise Refusal(refusals.SEAT_TAKEN)
        seat, token = seating.person(wanted.name, seating.unless_seated(who, table.seats))
        await table.reseat(number, seat)
        return ticket(table, number, token)


async def arrive(table: Table, token_hash: str, salt: str, who: Visitor) -> None:
    """A hello that is refused changes nothing."""
    async with table.saved.lock():
        number = seating.held_by(token_hash, table.seats)
        if number is None:
            await table.saved.read_transfer_tokens()
            number = seating.transferable_by(token_hash, table.seats)
            if number is None:
                raise notices.no_seat(table, token_hash)
            await handover.hand_over(table, number, token_hash, who)
        elif table.presence.connections(number) >= settings.MAX_CONNECTIONS_PER_SEAT:
            raise Refusal(refusals.CROWDED)
        seat = table.seats[number]
        if seat.salt is None and table.config.dice_secret:
            seat = seat._replace(salt=salt)
        notice = None
        if seat.stand_in and not seat.own_stand_in and not table.presence.is_here(number):
            seat = seat._replace(stand_in=False)
            if table.status != "over":
                notice = await notices.if_room(table, number, "stand_in_ended", number)
        await table.reseat(number, seat, notice)
        if table.is_slow:
            await table.saved.keep_time(Deed(number, "came"))
        table.presence.note_arrival()


async def vacate(table: Table, by: int, number: int) -> None:
    async with table.saved.lock():
        if by not in (number, _in_charge(table)):
            raise Refusal(refusals.NOT_HOST)
        if table.status == "over":
            raise Refusal(refusals.NOT_RUNNING)
        if by != number:
            check_no_rating_at_stake(table)
        if table.config.dice_secret and number in seating.first_bots(table.seats):
            await table.reseat(number, seating.OPEN)
        else:
            await _give_up(table, by, number)


async def withdraw(table: Table, person: str) -> None:
    """The person gives up any seat that they hold in a game that is not over."""
    async with table.saved.lock():
        number = seating.held_by(person, table.seats)
        if number is not None and table.status != "over":
            await _give_up(table, number, number)


async def _give_up(table: Table, by: int, number: int) -> None:
    seat, notice = seating.person_at(table.seats, number), None
    if by != number:
        notice = await notices.if_room(table, number, "removed", by)
        notice = notice and notice._replace(token_hash=seat.token_hash)
    elif not table.is_gathering:
        notice = await notices.if_room(table, number, "resigned", by)
    await table.reseat(
        number, seating.OPEN if table.is_gathering else seating.resigned(seat), notice
    )


async def stand_in(table: Table, by: int, number: int, on: bool) -> None:
    async with table.saved.lock():
        seat = seating.person_at(table.seats, number)
        if by != number:
            _check_leads(table, by)
            if on and table.presence.is_here(number):
                raise Refusal(refusals.STILL_HERE)
            # To be away is the usual thing at a slow table.
            if on and table.is_slow and not table.clocks.missed(number):
                raise Refusal(refusals.HAS_TIME)
        _check_running(table)
        if on != seat.stand_in:
            notice = await notices.if_room(
                table, number, "stand_in" if on else "stand_in_ended", by
            )
            seat = seat._replace(stand_in=on, own_stand_in=on and by == number)
            await table.reseat(number, seat, notice)


async def set_orders(table: Table, number: int, orders: SetOrders) -> None:
    refused = orders.refuse_from or []
    if not all(0 <= other < len(table.seats) for other in refused):
        raise Refusal(NO_SUCH_SEAT)
    if number in refused:
        raise Refusal(WITH_ONESELF)
    async with table.saved.lock():
        seat = seating.person_at(table.seats, number)
        await table.reseat(number, standing_orders.given(seat, table.game, number, orders))
    table.changed()


async def pause(table: Table, by: int, on: bool) -> None:
    async with table.saved.lock():
        _check_leads(table, by)
        _check_running(table)
        if on != table.config.paused:
            notice = await notices.if_room(table, by, "paused" if on else "resumed", by)
            await table.update(notice, paused=on)


async def set_timer(table: Table, by: int, seconds: int | None) -> None:
    async with as_host(table, by):
        is_cut = table.is_slow and (seconds or 0) < (table.config.timer or 0)
        if is_cut and not all(map(table.presence.is_here, seating.people(table.seats))):
            check_no_rating_at_stake(table)
        if seconds != table.config.timer:
            notice = await notices.if_room(table, by, "timer_set", by)
            await table.update(notice and notice._replace(seconds=seconds), timer=seconds)


async def set_bank(table: Table, by: int, seconds: int | None) -> None:
    async with as_host(table, by):
        if seconds != table.config.bank:
            notice = await notices.if_room(table, by, "bank_set", by)
            await table.update(notice and notice._replace(seconds=seconds), bank=seconds)


@contextlib.asynccontextmanager
async def as_host(table: Table, by: int) -> AsyncIterator[None]:
    """Locks the table for a change that only its host may make."""
    async with table.saved.lock():
        if by != _in_charge(table):
            raise Refusal(refusals.NOT_HOST)
        yield


async def seat_bot(table: Table, by: int, number: int, bot: str) -> None:
    async with as_host(table, by):
        seat = seating.bot(bot, number, table.seats)
        if dict(enumerate(table.seats)).get(number) not in (seating.OPEN, seat):
            raise Refusal(refusals.SEAT_TAKEN)
        await table.reseat(number, seat)


async def delete(table: Table, by: int) -> None:
    async with as_host(table, by):
        check_no_rating_at_stake(table)
        await table.saved.delete()


def check_no_rating_at_stake(table: Table) -> None:
    """Otherwise a host could escape a loss, or hand one to a rival."""
    is_running = table.status in ("playing", "paused")
    if is_running and seating.people(table.seats) and summary.is_rated(table.config):
        raise Refusal(refusals.RATED)


def _in_charge(table: Table) -> int | None:
    """Once the game runs, whoever leads in the host's absence may only keep it moving."""
    return table.leader if table.is_gathering else seating.host(table.seats)


def _check_leads(table: Table, by: int) -> None:
    if by != table.leader:
        raise Refusal(refusals.NOT_HOST)


def _check_running(table: Table) -> None:
    if table.status not in ("playing", "paused"):
        raise Refusal(refusals.NOT_RUNNING)
