"""What the tribe's gifts add to a view."""

from landnam.island.view import Piece, Standing


class GiftHarbourPiece(Piece):
    good: str
    """Of a harbour that waits as a gift: a resource, or `any`."""


class StandingWithHarbours(Standing):
    held_harbours: dict[str, int]
    """By resource, or `any`: the harbours that wait for a place."""
