"""What moving a ship, the pirate, new islands and fog are worth to a bot."""

from typing import Final

from landnam.bots.island.value.worth import Merit, Worth, find_rules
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

    def features(self) -> dict[str, float]:
        return {"pirate near": -PIRATE}

    def merits(self) -> list[Merit]:
        text = "It keeps the pirate away from your ships."
        return [Merit("pirate", text, [*self.features()])]

    def describe(self, s: Island, found: list[list[int]]) -> None:
        place = self._pirate.at(s)
        near = [] if place == NOBODY else self._pirate.neighbours(s, place)
        for seat, own in enumerate(found):
            own.append(int(seat in near))


class IslandBonusWorth(Worth):
    def __init__(self, islands: IslandBonus) -> None:
        self._islands = islands

    def site_bonus(self, s: Island, seat: int, site: int, building: Piece) -> float:
        islands = self._islands
        return float(islands.bonus(s, seat, site)) if building is islands.settlement else 0.0

    def settling_bonus(self, s: Island, seat: int, site: int) -> float:
        islands, points = self._islands, self._islands.points
        if not s.reach[seat] or not islands.is_new(s, seat, site):
            return 0.0
        return float(points[min(s.rows[islands.earned][seat], len(points) - 1)])

    def bonus_facts(self, s: Island, seat: int) -> tuple[int, ...]:
        islands = self._islands
        return (
            int(not s.reach[seat]),
            s.rows[islands.earned][seat],
            *s.rows[islands.settled[seat]],
        )

    def features(self) -> dict[str, float]:
        return {"islands earned": 0.0}

    def merits(self) -> list[Merit]:
        text = "It earns you the bonus for new land."
        return [Merit("new_island", text, [*self.features()])]

    def describe(self, s: Island, found: list[list[int]]) -> None:
        for seat, own in enumerate(found):
            own.append(min(s.rows[self._islands.earned][seat], 10))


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
