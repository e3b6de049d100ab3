"""Fitting the net to games: temporal differences, with Adam."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from landnam.bots.learning.net import POINT
from scripts.training.games import Array, Played, shares_of

UNITS = (128, 32)
BATCH = 512
KEPT = 0.5
"""The share of a game's moments that one pass fits. Neighbouring ones are much alike."""
TRUST = 0.3
"""How strongly a feature's own weight is drawn back to its guess. That decides for a rare one."""
SETTLING = 0.1
"""What plays is a running mean of the weights, over about this share of the steps so far."""


def untaught() -> dict[str, Any]:
    """Weights with which every feature counts by its guess."""
    return {"inputs": {}, "means": {}, "hidden": [[1.0]], "chance": [1.0], "standing": [1.0]}


class Learner:
    """It works on features scaled to a mean of about 0 and a deviation of about 1."""

    def __init__(self, games: Sequence[Played]) -> None:
        """It learns the features that these games have."""
        guesses = {name: guess for game in games for name, guess in game.guesses.items()}
        self.names = {name: column for column, name in enumerate(sorted(guesses))}
        self.means, self.spreads = self._measure(games)
        self._random = random = np.random.default_rng(0)
        first = random.normal(0, 0.05, (len(guesses), UNITS[0]))
        self._guessed = [POINT * guesses[name] for name in self.names] * self.spreads
        first[:, 0] = self._guessed
        second = random.normal(0, 0.12, UNITS)
        second[0], second[:, 0] = 0, random.normal(0, 0.005, UNITS[0])
        output = random.normal(0, 0.01, (UNITS[1], 2))
        second[0, 0] = output[0] = 1
        self.weights = [part.astype(np.float32) for part in (first, second, output)]
        self.settled = [part.copy() for part in self.weights]
        self._adam = [[np.zeros_like(part) for part in self.weights] for _ in range(2)]
        self._steps = 0
        self._floors = [np.array([-np.inf] + [0] * (n - 1), np.float32) for n in UNITS]

    def _measure(self, games: Sequence[Played]) -> tuple[Array, Array]:
        counts, sums, squares = np.zeros((3, len(self.names)))
        for game in games:
            rows, columns = _rows(game).astype(float), self._columns(game)
            counts[columns] += len(rows)
            sums[columns] += rows.sum(axis=0)
            squares[columns] += (rows**2).sum(axis=0)
        means = sums / counts
        deviations = np.sqrt(np.maximum(squares / counts - means**2, 0))
        # A feature that a game lacks counts as its mean, so a constant must not be at its mean.
        centres = np.where(deviations > 0.01, means.round(), 0)
        return centres.astype(np.float32), np.maximum(deviations, 0.7).astype(np.float32)

    def _columns(self, game: Played) -> list[int]:
        return [self.names[name] for name in game.guesses]

    def _known_part(self, game: Played) -> Played:
        """Without any feature so rare that the first generation did not have it."""
        known = [name in self.names for name in game.guesses]
        if all(known):
            return game
        guesses = {name: guess for name, guess in game.guesses.items() if name in self.names}
        return game._replace(guesses=guesses, moments=game.moments[:, :, known])

    def exported(self) -> dict[str, Any]:
        first, second, output = self.settled
        rows = (first / self.spreads[:, None]).astype(float).round(4).tolist()
        chance, standing = output.T.astype(float).round(4).tolist()
        return {
            "inputs": dict(zip(self.names, rows, strict=True)),
            "means": {
                name: int(mean) for name, mean in zip(self.names, self.means, strict=True) if mean
            },
            "hidden": second.astype(float).round(4).tolist(),
            "chance": chance,
            "standing": standing,
        }

    def foretell(self, game: Played) -> Array:
        """By moment and seat: its share of the win, and of the standing."""
        game = self._known_part(game)
        columns, (first, second, output) = self._columns(game), self.settled
        scaled = (_rows(game) - self.means[columns]) / self.spreads[columns]
        units = np.maximum(scaled @ first[columns], self._floors[0])
        scores = np.maximum(units @ second, self._floors[1]) @ output
        return shares_of(scores.reshape(len(game.moments), -1, 2))

    def _targets(self, game: Played, trace: float) -> Array:
        """What was foretold later, fading by `trace` with each moment, less the luck on the way."""
        foretold = self.foretell(game)
        targets = np.empty_like(foretold)
        later = targets[-1] = game.result - game.luck[-1]
        for moment in range(len(foretold) - 2, -1, -1):
            later = trace * later + (1 - trace) * foretold[moment + 1] - game.luck[moment]
            targets[moment] = later
        return targets

    def fit(self, games: Sequence[Played], rate: float, trace: float, decay: float) -> None:
        rows, targets, seats = [], [], []
        for game in map(self._known_part, games):
            kept = self._random.random(len(game.moments)) < KEPT
            moments = game.moments[kept]
            wide = np.tile(self.means.astype(np.uint8), (moments.shape[0] * moments.shape[1], 1))
            wide[:, self._columns(game)] = moments.reshape(len(wide), len(game.guesses))
            rows.append(wide)
            targets.append(self._targets(game, trace)[kept].reshape(-1, 2))
            seats += [moments.shape[1]] * len(moments)
        every_row, every_target, sizes = (
            np.concatenate(rows),
            np.concatenate(targets),
            np.array(seats),
        )
        firsts, order = np.cumsum(sizes) - sizes, self._random.permutation(len(sizes))
        for start in range(0, len(order) - BATCH, BATCH):
            batch = order[start : start + BATCH]
            starts = np.cumsum(sizes[batch]) - sizes[batch]
            picked = np.repeat(firsts[batch] - starts, sizes[batch]) + np.arange(sizes[batch].sum())
            slopes = self._slopes(every_row[picked], every_target[picked], starts, sizes[batch])
            self._step(slopes, rate, decay)

    def _slopes(self, rows: Array, targets: Array, starts: Array, sizes: Array) -> list[Array]:
        """Of the cross-entropy. The rows of each moment begin at one of `starts`."""
        first, second, output = self.weights
        centred = rows - self.means
        lower = np.maximum(centred @ (first / self.spreads[:, None]), self._floors[0])
        upper = np.maximum(lower @ second, self._floors[1])
        scores = upper @ output
        odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes, axis=0))
        error = (odds / np.repeat(np.add.reduceat(odds, starts), sizes, axis=0) - targets) / BATCH
        at_upper = (error @ output.T) * (upper > self._floors[1])
        at_lower = (at_upper @ second.T) * (lower > self._floors[0])
        slopes = [centred.T @ at_lower / self.spreads[:, None], lower.T @ at_upper, upper.T @ error]
        # The linear units pass a feature's own weight on unchanged, so a guess counts in full.
        slopes[1][0] = slopes[2][0] = 0
        return slopes

    def _step(self, slopes: list[Array], rate: float, decay: float) -> None:
        self._steps += 1
        rate *= min(1.0, self._steps / 200)
        for part, slope in enumerate(slopes):
            weights, first, second = self.weights[part], self._adam[0][part], self._adam[1][part]
            first += 0.1 * (slope - first)
            # A unit's inputs share one step size, so that a rare feature moves only slowly.
            squares = slope**2 if part else (slope**2).mean(axis=0)
            second += 0.01 * (squares - second)
            if part < 2:
                weights[:, 1:] *= 1 - rate * decay
            if not part:
                weights[:, 0] += rate * TRUST * (self._guessed - weights[:, 0])
            weights -= rate * first / (np.sqrt(second) + 1e-5)
            self.settled[part] += (weights - self.settled[part]) / (50 + SETTLING * self._steps)


def _rows(game: Played) -> Array:
    return game.moments.reshape(-1, len(game.guesses))
