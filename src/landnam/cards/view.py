"""What a seat sees of the card game. Only what is named here gets out."""

from landnam.cards.box import CITY, EXPANSION, GOODS, KNIGHT, ROAD, Box
from landnam.cards.building import has_destiny
from landnam.cards.state import Spread
from landnam.cards.turn import current_turn
from landnam.kernel.action import NOBODY
from landnam.kernel.event import Json
from landnam.kernel.ruleset import Ruleset
from landnam.kernel.view import table_view


def view_of(s: Spread, seat: int) -> Json:
    items, named = s.box.items, s.ruleset.named
    turn = current_turn(s)
    return {
        **table_view(s, seat, "cards"),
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


def _standing(s: Spread, seat: int) -> Json:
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


def layout_of(rules: Ruleset, box: Box) -> Json:
    return {
        "family": "cards",
        "goods": list(GOODS),
        "target": box.target,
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
