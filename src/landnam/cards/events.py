"""The events of the card game. A null giver or taker is the deck, the market or the discards."""

from typing import Literal

from landnam.kernel.event_types import (
    Discarded,
    Event,
    GaveBack,
    HandSeen,
    HiddenMove,
    OpenMove,
    Paid,
    Standstill,
    StandstillNear,
    TurnBegan,
    Won,
)

SHARED = (TurnBegan, Won, StandstillNear, Standstill, Paid, Discarded, GaveBack, HandSeen)
"""The kinds that it has in common with other families of games."""


class Stocked(Event):
    """A card was dealt to the market."""

    kind: Literal["stocked"]
    good: str


class Reshuffled(Event):
    """The discards became the new deck."""

    kind: Literal["reshuffled"]
    size: int


class CardsBuilt(Event):
    """A seat built."""

    kind: Literal["built"]
    seat: int
    piece: str
    other: int | None
    """Who lost that road or knight."""


class CityEvent(Event):
    """A new city's event was turned up. A `market_day` discards the market."""

    kind: Literal["city_event"]
    seat: int
    event: str


class DestinyFlipped(Event):
    """The destiny card was turned over."""

    kind: Literal["destiny_flipped"]
    seat: int | None
    """Null for the brigands."""
    clockwise: bool


class Drew(HiddenMove):
    """A seat drew a card from the deck."""

    kind: Literal["drew"]


class TookFromMarket(OpenMove):
    """A seat took a card from the market."""

    kind: Literal["took_from_market"]


class GaveToMarket(OpenMove):
    """A seat gave a card to the market."""

    kind: Literal["gave_to_market"]


class Pulled(HiddenMove):
    """A seat took a card from another's hand in an exchange."""

    kind: Literal["pulled"]


class Levied(HiddenMove):
    """A Merchant Guild took a card."""

    kind: Literal["levied"]
