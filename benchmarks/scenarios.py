"""Tables of `normal` bots: whether games end, how long they take, who wins and what is unused."""

import argparse
import os
import statistics
import sys
from collections import Counter
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial

from landnam.arena.match import play_and_keep
from landnam.arena.plan import Outcome, Plan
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
    *(f"base {players} knights=true" for players in (3, 4, 5, 6)),
    *(f"{name} {players} knights=true" for name in VOYAGES[:4] for players in (3, 4)),
    *(f"{name} {players}" for name in ("great-canal", "enchanted-land") for players in (3, 4)),
)
STALLS = {"exhausted", "overrun", "standstill"}
"""A game that ends by one of these has stalled, and does not count as finished."""
NOTED = ("settled abroad", "canal_finished", "dragon defeated")


def happenings(game: Game) -> set[str]:
    """The kinds of event in a game, and two deeds that have no kind of their own."""
    assert game.engine.history.setup is not None
    home, events = set(game.engine.history.setup.board["home"]), game.events(None)
    abroad = {site["id"] for site in game.layout["sites"] if home and not home & set(site["hexes"])}
    settled = any(e["kind"] == "built" and e["at"] in abroad for e in events)
    defeated = any(event["kind"] == "fought" and event["won"] for event in events)
    deeds = {"settled abroad": settled, "dragon defeated": defeated}
    return {event["kind"] for event in events} | {deed for deed, done in deeds.items() if done}


def play(plan: Plan, number: int) -> tuple[Outcome, set[str]]:
    outcome, game = play_and_keep(plan, number)
    return outcome, happenings(game)


def report(table: str, rival: str, games: int, seed: int, pool: Executor) -> str:
    name, players, *settings = table.split()
    options = dict(map(read_setting, settings))
    plan = Plan(name, ("normal", *[rival] * (int(players) - 1)), options, seed, 1000)
    wins, turns, used, seen = Counter[int](), [], Counter[str](), Counter[str]()
    for outcome, happened in pool.map(partial(play, plan), range(games)):
        if outcome.faults:
            sys.exit(f"A bot failed at {table}: {outcome.faults}")
        used.update(outcome.actions)
        seen.update(happened)
        if outcome.finished and not happened & STALLS:
            turns.append(outcome.turns)
            seat = outcome.wins.index(1)
            wins[seat if rival == "normal" else (seat - outcome.number) % len(outcome.wins)] += 1
    kinds = {action.kind for action in plan.deal(new_key(0)).engine.state.ruleset.actions.values()}
    cells = (
        table,
        len(turns),
        f"{statistics.median(turns):g}",
        " ".join(str(wins[n]) for n in range(len(plan.bots) if rival == "normal" else 1)),
        ", ".join(f"{what} {seen[what]}" for what in (*NOTED, *sorted(STALLS)) if seen[what]),
        ", ".join(sorted(kinds - set(used) - {"done"})),
    )
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=TABLES, help="such as 'corsica 3'")
    parser.add_argument("--rival", default="normal", help="the bot in the other seats")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    arguments = parser.parse_args()
    wins = "Wins by seat" if arguments.rival == "normal" else "Wins of normal"
    print(f"| Table | Finished | Median turns | {wins} | Games with | Actions never taken |")
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for table in arguments.tables:
            print(report(table, arguments.rival, arguments.games, arguments.seed, pool), flush=True)


if __name__ == "__main__":
    main()
