"""What a seat sees. Only what is named here, or in a module's `show`, gets out.

A scenario adds fields in its own `view.py`, by deriving from the types here.
"""

from typing import Literal

from typing_extensions import TypedDict

from landnam.island.board import ANY_GOOD
from landnam.island.goods import TERRAINS
from landnam.island.state import Island
from landnam.kernel.action import NOBODY
from landnam.kernel.event import Json
from landnam.kernel.event_types import Cards
from landnam.kernel.view import TableView, table_view

Answer = Literal["waiting", "accepted", "declined", "countered"]


class HexShape(TypedDict):
    id: str
    x: float
    y: float
    sites: list[str]
    """Its corners, clockwise from the top."""


class FrameShape(TypedDict):
    """The water beyond the board's edge, where the pirate may stand."""

    id: str
    x: float
    y: float


class SiteShape(TypedDict):
    id: str
    x: float
    y: float
    hexes: list[str]


class LinkShape(TypedDict):
    id: str
    sites: list[str]
    hexes: list[str]


class Mark(TypedDict):
    """A named site, such as a town. Those of one kind are in the order of the map."""

    kind: str
    at: str
    name: str


class Layout(TypedDict):
    """The board's fixed shape. A hex's side is 100 units, hexes are point-up and y runs down."""

    family: Literal["island"]
    name: str
    """The map's own. It is a user's text, and may be empty."""
    rules: Json
    """The map's settings, which docs/maps.md lists."""
    scenarios: list[str]
    """Those whose rules play."""
    goods: list[str]
    wares: list[str]
    """What players may trade beside the goods."""
    standstill_rounds: int | None
    """After so many without progress the most points win. Null if the game has no such ending."""
    marks: list[Mark]
    numberless: list[str]
    """The hexes of a producing terrain that never get a number."""
    hexes: list[HexShape]
    frame: list[FrameShape]
    sites: list[SiteShape]
    links: list[LinkShape]


class Land(TypedDict):
    terrain: str
    number: int | None


class Harbour(TypedDict):
    link: str
    rate: int
    good: str | None
    by: Literal["building", "road"]
    """What gives the rate: a building at an end of the link, or the road on it."""


class Piece(TypedDict):
    kind: str
    at: str
    """The id of a site, link, hex or place on the frame."""
    seat: int | None


class Standing(TypedDict):
    """What everyone knows of a player."""

    points: int
    sources: dict[str, int]
    """Points by source. Hidden points join them when the game ends."""
    hand_size: int
    hand_limit: int
    stock: dict[str, int]
    """Pieces not yet on the board."""
    counters: dict[str, int]
    """Whatever else the rules count, such as development_cards (unplayed), army and route."""


class HeldCard(TypedDict):
    kind: str
    count: int
    fresh: int
    """How many of them came this turn."""


class Secrets(TypedDict):
    """What only the seat itself sees."""

    hand: Cards
    rates: Cards
    wares: Cards
    cards: list[HeldCard]
    hidden_points: int


class Offer(TypedDict):
    id: int
    maker: int
    give: Cards
    """What the maker hands over."""
    want: Cards
    give_any: int
    """How many more cards the maker hands over, of the other side's choice."""
    want_any: int
    """How many more it wants, of any kind. With either count, the offer cannot be accepted."""
    to: int | None
    """The seat that its maker chose to ask alone."""
    counters: int | None
    """The offer that this one answers."""
    answers: list[Answer | None]
    """By seat; null for a seat that it is not made to."""


class View(TableView):
    family: Literal["island"]
    target: int
    dice: list[int]
    """The last roll; empty before the first."""
    hexes: dict[str, Land]
    harbours: list[Harbour]
    pieces: list[Piece]
    bank: Cards
    piles: dict[str, int]
    """Cards left in each face-down pile."""
    players: list[Standing]
    me: Secrets | None
    offers: list[Offer]


def view_of(s: Island, seat: int) -> View:
    rules = s.rules
    view: View = {
        "family": "island",
        **table_view(s, seat),
        "target": rules.target,
        "dice": s.dice.copy(),
        "hexes": {
            name: {"terrain": TERRAINS[terrain], "number": number or None}
            for name, terrain, number in zip(
                rules.graph.hex_names, s.terrain, s.numbers, strict=True
            )
        },
        "harbours": _harbours(s),
        "pieces": _pieces(s),
        "bank": dict(zip(rules.goods, s.bank, strict=True)),
        "piles": {},
        "players": [_standing(s, player) for player in range(rules.players)],
        "me": None if seat == NOBODY else _secrets(s, seat),
        "offers": [],
    }
    for module in rules.modules:
        module.show(s, seat, view)
    return view


def _harbours(s: Island) -> list[Harbour]:
    return [
        {
            "link": s.rules.graph.link_names[link],
            "rate": 3 if good == ANY_GOOD else 2,
            "good": None if good == ANY_GOOD else s.rules.goods[good],
            "by": "building",
        }
        for link, good in s.placed_harbours()
    ]


def _pieces(s: Island) -> list[Piece]:
    graph, pieces = s.rules.graph, s.rules.pieces
    return [
        {"kind": pieces[piece].name, "at": name, "seat": None if owner == NOBODY else owner}
        for places in (
            (graph.link_names, s.link_piece, s.link_owner),
            (graph.site_names, s.site_piece, s.site_owner),
        )
        for name, piece, owner in zip(*places, strict=True)
        if piece != NOBODY
    ]


def _standing(s: Island, seat: int) -> Standing:
    rules = s.rules
    return {
        "points": s.shown_score(seat),
        "sources": {name: s.rows[row][seat] for name, row in rules.sources.items()},
        "hand_size": sum(s.hands[seat]),
        "hand_limit": s.hand_limit(seat),
        "stock": {piece.name: s.rows[piece.stock][seat] for piece in rules.pieces},
        "counters": {},
    }


def _secrets(s: Island, seat: int) -> Secrets:
    goods = s.rules.goods
    return {
        "hand": dict(zip(goods, s.hands[seat], strict=True)),
        "rates": dict(zip(goods, s.rates(seat), strict=True)),
        "wares": {name: s.rows[row][seat] for name, row in s.rules.wares.items()},
        "cards": [],
        "hidden_points": 0 if s.winners else s.score(seat) - s.points[seat],
    }
