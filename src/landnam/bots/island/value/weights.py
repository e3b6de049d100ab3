"""What `normal` thinks things are worth, in victory points unless said otherwise.

A scenario keeps its own weights in its `worth.py`.
"""

from typing import Final, NamedTuple

Weights = tuple[float, ...]
"""It has no fixed length, because mypyc loses a constant that is a fixed tuple of floats."""

WIN: Final = 1000.0

# Income. One pip is a card in 36 rolls, and counts for less as the game runs out.
PIP_EARLY: Final = 0.2
PIP_LATE: Final = 0.05
GOODS: Final = {"lumber": 0.95, "brick": 0.95, "wool": 0.8, "grain": 1.1, "ore": 1.05}
OTHER_GOOD: Final = 1.0
VARIETY: Final = 2.5
"""The pips added for having some income in a good at all."""
HARBOUR: Final = 0.8
BLOCKED: Final = 0.3
"""The share of a hex's worth that is lost while it is blocked."""

GOLD_SHARE: Final = 0.27
"""What a pip of gold counts for in each resource."""


class Way(NamedTuple):
    """How far it looks for room to grow, along one kind of line."""

    sites: tuple[float, ...]
    """Shares of what the best sites within reach would bring."""
    per_step: float
    most: int
    planned: int
    """It saves for a settlement that needs fewer steps than this."""
    enough: int
    """It looks no further once it has found more sites than this."""


BY_LAND: Final = Way((0.28, 0.12, 0.05), 0.58, 4, 3, 3)
BY_SEA: Final = Way((0.3, 0.1), 0.7, 7, 4, 7)
CONTESTED: Final = 0.75
FEW_LINES: Final = 5
LEADS: Final = 3
"""When there are more than FEW_LINES places for a line, it tries the best LEADS of each kind."""
OCCUPIED: Final = 0.4
"""The share of its worth that a site keeps while another kind of piece stands on it."""

URGE_ABROAD: Final = 0.1
"""The cost of each piece that is still needed for a first settlement overseas."""
FOOTHOLD_GOAL: Final = 3.0
LEAD_ABROAD: Final = 15
SETTLING: Final = 3
"""How many ships a settlement counts for."""
FAR_FROM_ABROAD: Final = 10

# Things that a road or ship finds, and the shares of the best two within reach.
PRIZES: Final[Weights] = (1.0, 0.3)
PRIZE_GOAL: Final = 1.3
DISCOVERY: Final = 0.25

# The hand: shares of what the best two purchases would bring, fading with the rolls to wait.
GOALS: Final[Weights] = (0.6, 0.1)
WAIT: Final = 14.0
CARD: Final = 0.07
CARD_AT_RISK: Final = 0.03

DEVELOPMENT: Final = {"knight": 0.2, "victory_point": 0.0, "monopoly": 0.35}
OTHER_DEVELOPMENT: Final = 0.3
DEVELOPMENT_GOAL: Final = 0.5
KNIGHT_PLAYED: Final = 0.08
KNIGHT_HELD: Final = 0.7
"""The share of a step towards the Largest Army that an unplayed knight card counts for."""

# An award that is one step away, and the share kept for each further step.
RACE: Final = 0.75
RACE_STEP: Final = 0.55
RACE_IN_SIGHT: Final = 3
AWARD_GOAL: Final = 1.2
AWARD_STEP: Final = 0.4
AWARD_LEAD: Final = 0.1
"""What a building is worth for each step by which it widens the lead of an award's holder."""

PATIENCE: Final = 2
SPARE_LINE: Final = 0.7
"""What it gains by laying any road or ship, after so many idle rounds with nothing to save for."""

RIVALS: Final = 0.55
"""How much the others' positions count against mine, all together."""
PER_POINT: Final = 1.6
"""A rival counts this many times more for each point that they have."""

# What a move must gain to be made at all.
BEFORE_ROLL: Final = 0.4
LOOSE_BANK_TRADE: Final = 0.08
