"""A live table's timers and time banks. A clock runs only while the game waits for its seat."""

import time
from collections.abc import Collection, Hashable

from landnam.island.base.founding import PassTo
from landnam.kernel.event import Json
from landnam.kernel.game import Game

GRACE = 5.0
"""Whoever has just moved has at least this long for the next decision."""


def stretch_of(game: Game) -> tuple[int, ...]:
    """Changes with each turn, founding round, special building phase and paired player's part."""
    s = game.engine.state
    return s.turn, s.active, sum(isinstance(step, PassTo) for step in s.stack)


class Clocks:
    def __init__(self, stored: Json | None = None) -> None:
        """`stored` is what `banks` gave when the table last changed."""
        self.stretch: Hashable = None
        """Everyone has the timer's full time in each."""
        self.overdue: dict[int, Hashable] = {}
        """By seat: the stretch in which moves have been made for it since its own last move."""
        self._left: dict[int, float] = {}
        self._due: dict[int, float] = {}
        self._bank: int = (stored or {}).get("bank", 0)
        self._drawn: dict[int, float] = dict(enumerate((stored or {}).get("drawn", ())))
        self._drawing: Collection[int] = ()

    def follow(
        self,
        stretch: Hashable,
        timer: int | None,
        running: list[int],
        bank: int | None = None,
        drawing: Collection[int] = (),
    ) -> None:
        """Stop the clocks of those who are no longer waited for, and start the others.

        The seats that are `drawing` go on to their banks when their timers run out.
        """
        now = time.monotonic()
        for seat in self._due:
            self._settle(seat, now)
        if (bank or 0) != self._bank:
            self._bank, self._drawn = bank or 0, {}
        self._drawing = drawing
        if (stretch, timer) != self.stretch:
            self.stretch, self._left, self._due = (stretch, timer), {}, {}
        for seat in [seat for seat in self._due if seat not in running]:
            self._left[seat] = max(self._due.pop(seat) - now, GRACE)
        for seat in running if timer else ():
            self._due.setdefault(seat, now + self._left.get(seat, timer or 0))

    def moved(self, seat: int) -> None:
        self.overdue.pop(seat, None)
        if seat in self._due:
            now = time.monotonic()
            self._settle(seat, now)
            self._due[seat] = max(self._due[seat], now + GRACE)

    def left(self, seat: int) -> float | None:
        """The seconds until the table moves for the seat."""
        turn = self.turn_left(seat)
        return turn if turn is None or seat not in self._drawing else turn + self.bank_left(seat)

    def turn_left(self, seat: int) -> float | None:
        return max(self._due[seat] - time.monotonic(), 0) if seat in self._due else None

    def bank_left(self, seat: int) -> float:
        return self._bank - self._drawn_by(seat, time.monotonic())

    def banks(self, bank: int | None, players: int) -> Json | None:
        """What to store of the banks, if they are to be of this size."""
        if not bank or bank != self._bank:
            return None
        now = time.monotonic()
        drawn = [round(self._drawn_by(seat, now), 1) for seat in range(players)]
        return {"bank": bank, "drawn": drawn} if any(drawn) else None

    def _drawn_by(self, seat: int, now: float) -> float:
        over = max(now - self._due.get(seat, now), 0) if seat in self._drawing else 0
        return min(self._drawn.get(seat, 0) + over, self._bank)

    def _settle(self, seat: int, now: float) -> None:
        self._drawn[seat] = self._drawn_by(seat, now)
        self._due[seat] = max(self._due[seat], now)
