"""What an action leads to in one imagined game, if the rest of the turn is played well."""

from collections.abc import Callable
from typing import Final

from landnam.bots.island.features.players import Features
from landnam.bots.island.search.rollout import Branch
from landnam.bots.island.search.turn_planner import Effort
from landnam.bots.island.search.weighing import Weigher
from landnam.bots.island.trading.appraisal import without_offers
from landnam.bots.island.value.learned import WON, chance_of, eager
from landnam.bots.learning.net import shipped
from landnam.island.base.offer import ACCEPTED
from landnam.island.base.player_trade import ANSWERS, open_offers
from landnam.island.base.wares import holds, swap
from landnam.island.choice import Act
from landnam.island.state import Island
from landnam.kernel.action import Action

_MOVE: Final = Effort(1, 1, 0, 3)


class Forecaster:
    """The output by which `expert` plays compares moves best, and the other knows the chances."""

    def __init__(self, s: Island, is_late: Callable[[], bool]) -> None:
        self.features = features = Features(s)
        self.net = eager(shipped("islands"), features)
        self.player = Weigher(features, self.net, is_late)
        self.teller = Weigher(features, shipped("islands").for_chances(features.guesses), is_late)

    def offset(self, s: Island, seat: int) -> float:
        """What to add to a value near this position, for it to stand for the true chance."""
        told, played = self.teller.evaluator(seat, True), self.player.evaluator(seat, True)
        return told.value(s) - played.value(s)

    def chance(self, value: float, offset: float) -> float:
        return float(value > 0) if abs(value) > WON else chance_of(value + offset)

    def move(self, s: Island, seat: int, action: Action) -> Branch:
        """The action alone, with the draws and the forced choices that it brings."""
        player = self.player
        if action.kind in ANSWERS:
            s = _answered(s.copy(), seat, action)
            return Branch(action, s, player.evaluator(seat, True).value(s), 0.0)
        s = without_offers(s.copy())
        if action.kind in ("roll", "end"):
            return Branch(action, s, player.evaluator(seat, action.kind == "roll").value(s), 0.0)
        planner = player.planner(seat, True, _MOVE)
        return planner.move(s, action) if isinstance(s.top, Act) else planner.answer(s, action)

    def plan(self, moved: Branch, seat: int, effort: Effort) -> Branch:
        """A move with the rest of the turn. After a deal, that may be the other side's turn."""
        action, s = moved.first, moved.s
        if action.kind == "end":
            return moved
        if action.kind not in ANSWERS or s.active == seat:
            return self.player.with_sequel(moved, seat, effort)
        rest = self.player.rest_of_turn(s, s.active, effort) or moved
        return Branch(action, rest.s, self.player.evaluator(seat, False).value(rest.s), 0.0)


def _answered(s: Island, seat: int, action: Action) -> Island:
    """An offer that is accepted is taken to go through, with this seat or with another."""
    (offer,) = [offer for offer in open_offers(s) if offer.id == action.a]
    takers = [x for x, answer in enumerate(offer.answers) if answer == ACCEPTED and x != seat]
    if action.kind != "decline":
        takers = {"accept": [seat], "confirm": [action.b], "withdraw": []}[action.kind]
    terms = offer.terms
    if takers and holds(s, offer.maker, terms.give) and holds(s, takers[0], terms.want):
        swap(s, offer.maker, takers[0], terms.give, terms.want)
    return without_offers(s)
