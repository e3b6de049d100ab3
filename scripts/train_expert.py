"""Learns the weights of `expert` by self-play: temporal differences, fitted with Adam.

Each generation plays some games with the latest weights, a little blurred for each seat, and then
fits the net to the most recent games. The same flags give the same weights, at any `--jobs`, as
long as the linear algebra library rounds alike. It is several times faster on a compiled engine.
"""

import argparse
import json
import multiprocessing
import os
from collections import deque
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
from numpy.typing import NDArray

from landnam.bots.cards import learned
from landnam.bots.island.value import features
from landnam.bots.learning import self_play
from landnam.bots.learning.net import Net

Array = NDArray[Any]
Played = tuple[Array, Array]
"""Features by moment, seat and name, and how the game came out for each seat."""

PLAYERS = 4
UNITS = 64
GAMES = 400
WINDOW = 6000
LAMBDA = 0.8
BATCH = 512
BLUR = 0.025
DECAY = 0.03


class Subject(NamedTuple):
    names: tuple[str, ...]
    play: Callable[[int, list[Net]], tuple[bytes, list[int]]]
    first_guess: dict[str, float]
    """Enough to make the first games end."""
    generations: int


SUBJECTS = {
    "base": Subject(
        features.NAMES,
        self_play.base_game,
        {"points": 0.5, "income": 0.05, "robbed": -0.02, "hand": 0.02, "excess": -0.03}
        | {f"some {good}": 0.03 for good in "lbwgo"}
        | {"site 0": 0.01, "site 1": 0.006, "site 2": 0.003, "route": 0.02, "army": 0.15}
        | {"settlement near": 0.002, "city near": 0.003, "knights held": 0.12}
        | {"road building": 0.08, "plenty": 0.03, "monopoly": 0.05},
        20,
    ),
    "cards": Subject(
        learned.NAMES,
        self_play.card_game,
        {"safe points": 0.5, "points": 0.15, "exchanges": 0.15, "draws": 0.25, "hand": 0.03}
        | {f"{item} near": 0.03 for item in ("settlement", "city", "expansion")}
        | {"road near": 0.008, "knight near": 0.015},
        6,
    ),
}


class Learner:
    """It works on features scaled to a mean of 0 and a deviation of 1."""

    def __init__(self, guess: Array, games: list[Played], random: np.random.Generator) -> None:
        seen = np.concatenate([moments.reshape(-1, len(guess)) for moments, _ in games])
        self.mean = seen.mean(axis=0, dtype=np.float64).astype(np.float32)
        self.spread = np.maximum(seen.std(axis=0), 0.5).astype(np.float32)
        self.mean[-1], self.spread[-1] = 0, 1
        hidden = random.normal(0, 0.1, (len(guess), UNITS)).astype(np.float32)
        hidden[:, 0] = guess * self.spread
        output = random.normal(0, 0.01, UNITS).astype(np.float32)
        output[0] = 1
        self.weights = [hidden, output]
        self.settled = [part.copy() for part in self.weights]
        """Their running mean, which is what plays."""
        self._moments = [[np.zeros_like(part) for part in self.weights] for _ in range(2)]
        self._floor = np.array([-np.inf] + [0] * (UNITS - 1), np.float32)
        self._random = random

    def exported(self) -> dict[str, Any]:
        hidden = self.settled[0] / self.spread[:, None]
        hidden[-1] -= self.mean @ hidden
        parts = {"hidden": hidden, "output": self.settled[1]}
        return {name: part.astype(float).round(5).tolist() for name, part in parts.items()}

    def _forward(self, moments: Array, weights: list[Array]) -> tuple[Array, Array, Array]:
        scaled = (moments.reshape(-1, len(self.mean)) - self.mean) / self.spread
        units = np.maximum(scaled @ weights[0], self._floor)
        return scaled, units, softmax((units @ weights[1]).reshape(-1, PLAYERS))

    def _targets(self, moments: Array, result: Array) -> Array:
        chances = self._forward(moments, self.settled)[2]
        ahead = np.arange(len(chances) + 1) - np.arange(len(chances))[:, None] - 1
        shares = np.where(ahead >= 0, LAMBDA ** np.maximum(ahead, 0), 0)
        shares[:, :-1] *= 1 - LAMBDA
        targets: Array = (shares @ np.vstack([chances, result])).astype(np.float32)
        return targets

    def fit(self, games: list[Played], rate: float) -> None:
        moments = np.concatenate([moments for moments, _ in games])
        targets = np.concatenate([self._targets(*game) for game in games])
        order = self._random.permutation(len(moments))
        for start in range(0, len(order) - BATCH, BATCH):
            batch = order[start : start + BATCH]
            scaled, units, chances = self._forward(moments[batch], self.weights)
            error = (chances - targets[batch]).reshape(-1) / BATCH
            back = np.outer(error, self.weights[1]) * (units > self._floor)
            for part, slope in enumerate((scaled.T @ back, error @ units)):
                self._step(part, slope, rate)

    def _step(self, part: int, slope: Array, rate: float) -> None:
        weights, first, second = self.weights[part], self._moments[0][part], self._moments[1][part]
        first += 0.1 * (slope - first)
        second += 0.01 * (slope**2 - second)
        weights[..., 1:] *= 1 - rate * DECAY
        weights -= rate * first / (np.sqrt(second) + 1e-7)
        self.settled[part] += 0.01 * (weights - self.settled[part])


