"""How often seats win, by the chance that `landnam.evaluate` gave them in games between bots.

It asks before each roll, with the eyes of one seat after another, and counts every seat's chance.
"""

import argparse
import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

import landnam
from landnam.arena.processes import cores

TABLES: dict[str, tuple[str, dict[str, Any]]] = {
    "base": ("base", {}),
    "knights": ("base", {"knights": True}),
    "sea": ("new-shores", {}),
}
MAX_TURNS = 1000
RESAMPLES = 500
FACTORS = np.arange(0.5, 1.55, 0.05)
Array = NDArray[np.float64]


def play(table: str, level: str, seed: int, number: int) -> tuple[Array, Array]:
    """By tenth: how many chances fell in it, their sum, and how many of those seats won.

    And by factor on the log odds: the log of the chance that the winner would have been given.
    """
    name, options = TABLES[table]
    game = landnam.new_game(name, seed=random.Random(f"{seed} {number}").getrandbits(62), **options)
    bots, told = [landnam.bot(level) for _ in range(game.players)], {}
    while not game.is_over and game.turn <= MAX_TURNS:
        seat = game.waiting_for[0]
        if game.turn and game.turn not in told:
            observer = (game.turn + game.turn // game.players) % game.players
            told[game.turn] = landnam.evaluate(landnam.observe(game, observer)).win_chances
        game.play(seat, bots[seat].choose(landnam.observe(game, seat)))
    tenths = np.zeros((10, 3))
    for chances in told.values():
        for seat, chance in enumerate(chances):
            tenths[min(9, int(10 * chance))] += 1, chance, seat in game.winners
    odds = np.maximum([*told.values()], 1e-6) ** FACTORS[:, None, None]
    shares = (odds / odds.sum(axis=2, keepdims=True))[:, :, game.winners]
    return tenths, np.log(shares).sum(axis=(1, 2))


def report(table: str, games: Array) -> None:
    """The chances of one game hang together, so the interval resamples whole games."""
    picks = np.random.default_rng(0).integers(len(games), size=(RESAMPLES, len(games)))
    resampled = games[picks].sum(axis=1)
    rates = resampled[:, :, 2] / np.maximum(resampled[:, :, 0], 1)
    for tenth, (count, foretold, won) in enumerate(games.sum(axis=0)):
        low, high = 100 * np.percentile(rates[:, tenth], (2.5, 97.5))
        shares = f"{100 * foretold / max(count, 1):.1f} | {100 * won / max(count, 1):.1f}"
        print(f"| {table} | {count:.0f} | {shares} | {low:.0f}-{high:.0f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(TABLES), help=", ".join(TABLES))
    parser.add_argument("--bot", default="expert")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=cores())
    asked = parser.parse_args()
    if unknown := [table for table in asked.tables if table not in TABLES]:
        parser.error(f"There is no table {unknown[0]}.")
    print("| Table | Chances | Foretold, % | Won, % | 95% interval |")
    with ProcessPoolExecutor(asked.jobs) as pool:
        for table in asked.tables:
            one = partial(play, table, asked.bot, asked.seed)
            tenths, fits = map(np.array, zip(*pool.map(one, range(asked.games)), strict=True))
            report(table, tenths)
            best = FACTORS[fits.sum(axis=0).argmax()]
            print(f"In {table}, {best:.2f} times the log odds would have fitted best.")


if __name__ == "__main__":
    main()
