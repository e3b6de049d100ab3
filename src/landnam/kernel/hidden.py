"""Replacing what a seat cannot see."""

from landnam.kernel.luck import Luck
from landnam.kernel.ruleset import Hidden
from landnam.kernel.state import State


def redeal(s: State, seat: int, luck: Luck | None, known: dict[int, list[int]]) -> None:
    """Gather the cards hidden from a seat and deal them again, keeping every public size.

    Without luck they are dealt in sorted order, which erases the secrets. `known` gives, by row,
    the cards that are sure to be there.
    """
    for hidden in s.ruleset.hidden:
        pool, gaps = _gather(s, hidden, seat)
        for row in gaps:
            for kind, count in enumerate(known.get(row, ())):
                s.rows[row][kind] = count
                gaps[row] -= count
                for _ in range(count):
                    pool.remove(kind)
        if luck is not None:
            pool = luck.shuffled(pool)
        for row, gap in gaps.items():
            for _ in range(gap):
                s.rows[row][pool.pop()] += 1
        for row in hidden.piles:
            s.rows[row][:] = [pool.pop() for _ in s.rows[row]]


def _gather(s: State, hidden: Hidden, seat: int) -> tuple[list[int], dict[int, int]]:
    """Empty the unseen rows. Returns their cards in order, and how many each row lacks."""
    pool = [kind for row in hidden.piles for kind in s.rows[row]]
    gaps = {}
    peek = [] if hidden.peek is None else s.rows[hidden.peek]
    shown = peek[1:] if peek and peek[0] == seat else []
    for row, viewer in zip(hidden.rows, hidden.seen_by, strict=True):
        if (viewer != seat or viewer < 0) and row not in shown:
            counts = s.rows[row]
            gaps[row] = sum(counts)
            for kind, count in enumerate(counts):
                pool += [kind] * count
                counts[kind] = 0
    for emptied, filled in hidden.merged:
        if emptied in gaps:
            gaps[filled] += gaps.pop(emptied)
    return sorted(pool), gaps
