"""Room to grow: the sites and finds that a player's roads and ships could reach."""

from collections.abc import Callable, Iterator
from heapq import nlargest

from landnam.bots.island.value import weights as w
from landnam.bots.island.value.board_analysis import BoardAnalysis
from landnam.bots.island.value.game_worths import worths_of
from landnam.bots.island.value.worth import Goal
from landnam.island.base.building import Line, Road, Settlement
from landnam.island.goods import combined
from landnam.island.state import Island
from landnam.kernel.action import NOBODY

Gain = Callable[[int, int], float]
"""Gives the worth of one more point and of a bigger harvest at a site."""


class Growth:
    def __init__(self, s: Island) -> None:
        rules = s.rules
        self.road = next(p for p in rules.pieces if isinstance(p, Road))
        self._ship = next((p for p in rules.pieces if isinstance(p, Line) and p.floats), None)
        self._settlement = next(p for p in rules.pieces if isinstance(p, Settlement))
        self._worths = worths_of(rules)
        self._urge = self._worths.urge_abroad
        self._halts = {
            x for r in rules.road_stoppers for x in range(len(s.site_piece)) if r.stops_roads(s, x)
        }

    def by_road(
        self, s: Island, seat: int, board: BoardAnalysis, gain: Gain, goals: list[Goal]
    ) -> float:
        """What the places within reach by road are worth. Adds the next purchases to the goals."""
        return self._along(s, seat, board, gain, goals, self.road, self._prizes(s, seat, board))

    def by_road_and_sea(
        self, s: Island, seat: int, board: BoardAnalysis, gain: Gain, goals: list[Goal]
    ) -> float:
        prizes = self._prizes(s, seat, board)
        worth = self._along(s, seat, board, gain, goals, self.road, prizes)
        if self._ship is not None:
            worth += self._along(s, seat, board, gain, goals, self._ship, prizes)
            worth -= self._urge * self._way_abroad(s, seat, board, goals, self._ship)
        # Making a find ends the worth of being near it. Counting what is left makes up for that.
        worth -= w.DISCOVERY * len(board.unknown)
        for part in self._worths.with_unclaimed_prizes:
            worth -= part.unclaimed_prizes(s)
        return worth

    def leads(self, s: Island, seat: int, board: BoardAnalysis, gain: Gain) -> set[int]:
        """The first links on the ways to the best places within reach."""
        prizes, found = self._prizes(s, seat, board), set()
        for line in (self.road,) if self._ship is None else (self.road, self._ship):
            way = w.BY_SEA if line.floats else w.BY_LAND
            firsts: dict[int, int] = {}
            promise: dict[int, float] = {}
            rings = self._rings(s, seat, board, line, way.most + 2, firsts)
            for steps, ring in enumerate(rings):
                room = self._settlement.with_room(s, [x for x in ring if x in board.sites])
                for site in ring if steps else ():
                    worth = prizes.get(site, 0) / way.sites[0]
                    if site in room:
                        worth += gain(site, 1) + w.LEAD_ABROAD * self._urge * (site in board.abroad)
                    link = firsts[site]
                    promise[link] = max(promise.get(link, 0), worth * way.per_step**steps)
            found.update(nlargest(w.LEADS, promise, key=promise.__getitem__))
        return found

    def _prizes(self, s: Island, seat: int, board: BoardAnalysis) -> dict[int, float]:
        prizes = dict.fromkeys(board.shores, w.DISCOVERY)
        for part in self._worths.with_prizes:
            part.add_prizes(s, seat, prizes)
        return prizes

    def _along(
        self,
        s: Island,
        seat: int,
        board: BoardAnalysis,
        gain: Gain,
        goals: list[Goal],
        line: Line,
        prizes: dict[int, float],
    ) -> float:
        settlement = self._settlement
        way = w.BY_SEA if line.floats else w.BY_LAND
        rivals = {site for other, reach in enumerate(s.reach) if other != seat for site in reach}
        occupants = self._worths.occupants(s)
        has_bonus = bool(self._worths.with_site_bonus)
        can_settle = s.rows[settlement.stock][seat] > 0
        prospects: list[float] = []
        finds: list[float] = []
        for steps, ring in enumerate(self._rings(s, seat, board, line, way.most)):
            share = way.per_step**steps
            best = 0.0
            for site in settlement.with_room(s, [site for site in ring if site in board.sites]):
                worth = gain(site, 1) * (w.CONTESTED if site in rivals else 1)
                if occupants and occupants[site] != NOBODY:
                    prospects.append(worth * share * w.OCCUPIED)
                    continue
                if has_bonus:
                    worth += self._worths.site_bonus(s, seat, site, settlement)
                prospects.append(worth * share)
                best = max(best, worth)
            if best and steps < way.planned and can_settle:
                goals.append(Goal(best, combined(settlement.cost, line.cost, steps)))
            if near := prizes and [prizes[site] for site in ring if site in prizes]:
                if not finds:
                    cost = combined((), line.cost, steps)
                    goals.append(Goal(w.PRIZE_GOAL * max(near), cost))
                finds += [prize * share for prize in near]
            if len(prospects) > way.enough:
                break
        return _weighed(way.sites, prospects) + _weighed(w.PRIZES, finds)

    def _way_abroad(
        self, s: Island, seat: int, board: BoardAnalysis, goals: list[Goal], ship: Line
    ) -> int:
        """How many pieces stand between a seat and its first settlement off the home island."""
        settlement, abroad = self._settlement, board.abroad
        if not abroad or any(s.site_owner[x] == seat for x in s.reach[seat] if x in abroad):
            return 0
        best = w.FAR_FROM_ABROAD
        for steps, ring in enumerate(self._rings(s, seat, board, ship, best)):
            if settlement.with_room(s, [site for site in ring if site in abroad]):
                best = steps
                cost = ship.cost if steps else settlement.cost
                goals.append(Goal(w.FOOTHOLD_GOAL * self._urge, cost))
                break
        # A new settlement on a nearer coast may be the shorter way.
        for steps, ring in enumerate(self._rings(s, seat, board, self.road, 2)):
            for site in settlement.with_room(s, [x for x in ring if x in board.to_abroad]):
                best = min(best, steps + w.SETTLING + board.to_abroad[site])
        return best + w.SETTLING

    def _rings(
        self,
        s: Island,
        seat: int,
        board: BoardAnalysis,
        line: Line,
        most: int,
        firsts: dict[int, int] | None = None,
    ) -> Iterator[list[int]]:
        """The sites that a seat reaches with no more of a line, with one, with two...

        `firsts` is given the first link on the way to each.
        """
        ring = [site for site in s.reach[seat] if not s.is_foreign(site, seat)]
        if self._ship is not None:
            ring = [x for x in ring if s.site_owner[x] == seat or line.ends_at(s, seat, x)]
        yield ring
        seen, ways = set(s.reach[seat]), board.ways[line.floats]
        links, sites, occupants = s.link_piece, s.site_piece, self._worths.occupants(s)
        for _ in range(min(most, s.rows[line.stock][seat])):
            further = []
            for site in ring:
                if site in self._halts and sites[site] == NOBODY:
                    continue
                for link, other in ways[site]:
                    if other not in seen and links[link] == sites[other] == NOBODY:
                        seen.add(other)
                        if firsts is not None:
                            firsts[other] = firsts.get(site, link)
                        if not occupants or occupants[other] == NOBODY:
                            further.append(other)
            yield (ring := further)


def _weighed(shares: tuple[float, ...], values: list[float]) -> float:
    best_first = sorted(values, reverse=True)
    return sum([share * value for share, value in zip(shares, best_first, strict=False)])
