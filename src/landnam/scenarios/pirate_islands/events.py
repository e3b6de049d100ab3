"""The events of the Pirate Islands."""

from typing import Literal

from landnam.kernel.event_types import Event, OpenMove


class ShipArmed(Event):
    """A knight turned a ship into a warship."""

    kind: Literal["ship_armed"]
    seat: int
    at: str
    warships: int


class KnightsReturned(Event):
    """The deck had run out, and the knights that were played form a new one."""

    kind: Literal["knights_returned"]
    knights: int


class FleetSailed(Event):
    """The pirate fleet moved by the lower die."""

    kind: Literal["fleet_sailed"]
    at: str
    steps: int


class FleetAttacked(Event):
    """The fleet stopped beside a seat's building."""

    kind: Literal["fleet_attacked"]
    seat: int
    strength: int
    warships: int
    due: int
    """How many cards it takes, if the seat has them."""


class Plundered(OpenMove):
    """The fleet took a card at random."""

    kind: Literal["plundered"]


class FleetLeft(Event):
    """The last fortress has fallen, so the fleet is gone."""

    kind: Literal["fleet_left"]


class FortressAttacked(Event):
    """A seat rolled a die against its fortress, which ends its turn."""

    kind: Literal["fortress_attacked"]
    seat: int
    die: int
    warships: int
    sunk: int
    """How many ships went from the end of the line. None go if the attack is won."""
    strength: int
    """How many attacks are still to be won."""


class FortressTaken(Event):
    """A fortress fell. The settlement that takes its place is `built`."""

    kind: Literal["fortress_taken"]
    seat: int
    at: str
