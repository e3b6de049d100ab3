"""Fits the chances in the dice games: the `race` of Dice Plus, or the `spread` of final scores.

Games are played a whole turn at a time, by drawing from the exact odds of the turn's endings. Those
odds also take most of the luck out of what is learned, so a few thousand games are enough. The same
flags give the same weights, as long as the linear algebra library rounds alike.
"""

import argparse
import json
import os
import time
from collections import deque
from pathlib import Path
from typing import Any

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

import landnam
from landnam.bots.dice import race, totals
from landnam.bots.dice.odds import Turn, endings
from landnam.bots.dice.race_features import NAMES, features, measure
from landnam.bots.dice.whole_turns import end_turn
from landnam.dice.sheet import sheet_of
from landnam.dice.state import Sheets
from landnam.dice.turn import dice_in_turn

Array = NDArray[Any]
Played = tuple[Array, Array]
"""Measures by turn and seat, and the chances that they should have been given."""

TABLES = (2, 3, 4, 4)
UNITS = (48, 16)
GAMES = 80
WINDOW = 8
"""How many generations' games the net is fitted to."""
LAMBDA = 0.85
STRAY = 0.08
"""How often a turn is played for blurred chances, so that the net also sees what it avoids."""
BATCH = 128
STEPS = 900
DECAY = 0.05
SOLO_GAMES = 300


def play_race(net: race.Race, players: int, random: Generator) -> Played:
    s = landnam.new_game("dice-plus", players, seed=0).engine.state.copy()
    assert isinstance(s, Sheets)
    seen, judged, expected, strayed = [], [], [], []
    while not s.winners:
        start = s.built[s.active], s.used[s.active]
        ends = endings(s.sheet, *start)
        chances = net.judge(s, ends)
        own = chances[:, s.active]
        odds = Turn(s.sheet, start, own, dice_in_turn(s)).odds()
        expected.append(odds @ chances)
        strayed.append(random.random() < STRAY)
        if strayed[-1]:
            blurred = own * np.exp(random.normal(0, 0.2, len(own)))
            odds = Turn(s.sheet, start, blurred, dice_in_turn(s)).odds()
        drawn = random.choice(len(ends), p=odds)
        seen.append(measure(s, [ends[drawn]])[0])
        judged.append(chances[drawn])
        end_turn(s, ends[drawn])
    # A position is worth the mean of the next turn's endings, plus the drawn one's error.
    targets, error = [], np.zeros(players)
    for turn in range(len(seen) - 1, 0, -1):
        targets.append(expected[turn] + (0 if strayed[turn] else LAMBDA) * error)
        error = targets[-1] - judged[turn - 1]
    return np.array(seen[:-1]), np.array(targets[::-1])


def gradients(net: race.Race, seen: Array, targets: Array) -> list[Array]:
    """Of the cross-entropy."""
    lower, upper, chances = net.forward(seen)
    seen, lower, upper = (each.reshape(-1, each.shape[-1]) for each in (seen, lower, upper))
    error = ((chances - targets) / len(targets)).astype(np.float32).ravel()
    at_upper = np.outer(error, net.layers[3]) * (upper > 0)
    at_lower = at_upper @ net.layers[2].T * (lower > 0)
    return [error @ seen, seen.T @ at_lower, lower.T @ at_upper, error @ upper]


def fit(net: race.Race, games: list[Played], rate: float, random: Generator) -> None:
    """Adam, with a rate that falls to nothing. Each batch is from tables of one size."""
    sized = {n: [game for game in games if game[0].shape[1] == n] for n in TABLES}
    data = {n: [np.concatenate(part) for part in zip(*sized[n], strict=True)] for n in sized}
    means, squares = ([np.zeros_like(layer) for layer in net.layers] for _ in range(2))
    for step in range(1, STEPS + 1):
        measures, targets = data[TABLES[step % len(TABLES)]]
        rows = random.integers(len(targets), size=BATCH)
        found = gradients(net, features(measures[rows]), targets[rows])
        pace = rate * min(step / 30, 1 - step / STEPS)
        for layer, slope, mean, square in zip(net.layers, found, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            layer -= pace * (mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-7) + DECAY * layer)


def learn_race(generations: int, random: Generator) -> dict[str, Any]:
    # At first it simply likes whatever can be built, which is enough for its games to end.
    first_guess = {"points": 0.45, "line": 0.15, "knights": 0.15, "jokers": 0.08}
    first_guess |= {"roads off the line": 0.1, "open city sites": 0.15}
    direct = np.array([first_guess.get(name.split(" >=")[0], 0) for name in NAMES])
    shapes = [((len(NAMES), UNITS[0]), 0.1), (UNITS, 0.2), (UNITS[1:], 0.005)]
    layers = [direct, *[random.normal(0, scale, shape) for shape, scale in shapes]]
    net = race.Race([layer.astype(np.float32) for layer in layers])
    window: deque[list[Played]] = deque(maxlen=WINDOW)
    for generation in range(generations):
        window.append([play_race(net, TABLES[n % len(TABLES)], random) for n in range(GAMES)])
        misses = [(net.forward(features(m))[2] - t).ravel() for m, t in window[-1]]
        turns = np.mean([len(t) / t.shape[1] for _, t in window[-1]])
        print(
            f"{generation}: off by {np.concatenate(misses).std():.4f} in new games of "
            f"{turns:.1f} rounds, after {time.process_time():.0f} s",
            flush=True,
        )
        # The early generations soon play better than those before them, so fewer are kept.
        recent = [game for games in list(window)[-1 - generation // 3 :] for game in games]
        fit(net, recent, 0.006 - 0.004 * generation / generations, random)
    direct, first, second, last = (layer.astype(float).round(4) for layer in net.layers)
    by_feature = dict(zip(NAMES, np.column_stack([direct, first]).tolist(), strict=True))
    return {"features": by_feature, "second": second.tolist(), "last": last.tolist()}


def learn_spread(random: Generator) -> dict[str, Any]:
    """The variance of a final score is the sum of what each turn left adds to it."""
    sheet, clues, variances = sheet_of("island-one"), [], []
    for _ in range(SOLO_GAMES):
        now, added = (0, 0), []
        for left in range(sheet.turns, 0, -1):
            if left > 1:
                clues.append(totals.clues(sheet, now, left))
            ends, means, odds = totals.next_turn(sheet, now, left)
            added.append(odds @ (means - odds @ means) ** 2)
            now = ends[random.choice(len(ends), p=odds)]
        variances += [sum(added[turn:]) for turn in range(sheet.turns - 1)]
    x, y = np.array(clues), np.array(variances)
    weights = np.linalg.lstsq(x, np.log(y + 1), rcond=None)[0]
    for _ in range(50):  # Newton's method for a Poisson regression, which keeps the mean right.
        fitted = np.exp(x @ weights)
        weights += np.linalg.solve(x.T * fitted @ x, x.T @ (y - fitted))
    print(f"It explains {1 - np.var(y - np.exp(x @ weights)) / np.var(y):.0%} of their variance.")
    return dict(zip(totals.CLUES, weights.round(4).tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=["race", "spread"])
    parser.add_argument("--generations", type=int, default=30, help="of the race")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path(race.__file__).parent, help="a folder")
    flags = parser.parse_args()
    random = np.random.default_rng(flags.seed)
    is_race = flags.model == "race"
    weights = learn_race(flags.generations, random) if is_race else learn_spread(random)
    text = json.dumps(weights, separators=(",", ":"))
    (flags.out / f"{flags.model}.json").write_text(f"{text}\n", "utf-8")


if __name__ == "__main__":
    main()
