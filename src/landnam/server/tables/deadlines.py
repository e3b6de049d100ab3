"""A slow table's clocks. They run by the wall clock, whoever is there, and are stored.

`Deadlines` is a value. The table works out the one that follows a change, and stores both together.
"""

import math
from typing import Literal, NamedTuple

from landnam.kernel.event import Json
from landnam.kernel.game import Game
from landnam.server.storage.store import TableConfig
from landnam.server.storage.timing import Heartbeat, Timing
from landnam.server.tables import waiting
from landnam.server.tables.clocks import stretch_of

GRACE = 600.0
"""Whoever has just moved has at least this long for the next decision."""
SHARE_ON_RETURN = 0.25
"""A clock that starts again has at least this share of the timer, since its player may be away."""
MISSED_BEFORE_REST = 2
AT_ONCE = 0


class Deed(NamedTuple):
    """What a seat has to do with a change."""

    seat: int
    kind: Literal["moved", "came", "timed_out"]


class SeatClock(NamedTuple):
    due: float | None = None
    """When its time is up, while it runs."""
    left: float | None = None
    """The seconds left, if it has run and stopped in this stretch."""
    is_late: bool = False
    """True once the table has moved for it. It then has no more time in this stretch."""
    missed: int = 0
    """How many deadlines have passed since its player was last seen."""


class Deadlines(NamedTuple):
    stretch: tuple[int, ...]
    """As `stretch_of` gives it, and the timer. Everyone has the full time in each."""
    seats: tuple[SeatClock, ...]
    lost: float
    """The seconds of outage by which these have been put off already."""

    @classmethod
    def stored_in(cls, timing: Timing) -> "Deadlines | None":
        found = timing.clocks or {}
        if "deadlines" not in found:
            return None
        seats = tuple(SeatClock(**clock) for clock in found["deadlines"])
        return cls(tuple(found["stretch"]), seats, found["lost"])

    def to_json(self) -> Json:
        seats = [clock._asdict() for clock in self.seats]
        return {"stretch": list(self.stretch), "deadlines": seats, "lost": self.lost}

    def after_outages(self, now: Heartbeat) -> "Deadlines":
        delay = now.lost - self.lost
        seats = (x if x.due is None else x._replace(due=x.due + delay) for x in self.seats)
        return Deadlines(self.stretch, tuple(seats), now.lost)

    def left(self, seat: int, now: Heartbeat) -> float | None:
        clock = self.after_outages(now).seats[seat]
        if clock.due is None:
            return None
        return 0 if clock.is_late else max(clock.due - now.at, 0)

    def is_abandoned(self, config: TableConfig) -> bool:
        """No clock starts then, and stand-ins wait, so the game cannot play itself out."""
        return all(
            seat.bot or seat.stand_in or clock.missed >= MISSED_BEFORE_REST
            for seat, clock in zip(config.seats, self.seats, strict=True)
        )

    def wake_at(self, config: TableConfig, game: Game) -> int | None:
        # Nobody would see the moves of a table that every person has given up.
        if not waiting.is_in_play(config, game) or all(seat.bot for seat in config.seats):
            return None
        is_abandoned = self.is_abandoned(config)
        for number in {*game.waiting_for, *waiting.holding_up(config, game)}:
            seat, clock = config.seats[number], self.seats[number]
            is_stood_in = seat.stand_in and not is_abandoned
            is_late = clock.is_late and clock.due is not None
            if seat.bot or is_stood_in or is_late or waiting.is_ordered(seat, game, number):
                return AT_ONCE
        return min((math.ceil(x.due) for x in self.seats if x.due is not None), default=None)


def following(
    before: Deadlines | None, config: TableConfig, game: Game, now: Heartbeat, deed: Deed | None
) -> Deadlines:
    """The deadlines once a change has left the table with this config and game."""
    timer = config.timer or 0
    stretch = (*stretch_of(game), timer)
    before = before or Deadlines(stretch, (SeatClock(),) * len(config.seats), now.lost)
    clocks = list(before.after_outages(now).seats)
    if deed is not None:
        clocks[deed.seat] = _after_deed(clocks[deed.seat], deed, now.at)
    running = waiting.waits_on(config, game)
    if stretch != before.stretch:
        # The game waits for one period at a go, even if a late seat has two turns in a row.
        is_same_wait = deed is not None and running == [deed.seat] and game.players > 1
        clocks = [
            SeatClock(is_late=x.is_late and is_same_wait and n in running, missed=x.missed)
            for n, x in enumerate(clocks)
        ]
    is_abandoned = Deadlines(stretch, tuple(clocks), now.lost).is_abandoned(config)
    seats = (
        _started(x, timer, now.at)
        if n in running and (x.is_late or not is_abandoned)
        else _stopped(x, now.at)
        for n, x in enumerate(clocks)
    )
    return Deadlines(stretch, tuple(seats), now.lost)


def _after_deed(clock: SeatClock, deed: Deed, now: float) -> SeatClock:
    if deed.kind == "timed_out":
        return clock._replace(is_late=True, missed=clock.missed + (not clock.is_late))
    if deed.kind == "moved" and clock.due is not None:
        return SeatClock(due=max(clock.due, now + GRACE))
    return SeatClock(clock.due, clock.left)


def _started(clock: SeatClock, timer: int, now: float) -> SeatClock:
    if clock.due is not None:
        return clock
    left = timer if clock.left is None else max(clock.left, timer * SHARE_ON_RETURN)
    return clock._replace(due=now if clock.is_late else now + left, left=None)


def _stopped(clock: SeatClock, now: float) -> SeatClock:
    return clock if clock.due is None else clock._replace(due=None, left=max(clock.due - now, 0))
