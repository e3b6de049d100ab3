"""Everything that crosses the network. The client's types are generated from these models."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue, StringConstraints

from landnam.server.models.events import Event
from landnam.server.models.game import Message, Prompt, Reason
from landnam.server.models.views import CardsLayout, CardsView, DiceLayout, DiceView, Layout, View

MAX_NAME = 24
MAX_CHAT = 500
MAX_ACTIONS = 100
MAX_MESSAGE_BYTES = 16_384

# PostgreSQL's text cannot hold a NUL.
Text = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[^\x00]+$")]
Name = Annotated[Text, StringConstraints(max_length=MAX_NAME)]
Word = Annotated[str, StringConstraints(min_length=1, max_length=64)]
OptionValue = bool | int | str
Pace = Literal["slow", "normal", "fast"]
Status = Literal["gathering", "playing", "paused", "stopped", "over", "uploaded"]
NoticeKind = Literal[
    "moved",
    "regained",
    "timed_out",
    "stand_in",
    "stand_in_ended",
    "resigned",
    "removed",
    "paused",
    "resumed",
    "timer_set",
    "took_back",
]
NewToken = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{32,64}$")]
Timer = Annotated[int, Field(ge=5, le=3600)]
Others = Annotated[list[Word | None], Field(max_length=16)]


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
    """True if perfect play is known, so that a hint values every choice."""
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


class FaultInfo(Message):
    """What is wrong with a map, a record or a table's options."""

    key: str
    text: str
    """In English, with its line."""
    values: dict[str, str | int]
    """For wording it in another language."""
    line: int | None
    places: list[str]
    """The hexes, sites and links that cause it."""


class RouteRefusal(Reason):
    """The body of a route's refusal."""

    fault: FaultInfo | None = None


class MapReport(Message):
    """What the server makes of an uploaded map file. It can be played if there are no faults."""

    faults: list[str]
    details: list[FaultInfo] = Field(default_factory=list)
    """The same faults, in the same order."""
    text: str
    """The file, decoded. A new table takes it as its map."""
    name: str
    players: list[int]
    rules: dict[str, JsonValue]
    """Its settings for its largest number of players."""
    fixed: dict[str, dict[str, bool]] = Field(default_factory=dict)
    """By number of players: the options that can only be on, or only be off."""
    barred: dict[str, list[str]] = Field(default_factory=dict)
    """By option: the values that it cannot be dealt with."""


class Catalogue(Message):
    games: list[GameInfo]
    bots: list[str]
    address: str | None
    """Where others on the network reach this server, if they can."""
    public_url: str | None
    """If it is set, every link uses it."""
    needs_password: bool
    """Whether making a table takes the Landnam-Password header, percent-encoded."""


# Tables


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


class ChatLine(Message):
    seat: int
    text: str
    after: int
    """How many events had happened when it was said."""


class Notice(Message):
    """The server tells the table of something that is not an event of the game."""

    kind: NoticeKind
    seat: int
    name: str
    """The seat's name at that time."""
    by: int | None
    """The seat that brought it about. Null for a timer or a link."""
    seconds: int | None
    """For `timer_set`: the new timer, which is null if it is off."""
    after: int
    """How many events had happened."""
    said: int
    """How many chat lines had been said."""


# From the client over the WebSocket. Sending a command again with the same id is harmless.


class Hello(Message):
    """The first message. Without a token the sender is a spectator."""

    type: Literal["hello"]
    token: Word | None
    salt: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{0,64}$")] = ""
    """Randomness for the dice, chosen after seeing the commitment. Only the first counts."""


class Request(Message):
    id: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_.:-]{1,64}$")]
    """It has no spaces, unlike the ids of the moves that the server makes."""


class Act(Request):
    """Plays all the actions or none. Several must be ones that the prompt offers together."""

    type: Literal["act"]
    prompt: Word
    actions: Annotated[
        list[Annotated[str, StringConstraints(max_length=200)]],
        Field(min_length=1, max_length=MAX_ACTIONS),
    ]


class TakeBack(Request):
    type: Literal["take_back"]
    prompt: Word


class Say(Request):
    type: Literal["say"]
    text: Annotated[Text, StringConstraints(max_length=MAX_CHAT)]


class SetOrders(Request):
    """What the table answers for this seat, whatever it holds."""

    type: Literal["set_orders"]
    refuse_offers: bool | None = None
    """For three rounds."""
    pass_building: bool | None = None
    """In the seat's next special building phase."""
    refuse_from: Annotated[list[int], Field(max_length=16)] | None = None
    """All the seats whose offers are declined from now on. Their counter-offers still arrive."""


