"""How a bot discounts the land that dragons will reach, and how keen it is to leave."""

from typing import Final

from landnam.bots.island.value.weights import Weights
from landnam.bots.island.value.worth import Merit, Worth, find_rules
from landnam.island.goods import DESERT, SEA
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.scenarios.desert_dragons.dragons import Dragons

NEAR_DRAGONS: Final[Weights] = (0.0, 0.35, 0.5, 0.6)
"""The share of its income that a hex keeps under a dragon, beside one, two steps away..."""
URGE_ABROAD: Final = 0.7


class DragonsWorth(Worth):
    urge_abroad = URGE_ABROAD

    def __init__(self, dragons: Dragons) -> None:
        self._dragons = dragons

    def board_facts(self, s: Island) -> list[int]:
        """The hexes that have dragons. Until they attack, those are taken to be all the deserts."""
        dragons = self._dragons
        if not dragons.attack(s):
            return s.rows[dragons.deserts]
        return [land for land, count in enumerate(s.rows[dragons.counts]) if count]

    def adjust_pips(
        self, pips: list[float], terrain: tuple[int, ...], facts: tuple[int, ...]
    ) -> None:
        """The sooner dragons will reach a hex, the less it is worth."""
        near = self._dragons.rules.graph.hex_neighbours
        spreading = any(terrain[land] == DESERT for land in facts)
        ring, seen, steps = set(facts), set(facts), 0
        while ring and (spreading or not steps):
            for land in ring:
                pips[land] *= NEAR_DRAGONS[min(steps, len(NEAR_DRAGONS) - 1)]
            ring = {x for land in ring for x in near[land] if terrain[x] < SEA} - seen
            seen |= ring
            steps += 1

    def features(self) -> dict[str, float]:
        found = {"dragons waiting": 0.0, "dragons attack": 0.0, "dragons in deserts": 0.0}
        return found | {"dragons slain": 0.1}

    def merits(self) -> list[Merit]:
        text = "It does more against the dragons."
        return [Merit("dragons", text, [*self.features()])]

    def describe(self, s: Island, found: list[list[int]]) -> None:
        dragons = self._dragons
        waiting, resting = min(s.rows[dragons.waiting][0], 30), min(dragons.in_deserts(s), 30)
        for seat, own in enumerate(found):
            own += [waiting, int(not waiting), resting, min(s.rows[dragons.slain][seat], 20)]


def worths(rules: IslandRules) -> list[Worth]:
    return [DragonsWorth(rule) for rule in find_rules(rules, Dragons)]
