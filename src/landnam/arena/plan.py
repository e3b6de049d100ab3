"""What a run of games is, and what comes of each."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from landnam import catalogue
from landnam.island.maps.map import Map
from landnam.kernel import luck
from landnam.kernel.event import Json
from landnam.kernel.game import Game


@dataclass(frozen=True)
class Plan:
    game: str
    bots: tuple[str, ...]
    options: Json
    seed: int
    max_turns: int
    keeps_records: bool = False
    move_seconds: float = 10.0
    """How long a user's bot may think."""
    keeps_samples: bool = False

    def key(self, number: int) -> bytes:
        return luck.derive(luck.new_key(self.seed), f"game {number}")

    @cached_property
    def _read(self) -> tuple[Json, Map | None]:
        """A map file is read once, and travels with the plan."""
        return catalogue.split_map(self.options)

    def deal(self, key: bytes) -> Game:
        options, board = self._read
        return catalogue.deal_game(self.game, len(self.bots), options, key, False, board)

    def seat(self, bot: int, number: int) -> int:
        """Everyone moves one seat along for each game."""
        return (bot + number) % len(self.bots)


class Samples(NamedTuple):
    """Each has an entry, or a row, for every decision of a game."""

    seats: list[int]
    turns: list[int]
    texts: list[str]
    actions: list[int | None]
    observations: bytearray
    masks: bytearray


@dataclass
class Outcome:
    """Its lists are by seat."""

    number: int
    finished: bool
    turns: int
    wins: list[float]
    scores: list[int]
    decisions: list[int]
    seconds: list[float]
    longest: list[float]
    """The seconds of each seat's slowest decision."""
    actions: dict[str, int]
    faults: dict[int, str] = field(default_factory=dict)
    record: list[Json] | None = None
    samples: Samples | None = None
