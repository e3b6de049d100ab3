"""What the base game's goods, development cards and awards are worth."""

from typing import Final

from landnam.bots.island.value import weights as w
from landnam.bots.island.value.award_race import AwardRace, RouteRace, steps_to
from landnam.bots.island.value.worth import Merit, Worth, find_rules
from landnam.island.base.awards import AWARD_POINTS, LargestArmy, LongestRoad
from landnam.island.base.development import Development
from landnam.island.base.shores import StayHome
from landnam.island.goods import Price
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

    def features(self) -> dict[str, float]:
        names = self._cards.names
        found = {f"{name} cards": w.DEVELOPMENT.get(name, w.OTHER_DEVELOPMENT) for name in names}
        return found | {"playable cards": 0.0, "deck": 0.0, "full deck": 0.0}

    def merits(self) -> list[Merit]:
        text = "It leaves you better off in development cards."
        return [Merit("development_cards", text, [*self.features()])]

    def describe(self, s: Island, found: list[list[int]]) -> None:
        cards = self._cards
        left = cards.left(s)
        for seat, own in enumerate(found):
            fresh, playable = s.rows[cards.fresh[seat]], 0
            for kind, ready in enumerate(s.rows[cards.ready[seat]]):
                own.append(min(ready + fresh[kind], 6))
                playable += 0 if kind == cards.victory else ready + fresh[kind]
            own += [min(playable, 2), min(left, 8), min(left, 40)]

    def purchases(self) -> dict[str, float]:
        return {"development card": 0.3}

    def prices(self, s: Island, seat: int) -> list[Price]:
        return [self._cards.buy.cost if self._cards.left(s) else ()]


class ArmyRace(AwardRace):
    def __init__(self, army: LargestArmy, cards: Development) -> None:
        super().__init__(army)
        self._cards = cards
        self._knight = cards.names.index("knight")

    def holdings(self, s: Island, seat: int, is_own: bool) -> float:
        return w.KNIGHT_PLAYED * s.rows[self.award.counts][seat] + super().holdings(s, seat, is_own)

    def head_start(self, s: Island, seat: int) -> float:
        return w.KNIGHT_HELD * self.in_hand(s, seat)

    def in_hand(self, s: Island, seat: int) -> int:
        return self._cards.held(s, seat, self._knight)

    def bargains(self, s: Island, seat: int) -> list[tuple[Price, int]]:
        """Only one knight can be played in a turn."""
        is_next = not s.rows[self.award.source][seat] and steps_to(self.award, s, seat) == 1
        return [((), AWARD_POINTS)] if is_next and self.in_hand(s, seat) else []


def first(rules: IslandRules) -> list[Worth]:
    """The worths that are added up before those of the scenarios."""
    found: list[Worth] = [BasicWorth()]
    road = next(line for line in rules.lines if not line.floats)
    found += [RouteRace(route, road) for route in find_rules(rules, LongestRoad)]
    found += [DevelopmentWorth(cards) for cards in find_rules(rules, Development)]
    found += [StayHomeWorth() for _ in find_rules(rules, StayHome)]
    return found


def last(rules: IslandRules) -> list[Worth]:
    """The worths that are added up after those of the scenarios."""
    decks = find_rules(rules, Development)
    return [ArmyRace(army, cards) for army in find_rules(rules, LargestArmy) for cards in decks]
