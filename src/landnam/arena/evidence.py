"""How sure a run can be of its win rates."""

import math
from typing import Final

from landnam.kernel.event import Json

Z: Final = 1.959964
"""For 95% confidence."""
ERROR: Final = 0.05
PRIOR_GAMES: Final = 20
"""The larger, the sooner a small edge shows, and the later a large one."""


def interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's score interval."""
    if not games:
        return 0.0, 1.0
    middle = (wins + Z**2 / 2) / (games + Z**2)
    spread = Z * math.sqrt(max(0.0, wins * (games - wins)) / games + Z**2 / 4) / (games + Z**2)
    return max(0.0, middle - spread), min(1.0, middle + spread)


def win_figures(wins: float, games: int) -> Json:
    return {
        "wins": round(wins) if round(wins, 6).is_integer() else round(wins, 6),
        "win_rate": round(wins / max(1, games), 4),
        "win_interval": [round(end, 4) for end in interval(wins, games)],
    }


def odds_of_a_difference(wins: float, losses: float, share: float) -> float:
    """How much likelier this score is if two sides differ than if the first deserves `share`.

    It is a likelihood ratio, mixed over a beta prior. By Ville's inequality it ever reaches
    1 / ERROR between equal sides with a chance of at most ERROR, however often it is looked at.
    """
    a, b = PRIOR_GAMES * share, PRIOR_GAMES * (1 - share)
    mixed = _log_beta(a + wins, b + losses) - _log_beta(a, b)
    return math.exp(min(700.0, mixed - wins * math.log(share) - losses * math.log(1 - share)))


def _log_beta(a: float, b: float) -> float:
    return math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
