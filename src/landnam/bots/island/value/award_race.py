"""The race for an award, such as the Longest Road."""

from landnam.bots.island.value import weights as w
from landnam.bots.island.value.worth import Worth
from landnam.island.base.awards import Award
from landnam.island.piece import Piece
from landnam.island.state import Island


def steps_to(award: Award, s: Island, seat: int) -> int:
    """By how much a seat's count must rise for it to take the award."""
    counts = s.rows[award.counts]
    return max(award.least, max(counts) + 1) - counts[seat]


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


class SiteAwardRace(AwardRace):
    """The race for an award that buildings count towards. It draws a bot to their sites."""

    def steps_for(self, s: Island, site: int, building: Piece) -> int:
        """What a new settlement, or a city in place of one, would add to its owner's count."""
        raise NotImplementedError

    def site_bonus(self, s: Island, seat: int, site: int, building: Piece) -> float:
        steps = self.steps_for(s, site, building)
        if not steps:
            return 0.0
        if s.rows[self.award.source][seat]:
            return w.AWARD_LEAD * steps
        needed = steps_to(self.award, s, seat)
        return w.AWARD_GOAL if steps >= needed else _nearness(needed - steps) - _nearness(needed)
