"""Making a table, taking a seat, and what anyone there may know of it."""

from typing import Annotated, Literal

from pydantic import Field

from landnam.server.models.game import Message
from landnam.server.models.views import CardsLayout, CardsView, DiceLayout, DiceView, Layout, View
from landnam.server.protocol.fields import (
    Bank,
    ClubId,
    Colour,
    Name,
    NewToken,
    Options,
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
    bank: float | None
    """The seconds left in its time bank, which runs once `clock` is 0."""
    missed: int
    """At a slow table: how many deadlines have passed since its player was last there."""
    colour: Colour
    arrived: bool
    """False while the game cannot start for this seat: it is open, or has sent no hello."""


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
    """The game can start when no seat is open, and every person has said hello."""
    host: int | None
    """The first seat that a person holds, or wherever a waiting room has moved that person."""
    leader: int | None
    """Who may start the game and change the seats: the host, or a stand-by at a rematch."""
    waiting_room: bool
    """True if the game waits for `start`. Otherwise it starts as soon as it can."""
    plays_on: bool
    """True if it begins at a position of an earlier game, so that its rules cannot change."""
    club: str | None
    """The club to whose members alone it is open."""
    rated: bool
    """Whether its result counts in the club's standings."""
    status: Status
    """A fault stops a table. An uploaded record can only be reviewed."""
    commitment: str | None
    """The SHA-256 of the server's secret, fixed before anyone adds a salt."""
    pace: Pace
    hints: bool
    timer: int | None
    """With more than 3600 seconds the table is slow."""
    bank: int | None
    """The size of each time bank. It counts only beside a timer that is not slow."""
    take_backs: int
    solving: float | None
    """While the coach or `expert` waits for the game to be solved: the share that is done."""
    turn: int
    waiting_for: list[int]
    waits_on: list[int]
    """The people who must move: not one whom a bot or an order answers for, nor at a slow table
    one who is only asked about an offer."""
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
    bank: Bank | None = None
    """The seconds that a person may overrun a live timer by, over the whole game."""
    waiting_room: bool = False
    """True lets people choose colours, and the host the rules and seats, until `start`."""
    club: ClubId | None = None
    """The club whose table it is. Its maker must be a member."""


class Branch(SeatPlan):
    """A new table, with new dice, at a position of a finished game."""

    step: int


class NewTable(SeatPlan):
    game: Word
    options: Options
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


class Preview(Message):
    """An example of the board, for a table that has not started. The real deal will differ."""

    layout: Layout | DiceLayout | CardsLayout
    view: View | DiceView | CardsView
