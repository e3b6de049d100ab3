"""How `easy` plays an island: as `normal` does, but less exactly and with no offers."""

from typing import Final

from landnam.bots.island.search.lookahead import Lookahead
from landnam.bots.island.trading.appraisal import Appraisal
from landnam.bots.island.trading.trader import Trader
from landnam.bots.island.value.game_worths import worths_of
from landnam.bots.island.value.heuristic import HeuristicValue
from landnam.island.state import Island
from landnam.kernel.action import Action
from landnam.kernel.observation import Observation

NOISE: Final = 3.0
"""How much it may give up in picking a site or a place for the robber."""


def choose(observation: Observation, overlooks: bool) -> Action | str:
    """If it `overlooks` the bank, it trades there only with a hand that is too full."""
    seat = observation.seat
    s = observation.knowledge.imagined_state(observation.random.randbytes(32))
    assert isinstance(s, Island)
    heuristic = HeuristicValue(s, seat)
    trader = Trader(Appraisal([s], heuristic, observation.knowledge.is_late), observation)
    lookahead = Lookahead(heuristic, observation)
    answer = trader.answer()
    if answer is not None:
        return answer
    actions = trader.welcome_actions()
    kinds = {action.kind for action in actions}
    if kinds <= worths_of(s.rules).picked_loosely:
        return lookahead.nearly_best(s, actions, NOISE if s.turn == 0 else NOISE / 10)
    if overlooks and "end" in kinds and sum(s.hands[seat]) <= s.hand_limit(seat):
        actions = [action for action in actions if action.kind != "bank"]
    return lookahead.best(s, actions)[0]
