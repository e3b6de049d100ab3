"""Everything that crosses the network. The client's types are generated from these models."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue, StringConstraints

from landnam.server.models.cards import CardsLayout, CardsView
from landnam.server.models.dice import DiceLayout, DiceView
from landnam.server.models.game import Event, Message, Prompt, Reason
from landnam.server.models.island import Layout, View

MAX_NAME = 24
MAX_CHAT = 500
MAX_ACTIONS = 100
MAX_MESSAGE_BYTES = 16_384

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME)]
Word = Annotated[str, StringConstraints(min_length=1, max_length=64)]
OptionValue = bool | int | str
Pace = Literal["slow", "normal", "fast"]


# The catalogue


class ValueLimit(Message):
    value: OptionValue
    max_players: int


class OptionInfo(Message):
    name: str
    values: list[OptionValue]
    """Every allowed value."""
    default: OptionValue | None
    """Null where it is off, or depends on the rest of the set-up."""
    can_be_off: bool
    """True for an overlay, which is off unless one of its values is given."""
    players: list[int]
    """The player counts at which it may be set."""
    limits: list[ValueLimit]
    needs: str | None
    """The option that must be on for this one."""
    excludes: list[str]
    """Options that must be off if this one is on."""
    scenario: bool
    """True if it adds rules of its own."""
    house_rule: bool


class GameInfo(Message):
    name: str
    family: Literal["island", "dice", "cards"]
    solved: bool
    """True if perfect play is known, so that its tables may have a coach."""
    players: list[int]
    takes_map: bool
    """True if an uploaded map may stand in for its board."""
    house_rule_players: list[int]
    """Those counts that the printed rules do not offer."""
    reconstructed: bool
    """True if the board or some cards are ours, because the printed ones were not available."""
    unprinted: list[list[str]]
    """Sets of options that work together here, though no rulebook combines them so."""
    options: list[OptionInfo]


class MapReport(Message):
    """What the server makes of an uploaded map file. It can be played if there are no faults."""

    faults: list[str]
    text: str
    """The file, decoded. A new table takes it as its map."""
    name: str
    players: list[int]
    rules: dict[str, JsonValue]
    """Its settings for its largest number of players."""


class Catalogue(Message):
    games: list[GameInfo]
    bots: list[str]
    address: str | None
    """Where others on the network reach this server, if they can."""


# Tables


class SeatInfo(Message):
    name: str | None
    """Null while the seat is open."""
    bot: str | None
    online: bool


class TableInfo(Message):
    id: str
    game: str
    options: dict[str, OptionValue]
    map: str | None
    """The name of its uploaded map, which may be empty. Null if it has none."""
    seats: list[SeatInfo]
    """The host has seat 0. The game starts when no seat is open."""
    status: Literal["gathering", "playing", "over", "paused"]
    pace: Pace
    hints: bool
    solving: float | None
    """While the coach or `expert` waits for the game to be solved: the share that is done."""
    turn: int
    waiting_for: list[int]
    winners: list[int]
    rematch: str | None
    """The table of the rematch, at which the same tokens hold the same seats."""


class NewTable(Message):
    game: Word
    options: Annotated[dict[Word, bool | int | Word], Field(max_length=32)]
    name: Name
    others: Annotated[list[Word | None], Field(max_length=16)]
    """The other seats: a bot's name, or null to keep it open for a person."""
    pace: Pace = "normal"
    hints: bool = False
    """Whether players may ask for advice."""
    map: str | None = None
    """The text of a map file."""


class Join(Message):
    name: Name


class Ticket(Message):
    table: str
    seat: int
    token: str


class ChatLine(Message):
    seat: int
    text: str
    after: int
    """How many events had happened when it was said."""


# From the client over the WebSocket. Sending a command again with the same id is harmless.


class Hello(Message):
    """The first message. Without a token the sender is a spectator."""

    type: Literal["hello"]
    token: Word | None


class Act(Message):
    """Plays all the actions or none."""

    type: Literal["act"]
    id: Word
    prompt: Word
    actions: Annotated[
        list[Annotated[str, StringConstraints(max_length=200)]],
        Field(min_length=1, max_length=MAX_ACTIONS),
    ]


class Say(Message):
    type: Literal["say"]
    id: Word
    text: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_CHAT)
    ]


class SeatBot(Message):
    """The host gives an open seat to a bot."""

    type: Literal["seat_bot"]
    id: Word
    seat: int
    bot: Word


class SetPace(Message):
    """The host sets how fast the bots move."""

    type: Literal["set_pace"]
    id: Word
    pace: Pace


class Rematch(Message):
    type: Literal["rematch"]
    id: Word


class Advise(Message):
    """Asks the coach about one's own prompt."""

    type: Literal["advise"]
    id: Word
    prompt: Word


class Ping(Message):
    type: Literal["ping"]


Command = Act | Say | SeatBot | SetPace | Rematch
FromClient = Annotated[Hello | Command | Advise | Ping, Field(discriminator="type")]


# From the server


class Update(Message):
    """The table as it now stands, with the events and chat since the last update."""

    type: Literal["update"]
    full: bool
    """True after a hello: the events and chat are all that there have been."""
    table: TableInfo
    seat: int | None
    layout: Layout | DiceLayout | CardsLayout | None
    """Sent once per connection, with its first view."""
    view: View | DiceView | CardsView | None
    prompt: Prompt | None
    """Null for a spectator, and when no game is running."""
    events: list[Event]
    chat: list[ChatLine]


class Done(Message):
    """The command is stored. The update that shows it came just before."""

    type: Literal["done"]
    id: str


class Refused(Message):
    type: Literal["refused"]
    id: str | None
    reason: Reason


class Advice(Message):
    type: Literal["advice"]
    id: str
    prompt: str
    best: str
    values: dict[str, float]
    """For each legal action: the final score to expect after it, with perfect play."""


class Pong(Message):
    type: Literal["pong"]


FromServer = Annotated[Update | Done | Refused | Advice | Pong, Field(discriminator="type")]


class Protocol(Message):
    """The root of the schema."""

    catalogue: Catalogue
    map_report: MapReport
    new_table: NewTable
    join: Join
    ticket: Ticket
    from_client: FromClient
    from_server: FromServer
