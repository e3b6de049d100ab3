"""The race for an award, such as the Longest Road."""

from landnam.bots.island.value import weights as w
from landnam.bots.island.value.worth import Merit, Worth
from landnam.island.base.awards import AWARD_POINTS, Award
from landnam.island.base.building import Settlement
from landnam.island.goods import Price, combined
from landnam.island.piece import Piece
from landnam.island.state import Island
from landnam.kernel.counts import largest


def steps_to(award: Award, s: Island, seat: int) -> int:
    """By how much a seat's count must rise for it to take the award."""
    counts = s.rows[award.counts]
    return max(award.least, largest(counts) + 1) - counts[seat]


def _nearness(steps: float) -> float:
    return float(w.RACE * w.RACE_STEP ** (max(0.5, steps) - 1))


class AwardRace(Worth):
    """Being near an award is worth something. Holding it already counts by its points."""

    def __init__(self, award: Award) -> None:
        self.award = award

    def holdings(self, s: Island, seat: int, is_own: bool) -> float:
        if s.rows[self.award.source][seat]:
            return 0.0
        return _nearness(steps_to(self.award, s, seat) - self.head_start(s, seat))

    def head_start(self, s: Island, seat: int) -> float:
        """The steps that a seat has as good as taken."""
        return 0.0

    def in_hand(self, s: Island, seat: int) -> int:
        """The steps that a seat could take with what it holds."""
        return 0

    def features(self) -> dict[str, float]:
        guesses = {"count": 0.04, "lead": 0.0, "held": 0.0, "near": 0.04, "challenged": -0.02}
        guesses |= {"threat": 0.0}
        return {f"{self.award.counter} {name}": guess for name, guess in guesses.items()}

    def merits(self) -> list[Merit]:
        name = self.award.name
        text = f"It does more in the race for the {name.replace('_', ' ').title()}."
        return [Merit(name, text, [*self.features()], f"{self.award.counter} held")]

    def describe(self, s: Island, found: list[list[int]]) -> None:
        counts, holds = s.rows[self.award.counts], s.rows[self.award.source]
        reach = [count + self.in_hand(s, seat) for seat, count in enumerate(counts)]
        for seat, own in enumerate(found):
            rival, threat = self.award.least - 1, 0
            for other, count in enumerate(counts):
                if other != seat:
                    rival, threat = max(rival, count), max(threat, reach[other])
            lead = reach[seat] - rival
            own += [min(counts[seat], 25), min(max(lead + 5, 0), 9), int(holds[seat] > 0)]
            own.append(0 if holds[seat] else 8 >> min(4, max(0, 1 - lead)))
            own.append(8 >> min(4, max(0, lead)) if holds[seat] else 0)
            own.append(min(max(threat - reach[seat] + 4, 0), 8))


class RouteRace(AwardRace):
    def __init__(self, award: Award, road: Piece) -> None:
        super().__init__(award)
        self._road = road
        self._prices = [combined((), road.cost, roads) for roads in range(4)]

    def purchases(self) -> dict[str, float]:
        return {"longest route": 1.0}

    def prices(self, s: Island, seat: int) -> list[Price]:
        steps = 0 if s.rows[self.award.source][seat] else steps_to(self.award, s, seat)
        is_near = steps < len(self._prices) and steps <= s.rows[self._road.stock][seat]
        return [self._prices[steps] if is_near else ()]

    def bargains(self, s: Island, seat: int) -> list[tuple[Price, int]]:
        return [(price, AWARD_POINTS) for price in self.prices(s, seat) if price]


class SiteAwardRace(AwardRace):
    """The race for an award that buildings count towards. It draws a bot to their sites."""

    def __init__(self, award: Award) -> None:
        super().__init__(award)
        self._settlement = next(x for x in award.rules.pieces if isinstance(x, Settlement))

    def steps_for(self, s: Island, site: int, building: Piece) -> int:
        """What a new settlement, or a city in place of one, would add to its owner's count."""
        raise NotImplementedError

    def features(self) -> dict[str, float]:
        """A step counts for all that its site promised, or building there would seem a loss."""
        return super().features() | {f"{self.award.counter} count": w.AWARD_STEP}

    def settling_bonus(self, s: Island, seat: int, site: int) -> float:
        return w.AWARD_STEP * self.steps_for(s, site, self._settlement)

    def site_bonus(self, s: Island, seat: int, site: int, building: Piece) -> float:
        steps = self.steps_for(s, site, building)
        if not steps:
            return 0.0
        if s.rows[self.award.source][seat]:
            return w.AWARD_LEAD * steps
        needed = steps_to(self.award, s, seat)
        return w.AWARD_GOAL if steps >= needed else _nearness(needed - steps) - _nearness(needed)
