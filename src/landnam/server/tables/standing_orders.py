"""Answers that a seat gives ahead of time. They never depend on its hand, so they show nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

from landnam.island.base.extra_turns import SPECIAL_BUILD, OfferSpecialBuild
from landnam.island.base.offer import WAITING
from landnam.island.base.player_trade import open_offers
from landnam.island.base.turns import BeginTurn, EndTurn
from landnam.island.choice import Act
from landnam.island.state import Island
from landnam.kernel.event import Json
from landnam.kernel.game import Game

REFUSING_ROUNDS = 3


@dataclass
class StandingOrders:
    """Those that soon run out. The seats that it refuses for good are stored with the seat."""

    refuses_until: int = 0
    """The turn from which offers are welcome again."""
    passes_after: int | None = None
    """The turn whose special building phase it passes, or is passed over in."""

    def give(self, game: Game, seat: int, refuses: bool | None, passes: bool | None) -> None:
        if refuses is not None:
            self.refuses_until = game.turn + REFUSING_ROUNDS * game.players if refuses else 0
        if passes is not None:
            self.passes_after = _next_building(game, seat) if passes else None

    def _passes(self, game: Game, seat: int) -> bool:
        return self.passes_after is not None and self.passes_after == _next_building(game, seat)

    def answer(self, game: Game, seat: int, refuse_from: Sequence[int]) -> str | None:
        s = game.engine.state
        step = s.decision()
        if self._passes(game, seat) and step is not None and step.ask(s)[0] == SPECIAL_BUILD.name:
            return "end"
        refuses_all = game.turn < self.refuses_until and seat != s.active
        for offer in open_offers(s) if isinstance(s, Island) else ():
            # A counter-offer answers an offer of this seat's own.
            is_unasked = offer.answers[seat] == WAITING and not offer.terms.counters
            if is_unasked and (refuses_all or offer.maker in refuse_from):
                return f"decline {offer.id}"
        return None

    def to_json(self, game: Game, seat: int, refuse_from: Sequence[int]) -> Json:
        return {
            "refuse_offers": game.turn < self.refuses_until,
            "pass_building": self._passes(game, seat),
            "refuse_from": list(refuse_from),
        }


def _next_building(game: Game, seat: int) -> int | None:
    """The turn after which a seat next has its place in the special building phase."""
    for step in reversed(game.engine.state.stack):
        is_building = isinstance(step, Act) and step.part == SPECIAL_BUILD and step.seat == seat
        is_queued = isinstance(step, OfferSpecialBuild) and step.seat == seat
        if is_building or is_queued or (isinstance(step, EndTurn) and step.seat != seat):
            return game.turn
        if isinstance(step, BeginTurn):
            # Nobody has a place after their own turn.
            return game.turn + (2 if step.seat == seat else 1)
    return None
