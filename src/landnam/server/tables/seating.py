"""Who sits where. A person's seat is a secret token, of which only a hash is kept."""

import hashlib
import secrets
import time
from collections.abc import Sequence

from landnam.bots.roster import BUILT_IN
from landnam.server import settings
from landnam.server.protocol import refusals
from landnam.server.protocol.refusals import Refusal
from landnam.server.protocol.table import SeatPlan
from landnam.server.storage.store import Seat

OPEN = Seat()
SUBSTITUTE = "normal"
"""The bot that plays for someone who is away, out of time or gone."""
_BOT_NAMES = ("Einar", "Astrid", "Leif", "Sigrid", "Ulf", "Runa")


def new_token() -> tuple[str, str]:
    """A token and its hash."""
    token = secrets.token_urlsafe(24)
    return token, hashed(token)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def person(name: str) -> tuple[Seat, str]:
    token, token_hash = new_token()
    return Seat(name, None, token_hash), token


def bot(kind: str, number: int) -> Seat:
    return Seat(_BOT_NAMES[number % len(_BOT_NAMES)] if kind in BUILT_IN else kind, kind)


def seated(plan: SeatPlan) -> tuple[tuple[Seat, ...], str | None]:
    """The seats of a new table, and its maker's token."""
    if plan.seat > len(plan.others):
        raise Refusal(refusals.SEAT_TAKEN)
    kinds = [*plan.others[: plan.seat], None, *plan.others[plan.seat :]]
    seats = [OPEN if kind is None else bot(kind, number) for number, kind in enumerate(kinds)]
    if plan.name is None:
        return tuple(seats), None
    seats[plan.seat], token = person(plan.name)
    return tuple(seats), token


def seated_again(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """The seats of a rematch. The seat of anyone who resigned is open again."""
    return tuple(OPEN if x.resigned else Seat(x.name, x.bot, x.token_hash) for x in seats)


def person_at(seats: Sequence[Seat], number: int) -> Seat:
    if not 0 <= number < len(seats) or seats[number].token_hash is None:
        raise Refusal(refusals.NO_PERSON)
    return seats[number]


def with_transfer_token(seat: Seat) -> tuple[Seat, str]:
    """The seat with a new token that may take it over, and that token."""
    token, token_hash = new_token()
    until = int(time.time()) + 60 * settings.LINK_MINUTES
    return seat._replace(transfer_hash=token_hash, transfer_until=until), token


def matches(token_hash: str, kept: str | None) -> bool:
    return secrets.compare_digest(kept or "", token_hash)


def held_by(token_hash: str, seats: Sequence[Seat]) -> int | None:
    return next((n for n, x in enumerate(seats) if matches(token_hash, x.token_hash)), None)


def transferable_by(transfer_hash: str, seats: Sequence[Seat]) -> int | None:
    for number, seat in enumerate(seats):
        if matches(transfer_hash, seat.transfer_hash) and time.time() < (seat.transfer_until or 0):
            return number
    return None


def first_bots(seats: Sequence[Seat]) -> list[int]:
    """The seats that bots have held since the game began."""
    return [number for number, seat in enumerate(seats) if seat.bot and not seat.resigned]


def host(seats: Sequence[Seat]) -> int | None:
    return next((number for number, seat in enumerate(seats) if seat.token_hash), None)


def all_here(seats: Sequence[Seat]) -> bool:
    return all(seat.bot or seat.salt is not None for seat in seats)
