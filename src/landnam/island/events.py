"""The events of every game on an island."""

from typing import Literal, NotRequired

from landnam.kernel.event_types import (
    AwardLost,
    AwardTaken,
    Discarded,
    Event,
    HandSeen,
    HiddenMove,
    OpenMove,
    Paid,
    Standstill,
    StandstillNear,
    TurnBegan,
    Won,
)

SHARED = (
    *(TurnBegan, Won, StandstillNear, Standstill),
    *(AwardTaken, AwardLost, Paid, Discarded, HandSeen),
)
"""The kinds that it has in common with other families of games."""


class Built(Event):
    """A piece was put on the board from a seat's supply."""

    kind: Literal["built"]
    seat: int
    piece: str
    at: str
    level: NotRequired[int]
    """Only for a piece that has levels."""


class Lifted(Event):
    """A piece was taken up in order to be moved."""

    kind: Literal["lifted"]
    seat: int
    piece: str
    at: str


class Moved(Event):
    """A lifted piece was put down."""

    kind: Literal["moved"]
    seat: int
    piece: str
    at: str


class Took(OpenMove):
    """A seat took cards from the bank."""

    kind: Literal["took"]
    cause: str | None
    """Such as `gold`. Null if the event just before says why."""


class Stole(HiddenMove):
    """A seat took a card from another's hand."""

    kind: Literal["stole"]


class NothingToSteal(Event):
    """The victim's hand was empty."""

    kind: Literal["nothing_to_steal"]
    seat: int
    other: int
