"""The part of a view that every game has."""

from landnam.kernel.action import NOBODY
from landnam.kernel.event import Json
from landnam.kernel.state import State


def table_view(s: State, seat: int, family: str) -> Json:
    step = s.decision()
    return {
        "family": family,
        "game": s.ruleset.game,
        "seat": None if seat == NOBODY else seat,
        "turn": s.turn,
        "active": s.active,
        "waiting_for": [] if step is None else list(step.waiting_for(s)),
        "ask": None if step is None else dict(zip(("key", "params"), step.ask(s), strict=True)),
        "winners": list(s.winners),
    }
