"""Finding the best of a set of sites."""

from typing import Final

from landnam.bots.island.features.lattice import Lattice
from landnam.bots.island.value.board_analysis import BoardAnalysis
from landnam.island.board import ANY_GOOD

_SITE: Final = 4
_PER_PIP: Final = [3.4, 2.8, 2.1, 1.8]
_HARBOUR: Final = [0, 1, 4, 9]
"""These two are by the level of a seat's income in the good."""
_GENERAL_HARBOUR: Final = 4


class Best:
    def __init__(self, first: int, second: int, count: int) -> None:
        self.first = first
        self.second = second
        self.count = count


_NONE: Final = Best(0, 0, 0)


class Ranking:
    """It remembers its answers, as a search asks about the same few sets again and again."""

    def __init__(self, lattice: Lattice, worths: dict[int, int]) -> None:
        self._lattice = lattice
        self._worths = worths
        self.sites = lattice.of_sites(list(worths))
        """Those that are worth anything."""
        self._known: dict[int, Best] = {0: _NONE}

    def worth(self, site: int) -> int:
        return self._worths[site]

    def best(self, sites: int) -> Best:
        """The sites must be among its own."""
        found = self._known.get(sites)
        if found is None:
            found = self._known[sites] = Best(0, 0, 0)
            for site in self._lattice.sites_in(sites):
                worth = self.worth(site)
                found.second = max(found.second, min(found.first, worth))
                found.first = max(found.first, worth)
                found.count += 1
        return found


class SiteRanking(Ranking):
    """By what a settlement would add to an income, in about half pips."""

    def __init__(self, lattice: Lattice, board: BoardAnalysis, levels: tuple[int, ...]) -> None:
        """`levels` has one from 0 to 3 for each resource, and then 1 for a general harbour."""
        super().__init__(lattice, {})
        self._board = board
        self._levels = levels

    def worth(self, site: int) -> int:
        found = self._worths.get(site)
        if found is None:
            levels, income = self._levels, self._board.harvest(site, 1)
            pips = sum([income[good] * _PER_PIP[level] for good, level in enumerate(levels[:-1])])
            found = _SITE + round(pips)
            harbour = self._board.harbours.get(site)
            if harbour == ANY_GOOD:
                found += 0 if levels[-1] else _GENERAL_HARBOUR
            elif harbour is not None:
                found += _HARBOUR[levels[harbour]]
            self._worths[site] = found
        return found
