"""Through the Desert: points for settling overseas, or on the land beyond the deserts."""

from typing import Final

from landnam.island.setup.scenario import Scenario
from landnam.scenarios.seafarers.games import sea_game


class ThroughTheDesert(Scenario):
    games = (sea_game("through-the-desert", 4, __file__, has_map_for_three=True),)


SCENARIO: Final = ThroughTheDesert()
