"""Each player's line of ships to the fortress, and what else may be built (SCN-44 to SCN-49)."""

from landnam.island.base.building import Settlement
from landnam.island.base.shores import Home
from landnam.island.board import Board
from landnam.island.hooks import Rule
from landnam.island.piece import Piece
from landnam.island.setup.setting import refuse
from landnam.island.state import Island
from landnam.kernel.action import NOBODY, Action
from landnam.kernel.errors import InvalidOptions, Reason
from landnam.kernel.event import Json
from landnam.kernel.step import Step
from landnam.scenarios.pirate_islands.checks import NO_STARTS, check_board
from landnam.scenarios.pirate_islands.courses import courses_of
from landnam.scenarios.pirate_islands.outposts import outposts_of
from landnam.scenarios.seafarers.ships import NO_BERTH, Sailing, puts_ship

ON_A_COURSE = Reason("on_a_course", "That path is kept for a line of ships to a fortress.")
NOT_NEXT = Reason("not_next", "Your line goes on only from its end, and never branches.")
OFF_COURSE = Reason(
    "off_course", "A ship continues your line on its course, or lies on the home island's coast."
)
KEPT_FOR_LINE = Reason("kept_for_line", "Your line needs all the ships that you have left.")
WARSHIP_STAYS = Reason("warship_stays", "A warship stays in your line.")
HOLDS_LINE = Reason("holds_line", "Only the last ship of your line can move, and never the first.")
ROADS_AT_HOME = Reason("roads_at_home", "Roads are built only on the home island.")
NOT_BEACHHEAD = Reason("not_beachhead", "Overseas you can settle only your own beachhead.")


