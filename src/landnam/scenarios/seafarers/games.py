"""What the games of the Seafarers rulebook have in common."""

from typing import Final

from landnam.island.setup.map_file import beside
from landnam.island.setup.options import EXTRA_TURN, PRINTED_BOARD
from landnam.island.setup.scenario import Fixed, Group, IslandGame

SEAFARERS: Final = Group("seafarers", 1)
PAIRED_PLAYERS: Final = EXTRA_TURN._replace(default="paired")  # SIX-2
OPTIONS: Final = (PRINTED_BOARD._replace(values=("beginner", "random")), PAIRED_PLAYERS)
"""The printed board, or the variable set-up."""


def sea_game(
    name: str,
    number: int,
    module: str,
    fixed: tuple[Fixed, ...] = (),
    has_robber: bool = True,
    has_map_for_three: bool = False,
) -> IslandGame:
    """The rulebook's scenario of this number, for three to six players.

    Its maps lie beside the file `module`: NAME-4.toml, NAME-6.toml and perhaps NAME-3.toml.
    """
    sizes = {3: 3 if has_map_for_three else 4, 4: 4, 5: 6, 6: 6}  # SIX-1
    maps = {players: beside(module, f"{name}-{size}") for players, size in sizes.items()}
    return IslandGame(name, maps, OPTIONS, fixed, has_robber, group=SEAFARERS, number=number)
