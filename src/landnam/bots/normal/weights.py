"""What `normal` thinks things are worth, in victory points unless said otherwise."""

from typing import Final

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

# Room to grow: shares of what the best sites within reach would bring.
SITES: Final = (0.28, 0.12, 0.05)
PER_ROAD: Final = 0.58
CONTESTED: Final = 0.75
MAX_ROADS: Final = 4
CHITS: Final = (1.0, 0.3)
CHIT_GOAL: Final = 1.3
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
TRADE: Final = 0.025
OFFER: Final = 0.08
