"""What the board promises: each site's income, and the ways over land and water."""

from functools import lru_cache

from landnam.bots.island.value import weights as w
from landnam.bots.island.value.game_worths import worths_of
from landnam.bots.island.value.worth import find_rule
from landnam.island.base.bank_trade import Harbours
from landnam.island.base.shores import Home
from landnam.island.goods import DESERT, GOLD, RESOURCES, SEA, has_resource, pips
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island

Income = tuple[float, ...]
"""Pips of each good."""
Facts = tuple[tuple[int, ...], ...]


class BoardCache:
    """Finds the analysis of a state's board. The board seldom changes, so analyses are kept."""

    def __init__(self, s: Island) -> None:
        self._worths = worths_of(s.rules).with_hexes
        self._home = find_rule(s.rules, Home)
        self._seen = [row.copy() for row in self._facts(s)]
        self._analysis = self._look_up(s, self._seen)

    def of(self, s: Island) -> "BoardAnalysis":
        facts = self._facts(s)
        return self._analysis if facts == self._seen else self._look_up(s, facts)

    def _facts(self, s: Island) -> list[list[int]]:
        home = [] if self._home is None else s.rows[self._home.lands]
        facts = [s.terrain, s.numbers, s.harbours, home]
        for worth in self._worths:
            facts.append(worth.board_facts(s))
        return facts

    def _look_up(self, s: Island, facts: list[list[int]]) -> "BoardAnalysis":
        return _analysis(s.rules, tuple(map(tuple, facts)))


@lru_cache(maxsize=512)
def _analysis(rules: IslandRules, facts: Facts) -> "BoardAnalysis":
    return BoardAnalysis(rules, facts)


class BoardAnalysis:
    def __init__(self, rules: IslandRules, facts: Facts) -> None:
        terrain, numbers, harbours, home = facts[:4]
        self._rules, self._terrain = rules, terrain
        graph, worths = rules.graph, worths_of(rules)
        self.pips: list[float] = [pips(number) for number in numbers]
        """By hex: what its number counts for."""
        self.unknown: set[int] = set()
        """The hexes that are still to be discovered."""
        for worth, own_facts in zip(worths.with_hexes, facts[4:], strict=True):
            for land, guess in worth.unknown_hexes(terrain, own_facts).items():
                self.unknown.add(land)
                self.pips[land] = guess
        for worth, own_facts in zip(worths.with_hexes, facts[4:], strict=True):
            worth.adjust_pips(self.pips, terrain, own_facts)
        self._yields = {piece.harvest: piece.yields for piece in rules.pieces}
        self._harvests: dict[tuple[int, int], Income] = {}
        self.ways = _ways(rules, terrain)
        """For roads and for ships: from each site, a link and the site at its other end."""
        self.shores = frozenset([site for land in self.unknown for site in graph.hex_sites[land]])
        """The sites at which something is discovered."""
        self.sites = _land_sites(rules, terrain)
        """Where settlements may stand."""
        at_home = frozenset([site for land in home for site in graph.hex_sites[land]])
        for worth in worths.all:
            self.sites = worth.building_sites(self.sites, at_home)
        self.abroad = self.sites - at_home if home else frozenset()
        self.to_abroad = {x: n for x, n in self._by_sea(self.abroad).items() if x in at_home}
        """How many ships it takes from each site of the home coast."""
        ports = (
            zip(harbours[::2], harbours[1::2], strict=True) if find_rule(rules, Harbours) else ()
        )
        self.harbours = {site: good for link, good in ports for site in graph.link_sites[link]}
        self.plenty = _plenty(terrain, self.pips)
        """By resource: its pips on the whole board, against the mean of all five."""

    def _by_sea(self, starts: frozenset[int]) -> dict[int, int]:
        found, edge = dict.fromkeys(starts, 0), list(starts)
        for site in edge:
            for _, other in self.ways[True][site]:
                if other not in found:
                    found[other] = found[site] + 1
                    edge.append(other)
        return found

    def from_hex(self, land: int, harvest: int) -> list[tuple[int, float]]:
        kind, odds = self._terrain[land], self.pips[land]
        if kind < DESERT:
            return [(good, odds * count) for good, count in self._yields[harvest][kind]]
        share = harvest * (w.GOLD_SHARE if kind == GOLD else 1 / DESERT)
        return [(good, odds * share) for good in range(DESERT)] if odds else []

    def harvest(self, site: int, harvest: int) -> Income:
        """The income of a building that takes this many cards from each hex."""
        if (site, harvest) not in self._harvests:
            income = [0.0] * len(self._rules.goods)
            for land in self._rules.graph.site_hexes[site] if harvest else ():
                for good, odds in self.from_hex(land, harvest):
                    income[good] += odds
            self._harvests[site, harvest] = tuple(income)
        return self._harvests[site, harvest]


def _plenty(terrain: tuple[int, ...], pips: list[float]) -> list[float]:
    found = [1.0] * len(RESOURCES)
    for land, kind in enumerate(terrain):
        if has_resource(kind):
            found[kind] += pips[land]
    mean = sum(found) / len(found)
    return [each / mean for each in found]


@lru_cache(maxsize=128)
def _ways(rules: IslandRules, terrain: tuple[int, ...]) -> list[list[list[tuple[int, int]]]]:
    graph = rules.graph
    sides = [[terrain[land] for land in lands] for lands in graph.link_hexes]
    dry = [min(kinds) < SEA for kinds in sides]
    wet = [len(kinds) == 1 or SEA in kinds for kinds in sides]
    closed = {link for worth in worths_of(rules).all for link in worth.closed_to_roads()}
    dry = [fits and link not in closed for link, fits in enumerate(dry)]
    return [[[x for x in ways if fits[x[0]]] for ways in graph.site_ways] for fits in (dry, wet)]


@lru_cache(maxsize=128)
def _land_sites(rules: IslandRules, terrain: tuple[int, ...]) -> frozenset[int]:
    lands = [land for land, kind in enumerate(terrain) if kind != SEA]
    return frozenset(site for land in lands for site in rules.graph.hex_sites[land])


def forget_boards() -> None:
    """Empty the caches, which keep alive the rules of every board in them."""
    _analysis.cache_clear()
    _ways.cache_clear()
    _land_sites.cache_clear()
    worths_of.cache_clear()
