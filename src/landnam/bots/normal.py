from landnam.bots import cards
from landnam.bots.bot import Bot
from landnam.bots.dice.planner import Planner
from landnam.bots.dice.rough import rough_worth
from landnam.bots.island import play
from landnam.cards.state import Spread
from landnam.dice.state import Sheets
from landnam.kernel.action import Action
from landnam.kernel.observation import Observation


class NormalBot(Bot):
    def choose(self, observation: Observation) -> Action | str:
        s, actions = observation._blank, observation.legal_actions
        if isinstance(s, Sheets):
            return Planner(rough_worth(s)).best(s, actions)
        if isinstance(s, Spread):
            return cards.choose(s, observation.seat, actions, observation._known)
        return play.choose(observation)
