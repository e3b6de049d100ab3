"""The moves of the robber, or of a piece in its place, that are worth a thought."""

from landnam.bots.island.value.worth import find_rule
from landnam.island.base.robber import MoveRobber, Raider, Robber
from landnam.island.state import Island
from landnam.kernel.action import NOBODY, Action


def purposeful(s: Island, seat: int, actions: list[Action]) -> list[Action]:
    """At a move of the robber, leaves out those that hurt nobody while another would."""
    step = s.top
    if not isinstance(step, MoveRobber):
        return actions
    robber, found = find_rule(s.rules, Robber), []
    for raider in step.raiders:
        moves = [action for action in actions if action.kind == raider.name]
        hurting = [move for move in moves if _hurts(s, seat, raider, move.a, raider is robber)]
        harmless = [move for move in moves if max(raider.neighbours(s, move.a), default=-1) < 0]
        if raider is not robber:
            # It may be in the way where it is.
            found += hurting + harmless[:1]
        elif s.rules.on_robber_arrived:
            # A rule may pay for sparing everyone, or for the desert.
            found += moves
        else:
            is_free = any(seat not in raider.neighbours(s, move.a) for move in hurting)
            found += hurting if is_free else moves
    return found or actions


def _hurts(s: Island, seat: int, raider: Raider, place: int, needs_number: bool) -> bool:
    if needs_number and not s.numbers[place]:
        return False
    return any(owner != seat and owner != NOBODY for owner in raider.neighbours(s, place))
