"""A bot works towards the wonder that suits its income, and races its rivals' levels."""

import math
from functools import lru_cache
from typing import Final

from landnam.bots.island.value.board_analysis import BoardCache
from landnam.bots.island.value.weights import Weights
from landnam.bots.island.value.worth import Goal, Merit, Standing, Worth, find_rules
from landnam.island.goods import GOLD, RESOURCES, TERRAINS, Price, pips
from landnam.island.piece import Piece
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.scenarios.wonders.plans import LEVELS, Plan
from landnam.scenarios.wonders.wonders import Wonders

BY_LEVEL: Final[Weights] = (0.0, 2.0, 4.5, 8.0, 16.0)
LEAD: Final = 2.0
"""What the highest level is worth to a player who is one point from the target."""
LEAD_FADES: Final = 0.7
SPARE_POINT: Final = 0.8
"""The share of its worth that a point loses once the target is reached without the lead."""

HAVING: Final = 1.0
PACE: Final = 45.0
"""A wonder is worth HAVING, and this much for each level that one roll's income pays for."""
UNCLAIMED: Final = 0.9
"""The share of that which a wonder has while its requirement is met, but it is not claimed."""
UNMET: Final = 0.55
"""The share that is left of that for each purchase that the requirement still takes."""
PURCHASES: Final = {"cities": 1.0, "points": 0.6, "route": 0.35, "harbour_cities": 1.8}
"""What one more of each need counts for."""
SITE_PURCHASES: Final = 2.5
SITE_LURE: Final = 0.9
"""The share of what a site would add to a player's prospects that draws its roads there."""


class Race(Worth):
    def __init__(self, wonders: Wonders) -> None:
        self._wonders = wonders
        self._requirements = wonders.requirements

    def is_about_to_win(self, s: Island, seat: int) -> bool:
        wonders = self._wonders
        one_short = wonders.plan_of(s, seat) is not None and wonders.lead(s, seat) == 0
        has_points = s.points[seat] >= s.rules.target - 1
        return wonders.level(s, seat) >= LEVELS - 1 or (one_short and has_points)

    def standing_facts(self, s: Island, own_seat: int) -> tuple[object, ...]:
        wonders, seats = self._wonders, range(s.rules.players)
        return (
            *s.site_piece,
            *s.rows[wonders.claimed],
            *s.rows[wonders.levels],
            *[s.score(seat) for seat in seats],
            self._requirements.count(s, own_seat, "route"),
        )

    def standings(self, s: Island, own_seat: int, pip: float) -> list[Standing]:
        return [self._standing(s, seat, seat == own_seat) for seat in range(s.rules.players)]

    def site_bonus(self, s: Island, seat: int, site: int, building: Piece) -> float:
        if not s.turn or self._wonders.plan_of(s, seat):
            return 0.0
        for plan in self._free_plans(s):
            for need in plan.needs:
                if self._serves(s, need, site, building):
                    income = _income(s, seat)
                    gain = UNCLAIMED * _fit(s, seat, plan, income) - self._prospect(s, seat, income)
                    return SITE_LURE * max(0.0, gain) * self._nearness(s, seat, plan, need)
        return 0.0

    def _serves(self, s: Island, need: str, site: int, building: Piece) -> bool:
        requirements = self._requirements
        if building is requirements.city:
            return need == "harbour_cities" and site in requirements.harbour_sites(s)
        return site in requirements.sites.get(need, [])

    def _standing(self, s: Island, seat: int, is_own: bool) -> Standing:
        wonders = self._wonders
        plan, level, lead = wonders.plan_of(s, seat), wonders.level(s, seat), wonders.lead(s, seat)
        short = s.rules.target - s.score(seat)
        worth = BY_LEVEL[level] + _lead_worth(lead, short) + SPARE_POINT * min(0, short)
        if plan is None:
            return Standing(
                worth + (self._prospect(s, seat, _income(s, seat)) if is_own else 0.0), ()
            )
        worth += _fit(s, seat, plan, _income(s, seat)) if is_own else HAVING
        if level == LEVELS:
            return Standing(worth, ())
        gain = BY_LEVEL[level + 1] - BY_LEVEL[level]
        gain += _lead_worth(lead + 1, short) - _lead_worth(lead, short)
        return Standing(worth, (Goal(gain, plan.cost),))

    def _free_plans(self, s: Island) -> list[Plan]:
        claimed = s.rows[self._wonders.claimed]
        return [plan for index, plan in enumerate(self._wonders.plans) if index not in claimed]

    def _prospect(self, s: Island, seat: int, income: Weights) -> float:
        """The worth of the best wonder that a seat may yet claim."""
        best = 0.0
        for plan in self._free_plans(s):
            share = UNCLAIMED * self._nearness(s, seat, plan, "")
            best = max(best, share * _fit(s, seat, plan, income))
        return best

    def _nearness(self, s: Island, seat: int, plan: Plan, apart_from: str) -> float:
        """From 0 to 1, by about how many purchases a requirement still takes."""
        purchases = 0.0
        for need, least in plan.needs.items():
            if need != apart_from:
                lacking = max(0, least - self._requirements.count(s, seat, need))
                purchases += lacking * PURCHASES.get(need, SITE_PURCHASES)
        return math.pow(UNMET, purchases)

    def settling_bonus(self, s: Island, seat: int, site: int) -> float:
        if self._wonders.plan_of(s, seat) is None:
            for plan in self._free_plans(s):
                if any(site in self._requirements.sites.get(need, []) for need in plan.needs):
                    return HAVING
        return 0.0

    def bonus_facts(self, s: Island, seat: int) -> tuple[int, ...]:
        claimed = s.rows[self._wonders.claimed]
        return (claimed[seat], *claimed)

    def lure_facts(self, s: Island) -> list[int]:
        return s.rows[self._wonders.claimed]

    def features(self) -> dict[str, float]:
        found = {f"wonder level {n}": BY_LEVEL[n] - BY_LEVEL[n - 1] for n in range(1, LEVELS)}
        found |= {"wonder claimed": HAVING, "wonder lead": 0.0, "highest wonder": LEAD / 2}
        return found | {"wonder pace": 0.03, "claim near": 0.05, "pace of claim": 0.02}

    def merits(self) -> list[Merit]:
        text = "It brings you further with a wonder."
        return [Merit("wonder", text, [*self.features()])]

    def describe(self, s: Island, found: list[list[int]]) -> None:
        wonders, free = self._wonders, self._free_plans(s)
        for seat, own in enumerate(found):
            plan, level, lead = (
                wonders.plan_of(s, seat),
                wonders.level(s, seat),
                wonders.lead(s, seat),
            )
            own += [int(level >= n) for n in range(1, LEVELS)]
            own += [int(plan is not None), lead + LEVELS, int(lead > 0)]
            income = _pips(s, seat)
            if plan is not None:
                own += [_pace(plan, income, s.rates(seat)), 0, 0]
                continue
            nearest = promise = 0.0
            for each in free:
                nearness = self._nearness(s, seat, each, "")
                nearest = max(nearest, nearness)
                promise = max(promise, nearness * _pace(each, income, s.rates(seat)))
            own += [0, int(10 * nearest), int(promise)]

    def purchases(self) -> dict[str, float]:
        return {"wonder": BY_LEVEL[1]}

    def prices(self, s: Island, seat: int) -> list[Price]:
        plan = self._wonders.plan_of(s, seat)
        return [() if plan is None else plan.cost]


