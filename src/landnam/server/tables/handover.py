"""A seat passing to a new token: by a link that its player made, or by the table's agreement.

The new device chooses the token and keeps it before it asks, so a lost answer loses no seat.
"""

import asyncio

from landnam.server import settings
from landnam.server.protocol import refusals
from landnam.server.protocol.refusals import Refusal
from landnam.server.protocol.table import Claim, ClaimState, Ticket, Transfer
from landnam.server.tables import notices, seating
from landnam.server.tables.claims import PendingClaim
from landnam.server.tables.info import ticket
from landnam.server.tables.seating import Visitor
from landnam.server.tables.table import Table


async def new_transfer_token(table: Table, number: int) -> str:
    """A token that can take the seat once, until it expires."""
    async with table.saved.lock():
        seat, token = seating.with_transfer_token(seating.person_at(table.seats, number))
        await table.reseat(number, seat)
    return token


async def transfer(table: Table, wanted: Transfer, who: Visitor) -> Ticket:
    transfer_hash, token_hash = seating.hashed(wanted.heir), seating.hashed(wanted.token)
    async with table.saved.lock():
        number = seating.held_by(token_hash, table.seats)
        if number is None:
            await table.saved.read_transfer_tokens()
            number = seating.transferable_by(transfer_hash, table.seats)
            if number is None:
                raise Refusal(refusals.LINK_USED)
            await hand_over(table, number, token_hash, who)
        return ticket(table, number, wanted.token)


async def claim(table: Table, wanted: Claim, who: Visitor) -> ClaimState:
    """Asking again with the same token tells what has become of the claim."""
    token_hash = seating.hashed(wanted.token)
    async with table.saved.lock():
        if seating.held_by(token_hash, table.seats) == wanted.seat:
            return ClaimState(state="agreed", code=None)
        made = next((x for x in table.claims.recent() if x.token_hash == token_hash), None)
        if not wanted.withdraw:
            made = made or _new_claim(table, wanted.seat, token_hash, who)
        elif made:
            made.is_refused = True
            table.changed()
        if not (made and made.is_open(table.seats)):
            return ClaimState(state="refused", code=None)
        return ClaimState(state="waiting", code=made.code)


async def answer(table: Table, by: int, code: str, agrees: bool) -> None:
    async with table.saved.lock():
        asked = next((x for x in table.claims.recent() if x.code == code), None)
        if asked is None or not asked.is_open(table.seats):
            raise Refusal(refusals.NO_CLAIM)
        if by not in asked.judges(table.presence):
            raise Refusal(refusals.NOT_HOST)
        if not agrees:
            asked.is_refused = True
            table.changed()
        elif by != asked.seat and asked.is_contested(table.presence):
            raise Refusal(refusals.STILL_HERE)
        else:
            await hand_over(table, asked.seat, asked.token_hash, asked.claimant, by)


async def hand_over(
    table: Table, number: int, token_hash: str, who: Visitor, by: int | None = None
) -> None:
    """Its former person loses it too, unless it is they who take it. It needs the lock."""
    who = seating.unless_seated(who, table.seats[:number] + table.seats[number + 1 :])
    seat = table.seats[number]._replace(
        token_hash=token_hash, person=who.person, transfer_hash=None, transfer_until=None
    )
    if table.is_gathering:
        # Once the game has begun, its result stays with the member who began it.
        seat = seat._replace(member=who.member)
    notice = await notices.required(table, number, "moved" if by is None else "regained", by)
    await table.reseat(number, seat, notice)


def _new_claim(table: Table, number: int, token_hash: str, who: Visitor) -> PendingClaim:
    if seating.held_by(token_hash, table.seats) is not None:
        raise Refusal(refusals.SEAT_TAKEN)
    made = table.claims.add(number, seating.person_at(table.seats, number), token_hash, who)
    # Nothing else would tell the players when the time to object ends, or the claim expires.
    for seconds in (settings.OBJECTION_SECONDS, settings.CLAIM_MINUTES * 60):
        asyncio.get_running_loop().call_later(seconds + 0.1, table.watchers.wake)
    table.changed()
    return made
