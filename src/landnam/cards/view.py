"""What a seat sees of the card game. Only what is named here gets out."""

from typing import Literal

from typing_extensions import TypedDict

from landnam.cards.box import CITY, EXPANSION, GOODS, KNIGHT, ROAD, Box
from landnam.cards.building import has_destiny
from landnam.cards.state import CardState
from landnam.cards.turn import current_turn
from landnam.kernel.action import NOBODY
from landnam.kernel.event_types import Cards
from landnam.kernel.ruleset import Ruleset
from landnam.kernel.view import TableView, table_view


class BuildingCard(TypedDict):
    name: str
    """Also the key of the choice that builds it."""
    cost: Cards
    points: int
    """Zero for roads and knights, of which only a B side scores."""
    expansion: bool


class CardsLayout(TypedDict):
    family: Literal["cards"]
    goods: list[str]
    target: int
    standstill_rounds: int | None
    """After so many without progress the most points win. Null if the game has no such ending."""
    hand_limit: int
    items: list[BuildingCard]


class Tableau(TypedDict):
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


class OwnHand(TypedDict):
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


def view_of(s: CardState, seat: int) -> CardsView:
    items, named = s.box.items, s.ruleset.named
    turn = current_turn(s)
    return {
        "family": "cards",
        **table_view(s, seat),
        "market": named(s.market),
        "discards": named(s.discards),
        "deck": sum(s.deck),
        "pools": {item.name: s.pools[n] for n, item in enumerate(items) if n != CITY},
        "events_left": dict(zip(s.box.events, s.backs, strict=True)),
        "clockwise": s.destiny[0] > 0 if has_destiny(s) else None,
        "exchanges": turn.exchanges,
        "used": list(turn.used),
        "players": [_standing(s, player) for player in range(s.ruleset.players)],
        "me": None if seat == NOBODY else {"hand": dict(zip(GOODS, s.hands[seat], strict=True))},
    }


def _standing(s: CardState, seat: int) -> Tableau:
    items = s.box.items
    victims = {n: NOBODY if s.pools[n] else s.victim(seat, n) for n in (ROAD, KNIGHT)}
    return {
        "points": s.score(seat),
        "sources": s.sources(seat),
        "hand_size": sum(s.hands[seat]),
        "cards": {item.name: n for item, n in zip(items, s.owned[seat], strict=True) if n},
        "protected": {items[n].name: s.protected(seat, n) for n in (ROAD, KNIGHT)},
        "takes_from": {items[n].name: other for n, other in victims.items() if other != NOBODY},
        "exchanges": s.allowance(seat),
        "draws": s.income(seat),
    }


def layout_of(rules: Ruleset, box: Box) -> CardsLayout:
    return {
        "family": "cards",
        "goods": list(GOODS),
        "target": box.target,
        "standstill_rounds": rules.standstill_rounds or None,
        "hand_limit": box.hand_limit,
        "items": [
            {
                "name": item.name,
                "cost": rules.named(item.cost),
                "points": item.points,
                "expansion": number >= EXPANSION,
            }
            for number, item in box.in_play.items()
        ],
    }
