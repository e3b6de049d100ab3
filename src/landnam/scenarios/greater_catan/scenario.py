"""Greater Catan: new land gets its number when it is reached."""

from typing import Final

from landnam.island.setup.assembly import Assembly
from landnam.island.setup.map_file import beside
from landnam.island.setup.options import HOME_BOARD
from landnam.island.setup.scenario import IslandGame, Scenario
from landnam.scenarios.greater_catan.new_land import NewLand
from landnam.scenarios.treasures.scenario import ADVENTURES


class GreaterCatan(Scenario):
    games = (
        IslandGame(
            "greater-catan",
            {n: beside(__file__, f"greater-catan-{n}") for n in (3, 4)},
            (HOME_BOARD,),
            reconstructed=True,
            group=ADVENTURES,
            number=3,
        ),
    )

    def plays(self, game: Assembly) -> bool:
        return game.shape.has_unnumbered

    def add_to_board(self, game: Assembly) -> None:
        NewLand(game.rules)


SCENARIO: Final = GreaterCatan()