class SeatBot(Request):
    """The host gives an open seat to a bot."""

    type: Literal["seat_bot"]
    seat: int
    bot: Word


class Vacate(Request):
    """Resigns one's own seat, or the host removes someone. In a running game a bot takes over."""

    type: Literal["vacate"]
    seat: int


class StandIn(Request):
    """A bot plays for oneself until told to stop, or at the host's word until someone is back."""

    type: Literal["stand_in"]
    seat: int
    on: bool


class MoveSeat(Request):
    """Asks for a new token. Its first hello takes the seat from the old one, or see Transfer."""

    type: Literal["move_seat"]


class AnswerClaim(Request):
    type: Literal["answer_claim"]
    code: Word
    agree: bool


class SetPace(Request):
    """The host sets how fast the bots move."""

    type: Literal["set_pace"]
    pace: Pace


class SetTimer(Request):
    type: Literal["set_timer"]
    timer: Timer | None


class Pause(Request):
    type: Literal["pause"]
    on: bool


class Rematch(Request):
    type: Literal["rematch"]


class Delete(Request):
    """The host deletes the table, with its game and its chat."""

    type: Literal["delete"]


class Advise(Request):
    """Asks what `expert` would answer to one's own prompt."""

    type: Literal["advise"]
    prompt: Word


class Ping(Message):
    type: Literal["ping"]


_HostCommand = SeatBot | SetPace | SetTimer | Delete
_SeatCommand = Vacate | StandIn | AnswerClaim
Command = Act | TakeBack | Say | SetOrders | Pause | Rematch | _SeatCommand | _HostCommand
FromClient = Annotated[Hello | Command | Advise | MoveSeat | Ping, Field(discriminator="type")]


# From the server


class Orders(Message):
    refuse_offers: bool
    pass_building: bool
    refuse_from: list[int]


class Update(Message):
    """The table as it now stands, with the events and chat since the last update."""

    type: Literal["update"]
    full: bool
    """True after a hello or a take-back: events, chat and notices start from the beginning."""
    more: bool
    """True if there were too many events for one update, and the rest follow at once."""
    table: TableInfo
    seat: int | None
    layout: Layout | DiceLayout | CardsLayout | None
    """Sent once per connection, with its first view."""
    view: View | DiceView | CardsView | None
    prompt: Prompt | None
    """Null for a spectator, and when no game is running."""
    may_take_back: bool
    orders: Orders | None
    events: list[Event]
    chat: list[ChatLine]
    notices: list[Notice] = Field(default_factory=list)
    """Absent if there are no new ones."""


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
    """In a solved game: the final score to expect after each legal action, with perfect play."""


class Heir(Message):
    type: Literal["heir"]
    id: str
    token: str


class Pong(Message):
    type: Literal["pong"]


FromServer = Annotated[Update | Done | Refused | Advice | Heir | Pong, Field(discriminator="type")]


# A finished game. A step is the start, or one decision with the chance that followed it.


class Step(Message):
    turn: int
    events: int
    """How many have happened by its end."""


class Tally(Message):
    """How often a total or a face came up, and how often it should on average."""

    name: str
    count: int
    expected: float


class Income(Message):
    """The cards that chance rolls paid a seat, and the mean of what all possible rolls owed it."""

    cards: int
    expected: float


class Proof(Message):
    commitment: str
    secret: str
    salts: list[str]
    bots: list[int] | None
    """The seats that bots held at the start. Null if the record does not say."""
    resumed: int | None


class Review(Message):
    table: TableInfo
    layout: Layout | DiceLayout | CardsLayout
    events: list[Event]
    """With their secrets."""
    steps: list[Step]
    points: list[list[int]]
    """By seat, after each turn. Turn 0 is the founding."""
    rolls: list[Tally]
    income: list[Income]
    dice: Reason
    """Whether they are proven."""
    proof: Proof | None


class Position(Message):
    views: list[View | DiceView | CardsView]
    """By seat."""


class Protocol(Message):
    """The root of the schema."""

    catalogue: Catalogue
    map_report: MapReport
    route_refusal: RouteRefusal
    new_table: NewTable
    branch: Branch
    review: Review
    position: Position
    join: Join
    ticket: Ticket
    transfer: Transfer
    claim: Claim
    claim_state: ClaimState
    from_client: FromClient
    from_server: FromServer
