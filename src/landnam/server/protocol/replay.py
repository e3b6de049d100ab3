"""A finished game. A step is the start, or one decision with the chance that followed it."""

from landnam.server.models.events import Event
from landnam.server.models.game import Choice, Message, Reason
from landnam.server.models.views import CardsLayout, CardsView, DiceLayout, DiceView, Layout, View
from landnam.server.protocol.table import TableInfo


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
    mover: int | None
    """The seat that made the next decision. Null at the end."""
    choices: list[Choice]
    """Those that it had."""
