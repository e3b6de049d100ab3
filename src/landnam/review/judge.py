"""What each family of games answers about one seat's decisions, from that seat's observations."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean

from landnam.bots.learning.net import POINT
from landnam.kernel.action import Action
from landnam.kernel.event import Json
from landnam.kernel.observation import Observation
from landnam.kernel.state import State

_NEARLY_SURE = 0.999


@dataclass(frozen=True)
class Why:
    """A reason for a move. The page words it in another language from all but its `text`."""

    key: str
    text: str
    count: int | None = None
    good: str | None = None
    piece: str | None = None

    def to_json(self) -> Json:
        return {name: value for name, value in vars(self).items() if value is not None}


WINS = Why("wins", "It wins the game.")
MAY_WIN = Why("may_win", "It may win the game in this turn.")
USEFUL_CARDS = Why("saving", "It leaves you cards that are of more use.")
RIVAL = Why("rival", "It does more to hold back a rival.")
OVERALL = Why("overall", "It leaves the better position, by many small things.")


def scores_more(count: int) -> Why:
    points = "1 more point" if count == 1 else f"{count} more points"
    return Why("points", f"It scores {points} now.", count)


@dataclass
class Outcome:
    """What an action leads to. Each list has one entry for each imagined game."""

    action: Action
    chances: list[float]
    moved: list[State] = field(default_factory=list)
    """Once the action is done."""
    ended: list[State] = field(default_factory=list)
    """Once the rest of the turn is played well."""

    @property
    def chance(self) -> float:
        return fmean(self.chances)


class Judge:
    """One serves a seat through a game. What it says depends only on the latest observation."""

    noise = 0.0
    """How far the valuation may be off between two moves, in about victory points."""
    _observation: Observation
    _deadline = math.inf

    def look(self, observation: Observation) -> None:
        self._observation = observation

    def hurry(self, seconds: float) -> None:
        """They are the processor's, so that a busy machine gives the same answers."""
        self._deadline = time.thread_time() + seconds

    def seconds_left(self) -> float:
        return self._deadline - time.thread_time()

    def is_late(self) -> bool:
        """What it has said since it became late is of no use."""
        return self.seconds_left() < 0

    def alternatives(self, played: Action) -> Sequence[Action]:
        """The actions that one is measured against, itself included, or none if it is not."""
        return self._observation.legal_actions

    def survey(self, actions: Sequence[Action], played: Action) -> dict[Action, float]:
        """A quick look: the chance after `played`, and after each other action worth a thought."""
        return {action: self.study(action).chance for action in actions}

    def study(self, action: Action) -> Outcome:
        raise NotImplementedError

    def follow_up(self, action: Action) -> Action | None:
        """The later action that this one is made for, if it says little by itself."""
        return None

    def reasons(self, better: Outcome, worse: Outcome, whole_turn: bool) -> list[Why]:
        """What speaks for the first, the weightiest first. It may find nothing."""
        raise NotImplementedError

    def loss(self, better: float, worse: float) -> float:
        """In about victory points, which weigh the same for a leader and for a straggler."""
        return (_log_odds(better) - _log_odds(worse)) / POINT


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 1 - _NEARLY_SURE), _NEARLY_SURE)
    return math.log(chance / (1 - chance))


def by_winning(better: Outcome, worse: Outcome, seat: int) -> list[Why]:
    if better.chance == 1:
        return [WINS]
    wins = [sum(seat in s.winners for s in each.ended) for each in (better, worse)]
    return [MAY_WIN] if wins[0] > wins[1] else []
