"""Requests to get a seat back, from people whose token is lost. They are kept in memory only."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from landnam.kernel.event import Json
from landnam.server import settings
from landnam.server.limits import clients
from landnam.server.protocol import refusals
from landnam.server.protocol.refusals import Refusal
from landnam.server.storage.store import Seat
from landnam.server.tables.presence import Presence
from landnam.server.tables.seating import Visitor


@dataclass
class PendingClaim:
    seat: int
    token_hash: str
    """The hash of the token that is to hold the seat."""
    claimant: Visitor
    holder_hash: str | None
    """The hash of the one that holds it now. The claim lapses if that changes."""
    code: str
    """Shown to both sides, so that nobody agrees to a stranger's claim in place of a friend's."""
    client: clients.Client
    made_at: float = field(default_factory=time.monotonic)
    is_refused: bool = False

    def is_open(self, seats: Sequence[Seat]) -> bool:
        is_there = self.seat < len(seats) and seats[self.seat].token_hash == self.holder_hash
        return is_there and not self.is_refused

    def judges(self, presence: Presence) -> list[int]:
        """Who may answer: the first other person who is there, and the seat's holder if there."""
        present = presence.people()
        return [n for n in present if n != self.seat][:1] + [n for n in present if n == self.seat]

    def is_contested(self, presence: Presence) -> bool:
        """Whoever is sitting in the seat gets some time to refuse before another may agree."""
        is_new = time.monotonic() - self.made_at < settings.OBJECTION_SECONDS
        return is_new and presence.is_here(self.seat)


class Claims:
    def __init__(self) -> None:
        self._claims: list[PendingClaim] = []

    def recent(self) -> list[PendingClaim]:
        """Refused claims are included, because they count against the limits until they expire."""
        since = time.monotonic() - settings.CLAIM_MINUTES * 60
        self._claims = [claim for claim in self._claims if claim.made_at > since]
        return self._claims

    def add(self, number: int, seat: Seat, token_hash: str, who: Visitor) -> PendingClaim:
        client, recent = clients.current(), self.recent()
        own = sum(claim.client is client for claim in recent)
        if own >= settings.CLAIMS_PER_ADDRESS or len(recent) >= settings.MAX_CLAIMS:
            raise Refusal(refusals.TOO_FAST)
        taken = {claim.code for claim in recent}
        while (code := f"{secrets.randbelow(10_000):04}") in taken:
            pass
        self._claims.append(PendingClaim(number, token_hash, who, seat.token_hash, code, client))
        return self._claims[-1]

    def to_json(self, seats: Sequence[Seat], presence: Presence) -> list[Json]:
        return [
            {
                "seat": claim.seat,
                "code": claim.code,
                "judges": claim.judges(presence),
                "contested": claim.is_contested(presence),
            }
            for claim in self.recent()
            if claim.is_open(seats)
        ]
