"""What the Pirate Islands add to a view. A fortress, a beachhead and the fleet are pieces too."""

from typing_extensions import TypedDict

from landnam.island.view import Piece, View


class Campaign(TypedDict):
    """How far a seat's line has come."""

    ships: int
    ahead: list[list[str]]
    """For each ship that it still lacks, the links on which that could come to lie."""


class ArmedPiece(Piece):
    warship: bool


class ViewWithFortresses(View):
    campaigns: list[Campaign]
    """By seat."""


class ViewWithFleet(View):
    fleet: str | None
    """Its hex, until it leaves. The layout's rules have its course."""
