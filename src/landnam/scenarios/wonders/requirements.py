"""How far a player is towards each wonder's requirement (SCN-63, SCN-65)."""

from landnam.island.base.awards import LongestRoad
from landnam.island.base.building import City
from landnam.island.route import longest_route
from landnam.island.state import Island
from landnam.scenarios.wonders.plans import SITES, Plan


class Requirements:
    def __init__(self, city: City) -> None:
        self.city = city
        self.sites = {kind: city.rules.marked(kind) for kind in SITES}
        self._awards = [rule for rule in city.rules.modules if isinstance(rule, LongestRoad)]

    def count(self, s: Island, seat: int, need: str) -> int:
        """Only `points` is a secret, since it includes the hidden ones."""
        if need == "points":
            return s.score(seat)
        if need == "cities":
            return s.rows[self.city.source][seat] // self.city.points
        if need == "route":
            # The award has measured it already, where there is one.
            return s.rows[self._awards[0].counts][seat] if self._awards else longest_route(s, seat)
        if need == "harbour_cities":
            own = [site for site in self.harbour_sites(s) if s.site_owner[site] == seat]
            return len([site for site in own if s.site_piece[site] == self.city.index])
        return len([site for site in self.sites[need] if s.site_owner[site] == seat])

    def are_met(self, s: Island, seat: int, plan: Plan) -> bool:
        for need, least in plan.needs.items():
            if self.count(s, seat, need) < least:
                return False
        return True

    def harbour_sites(self, s: Island) -> set[int]:
        return {site for link in s.harbours[::2] for site in s.rules.graph.link_sites[link]}
