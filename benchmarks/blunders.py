"""Whether the review finds a blunder that is planted in a game between four `expert`.

One seat makes one plain blunder, at its first chance after a turn that the seed draws. The other
three seats are unspoilt. `--levels` instead reviews games in which all three levels play.
"""

import argparse
import random
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

from calibration import MAX_TURNS, TABLES

import landnam
from landnam.arena.processes import cores
from landnam.island.base.founding import FoundBuilding
from landnam.island.base.player_trade import open_offers
from landnam.island.goods import pips
from landnam.island.state import Island
from landnam.kernel.action import NOBODY
from landnam.review.report import review

LEVELS = ("expert", "normal", "easy")
LATEST_TURN = 40
POOR_PIPS = 5
"""A site with no more pips than this is plainly poor."""

Blunder = list[tuple[int, str]]
"""Moves by seat, of which the last by the blunderer is the one to find."""


def state_of(game: landnam.Game) -> Island:
    assert isinstance(game.engine.state, Island)
    return game.engine.state


def of_kind(game: landnam.Game, seat: int, kind: str) -> list[landnam.Action]:
    return [action for action in game.legal_actions(seat) if action.kind == kind]


def poor_site(game: landnam.Game, seat: int) -> Blunder:
    s = state_of(game)
    if not isinstance(s.top, FoundBuilding):
        return []
    yields = {
        action.text: sum(pips(s.numbers[x]) for x in s.rules.graph.site_hexes[action.a])
        for action in game.legal_actions(seat)
    }
    poor = [text for text, count in yields.items() if count <= POOR_PIPS]
    return [(seat, max(poor, key=yields.__getitem__))] if poor else []


def city_in_hand(game: landnam.Game, seat: int) -> Blunder:
    return [(seat, "end")] if of_kind(game, seat, "city") and of_kind(game, seat, "end") else []


def own_hex(game: landnam.Game, seat: int) -> Blunder:
    """The richest hex at which only the seat itself has built."""
    s = state_of(game)
    own = {
        action.text: pips(s.numbers[action.a])
        for action in of_kind(game, seat, "robber")
        if {s.site_owner[x] for x in s.rules.graph.hex_sites[action.a]} - {NOBODY} == {seat}
    }
    return [(seat, max(own, key=own.__getitem__))] if any(n >= 3 for n in own.values()) else []


def winning_card(game: landnam.Game, seat: int) -> Blunder:
    """The player on turn is one point and one card short, asks for it, and is given it."""
    s, leader = state_of(game), game.engine.state.active
    is_near = leader != seat and s.points[leader] == s.rules.target - 1
    if not is_near or open_offers(s) or not of_kind(game, leader, "end") or wins(game, leader):
        return []
    names, number = s.rules.goods, 1 + sum(x["kind"] == "offered" for x in game.events(None))
    for give in [name for name, count in zip(names, s.hands[leader], strict=True) if count]:
        for want in [x for x, n in zip(names, s.hands[seat], strict=True) if n and x != give]:
            deal = [
                (leader, f"offer 1 {give} for 1 {want} to {seat}"),
                (seat, f"accept {number}"),
                (leader, f"confirm {number} with {seat}"),
            ]
            tried = game.copy()
            for mover, text in deal:
                tried.play(mover, text)
            if wins(tried, leader):
                # It is no blunder if the bank or a card would have done as well.
                unaided = landnam.evaluate(landnam.observe(game, leader)).actions.values()
                return deal if max(unaided) < 1 else []
    return []


def wins(game: landnam.Game, seat: int) -> bool:
    return bool(of_kind(game, seat, "city") or of_kind(game, seat, "settlement"))


KINDS: list[Callable[[landnam.Game, int], Blunder]] = [
    poor_site,
    city_in_hand,
    own_hex,
    winning_card,
]


class Result(NamedTuple):
    kind: str
    is_found: bool
    others_mistakes: float
    """For each unspoilt seat."""


