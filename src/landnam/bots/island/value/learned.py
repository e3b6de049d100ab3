"""The learned valuation of the base game."""

from typing import Final

from landnam.bots.island.value.evaluator import Evaluator
from landnam.bots.island.value.features import Features
from landnam.bots.learning.net import SURE, Net, log_odds
from landnam.island.state import Island

POINT: Final = 0.6
"""About what a victory point adds to the log odds of winning."""


class LearnedValue(Evaluator):
    def __init__(self, seat: int, features: Features, net: Net) -> None:
        super().__init__(seat)
        self._features = features
        self._net = net

    def value(self, s: Island) -> float:
        if s.winners:
            return (SURE if self.seat in s.winners else -SURE) / POINT
        scores = [self._net.score(player) for player in self._features.of(s)]
        return log_odds(scores, self.seat) / POINT
