"""A board's hexes and harbours, as sets of sites and links."""

from landnam.bots.island.features.lattice import Lattice
from landnam.bots.island.features.ranking import Ranking, SiteRanking
from landnam.bots.island.value.board_analysis import BoardAnalysis


class Chart:
    def __init__(self, lattice: Lattice, board: BoardAnalysis, like: "Chart | None") -> None:
        """It shares what it can with a chart that is `like` it, since most changes are small."""
        self.lattice = lattice
        self.board = board
        self._rankings: dict[tuple[int, ...], Ranking] = {}
        self.sites: int
        self.abroad: int
        self.ways: list[int]
        """The links for roads, and those for ships."""
        self.ranges: dict[tuple[int, int, int], int]
        if (
            like is not None
            and like.board.sites == board.sites
            and like.board.abroad == board.abroad
        ):
            self.sites, self.abroad = like.sites, like.abroad
        else:
            self.sites = lattice.of_sites(list(board.sites))
            self.abroad = lattice.of_sites(list(board.abroad))
        if like is not None and like.board.ways is board.ways:
            self.ways, self.ranges = like.ways, like.ranges
        else:
            self.ways, self.ranges = [_links(lattice, ways) for ways in board.ways], {}
        self.size = len(board.sites)
        self.coast = lattice.ends(self.ways[1])

    def ranking(self, levels: tuple[int, ...]) -> Ranking:
        found = self._rankings.get(levels)
        if found is None:
            found = self._rankings[levels] = SiteRanking(self.lattice, self.board, levels)
        return found

    def range_of(self, starts: int, way: int, steps: int) -> int:
        """The sites within so many steps, if no piece were in the way."""
        key = (starts, way, steps)
        found = self.ranges.get(key)
        if found is None:
            found = starts
            for _ in range(steps):
                found |= self.lattice.step(found, self.ways[way])
            self.ranges[key] = found
        return found


def _links(lattice: Lattice, ways: list[list[tuple[int, int]]]) -> int:
    found = 0
    for site, from_site in enumerate(ways):
        for link, other in from_site:
            if other > site:
                found |= lattice.link_bits[link]
    return found
