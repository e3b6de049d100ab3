"""The events of the Cloth Trade."""

from typing import Literal

from landnam.kernel.event_types import Event


class Partnered(Event):
    """A seat's ships reached a village for the first time."""

    kind: Literal["partnered"]
    seat: int
    at: str
    number: int
    cloth: int
    """What the village gave: 1, or 0 if it was empty."""


class ClothPaid(Event):
    """A village's number was rolled, and each of its partners took 1 cloth."""

    kind: Literal["cloth_paid"]
    seats: list[int]
    at: str
    number: int


class VillageEmptied(Event):
    """A village gave its last cloth."""

    kind: Literal["village_emptied"]
    at: str
    number: int
    empty: int
    """How many villages are empty now."""


class ClothStolen(Event):
    """A seat had the pirate take 1 cloth from another."""

    kind: Literal["cloth_stolen"]
    seat: int
    other: int


class ClothRanOut(Event):
    """A turn ended with so many villages empty that the game ends."""

    kind: Literal["cloth_ran_out"]
    empty: int
    by: str
    """What decided the winner: `points`, `cloth`, or the `order` of the turns."""
