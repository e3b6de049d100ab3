"""Random four-player play, environments and copying a game, beside the peers, per CPU second.

Each contestant has a process of its own. They take turns in short slices, so that a machine whose
speed drifts treats them alike. Every loop includes setting each game up.
"""

import argparse
import importlib
import itertools
import os
import platform
import random
import subprocess
import sys
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

MAX_TURNS = 1000
MID_GAME = 100
SLICE_SECONDS = 0.2
COPIES = 200


def landnam_loop(seed: int) -> int:
    """The loop of `landnam simulate`, which keeps every move but builds no events."""
    from landnam.arena.match import play_match
    from landnam.arena.plan import Plan

    plan = Plan("base", ("random",) * 4, {"player_trades": False}, 1, MAX_TURNS)
    return sum(play_match(plan, seed).decisions)


def landnam_api(seed: int) -> int:
    """Move by move from Python, with every event built and returned."""
    return _landnam_game(seed, MAX_TURNS)[1]


def _landnam_game(seed: int, turns: int) -> tuple[Any, int]:
    import landnam

    choose = random.Random(seed).choice
    game = landnam.new_game("base", players=4, seed=seed, player_trades=False)
    decisions = 0
    while not game.is_over and game.turn <= turns:
        seat = game.waiting_for[0]
        game.play(seat, choose(game.legal_actions(seat)))
        decisions += 1
    return game, decisions


def catanatron_loop(seed: int) -> int:
    game = _catanatron_game(seed)
    game.play()
    return len(game.state.actions)


def _catanatron_game(seed: int) -> Any:
    peer = importlib.import_module("catanatron")
    return peer.Game([peer.RandomPlayer(colour) for colour in peer.Color], seed=seed)


def fastcatan_api(seed: int) -> int:
    """Move by move from Python, without the actions of player trades."""
    peer = importlib.import_module("fastcatan")
    game, choose, trades = peer.Env(), random.Random(seed).choice, peer.action.TRADE_ADD_GIVE_BASE
    game.reset(seed)
    decisions = 0
    while not game.done and game.turn_count <= MAX_TURNS:
        game.step(choose([action for action in game.legal_actions() if action < trades]))
        decisions += 1
    return decisions


@cache
def _gym(engine: str) -> Any:
    gymnasium = importlib.import_module("gymnasium")
    if engine == "landnam":
        return gymnasium.make("landnam.rl:Landnam-v1", game="base", opponents=["random"] * 3)
    peer = importlib.import_module("catanatron")
    enemies = [peer.RandomPlayer(colour) for colour in peer.Color if colour != peer.Color.BLUE]
    return gymnasium.make("catanatron_gym:catanatron-v1", config={"enemies": enemies})


def _episodes(engine: str, legal: Callable[[Any], Any]) -> Callable[[int], int]:
    """One seat of four, through `gymnasium.make` and its wrappers."""

    def play(seed: int) -> int:
        env, choose = _gym(engine), random.Random(seed).choice
        _, info = env.reset(seed=seed)
        steps, terminated, truncated = 0, False, False
        while not (terminated or truncated):
            _, _, terminated, truncated, info = env.step(choose(legal(info)))
            steps += 1
        return steps

    return play


@cache
def _mid_game(engine: str) -> Any:
    if engine == "landnam":
        return _landnam_game(1, MID_GAME)[0]
    game = _catanatron_game(1)
    while game.state.num_turns < MID_GAME:
        game.play_tick()
    return game


def _copies(engine: str) -> Callable[[int], int]:
    """`Game.copy()` in both, which copies the moves so far too."""

    def copy(seed: int) -> int:
        game = _mid_game(engine)
        for _ in range(COPIES):
            game.copy()
        return COPIES

    return copy


CONTESTANTS = {
    "decisions: landnam, own loop": landnam_loop,
    "decisions: landnam, from Python": landnam_api,
    "decisions: fastcatan, from Python": fastcatan_api,
    "decisions: catanatron": catanatron_loop,
    "agent steps: landnam": _episodes("landnam", lambda x: x["action_mask"].nonzero()[0].tolist()),
    "agent steps: catanatron": _episodes("catanatron", lambda info: info["valid_actions"]),
    "copies: landnam": _copies("landnam"),
    "copies: catanatron": _copies("catanatron"),
}


def work(name: str) -> None:
    """Play one slice for each line of input, and print its count and CPU seconds."""
    play, seeds = CONTESTANTS[name], itertools.count(1)
    play(next(seeds))  # Imports and tables are not counted.
    for _ in sys.stdin:
        count, began = 0, time.process_time()
        while (spent := time.process_time() - began) < SLICE_SECONDS:
            count += play(next(seeds))
        print(count, spent, flush=True)


def start(name: str, arguments: argparse.Namespace) -> "subprocess.Popen[str]":
    python, environment = sys.executable, dict(os.environ)
    if "catanatron" in name:
        python = arguments.catanatron_python
    elif "fastcatan" in name:
        python = arguments.peer_python
        environment["PYTHONPATH"] = str(arguments.peer_dir / "fastcatan-2.0.0")
    command, pipe = [python, __file__, "--work", name], subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment)


def compare(workers: "dict[str, subprocess.Popen[str]]", seconds: float) -> dict[str, float]:
    counts, spent = dict.fromkeys(workers, 0), dict.fromkeys(workers, 0.0)
    while min(spent.values()) < seconds:
        for name, worker in workers.items():
            assert worker.stdout is not None
            print(file=worker.stdin, flush=True)
            answer = worker.stdout.readline().split()
            if not answer:
                sys.exit(f"This did not run: {name}.")
            counts[name] += int(answer[0])
            spent[name] += float(answer[1])
    for worker in workers.values():
        worker.communicate()
    return {name: counts[name] / spent[name] for name in workers}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--catanatron-python", default=sys.executable, help="with catanatron-gym")
    parser.add_argument("--peer-python", default=sys.executable, help="3.12 or later")
    parser.add_argument("--peer-dir", type=Path, help="holds the folder fastcatan-2.0.0")
    parser.add_argument("--seconds", type=float, default=10, help="of CPU time for each")
    parser.add_argument("--work", choices=CONTESTANTS, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.work:
        work(arguments.work)
        return
    subprocess.run([sys.executable, "-m", "landnam", "--version"], check=True)
    print(f"Python {platform.python_version()} on {platform.machine()}")
    names = [name for name in CONTESTANTS if arguments.peer_dir or "fastcatan" not in name]
    rates = compare({name: start(name, arguments) for name in names}, arguments.seconds)
    for name, rate in rates.items():
        peer = rates[f"{name.partition(':')[0]}: catanatron"]
        print(f"{name:<34}{rate:>10,.0f} a second {rate / peer:>6.1f}x")


if __name__ == "__main__":
    main()
