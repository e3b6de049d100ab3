"""Random four-player play, beside Catanatron, in decisions per CPU second.

Each engine has a process of its own. They take turns in short slices, so that a machine whose speed
drifts treats them alike. Both loops include setting each game up.
"""

import argparse
import importlib
import itertools
import platform
import random
import subprocess
import sys
import time

MAX_TURNS = 1000
SLICE_SECONDS = 0.2


def landnam_game(seed: int) -> int:
    """Through the public API, with every event built and returned."""
    import landnam

    choose = random.Random(seed).choice
    game = landnam.new_game("base", players=4, seed=seed, player_trades=False)
    decisions = 0
    while not game.is_over and game.turn <= MAX_TURNS:
        seat = game.waiting_for[0]
        game.play(seat, choose(game.legal_actions(seat)))
        decisions += 1
    return decisions


def catanatron_game(seed: int) -> int:
    peer = importlib.import_module("catanatron")
    game = peer.Game([peer.RandomPlayer(colour) for colour in peer.Color], seed=seed)
    game.play()
    return len(game.state.actions)


ENGINES = {"landnam": landnam_game, "catanatron": catanatron_game}


def work(engine: str) -> None:
    """Play one slice for each line of input, and print its decisions and CPU seconds."""
    play, seeds = ENGINES[engine], itertools.count(1)
    play(next(seeds))  # Imports and tables are not counted.
    for _ in sys.stdin:
        decisions, began = 0, time.process_time()
        while (spent := time.process_time() - began) < SLICE_SECONDS:
            decisions += play(next(seeds))
        print(decisions, spent, flush=True)


def compare(pythons: dict[str, str], seconds: float) -> dict[str, float]:
    workers = {
        engine: subprocess.Popen(
            [python, __file__, "--work", engine],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        for engine, python in pythons.items()
    }
    decisions, spent = dict.fromkeys(workers, 0), dict.fromkeys(workers, 0.0)
    while min(spent.values()) < seconds:
        for engine, worker in workers.items():
            assert worker.stdout is not None
            print(file=worker.stdin, flush=True)
            answer = worker.stdout.readline().split()
            if not answer:
                sys.exit(f"{engine} did not run under {pythons[engine]}.")
            decisions[engine] += int(answer[0])
            spent[engine] += float(answer[1])
    for worker in workers.values():
        worker.communicate()
    return {engine: decisions[engine] / spent[engine] for engine in workers}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer-python", default=sys.executable, help="one that has catanatron")
    parser.add_argument("--seconds", type=float, default=20, help="of CPU time for each engine")
    parser.add_argument("--work", choices=ENGINES, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.work:
        work(arguments.work)
        return
    pythons = {"landnam": sys.executable, "catanatron": arguments.peer_python}
    rates = compare(pythons, arguments.seconds)
    print(f"Python {platform.python_version()} on {platform.machine()}")
    for engine, rate in rates.items():
        print(f"{engine:<11}{rate:>9,.0f} decisions/s {rate / rates['catanatron']:>6.1f}x")


if __name__ == "__main__":
    main()
