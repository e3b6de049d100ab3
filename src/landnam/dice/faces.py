"""What the dice show, and what that buys."""

from itertools import combinations_with_replacement
from typing import Final

FACES: Final = ("lumber", "brick", "wool", "grain", "ore", "gold")
GOLD: Final = 5
DICE_IN_BOX: Final = 6
ROLLS: Final = 3

Counts = tuple[int, ...]
"""How many dice show each face."""

COSTS: Final[dict[str, Counts]] = {
    "road": (1, 1, 0, 0, 0, 0),
    "settlement": (1, 1, 1, 1, 0, 0),
    "city": (0, 0, 0, 2, 3, 0),
    "knight": (0, 0, 1, 1, 1, 0),
}
"""DICE-8."""

HANDFULS: Final[list[Counts]] = [
    tuple([faces.count(face) for face in range(len(FACES))])
    for size in range(DICE_IN_BOX + 1)
    for faces in combinations_with_replacement(range(len(FACES)), size)
]
"""All that up to six dice can show, the fewest dice first."""
NUMBER: Final = {handful: number for number, handful in enumerate(HANDFULS)}
