"""Which of the features that differ between two positions make a net prefer one."""

from collections.abc import Iterable, Sequence

from landnam.bots.learning.net import POINT, Net
from landnam.review.judge import Why

MOST_REASONS = 2
LEAST_GAIN = 0.01
SECOND_SHARE = 1 / 3
"""A second reason is given if it has this share of the first one's weight."""


class Difference:
    """One seat's features in a better and in a worse position."""

    def __init__(self, net: Net, names: Iterable[str], better: bytes, worse: bytes) -> None:
        self._net = net
        self._columns = {name: column for column, name in enumerate(names)}
        self._rows = better, worse
        self.better = dict(zip(self._columns, better, strict=True))
        self.worse = dict(zip(self._columns, worse, strict=True))

    def more(self, name: str) -> int:
        return self.better.get(name, 0) - self.worse.get(name, 0)

    def named(self, *parts: str) -> list[str]:
        """The features that have any of these words in their names."""
        return [name for name in self._columns if any(f" {x} " in f" {name} " for x in parts)]

    def gain(self, names: Iterable[str]) -> float:
        """In points: the mean of what they add to the worse, and what the better loses without."""
        better, worse = self._rows
        raised, lowered = bytearray(worse), bytearray(better)
        for column in [self._columns[name] for name in names if self.more(name)]:
            raised[column], lowered[column] = better[column], worse[column]
        score = self._net.score
        change = score(bytes(raised)) - score(worse) + score(better) - score(bytes(lowered))
        return change / 2 / POINT


def weightiest(found: Sequence[tuple[float, Why | None]]) -> list[Why]:
    """A gain has no reason where the plain facts do not bear it out."""
    ranked = [(gain, why) for gain, why in found if why is not None and gain > LEAST_GAIN]
    ranked.sort(key=lambda each: -each[0])
    weighty = [why for gain, why in ranked if gain >= SECOND_SHARE * ranked[0][0]]
    return list(dict.fromkeys(weighty))[:MOST_REASONS]
