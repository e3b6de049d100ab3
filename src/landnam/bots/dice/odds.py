"""How likely each ending of a turn is, when it is played for the greatest mean worth."""

from functools import cache
from itertools import product
from math import factorial, prod
from typing import Final

import numpy as np
from numpy.typing import NDArray

from landnam.bots.dice.purchases import offers
from landnam.bots.dice.rolls import FIRST
from landnam.dice.faces import FACES, HANDFULS, NUMBER, ROLLS, Counts
from landnam.dice.sheet import Sheet

Numbers = NDArray[np.float64]
Ending = tuple[int, int]
"""What is built and which jokers are used when the turn is over."""

NO_DICE: Final[Counts] = HANDFULS[0]
_BYTES: Final = len(HANDFULS) // 8 + 1


def endings(sheet: Sheet, built: int, used: int) -> list[Ending]:
    """The first is to build no more."""
    return [(built, used), *[(a, b) for a, b, _ in offers(sheet, built, used)]]


class _Throws:
    """Every pair of a full handful and a part of it that may have been kept."""

    def __init__(self, size: int) -> None:
        orders = {h: factorial(sum(h)) / prod(map(factorial, h)) for h in HANDFULS}
        fulls, parts, odds, by_full = [], [], [], []
        for number, full in enumerate(HANDFULS[FIRST[size] : FIRST[size + 1]]):
            within = list(product(*[range(count + 1) for count in full]))
            fulls += [number] * len(within)
            parts += [NUMBER[part] for part in within]
            # In this order, the rest of the handful is the same list backwards.
            odds += [orders[rest] / len(FACES) ** sum(rest) for rest in reversed(within)]
            by_full.append(sorted(parts[-len(within) :], reverse=True))
        self._fulls, self._parts, self._odds = np.array(fulls), np.array(parts), np.array(odds)
        width = max(map(len, by_full))
        self._by_full = np.array([each + [0] * (width - len(each)) for each in by_full])

    def kept_worth(self, worth: Numbers) -> Numbers:
        """From the worth of each full handful, that of keeping any part and rolling the rest."""
        return np.bincount(self._parts, self._odds * worth[self._fulls]).astype(np.float64)

    def best_keeps(self, kept_worth: Numbers) -> NDArray[np.intp]:
        """For each full handful. In a tie it keeps the most dice."""
        best = kept_worth[self._by_full].argmax(axis=1)
        keeps: NDArray[np.intp] = self._by_full[np.arange(len(best)), best]
        return keeps

    def thrown(self, kept_odds: Numbers) -> Numbers:
        """From the odds of each kept part, those of each full handful."""
        return np.bincount(self._fulls, self._odds * kept_odds[self._parts]).astype(np.float64)


_throws = cache(_Throws)


class Turn:
    """`worth` is by the sheet's `endings`. A count of rolls includes the one about to be made."""

    def __init__(self, sheet: Sheet, start: Ending, worth: Numbers, size: int) -> None:
        self._throws, self._first, self._count = _throws(size), FIRST[size], len(worth)
        sets = [dice.to_bytes(_BYTES, "little") for _, _, dice in offers(sheet, *start)]
        packed = np.frombuffer(b"".join([b"\xff" * _BYTES, *sets]), np.uint8).reshape(-1, _BYTES)
        order = np.argsort(-worth, kind="stable")
        pays = np.unpackbits(packed[order], axis=1, bitorder="little").view(bool)
        self._chosen = order[pays[:, FIRST[size] : FIRST[size + 1]].argmax(axis=0)]
        self._kept = {1: self._throws.kept_worth(worth[self._chosen])}
        self._keeps = {}
        for rolls in range(1, ROLLS):
            self._keeps[rolls] = self._throws.best_keeps(self._kept[rolls])
            self._kept[rolls + 1] = self._throws.kept_worth(self._kept[rolls][self._keeps[rolls]])

    def worth(self, kept: Counts, rolls: int) -> float:
        return float(self._kept[rolls][NUMBER[kept]])

    def best_keep(self, dice: Counts, rolls: int) -> Counts:
        return HANDFULS[int(self._keeps[rolls][NUMBER[dice] - self._first])]

    def odds(self, kept: Counts = NO_DICE, rolls: int = ROLLS) -> Numbers:
        """By ending."""
        parts = np.zeros(len(self._kept[1]))
        parts[NUMBER[kept]] = 1
        full = self._throws.thrown(parts)
        for left in range(rolls - 1, 0, -1):
            parts = np.bincount(self._keeps[left], full, len(parts)).astype(np.float64)
            full = self._throws.thrown(parts)
        return np.bincount(self._chosen, full, self._count).astype(np.float64)
