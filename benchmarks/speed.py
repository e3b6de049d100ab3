"""Random four-player play, beside Catanatron, in decisions per CPU second.

The two take turns, a round at a time and each in a fresh process, so that a machine whose speed
drifts treats them alike. Both loops include setting each game up.
"""

import argparse
import importlib
import platform
import random
import statistics
import subprocess
import sys
import time

MAX_TURNS = 1000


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


def measure(engine: str, seconds: float, seed: int) -> float:
    ENGINES[engine](seed)  # Imports and tables are not counted.
    decisions, began = 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        seed += 1
        decisions += ENGINES[engine](seed)
    return decisions / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer-python", default=sys.executable, help="one that has catanatron")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=3)
    parser.add_argument("--one", nargs=2, metavar=("ENGINE", "SEED"), help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.one:
        print(measure(arguments.one[0], arguments.seconds, int(arguments.one[1])))
        return
    print(f"Python {platform.python_version()} on {platform.machine()}")
    print(f"{'round':>6} {'landnam':>9} {'catanatron':>11} {'ratio':>6}")
    rounds = []
    for number in range(1, arguments.rounds + 1):
        ours, theirs = (
            float(
                subprocess.check_output(
                    [
                        python,
                        __file__,
                        f"--seconds={arguments.seconds}",
                        "--one",
                        name,
                        f"{number}000",
                    ]
                )
            )
            for python, name in ((sys.executable, "landnam"), (arguments.peer_python, "catanatron"))
        )
        rounds.append((ours, theirs, ours / theirs))
        print(f"{number:>6} {ours:>9,.0f} {theirs:>11,.0f} {ours / theirs:>6.1f}", flush=True)
    ours, theirs, ratio = (statistics.median(column) for column in zip(*rounds, strict=True))
    print(f"{'median':>6} {ours:>9,.0f} {theirs:>11,.0f} {ratio:>6.1f}")


if __name__ == "__main__":
    main()
