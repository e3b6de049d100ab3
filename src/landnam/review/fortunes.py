"""Each seat's chance of winning through a game, with all hands open, and what changed it."""

from typing import NamedTuple

from landnam import catalogue
from landnam.bots.cards.chances import chances_at
from landnam.bots.dice.chances import chances
from landnam.bots.island.forecast import Forecaster
from landnam.bots.island.search.weighing import never_late
from landnam.bots.learning.net import softmax
from landnam.cards.state import CardState
from landnam.dice.state import Sheets
from landnam.island.base.founding import FoundBuilding
from landnam.island.base.robber import MoveRobber
from landnam.island.choice import Act
from landnam.island.state import Island
from landnam.kernel.action import NOBODY, Action
from landnam.kernel.event import Json
from landnam.kernel.game import Game
from landnam.kernel.replay import retraced
from landnam.kernel.state import State


class Fortunes(NamedTuple):
    chances: list[list[float]]
    """Before each decision and at the end, by seat."""
    causes: dict[str, list[float]]
    """By cause, such as `dice`, and by seat: the sum of what it did to the chance."""
    cause_by_move: dict[int, str]
    """For each decision whose effect is counted under one of those."""


class Onlooker:
    """Where its valuation knows no such position, as in the midst of discards, the chances stay."""

    def __init__(self, players: int, *causes: str) -> None:
        self.chances = [1 / players] * players
        self.causes = {cause: [0.0] * players for cause in causes}
        self.cause: str | None = None
        """Of all that has happened since the chances last changed."""

    def see(self, s: State, mover: int, action: Action, events: list[Json]) -> None:
        """A move that is about to be made, after `reach` was told of its position."""

    def _chances_at(self, s: State) -> list[float] | None:
        raise NotImplementedError

    def reach(self, s: State) -> None:
        won = [(seat in s.winners) / max(1, len(s.winners)) for seat in s.ruleset.seats]
        found = won if s.winners else self._chances_at(s)
        if found is not None:
            if self.cause in self.causes:
                self._credit(self.cause, found, self.chances)
            self.chances, self.cause = found, None

    def _credit(self, cause: str, after: list[float], before: list[float]) -> None:
        sums = zip(self.causes[cause], after, before, strict=True)
        self.causes[cause] = [total + a - b for total, a, b in sums]


class IslandOnlooker(Onlooker):
    def __init__(self, s: Island) -> None:
        super().__init__(s.rules.players, "dice", "sevens", "robber", "draws", "trades")
        self._evaluator = Forecaster(s, never_late).teller.evaluator(0, True)

    def _chances_at(self, s: State) -> list[float] | None:
        assert isinstance(s, Island)
        is_known = isinstance(s.top, (Act, FoundBuilding, MoveRobber))
        return softmax(self._evaluator.scores(s)) if is_known else None

    def see(self, s: State, mover: int, action: Action, events: list[Json]) -> None:
        totals = [event["total"] for event in events if event["kind"] == "rolled"]
        if totals and mover == NOBODY:
            self.cause = "sevens" if totals[0] == 7 else "dice"
        elif isinstance(s.top, MoveRobber):
            self.cause = "robber"
        elif any(event["kind"] == "traded" for event in events):
            self.cause = "trades"
        elif mover == NOBODY and self.cause is None and s.turn and action.kind != "roll":
            self.cause = "draws"


class DiceOnlooker(Onlooker):
    def _chances_at(self, s: State) -> list[float]:
        assert isinstance(s, Sheets)
        return chances(s, NOBODY, ())[0]

    def see(self, s: State, mover: int, action: Action, events: list[Json]) -> None:
        self.cause = "dice" if mover == NOBODY else None


class CardOnlooker(Onlooker):
    """Its valuation knows the ends of turns. A draw is measured against the others that it had."""

    def _chances_at(self, s: State) -> None:
        return None

    def see(self, s: State, mover: int, action: Action, events: list[Json]) -> None:
        assert isinstance(s, CardState)
        if mover != NOBODY and action.kind == "end":
            self.chances = chances_at(s)
        elif s.turn and (chance := s.chance()) is not None:
            outcomes, weights = chance.outcomes(s)
            drawn = _after(s, action)
            for outcome, weight in zip(outcomes, weights, strict=True):
                if share := weight / sum(weights):
                    other = _after(s, outcome)
                    self._credit("draws", [share * x for x in drawn], [share * x for x in other])


def _after(s: CardState, outcome: Action) -> list[float]:
    landed = s.copy()
    landed.land(outcome)
    return chances_at(landed)


def fortunes(game: Game) -> Fortunes:
    history, found, cause_by_move = game.engine.history, list[list[float]](), {}
    s = next(retraced(game, 0, catalogue.open_game)).engine.state.copy()
    onlooker = _onlooker(s)
    onlooker.reach(s)
    for index, (mover, action) in enumerate(zip(history.movers, history.moves, strict=True)):
        onlooker.see(s, mover, action, history.events_of(index))
        if mover == NOBODY:
            s.land(action)
        else:
            if onlooker.cause:
                cause_by_move[len(found)] = onlooker.cause
            found.append(onlooker.chances)
            s.play(mover, action)
        onlooker.reach(s)
    return Fortunes([*found, onlooker.chances], onlooker.causes, cause_by_move)


def _onlooker(s: State) -> Onlooker:
    if isinstance(s, Island):
        return IslandOnlooker(s)
    if isinstance(s, CardState):
        return CardOnlooker(s.ruleset.players, "draws")
    return DiceOnlooker(s.ruleset.players, "dice")
