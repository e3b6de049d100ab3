"""The events of the dice games."""

from typing import Literal

from landnam.kernel.event_types import (
    AwardLost,
    AwardTaken,
    Cards,
    Event,
    Standstill,
    StandstillNear,
    TurnBegan,
    Won,
)

SHARED = (TurnBegan, Won, StandstillNear, Standstill, AwardTaken, AwardLost)
"""The kinds that it has in common with other families of games."""


class Threw(Event):
    """A seat rolled."""

    kind: Literal["threw"]
    seat: int
    roll: int
    """1 to 3."""
    faces: Cards
    """All the dice."""
    kept: Cards
    """Those that sat this roll out."""


class GoldTraded(Event):
    """A seat turned two gold into one resource."""

    kind: Literal["gold_traded"]
    seat: int
    good: str


class JokerUsed(Event):
    """A seat turned a die with a joker."""

    kind: Literal["joker_used"]
    seat: int
    joker: str
    was: str
    good: str


class DiceBuilt(Event):
    """A seat built on its sheet."""

    kind: Literal["built"]
    seat: int
    piece: str
    at: str
    points: int


class TurnScored(Event):
    """A turn ended."""

    kind: Literal["turn_scored"]
    seat: int
    points: int
    """Without awards."""
    built: bool
    """Whether anything was."""
