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
        self._hidden: dict[object, str | None] = {}
        """The tokens of the connections whose pages are out of sight."""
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

    def note_sight(self, connection: object, token_hash: str | None, is_hidden: bool) -> None:
        if is_hidden != (connection in self._hidden):
            if is_hidden:
                self._hidden[connection] = token_hash
            else:
                del self._hidden[connection]
            self._changed()

    @property
    def spectators(self) -> int:
        return self._connections[None]

    def connections(self, number: int) -> int:
        return sum(self._connections[token] for token in self._tokens(number))

    def is_here(self, seat: int) -> bool:
        return self.connections(seat) > 0

    def is_looking(self, seat: int) -> bool:
        """A tab in the background is here, but its player would not see their move come."""
        tokens = self._tokens(seat)
        return self.connections(seat) > sum(token in tokens for token in self._hidden.values())

    @property
    def is_attended(self) -> bool:
        """Whether any player is here."""
        return any(self._connections)

    def people(self) -> list[int]:
        """The seats of the people who are here, the host's first."""
        return [number for number in seating.people(self._seats()) if self.is_here(number)]

    def _tokens(self, number: int) -> set[str | None]:
        seat = self._seats()[number]
        return {seat.token_hash, seat.person} - {None} if seat.token_hash else set()
