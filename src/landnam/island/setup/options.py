"""The options that the games on an island share."""

from typing import Final

from landnam.island.maps.deal import BOARDS, HARBOURS
from landnam.kernel.options import FLAG, Option

BOARD: Final = Option("board", BOARDS, "spiral")
PRINTED_BOARD: Final = BOARD._replace(default="beginner")
HOME_BOARD: Final = BOARD._replace(values=("spiral", "random", "balanced"))
HARBOUR_ORDER: Final = Option("harbours", HARBOURS, None, unset="by the board")

EXTRA_TURN: Final = Option(
    "extra_turn", ("special-build", "paired"), "special-build", min_players=5
)
FRIENDLY_ROBBER: Final = Option("friendly_robber", FLAG, False, house_rule=True)
TABLE_RULES: Final = (
    Option("trade_then_build", FLAG, False),
    Option("roll_for_start", FLAG, False),
    Option("points_to_win", tuple(range(3, 21)), None, house_rule=True, unset="by the game"),
    Option("discard_limit", tuple(range(1, 51)), 7, house_rule=True),
    Option("player_trades", FLAG, True, house_rule=True),
    Option("dice", ("rolled", "deck"), "rolled", house_rule=True),
)
