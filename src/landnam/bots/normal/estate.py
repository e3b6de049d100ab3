"""What a player's pieces are worth: their income, their room to grow, and the next purchases."""

import math
from collections.abc import Callable, Iterator
from operator import itemgetter
from typing import Any, NamedTuple

from landnam.bots.normal import weights as w
from landnam.island.goods import Price, pips
from landnam.island.piece import Piece
from landnam.island.rules.base.bank_trade import Harbours, apply_harbour
from landnam.island.rules.base.building import City, Road, Settlement
from landnam.island.rules.geographies.roads import Crossings
from landnam.island.state import BANK_RATE, Island, listed
from landnam.kernel.action import NOBODY

Getter = Callable[[list[int]], Any]


class Goal(NamedTuple):
    gain: float
    cost: Price


class Estate(NamedTuple):
    worth: float
    by_land: dict[int, float]
    """What each hex's income adds to the worth."""
    waits: list[float]
    """For each good, about how many rolls it takes to come by one."""
    goals: list[Goal]


class Surveyor:
    """Most moves leave a player's surroundings as they were, so surveys are remembered."""

    def __init__(self, s: Island, seat: int, pip: float) -> None:
        rules = s.rules
        self._pip = pip
        self._graph = rules.graph
        self._goods = [w.GOODS.get(name, 1.0) for name in rules.goods]
        self._odds = [pips(number) for number in s.numbers]
        self.road = next(p for p in rules.pieces if isinstance(p, Road))
        self._settlement = next(p for p in rules.pieces if isinstance(p, Settlement))
        self._city = next(p for p in rules.pieces if isinstance(p, City))
        self._crossings = next((m for m in rules.modules if isinstance(m, Crossings)), None)
        self._halts = {x for x in range(len(s.site_piece)) for r in rules.halters if r.halts(s, x)}
        by_building = any(isinstance(module, Harbours) for module in rules.modules)
        self._harbours = {
            site: good
            for link, good in (s.placed_harbours() if by_building else ())
            for site in rules.graph.link_sites[link]
        }
        self._watched = [self._surroundings(s, x, x == seat) for x in range(rules.players)]
        self._surveys: dict[tuple[Any, ...], Estate] = {}
        self._gains: dict[tuple[float, ...], float] = {}
        self._economies: dict[tuple[float, ...], float] = {}

    def estate(self, s: Island, seat: int) -> Estate:
        sites, links = self._watched[seat]
        key = (seat, sites(s.site_piece), links(s.link_owner))
        if key not in self._surveys:
            self._surveys[key] = self._survey(s, seat)
        return self._surveys[key]

    def _surroundings(self, s: Island, seat: int, all_over: bool) -> tuple[Getter, Getter]:
        """The sites and links at which a change matters to a seat."""
        near = [site for ring in self._rings(s, seat, 1) for site in ring]
        if all_over or not near:
            return tuple, tuple
        ways = [way for site in near for way in self._graph.site_ways[site]]
        return itemgetter(*near, *(x for _, x in ways)), itemgetter(*(link for link, _ in ways))

    def _survey(self, s: Island, seat: int) -> Estate:
        income = [0.0] * len(self._goods)
        by_land: dict[int, float] = {}
        for site in s.reach[seat]:
            if s.site_owner[site] == seat:
                harvest = s.rules.pieces[s.site_piece[site]].harvest
                for land in self._graph.site_hexes[site]:
                    if odds := self._odds[land] * harvest:
                        income[s.terrain[land]] += odds
                        worth = self._pip * odds * self._goods[s.terrain[land]]
                        by_land[land] = by_land.get(land, 0) + worth
        rates = s.rates[seat]
        goals, room = self._outlook(s, seat, income)
        by_bank = sum(pip / rate for pip, rate in zip(income, rates, strict=True))
        waits = [36 / (pip + 0.5 * by_bank + 0.5) for pip in income]
        return Estate(self._economy(income, rates) + room, by_land, waits, goals)

    def _outlook(self, s: Island, seat: int, income: list[float]) -> tuple[list[Goal], float]:
        """The next purchases on the board, and what the places within reach are worth."""
        settlement, goods = self._settlement, len(income)
        goals = []
        if _in_stock(s, seat, self._city) and (sites := self._city.places(s, seat)):
            best = max(self._gain(s, seat, income, site) for site in sites)
            goals.append(Goal(best, self._city.cost))
        chits = [] if self._crossings is None else s.rows[self._crossings.chits]
        prospects: list[float] = []
        prizes: list[float] = []
        for roads, ring in enumerate(self._rings(s, seat, w.MAX_ROADS)):
            sites = settlement.permitted(s, seat, settlement.with_room(s, ring))
            gains = [self._gain(s, seat, income, x) * _chance(s, seat, x) for x in sites]
            prospects += [gain * w.PER_ROAD**roads for gain in gains]
            if gains and roads < 3 and _in_stock(s, seat, settlement):
                cost = combined(settlement.cost, self.road.cost, roads, goods)
                goals.append(Goal(max(gains), cost))
            near = [w.PER_ROAD**roads for site in ring if site in chits]
            if near and not prizes:
                goals.append(Goal(w.CHIT_GOAL, combined((), self.road.cost, roads, goods)))
            prizes += near
            if len(prospects) > len(w.SITES):
                break
        return goals, _weighed(w.SITES, prospects) + _weighed(w.CHITS, prizes)

    def _gain(self, s: Island, seat: int, income: list[float], site: int) -> float:
        """Of one more point and one more harvest at a site."""
        rates = better = s.rates[seat]
        key = (site, *income, *rates)
        if key in self._gains:
            return self._gains[key]
        if site in self._harbours:
            better = rates.copy()
            apply_harbour(better, self._harbours[site])
        more = income.copy()
        for land in self._graph.site_hexes[site]:
            if self._odds[land]:
                more[s.terrain[land]] += self._odds[land]
        self._gains[key] = 1 + self._economy(more, better) - self._economy(income, rates)
        return self._gains[key]

    def _economy(self, income: list[float], rates: list[int]) -> float:
        key = (*income, *rates)
        if key not in self._economies:
            total = 0.0
            for pip, rate, weight in zip(income, rates, self._goods, strict=True):
                total += weight * (pip + w.VARIETY * (1 - math.exp(-pip / 2.5)))
                total += w.HARBOUR * pip * (1 / rate - 1 / BANK_RATE)
            self._economies[key] = self._pip * total
        return self._economies[key]

    def _rings(self, s: Island, seat: int, most: int) -> Iterator[list[int]]:
        """The sites that a seat reaches with no more roads, with one, with two..."""
        ring = [site for site in s.reach[seat] if not s.is_foreign(site, seat)]
        yield ring
        seen = set(s.reach[seat])
        for _ in range(min(most, s.rows[self.road.stock][seat])):
            further = []
            for site in ring:
                if site in self._halts and s.site_piece[site] == NOBODY:
                    continue
                for link, other in self._graph.site_ways[site]:
                    if other not in seen and s.link_piece[link] == s.site_piece[other] == NOBODY:
                        seen.add(other)
                        further.append(other)
            yield (ring := further)


def _chance(s: Island, seat: int, site: int) -> float:
    for other, reach in enumerate(s.reach):
        if other != seat and site in reach:
            return w.CONTESTED
    return 1.0


def _in_stock(s: Island, seat: int, piece: Piece) -> bool:
    return s.rows[piece.stock][seat] > 0


def _weighed(shares: tuple[float, ...], values: list[float]) -> float:
    best_first = sorted(values, reverse=True)
    return sum([share * value for share, value in zip(shares, best_first, strict=False)])


def combined(once: Price, repeated: Price, times: int, goods: int) -> Price:
    counts = [0] * goods
    for good, count in once + repeated * times:
        counts[good] += count
    return listed(counts)
