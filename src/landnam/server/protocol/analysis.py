"""What `expert` makes of moves: hints, and the review of a finished game."""

from landnam.server.models.game import Message


class Why(Message):
    """A reason for a move: a message key, its text in English, and the values in that text."""

    key: str
    text: str
    count: int | None = None
    good: str | None = None
    piece: str | None = None


class HintedMove(Message):
    action: str
    then: str | None
    """The later action of the turn that this one is made for."""
    cost: float
    """How much lower the chance of winning is than after the best move, as a share of 1."""
    reason: Why | None
    """What speaks for it."""


class Hint(Message):
    moves: list[HintedMove]
    """The best first."""


class Mistake(Message):
    move: int
    """The step at which it was made."""
    turn: int
    seat: int
    played: str
    better: str
    then: str | None
    cost: float
    """The chance of winning that it lost, as a share of 1."""
    reasons: list[Why]


class SeatReview(Message):
    accuracy: float
    changes: dict[str, float]
    """By cause: what it did to the seat's chance of winning."""


class Analysis(Message):
    progress: float
    """From 0 to 1. Until it is 1, the lists may be empty. Ask again then, or the work stops."""
    win_chances: list[list[float]]
    """By step and seat, with all hands open."""
    mistakes: list[Mistake]
    seats: list[SeatReview]