def softmax(scores: Array) -> Array:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    chances: Array = odds / odds.sum(axis=-1, keepdims=True)
    return chances


def play(name: str, weights: dict[str, Any], spread: Array, seeds: range) -> list[Played]:
    subject, games = SUBJECTS[name], []
    for seed in seeds:
        random, nets = np.random.default_rng(seed), []
        for _ in range(PLAYERS):
            hidden = np.array(weights["hidden"])
            hidden[:, 0] += random.normal(0, BLUR, len(spread)) / spread
            nets.append(Net({**weights, "hidden": hidden}))
        seen, scores = subject.play(seed, nets)
        moments = np.frombuffer(seen, np.uint8).reshape(-1, PLAYERS, len(subject.names))
        # Second place says something too, and it keeps a player trying in a lost game.
        points = np.minimum(scores, 10)
        games.append((moments, 0.6 * softmax(20.0 * points) + 0.4 * softmax(0.6 * points)))
    return games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=SUBJECTS)
    parser.add_argument("--generations", type=int)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--output", type=Path)
    arguments = parser.parse_args()
    subject = SUBJECTS[arguments.game]
    output = arguments.output or Path(f"src/landnam/bots/learning/{arguments.game}.json")
    guess = np.array([subject.first_guess.get(name, 0.0) for name in subject.names])
    weights: dict[str, Any] = {"hidden": guess[:, None], "output": [1.0]}
    learner, spread = None, np.full(len(guess), 10.0)
    recent = deque[Played](maxlen=WINDOW)
    with ProcessPoolExecutor(arguments.jobs, multiprocessing.get_context("spawn")) as pool:
        for generation in range(arguments.generations or subject.generations):
            first = 10**9 + generation * GAMES  # Far from the seeds that anyone measures with.
            batches = [range(seed, seed + 10) for seed in range(first, first + GAMES, 10)]
            played = pool.map(partial(play, arguments.game, weights, spread), batches)
            games = [game for batch in played for game in batch]
            recent += games
            learner = learner or Learner(guess, games, np.random.default_rng(0))
            learner.fit(list(recent), 0.002 / (1 + generation / 10))
            weights, spread = learner.exported(), learner.spread
            output.write_text(json.dumps(weights, separators=(",", ":")) + "\n")
            length = np.mean([len(moments) for moments, _ in games])
            print(f"Generation {generation + 1}: {length:.1f} moments in a game", flush=True)


if __name__ == "__main__":
    main()
