"""Roads, settlements and cities (ALM-32 to ALM-37)."""

from landnam.island import reasons
from landnam.island.goods import price
from landnam.island.piece import Piece
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.kernel.action import NOBODY
from landnam.kernel.errors import Reason

UNCONNECTED = Reason("unconnected", "A road must continue your own road or building.")
CUT_OFF = Reason("cut_off", "A road cannot go on past another player's building.")
SETTLE_FIRST = Reason("settle_first", "A road goes on from there only once you have settled it.")
TOO_CLOSE = Reason("too_close", "That is next to another settlement or city.")
NO_ROAD = Reason("no_road", "A settlement needs one of your roads.")
NOT_A_SETTLEMENT = Reason("not_a_settlement", "A city replaces one of your own settlements.")


class Road(Piece):
    on_links = True
    nowhere = Reason("no_path", "There is no free path for a road.")

    def __init__(self, rules: IslandRules) -> None:
        super().__init__(rules, "road", price(lumber=1, brick=1), 15)

    def places(self, s: Island, seat: int) -> list[int]:
        ways, taken = self.rules.graph.site_ways, s.link_piece
        ends = s.reach[seat]
        if self.rules.halters:
            ends = [site for site in ends if s.is_passable(site, seat)]
        found = {
            link
            for site in ends
            if s.site_piece[site] == NOBODY or s.site_owner[site] == seat
            for link, _ in ways[site]
            if taken[link] == NOBODY
        }
        return sorted(found)

    def hindrance(self, s: Island, seat: int, at: int) -> Reason | None:
        if s.link_piece[at] != NOBODY:
            return reasons.OCCUPIED
        graph = self.rules.graph
        reason = UNCONNECTED
        for site in graph.link_sites[at]:
            if s.site_owner[site] == seat:
                return None
            if any(s.link_owner[link] == seat for link, _ in graph.site_ways[site]):
                if s.is_passable(site, seat):
                    return None
                reason = CUT_OFF if s.is_foreign(site, seat) else SETTLE_FIRST
        return reason


class Settlement(Piece):
    points = 1
    harvest = 1
    nowhere = Reason(
        "no_site", "None of your roads reaches a free place two steps from every building."
    )

    def __init__(self, rules: IslandRules) -> None:
        super().__init__(rules, "settlement", price(lumber=1, brick=1, wool=1, grain=1), 5)
        self.source = rules.source("settlements")

    def crowding(self, s: Island, site: int) -> Reason | None:
        if s.site_piece[site] != NOBODY:
            return reasons.OCCUPIED
        return None if self.with_room(s, [site]) else TOO_CLOSE

    def places(self, s: Island, seat: int) -> list[int]:
        return sorted(self.with_room(s, s.reach[seat]))

    def with_room(self, s: Island, sites: list[int]) -> list[int]:
        """Those that obey the distance rule."""
        taken, ways = s.site_piece, self.rules.graph.site_ways
        found = []
        for site in sites:
            if taken[site] == NOBODY:
                for _, neighbour in ways[site]:
                    if taken[neighbour] != NOBODY:
                        break
                else:
                    found.append(site)
        return found

    def hindrance(self, s: Island, seat: int, at: int) -> Reason | None:
        reached = any(s.link_owner[link] == seat for link, _ in self.rules.graph.site_ways[at])
        return self.crowding(s, at) or (None if reached else NO_ROAD)

    def put(self, s: Island, seat: int, at: int, moved: bool = False) -> None:
        s.award(seat, self.source, self.points)
        super().put(s, seat, at, moved)


class City(Piece):
    points = 2
    harvest = 2
    nowhere = Reason("no_settlement", "You have no settlement to upgrade.")

    def __init__(self, rules: IslandRules, settlement: Settlement) -> None:
        super().__init__(rules, "city", price(grain=2, ore=3), 4)
        self.settlement = settlement
        self.source = rules.source("cities")

    def places(self, s: Island, seat: int) -> list[int]:
        return sorted([site for site in s.reach[seat] if not self.hindrance(s, seat, site)])

    def hindrance(self, s: Island, seat: int, at: int) -> Reason | None:
        own = s.site_owner[at] == seat and s.site_piece[at] == self.settlement.index
        return None if own else NOT_A_SETTLEMENT

    def put(self, s: Island, seat: int, at: int, moved: bool = False) -> None:
        settlement = self.settlement
        s.rows[settlement.stock][seat] += 1
        s.award(seat, settlement.source, -settlement.points)
        s.award(seat, self.source, self.points)
        super().put(s, seat, at, moved)
