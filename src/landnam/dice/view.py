"""What everybody sees of a dice game, which has no secrets."""

from typing import Final

from landnam.dice.faces import COSTS, FACES
from landnam.dice.sheet import Sheet
from landnam.dice.state import Sheets
from landnam.dice.turn import dice_in_turn
from landnam.kernel.event import Json
from landnam.kernel.ruleset import Ruleset
from landnam.kernel.view import table_view

_HALF_SIDE: Final = 50
_HALF_HEIGHT: Final = 86.6


def view_of(s: Sheets, seat: int) -> Json:
    named = s.ruleset.named
    return {
        **table_view(s, seat, "dice"),
        "rolls_left": s.rolls[0],
        "dice_in_turn": dice_in_turn(s),
        "dice": named(s.dice),
        "kept": named(s.kept),
        "spent": named(s.spent),
        "players": [_standing(s, player) for player in range(s.ruleset.players)],
    }


def _standing(s: Sheets, seat: int) -> Json:
    sheet, built, used = s.sheet, s.built[seat], s.used[seat]
    return {
        "points": s.score(seat),
        "sources": s.sources(seat),
        "track": s.tracks[seat].copy(),
        "built": [place.name for place in sheet.places if built & place.bit],
        "open": [place.name for place in sheet.open_places(built)],
        "jokers": [joker.name for joker in sheet.ready_jokers(built, used)],
        "used_jokers": [joker.name for joker in sheet.jokers if used & joker.bit],
        "army": sheet.army_size(built),
        "route": sheet.road_length(built),
    }


def layout_of(rules: Ruleset, sheet: Sheet) -> Json:
    data = sheet.data
    ends = {None: data["start"][1]} | {road["id"]: road["to"] for road in data["roads"]}
    return {
        "family": "dice",
        "name": data["name"],
        "faces": list(FACES),
        "costs": {kind: rules.named(cost) for kind, cost in COSTS.items()},
        "turns": sheet.turns or None,
        "target": sheet.target or None,
        "in_order": data.get("in_order", False),
        "marked_road": data.get("marked_road"),
        "start": [_point(end) for end in data["start"]],
        "roads": [
            {
                "id": road["id"],
                "points": sheet.named[road["id"]].points,
                "ends": [_point(ends[road.get("needs")]), _point(road["to"])],
            }
            for road in data["roads"]
        ],
        "sites": [
            {
                "id": site["id"],
                "kind": sheet.named[site["id"]].kind,
                "points": site["points"],
                **_point(ends[site.get("needs")]),
            }
            for site in data["settlements"] + data["cities"]
        ],
        "hexes": [
            {
                "id": land["id"],
                "terrain": land["terrain"],
                "joker": land["joker"],
                "knights": dict(land["knights"]),
                **_point(land["at"]),
            }
            for land in data["hexes"]
        ],
    }


def _point(at: list[int]) -> Json:
    return {"x": float(at[0] * _HALF_SIDE), "y": round(at[1] * _HALF_HEIGHT, 1)}