class Lines(Rule):
    def __init__(
        self, sailing: Sailing, settlement: Settlement, home: Home, settings: Json
    ) -> None:
        rules = sailing.rules
        super().__init__(rules)
        self.sailing = sailing
        self.ship = sailing.ship
        self.settlement = settlement
        self.home = home
        self.settings = settings
        self.outposts = outposts_of(rules.graph, settings["fortresses"])
        links = len(rules.graph.link_names)
        self.owners = rules.row([NOBODY] * links)
        """By link: the seat whose course has it."""
        self.ranks = rules.row([NOBODY] * links)
        """By link: how many ships of that line come before it."""
        self.lengths = rules.row([0] * rules.players)
        """How many ships a whole line has."""
        self.warships = rules.row([0] * rules.players)
        """SCN-50: they are the first so many ships of the line."""
        self.ship.right_of_way = self.owners

    def set_up(self, s: Island, board: Board) -> None:
        graph, terrain = self.rules.graph, tuple(board.terrain)
        # A record's header brings a board that no map's checks have seen.
        check_board(self.settings, graph, terrain, board.home, refuse)
        if board.starts:
            raise InvalidOptions(NO_STARTS)
        for seat, course in enumerate(courses_of(graph, terrain, self.outposts)):
            s.rows[self.lengths][seat] = len(course)
            for rank, links in enumerate(course):
                for link in links:
                    s.rows[self.owners][link] = seat
                    s.rows[self.ranks][link] = rank
        s.push(PlaceFirstPieces(self))

    def _ways(self, s: Island, seat: int, site: int, rank: int) -> list[tuple[int, int]]:
        owners, ranks = s.rows[self.owners], s.rows[self.ranks]
        ways = self.rules.graph.site_ways[site]
        return [way for way in ways if ranks[way[0]] == rank and owners[way[0]] == seat]

    def follow(self, s: Island, seat: int) -> tuple[list[int], int]:
        """The links of a seat's line in order, and the site at which it ends."""
        links: list[int] = []
        owners, ranks, ways = s.rows[self.owners], s.rows[self.ranks], self.rules.graph.site_ways
        site = self.outposts[seat].settlement
        while True:
            for link, other in ways[site]:
                if ranks[link] == len(links) and owners[link] == seat == s.link_owner[link]:
                    links.append(link)
                    site = other
                    break
            else:
                return links, site

    def length(self, s: Island, seat: int) -> int:
        return len(self.follow(s, seat)[0])

    def missing(self, s: Island, seat: int) -> int:
        return s.rows[self.lengths][seat] - self.length(s, seat)

    def ahead(self, s: Island, seat: int) -> list[list[int]]:
        """For each ship that the line still lacks, the links on which it could come to lie."""
        links, end = self.follow(s, seat)
        found, sites = [], {end}
        for rank in range(len(links), s.rows[self.lengths][seat]):
            ways = [way for site in sites for way in self._ways(s, seat, site, rank)]
            found.append(sorted([link for link, _ in ways]))
            sites = {site for _, site in ways}
        return found

    def _is_at_home(self, s: Island, link: int) -> bool:
        lands = s.rows[self.home.lands]
        return any(land in lands for land in self.rules.graph.link_hexes[link])

    def forbids(self, s: Island, seat: int, piece: Piece, at: int) -> Reason | None:
        if not piece.on_links:
            is_new = piece is self.settlement and at != self.outposts[seat].beachhead
            return NOT_BEACHHEAD if is_new and not self.home.holds(s, at) else None
        owner = s.rows[self.owners][at]
        if owner == seat and piece is self.ship:
            links, end = self.follow(s, seat)
            is_next = s.rows[self.ranks][at] == len(links)
            return None if is_next and end in self.rules.graph.link_sites[at] else NOT_NEXT
        if owner != NOBODY:
            return ON_A_COURSE
        if piece is self.ship:
            return self._forbids_other_ship(s, seat, at)
        return None if self._is_at_home(s, at) else ROADS_AT_HOME

    def _forbids_other_ship(self, s: Island, seat: int, at: int) -> Reason | None:
        """A ship outside the line keeps to the home coast, and must be one to spare (SCN-48)."""
        if not self._is_at_home(s, at):
            return OFF_COURSE
        if not any(self._moors(s, seat, site) for site in self.rules.graph.link_sites[at]):
            return NOT_NEXT
        length = self.length(s, seat)
        if s.rows[self.warships][seat] > length:  # A warship has just been lifted.
            return WARSHIP_STAYS
        is_spare = s.rows[self.ship.stock][seat] > s.rows[self.lengths][seat] - length
        return None if is_spare else KEPT_FOR_LINE

    def _moors(self, s: Island, seat: int, site: int) -> bool:
        """Whether a seat's ships may go on from a site without the help of its line."""
        if s.site_piece[site] != NOBODY:
            return s.site_owner[site] == seat
        for link, _ in self.rules.graph.site_ways[site]:
            is_own = s.link_owner[link] == seat and s.link_piece[link] == self.ship.index
            if is_own and s.rows[self.owners][link] == NOBODY:
                return True
        return False

    def pins_ship(self, s: Island, seat: int, link: int) -> Reason | None:
        rank = s.rows[self.ranks][link]
        if rank != NOBODY and (rank == 0 or rank != self.length(s, seat) - 1):
            return HOLDS_LINE
        if rank >= s.rows[self.warships][seat]:
            return None
        # Where a warship or a ship on the coast may go shows only once it has been lifted.
        if self.sailing.berths(self.sailing.without(s, seat, link), seat, link):
            return None
        return NO_BERTH if rank == NOBODY else WARSHIP_STAYS

    def rewards(self, s: Island, seat: int, action: Action) -> str | None:
        is_ship = puts_ship(s, action)
        return "line" if is_ship and s.rows[self.owners][action.a] == seat else None


class PlaceFirstPieces(Step[Island]):
    def __init__(self, lines: Lines) -> None:
        self.lines = lines

    def run(self, s: Island) -> None:
        for seat, own in enumerate(self.lines.outposts):
            self.lines.settlement.put(s, seat, own.settlement)
            self.lines.ship.put(s, seat, own.ship)
