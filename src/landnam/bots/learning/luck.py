"""Noting what else each roll or draw of a practice game could have brought.

The training takes that luck out of the result, and so learns from far fewer games. Luck is nothing
on average however roughly it is judged, so a glimpse of each outcome does no harm.
"""

from random import Random
from typing import Final

from landnam.bots.island.features.players import Features
from landnam.bots.learning.transcript import Transcript
from landnam.island.base.robber import MoveRobber
from landnam.island.base.seven import Discard
from landnam.island.base.turns import Roll
from landnam.island.choice import Act
from landnam.island.goods import pips
from landnam.island.state import Island
from landnam.kernel.action import NOBODY, Action

MOST_STEPS: Final = 40
OWN_HARM: Final = -20


def draw_what_is_due(s: Island, features: Features, transcript: Transcript, random: Random) -> None:
    while (chance := s.chance()) is not None:
        drawn = chance.draw(s, random.getrandbits(62))
        outcomes, weights = chance.outcomes(s)
        is_roll = isinstance(chance, Roll)
        standing_for: dict[object, Action] = {}
        odds: dict[object, int] = {}
        for outcome, weight in zip(outcomes, weights, strict=True):
            if weight:
                kind = _kind(outcome, is_roll)
                standing_for.setdefault(kind, outcome)
                odds[kind] = odds.get(kind, 0) + weight
        if s.turn and len(odds) > 1:
            positions = [features.rows(_glimpse(s, x), True) for x in standing_for.values()]
            taken = list(odds).index(_kind(drawn, is_roll))
            transcript.add_fork(positions, list(odds.values()), taken)
        s.land(drawn)


def _kind(outcome: Action, is_roll: bool) -> object:
    """One throw stands for all that have its total."""
    return outcome.a + outcome.b if is_roll else outcome.text


def _glimpse(s: Island, outcome: Action) -> Island:
    """The position once an outcome's consequences are over, without any thought about them."""
    s = s.copy()
    s.land(outcome)
    for _ in range(MOST_STEPS):
        if not s.stack or isinstance(s.top, Act):
            break
        if (chance := s.chance()) is not None:
            outcomes, weights = chance.outcomes(s)
            s.land(outcomes[weights.index(max(weights))])
        else:
            seat = s.top.waiting_for(s)[0]
            s.play(seat, _obvious(s, seat, s.top.options(s, seat)))
    return s


def _obvious(s: Island, seat: int, actions: list[Action]) -> Action:
    step = s.top
    if isinstance(step, Discard):
        return max(actions, key=lambda action: s.hands[seat][action.a])
    if isinstance(step, MoveRobber):
        on_land = [action for action in actions if action.kind == "robber"]
        return max(on_land, key=lambda action: _harm(s, seat, action.a), default=actions[0])
    return actions[0]


def _harm(s: Island, seat: int, land: int) -> int:
    found = 0
    for site in s.rules.graph.hex_sites[land] if s.numbers[land] else []:
        if (owner := s.site_owner[site]) != NOBODY:
            harvest = s.rules.pieces[s.site_piece[site]].harvest
            found += harvest * (OWN_HARM if owner == seat else s.points[owner])
    return found * pips(s.numbers[land])
