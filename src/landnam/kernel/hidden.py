"""Replacing what a seat cannot see."""

from landnam.kernel.luck import Luck
from landnam.kernel.state import State


def redeal(s: State, seat: int, luck: Luck | None, known: dict[int, list[int]]) -> None:
    """Gather the cards hidden from a seat and deal them again, keeping every row's size.

    Without luck they are dealt in sorted order, which erases the secrets. `known` gives, by row,
    the cards that are sure to be there.
    """
    for hidden in s.ruleset.hidden:
        unseen = [
            row
            for row, viewer in zip(hidden.rows, hidden.seen_by, strict=True)
            if viewer != seat or viewer < 0
        ]
        pool: list[int] = []
        gaps: list[int] = []
        for row in unseen:
            counts = s.rows[row]
            gaps.append(sum(counts))
            for kind, count in enumerate(counts):
                pool += [kind] * count
                counts[kind] = 0
        pool.sort()
        for place, row in enumerate(unseen):
            for kind, count in enumerate(known.get(row, ())):
                s.rows[row][kind] = count
                gaps[place] -= count
                for _ in range(count):
                    pool.remove(kind)
        if luck is not None:
            pool = luck.shuffled(pool)
        for row, gap in zip(unseen, gaps, strict=True):
            for _ in range(gap):
                s.rows[row][pool.pop()] += 1
