"""Judging the decisions on an island."""

from collections.abc import Sequence
from random import Random

from landnam.bots.island.expert import EFFORT
from landnam.bots.island.forecast import Forecaster
from landnam.bots.island.search.rollout import Branch
from landnam.bots.island.search.turn_planner import Effort
from landnam.bots.island.search.worlds import Worlds
from landnam.bots.island.trading.appraisal import without_offers
from landnam.island.base.founding import FoundBuilding
from landnam.island.base.player_trade import ANSWERS
from landnam.island.choice import Act
from landnam.island.state import Island
from landnam.kernel.action import Action
from landnam.kernel.observation import Observation
from landnam.review import island_reasons
from landnam.review.judge import Judge, Outcome, Why, by_winning

WORLDS = 8
SEQUEL = Effort(3, 6, 300, 3)
_DEALS = ("accept", "confirm")


class IslandJudge(Judge):
    noise = 0.2

    def __init__(self, s: Island) -> None:
        self._forecaster = Forecaster(s, self.is_late)
        self._counter = Worlds(s)
        self._worlds: list[Island] = []

    def look(self, observation: Observation) -> None:
        super().look(observation)
        self._seat, self._worlds = observation.seat, []

    def _imagined(self) -> list[Island]:
        if not self._worlds:
            worlds = self._counter.imagine(self._observation, WORLDS, Random(0))
            self._worlds = worlds[: 1 if all(s.rows == worlds[0].rows for s in worlds) else None]
        return self._worlds

    def alternatives(self, played: Action) -> Sequence[Action]:
        """Offers and refusals are not judged, since nobody knows what would have come of them."""
        legal = self._observation.legal_actions
        if played.kind in _DEALS:
            return [x for x in legal if x.kind in ANSWERS and x.a == played.a]
        moves = [action for action in legal if action.kind not in ANSWERS]
        return moves if played in moves else []

    def survey(self, actions: Sequence[Action], played: Action) -> dict[Action, float]:
        forecaster, s = self._forecaster, self._imagined()[0]
        if played.kind in ANSWERS:
            return super().survey(actions, played)
        values = forecaster.player.weigh(without_offers(s.copy()), self._seat, actions, EFFORT)
        if played not in values:
            moved = forecaster.move(s, self._seat, played)
            values[played] = forecaster.plan(moved, self._seat, SEQUEL).value
        offset = forecaster.offset(s, self._seat)
        return {action: forecaster.chance(value, offset) for action, value in values.items()}

    def study(self, action: Action) -> Outcome:
        forecaster, seat, found = self._forecaster, self._seat, Outcome(action, [])
        for s in self._imagined():
            moved = forecaster.move(s, seat, action)
            ended = forecaster.plan(moved, seat, SEQUEL)
            is_founding = isinstance(s.top, FoundBuilding)
            value = forecaster.player.once_founded(moved, seat) if is_founding else ended.value
            found.chances.append(forecaster.chance(value, forecaster.offset(s, seat)))
            found.moved.append((self._purpose(s, moved) if action.kind == "bank" else moved).s)
            found.ended.append(ended.s)
        return found

    def _purpose(self, s: Island, moved: Branch) -> Branch:
        """The last move of the turn's plan that was not open before `moved`, or else `moved`.

        A trade with the bank may also pay for one more of something that was open already.
        """
        was_open, found = set(s.top.options(s, self._seat)), moved
        for _ in range(SEQUEL.depth):
            if not isinstance(moved.s.top, Act) or moved.s.top.seat != self._seat:
                break
            action = self._best(moved.s)
            if action.kind in ("roll", "end"):
                break
            moved = self._forecaster.move(moved.s, self._seat, action)
            if action.kind != "bank" and (action not in was_open or found.first.kind == "bank"):
                found = moved
        return found

    def _best(self, s: Island) -> Action:
        values = self._forecaster.player.weigh(s, self._seat, s.top.options(s, self._seat), SEQUEL)
        return max(values, key=values.__getitem__)

    def follow_up(self, action: Action) -> Action | None:
        """The choice that it asks for at once, or else the purchase that it makes possible."""
        s = without_offers(self._imagined()[0].copy())
        if action.kind in (*ANSWERS, "roll", "end") or not isinstance(s.top, Act):
            return None
        after = s.copy()
        after.play(self._seat, action)
        if not isinstance(after.top, Act) and after.top.waiting_for(after) == (self._seat,):
            return self._best(after)
        if after.top.is_chance or "end" not in [x.kind for x in s.top.options(s, self._seat)]:
            return None
        purpose = self._purpose(s, self._forecaster.move(s, self._seat, action)).first
        return None if purpose is action else purpose

    def reasons(self, better: Outcome, worse: Outcome, whole_turn: bool) -> list[Why]:
        if wins := by_winning(better, worse, self._seat):
            return wins
        if worse.chances.count(0) > better.chances.count(0):
            return [island_reasons.DENIES_WIN]
        # The imagined game in which the two differ by a middling amount stands for all.
        gaps = [a - b for a, b in zip(better.chances, worse.chances, strict=True)]
        typical = gaps.index(sorted(gaps)[len(gaps) // 2])
        # What follows a forced choice hangs on a guess, such as at the card that is stolen.
        whole_turn = whole_turn and isinstance(without_offers(self._imagined()[0].copy()).top, Act)
        a, b = [(each.ended if whole_turn else each.moved)[typical] for each in (better, worse)]
        assert isinstance(a, Island)
        assert isinstance(b, Island)
        return island_reasons.between(a, b, self._seat, self._forecaster)
