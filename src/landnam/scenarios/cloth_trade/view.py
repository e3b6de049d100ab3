"""What the Cloth Trade adds to a view."""

from typing_extensions import TypedDict

from landnam.island.view import Piece, View


class VillagePiece(Piece):
    number: int
    """The roll on which a village pays."""
    cloth: int
    """What a village has left."""
    partners: list[int]
    """The seats whose ships have reached a village."""


class EmptyVillages(TypedDict):
    empty: int
    limit: int
    """The game ends with the turn in which so many are empty."""


class ViewWithVillages(View):
    villages: EmptyVillages
