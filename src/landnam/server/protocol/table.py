"""Making a table, taking a seat, and what anyone there may know of it."""

from typing import Annotated, Literal

from pydantic import Field

from landnam.server.models.game import Message
from landnam.server.protocol.fields import (
    Name,
    NewToken,
    OptionValue,
    Others,
    Pace,
    Status,
    Timer,
    Word,
)


class SeatInfo(Message):
    name: str | None
    """Null while the seat is open."""
    bot: str | None
    level: str | None
    """The bot that makes this seat's moves, a stand-in too. Null while a person makes them."""
    online: bool
    stand_in: bool
    """True while a bot plays for this person."""
    resigned: bool
    """True if a bot has the seat for good."""
    clock: float | None
    """The seconds left, while this seat's timer runs."""


class ClaimInfo(Message):
    """Somebody says that they have lost this seat, and asks for it back."""

    seat: int
    code: str
    """The four digits that the claimant's screen shows."""
    judges: list[int]
    """The seats that may answer: the host or else another who is there, and the seat itself."""
    contested: bool
    """True while the seat's holder is there and has time to refuse. Only they can agree then."""


class TableInfo(Message):
    id: str
    game: str
    options: dict[str, OptionValue]
    map: str | None
    """The name of its uploaded map, which may be empty. Null if it has none."""
    seats: list[SeatInfo]
    """The game starts when no seat is open, and every person has said hello."""
    host: int | None
    """The first seat that a person holds."""
    status: Status
    """A fault stops a table. An uploaded record can only be reviewed."""
    commitment: str | None
    """The SHA-256 of the server's secret, fixed before anyone adds a salt."""
    pace: Pace
    hints: bool
    timer: int | None
    take_backs: int
    solving: float | None
    """While the coach or `expert` waits for the game to be solved: the share that is done."""
    turn: int
    waiting_for: list[int]
    winners: list[int]
    rematch: str | None
    """The table of the rematch, at which the same tokens hold the same seats."""
    claims: list[ClaimInfo]


class SeatPlan(Message):
    name: Name | None
    """Of whoever makes the table. A shared screen gives none, and leaves the seat open."""
    seat: Annotated[int, Field(ge=0)] = 0
    others: Others
    """The other seats: a bot's name, or null to keep it open for a person."""
    pace: Pace = "normal"
    hints: bool = False
    """Whether players may ask for advice."""
    timer: Timer | None = None
    """The seconds that a person has in each turn."""


class Branch(SeatPlan):
    """A new table, with new dice, at a position of a finished game."""

    step: int


class NewTable(SeatPlan):
    game: Word
    options: Annotated[dict[Word, bool | int | Word], Field(max_length=32)]
    map: str | None = None
    """The text of a map file."""


class Join(Message):
    name: Name
    seat: int | None = None
    """Without it, the first open one."""


class Ticket(Message):
    table: str
    seat: int | None
    token: str | None
    """Null, like the seat, for a table made without a name."""
    commitment: str | None
    resumed: int | None = None
    """At a table that plays on from an earlier game: how many outcomes it takes from that."""
    maker_key: str | None = None
    """For whoever made the table. As the Landnam-Key header, it deletes the table."""


class Transfer(Message):
    """Takes a seat by the token from `move_seat`, which is then worth nothing."""

    heir: Word
    token: NewToken
    """A random one of the sender's choice, which holds the seat from now on."""


class Claim(Message):
    """Asks for a lost seat. Sent again, it asks what has become of the claim."""

    seat: int
    token: NewToken
    """A random one of the sender's choice, which holds the seat once the claim is agreed."""
    withdraw: bool = False


class ClaimState(Message):
    state: Literal["waiting", "agreed", "refused"]
    code: str | None
    """While it waits: the digits by which the players can tell this claim from any other."""
