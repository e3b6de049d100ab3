"""Who sits where. A person's seat is a secret token, of which only a hash is kept."""

import hashlib
import secrets

from landnam.bots.roster import BUILT_IN
from landnam.server import refusals
from landnam.server.refusals import Refusal
from landnam.server.store import Seat

HOST = 0
_BOT_NAMES = ("Astrid", "Leif", "Sigrid", "Ulf", "Runa", "Einar")


def person(name: str) -> tuple[Seat, str]:
    token = secrets.token_urlsafe(24)
    return Seat(name, None, _hashed(token)), token


def bot(kind: str, number: int) -> Seat:
    if kind not in BUILT_IN:
        raise Refusal(refusals.NO_BOT)
    return Seat(_BOT_NAMES[(number - 1) % len(_BOT_NAMES)], kind, None)


def seat_of(token: str, seats: list[Seat]) -> int:
    hashed = _hashed(token)
    for number, seat in enumerate(seats):
        if seat.token_hash is not None and secrets.compare_digest(seat.token_hash, hashed):
            return number
    raise Refusal(refusals.BAD_TOKEN)


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
