"""What `normal` thinks things are worth, in victory points unless said otherwise."""

from typing import Final, NamedTuple

WIN: Final = 1000.0

# Income. One pip is a card in 36 rolls, and counts for less as the game runs out.
PIP_EARLY: Final = 0.2
PIP_LATE: Final = 0.05
GOODS: Final = {"lumber": 0.95, "brick": 0.95, "wool": 0.8, "grain": 1.1, "ore": 1.05}
VARIETY: Final = 2.5
"""The pips added for having some income in a good at all."""
HARBOUR: Final = 0.8
BLOCKED: Final = 0.3
"""The share of a hex's worth that is lost while it is blocked."""

GOLD_SHARE: Final = 0.27
"""What a pip of gold counts for in each resource."""
FOG_PIPS: Final = 2.0
UNNUMBERED_PIPS: Final = 3.0
NEAR_DRAGONS: Final = (0.0, 0.35, 0.5, 0.6)
"""The share of its income that a hex keeps under a dragon, beside one, two steps away..."""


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

# Each piece that is still needed for a first settlement overseas, with dragons at home and without.
FLIGHT: Final = 0.7
WANDERLUST: Final = 0.1
FOOTHOLD_GOAL: Final = 3.0
SETTLING: Final = 3
"""How many ships a settlement counts for."""
FAR_FROM_ABROAD: Final = 10

# Things that a road or ship finds, and the shares of the best two within reach.
PRIZES: Final = (1.0, 0.3)
PRIZE_GOAL: Final = 1.3
CROSSING: Final = 1.0
TREASURE: Final = 0.6
KEPT_TREASURE: Final = 0.9
DISCOVERY: Final = 0.25
HOARD: Final = (0.0, 0.45, 0.9, 0.9, 0.9)
"""For so many kept treasures, beyond their points and harbour."""
PIRATE: Final = 0.1
CHIT: Final = 0.4
"""Beyond its point: it is a cheap one, and nobody else can have it now."""

# The hand: shares of what the best two purchases would bring, fading with the rolls to wait.
GOALS: Final = (0.6, 0.1)
WAIT: Final = 14.0
CARD: Final = 0.07
CARD_AT_RISK: Final = 0.03

DEVELOPMENT: Final = {"knight": 0.2, "victory_point": 0.0, "monopoly": 0.35}
OTHER_DEVELOPMENT: Final = 0.3
DEVELOPMENT_GOAL: Final = 0.5
KNIGHT_PLAYED: Final = 0.08

# An award that is one step away, and the share kept for each further step.
RACE: Final = 0.75
RACE_STEP: Final = 0.55
AWARD_GOAL: Final = 1.2

# One token and two, for the wagon, ship, shovel, book and compass. Each is a little less than its
# favour usually brings, so that the favour is taken.
TOKENS: Final = ((0.1, 0.15), (0.12, 0.18), (0.15, 0.22), (0.12, 0.28), (0.3, 0.85))
CANAL_TILE: Final = 0.15
HELPER: Final = 0.15

RIVALS: Final = 0.55
"""How much the others' positions count against mine, all together."""
PER_POINT: Final = 1.6
"""A rival counts this many times more for each point that they have."""

WHIM: Final = 0.5
"""How much it may give up to vary its opening on a board that is the same in every game."""

# What a move must gain to be made at all.
BEFORE_ROLL: Final = 0.4
LOOSE_BANK_TRADE: Final = 0.08
SHIP_MOVE: Final = 0.02
TRADE: Final = 0.025
OFFER: Final = 0.08
