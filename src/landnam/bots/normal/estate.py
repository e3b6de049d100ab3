"""What a player's pieces are worth: their income, their room to grow, and the next purchases."""

import math
from typing import NamedTuple

from landnam.bots.normal import weights as w
from landnam.island.goods import Price, pips
from landnam.island.piece import Piece
from landnam.island.rules.base.bank_trade import apply_harbour
from landnam.island.rules.base.building import City, Road, Settlement
from landnam.island.state import BANK_RATE, Island, listed
from landnam.kernel.action import NOBODY


class Goal(NamedTuple):
    gain: float
    cost: Price


class Estate(NamedTuple):
    worth: float
    waits: list[float]
    """For each good, about how many rolls it takes to come by one."""
    goals: list[Goal]


class Surveyor:
    def __init__(self, s: Island, pip: float) -> None:
        rules = s.rules
        self._pip = pip
        self._graph = rules.graph
        self._goods = [w.GOODS.get(name, 1.0) for name in rules.goods]
        self.road = next(p for p in rules.pieces if isinstance(p, Road))
        self._settlement = next(p for p in rules.pieces if isinstance(p, Settlement))
        self._city = next(p for p in rules.pieces if isinstance(p, City))
        self._harbours = {
            site: good
            for link, good in s.placed_harbours()
            for site in rules.graph.link_sites[link]
        }
        self._surveys: dict[tuple[int, ...], list[Estate]] = {}

    def estates(self, s: Island) -> list[Estate]:
        """By seat. Most moves leave the board as it was, so surveys are remembered."""
        odds = [pips(number) * 1.0 for number in s.numbers]
        blocked = [x for x in range(len(odds)) if any(r.blocks(s, x) for r in s.rules.blockers)]
        key = (*s.site_piece, *s.site_owner, *s.link_owner, *blocked)
        if key not in self._surveys:
            for land in blocked:
                odds[land] *= w.BLOCKED
            self._surveys[key] = [self._survey(s, seat, odds) for seat in range(s.rules.players)]
        return self._surveys[key]

    def _survey(self, s: Island, seat: int, odds: list[float]) -> Estate:
        income = [0.0] * len(self._goods)
        rates = s.rates[seat]
        for site in s.reach[seat]:
            if s.site_owner[site] == seat:
                for _ in range(s.rules.pieces[s.site_piece[site]].harvest):
                    income = self._with_site(s, income, site, odds)
        economy = self._economy(income, rates)

        def gain(site: int) -> float:
            better = rates
            if site in self._harbours:
                better = rates.copy()
                apply_harbour(better, self._harbours[site])
            return 1 + self._economy(self._with_site(s, income, site, odds), better) - economy

        goals = []
        if self._in_stock(s, seat, self._city) and (sites := self._city.places(s, seat)):
            goals.append(Goal(max(map(gain, sites)), self._city.cost))
        prospects = []
        for roads, sites in enumerate(self._sites_by_distance(s, seat)):
            gains = [gain(site) * self._chance(s, seat, site) for site in sites]
            prospects += [each * w.PER_ROAD**roads for each in gains]
            if gains and roads < 3 and self._in_stock(s, seat, self._settlement):
                cost = combined(self._settlement.cost, self.road.cost, roads, len(income))
                goals.append(Goal(max(gains), cost))
        prospects.sort(reverse=True)
        room = sum(share * each for share, each in zip(w.SITES, prospects, strict=False))
        by_bank = sum(pip / rate for pip, rate in zip(income, rates, strict=True))
        waits = [36 / (pip + 0.5 * by_bank + 0.5) for pip in income]
        return Estate(economy + room, waits, goals)

    def _with_site(
        self, s: Island, income: list[float], site: int, odds: list[float]
    ) -> list[float]:
        income = income.copy()
        for land in self._graph.site_hexes[site]:
            if odds[land]:
                income[s.terrain[land]] += odds[land]
        return income

    def _economy(self, income: list[float], rates: list[int]) -> float:
        total = 0.0
        for pip, rate, weight in zip(income, rates, self._goods, strict=True):
            total += weight * (pip + w.VARIETY * (1 - math.exp(-pip / 2.5)))
            total += w.HARBOUR * pip * (1 / rate - 1 / BANK_RATE)
        return self._pip * total

    def _sites_by_distance(self, s: Island, seat: int) -> list[list[int]]:
        """The sites that could be settled after building no road, one road, two..."""
        edge = [site for site in s.reach[seat] if not s.is_foreign(site, seat)]
        seen = set(s.reach[seat])
        found = []
        for _ in range(min(w.MAX_ROADS, s.rows[self.road.stock][seat]) + 1):
            found.append(self._settlement.with_room(s, edge))
            further = []
            for site in edge:
                for link, other in self._graph.site_ways[site]:
                    free = s.link_piece[link] == NOBODY and s.site_piece[other] == NOBODY
                    if free and other not in seen:
                        seen.add(other)
                        further.append(other)
            edge = further
            if sum(map(len, found)) > 2 * len(w.SITES):
                break
        return found

    @staticmethod
    def _chance(s: Island, seat: int, site: int) -> float:
        rivals = any(site in reach for other, reach in enumerate(s.reach) if other != seat)
        return w.CONTESTED if rivals else 1.0

    @staticmethod
    def _in_stock(s: Island, seat: int, piece: Piece) -> bool:
        return s.rows[piece.stock][seat] > 0


def combined(once: Price, repeated: Price, times: int, goods: int) -> Price:
    counts = [0] * goods
    for good, count in once + repeated * times:
        counts[good] += count
    return listed(counts)