def _pips(s: Island, seat: int) -> list[int]:
    """By terrain."""
    found = [0] * len(TERRAINS)
    for site in s.reach[seat]:
        if s.site_owner[site] == seat:
            harvest = s.rules.pieces[s.site_piece[site]].harvest
            for land in s.rules.graph.site_hexes[site]:
                found[s.terrain[land]] += harvest * pips(s.numbers[land])
    return found


def _pace(plan: Plan, income: list[int], rates: list[int]) -> int:
    """A measure of how fast an income pays for levels, with some help from the bank."""
    spare = 12 * income[GOLD]
    for good in range(len(RESOURCES)):
        spare += 6 * income[good] // rates[good]
    rolls = 0.0
    for good, count in plan.cost:
        rolls += count / (12 * income[good] + spare + 1)
    return min(int(1.5 / rolls), 100)


def _lead_worth(lead: int, short: int) -> float:
    """`short` is how many points the player lacks."""
    return LEAD * LEAD_FADES ** max(0, short - 1) if lead > 0 else 0.0


def _income(s: Island, seat: int) -> Weights:
    board, found = BoardCache(s).of(s), [0.0] * len(s.rules.goods)
    for site in s.reach[seat]:
        if s.site_owner[site] == seat:
            harvest = s.rules.pieces[s.site_piece[site]].harvest
            for good, more in enumerate(board.harvest(site, harvest)):
                found[good] += more
    return tuple(found)


def _fit(s: Island, seat: int, plan: Plan, income: Weights) -> float:
    return HAVING + PACE * _levels_a_roll(plan.cost, income, tuple(s.rates(seat)))


@lru_cache(maxsize=1 << 12)
def _levels_a_roll(cost: Price, income: Weights, rates: tuple[int, ...]) -> float:
    """The pace at which an income pays a cost, if the bank turns the rest into what is lacking."""
    needed = dict(cost)
    low, high = 0.0, sum(income)
    for _ in range(12):
        pace, balance = (low + high) / 2, 0.0
        for good, amount in enumerate(income):
            spare = amount - pace * needed.get(good, 0)
            balance += spare / rates[good] if spare > 0 else spare
        low, high = (pace, high) if balance > 0 else (low, pace)
    return low / 36


def worths(rules: IslandRules) -> list[Worth]:
    return [Race(rule) for rule in find_rules(rules, Wonders)]
