"""Answers that a seat gives ahead of time. They never depend on its hand, so they show nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

from landnam.island.base.offer import WAITING
from landnam.island.base.player_trade import open_offers
from landnam.island.state import Island
from landnam.kernel.event import Json
from landnam.kernel.game import Game

REFUSING_ROUNDS = 3


@dataclass
class StandingOrders:
    """Those that soon run out. The seats that it refuses for good are stored with the seat."""

    refuses_until: int = 0
    """The turn from which offers are welcome again."""
    passes: bool = False

    def give(self, game: Game, refuses: bool | None, passes: bool | None) -> None:
        if refuses is not None:
            self.refuses_until = game.turn + REFUSING_ROUNDS * game.players if refuses else 0
        if passes is not None:
            self.passes = passes

    def note_automatic_move(self, action: str) -> None:
        """An order to pass holds for one building phase only."""
        self.passes &= action != "end"

    def answer(self, game: Game, seat: int, refuse_from: Sequence[int]) -> str | None:
        s = game.engine.state
        step = s.decision()
        if self.passes and step is not None and step.ask(s)[0] == "special_build":
            return "end"
        refuses_all = game.turn < self.refuses_until and seat != s.active
        for offer in open_offers(s) if isinstance(s, Island) else ():
            # A counter-offer answers an offer of this seat's own.
            is_unasked = offer.answers[seat] == WAITING and not offer.terms.counters
            if is_unasked and (refuses_all or offer.maker in refuse_from):
                return f"decline {offer.id}"
        return None

    def to_json(self, game: Game, refuse_from: Sequence[int]) -> Json:
        return {
            "refuse_offers": game.turn < self.refuses_until,
            "pass_building": self.passes,
            "refuse_from": list(refuse_from),
        }
