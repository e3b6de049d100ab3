"""Learns the bots' weights by self-play. Stop it at any time, and the same command goes on.

While the net is fitted to one generation of games and to a sample of earlier ones, the next
generation is played. The same flags give the same weights, at any `--jobs`, as long as the linear
algebra library rounds alike. It is several times faster on a compiled engine.
"""

import argparse
import json
import multiprocessing
import pickle
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean
from typing import NamedTuple

import numpy as np

from landnam.arena.processes import cores, follow_parent
from scripts.training.games import Played, Recipe, play
from scripts.training.run import Run

WINDOW = 60
"""It looks back over this many generations."""
REPLAYED = 12
"""For each new game it fits to this many earlier ones."""
CHUNK = 4


class Plan(NamedTuple):
    generations: int
    games: int


PLANS = {"islands": Plan(48, 400), "cards": Plan(12, 400)}


def start(pool: Executor, recipe: Recipe, generation: int, size: int) -> Iterator[list[Played]]:
    seeds = range(generation * size, (generation + 1) * size)
    return pool.map(partial(play, recipe), [seeds[n : n + CHUNK] for n in range(0, size, CHUNK)])


def report(run: Run, games: list[Played], seconds: float) -> None:
    rounds, losses = defaultdict(list), []
    for game in games:
        rounds[game.table].append(game.rounds)
        if run.learner is not None:
            chances = run.learner.foretell(game)[:, :, 0] @ game.result[:, 0]
            losses.append(float(-np.log(chances + 1e-6).mean() / np.log(len(game.result))))
    print(
        f"Generation {run.generation + 1} at {seconds:.0f} s:",
        f"{sum(not game.is_finished for game in games)} unfinished,",
        f"{mean(game.rounds for game in games):.1f} rounds,",
        f"{mean(losses or [1.0]):.3f} of a blind guess's loss",
        flush=True,
    )
    if run.generation % 10 == 9:
        print(" ", *[f"{table} {mean(each):.0f}" for table, each in sorted(rounds.items())])


def keep(path: Path, thing: object) -> None:
    """A stop in the middle leaves the earlier file whole."""
    path.with_suffix(".part").write_bytes(pickle.dumps(thing))
    path.with_suffix(".part").replace(path)


def train(asked: argparse.Namespace, pool: Executor) -> None:
    folder, began = asked.folder / asked.subject, time.monotonic()
    folder.mkdir(parents=True, exist_ok=True)
    saved = folder / "run.pickle"
    run = pickle.loads(saved.read_bytes()) if saved.exists() else Run(asked.subject, asked.games)
    window: dict[int, list[Played]] = {
        number: pickle.loads(path.read_bytes())
        for number in range(max(0, run.generation - WINDOW), run.generation)
        if (path := folder / f"{number}.games").exists()
    }
    playing = start(pool, run.recipe, run.generation, run.games)
    while run.generation < asked.generations:
        number, recipe = run.generation, run.next_recipe()
        is_last = number + 1 == asked.generations
        following = iter([]) if is_last else start(pool, recipe, number + 1, run.games)
        games = [game for chunk in playing for game in chunk]
        report(run, games, time.monotonic() - began)
        earlier = [game for each in window.values() for game in each]
        learner = run.fit(
            games, Random(number).sample(earlier, min(len(earlier), REPLAYED * len(games)))
        )
        run.recipe, playing, window[number] = recipe, following, games
        keep(folder / f"{number}.games", games)
        keep(saved, run)
        window.pop(number - WINDOW, None)
        (folder / f"{number - WINDOW}.games").unlink(missing_ok=True)
        weights = run.without_the_rare(learner.exported())
        asked.output.write_text(json.dumps(weights, separators=(",", ":")) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.training", description=__doc__)
    parser.add_argument("subject", choices=PLANS)
    parser.add_argument("--generations", type=int, help="go on until there have been this many")
    parser.add_argument("--games", type=int, help="in each generation of a new run")
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--folder", type=Path, default=Path("build/training"), help="for the run")
    parser.add_argument("--output", type=Path, help="in place of the shipped weights")
    asked = parser.parse_args()
    asked.generations = asked.generations or PLANS[asked.subject].generations
    asked.games = asked.games or PLANS[asked.subject].games
    asked.output = asked.output or Path(f"src/landnam/bots/learning/{asked.subject}.json")
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(asked.jobs, context, follow_parent) as pool:
        train(asked, pool)


if __name__ == "__main__":
    main()
