"""What a seat sees. Only what is named here, or in a module's `show`, gets out."""

from landnam.island.board import ANY_GOOD
from landnam.island.goods import TERRAINS
from landnam.island.state import Island
from landnam.kernel.action import NOBODY
from landnam.kernel.event import Json
from landnam.kernel.view import table_view


def view_of(s: Island, seat: int) -> Json:
    rules = s.rules
    view: Json = {
        **table_view(s, seat, "island"),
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


def _harbours(s: Island) -> list[Json]:
    return [
        {
            "link": s.rules.graph.link_names[link],
            "rate": 3 if good == ANY_GOOD else 2,
            "good": None if good == ANY_GOOD else s.rules.goods[good],
            "by": "building",
        }
        for link, good in s.placed_harbours()
    ]


def _pieces(s: Island) -> list[Json]:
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


def _standing(s: Island, seat: int) -> Json:
    rules = s.rules
    return {
        "points": s.score(seat) if s.winners else s.points[seat],
        "sources": {name: s.rows[row][seat] for name, row in rules.sources.items()},
        "hand_size": sum(s.hands[seat]),
        "hand_limit": s.hand_limit(seat),
        "stock": {piece.name: s.rows[piece.stock][seat] for piece in rules.pieces},
        "counters": {},
    }


def _secrets(s: Island, seat: int) -> Json:
    goods = s.rules.goods
    return {
        "hand": dict(zip(goods, s.hands[seat], strict=True)),
        "rates": dict(zip(goods, s.rates[seat], strict=True)),
        "wares": {name: s.rows[row][seat] for name, row in s.rules.wares.items()},
        "cards": [],
        "hidden_points": 0 if s.winners else s.score(seat) - s.points[seat],
    }
