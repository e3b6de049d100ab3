"""Where a bot puts a harbour before anyone has settled."""

from typing import Final

from landnam.bots.island.value.worth import Worth, find_rules
from landnam.island.goods import GOLD, pips
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.scenarios.new_world.harbours import HarbourStack

PIP: Final = 0.02
MATCHING_PIP: Final = 0.04
"""More for a pip of the resource that the harbour takes, or of gold."""


class HarbourSiting(Worth):
    """A harbour is of use where one would settle anyway, and where its resource is plentiful."""

    picked_loosely: tuple[str, ...] = ("harbour",)

    def holdings(self, s: Island, seat: int, is_own: bool) -> float:
        if s.turn or not is_own or not s.harbours:
            return 0.0
        link, good = s.harbours[-2], s.harbours[-1]
        return max([_site_worth(s, site, good) for site in s.rules.graph.link_sites[link]])


def _site_worth(s: Island, site: int, good: int) -> float:
    worth = 0.0
    for land in s.rules.graph.site_hexes[site]:
        matches = good >= 0 and s.terrain[land] in (good, GOLD)
        worth += pips(s.numbers[land]) * (PIP + MATCHING_PIP * matches)
    return worth


def worths(rules: IslandRules) -> list[Worth]:
    return [HarbourSiting() for _ in find_rules(rules, HarbourStack)]
