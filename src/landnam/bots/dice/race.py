"""The chances in Dice Plus between two turns: a small net scores each seat, then a softmax.

`scripts/train_dice.py race` makes the weights.
"""

import json
from functools import cache
from importlib import resources

import numpy as np
from numpy.typing import NDArray

from landnam.bots.dice.odds import Ending, Numbers
from landnam.bots.dice.race_features import NAMES, POINTS, features, measure
from landnam.dice.state import Sheets

Layer = NDArray[np.float32]


class Race:
    def __init__(self, layers: list[Layer]) -> None:
        self.layers = layers
        """Each feature's direct weight, the two hidden layers, and the weights of their output."""

    def forward(self, seen: Layer) -> tuple[Layer, Layer, Numbers]:
        """Both layers' units and the chances, from features by position and seat."""
        direct, first, second, last = self.layers
        lower = np.maximum(seen @ first, 0)
        upper = np.maximum(lower @ second, 0)
        scores = (seen @ direct + upper @ last).astype(np.float64)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return lower, upper, odds / odds.sum(axis=1, keepdims=True)

    def judge(self, s: Sheets, ends: list[Ending]) -> Numbers:
        measures = measure(s, ends)
        chances = self.forward(features(measures))[2]
        won = measures[:, s.active, POINTS] >= s.sheet.target
        chances[won] = np.arange(s.ruleset.players) == s.active
        return chances


@cache
def shipped() -> Race:
    weights = json.loads((resources.files("landnam.bots.dice") / "race.json").read_text("utf-8"))
    by_feature = np.array([weights["features"][name] for name in NAMES], np.float32)
    rest = [np.array(weights[name], np.float32) for name in ("second", "last")]
    return Race([by_feature[:, 0].copy(), by_feature[:, 1:].copy(), *rest])
