"""What cloth, a village's partnership and the pirate's loot are worth to a bot."""

from typing import Final

from landnam.bots.island.value.worth import Merit, Worth, find_rules
from landnam.island.base.founding import FoundLine
from landnam.island.goods import pips
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.kernel.action import NOBODY
from landnam.scenarios.cloth_trade.ending import EarlyEnding
from landnam.scenarios.cloth_trade.plunder import PickLoot, Plunder
from landnam.scenarios.cloth_trade.villages import Villages

CLOTH: Final = 0.5
ODD_CLOTH: Final = 0.45
CLOTH_TO_COME: Final = 0.42
ROLLS: Final = 65
"""About how many a game has."""
LAST_ROLLS: Final = 12
"""How many a bot still expects, however late it is."""
PRIZE: Final = 0.7
"""The share of a partnership's worth that draws ships to it. Arriving must gain the rest."""
PIRATE_RIGHT: Final = 0.4
"""What the first partnership adds, by letting a seat move the pirate."""
LAST_LEAD: Final = 5.0
"""What it is worth to lead once the game is sure to end with this turn."""
OPENING_NOISE: Final = 0.15


class VillagesWorth(Worth):
    opening_noise = OPENING_NOISE

    def __init__(self, villages: Villages) -> None:
        self._villages = villages

    def _to_come(self, s: Island, village: int, left: int, partners: int) -> float:
        """What each partner may hope for, before the village is empty or the game is over."""
        rolls = max(LAST_ROLLS, ROLLS - s.turn)
        payments = (left + partners - 1) // partners
        return CLOTH_TO_COME * min(
            float(payments), pips(self._villages.numbers[village]) * rolls / 36
        )

    def holdings(self, s: Island, seat: int, is_own: bool) -> float:
        villages = self._villages
        worth, right = ODD_CLOTH * (villages.cloth.of(s, seat) % 2), 0.0
        for village, left in enumerate(s.rows[villages.stock]):
            if villages.is_partner(s, seat, village):
                worth += self._to_come(s, village, left, len(s.rows[villages.partners[village]]))
                right = PIRATE_RIGHT
        return worth + right + (self._one_ship_away(s, seat) if is_own and not s.turn else 0.0)

    def _gain(self, s: Island, seat: int, village: int) -> float:
        """What a seat would gain by reaching a village."""
        villages, left = self._villages, s.rows[self._villages.stock][village]
        if not left or villages.is_partner(s, seat, village):
            return 0.0
        right = 0.0 if villages.has_partnership(s, seat) else PIRATE_RIGHT
        partners = len(s.rows[villages.partners[village]])
        return right + CLOTH + self._to_come(s, village, left - 1, partners + 1)

    def _one_ship_away(self, s: Island, seat: int) -> float:
        """A first look at a starting site stops before its free ship, which may reach a village."""
        step, at_site = s.top, self._villages.at_site
        if not isinstance(step, FoundLine):
            return 0.0
        ways = s.rules.graph.site_ways[step.site]
        near = [at_site[x] for link, x in ways if x in at_site and s.link_piece[link] == NOBODY]
        return (1 - PRIZE) * max([self._gain(s, seat, village) for village in near] or [0.0])

    def add_prizes(self, s: Island, seat: int, prizes: dict[int, float]) -> None:
        for village, site in enumerate(self._villages.sites):
            if gain := self._gain(s, seat, village):
                prizes[site] = max(prizes.get(site, 0.0), PRIZE * gain)

    def lure_facts(self, s: Island) -> list[int]:
        return [*s.rows[self._villages.stock], s.turn]

    def features(self) -> dict[str, float]:
        found = {"odd cloth": ODD_CLOTH / 2, "villages": 0.0, "has a village": PIRATE_RIGHT}
        return found | {"cloth income": 0.0, "cloth to come": 0.1, "empty villages": 0.0}

    def merits(self) -> list[Merit]:
        text = "It brings you more cloth from the villages."
        return [Merit("cloth", text, [*self.features()])]

    def describe(self, s: Island, found: list[list[int]]) -> None:
        villages, seats = self._villages, len(found)
        counts, incomes, hopes = [0] * seats, [0] * seats, [0.0] * seats
        empty = 0
        for village, left in enumerate(s.rows[villages.stock]):
            partners = s.rows[villages.partners[village]]
            empty += int(not left)
            for seat in partners:
                counts[seat] += 1
                incomes[seat] += pips(villages.numbers[village]) if left else 0
                hopes[seat] += self._to_come(s, village, left, len(partners))
        for seat, own in enumerate(found):
            own += [villages.cloth.of(s, seat) % 2, min(counts[seat], 12), int(counts[seat] > 0)]
            own += [min(incomes[seat], 60), min(int(10 * hopes[seat]), 120), min(empty, 12)]


class PlunderWorth(Worth):
    picked_loosely: tuple[str, ...] = ("rob_cloth",)

    def holdings(self, s: Island, seat: int, is_own: bool) -> float:
        """A first look at a move of the pirate stops before the loot is picked, so count it."""
        step = s.top
        if not is_own or not isinstance(step, PickLoot):
            return 0.0
        return CLOTH if any(action.kind == "rob_cloth" for action in step.picks(s)) else 0.0


class EndingWorth(Worth):
    def __init__(self, ending: EarlyEnding) -> None:
        self._ending = ending

    def holdings(self, s: Island, seat: int, is_own: bool) -> float:
        """A bot empties the last village when it leads, and leaves it alone when it does not."""
        if not is_own or (winner := self.winner_at_end_of_turn(s)) == NOBODY:
            return 0.0
        return LAST_LEAD if winner == seat else -LAST_LEAD

    def winner_at_end_of_turn(self, s: Island) -> int:
        return self._ending.leader(s, s.active) if self._ending.is_due(s) else NOBODY


def worths(rules: IslandRules) -> list[Worth]:
    return [
        *[VillagesWorth(rule) for rule in find_rules(rules, Villages)],
        *[PlunderWorth() for _ in find_rules(rules, Plunder)],
        *[EndingWorth(rule) for rule in find_rules(rules, EarlyEnding)],
    ]
