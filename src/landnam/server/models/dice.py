"""A dice game: its sheet, and a view of it. Hexes are flat-topped, with sides of 100 units."""

from typing import Literal

from landnam.server.models.game import Cards, Message, TableView


class Point(Message):
    x: float
    y: float


class SheetRoad(Message):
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


class DiceLayout(Message):
    family: Literal["dice"]
    name: str
    faces: list[str]
    costs: dict[str, Cards]
    turns: int | None
    """For each player. Null in a race."""
    target: int | None
    in_order: bool
    """Whether settlements, cities and knights must be built from the lowest up."""
    marked_road: str | None
    """The one that the Longest Road needs. Null on a sheet without awards."""
    start: list[Point]
    """The ends of the road that everyone has."""
    roads: list[SheetRoad]
    sites: list[SheetSite]
    hexes: list[SheetHex]


class SheetStanding(Message):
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
