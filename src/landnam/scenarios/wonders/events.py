"""The events of the Wonders."""

from typing import Literal

from landnam.kernel.event_types import Event


class WonderClaimed(Event):
    """A seat claimed the one wonder that it will build."""

    kind: Literal["wonder_claimed"]
    seat: int
    wonder: str


class WonderRaised(Event):
    """A seat built a level of its wonder."""

    kind: Literal["wonder_raised"]
    seat: int
    wonder: str
    level: int
    """From 1 to 4."""
