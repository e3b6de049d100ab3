"""Tables of `normal` bots: whether games end, how long they take, who wins and what is unused."""

import argparse
import os
import statistics
from collections import Counter
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial

from landnam.arena.match import Outcome, Plan, play_and_keep
from landnam.cli.simulate import read_setting
from landnam.kernel.game import Game
from landnam.kernel.luck import new_key

VOYAGES = ("new-shores", "treasure-islands", "into-the-unknown", "greater-catan", "desert-dragons")
TABLES = (
    "base 4 best_friends=classic",
    "base 4 best_friends=big-box",
    "base 4 helpers=cards",
    "base 4 helpers=tiles",
    "base 4 helpers=all-tiles best_friends=big-box",
    *(f"corsica {players}" for players in (3, 4, 6)),
    *(f"new-york {players}" for players in (3, 4)),
    "new-york 5 erie_canal=true",
    *(f"{name} {players}" for name in VOYAGES for players in (3, 4)),
)
STALLS = {"exhausted", "overrun"}
"""A game that ends by one of these has stalled, and does not count as finished."""
NOTED = ("settled abroad",)


def happenings(game: Game) -> set[str]:
    """The kinds of event in a game, and whether anyone settled off the home island."""
    assert game._history.setup is not None
    home, events = set(game._history.setup.board["home"]), game.events(None)
    abroad = {site["id"] for site in game.layout["sites"] if home and not home & set(site["hexes"])}
    settled = any(e["kind"] == "built" and e["at"] in abroad for e in events)
    return {event["kind"] for event in events} | ({"settled abroad"} if settled else set())


def play(plan: Plan, number: int) -> tuple[Outcome, set[str]]:
    outcome, game = play_and_keep(plan, number)
    return outcome, happenings(game)


def report(table: str, games: int, seed: int, pool: Executor) -> str:
    name, count, *settings = table.split()
    players = int(count)
    plan = Plan(name, ("normal",) * players, dict(map(read_setting, settings)), seed, 1000)
    wins, turns, used, seen = [0.0] * players, [], Counter[str](), Counter[str]()
    for number, (outcome, happened) in enumerate(pool.map(partial(play, plan), range(games))):
        used += outcome.actions
        seen.update(happened)
        if outcome.finished and not happened & STALLS:
            turns.append(outcome.turns)
            for bot, share in enumerate(outcome.wins):
                wins[(bot + number) % players] += share
    kinds = {action.kind for action in plan.deal(new_key(0))._state.ruleset.actions.values()}
    cells = (
        table,
        len(turns),
        f"{statistics.median(turns):g}",
        " ".join(f"{share:g}" for share in wins),
        ", ".join(f"{what} {seen[what]}" for what in (*NOTED, *sorted(STALLS)) if seen[what]),
        ", ".join(sorted(kinds - set(used) - {"done"})),
    )
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=TABLES, help="such as 'corsica 4'")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    arguments = parser.parse_args()
    print("| Table | Finished | Median turns | Wins by seat | Games with | Actions never taken |")
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for table in arguments.tables:
            print(report(table, arguments.games, arguments.seed, pool), flush=True)


if __name__ == "__main__":
    main()
