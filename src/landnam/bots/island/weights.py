"""What `normal` thinks things are worth, in victory points unless said otherwise."""

from typing import Final, NamedTuple

Weights = tuple[float, ...]
"""Of no fixed length, because mypyc loses a constant that is a fixed tuple of floats."""

WIN: Final = 1000.0

# Income. One pip is a card in 36 rolls, and counts for less as the game runs out.
PIP_EARLY: Final = 0.2
PIP_LATE: Final = 0.05
GOODS: Final = {"lumber": 0.95, "brick": 0.95, "wool": 0.8, "grain": 1.1, "ore": 1.05} | {
    "paper": 1.05,
    "cloth": 0.85,
    "coin": 0.85,
}
VARIETY: Final = 2.5
"""The pips added for having some income in a good at all."""
HARBOUR: Final = 0.8
BLOCKED: Final = 0.3
"""The share of a hex's worth that is lost while it is blocked."""

GOLD_SHARE: Final = 0.27
"""What a pip of gold counts for in each resource."""
FOG_PIPS: Final = 2.0
UNNUMBERED_PIPS: Final = 3.0
NEAR_DRAGONS: Final[Weights] = (0.0, 0.35, 0.5, 0.6)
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
FEW_LINES: Final = 5
LEADS: Final = 3
"""Of many places for a road or ship, it tries so many of each kind, and the special ones."""
KNIGHT_IN_THE_WAY: Final = 0.4

# Each piece that is still needed for a first settlement overseas, with dragons at home and without.
FLIGHT: Final = 0.7
WANDERLUST: Final = 0.1
FOOTHOLD_GOAL: Final = 3.0
LEAD_ABROAD: Final = 15
SETTLING: Final = 3
"""How many ships a settlement counts for."""
FAR_FROM_ABROAD: Final = 10

# Things that a road or ship finds, and the shares of the best two within reach.
PRIZES: Final[Weights] = (1.0, 0.3)
PRIZE_GOAL: Final = 1.3
CROSSING: Final = 1.0
TREASURE: Final = 0.6
KEPT_TREASURE: Final = 0.9
DISCOVERY: Final = 0.25
HOARD: Final[Weights] = (0.0, 0.45, 0.9, 0.9, 0.9)
"""For so many kept treasures, beyond their points and harbour."""
PIRATE: Final = 0.1
CHIT: Final = 0.4
"""Beyond its point: it is a cheap one, and nobody else can have it now."""

# The hand: shares of what the best two purchases would bring, fading with the rolls to wait.
GOALS: Final[Weights] = (0.6, 0.1)
WAIT: Final = 14.0
CARD: Final = 0.07
COMMODITY: Final = 0.04
CARD_AT_RISK: Final = 0.03

DEVELOPMENT: Final = {"knight": 0.2, "victory_point": 0.0, "monopoly": 0.35}
OTHER_DEVELOPMENT: Final = 0.3
DEVELOPMENT_GOAL: Final = 0.5
KNIGHT_PLAYED: Final = 0.08

# An award that is one step away, and the share kept for each further step.
RACE: Final = 0.75
RACE_STEP: Final = 0.55
RACE_IN_SIGHT: Final = 3
AWARD_GOAL: Final = 1.2

# One token and two, for the wagon, ship, shovel, book and compass. Each is a little less than its
# favour usually brings, so that the favour is taken.
TOKENS: Final[tuple[Weights, ...]] = (
    (0.1, 0.15),
    (0.12, 0.18),
    (0.15, 0.22),
    (0.12, 0.28),
    (0.3, 0.85),
)
CANAL_TILE: Final = 0.15
HELPER: Final = 0.15

# Cities & Knights. The barbarians' next attack counts by its chance of coming within a round, and
# once more by how it would go if every knight were active.
PILLAGE: Final = 2.2
SHARED_GLORY: Final = 0.35
NEXT_ATTACK: Final = 0.4
STRENGTH: Final = 0.3
ENOUGH_STRENGTH: Final = 5
VIGILANCE: Final = 0.12
KNIGHT_GOAL: Final = 0.35
WALL: Final = 0.2
TRACK_PIPS: Final = ((0, 4, 6, 11, 13, 15), (0, 3, 5, 8, 10, 12), (0, 4, 6, 14, 16, 18))
"""What the draws and the ability of each level come to, for trade, politics and science."""
METROPOLIS_RACE: Final = 0.12
"""For each commodity spent on a track whose metropolis can still be won or lost."""
PROGRESS: Final = {"merchant": 0.4, "merchant_fleet": 0.3, "medicine": 0.15, "warlord": 0.15} | {
    "commercial_harbor": -0.01,
    "inventor": 0.15,
}
"""What a card must gain to be played. The Commercial Harbor gains only by what follows it."""
OTHER_PROGRESS: Final = 0.08
RIVAL_PROGRESS: Final = 0.25

# For each undug site of the canal: one's knights there, and places for them.
DIG_PAIR: Final = 1.2
DIG_SHARED: Final = 0.5
DIG_ALONE: Final = 0.25
DIG_READY: Final = 0.15
DIG_ROOM: Final = 0.3
DRY_FIELD: Final = 0.35
QUEST_GOAL: Final = 0.5

# The knight that hunts dragons.
EMBARKED: Final = 0.4
HUNTER: Final = 2.0
HUNTER_LEVEL: Final = 0.55
HUNTER_READY: Final = 0.25
AT_LAIR: Final = 0.55
LURE: Final = 0.4
"""In place of WANDERLUST."""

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
