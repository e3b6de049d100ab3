"""One of today's bots against three of an earlier release, which run in a process of their own.

Each side keeps its own copy of the game, under that release's rules, and is told every move.
"""

import argparse
import json
import multiprocessing
import os
import random
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple

from wins import wins_and_interval

import landnam
from landnam.arena.processes import cores, follow_parent

TABLES: dict[str, tuple[str, dict[str, Any]]] = {
    "base": ("base", {}),
    "to-13": ("base", {"points_to_win": 13}),
    "helpers-friends": ("base", {"helpers": "tiles", "best_friends": "big-box"}),
    "knights": ("base", {"knights": True}),
}
TABLES |= {name: (name, {}) for name in ("corsica", "treasure-islands", "greater-catan")}
TABLES |= {name: (name, {}) for name in ("desert-dragons", "great-canal", "enchanted-land")}
MAX_TURNS = 1000


class Result(NamedTuple):
    share: float
    seconds: float
    longest: float


@cache
def _release(folder: Path) -> subprocess.Popen[str]:
    """It ends when this process does, since its input closes."""
    return subprocess.Popen(
        [sys.executable, "-P", str(Path(__file__).with_name("release_worker.py"))],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": str(folder)},
        text=True,
    )


def ask(folder: Path, *question: object) -> Any:
    worker = _release(folder)
    assert worker.stdout is not None
    print(json.dumps(question), file=worker.stdin, flush=True)
    return json.loads(worker.stdout.readline())


def play(asked: argparse.Namespace, table: str, number: int) -> Result:
    (name, options), ours = TABLES[table], number % 4
    seed = random.Random(f"{asked.seed} {table} {number}").getrandbits(62)
    with tempfile.TemporaryDirectory() as folder:
        ask(asked.release, "deal", f"{folder}/game.jsonl", name, seed, options, asked.against)
        game = landnam.load(f"{folder}/game.jsonl")
    bot, seconds = landnam.bot(asked.bot), []
    untold: list[tuple[int, str]] = []
    while not game.is_over and game.turn <= MAX_TURNS:
        seat = game.waiting_for[0]
        if seat == ours:
            observation, began = landnam.observe(game, seat), time.process_time()
            text = str(bot.choose(observation))
            seconds.append(time.process_time() - began)
        else:
            (text, scores), untold = ask(asked.release, "choose", untold, seat), []
            if scores != game.scores:
                sys.exit(f"The two copies of game {number} of {table} differ in turn {game.turn}.")
        game.play(seat, text)
        untold.append((seat, text))
    share = 1 / len(game.winners) if ours in game.winners else 0.0
    return Result(share, sum(seconds), max(seconds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(TABLES), help=", ".join(TABLES))
    parser.add_argument("--release", type=Path, required=True, help="holds its `landnam` package")
    parser.add_argument("--bot", default="expert")
    parser.add_argument("--against", default="normal")
    parser.add_argument("--games", type=int, help="200 of base, and 100 at each other table")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=cores())
    asked = parser.parse_args()
    if unknown := [table for table in asked.tables if table not in TABLES]:
        parser.error(f"There is no table {unknown[0]}.")
    if not (asked.release / "landnam").is_dir():
        parser.error(f"{asked.release} holds no package called landnam.")
    print("| Table | Wins | 95% interval | CPU seconds in a game | Slowest move |")
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(asked.jobs, context, follow_parent) as pool:
        counts = {x: asked.games or (200 if x == "base" else 100) for x in asked.tables}
        runs = {x: pool.map(partial(play, asked, x), range(n)) for x, n in counts.items()}
        for table, run in runs.items():
            results = list(run)
            wins = sum(result.share for result in results)
            cells = (
                *(table, *wins_and_interval(wins, len(results))),
                f"{mean(result.seconds for result in results):.1f}",
                f"{max(result.longest for result in results):.2f}",
            )
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
