"""A map: a board's shape and parts, before they are dealt. docs/maps.md has the file format."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from landnam.island.board import Mark
from landnam.island.goods import SEA
from landnam.island.graph import Graph
from landnam.kernel.event import Json

DEALT: Final = -2
"""In place of a terrain or a harbour that a pool supplies."""


class Pool(NamedTuple):
    """Hexes, tokens and harbours that are shuffled onto some of the board's places."""

    name: str
    lands: list[int]
    hexes: list[int]
    """The terrains for `lands`."""
    numbered: list[int]
    tokens: list[int]
    """For those of `numbered` that turn out to produce."""
    links: list[int]
    harbours: list[int]
    deal: str
    lay: str
    is_variable: bool
    """Whether the grid draws its parts, so that they can also be played as drawn."""
    keep_off: tuple[tuple[str, int], ...] = ()
    """Pairs of a hex or a terrain, by name, and a token that may not lie there."""
    robber: int = 0
    """The token on which the robber starts when the pool is shuffled, if any."""


@dataclass(frozen=True)
class Map:
    name: str
    players: tuple[int, ...]
    rules: Json
    """As the file gives them."""
    graph: Graph
    terrain: list[int]
    numbers: list[int]
    harbours: dict[int, int]
    pools: list[Pool]
    home: list[int]
    robber: int | None
    """None if it starts on a desert, or without one off the board. NOBODY if always off it."""
    pirate: str | None
    marks: tuple[Mark, ...]
    starts: list[list[tuple[int, int]]]
    """For each colour, its settlements' sites and their roads' links."""
    spare_settlements_stay: bool
    frame_pieces: int | list[int]
    """How many equal pieces the coast divides into, or the length of each."""
    story: str = ""
    judges_deals: bool = False
    """Whether only a deal shows if there is room to start, so that it may have to be repeated."""

    def terrains_at(self, land: int) -> set[int]:
        """What a hex may turn out to be."""
        dealt = [pool.hexes for pool in self.pools if land in pool.lands]
        return set(dealt[0]) if dealt else {self.terrain[land]}

    def is_face_down(self, land: int) -> bool:
        return any(land in pool.lands for pool in self.pools if pool.deal == "face-down")

    def is_face_up_land(self, land: int) -> bool:
        """Whether it is that in every deal."""
        return SEA not in self.terrains_at(land) and not self.is_face_down(land)
