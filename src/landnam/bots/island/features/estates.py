"""The features that follow from the pieces on the board, which most moves leave as they were."""

from typing import Final

from landnam.bots.island.features import income, prospects
from landnam.bots.island.features.chart import Chart
from landnam.bots.island.features.finish import Bargain
from landnam.bots.island.features.income import Income
from landnam.bots.island.features.lattice import Pieces, lattice_of
from landnam.bots.island.features.prospects import MOST_STEPS, NOWHERE, WAYS, Lures, Prospects
from landnam.bots.island.features.ranking import Ranking
from landnam.bots.island.value.board_analysis import BoardAnalysis, BoardCache
from landnam.bots.island.value.game_worths import worths_of
from landnam.island.base.building import City, Settlement
from landnam.island.goods import Price, combined
from landnam.island.state import Island

_REMEMBERED: Final = 5000
_PER_POINT: Final = 20
"""The worth of a bonus or a find is counted in twentieths of a point."""
_DISCOVERY: Final = 0.3
_SAVES_FOR: Final = 3
"""A player saves for a settlement that takes no more lines than this."""


class Estate:
    """One seat's."""

    def __init__(
        self, features: bytes, income: Income, prices: list[Price], bargains: list[Bargain]
    ) -> None:
        self.features = features
        self.income = income
        self.prices = prices
        self.bargains = bargains


