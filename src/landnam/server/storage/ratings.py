"""Ratings by OpenSkill's Plackett-Luce model, which takes a whole table's order at once."""

from typing import NamedTuple

from openskill.models import PlackettLuce

FIRST_RATING = 1500
PROVISIONAL_GAMES = 5
"""A rating from fewer games than this says little."""
_POINTS_PER_MU = 40
_MODEL = PlackettLuce()


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """It leaves the uncertainty out, or a newcomer's rating would rise with a lost game."""
        return round(FIRST_RATING + _POINTS_PER_MU * (self.mu - _MODEL.mu))


def after_game(skills: list[Skill], places: list[int]) -> list[Skill]:
    teams = [[_MODEL.rating(*skill)] for skill in skills]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [Skill(player.mu, player.sigma) for (player,) in rated]
