"""Judging the decisions of the dice games, whose odds are exact within a turn."""

from landnam.bots import coach
from landnam.bots.dice.chances import chances, likely_builds
from landnam.dice.state import Sheets
from landnam.kernel.action import Action
from landnam.kernel.observation import Observation
from landnam.review.judge import Judge, Outcome, Why

NOTICED = 2
"""A piece that is likelier by fewer percentage points is no reason."""
PIECES = ("city", "settlement", "knight", "road")
JOKERS = Why("jokers", "It saves a joker for a later turn.")


class DiceJudge(Judge):
    noise = 0.15

    def look(self, observation: Observation) -> None:
        super().look(observation)
        s = observation.knowledge.blank
        assert isinstance(s, Sheets)
        self._s = s
        self._after: dict[Action, float] = {}

    def study(self, action: Action) -> Outcome:
        self._after = self._after or self._by_action()
        return Outcome(action, [self._after[action]])

    def _by_action(self) -> dict[Action, float]:
        return chances(self._s, self._observation.seat, self._observation.legal_actions)[1]

    def reasons(self, better: Outcome, worse: Outcome, whole_turn: bool) -> list[Why]:
        a, b = [likely_builds(self._s, each.action) for each in (better, worse)]
        for piece in PIECES:
            count = round(100 * (a[piece] - b[piece]))
            if count >= 100:
                return [Why("builds", f"It gains you a {piece} in this turn.", piece=piece)]
            if count >= NOTICED:
                text = f"It makes a {piece} in this turn {count} percentage points likelier."
                return [Why("likelier", text, count, piece=piece)]
        return [JOKERS] if 100 * (b["joker"] - a["joker"]) >= NOTICED else []


class SoloJudge(DiceJudge):
    """A solo player always wins, so the chance is the share that is kept of the best score."""

    noise = 0.1

    def _by_action(self) -> dict[Action, float]:
        scores = coach.values(self._observation)
        return {x: max(score, 0.0) / max(1.0, *scores.values()) for x, score in scores.items()}

    def loss(self, better: float, worse: float) -> float:
        return 10 * (better - worse)
