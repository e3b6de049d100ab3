"""Backward induction over a whole solo game.

A position is what is built and which jokers are used. Its value is the points that its sheet will
show at the end, less what empty turns will yet cost. Knights do not depend on the roads and sites,
so each state of the knights is solved for all of those at once.
"""

from collections.abc import Callable
from itertools import zip_longest

import numpy as np
from numpy.typing import NDArray

from landnam.bots.dice.purchases import purchases, ways
from landnam.bots.dice.rolls import FIRST, ONE_LESS, ONE_MORE
from landnam.dice.faces import COSTS, DICE_IN_BOX, FACES, HANDFULS, ROLLS, Counts
from landnam.dice.sheet import Sheet

Values = NDArray[np.float32]
Rows = NDArray[np.intp]

_FULL = FIRST[DICE_IN_BOX]
_NOTHING: Counts = (0,) * len(FACES)


class Positions:
    """Numbers the positions of a sheet: `lands` without the knights, `armies` with only them."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        found, waiting = {0}, [0]
        while waiting:
            built = waiting.pop()
            more = {built | place.bit for place in sheet.open_places(built | sheet.knights)}
            waiting += more - found
            found |= more
        self.lands = {built: number for number, built in enumerate(sorted(found))}
        knights = [place.bit for place in sheet.of_kind["knight"]]
        armies = [
            (sum(knights[:count]), used)
            for count in range(len(knights) + 1)
            for used in range(1 << count)
        ]
        self.armies = {army: number for number, army in enumerate(armies)}

    def index(self, built: int, used: int) -> tuple[int, int]:
        knights = built & self.sheet.knights
        return self.armies[knights, used], self.lands[built ^ knights]

    def points(self, built: int) -> int:
        return sum(self.sheet.points(built, kind) for kind in COSTS)


def solve(positions: Positions, turns: int, progress: Callable[[float], None]) -> Values:
    """By the turns left, the army and the land."""
    successors = _successors(positions)
    choices = [_choices(positions, list(successors), *army) for army in positions.armies]
    values = np.empty((turns + 1, len(choices), len(positions.lands)), np.float32)
    values[0] = np.add.outer(
        [positions.points(knights) for knights, _ in positions.armies],
        [positions.points(built) for built in positions.lands],
    )
    turn = _Turn(len(positions.lands))
    for left in range(1, turns + 1):
        later = np.pad(values[left - 1], ((0, 0), (0, 1)), constant_values=-np.inf)
        ends = [later[:, table].max(axis=1) for table in successors.values()]
        rows = np.concatenate([*ends, values[left - 1] + positions.sheet.empty_turn])
        for army, (columns, order) in enumerate(choices):
            values[left, army] = turn.value(rows, columns, order)
            progress((left - 1 + (army + 1) / len(choices)) / turns)
    return values


def _successors(positions: Positions) -> dict[Counts, Rows]:
    """By cost: the lands that it could make of each land. -1 pads those with fewer."""
    sheet, lands = positions.sheet, positions.lands
    found: dict[Counts, list[list[int]]] = {_NOTHING: [[number] for number in lands.values()]}
    for built, number in lands.items():
        for after, cost, _ in purchases(sheet, built | sheet.knights):
            if cost not in found:
                found[cost] = [[] for _ in lands]
            found[cost][number].append(lands[after ^ sheet.knights])
    return {cost: np.array(list(zip_longest(*each, fillvalue=-1))) for cost, each in found.items()}


def _choices(
    positions: Positions, costs: list[Counts], knights: int, used: int
) -> tuple[list[Rows], Rows]:
    """The rows that each full handful can choose from.

    Handfuls with more choices come first, so that each column of choices is shorter than the last.
    Also returns where each handful went in that order.
    """
    sheet, armies = positions.sheet, positions.armies
    ready = tuple(sheet.ready_jokers(knights, used))
    # A knight leaves dice for no more than a road, and any sheet can begin with one.
    bought = [p for p in purchases(sheet, knights) if p[0] & sheet.knights != knights]
    bought += [(knights, cost, ()) for cost in costs if cost != _NOTHING]
    rows = [{len(costs) * len(armies) + armies[knights, used]} for _ in HANDFULS[_FULL:]]
    for after, cost, late in bought:
        army = after & sheet.knights
        added = (army ^ knights).bit_count()
        rest = tuple(a - added * b for a, b in zip(cost, COSTS["knight"], strict=True))
        for jokers, dice in ways(cost, ready + late):
            row = costs.index(rest) * len(armies) + armies[army, used | jokers]
            for handful, bit in zip(rows, f"{dice >> _FULL:b}"[::-1], strict=False):
                if bit == "1":
                    handful.add(row)
    order = sorted(range(len(rows)), key=lambda handful: -len(rows[handful]))
    columns = zip_longest(*[sorted(rows[handful]) for handful in order])
    return [np.array([row for row in c if row is not None]) for c in columns], np.argsort(order)


class _Turn:
    """Three rolls, for many positions at once. `rolls.py` does the same for one."""

    def __init__(self, width: int) -> None:
        self._values = np.empty((len(HANDFULS), width), np.float32)
        self._levels = [slice(FIRST[size], FIRST[size + 1]) for size in range(DICE_IN_BOX + 1)]
        self._more = [np.array(ONE_MORE[level]).T for level in self._levels[:-1]]
        self._less = [
            np.array([(less * size)[:size] for less in ONE_LESS[self._levels[size]]]).T
            for size in range(1, DICE_IN_BOX + 1)
        ]

    def value(self, rows: Values, columns: list[Rows], order: Rows) -> Values:
        values = self._values
        best = rows[columns[0]]
        for column in columns[1:]:
            np.maximum(best[: len(column)], rows[column], out=best[: len(column)])
        values[_FULL:] = best[order]
        for roll in range(ROLLS):
            if roll:
                for level, less in zip(self._levels[1:], self._less, strict=True):
                    for smaller in less:
                        np.maximum(values[level], values[smaller], out=values[level])
            for level, more in zip(self._levels[-2::-1], self._more[::-1], strict=True):
                total = values[more[0]]
                for larger in more[1:]:
                    total += values[larger]
                np.divide(total, len(FACES), out=values[level])
        result: Values = values[0]
        return result
