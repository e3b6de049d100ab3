"""What a player's roads, or ships, could reach: sites, bonuses and finds."""

from typing import Final

from landnam.bots.island.features.chart import Chart
from landnam.bots.island.features.ranking import Ranking

WAYS: Final = ("road", "ship")
MOST_STEPS: Final = [4, 7]
NOWHERE: Final = -1
_SHARES: Final = [[100, 60, 36, 22, 13], [100, 75, 56, 42, 32, 24, 18, 13]]
"""By way and by steps: the percentage that is left of a place's worth."""
_TOLD_APART: Final = 4
_GUESSES: Final = {
    **{f"site {steps}": 0.0 for steps in range(_TOLD_APART)},
    **{f"sites {steps}": 0.0 for steps in range(_TOLD_APART)},
    **{"best site": 0.016, "second site": 0.005, "near site": 0.0, "room": 0.002},
    **{"bonus": 0.02, "near bonus": 0.0, "near abroad": 0.02},
    **{"best find": 0.008, "second find": 0.002, "near find": 0.0},
}


def guesses(way: int) -> dict[str, float]:
    return {f"{WAYS[way]} {name}": guess for name, guess in _GUESSES.items()}


class Lures:
    """What draws one seat to a site."""

    def __init__(self, sites: Ranking, bonuses: Ranking, finds: Ranking) -> None:
        self.sites = sites
        self.bonuses = bonuses
        self.finds = finds


class Prospects:
    def __init__(self, chart: Chart, way: int, rings: list[int], vacant: int, lures: Lures) -> None:
        """`rings` has the sites that take no more pieces to reach, one more, two more..."""
        firsts, counts = [0] * _TOLD_APART, [0] * _TOLD_APART
        sites, bonuses, finds = _Pull(way), _Pull(way), _Pull(way)
        abroad = reached = 0
        self.sites = [0, 0, 0]
        """The vacant ones within no step, one and two."""
        for steps, ring in enumerate(rings):
            if free := ring & vacant:
                best = lures.sites.best(free)
                sites.add(steps, best.first, best.second)
                if steps < _TOLD_APART:
                    firsts[steps], counts[steps] = best.first, min(best.count, 5)
                for within in range(steps, len(self.sites)):
                    self.sites[within] |= free
                if paying := free & lures.bonuses.sites:
                    bonuses.add(steps, lures.bonuses.best(paying).first, 0)
                if not abroad and free & chart.abroad:
                    abroad = MOST_STEPS[way] + 1 - steps
            if rewarding := ring & lures.finds.sites:
                best = lures.finds.best(rewarding)
                finds.add(steps, best.first, best.second)
            reached |= ring if 0 < steps < _TOLD_APART else 0
        self.steps_to_site = sites.nearest
        self.claims = [chart.lattice.around(within) if within else 0 for within in self.sites]
        """The sites that settling one of those would spoil."""
        found = firsts + counts + [sites.first, sites.second, sites.nearness()]
        found += [min(reached.bit_count(), 20), bonuses.first, bonuses.nearness(), abroad]
        found += [finds.first, finds.second, finds.nearness()]
        self.features = bytes([min(value, 255) for value in found])


class _Pull:
    """The two places of a kind that pull hardest, given how far away they are."""

    def __init__(self, way: int) -> None:
        self._way = way
        self.first = 0
        self.second = 0
        self.nearest = NOWHERE

    def add(self, steps: int, first: int, second: int) -> None:
        share = _SHARES[self._way][steps]
        first, second = first * share // 100, second * share // 100
        self.second = max(max(self.second, second), min(self.first, first))
        self.first = max(self.first, first)
        if self.nearest == NOWHERE:
            self.nearest = steps

    def nearness(self) -> int:
        return 0 if self.nearest == NOWHERE else MOST_STEPS[self._way] + 1 - self.nearest
