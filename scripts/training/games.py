"""Playing the games of a generation, and what is kept of each."""

from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from landnam.bots.cards import learned
from landnam.bots.island.features.players import Features
from landnam.bots.learning import self_play
from landnam.bots.learning.net import Net, Weights, softmax
from landnam.bots.learning.transcript import Transcript
from landnam.island.state import Island
from landnam.kernel.state import State
from scripts.training.tables import card_table, island_table

Array = NDArray[Any]

PER_POINT = 0.6
"""In the standing, a final point multiplies a player's share by e to this power."""


class Played(NamedTuple):
    guesses: dict[str, float]
    moments: Array
    """By moment, seat and feature."""
    result: Array
    """By seat: its share of the win, and of the standing."""
    luck: Array
    """By moment and seat: what luck added to each of those before the next moment."""
    table: str
    rounds: float
    is_finished: bool


class Recipe(NamedTuple):
    """All that a worker needs for a generation."""

    subject: str
    weights: dict[str, Any]
    spreads: dict[str, float]
    blur: float


def play(recipe: Recipe, seeds: range) -> list[Played]:
    weights = Weights(recipe.weights)
    return [_play_one(recipe, weights, seed) for seed in seeds]


def _play_one(recipe: Recipe, weights: Weights, seed: int) -> Played:
    random = Random(f"training {seed}")
    game = card_table(random) if recipe.subject == "cards" else island_table(random)
    engine, s = game.engine, game.engine.state
    features = Features(s) if isinstance(s, Island) else None
    guesses = learned.GUESSES if features is None else features.guesses
    spreads = np.array([recipe.spreads.get(name, 10.0) for name in guesses])
    noise = np.random.default_rng(seed).normal(0, recipe.blur, (game.players, len(guesses)))
    # Each seat has tastes of its own, so that the games show which are better.
    nets = [weights.for_play(guesses).leaning(each / spreads) for each in noise]
    if isinstance(s, Island) and features is not None:
        transcript = self_play.island_game(s, features, nets, random)
    else:
        transcript = self_play.card_game(engine, nets, random)
    is_finished = game.is_over
    if not is_finished:
        s.finish_on_points()
    shape = (-1, game.players, len(guesses))
    moments = np.frombuffer(b"".join(transcript.moments), np.uint8).reshape(shape)
    branches = np.frombuffer(b"".join(transcript.branches), np.uint8).reshape(shape)
    luck = _luck(transcript, _foretold(weights.for_play(guesses), recipe.weights, branches))
    table = s.ruleset.game + "+knights" * ("knight strength" in guesses)
    return Played(guesses, moments, _result(s), luck, table, s.turn / game.players, is_finished)


def _foretold(net: Net, stored: dict[str, Any], positions: Array) -> Array:
    """By position and seat: its share of the win, and of the standing."""
    units = positions.reshape(-1, len(net.first)).astype(np.float32)
    for layer in (net.first, net.second):
        units = units @ layer
        units[:, 1:] = np.maximum(units[:, 1:], 0)
    outputs = np.array([stored["chance"], stored["standing"]], np.float32).T
    return shares_of((units @ outputs).reshape(*positions.shape[:2], 2))


def shares_of(scores: Array) -> Array:
    """The softmax over the seats."""
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    shares: Array = odds / odds.sum(axis=1, keepdims=True)
    return shares


def _luck(transcript: Transcript, foretold: Array) -> Array:
    luck = np.zeros((len(transcript.moments) + 1, *foretold.shape[1:]), np.float32)
    moments = [fork.moment for fork in transcript.forks for _ in fork.shares]
    shares = np.array([share for fork in transcript.forks for share in fork.shares], np.float32)
    np.add.at(luck, np.array(moments, int), shares[:, None, None] * foretold)
    return luck[1:]


def _result(s: State) -> Array:
    """Second place says something too, and it keeps a player trying in a lost game."""
    seats = range(s.ruleset.players)
    best = max(s.score(seat) for seat in s.winners)
    wins = [(seat in s.winners) / len(s.winners) for seat in seats]
    points = [best if seat in s.winners else min(s.score(seat), best - 1) for seat in seats]
    points = [n - 2 * (s.is_withheld(x) and x not in s.winners) for x, n in enumerate(points)]
    return np.array([wins, softmax([PER_POINT * each for each in points])], np.float32).T