class Estates:
    def __init__(self, s: Island) -> None:
        rules = s.rules
        self._lattice = lattice_of(rules.graph)
        self._worths = worths_of(rules)
        self._boards = BoardCache(s)
        self._pieces = Pieces(s)
        self._lines = sorted(rules.lines, key=lambda line: line.floats)
        self._settlement = next(p for p in rules.pieces if isinstance(p, Settlement))
        self._city = next(p for p in rules.pieces if isinstance(p, City))
        self._settling = [
            [combined(self._settlement.cost, line.cost, n) for n in range(_SAVES_FOR + 1)]
            for line in self._lines
        ]
        sites = range(len(s.site_piece))
        halts = [x for rule in rules.road_stoppers for x in sites if rule.stops_roads(s, x)]
        self._halts = self._lattice.of_sites(halts)
        self.chart = Chart(self._lattice, self._boards.of(s), None)
        self._charts: dict[BoardAnalysis, Chart] = {self.chart.board: self.chart}
        self._incomes: dict[tuple[Chart, int, int, bytes], Income] = {}
        self._prospects: dict[tuple[Chart, Lures, int, int, int, int, int, int], Prospects] = {}
        self._rankings: dict[tuple[object, ...], Ranking] = {}
        self._lures: dict[tuple[Ranking, Ranking, Ranking], Lures] = {}
        self._nothing = Ranking(self._lattice, {})
        self._facts: list[list[int]] = []
        self._estates: list[Estate] = []

    def guesses(self, s: Island) -> dict[str, float]:
        found = income.guesses(s.rules)
        for way in range(len(self._lines)):
            found |= prospects.guesses(way)
        found |= {"safe site": 0.003, "safe sites": 0.0, "contested site": 0.0, "loose ends": 0.0}
        found |= {"sites each": 0.0, "vacant sites": 0.0, "best vacant site": 0.0}
        found |= {"settlements left": 0.0, "cities left": 0.0}
        return found | {f"{WAYS[way]}s left": 0.0 for way in range(len(self._lines))}

    def purchases(self) -> dict[str, float]:
        found = {"city": 1.2}
        for way in WAYS[: len(self._lines)]:
            found |= {way: 0.05, f"settlement by {way}": 0.7}
        return found

    def of(self, s: Island, rates: list[list[int]]) -> list[Estate]:
        """By seat."""
        board = self._boards.of(s)
        has_changed = self._pieces.follow(s, self._worths.occupants(s))
        if board is not self.chart.board:
            has_changed = True
            if board not in self._charts:
                self._charts[board] = Chart(self._lattice, board, self.chart)
            self.chart = self._charts[board]
        facts = rates + [worth.lure_facts(s) for worth in self._worths.with_lure_facts]
        facts.append([min(s.turn, 1)])
        if has_changed or facts != self._facts:
            self._facts = [row.copy() for row in facts]
            self._estates = self._work_out(s, rates)
        return self._estates

    def _work_out(self, s: Island, rates: list[list[int]]) -> list[Estate]:
        if len(self._prospects) > _REMEMBERED:
            self._forget()
        pieces, seats = self._pieces, range(s.rules.players)
        vacant = self.chart.sites & ~(self._lattice.around(pieces.built) | pieces.occupied)
        incomes = [self._income(s, seat, rates[seat]) for seat in seats]
        ways: list[list[Prospects]] = []
        for seat in seats:
            lures = self._lures_for(s, seat, incomes[seat].ranking)
            ways.append([self._along(s, seat, n, vacant, lures) for n in range(len(self._lines))])
        return [self._estate(s, seat, incomes[seat], ways, vacant) for seat in seats]

    def _forget(self) -> None:
        self._charts = {self.chart.board: self.chart}
        self._incomes, self._prospects, self._rankings, self._lures = {}, {}, {}, {}

    def _income(self, s: Island, seat: int, rates: list[int]) -> Income:
        buildings, cities = self._pieces.buildings[seat], self._pieces.cities[seat]
        key = (self.chart, buildings, cities, bytes(rates))
        found = self._incomes.get(key)
        if found is None:
            found = self._incomes[key] = Income(s, self.chart, buildings, cities, rates)
        return found

    def _lures_for(self, s: Island, seat: int, sites: Ranking) -> Lures:
        key = (sites, self._bonuses(s, seat), self._finds(s, seat))
        found = self._lures.get(key)
        if found is None:
            found = self._lures[key] = Lures(sites, key[1], key[2])
        return found

    def _bonuses(self, s: Island, seat: int) -> Ranking:
        parts = self._worths.with_settling_bonus
        if not parts:
            return self._nothing
        key = ("bonuses", *[part.bonus_facts(s, seat) for part in parts])
        if key not in self._rankings:
            sites = range(len(s.site_piece))
            worths = {x: sum([part.settling_bonus(s, seat, x) for part in parts]) for x in sites}
            self._rankings[key] = self._ranked(worths)
        return self._rankings[key]

    def _finds(self, s: Island, seat: int) -> Ranking:
        shores = self.chart.board.shores
        if not (shores or self._worths.with_prizes):
            return self._nothing
        prizes: dict[int, float] = {}
        for part in self._worths.with_prizes:
            part.add_prizes(s, seat, prizes)
        key = (shores, *prizes, *prizes.values())
        found = self._rankings.get(key)
        if found is None:
            found = self._rankings[key] = self._ranked(dict.fromkeys(shores, _DISCOVERY) | prizes)
        return found

    def _ranked(self, worths: dict[int, float]) -> Ranking:
        whole = {site: round(_PER_POINT * worth) for site, worth in worths.items() if worth > 0}
        return Ranking(self._lattice, whole)

    def _along(self, s: Island, seat: int, way: int, vacant: int, lures: Lures) -> Prospects:
        chart, lattice, pieces = self.chart, self._lattice, self._pieces
        own = pieces.buildings[seat]
        foreign = (pieces.built ^ own) | (pieces.occupied ^ pieces.occupying[seat])
        starts = (lattice.ends(pieces.lines[way][seat]) | own) & ~foreign
        most = min(MOST_STEPS[way], s.rows[self._lines[way].stock][seat])
        # Whatever happens out of range cannot matter, so it is left out of the key.
        near = chart.range_of(starts, way, most)
        links = chart.ways[way] & lattice.links_from(near) & ~pieces.laid
        closed, vacant = (foreign | pieces.built) & near, vacant & near
        key = (chart, lures, way, most, starts, links, closed, vacant)
        found = self._prospects.get(key)
        if found is None:
            rings, seen, halts = [starts], starts | closed, self._halts & ~own
            while len(rings) <= most and rings[-1]:
                rings.append(lattice.step(rings[-1] & ~halts, links) & ~seen)
                seen |= rings[-1]
            found = self._prospects[key] = Prospects(chart, way, rings, vacant, lures)
        return found

    def _estate(
        self, s: Island, seat: int, income: Income, ways: list[list[Prospects]], vacant: int
    ) -> Estate:
        lattice, pieces, rows = self._lattice, self._pieces, s.rows
        safe, contested = _contest(ways, seat)
        ranking = income.ranking
        lines = pieces.lines[0][seat] | pieces.lines[1][seat]
        ends = lattice.loose_ends(lines) & ~(pieces.built ^ pieces.buildings[seat])
        unbuilt, uncrowned = rows[self._settlement.stock][seat], rows[self._city.stock][seat]
        found = [min(ranking.best(safe).first, 255), min(ranking.best(safe).count, 5)]
        found += [min(ranking.best(contested).first, 255), min(ends.bit_count(), 6)]
        found += [min(self.chart.size // len(ways), 50), min(vacant.bit_count(), 60)]
        found.append(0 if s.turn else min(ranking.best(vacant).first, 255))
        found += [min(unbuilt, 3), min(uncrowned, 3)]
        prices = [self._city.cost if income.can_upgrade and uncrowned else ()]
        features = income.features
        upgrades = (pieces.buildings[seat] ^ pieces.cities[seat]).bit_count()
        bargains: list[Bargain] = [(self._city.cost, 1)] * min(upgrades, uncrowned, 3)
        for way, line in enumerate(self._lines):
            stock, steps = rows[line.stock][seat], ways[seat][way].steps_to_site
            features += ways[seat][way].features
            found.append(min(stock, 15))
            prices.append(line.cost if stock else ())
            can_settle = unbuilt > 0 and steps != NOWHERE and steps <= _SAVES_FOR
            prices.append(self._settling[way][steps] if can_settle else ())
            if can_settle:
                bargains.append((self._settling[way][steps], 1))
                if unbuilt > 1 and ways[seat][way].sites[2].bit_count() > 1:
                    bargains.append((self._settling[way][min(steps + 1, _SAVES_FOR)], 1))
        return Estate(features + bytes(found), income, prices, bargains)


def _contest(ways: list[list[Prospects]], seat: int) -> tuple[int, int]:
    """The near sites that no rival could spoil as soon, and the nearest that one could."""
    safe = contested = 0
    for steps in range(3):
        mine = theirs = 0
        for other, prospects_of_other in enumerate(ways):
            for each in prospects_of_other:
                if other == seat:
                    mine |= each.sites[steps]
                elif each.claims[steps]:
                    theirs |= each.claims[steps]
        safe |= mine & ~theirs
        if steps == 1:
            contested = mine & theirs
    return safe, contested
