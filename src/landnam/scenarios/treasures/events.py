"""The events of the scenarios with treasures."""

from typing import Literal, NotRequired

from landnam.kernel.event_types import Event, Secret


class TreasureFound(Event):
    """A seat found a treasure."""

    kind: Literal["treasure_found"]
    seat: int
    at: str | None
    """Null for one from the reserve."""
    treasure: NotRequired[Secret[str]]
    """Given only where it may be kept."""


class TreasureUsed(Event):
    """A seat showed a treasure and used it."""

    kind: Literal["treasure_used"]
    seat: int
    treasure: str


class TreasureKept(Event):
    """A seat kept a treasure face down."""

    kind: Literal["treasure_kept"]
    seat: int
    count: int
    """How many that seat now keeps."""


class HarbourTaken(Event):
    """A seat picked the harbour for its second kept treasure."""

    kind: Literal["harbour_taken"]
    seat: int
    good: str


class HarbourDeclined(Event):
    """A seat did without the harbour for its second kept treasure."""

    kind: Literal["harbour_declined"]
    seat: int
