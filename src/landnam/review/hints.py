"""The best few moves of one decision, each with what speaks for it."""

from landnam.bots.levels.expert import ExpertBot
from landnam.kernel.action import Action
from landnam.kernel.event import Json
from landnam.kernel.observation import Observation
from landnam.review.judge import OVERALL, Judge, Outcome, Why
from landnam.review.verdicts import AS_GOOD, judge_of

MOVES = 3
STUDIED = 5
SECONDS = 3.0
"""For the other moves and the reasons. After that, the best move is given alone."""

ONLY_MOVE = Why("only_move", "There is nothing better to do now.")
DEAL = Why("deal", "A deal would bring you cards that you can use sooner.")
NO_DEAL = Why("no_deal", "The deal would help the other side more than it helps you.")
CLOSE = Why("close", "The best moves are about equally good here.")
_UNJUDGED = {"offer": DEAL, "counter": DEAL, "decline": NO_DEAL, "withdraw": NO_DEAL}


def hint(observation: Observation) -> list[Json]:
    """The first is `expert`'s own move, which it finds within the observation's deadline."""
    best = ExpertBot().choose(observation)
    alone = [_move(str(best), None, 0.0, _UNJUDGED.get(str(best).partition(" ")[0]))]
    judge = judge_of(observation.knowledge.blank)
    judge.hurry(SECONDS)
    judge.look(observation)
    if isinstance(best, Action):
        actions = judge.alternatives(best)
        found = _compared(judge, best, judge.survey(actions, best)) if actions else alone
    else:
        found = [*alone, *_without_a_deal(judge, observation)][:MOVES]
    return alone if judge.is_late() else found


def _without_a_deal(judge: Judge, observation: Observation) -> list[Json]:
    """An offer may well be refused, so the best moves of one's own come after it."""
    for end in [action for action in observation.legal_actions if action.kind == "end"]:
        chances = judge.survey(judge.alternatives(end), end)
        return _compared(judge, max(chances, key=chances.__getitem__), chances)
    return []


def _compared(judge: Judge, action: Action, chances: dict[Action, float]) -> list[Json]:
    """Each move is explained by how it differs from the best of the others."""
    best, others = judge.study(action), list[Outcome]()
    for each in sorted(chances.keys() - {action}, key=lambda x: (-chances[x], x.text))[:STUDIED]:
        # Fewer moves with their reasons teach more than the best one alone.
        if others and judge.seconds_left() < SECONDS / 2:
            break
        outcome = judge.study(each)
        if not any(_is_reordering(outcome, earlier) for earlier in [best, *others]):
            others.append(outcome)
    others = sorted(others, key=lambda outcome: -outcome.chance)[: MOVES - 1]
    whys = [why for other in others for why in judge.reasons(best, other, False)]
    is_close = bool(others) and judge.loss(best.chance, others[0].chance) < AS_GOOD
    whys.append(CLOSE if is_close else OVERALL if others else ONLY_MOVE)
    found = [_move(action.text, judge.follow_up(action), 0.0, whys[0])]
    for other in others:
        cost, why = best.chance - other.chance, next(iter(judge.reasons(other, best, False)), None)
        found.append(_move(other.action.text, judge.follow_up(other.action), cost, why))
    return found


def _is_reordering(one: Outcome, other: Outcome) -> bool:
    """Whether the two begin the same turn in another order."""
    return bool(one.ended) and one.ended[0].rows == other.ended[0].rows


def _move(action: str, follow_up: Action | None, cost: float, why: Why | None) -> Json:
    return {
        "action": action,
        "then": follow_up and follow_up.text,
        "cost": round(max(0.0, cost), 4),
        "reason": why and why.to_json(),
    }
