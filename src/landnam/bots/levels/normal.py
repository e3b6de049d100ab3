"""The default opponent: it looks one move ahead, with heuristic values."""

from landnam.bots.bot import Bot, to_choose_from
from landnam.bots.cards.heuristic import HandValue
from landnam.bots.cards.play import choose
from landnam.bots.dice.heuristic import heuristic_worth
from landnam.bots.dice.planner import Planner
from landnam.bots.island import normal
from landnam.cards.state import CardState
from landnam.cards.turn import current_turn
from landnam.dice.state import Sheets
from landnam.kernel.action import Action
from landnam.kernel.observation import Observation


class NormalBot(Bot):
    def choose(self, observation: Observation) -> Action | str:
        s, actions = observation.knowledge.blank, to_choose_from(observation)
        if isinstance(s, Sheets):
            return Planner(heuristic_worth(s)).best(s, actions)
        if isinstance(s, CardState):
            return choose(
                HandValue(s, observation.seat, current_turn(s)),
                actions,
                observation.knowledge.known,
            )
        return normal.choose(observation)
