"""Who sits where. A person's seat is a secret token, of which only a hash is kept."""

import hashlib
import secrets
import time
from collections.abc import Sequence
from typing import NamedTuple, get_args

from landnam.bots.roster import BUILT_IN
from landnam.server import settings
from landnam.server.protocol import refusals
from landnam.server.protocol.fields import Colour
from landnam.server.protocol.refusals import Refusal
from landnam.server.protocol.table import SeatPlan
from landnam.server.storage.store import LASTING_ORDERS, Seat

OPEN = Seat()
SUBSTITUTE = "normal"
"""The bot that plays for someone who is away, out of time or gone."""
_BOT_NAMES = ("Einar", "Astrid", "Leif", "Sigrid", "Ulf", "Runa")
_COLOURS: tuple[Colour, ...] = get_args(Colour)


class Visitor(NamedTuple):
    """Whoever has sent a request, as far as they have said."""

    person: str | None = None
    """The hash of their secret."""
    member: int | None = None
    """Their number in the club whose table it is."""


UNKNOWN = Visitor()


def new_token() -> tuple[str, str]:
    """A token and its hash."""
    token = secrets.token_urlsafe(24)
    return token, hashed(token)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def person(name: str, who: Visitor = UNKNOWN) -> tuple[Seat, str]:
    token, token_hash = new_token()
    return Seat(name, None, token_hash, person=who.person, member=who.member), token


def bot(kind: str, number: int, seats: Sequence[Seat] = ()) -> Seat:
    """It takes no name that one of the other `seats` has."""
    taken = {seat.name for n, seat in enumerate(seats) if n != number}
    names = (_BOT_NAMES[(number + step) % len(_BOT_NAMES)] for step in range(len(_BOT_NAMES)))
    return Seat(next(x for x in names if x not in taken) if kind in BUILT_IN else kind, kind)


def seated(plan: SeatPlan, maker: Visitor) -> tuple[tuple[Seat, ...], str | None]:
    """The seats of a new table, and its maker's token."""
    if plan.seat > len(plan.others):
        raise Refusal(refusals.SEAT_TAKEN)
    kinds = [*plan.others[: plan.seat], None, *plan.others[plan.seat :]]
    seats = [OPEN if kind is None else bot(kind, number) for number, kind in enumerate(kinds)]
    if plan.name is None:
        return tuple(seats), None
    seats[plan.seat], token = person(plan.name, maker)
    return (pinned(seats) if plan.waiting_room else tuple(seats)), token


def seated_again(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """The seats of a rematch. That of anyone who has gone for good is open again."""
    kept: tuple[str, ...] = ("name", "bot", "token_hash", "person", "colour", "is_host")
    kept += LASTING_ORDERS
    return tuple(
        OPEN
        if seat.resigned or not (seat.bot or seat.token_hash)
        else Seat(**{name: getattr(seat, name) for name in kept})
        for seat in seats
    )


def resigned(seat: Seat) -> Seat:
    """A bot plays it out, and its result is still the person's."""
    gone = Seat(seat.name, SUBSTITUTE, resigned=True)
    return gone._replace(person=seat.person, member=seat.member, colour=seat.colour)


def colours(seats: Sequence[Seat]) -> list[Colour]:
    """A seat that has none of its own gets that of its number, or else one that is left over."""
    chosen = {seat.colour for seat in seats}
    usual = [
        seat.colour or (None if colour in chosen else colour)
        for seat, colour in zip(seats, _COLOURS, strict=False)
    ]
    spare = (colour for colour in _COLOURS if colour not in usual)
    return [colour or next(spare) for colour in usual]


def pinned(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """The people keep their colours, and the host stays the host, wherever they are moved."""
    return tuple(
        seat._replace(colour=colour, is_host=n == host(seats)) if seat.token_hash else seat
        for n, (seat, colour) in enumerate(zip(seats, colours(seats), strict=True))
    )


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
    """A person's secret serves as the token of their seat."""
    for number, seat in enumerate(seats):
        if seat.token_hash and (
            matches(token_hash, seat.token_hash) or matches(token_hash, seat.person)
        ):
            return number
    return None


def unless_seated(who: Visitor, seats: Sequence[Seat]) -> Visitor:
    """A person has one seat at a table. Any other on their device is a guest's."""
    return who if who.person and held_by(who.person, seats) is None else UNKNOWN


def transferable_by(transfer_hash: str, seats: Sequence[Seat]) -> int | None:
    for number, seat in enumerate(seats):
        if matches(transfer_hash, seat.transfer_hash) and time.time() < (seat.transfer_until or 0):
            return number
    return None


def first_bots(seats: Sequence[Seat]) -> list[int]:
    """The seats that bots have held since the game began."""
    return [number for number, seat in enumerate(seats) if seat.bot and not seat.resigned]


def people(seats: Sequence[Seat]) -> list[int]:
    """The seats that people hold, the host's first."""
    held = [number for number, seat in enumerate(seats) if seat.token_hash]
    return sorted(held, key=lambda number: not seats[number].is_host)


def host(seats: Sequence[Seat]) -> int | None:
    return next(iter(people(seats)), None)


def all_here(seats: Sequence[Seat]) -> bool:
    return all(seat.bot or seat.salt is not None for seat in seats)
