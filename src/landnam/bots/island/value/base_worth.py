"""What the base game's goods, development cards and awards are worth."""

from typing import Final

from landnam.bots.island.value import weights as w
from landnam.bots.island.value.award_race import AwardRace
from landnam.bots.island.value.worth import Worth, find_rules
from landnam.island.base.awards import LargestArmy, LongestRoad
from landnam.island.base.development import Development
from landnam.island.base.shores import StayHome
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.kernel.counts import total

SUSPECTED_POINTS: Final = 3
"""At most so many of a rival's development cards are taken for points."""


class BasicWorth(Worth):
    tried_last: tuple[str, ...] = ("road_building",)
    followed_narrowly: tuple[str, ...] = ("road_building",)
    picked_loosely: tuple[str, ...] = ("settlement", "city", "robber", "rob")
    urge_abroad = w.URGE_ABROAD

    def goods(self) -> dict[str, float]:
        return w.GOODS


class StayHomeWorth(Worth):
    def building_sites(self, sites: frozenset[int], home: frozenset[int]) -> frozenset[int]:
        return sites & home


class DevelopmentWorth(Worth):
    def __init__(self, cards: Development) -> None:
        self._cards = cards

    def holdings(self, s: Island, seat: int, is_own: bool) -> float:
        cards = self._cards
        ready, fresh = s.rows[cards.ready[seat]], s.rows[cards.fresh[seat]]
        if ready == fresh == cards.none:
            return 0.0
        return sum(
            (old + new) * w.DEVELOPMENT.get(name, w.OTHER_DEVELOPMENT)
            for name, old, new in zip(cards.names, ready, fresh, strict=True)
        )

    def is_about_to_win(self, s: Island, seat: int) -> bool:
        """Any card in a hand may be a point."""
        cards = self._cards
        held = total(s.rows[cards.ready[seat]]) + total(s.rows[cards.fresh[seat]])
        most = s.points[seat] + min(held, SUSPECTED_POINTS)
        return held > 0 and most >= s.rules.target - 1 and not s.is_withheld(seat)


class ArmyRace(AwardRace):
    def __init__(self, army: LargestArmy, cards: Development) -> None:
        super().__init__(army)
        self._cards = cards

    def holdings(self, s: Island, seat: int, is_own: bool) -> float:
        return w.KNIGHT_PLAYED * s.rows[self.award.counts][seat] + super().holdings(s, seat, is_own)

    def head_start(self, s: Island, seat: int) -> float:
        return w.KNIGHT_HELD * self._cards.held(s, seat, self._cards.names.index("knight"))


def first(rules: IslandRules) -> list[Worth]:
    """The worths that are added up before those of the scenarios."""
    found: list[Worth] = [BasicWorth()]
    found += [AwardRace(route) for route in find_rules(rules, LongestRoad)]
    found += [DevelopmentWorth(cards) for cards in find_rules(rules, Development)]
    found += [StayHomeWorth() for _ in find_rules(rules, StayHome)]
    return found


def last(rules: IslandRules) -> list[Worth]:
    """The worths that are added up after those of the scenarios."""
    decks = find_rules(rules, Development)
    return [ArmyRace(army, cards) for army in find_rules(rules, LargestArmy) for cards in decks]
