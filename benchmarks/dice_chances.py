"""How well the chances in the dice games come true, in games with `expert` in every seat.

Tables of two, three and four take turns. A tenth of the turns are played move by move, and the
chances noted at some of their decisions. To save time, the other turns are drawn whole from the
exact odds of how `expert` ends them. The intervals come from resampling whole games.
"""

import argparse
import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

import landnam
from landnam.bots.dice import race, totals
from landnam.bots.dice.chances import chances
from landnam.bots.dice.odds import Turn, endings
from landnam.bots.dice.whole_turns import end_turn
from landnam.bots.levels.expert import ExpertBot
from landnam.dice.state import Sheets
from landnam.dice.turn import dice_in_turn
from landnam.kernel.engine import Engine
from landnam.kernel.history import History

PLAYED = 0.1
NOTED = 0.4


def draw_turn(s: Sheets, random: Generator) -> None:
    start = s.built[s.active], s.used[s.active]
    if s.sheet.target:
        ends = endings(s.sheet, *start)
        worth = race.shipped().judge(s, ends)[:, s.active]
        odds = Turn(s.sheet, start, worth, dice_in_turn(s)).odds()
    else:
        left = s.sheet.turns - len(s.tracks[s.active]) + 1
        ends, _, odds = totals.next_turn(s.sheet, start, left)
    end_turn(s, ends[random.choice(len(ends), p=odds)])


def tally(name: str, seed: int) -> NDArray[np.float64]:
    """For each tenth of the chances: how many fell in it, their sum, and what those seats won."""
    game, bot = landnam.new_game(name, 2 + seed % 3, seed=seed), ExpertBot()
    s, noted, random = game.engine.state, [], np.random.default_rng(seed)
    assert isinstance(s, Sheets)
    while not game.is_over:
        seat, turn = s.active, s.turn
        if random.random() >= PLAYED:
            draw_turn(s, random)
            continue
        # The drawn turns left no moves, so the history begins here.
        history = History(game.engine.history.setup, s.copy(), [])
        game = landnam.Game(Engine(s, history, game.engine.luck, False))
        while s.turn == turn and not game.is_over:
            if random.random() < NOTED:
                noted.append(chances(s, seat, [])[0])
            game.play(seat, bot.choose(landnam.observe(game, seat)))
    won = [(seat in game.winners) / len(game.winners) for seat in range(len(game.scores))]
    found = np.zeros((10, 3))
    for moment in noted:
        for chance, share in zip(moment, won, strict=True):
            found[min(9, int(10 * chance))] += 1, chance, share
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["dice", "dice-plus"])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1000, help="of the first game")
    flags = parser.parse_args()
    games = np.array([tally(flags.game, flags.seed + n) for n in range(flags.games)])
    random = np.random.default_rng(0)
    again = np.array([random.choice(games, len(games)).sum(axis=0) for _ in range(1000)])
    lows, highs = np.nanpercentile(again[:, :, 2] / again[:, :, 0], [2.5, 97.5], axis=0)
    print("| Tenth | Chances | Their mean | Won | 95% interval |")
    for n, (count, said, won) in enumerate(games.sum(axis=0)):
        rates = f"{said / count:.1%} | {won / count:.1%} | {lows[n]:.1%} to {highs[n]:.1%}"
        print(f"| {n + 1} | {count:.0f} | {rates} |")


if __name__ == "__main__":
    main()
