"""The card game: what there is to build, and a view of the table."""

from typing import Literal

from landnam.server.models.game import Cards, Message, TableView


class BuildingCard(Message):
    name: str
    """Also the key of the choice that builds it."""
    cost: Cards
    points: int
    """Zero for roads and knights, of which only a B side scores."""
    expansion: bool


class CardsLayout(Message):
    family: Literal["cards"]
    goods: list[str]
    target: int
    hand_limit: int
    items: list[BuildingCard]


class Tableau(Message):
    points: int
    sources: dict[str, int]
    hand_size: int
    cards: Cards
    """Roads and knights lie A, B, A. A city under an expansion is not counted."""
    protected: Cards
    """How many of the first roads and knights cannot be taken."""
    takes_from: dict[str, int]
    """Where a pool is empty: the seat whose road or knight this player would get."""
    exchanges: int
    """In each turn."""
    draws: int


class OwnHand(Message):
    hand: Cards


class CardsView(TableView):
    family: Literal["cards"]
    market: Cards
    discards: Cards
    deck: int
    pools: Cards
    events_left: Cards
    """The city sides that nobody has seen yet."""
    clockwise: bool | None
    """The destiny card. Null with two players."""
    exchanges: int
    """Left in this turn."""
    used: list[str]
    """The expansions that have served in this turn."""
    players: list[Tableau]
    me: OwnHand | None
