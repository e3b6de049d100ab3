"""What a practice game leaves for the training: its moments, and the luck between them."""

from typing import NamedTuple


class Fork(NamedTuple):
    """A point at which luck chose among several positions."""

    moment: int
    """How many moments came before it."""
    shares: list[float]
    """For each position: 1 if it came about, less the chance that it would."""


class Transcript:
    """A position is kept as the features of each seat."""

    def __init__(self) -> None:
        self.moments: list[bytes] = []
        self.forks: list[Fork] = []
        self.branches: list[bytes] = []
        """The positions of all the forks, in order."""

    def add_moment(self, rows: list[bytes]) -> None:
        self.moments.append(b"".join(rows))

    def add_fork(self, positions: list[list[bytes]], odds: list[int], taken: int) -> None:
        total = sum(odds)
        shares = [int(number == taken) - each / total for number, each in enumerate(odds)]
        self.forks.append(Fork(len(self.moments), shares))
        self.branches += [b"".join(rows) for rows in positions]
