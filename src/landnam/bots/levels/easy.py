"""A beginner's opponent: it makes sensible moves, but not the best ones, and it overlooks some."""

from typing import Final

from landnam.bots.bot import Bot, to_choose_from
from landnam.bots.cards.heuristic import HandValue
from landnam.bots.cards.play import choose
from landnam.bots.dice.planner import Planner
from landnam.bots.island import easy
from landnam.bots.island.trading.trader import has_no_choice
from landnam.cards.state import CardState
from landnam.cards.turn import current_turn
from landnam.dice.faces import COSTS
from landnam.dice.state import Sheets
from landnam.kernel.action import Action
from landnam.kernel.observation import Observation

OVERLOOKS: Final = 0.6
"""How often it does not think of the bank or the market, unless its hand is too full."""


class EasyBot(Bot):
    def choose(self, observation: Observation) -> Action | str:
        s, seat, actions = (
            observation.knowledge.blank,
            observation.seat,
            list(to_choose_from(observation)),
        )
        if has_no_choice(observation):
            return actions[0]
        if isinstance(s, Sheets):
            return Planner(lambda built, used: _at_face_value(s, built, used)).best(s, actions)
        overlooks = observation.random.random() < OVERLOOKS
        if isinstance(s, CardState):
            noticed = [action for action in actions if not (overlooks and action.kind == "swap")]
            return choose(HandValue(s, seat, current_turn(s)), noticed, observation.knowledge.known)
        return easy.choose(observation, overlooks)


def _at_face_value(s: Sheets, built: int, used: int) -> float:
    """It takes what scores now, and is glad of any piece."""
    points = sum([s.sheet.points(built, kind) for kind in COSTS])
    return points + 0.3 * built.bit_count() - 0.05 * used.bit_count()
