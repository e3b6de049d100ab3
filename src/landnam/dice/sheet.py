"""A sheet's places and jokers. What a player has built or used is a number with a bit for each."""

import tomllib
from functools import cache
from importlib import resources
from typing import Final, NamedTuple

from landnam.dice.faces import COSTS, FACES, GOLD
from landnam.kernel.errors import Reason
from landnam.kernel.event import Json

BUILT: Final = Reason("already_built", "That is already built.")
NO_ROAD: Final = Reason("no_road_there", "No road of yours leads there yet.")
OUT_OF_ORDER: Final = Reason("out_of_order", "A lower number must be built first.")


class Place(NamedTuple):
    name: str
    kind: str
    points: int
    bit: int
    way: int
    """The roads that lead to it."""
    after: int
    """The place that must be built before it, if any."""


class Joker(NamedTuple):
    name: str
    bit: int
    knights: int
    makes: tuple[int, ...]


@cache
def read_sheet(file: str) -> Json:
    return tomllib.loads((resources.files("landnam.dice") / f"{file}.toml").read_text("utf-8"))


@cache
def sheet_of(file: str) -> "Sheet":
    return Sheet(read_sheet(file))


class Sheet:
    def __init__(self, data: Json) -> None:
        self.data = data
        self.turns: int = data.get("turns", 0)
        """For each player. Zero in a race."""
        self.target: int = data.get("target", 0)
        self.empty_turn: int = data.get("empty_turn", 0)
        self.opening_dice: list[int] = data.get("opening_dice", [])
        self.army: int = data.get("army", 0)
        """How many knights the Largest Army takes. Zero without awards."""
        self.named: dict[str, Place] = {}
        self.of_kind: dict[str, list[Place]] = {kind: [] for kind in COSTS}
        for road in data["roads"]:
            self._add("road", road["id"], data.get("road_points", 0), road.get("needs"))
        for kind, key in (("settlement", "settlements"), ("city", "cities")):
            for site in data[key]:
                self._add(kind, site["id"], site["points"], site.get("needs"))
        self.jokers = [self._add_hex(n, land) for n, land in enumerate(data["hexes"])]
        self.places = list(self.named.values())
        self.knights = sum(place.bit for place in self.of_kind["knight"])
        self.marked_road = self.named[data["marked_road"]].bit if self.army else 0

    def _add(self, kind: str, name: str, points: int, needs: str | None) -> int:
        way = 0 if needs is None else self.named[needs].way | self.named[needs].bit
        earlier = self.of_kind[kind]
        in_order = self.data.get("in_order") and kind != "road" and earlier
        place = Place(
            name, kind, points, 1 << len(self.named), way, earlier[-1].bit if in_order else 0
        )
        self.named[name] = place
        earlier.append(place)
        return place.bit

    def _add_hex(self, number: int, land: Json) -> Joker:
        knights = [self._add("knight", name, n, None) for name, n in land["knights"].items()]
        makes = range(GOLD) if land["joker"] == "any" else [FACES.index(land["joker"])]
        return Joker(land["id"], 1 << number, sum(knights), tuple(makes))

    def obstacle(self, built: int, place: Place) -> Reason | None:
        """DICE-10 to DICE-13, PLUS-6."""
        if built & place.bit:
            return BUILT
        if place.after & ~built:
            return OUT_OF_ORDER
        return NO_ROAD if place.way & ~built else None

    def open_places(self, built: int) -> list[Place]:
        return [place for place in self.places if self.obstacle(built, place) is None]

    def ready_jokers(self, built: int, used: int) -> list[Joker]:
        """DICE-14, PLUS-7."""
        return [j for j in self.jokers if not j.knights & ~built and not used & j.bit]

    def points(self, built: int, kind: str) -> int:
        return sum([place.points for place in self.of_kind[kind] if built & place.bit])

    def army_size(self, built: int) -> int:
        return (built & self.knights).bit_count()

    def road_length(self, built: int) -> int:
        """PLUS-11: the starting road counts, and branches do not."""
        ways = [road.way.bit_count() + 1 for road in self.of_kind["road"] if built & road.bit]
        return 1 + max(ways, default=0)
