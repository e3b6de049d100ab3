"""Who has a table open. A connection counts under its token, so it follows its seat's moves."""

import contextlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from landnam.server.limits import clients
from landnam.server.storage.store import Seat
from landnam.server.tables import seating


class Presence:
    def __init__(self, changed: Callable[[], None], seats: Callable[[], Sequence[Seat]]) -> None:
        self._changed, self._seats = changed, seats
        self._connections: Counter[str | None] = Counter()
        self.client = clients.current()
        """The table's bots and memory count against this client: the last player to arrive."""

    def note_arrival(self) -> None:
        self.client = clients.current()

    @contextlib.contextmanager
    def connected(self, token_hash: str | None) -> Iterator[None]:
        self._connections[token_hash] += 1
        self._changed()
        try:
            yield
        finally:
            self._connections -= Counter([token_hash])
            self._changed()

    @property
    def spectators(self) -> int:
        return self._connections[None]

    def connections(self, number: int) -> int:
        seat = self._seats()[number]
        tokens = {seat.token_hash, seat.person} - {None} if seat.token_hash else ()
        return sum(self._connections[token] for token in tokens)

    def is_here(self, seat: int) -> bool:
        return self.connections(seat) > 0

    @property
    def is_attended(self) -> bool:
        """Whether any player is here."""
        return any(self._connections)

    def people(self) -> list[int]:
        """The seats of the people who are here, the host's first."""
        return [number for number in seating.people(self._seats()) if self.is_here(number)]
