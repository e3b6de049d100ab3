"""`normal` bots at each Seafarers game: how many finish, and how many use its own way to score."""

import argparse
import statistics
import sys
from collections import Counter
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from landnam.arena.match import play_and_keep
from landnam.arena.plan import Plan
from landnam.arena.processes import cores
from landnam.catalogue import GAMES
from landnam.cli.simulate import read_setting
from landnam.kernel.game import Game

OWN_WAYS = {
    "new-shores": ("island bonus", "island_settled"),
    "four-islands": ("island bonus", "island_settled"),
    "fog-islands": ("fog discovered", "discovered"),
    "through-the-desert": ("island bonus", "island_settled"),
    "forgotten-tribe": ("gift taken", "gift_collected"),
    "cloth-trade": ("cloth points", "cloth"),
    "pirate-islands": ("fortress taken", "fortress_taken"),
    "wonders": ("wonder level", "wonder_raised"),
    "new-world": ("island bonus", "island_settled"),
}
"""By game: its own way to score, and the kind of event or the source of points that shows it."""
STALLS = ("exhausted", "standstill")
"""A game that ends by one of these has stalled, and does not count as finished."""
EARLY_ENDINGS = ("cloth_ran_out",)
"""These are printed rules, so such a game has finished."""
MOST_TURNS = 1000


class Played(NamedTuple):
    turns: int
    ending: str
    """The event of an unusual one, `unfinished`, or empty."""
    used_own_way: bool
    faults: str


def signs_in(game: Game) -> set[str]:
    """The kinds of event in a game, and the sources from which someone holds points."""
    players = game.view(None)["players"]
    sources = {name for player in players for name, points in player["sources"].items() if points}
    return sources | {event["kind"] for event in game.events(None)}


def play(plan: Plan, sign: str, number: int) -> Played:
    outcome, game = play_and_keep(plan, number)
    signs = signs_in(game)
    usual = "" if outcome.finished else "unfinished"
    ending = next((kind for kind in (*STALLS, *EARLY_ENDINGS) if kind in signs), usual)
    return Played(outcome.turns, ending, sign in signs, str(outcome.faults or ""))


def report(name: str, players: int, arguments: argparse.Namespace, pool: Executor) -> str:
    way, sign = OWN_WAYS[name]
    options = dict(map(read_setting, arguments.set))
    plan = Plan(name, ("normal",) * players, options, arguments.seed, MOST_TURNS)
    games = list(pool.map(partial(play, plan, sign), range(arguments.games)))
    for number, game in enumerate(games):
        if game.faults:
            sys.exit(f"A bot failed in game {number} of {name} for {players}: {game.faults}")
    turns = [game.turns for game in games if game.ending in ("", *EARLY_ENDINGS)]
    endings = Counter(game.ending for game in games if game.ending)
    cells = (
        *(f"`{name}`", players, f"{len(turns)} of {len(games)}"),
        f"{statistics.median(turns):g}" if turns else "",
        *(way, sum(game.used_own_way for game in games)),
        ", ".join(f"{ending} {count}" for ending, count in sorted(endings.items())),
    )
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(OWN_WAYS), help="such as cloth-trade")
    parser.add_argument("--players", type=int, nargs="+", choices=range(3, 7), default=[4, 6])
    parser.add_argument("--set", action="append", default=[], help="such as board=random")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=cores())
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in OWN_WAYS or name not in GAMES]:
        parser.error(f"These are not Seafarers games: {', '.join(unknown)}.")
    print("| Game | Players | Finished | Median turns | Own way | Used in | Other endings |")
    print("|---|---|---|---|---|---|---|")
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for name in arguments.names:
            for players in arguments.players:
                print(report(name, players, arguments, pool), flush=True)


if __name__ == "__main__":
    main()
