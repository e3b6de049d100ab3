"""How handfuls of dice lead to each other, one die at a time."""

from typing import Final

from landnam.dice.faces import DICE_IN_BOX, FACES, HANDFULS, NUMBER, Counts


def _with(handful: Counts, face: int, by: int) -> int:
    return NUMBER[(*handful[:face], handful[face] + by, *handful[face + 1 :])]


FIRST: Final = [sum(sum(handful) < size for handful in HANDFULS) for size in range(DICE_IN_BOX + 2)]
"""The number of the first handful of each size."""
ONE_MORE: Final = [
    [_with(handful, face, 1) for face in range(len(FACES))]
    for handful in HANDFULS[: FIRST[DICE_IN_BOX]]
]
ONE_LESS: Final = [
    [_with(handful, face, -1) for face, count in enumerate(handful) if count]
    for handful in HANDFULS
]


def kept_values(final: list[float], size: int) -> list[float]:
    """From the value of each full handful, that of keeping any part and rolling the rest."""
    values = final.copy()
    for number in range(FIRST[size] - 1, -1, -1):
        a, b, c, d, e, f = ONE_MORE[number]
        values[number] = (values[a] + values[b] + values[c] + values[d] + values[e] + values[f]) / 6
    return values


def best_keeps(kept: list[float], size: int) -> list[float]:
    """For each handful, the value of the best part of it to keep."""
    values = kept.copy()
    for number in range(1, FIRST[size + 1]):
        for smaller in ONE_LESS[number]:
            if values[smaller] > values[number]:
                values[number] = values[smaller]
    return values
