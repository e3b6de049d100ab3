"""A small learned valuation: two hidden layers that score a player's named features.

A player's chance of winning is the softmax of everyone's scores. `scripts/training` makes the
weights.
"""

import json
import math
from functools import cache
from importlib import resources
from typing import Any, Final

from landnam.kernel.event import Json

POINT: Final = 0.6
"""About what a victory point adds to the log odds of winning."""
SURE: Final = 10.0
"""The log odds that a win counts for."""
STANDING: Final = 0.5
"""In play, the weight of the output that foretells the final points. It is the steadier one."""
_REMEMBERED: Final = 10_000
_NETS: Final = 8


class Net:
    """The first unit of each layer is linear, and the feature `one` carries the bias."""

    def __init__(self, first: Any, second: Any, output: Any) -> None:
        import numpy as np

        self.first, self.second, self.output = first, second, output
        self._read: Any = np.frombuffer
        self._maximum: Any = np.maximum
        self._floors: Any = [np.zeros(size, np.float32) for size in second.shape]
        for floor in self._floors:
            floor[0] = -np.inf
        self._byte: Any = np.dtype(np.uint8)
        self._float: Any = np.dtype(np.float32)
        self._scores: dict[bytes, float] = {}

    def leaning(self, tastes: Any) -> "Net":
        """The same net, but that a unit of each feature adds so much more to the score."""
        first = self.first.copy()
        first[:, 0] += tastes
        return Net(first, self.second, self.output)

    def score(self, features: bytes) -> float:
        found = self._scores.get(features)
        if found is not None:
            return found
        if len(self._scores) > _REMEMBERED:
            self._scores.clear()
        units = self._read(features, self._byte).astype(self._float).dot(self.first)
        units = self._maximum(units, self._floors[0]).dot(self.second)
        score = float(self._maximum(units, self._floors[1]).dot(self.output))
        self._scores[features] = score
        return score


class Weights:
    """What has been learned, by the names of the features."""

    def __init__(self, stored: Json) -> None:
        import numpy as np

        self._np: Any = np
        self._rows: dict[str, Any] = {
            name: np.array(row, np.float32) for name, row in stored["inputs"].items()
        }
        self._means: dict[str, float] = {name: float(n) for name, n in stored["means"].items()}
        self._second: Any = np.array(stored["hidden"], np.float32)
        self._chance: Any = np.array(stored["chance"], np.float32)
        self._standing: Any = np.array(stored["standing"], np.float32)
        self._nets: dict[tuple[object, ...], Net] = {}

    def for_play(self, guesses: dict[str, float]) -> Net:
        return self._net(guesses, STANDING)

    def for_chances(self, guesses: dict[str, float]) -> Net:
        return self._net(guesses, 0.0)

    def _net(self, guesses: dict[str, float], standing: float) -> Net:
        """A feature that it has not learned counts by its guess."""
        key = (standing, *guesses)
        if key not in self._nets:
            if len(self._nets) >= _NETS:
                del self._nets[next(iter(self._nets))]
            first = self._np.zeros((len(guesses), len(self._second)), self._np.float32)
            for index, (name, guess) in enumerate(guesses.items()):
                if name in self._rows:
                    first[index] = self._rows[name]
                else:
                    first[index, 0] = POINT * guess
            means = self._np.array([self._means.get(name, 0.0) for name in guesses], first.dtype)
            first[list(guesses).index("one")] -= means.dot(first)
            output = standing * self._standing + (1 - standing) * self._chance
            self._nets[key] = Net(first, self._second, output)
        return self._nets[key]


@cache
def shipped(name: str) -> Weights:
    file = resources.files("landnam.bots.learning") / f"{name}.json"
    return Weights(json.loads(file.read_text("utf-8")))


def log_odds(scores: list[float], seat: int) -> float:
    others = 1e-9
    for other, score in enumerate(scores):
        if other != seat:
            others += math.exp(min(20.0, score - scores[seat]))
    # It flattens near either end, so that progress still shows and only a result counts as sure.
    odds = -math.log(others)
    steep = max(3 - SURE, min(odds, SURE - 3))
    return steep + (odds - steep) / 8


def softmax(scores: list[float]) -> list[float]:
    top = max(scores)
    odds = [math.exp(score - top) for score in scores]
    total = sum(odds)
    return [each / total for each in odds]
