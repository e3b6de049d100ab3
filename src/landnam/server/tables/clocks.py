"""Turn timers. A seat's clock runs only while the game waits for it."""

import time
from collections.abc import Hashable

from landnam.island.base.founding import PassTo
from landnam.kernel.game import Game

GRACE = 5.0
"""Whoever has just moved has at least this long for the next decision."""


def stretch_of(game: Game) -> Hashable:
    """Changes with each turn, founding round, special building phase and paired player's part."""
    s = game.engine.state
    return s.turn, s.active, sum(isinstance(step, PassTo) for step in s.stack)


class Clocks:
    def __init__(self) -> None:
        self.stretch: Hashable = None
        """Everyone has the timer's full time in each."""
        self.overdue: dict[int, Hashable] = {}
        """By seat: the stretch in which moves have been made for it since its own last move."""
        self._left: dict[int, float] = {}
        self._due: dict[int, float] = {}

    def follow(self, stretch: Hashable, timer: int | None, running: list[int]) -> None:
        """Stop the clocks of those who are no longer waited for, and start the others."""
        now = time.monotonic()
        if (stretch, timer) != self.stretch:
            self.stretch, self._left, self._due = (stretch, timer), {}, {}
        for seat in [seat for seat in self._due if seat not in running]:
            self._left[seat] = max(self._due.pop(seat) - now, GRACE)
        for seat in running if timer else ():
            self._due.setdefault(seat, now + self._left.get(seat, timer or 0))

    def moved(self, seat: int) -> None:
        self.overdue.pop(seat, None)
        if seat in self._due:
            self._due[seat] = max(self._due[seat], time.monotonic() + GRACE)

    def left(self, seat: int) -> float | None:
        return max(self._due[seat] - time.monotonic(), 0) if seat in self._due else None
