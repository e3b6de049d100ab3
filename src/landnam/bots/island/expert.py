"""How `expert` plays an island: it counts cards, imagines the rest, and plans its whole turn."""

from collections.abc import Callable, Sequence
from typing import Final

from landnam.bots.island.features.players import Features
from landnam.bots.island.search.turn_planner import Effort
from landnam.bots.island.search.weighing import Weigher
from landnam.bots.island.search.worlds import Worlds
from landnam.bots.island.trading.appraisal import Appraisal
from landnam.bots.island.trading.expert_trader import ExpertTrader
from landnam.bots.island.trading.trader import has_no_choice
from landnam.bots.island.value.learned import WON, eager
from landnam.bots.learning.net import Weights
from landnam.island.base.founding import FoundBuilding
from landnam.island.state import Island
from landnam.kernel.action import Action
from landnam.kernel.observation import Observation

WORLDS: Final = 4
SEQUEL: Final = Effort(1, 3, 60, 2)
EFFORT: Final = Effort(4, 5, 500, 4, SEQUEL)
SECOND_LOOK: Final = 0.4
"""A move that is this near to the best in the first world is tried in the others too."""
FOUNDINGS: Final = Effort(1, 1, 0, 8)
"""For its few best sites it plays the founding rounds out."""
_ON_SECRETS: Final = ("monopoly", "knight", "development_card", "robber", "pirate", "rob", "name")
"""With one of these among the best moves, it plans in every world."""


class IslandExpert:
    """It keeps only what it could work out again from an observation."""

    def __init__(self, s: Island, weights: Weights) -> None:
        self.worlds = Worlds(s)
        self._features = Features(s)
        self._net = eager(weights, self._features)

    def choose(self, observation: Observation) -> Action | str:
        actions, seat = observation.legal_actions, observation.seat
        if has_no_choice(observation) and actions[0].kind != "end":
            return actions[0]
        is_late = observation.knowledge.is_late
        worlds = self.worlds.imagine(observation, WORLDS, observation.random)
        s, weigher = worlds[0], Weigher(self._features, self._net, is_late)
        if isinstance(s.top, FoundBuilding):
            return _found(weigher, s, seat, actions, is_late)
        trader = ExpertTrader(
            Appraisal(worlds, weigher.evaluator(seat, True), is_late), observation
        )
        answer = trader.answer() or trader.offer()
        if answer is not None and not str(answer).startswith("offer"):
            return answer
        best, wins = _best(weigher, worlds, seat, trader.welcome_actions(), is_late)
        return best if wins or answer is None else answer


def _best(
    weigher: Weigher,
    worlds: list[Island],
    seat: int,
    actions: Sequence[Action],
    is_late: Callable[[], bool],
) -> tuple[Action, bool]:
    """The best action, and whether it begins a sure win."""
    totals = weigher.weigh(worlds[0], seat, actions, EFFORT)
    top = max(totals.values())
    totals = {action: value for action, value in totals.items() if value > top - SECOND_LOOK}
    if len(totals) > 1 and any(action.kind in _ON_SECRETS for action in totals):
        idle = [action for action in actions if action.kind in ("roll", "end")]
        for s in worlds[1:]:
            values = weigher.weigh(s, seat, list(dict.fromkeys([*totals, *idle])), EFFORT)
            if is_late():
                break
            least = min(values.values())
            totals = {x: total + values.get(x, least) for x, total in totals.items()}
    return max(totals, key=totals.__getitem__), top > WON


def _found(
    weigher: Weigher, s: Island, seat: int, actions: Sequence[Action], is_late: Callable[[], bool]
) -> Action:
    """The site that is best once everybody has placed as it would."""
    branches = weigher.planner(seat, True, FOUNDINGS).choice(s, actions)
    branches.sort(key=lambda branch: -branch.value)
    values = {}
    for branch in branches:
        value = weigher.once_founded(branch, seat)
        if not is_late():
            values[branch.first] = value
    return max(values, key=values.__getitem__, default=branches[0].first)
