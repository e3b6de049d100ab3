"""What moving a ship, the pirate, new islands and fog are worth to a bot."""

from typing import Final

from landnam.bots.island.value.worth import Worth, find_rules
from landnam.island.goods import FOG
from landnam.island.piece import Piece
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.kernel.action import NOBODY
from landnam.scenarios.seafarers.fog import Fog
from landnam.scenarios.seafarers.island_bonus import IslandBonus
from landnam.scenarios.seafarers.pirate import Pirate
from landnam.scenarios.seafarers.ships import Sailing

SHIP_MOVE: Final = 0.02
"""What moving a ship must gain, so that a bot does not shuffle its ships for nothing."""
PIRATE: Final = 0.1
FOG_PIPS: Final = 2.0


class SailingWorth(Worth):
    tried_last: tuple[str, ...] = ("move_ship",)

    def least_gains(self) -> dict[str, float]:
        return {"move_ship": SHIP_MOVE}


class PirateWorth(Worth):
    picked_loosely: tuple[str, ...] = ("pirate",)

    def __init__(self, pirate: Pirate) -> None:
        self._pirate = pirate

    def holdings(self, s: Island, seat: int, is_own: bool) -> float:
        place = self._pirate.at(s)
        return -PIRATE if place != NOBODY and seat in self._pirate.neighbours(s, place) else 0.0


class IslandBonusWorth(Worth):
    def __init__(self, islands: IslandBonus) -> None:
        self._islands = islands

    def site_bonus(self, s: Island, seat: int, site: int, building: Piece) -> float:
        islands = self._islands
        return float(islands.bonus(s, seat, site)) if building is islands.settlement else 0.0


class FogWorth(Worth):
    def unknown_hexes(self, terrain: tuple[int, ...], facts: tuple[int, ...]) -> dict[int, float]:
        return {land: FOG_PIPS for land, kind in enumerate(terrain) if kind == FOG}


def worths(rules: IslandRules) -> list[Worth]:
    return [
        *[SailingWorth() for _ in find_rules(rules, Sailing)],
        *[PirateWorth(rule) for rule in find_rules(rules, Pirate)],
        *[IslandBonusWorth(rule) for rule in find_rules(rules, IslandBonus)],
        *[FogWorth() for _ in find_rules(rules, Fog)],
    ]
