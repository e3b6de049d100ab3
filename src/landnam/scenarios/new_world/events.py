"""The events of New World."""

from typing import Literal

from landnam.kernel.event_types import Event


class HarbourDrawn(Event):
    """Before the founding, a seat turned up the harbour that it is to place."""

    kind: Literal["harbour_drawn"]
    seat: int
    good: str
    """A resource, or `any`."""
