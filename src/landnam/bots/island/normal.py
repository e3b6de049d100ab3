"""How `normal` plays an island: it tries each move in an imagined game and judges the result."""

from landnam.bots.island.search.lookahead import Lookahead
from landnam.bots.island.trading.appraisal import Appraisal
from landnam.bots.island.trading.trader import Trader, has_no_choice
from landnam.bots.island.value.game_worths import worths_of
from landnam.bots.island.value.heuristic import HeuristicValue
from landnam.island.state import Island
from landnam.kernel.action import Action
from landnam.kernel.observation import Observation


def choose(observation: Observation) -> Action | str:
    actions = observation.legal_actions
    if has_no_choice(observation) and actions[0].kind != "end":
        return actions[0]
    s = observation.knowledge.imagined_state(observation.random.randbytes(32))
    assert isinstance(s, Island)
    heuristic = HeuristicValue(s, observation.seat)
    trader = Trader(Appraisal([s], heuristic, observation.knowledge.is_late), observation)
    answer = trader.answer()
    if answer is not None:
        return answer
    noise = worths_of(s.rules).opening_noise
    if s.turn == 0 and noise and actions[0].kind == "settlement":
        return Lookahead(heuristic, observation).nearly_best(s, actions, noise)
    action, urgent = Lookahead(heuristic, observation).best(s, trader.welcome_actions())
    return action if urgent else trader.offer() or action
