"""A person: whoever sends one secret as the Landnam-Person header. Times are seconds since 1970."""

from typing import Annotated, Literal

from pydantic import Field

from landnam.server.models.game import Message
from landnam.server.protocol.fields import Colour, NewToken, OptionValue, Text, Word


class SeatSummary(Message):
    name: str | None
    """Null while the seat is open."""
    bot: str | None
    colour: Colour


class TableSummary(Message):
    """A table as a list shows it. It has only what a spectator would see."""

    id: str
    game: str
    options: dict[str, OptionValue]
    map: str | None
    club: str | None
    status: Literal["gathering", "playing", "paused", "over"]
    seats: list[SeatSummary]
    seat: int | None
    """The seat of the person who asks. Their secret holds it, as its token does."""
    is_my_move: bool
    made_at: int
    moved_at: int
    turn: int
    scores: list[int]
    """Empty before the start."""
    waiting_for: list[int]
    winners: list[int]


class ClubName(Message):
    id: str
    name: str


class Me(Message):
    clubs: list[ClubName]
    tables: list[TableSummary]
    """Those that are not over, the last to move first."""
    finished: list[TableSummary]
    """One page of them, the latest first. The query `skip` leaves out so many."""
    has_more: bool


class SeatToken(Message):
    table: Annotated[Text, Field(max_length=32)]
    token: Word


class MySeats(Message):
    """Seats that were taken without the person's secret. They become theirs, one at each table."""

    seats: Annotated[list[SeatToken], Field(max_length=100)]


class Merger(Message):
    """All that another secret stood for passes to the sender's, and that one is worth nothing."""

    former: NewToken
    tokens: Annotated[list[Word], Field(max_length=200)] = Field(default_factory=list)
    """The seat tokens that the sender holds. Any other token of its seats stops working too."""
