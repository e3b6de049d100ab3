"""Where a bot may build in the Enchanted Land, and what its knight there is worth."""

from typing import Final

from landnam.bots.island.value.worth import Worth, find_rules
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.scenarios.enchanted_land.enchanted import EnchantedLand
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


class LairsWorth(Worth):
    urge_abroad = URGE_ABROAD


class Hunting(Quest):
    def __init__(self, land: EnchantedLand, lairs: Lairs) -> None:
        self._land = land
        self._lairs = lairs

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
        linked = (knights.field.linked(s, seat, x) for x in knights.of(s, seat))
        return EMBARKED * (is_own and any(land.sites.intersection(way) for way in linked))


def worths(rules: IslandRules) -> list[Worth]:
    lands, lairs = find_rules(rules, EnchantedLand), find_rules(rules, Lairs)
    return [
        *[LandWorth(land) for land in lands],
        *[LairsWorth() for _ in lairs],
        *[Hunting(land, lair) for land in lands for lair in lairs],
    ]
