"""The Four Islands: start on any of them, and earn points for settling the others."""

from typing import Final

from landnam.island.setup.scenario import Scenario
from landnam.scenarios.seafarers.games import sea_game


class FourIslands(Scenario):
    games = (sea_game("four-islands", 2, __file__, has_map_for_three=True),)


SCENARIO: Final = FourIslands()
