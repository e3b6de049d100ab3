"""The learned valuation, which serves every island."""

import math
from typing import Final

from landnam.bots.island.features.hand import Player
from landnam.bots.island.features.players import Features
from landnam.bots.island.value.evaluator import Evaluator
from landnam.bots.island.value.game_worths import worths_of
from landnam.bots.island.value.worth import find_rules
from landnam.bots.learning.net import POINT, SURE, Net, Weights, log_odds, softmax
from landnam.island.base.awards import AWARD_POINTS, Award
from landnam.island.state import Island
from landnam.kernel.action import NOBODY, Action

WON: Final = (SURE - 0.5) / POINT
"""Only a run that ends in a win has a higher value."""
EAGERNESS: Final = 0.2
"""What play adds to a point, and to all that is guessed at one or more.

The net errs by about as much as a round's delay of a city costs.
"""
NOT_YET: Final = {"city near": -0.005, "road best find": -0.05, "ship best find": -0.05}
"""In points for a unit: what is only within reach, and so counts lower by the same share.

Doing so for every purchase plays worse, since it then buys roads instead of saving.
"""


class LearnedValue(Evaluator):
    """A seat's log odds of winning, in points.

    If `acting`, whoever is on turn has yet to build. Otherwise the turn ends here, which is how a
    plan compares the places at which it could stop.
    """

    def __init__(self, seat: int, features: Features, net: Net, acting: bool) -> None:
        super().__init__(seat)
        self._features = features
        self._net = net
        self._acting = acting
        self._worths = worths_of(features.rules)
        self._players: list[Player] = []
        self._chances: list[float] = []

    def scores(self, s: Island) -> list[float]:
        scores = [self._net.score(row) for row in self._features.rows(s, self._acting)]
        for worth in self._worths.with_ending:
            if (winner := worth.winner_at_end_of_turn(s)) != NOBODY:
                scores[winner] += SURE
        return scores

    def value(self, s: Island) -> float:
        if s.winners:
            return (SURE if self.seat in s.winners else -SURE) / POINT
        return log_odds(self.scores(s), self.seat) / POINT

    def mean(self, values: list[float], weights: list[int]) -> float:
        """It is chances that are averaged, so a small hope of a win counts for what it is."""
        wins = losses = 0.0
        for value, weight in zip(values, weights, strict=True):
            odds = math.exp(POINT * value)
            wins += weight * odds / (1 + odds)
            losses += weight / (1 + odds)
        return math.log(wins / losses) / POINT

    def promising(self, s: Island, actions: list[Action]) -> list[Action]:
        for worth in self._worths.with_narrowing:
            actions = worth.narrow(s, self.seat, actions)
        return actions

    def hand_values(self, s: Island, seat: int, hands: list[list[int]]) -> list[float]:
        if not self._players:
            self._players = self._features.of(s, self._acting)
        return [self._net.score(self._players[seat].with_hand(hand)) / POINT for hand in hands]

    def threat(self, s: Island, rival: int) -> float:
        if not self._chances:
            self._chances = softmax(self.scores(s))
        return self._chances[rival] / max(1e-9, 1 - self._chances[self.seat])

    def planning_for(self, s: Island, seat: int) -> "LearnedValue":
        return LearnedValue(seat, self._features, self._net, False)


def eager(weights: Weights, features: Features) -> Net:
    """The net by which `expert` plays. An award can be lost again, so there is no hurry for one."""
    points = {name: guess for name, guess in features.guesses.items() if abs(guess) >= 1}
    for award in find_rules(features.rules, Award):
        points[f"{award.counter} held"] = -AWARD_POINTS
    points |= NOT_YET
    tastes = [POINT * EAGERNESS * points.get(name, 0) for name in features.guesses]
    return weights.for_play(features.guesses).leaning(tastes)


def chance_of(value: float) -> float:
    """The chance of winning that a learned value stands for."""
    return 1 / (1 + math.exp(-POINT * value))
