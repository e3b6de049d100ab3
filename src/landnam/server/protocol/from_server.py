"""What the server sends over the WebSocket."""

from typing import Annotated, Literal

from pydantic import Field

from landnam.server.models.events import Event
from landnam.server.models.game import Message, Prompt, Reason
from landnam.server.models.views import CardsLayout, CardsView, DiceLayout, DiceView, Layout, View
from landnam.server.protocol.analysis import HintedMove
from landnam.server.protocol.fields import (
    NoticeKind,
)
from landnam.server.protocol.table import (
    TableInfo,
)


class ChatLine(Message):
    seat: int
    text: str
    after: int
    """How many events had happened when it was said."""
    name: str | None = None
    """Who said it, if that was before the start. They may have left the seat since."""


class Notice(Message):
    """The server tells the table of something that is not an event of the game."""

    kind: NoticeKind
    seat: int
    name: str
    """The seat's name at that time."""
    by: int | None
    """The seat that brought it about. Null for a timer or a link."""
    seconds: int | None
    """For `timer_set` and `bank_set`: the new setting, which is null if it is off."""
    after: int
    """How many events had happened."""
    said: int
    """How many chat lines had been said."""


class Orders(Message):
    refuse_offers: bool
    pass_building: bool
    refuse_from: list[int]
    leave_discards: bool
    leave_choices: bool
    skip_building: bool


class Update(Message):
    """The table as it now stands, with the events and chat since the last update."""

    type: Literal["update"]
    full: bool
    """True after a hello, a take-back or a change of order: events, chat and notices restart."""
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
    moves: list[HintedMove]
    """The best few, of which the first is `best`."""
    values: dict[str, float]
    """In a solved game: the final score to expect after each legal action, with perfect play."""


class Heir(Message):
    type: Literal["heir"]
    id: str
    token: str


class Pong(Message):
    type: Literal["pong"]


FromServer = Annotated[Update | Done | Refused | Advice | Heir | Pong, Field(discriminator="type")]
