"""What everybody sees of a dice game, which has no secrets."""

from typing import Final, Literal

from typing_extensions import TypedDict

from landnam.dice.faces import COSTS, FACES
from landnam.dice.sheet import Sheet
from landnam.dice.state import Sheets
from landnam.dice.turn import dice_in_turn
from landnam.kernel.event_types import Cards
from landnam.kernel.ruleset import Ruleset
from landnam.kernel.view import TableView, table_view

_HALF_SIDE: Final = 50
_HALF_HEIGHT: Final = 86.6


class Point(TypedDict):
    """On a sheet, whose hexes are flat-topped with sides of 100 units."""

    x: float
    y: float


class SheetRoad(TypedDict):
    id: str
    points: int
    ends: list[Point]


class SheetSite(Point):
    id: str
    kind: Literal["settlement", "city"]
    points: int


class SheetHex(Point):
    id: str
    """Also the name of its joker."""
    terrain: str
    joker: str
    """The resource that it makes, or "any"."""
    knights: dict[str, int]
    """The points of each knight on it. The joker needs them all."""


class DiceLayout(TypedDict):
    family: Literal["dice"]
    name: str
    faces: list[str]
    costs: dict[str, Cards]
    turns: int | None
    """For each player. Null in a race."""
    target: int | None
    standstill_rounds: int | None
    """After so many without progress the most points win. Null if the game has no such ending."""
    in_order: bool
    """Whether settlements, cities and knights must be built from the lowest up."""
    marked_road: str | None
    """The one that the Longest Road needs. Null on a sheet without awards."""
    start: list[Point]
    """The ends of the road that everyone has."""
    roads: list[SheetRoad]
    sites: list[SheetSite]
    hexes: list[SheetHex]


class SheetStanding(TypedDict):
    points: int
    sources: dict[str, int]
    track: list[int]
    """What each turn scored, the one in progress included. Awards are not in it."""
    built: list[str]
    open: list[str]
    """The places that could be built next."""
    jokers: list[str]
    """Those that are ready."""
    used_jokers: list[str]
    army: int
    route: int


class DiceView(TableView):
    family: Literal["dice"]
    rolls_left: int
    dice_in_turn: int
    dice: Cards
    """The unspent ones, by face."""
    kept: Cards
    """Those of them that sat out the last roll. Empty once building has begun."""
    spent: Cards
    players: list[SheetStanding]


def view_of(s: Sheets, seat: int) -> DiceView:
    named = s.ruleset.named
    return {
        "family": "dice",
        **table_view(s, seat),
        "rolls_left": s.rolls[0],
        "dice_in_turn": dice_in_turn(s),
        "dice": named(s.dice),
        "kept": named(s.kept),
        "spent": named(s.spent),
        "players": [_standing(s, player) for player in range(s.ruleset.players)],
    }


def _standing(s: Sheets, seat: int) -> SheetStanding:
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


def layout_of(rules: Ruleset, sheet: Sheet) -> DiceLayout:
    data = sheet.data
    ends = {None: data["start"][1]} | {road["id"]: road["to"] for road in data["roads"]}
    return {
        "family": "dice",
        "name": data["name"],
        "faces": list(FACES),
        "costs": {kind: rules.named(cost) for kind, cost in COSTS.items()},
        "turns": sheet.turns or None,
        "target": sheet.target or None,
        "standstill_rounds": (sheet.target and rules.standstill_rounds) or None,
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
                "kind": "city" if site in data["cities"] else "settlement",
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


def _point(at: list[int]) -> Point:
    return {"x": float(at[0] * _HALF_SIDE), "y": round(at[1] * _HALF_HEIGHT, 1)}
