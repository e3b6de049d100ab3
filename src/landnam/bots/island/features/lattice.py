"""Sets of sites and of links as the bits of an integer, so that a whole ring is one step."""

from functools import lru_cache

from landnam.island.graph import Graph
from landnam.island.state import Island
from landnam.kernel.action import NOBODY


class Lattice:
    """The sites lie on zigzag lines. A link leads across to the next bit, or down a line.

    A set of links has each at the bit of its first site: those across in its low half, and those
    down in its high half.
    """

    def __init__(self, graph: Graph) -> None:
        columns = [x for x, _ in graph.site_points]
        lines = [y // 3 for _, y in graph.site_points]
        left, top = min(columns), min(lines)
        self._width = max(columns) - left + 1
        self._size = self._width * (max(lines) - top + 1)
        places = [(y - top) * self._width + x - left for x, y in zip(columns, lines, strict=True)]
        self._site_at = {place: site for site, place in enumerate(places)}
        self.site_bits = [1 << place for place in places]
        self.link_bits = [
            1 << (min(places[a], places[b]) + (0 if lines[a] == lines[b] else self._size))
            for a, b in graph.link_sites
        ]
        self._low = (1 << self._size) - 1
        self.all_links = sum(self.link_bits)

    def of_sites(self, sites: list[int]) -> int:
        found = 0
        for site in sites:
            found |= self.site_bits[site]
        return found

    def sites_in(self, sites: int) -> list[int]:
        found = []
        while sites:
            place = sites.bit_length() - 1
            site = self._site_at[place]
            found.append(site)
            sites ^= self.site_bits[site]
        return found

    def step(self, sites: int, links: int) -> int:
        """The sites that one of these links leads to from one of these sites."""
        down, width = links >> self._size, self._width
        sideways = ((sites & links) << 1) | ((sites >> 1) & links)
        return sideways | ((sites & down) << width) | ((sites >> width) & down)

    def around(self, sites: int) -> int:
        """These sites and their neighbours."""
        return sites | self.step(sites, self.all_links)

    def ends(self, links: int) -> int:
        across, down = links & self._low, links >> self._size
        return across | (across << 1) | down | (down << self._width)

    def loose_ends(self, links: int) -> int:
        """The sites at which just one of these links ends."""
        right, down = links & self._low, links >> self._size
        left, upright = right << 1, down | (down << self._width)
        return (right ^ left ^ upright) & ~(right & left & upright)

    def links_from(self, sites: int) -> int:
        """A set that holds every link with both its ends among these sites."""
        return sites | (sites << self._size)


@lru_cache(maxsize=32)
def lattice_of(graph: Graph) -> Lattice:
    return Lattice(graph)


class Pieces:
    """Where everyone's pieces are. It follows a search from state to state by their differences."""

    def __init__(self, s: Island) -> None:
        rules, players = s.rules, s.rules.players
        self._lattice = lattice_of(rules.graph)
        self._floats = [piece.floats for piece in rules.pieces]
        self._harvests = [piece.harvest for piece in rules.pieces]
        self._site_owner = [NOBODY] * len(s.site_owner)
        self._site_piece = self._site_owner.copy()
        self._occupants = self._site_owner.copy()
        self._link_owner = [NOBODY] * len(s.link_owner)
        self._link_piece = self._link_owner.copy()
        self.built = 0
        self.buildings = [0] * players
        self.cities = [0] * players
        self.laid = 0
        self.lines = [[0] * players, [0] * players]
        """Each seat's roads, and each seat's ships."""
        self.occupied = 0
        self.occupying = [0] * players
        """The sites of pieces that are no buildings."""

    def follow(self, s: Island, occupants: list[int]) -> bool:
        """Returns whether anything has moved."""
        has_moved = False
        if s.site_piece != self._site_piece or s.site_owner != self._site_owner:
            has_moved = True
            for site, piece in enumerate(s.site_piece):
                if piece != self._site_piece[site] or s.site_owner[site] != self._site_owner[site]:
                    self._flip_building(site)
                    self._site_piece[site], self._site_owner[site] = piece, s.site_owner[site]
                    self._flip_building(site)
        if s.link_piece != self._link_piece or s.link_owner != self._link_owner:
            has_moved = True
            for link, piece in enumerate(s.link_piece):
                if piece != self._link_piece[link] or s.link_owner[link] != self._link_owner[link]:
                    self._flip_line(link)
                    self._link_piece[link], self._link_owner[link] = piece, s.link_owner[link]
                    self._flip_line(link)
        if occupants and occupants != self._occupants:
            has_moved = True
            for site, seat in enumerate(occupants):
                if seat != self._occupants[site]:
                    self._flip_occupant(site)
                    self._occupants[site] = seat
                    self._flip_occupant(site)
        return has_moved

    def _flip_building(self, site: int) -> None:
        piece, seat = self._site_piece[site], self._site_owner[site]
        if piece != NOBODY:
            bit = self._lattice.site_bits[site]
            self.built ^= bit
            if seat != NOBODY:
                self.buildings[seat] ^= bit
                self.cities[seat] ^= bit if self._harvests[piece] > 1 else 0

    def _flip_line(self, link: int) -> None:
        piece = self._link_piece[link]
        if piece != NOBODY:
            bit = self._lattice.link_bits[link]
            self.laid ^= bit
            self.lines[int(self._floats[piece])][self._link_owner[link]] ^= bit

    def _flip_occupant(self, site: int) -> None:
        seat = self._occupants[site]
        if seat != NOBODY:
            self.occupied ^= self._lattice.site_bits[site]
            self.occupying[seat] ^= self._lattice.site_bits[site]
