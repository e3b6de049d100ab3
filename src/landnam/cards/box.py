"""The cards in play with a number of players."""

import tomllib
from functools import cache
from importlib import resources
from typing import Final, NamedTuple

from landnam.kernel.event import Json

GOODS: Final = ("lumber", "brick", "wool", "grain", "ore")
ROAD: Final = 0
KNIGHT: Final = 1
SETTLEMENT: Final = 2
CITY: Final = 3
EXPANSION: Final = 4
"""The first expansion. All of them count as one kind of build (CARD-19)."""

Cards = tuple[int, ...]
"""Counts by good."""


class Item(NamedTuple):
    name: str
    cost: Cards
    pool: int
    points: int
    protects: dict[str, int]


@cache
def read_box(file: str) -> Json:
    return tomllib.loads((resources.files("landnam.cards") / f"{file}.toml").read_text("utf-8"))


class Box:
    def __init__(self, data: Json, players: int) -> None:
        column = players - 2
        self.target: int = data["target"]
        self.market: int = data["market"]
        self.starting_hand: int = data["starting_hand"]
        self.draw: int = data["draw"]
        self.hand_limit: int = data["hand_limit"]
        self.gives_back_drawn = True
        """CARD-16: whether cards from an opponent may be the only ones there are to give back."""
        self.resources: list[int] = [data["resources"][good][column] for good in GOODS]
        self.events: dict[str, int] = {name: n[column] for name, n in data["events"].items()}
        self.items = [
            Item(
                name,
                tuple([card["cost"].get(good, 0) for good in GOODS]),
                card["pool"][column] if "pool" in card else 0,
                card.get("points", 0),
                card.get("protects", {}),
            )
            for name, card in (data["buildings"] | data["expansions"]).items()
        ]
        self.in_play = {n: item for n, item in enumerate(self.items) if item.pool or n == CITY}
        """CARD-2: without those that this number of players leaves out."""
        self.number = {item.name: number for number, item in enumerate(self.items)}
