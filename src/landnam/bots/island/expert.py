"""How `expert` plays an island: it counts cards, imagines the rest, and plans its whole turn."""

from collections.abc import Callable, Sequence
from typing import Final

from landnam.bots.island.search.turn_planner import Effort, TurnPlanner
from landnam.bots.island.search.worlds import Worlds
from landnam.bots.island.trading.appraisal import Appraisal
from landnam.bots.island.trading.expert_trader import ExpertTrader
from landnam.bots.island.trading.trader import has_no_choice
from landnam.bots.island.value import weights as w
from landnam.bots.island.value.evaluator import Evaluator
from landnam.bots.island.value.features import Features, is_learned_game
from landnam.bots.island.value.heuristic import HeuristicValue
from landnam.bots.island.value.learned import LearnedValue
from landnam.bots.learning.net import shipped
from landnam.island.base.player_trade import PlayerTrade
from landnam.island.state import Island
from landnam.kernel.action import Action
from landnam.kernel.observation import Observation

WORLDS: Final = 4
_ON_SECRETS: Final = ("monopoly", "knight", "development_card", "robber", "rob", "name")
"""With one of these to choose from, it plans in every world."""


LEARNED: Final = Effort(6, 5, 1500, 7)
HEURISTIC: Final = Effort(2, 5, 150, 3)
"""The heuristic takes some ten times as long over a position."""
FORCED: Final = Effort(1, 1, 0, 6)
FOUNDINGS: Final = Effort(1, 1, 0, 10)
"""For its few best sites it plays the founding rounds out."""
RIVAL_FOUNDING: Final = Effort(1, 1, 0, 1)


class IslandExpert:
    """Each seat has its own. It keeps only what it could work out again from an observation."""

    def __init__(self, s: Island) -> None:
        self.worlds = Worlds(s)
        self._features = Features(s) if is_learned_game(s) else None
        self._effort = HEURISTIC if self._features is None else LEARNED
        self._trades = any(isinstance(rule, PlayerTrade) for rule in s.rules.modules)

    def choose(self, observation: Observation) -> Action | str:
        actions, seat, is_late = (
            observation.legal_actions,
            observation.seat,
            observation.knowledge.is_late,
        )
        if has_no_choice(observation) and not (self._trades and actions[0].kind == "end"):
            return actions[0]
        worlds = self.worlds.imagine(observation, WORLDS, observation.random)
        s = worlds[0]
        heuristic = HeuristicValue(s, seat)
        evaluator = heuristic if self._features is None else self._learned(seat)

        def plan(world: Island) -> float:
            planner = TurnPlanner(evaluator, Effort(1, 2, self._effort.work // 10, 2), is_late)
            return max(planner.turn(world, world.top.options(world, seat)).values())

        trader = ExpertTrader(Appraisal(worlds, heuristic, is_late), observation, plan)
        answer = trader.answer()
        if answer is not None:
            return answer
        if s.turn == 0 and actions[0].kind == "settlement" and self._features is not None:
            return self._found(s, seat, actions, is_late)
        actions = trader.welcome_actions()
        on_secrets = self._features is not None and any(a.kind in _ON_SECRETS for a in actions)
        best = self._best(worlds if on_secrets else [s], evaluator, actions, is_late)
        return best if _wins(s, seat, best) else trader.offer() or best

    def _learned(self, seat: int) -> LearnedValue:
        assert self._features is not None
        return LearnedValue(seat, self._features, shipped("base"))

    def _best(
        self,
        worlds: list[Island],
        evaluator: Evaluator,
        actions: Sequence[Action],
        is_late: Callable[[], bool],
    ) -> Action:
        totals: dict[Action, float] = {}
        for number, s in enumerate(worlds):
            values = weigh(s, evaluator, list(totals) or actions, self._effort, is_late)
            if number and is_late():
                break
            # A bank trade that begins the best run in one world does so in all.
            totals = {
                a: v + totals.get(a, 0.0) for a, v in values.items() if not number or a in totals
            }
        return max(totals, key=totals.__getitem__)

    def _found(
        self, s: Island, seat: int, actions: Sequence[Action], is_late: Callable[[], bool]
    ) -> Action:
        """The site that is best once everybody has placed as it would."""
        evaluators = [self._learned(other) for other in range(s.rules.players)]
        branches = TurnPlanner(evaluators[seat], FOUNDINGS, is_late).choice(s, actions)
        best, best_value = max(branches, key=lambda branch: branch.value).first, -w.WIN
        for branch in sorted(branches, key=lambda branch: -branch.value):
            after = branch.s
            while after.turn == 0 and not is_late():
                mover = after.top.waiting_for(after)[0]
                planner = TurnPlanner(evaluators[mover], RIVAL_FOUNDING, is_late)
                after = planner.choice(after, after.top.options(after, mover))[0].s
            value = evaluators[seat].value(after) + branch.value
            if value > best_value and not is_late():
                best, best_value = branch.first, value
        return best


def weigh(
    s: Island,
    evaluator: Evaluator,
    actions: Sequence[Action],
    effort: Effort,
    is_late: Callable[[], bool],
) -> dict[Action, float]:
    """The value of the actions that are worth a look."""
    planner = TurnPlanner(evaluator, effort, is_late)
    kinds = [action.kind for action in actions]
    if "end" in kinds:
        return planner.turn(s, actions)
    if "roll" not in kinds:
        branches = TurnPlanner(evaluator, FORCED, is_late).choice(s, actions)
        return {branch.first: branch.value for branch in branches}
    # A card is better kept until the roll is known, unless the robber would spoil that roll.
    values = {action: evaluator.value(s) for action in actions if action.kind == "roll"}
    for action in evaluator.promising(s, list(actions)):
        if action.kind != "roll" and not is_late():
            values[action] = planner.move(s, action).value
    robbed = any(_is_robbed(s, evaluator.seat, land) for land in s.rules.graph.hex_index.values())
    for action in values:
        if action.kind != "roll" and not (robbed and action.kind == "knight"):
            values[action] -= w.BEFORE_ROLL if isinstance(evaluator, HeuristicValue) else 4.0
    return values


def _is_robbed(s: Island, seat: int, land: int) -> bool:
    if not s.numbers[land] or not any(rule.blocks(s, land) for rule in s.rules.blockers):
        return False
    return any(s.site_owner[site] == seat for site in s.rules.graph.hex_sites[land])


def _wins(s: Island, seat: int, action: Action) -> bool:
    after = s.copy()
    after.play(seat, action)
    return bool(after.winners)
