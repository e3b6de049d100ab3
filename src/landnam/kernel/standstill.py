"""An ending of our own for every race to a target, so that no game goes on for ever."""

from typing import Final

from landnam.kernel.event_types import Standstill, StandstillNear
from landnam.kernel.state import State

ROUNDS_OF_WARNING: Final = 10


def best_score(s: State, seat: int) -> int:
    return s.rows[s.ruleset.best_scores][seat]


def idle_rounds(s: State) -> int:
    """How many whole rounds have passed since anyone bettered their best."""
    players = s.ruleset.players
    return (s.turn - s.rows[s.ruleset.best_scores][players]) // players


def ends_in_standstill(s: State, first: int, target: int) -> bool:
    """Before `first` begins a round, end the game if nobody has bettered their best for too long.

    Winning back a lost point is no progress, and neither is a point beyond the target. So progress
    can be made only so often, whatever the players do.
    """
    rules = s.ruleset
    players, best = rules.players, s.rows[rules.best_scores]
    for seat in range(players):
        points = s.shown_score(seat)
        if best[seat] < points and best[seat] < target:
            best[seat], best[players] = points, s.turn
    left = rules.standstill_rounds - idle_rounds(s)
    if left > ROUNDS_OF_WARNING or not rules.standstill_rounds:
        return False
    if left == ROUNDS_OF_WARNING:
        s.tell(StandstillNear(kind="standstill_near", seat=first, rounds=left))
    elif left <= 0:
        s.tell(Standstill(kind="standstill", seat=first, rounds=rules.standstill_rounds))
        s.finish_on_points()
    return left <= 0
