"""Tables of `normal` bots: whether games end, how long they take, who wins and what is unused."""

import argparse
import os
import statistics
from collections import Counter

import landnam
from landnam.arena.match import Plan
from landnam.arena.simulate import outcomes
from landnam.cli.simulate import read_setting

TABLES = (
    "base 4 best_friends=classic",
    "base 4 best_friends=big-box",
    "base 4 helpers=cards",
    "base 4 helpers=tiles",
    "base 4 helpers=all-tiles best_friends=big-box",
    *(f"corsica {players}" for players in (3, 4, 6)),
    *(f"new-york {players}" for players in (3, 4)),
    "new-york 5 erie_canal=true",
)


def report(table: str, games: int, seed: int, jobs: int) -> str:
    name, count, *settings = table.split()
    players, options = int(count), dict(map(read_setting, settings))
    sample = landnam.new_game(name, players, seed=0, manual_chance=False, **options)
    wins, turns, used = [0.0] * players, [], Counter[str]()
    plan = Plan(name, ("normal",) * players, options, seed, max_turns=1000)
    for number, outcome in enumerate(outcomes(plan, games, jobs)):
        used += outcome.actions
        # A game that ends by exhaustion has stalled, and does not count.
        if outcome.finished and max(outcome.scores) >= sample.view(None)["target"]:
            turns.append(outcome.turns)
            for bot, share in enumerate(outcome.wins):
                wins[(bot + number) % players] += share
    kinds = {action.kind for action in sample._state.ruleset.actions.values()}
    unused = sorted(kinds - set(used) - {"done"})
    by_seat = " ".join(f"{share:g}" for share in wins)
    cells = (table, len(turns), f"{statistics.median(turns):g}", by_seat, ", ".join(unused))
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=TABLES, help="such as 'corsica 4'")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    arguments = parser.parse_args()
    print("| Table | Finished | Median turns | Wins by seat | Actions never taken |")
    for table in arguments.tables:
        print(report(table, arguments.games, arguments.seed, arguments.jobs), flush=True)


if __name__ == "__main__":
    main()
