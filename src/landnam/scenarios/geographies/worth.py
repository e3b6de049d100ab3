"""What towns, crossings and the Erie Canal's tiles are worth to a bot."""

from typing import Final

from landnam.bots.island.value.worth import Merit, Worth, find_rules
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.scenarios.geographies.erie_canal import TILE, ErieCanal
from landnam.scenarios.geographies.roads import Crossings
from landnam.scenarios.geographies.towns import Towns

OPENING_NOISE: Final = 0.5
CROSSING: Final = 1.0
CHIT: Final = 0.4
"""What a chit is worth beyond its point, because it is cheap and nobody else can have it now."""
CANAL_TILE: Final = 0.15


class TownsWorth(Worth):
    opening_noise = OPENING_NOISE

    def __init__(self, towns: Towns) -> None:
        self._towns = towns

    def building_sites(self, sites: frozenset[int], home: frozenset[int]) -> frozenset[int]:
        return self._towns.sites


class CrossingsWorth(Worth):
    def __init__(self, crossings: Crossings) -> None:
        self._crossings = crossings

    def holdings(self, s: Island, seat: int, is_own: bool) -> float:
        return CHIT * s.rows[self._crossings.source][seat]

    def add_prizes(self, s: Island, seat: int, prizes: dict[int, float]) -> None:
        prizes.update(dict.fromkeys(s.rows[self._crossings.chits], CROSSING))

    def features(self) -> dict[str, float]:
        return {"crossings": CHIT, "crossings left": 0.0}

    def merits(self) -> list[Merit]:
        text = "It brings you nearer to the points for crossings."
        return [Merit("crossings", text, [*self.features()])]

    def describe(self, s: Island, found: list[list[int]]) -> None:
        left = min(len(s.rows[self._crossings.chits]), 30)
        for seat, own in enumerate(found):
            own += [min(s.rows[self._crossings.source][seat], 30), left]


class ErieCanalWorth(Worth):
    def __init__(self, canal: ErieCanal) -> None:
        self._canal = canal

    def holdings(self, s: Island, seat: int, is_own: bool) -> float:
        return CANAL_TILE * s.rows[self._canal.held][seat]

    def wares(self) -> dict[str, float]:
        return {TILE: CANAL_TILE}

    def features(self) -> dict[str, float]:
        return {"canal tiles": CANAL_TILE}

    def merits(self) -> list[Merit]:
        text = "It leaves you more tiles of the canal."
        return [Merit("canal_tiles", text, [*self.features()])]

    def describe(self, s: Island, found: list[list[int]]) -> None:
        for seat, own in enumerate(found):
            own.append(s.rows[self._canal.held][seat])


def worths(rules: IslandRules) -> list[Worth]:
    return [
        *[TownsWorth(rule) for rule in find_rules(rules, Towns)],
        *[CrossingsWorth(rule) for rule in find_rules(rules, Crossings)],
        *[ErieCanalWorth(rule) for rule in find_rules(rules, ErieCanal)],
    ]
