"""A small learned valuation: one hidden layer that scores a player's features.

A player's chance of winning is the softmax of everyone's scores. `scripts/train_expert.py` makes
the weights.
"""

import json
import math
from functools import cache
from importlib import resources
from typing import Any, Final

from landnam.kernel.event import Json

SURE: Final = 7.0
"""The log odds that a win counts for."""
_REMEMBERED: Final = 20_000


class Net:
    def __init__(self, weights: Json) -> None:
        import numpy as np

        self._np: Any = np
        self._hidden: Any = np.array(weights["hidden"], np.float32)
        """Its last row is the bias, as the last feature is always 1."""
        self._output: Any = np.array(weights["output"], np.float32)
        self._floor: Any = np.zeros(len(self._output), np.float32)
        self._floor[0] = -np.inf  # The first unit is linear.
        self._scores: dict[bytes, float] = {}

    def score(self, features: list[int]) -> float:
        key = bytes(features)
        found = self._scores.get(key)
        if found is not None:
            return found
        if len(self._scores) > _REMEMBERED:
            self._scores.clear()
        np = self._np
        units = np.frombuffer(key, np.uint8).astype(np.float32).dot(self._hidden)
        score = self._scores[key] = float(np.maximum(units, self._floor).dot(self._output))
        return score


def log_odds(scores: list[float], seat: int) -> float:
    others = 1e-9
    for other, score in enumerate(scores):
        if other != seat:
            others += math.exp(min(50.0, score - scores[seat]))
    return min(SURE - 1, -math.log(others))


@cache
def shipped(name: str) -> Net:
    file = resources.files("landnam.bots.learning") / f"{name}.json"
    return Net(json.loads(file.read_text("utf-8")))
