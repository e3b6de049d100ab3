"""Where a bot may build in the Enchanted Land, and what its knight there is worth."""

from typing import Final

from landnam.bots.island.value.worth import Merit, Worth, find_rules
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.scenarios.enchanted_land.enchanted import STRIDE, EnchantedLand
from landnam.scenarios.enchanted_land.lairs import Lairs
from landnam.scenarios.knights.knights import ACTIVE
from landnam.scenarios.knights.worth import Quest

URGE_ABROAD: Final = 0.4
EMBARKED: Final = 0.4
"""What it is worth to have a knight that could cross to the Enchanted Land."""

# These count for the knight that hunts dragons there.
HUNTER: Final = 2.0
HUNTER_LEVEL: Final = 0.55
HUNTER_READY: Final = 0.25
AT_LAIR: Final = 0.55


class LandWorth(Worth):
    def __init__(self, land: EnchantedLand) -> None:
        self._land = land

    def closed_to_roads(self) -> frozenset[int]:
        return frozenset(self._land.links)

    def building_sites(self, sites: frozenset[int], home: frozenset[int]) -> frozenset[int]:
        return sites - self._land.inland

    def settling_bonus(self, s: Island, seat: int, site: int) -> float:
        return HUNTER / 2 if site in self._land.sites and not self._has_landed(s, seat) else 0.0

    def bonus_facts(self, s: Island, seat: int) -> tuple[int, ...]:
        return (int(self._has_landed(s, seat)),)

    def _has_landed(self, s: Island, seat: int) -> bool:
        return any(s.site_owner[x] == seat and x in self._land.sites for x in s.reach[seat])


class LairsWorth(Worth):
    urge_abroad = URGE_ABROAD


class Hunting(Quest):
    def __init__(self, land: EnchantedLand, lairs: Lairs) -> None:
        self._land = land
        self._lairs = lairs
        self._strides: dict[int, set[int]] = {}

    def quest_facts(self, s: Island, seat: int) -> tuple[int, ...]:
        return (*s.reach[seat], *s.rows[self._lairs.strengths])

    def quest_worth(self, s: Island, seat: int, is_own: bool) -> float:
        land, knights = self._land, self._land.knights
        living = self._lairs.living(s)
        for site in land.errant(s, seat):
            level, pile = knights.level(s, site), s.rows[self._lairs.pile]
            if site not in living:
                chance = 0.0
            else:
                chance = level >= living[site] if living[site] else sum(pile[:level]) / sum(pile)
            worth = HUNTER + HUNTER_LEVEL * level + AT_LAIR * chance
            return worth + HUNTER_READY * knights.has(s, site, ACTIVE)
        return EMBARKED * (is_own and self._is_embarked(s, seat))

    def features(self) -> dict[str, float]:
        found = {"hunter": HUNTER, "hunter level": HUNTER_LEVEL, "hunter active": HUNTER_READY}
        found |= {"hunter's odds": AT_LAIR / 10, "lairs near": 0.02, "lairs left": 0.0}
        return found | {"dragons defeated": 0.3, "landings": 0.3, "knight at a landing": EMBARKED}

    def merits(self) -> list[Merit]:
        text = "It gives your knight a better chance against the dragons."
        return [Merit("hunt", text, [*self.features()])]

    def describe(self, s: Island, found: list[list[int]]) -> None:
        land, knights, lairs = self._land, self._land.knights, self._lairs
        living, pile = lairs.living(s), s.rows[lairs.pile]
        for seat, own in enumerate(found):
            errant = land.errant(s, seat)
            if errant:
                site, level = errant[0], knights.level(s, errant[0])
                strength = living.get(site)
                if strength is None:
                    odds = 0
                else:
                    odds = (
                        10 * (level >= strength)
                        if strength
                        else 10 * sum(pile[:level]) // sum(pile)
                    )
                near = [x for x in self._within_stride(site) if living.get(x, level + 1) <= level]
                own += [1, level, int(knights.has(s, site, ACTIVE)), odds, min(len(near), 6)]
            else:
                own += [0, 0, 0, 0, 0]
            landings = [x for x in s.reach[seat] if s.site_owner[x] == seat and x in land.sites]
            is_embarked = bool(landings) and not errant and self._is_embarked(s, seat)
            own += [min(len(living), 30), min(s.rows[lairs.source][seat], 30)]
            own += [min(len(landings), 2), int(is_embarked)]

    def _within_stride(self, start: int) -> set[int]:
        if start not in self._strides:
            ways, sites = self._land.rules.graph.site_ways, {start}
            for _ in range(STRIDE):
                sites |= {x for site in sites for _, x in ways[site] if x in self._land.sites}
            self._strides[start] = sites
        return self._strides[start]

    def _is_embarked(self, s: Island, seat: int) -> bool:
        land, knights = self._land, self._land.knights
        linked = (knights.field.linked(s, seat, x) for x in knights.of(s, seat))
        return any(land.sites.intersection(way) for way in linked)


def worths(rules: IslandRules) -> list[Worth]:
    lands, lairs = find_rules(rules, EnchantedLand), find_rules(rules, Lairs)
    return [
        *[LandWorth(land) for land in lands],
        *[LairsWorth() for _ in lairs],
        *[Hunting(land, lair) for land in lands for lair in lairs],
    ]
