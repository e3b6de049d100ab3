"""What treasures are worth to a bot, on the board and once kept."""

from typing import Final

from landnam.bots.island.value.weights import Weights
from landnam.bots.island.value.worth import Merit, Worth, find_rules
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.scenarios.treasures.hoard import Hoard
from landnam.scenarios.treasures.treasures import Treasures

TREASURE: Final = 0.6
KEPT_TREASURE: Final = 0.9
"""A treasure on the board is worth more in a game where it may be kept."""
HOARD: Final[Weights] = (0.0, 0.45, 0.9, 0.9, 0.9)
"""What so many kept treasures are worth, beyond their points and their harbour."""


class ChestsWorth(Worth):
    def __init__(self, treasures: Treasures) -> None:
        self._chests = treasures.chests
        self._each = KEPT_TREASURE if isinstance(treasures, Hoard) else TREASURE

    def add_prizes(self, s: Island, seat: int, prizes: dict[int, float]) -> None:
        for site in s.rows[self._chests]:
            prizes[site] = max(prizes.get(site, 0.0), self._each)

    def unclaimed_prizes(self, s: Island) -> float:
        return self._each * len(s.rows[self._chests])

    def features(self) -> dict[str, float]:
        return {"treasures left": 0.0}

    def describe(self, s: Island, found: list[list[int]]) -> None:
        left = min(len(s.rows[self._chests]), 20)
        for own in found:
            own.append(left)


class HoardWorth(Worth):
    def __init__(self, hoard: Hoard) -> None:
        self._hoard = hoard

    def holdings(self, s: Island, seat: int, is_own: bool) -> float:
        return HOARD[self._hoard.count(s, seat)]

    def features(self) -> dict[str, float]:
        return {f"kept {n}": HOARD[n] - HOARD[n - 1] for n in range(1, len(HOARD))}

    def merits(self) -> list[Merit]:
        text = "It adds to the treasures that you keep."
        return [Merit("hoard", text, [*self.features()])]

    def describe(self, s: Island, found: list[list[int]]) -> None:
        for seat, own in enumerate(found):
            kept = self._hoard.count(s, seat)
            own += [int(kept >= n) for n in range(1, len(HOARD))]


def worths(rules: IslandRules) -> list[Worth]:
    return [
        *[ChestsWorth(rule) for rule in find_rules(rules, Treasures)],
        *[HoardWorth(rule) for rule in find_rules(rules, Hoard)],
    ]
