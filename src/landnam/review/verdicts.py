"""The verdict on each decision of a game, by what its seat could see at that moment."""

from collections.abc import Iterator
from statistics import stdev
from typing import NamedTuple

from landnam import catalogue
from landnam.bots import coach
from landnam.cards.state import CardState
from landnam.island.state import Island
from landnam.kernel.action import NOBODY, Action
from landnam.kernel.game import Game
from landnam.kernel.observation import Observation, observe
from landnam.kernel.replay import retraced
from landnam.kernel.state import State
from landnam.review.cards import CardJudge
from landnam.review.dice import DiceJudge, SoloJudge
from landnam.review.island import IslandJudge
from landnam.review.judge import OVERALL, Judge, Outcome, Why

STUDIED = 3
"""How many of the best actions get a second look, when the played one seems poor."""
SUSPECT = 0.5
"""The share of the noise from which a move seems poor."""
LEAST_COST = 0.005
"""In a game that is as good as decided, no move costs this much. Handing it over still counts."""
AS_GOOD = 0.03
"""In points."""
PATIENCE = 20.0
"""In seconds. A decision that takes longer, as on a vast map, is left without a verdict."""


class Mistake(NamedTuple):
    better: Action
    follow_up: Action | None
    reasons: list[Why]
    cost: float
    """The chance of winning that it lost."""


class Verdict(NamedTuple):
    move: int
    """How many decisions came before it."""
    turn: int
    seat: int
    played: Action
    loss: float
    """In about victory points. Within the noise it is only rough."""
    mistake: Mistake | None


def judge_of(s: State) -> Judge:
    if isinstance(s, Island):
        return IslandJudge(s)
    if isinstance(s, CardState):
        return CardJudge()
    return SoloJudge() if s.ruleset.players == 1 and coach.is_solved(s) else DiceJudge()


def verdicts(game: Game, start: int = 0) -> Iterator[Verdict | None]:
    """One for each decision from number `start` on. It is None for one that is not judged."""
    history, move = game.engine.history, -1
    judges: dict[int, Judge] = {}
    earlier = retraced(game, len(history.moves), catalogue.open_game)
    for seat, played, before in zip(history.movers, history.moves, earlier, strict=False):
        move += seat != NOBODY
        if seat == NOBODY or move < start:
            continue
        if len(before.legal_actions(seat)) < 2:
            yield None
            continue
        observation = observe(before, seat)
        if seat not in judges:
            judges[seat] = judge_of(observation.knowledge.blank)
        found = verdict_on(judges[seat], observation, played)
        yield found and Verdict(move, before.turn, seat, played, *found)


def verdict_on(
    judge: Judge, observation: Observation, played: Action
) -> tuple[float, Mistake | None] | None:
    """A move's loss, and what was better if the loss is beyond doubt."""
    judge.hurry(PATIENCE)
    judge.look(observation)
    actions = judge.alternatives(played)
    chances = judge.survey(actions, played) if len(actions) > 1 else {}
    if len(chances) < 2:
        return None
    ranked = sorted(chances, key=lambda action: -chances[action])
    loss, mistake = judge.loss(chances[ranked[0]], chances[played]), None
    if loss > SUSPECT * judge.noise:
        alike = [action for action in ranked if action.kind == played.kind][:1]
        rivals = [x for x in dict.fromkeys(alike + ranked[:STUDIED]) if x != played]
        loss, mistake = _studied(judge, judge.study(played), [judge.study(x) for x in rivals])
    return None if judge.is_late() else (max(0.0, loss), mistake)


def _studied(judge: Judge, played: Outcome, rivals: list[Outcome]) -> tuple[float, Mistake | None]:
    """Of the rivals that are as good as the best, it names the first, as the most like the move."""
    top = max(rival.chance for rival in rivals)
    better = next(rival for rival in rivals if judge.loss(top, rival.chance) < AS_GOOD)
    loss, cost = judge.loss(better.chance, played.chance), better.chance - played.chance
    gaps = [a - b for a, b in zip(better.chances, played.chances, strict=True)]
    error = stdev(gaps) / len(gaps) ** 0.5 if len(gaps) > 1 else 0.0
    is_clear = cost >= LEAST_COST and loss * (1 - error / cost) >= judge.noise
    is_fatal = played.chance == 0 and round(cost, 4) > 0
    if not (is_clear or is_fatal):
        return loss, None
    follow_up, kinds = judge.follow_up(better.action), {better.action.kind, played.action.kind}
    # After a roll, or after two moves of one kind, the turns may part for reasons of their own.
    whole_turn = "roll" not in kinds and (len(kinds) > 1 or follow_up is not None)
    reasons = judge.reasons(better, played, whole_turn) or [OVERALL]
    return loss, Mistake(better.action, follow_up, reasons, cost)
