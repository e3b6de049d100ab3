"""The chances in the dice game between two turns, from the odds of each seat's final score.

Each seat is taken to play for its best mean score, which the solver gives. With one turn left the
odds are exact. Before that they are a beta distribution over the scores that the sheet allows,
whose variance `scripts/train_dice.py spread` fits.
"""

import json
from functools import cache, lru_cache
from importlib import resources
from typing import Final

import numpy as np

from landnam.bots.dice.odds import Ending, Numbers, Turn, endings
from landnam.bots.dice.perfect import solution
from landnam.dice.faces import DICE_IN_BOX
from landnam.dice.sheet import Sheet
from landnam.dice.state import Sheets

CLUES: Final = ("constant", "turns", "gain", "gain of the last turn", "gain of a single turn")
_NODES: Final = 0.5 + np.array([-1, 1]) / np.sqrt(12)
"""A cubic's mean at these two points is its mean from 0 to 1."""


def judge(s: Sheets, ends: list[Ending]) -> Numbers:
    sheet = s.sheet
    odds = np.empty((len(ends), s.ruleset.players, len(scores(sheet))))
    for seat, track in enumerate(s.tracks):
        left, lost = sheet.turns - len(track), sum(points for points in track if points < 0)
        if seat != s.active:
            odds[:, seat] = final_odds(sheet, (s.built[seat], s.used[seat]), left, lost)
            continue
        for number, end in enumerate(ends):
            is_empty = end[0] == s.built[seat] and not track[-1]
            odds[number, seat] = final_odds(sheet, end, left, lost + sheet.empty_turn * is_empty)
    return shares(odds)


def shares(odds: Numbers) -> Numbers:
    """Each seat's share of the win, from odds by position, seat and score, for up to four seats.

    Sharing a tie is worth as much as breaking it by lot, so each seat draws a number from 0 to 1.
    """
    below = odds.cumsum(axis=2) - odds
    beaten = below + _NODES[:, None, None, None] * odds
    by_seat = [
        (odds[:, seat] * np.delete(beaten, seat, axis=2).prod(axis=2).mean(axis=0)).sum(axis=1)
        for seat in range(odds.shape[1])
    ]
    return np.stack(by_seat, axis=1)


@cache
def scores(sheet: Sheet) -> range:
    """All that a game could end on."""
    return range(sheet.empty_turn * sheet.turns, sum(p.points for p in sheet.places) + 1)


@lru_cache(maxsize=2048)
def final_odds(sheet: Sheet, now: Ending, left: int, lost: int) -> Numbers:
    """By `scores`. `lost` is what empty turns have cost so far, as a negative number."""
    every = scores(sheet)
    found, mean = np.zeros(len(every)), _means(sheet, now)
    if left <= 1:
        finals, odds = next_turn(sheet, now, 1)[1:] if left else (mean[:1], np.ones(1))
        np.add.at(found, finals.round().astype(int) + lost - every.start, odds)
        return found
    least, most = round(mean[0]) + sheet.empty_turn * left, every[-1]
    count = most - least + 1
    variance = float(np.exp(clues(sheet, now, left) @ _spread())) / count**2
    centre = (mean[left] - least + 0.5) / count
    weight = max(1.0, centre * (1 - centre) / variance - 1)
    x = (np.arange(count) + 0.5) / count
    logs = (centre * weight - 1) * np.log(x) + ((1 - centre) * weight - 1) * np.log1p(-x)
    shape = np.exp(logs - logs.max())
    first = least + lost - every.start
    found[first : first + count] = shape / shape.sum()
    return found


def next_turn(sheet: Sheet, now: Ending, left: int) -> tuple[list[Ending], Numbers, Numbers]:
    """A perfect turn's endings, the mean final score after each, and their odds."""
    solved, ends = solution(sheet), endings(sheet, *now)
    later, index = solved.table[left - 1], solved.positions.index
    means = np.array([later.item(index(*end)) for end in ends])
    means[0] += sheet.empty_turn
    return ends, means, Turn(sheet, now, means, DICE_IN_BOX).odds()


def clues(sheet: Sheet, now: Ending, left: int) -> Numbers:
    """The logarithms of `CLUES`. Luck saves or wastes turns, so what turns gain sets the spread."""
    mean = _means(sheet, now) - sheet.empty_turn * np.arange(sheet.turns + 1)
    gains = np.array([mean[left] - mean[0], mean[left] - mean[left - 1], mean[1] - mean[0]])
    return np.array([1, np.log(left), *np.log(gains + 0.1)])


def _means(sheet: Sheet, now: Ending) -> Numbers:
    """The mean final score, by the turns left."""
    solved = solution(sheet)
    army, land = solved.positions.index(*now)
    return solved.table[:, army, land].astype(np.float64)


@cache
def _spread() -> Numbers:
    weights = json.loads((resources.files("landnam.bots.dice") / "spread.json").read_text("utf-8"))
    return np.array([weights[name] for name in CLUES])