def new_game(table: str, draws: random.Random) -> landnam.Game:
    name, options = TABLES[table]
    return landnam.new_game(name, seed=draws.getrandbits(62), **options)


def play(table: str, seed: int, number: int) -> Result:
    """A game that gives no chance for the blunder is replaced by the next."""
    draws, kind = random.Random(f"{seed} {number}"), KINDS[number % len(KINDS)]
    move = None
    while move is None:
        game, fools = new_game(table, draws), draws.sample(range(4), 4)
        after = 0 if kind is poor_site else draws.randint(1, LATEST_TURN)
        fools = fools if kind is winning_card else fools[:1]
        bots = [landnam.bot("expert") for _ in range(game.players)]
        while not game.is_over and game.turn <= MAX_TURNS:
            for each in fools if move is None and game.turn >= after else []:
                for mover, text in kind(game, each):
                    if mover == each:
                        fool, move = each, sum(x != NOBODY for x in game.engine.history.movers)
                    game.play(mover, text)
                if move is not None:
                    break
            seat = game.waiting_for[0]
            game.play(seat, bots[seat].choose(landnam.observe(game, seat)))
    mistakes = sorted(review(game)["mistakes"], key=lambda mistake: -mistake["cost"])
    own = [mistake["move"] for mistake in mistakes if mistake["seat"] == fool]
    return Result(kind.__name__, move in own[:3], (len(mistakes) - len(own)) / 3)


def play_levels(table: str, seed: int, number: int) -> dict[str, Any]:
    draws = random.Random(f"{seed} {number}")
    game, levels = new_game(table, draws), draws.sample([*LEVELS, "normal"], 4)
    bots = [landnam.bot(level) for level in levels]
    while not game.is_over and game.turn <= MAX_TURNS:
        seat = game.waiting_for[0]
        game.play(seat, bots[seat].choose(landnam.observe(game, seat)))
    return dict(zip(levels, review(game)["seats"], strict=True))


def report_blunders(table: str, results: list[Result]) -> None:
    cells = [table]
    for kinds in [*[[kind.__name__] for kind in KINDS], [kind.__name__ for kind in KINDS]]:
        found = [result.is_found for result in results if result.kind in kinds]
        cells.append(f"{sum(found)} of {len(found)}")
    print("|", " | ".join(cells), f"| {fmean(x.others_mistakes for x in results):.2f} |")


def report_levels(table: str, games: list[dict[str, Any]]) -> None:
    cells = [table]
    for level in LEVELS:
        accuracy = fmean(game[level]["accuracy"] for game in games)
        decisions = fmean(game[level]["changes"]["decisions"] for game in games)
        cells.append(f"{accuracy:.0%}, {decisions:+.1%}")
    orders = [sorted(LEVELS, key=lambda level: -game[level]["accuracy"]) for game in games]
    print("|", " | ".join(cells), f"| {orders.count([*LEVELS])} of {len(games)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(TABLES), help=", ".join(TABLES))
    parser.add_argument("--levels", action="store_true")
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=cores())
    asked = parser.parse_args()
    if unknown := [table for table in asked.tables if table not in TABLES]:
        parser.error(f"There is no table {unknown[0]}.")
    if asked.levels:
        print("| Table | Accuracy and decisions of", " | ".join(LEVELS), "| Games in that order |")
    else:
        kinds = " | ".join(kind.__name__.replace("_", " ") for kind in KINDS)
        print(f"| Table | {kinds} | All | Mistakes of an unspoilt seat |")
    with ProcessPoolExecutor(asked.jobs) as pool:
        for table in asked.tables:
            numbers = range(asked.games)
            if asked.levels:
                report_levels(table, [*pool.map(partial(play_levels, table, asked.seed), numbers)])
            else:
                report_blunders(table, [*pool.map(partial(play, table, asked.seed), numbers)])


if __name__ == "__main__":
    main()
