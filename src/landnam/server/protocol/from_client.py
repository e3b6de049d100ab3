"""What a client sends over the WebSocket. Sending a command again with the same id is harmless."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from landnam.server.models.game import Message
from landnam.server.protocol.fields import (
    MAX_ACTIONS,
    MAX_CHAT,
    Bank,
    Colour,
    NewToken,
    Options,
    Pace,
    Text,
    Timer,
    Word,
)


class Hello(Message):
    """The first message. Without a token the sender is a spectator."""

    type: Literal["hello"]
    token: Word | None
    """A seat's token, or the secret of the person whose seat it is."""
    person: NewToken | None = None
    """The sender's secret, without which a club's table admits nobody."""
    salt: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{0,64}$")] = ""
    """Randomness for the dice, chosen after seeing the commitment. Only the first counts."""
    hidden: bool = False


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
    leave_discards: bool | None = None
    """A bot picks the seat's discards in other players' turns."""
    leave_choices: bool | None = None
    """A bot makes its other decisions in other players' turns, but answers no offer."""
    skip_building: bool | None = None
    """It passes in every special building phase."""


class SeatBot(Request):
    """The host gives an open seat to a bot."""

    type: Literal["seat_bot"]
    seat: int
    bot: Word


class Vacate(Request):
    """Resigns one's own seat, or the host removes someone. In a running game a bot takes over.

    Before the start it also opens a bot's seat.
    """

    type: Literal["vacate"]
    seat: int


class SetColour(Request):
    """Before the start. If a bot or an open seat has the colour, it gets another."""

    type: Literal["set_colour"]
    colour: Colour


class SetRules(Request):
    """The leader of a waiting room changes the game. Open seats are dropped before bots' seats."""

    type: Literal["set_rules"]
    game: Word
    options: Options
    players: Annotated[int, Field(ge=1, le=16)]
    hints: bool
    keep_map: bool = False
    """True keeps the table's uploaded map."""


class Arrange(Request):
    """The leader of a waiting room moves people. A shuffle is the leader's, not the server's."""

    type: Literal["arrange"]
    order: Annotated[list[int], Field(max_length=16)]
    """Every seat once, in the new order. Connections follow their people: see `Update.seat`."""


class Start(Request):
    type: Literal["start"]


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


class SetBank(Request):
    """Each person gets a full time bank of this many seconds."""

    type: Literal["set_bank"]
    bank: Bank | None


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
    hidden: bool = False
    """True while the page is out of sight, so that its player is sent notices."""


_HostCommand = SeatBot | SetPace | SetTimer | SetBank | Delete
_SeatCommand = Vacate | StandIn | AnswerClaim
_RoomCommand = SetColour | SetRules | Arrange | Start
_PlayCommand = Act | TakeBack | Say | SetOrders | Pause | Rematch
Command = _PlayCommand | _SeatCommand | _HostCommand | _RoomCommand
FromClient = Annotated[Hello | Command | Advise | MoveSeat | Ping, Field(discriminator="type")]
