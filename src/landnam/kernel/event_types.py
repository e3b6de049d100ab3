"""What event types are made of, and the events that several families of games have.

A family or a scenario declares its own in an `events.py`. Those modules and this one stay
interpreted, because the protocol and docs/events.md are generated from their annotations.
"""

from typing import Annotated, Literal, NotRequired, TypeVar

from typing_extensions import TypedDict

Cards = dict[str, int]
"""Counts by name, such as {"ore": 2}."""

_Fact = TypeVar("_Fact")
Secret = Annotated[_Fact, "secret"]
"""Marks a fact that only those involved see. Tell its event with `State.confide`."""


class Event(TypedDict):
    """A subclass that gives `kind` one literal value declares that kind of event."""


# Card counting follows the next four types and `HandSeen`.


class CardsMoved(Event):
    """Cards changed hands. Null stands for the bank or a pile."""

    giver: int | None
    taker: int | None
    count: int


class OpenMove(CardsMoved):
    """Everyone sees which cards moved."""

    cards: Cards


class HiddenMove(CardsMoved):
    """Only the giver and the taker see which cards moved."""

    cards: NotRequired[Secret[Cards]]


class CardsOffered(Event):
    """A seat is willing to hand over cards, which shows that it holds them."""

    seat: int
    give: Cards


class AnyMove(OpenMove):
    """What a state builds when it moves cards for a rule, which names the kind."""

    kind: str
    back: NotRequired[Cards]


class TurnBegan(Event):
    """A seat's turn began."""

    kind: Literal["turn_began"]
    seat: int
    turn: int


class Won(Event):
    """A seat won. A shared victory is told once for each winner."""

    kind: Literal["won"]
    seat: int
    points: int


class StandstillNear(Event):
    """Nobody has bettered their best score for so long that the game will soon end."""

    kind: Literal["standstill_near"]
    seat: int
    """Who is next to play."""
    rounds: int
    """How many are left."""


class Standstill(Event):
    """Nobody has bettered their best score for so many rounds, so the game ends."""

    kind: Literal["standstill"]
    seat: int
    """Who is next to play."""
    rounds: int


class AwardTaken(Event):
    """A seat took an award, such as `longest_road`."""

    kind: Literal["award_taken"]
    seat: int
    award: str


class AwardLost(Event):
    """A seat lost an award."""

    kind: Literal["award_lost"]
    seat: int
    award: str


class Paid(OpenMove):
    """A seat paid for something."""

    kind: Literal["paid"]


class Discarded(OpenMove):
    """A seat gave up a card."""

    kind: Literal["discarded"]


class GaveBack(HiddenMove):
    """A seat gave a card in return for one that it took."""

    kind: Literal["gave_back"]


class HandSeen(Event):
    """A seat looked at the hand of `other`."""

    kind: Literal["hand_seen"]
    seat: int
    other: int
    hand: NotRequired[Secret[Cards]]
