"""The Fog Islands: two islands to start on, and unexplored water between them."""

from typing import Final

from landnam.island.setup.scenario import Scenario
from landnam.scenarios.seafarers.games import sea_game


class FogIslands(Scenario):
    games = (sea_game("fog-islands", 3, __file__, has_map_for_three=True),)


SCENARIO: Final = FogIslands()
