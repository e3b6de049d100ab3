"""What Cities & Knights adds to a view."""

from typing_extensions import TypedDict

from landnam.island.view import Piece, Standing, View


class Barbarians(TypedDict):
    distance: int
    voyage: int
    attacks: int
    strength: int
    contributions: list[int]
    """By seat: the strength of the knights that would fight now."""
    heroes: list[int]
    """Who would be rewarded if they attacked now."""
    losers: list[int]
    """Who would lose a city."""


class ViewWithKnights(View):
    barbarians: Barbarians
    event_die: str | None
    """Its last face. With it, the first of `dice` is the red one."""


class StandingWithKnights(Standing):
    improvements: dict[str, int]
    """The level on each track."""
    progress: dict[str, int]
    """Cards held of each deck."""


class KnightPiece(Piece):
    level: int
    """A knight's strength."""
    active: bool
    ready: bool
    """Whether a knight is active, and was not activated in this turn."""
    defends: bool
    """Whether a knight stands where it fights the barbarians while active."""


class MetropolisPiece(Piece):
    track: str
    """Of a metropolis."""


class ToppledPiece(Piece):
    toppled: bool
    """True for a settlement that is a city piece on its side."""
