"""Gathers the worths of the base game and of every scenario that plays, and asks them together."""

from functools import lru_cache

from landnam import registry
from landnam.bots.island.value import base_worth
from landnam.bots.island.value import weights as w
from landnam.bots.island.value.worth import Worth
from landnam.island.piece import Piece
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island


class GameWorths:
    def __init__(self, rules: IslandRules) -> None:
        parts = registry.parts("worth")
        playing = [parts[name] for name in rules.scenarios if name in parts]
        added: list[Worth] = [worth for part in playing for worth in part.worths(rules)]
        # The order decides how sums are rounded, and so which of two equal moves a seed gives.
        self.all = base_worth.first(rules) + added + base_worth.last(rules)
        for worth in self.all:
            worth.find_others(self.all)

        self.tried_last = {kind for x in self.all for kind in x.tried_last}
        self.ending_the_turn = {kind for x in self.all for kind in x.ending_the_turn}
        self.followed_narrowly = {kind for x in self.all for kind in x.followed_narrowly}
        self.picked_loosely = {kind for x in self.all for kind in x.picked_loosely}
        self.opening_noise = max([x.opening_noise for x in self.all])
        self.urge_abroad = max([x.urge_abroad for x in self.all])
        self.least_gains = {kind: n for x in self.all for kind, n in x.least_gains().items()}
        goods = {name: weight for x in self.all for name, weight in x.goods().items()}
        self.goods = tuple([goods.get(name, w.OTHER_GOOD) for name in rules.goods])
        wares = {name: worth for x in self.all for name, worth in x.wares().items()}
        self.wares = [wares.get(name, w.CARD) for name in rules.wares]

        # Hooks that are asked often are asked only of the worths that override them.
        self.with_holdings = self._overriding("holdings")
        self.with_hand_bonus = self._overriding("hand_bonus")
        self.with_standings = self._overriding("standings")
        self.with_prizes = self._overriding("add_prizes")
        self.with_unclaimed_prizes = self._overriding("unclaimed_prizes")
        self.with_site_bonus = self._overriding("site_bonus")
        self.with_occupants = self._overriding("occupants")
        self.with_unwelcome = self._overriding("is_unwelcome")
        self.with_decisive = self._overriding("is_decisive")
        self.with_narrowing = self._overriding("narrow")
        self.with_ending = self._overriding("winner_at_end_of_turn")
        self.with_settling_bonus = self._overriding("settling_bonus")
        self.with_bargains = self._overriding("bargains")
        self.with_lure_facts = self._overriding("lure_facts")
        self.with_hexes = self._overriding("unknown_hexes", "adjust_pips")

    def _overriding(self, *hooks: str) -> list[Worth]:
        return [
            worth
            for worth in self.all
            if any(getattr(type(worth), hook) is not getattr(Worth, hook) for hook in hooks)
        ]

    def site_bonus(self, s: Island, seat: int, site: int, building: Piece) -> float:
        bonus = 0.0
        for worth in self.with_site_bonus:
            bonus += worth.site_bonus(s, seat, site, building)
        return bonus

    def occupants(self, s: Island) -> list[int]:
        """By site. The list is empty in a game that has no such pieces."""
        found: list[int] = []
        for worth in self.with_occupants:
            owners = worth.occupants(s)
            found = [max(a, b) for a, b in zip(found, owners, strict=True)] if found else owners
        return found


@lru_cache(maxsize=128)
def worths_of(rules: IslandRules) -> GameWorths:
    return GameWorths(rules)
