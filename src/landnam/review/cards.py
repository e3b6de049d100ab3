"""Judging the decisions of the card game."""

from collections.abc import Sequence
from random import Random

from landnam.bots.cards.chances import CardChances, chances_at, rows_of
from landnam.bots.cards.learned import GUESSES
from landnam.bots.learning.net import shipped
from landnam.cards.state import CardState
from landnam.kernel.action import Action
from landnam.kernel.observation import Observation
from landnam.review.attribution import Difference, weightiest
from landnam.review.judge import RIVAL, USEFUL_CARDS, Judge, Outcome, Why, by_winning, scores_more

WORLDS = 24
FIRST_WORLDS = 3

EXCHANGES = Why("exchanges", "It lets you swap more cards in each turn.")
DRAWS = Why("draws", "It lets you draw more cards in each turn.")


class CardJudge(Judge):
    noise = 0.25

    def look(self, observation: Observation) -> None:
        super().look(observation)
        self._chances = CardChances(observation, Random(0), WORLDS)

    def survey(self, actions: Sequence[Action], played: Action) -> dict[Action, float]:
        return {action: self._outcome(action, FIRST_WORLDS).chance for action in actions}

    def study(self, action: Action) -> Outcome:
        return self._outcome(action, WORLDS)

    def _outcome(self, action: Action, worlds: int) -> Outcome:
        ended, seat = self._chances.endings(action, worlds), self._observation.seat
        return Outcome(action, [chances_at(s)[seat] for s in ended], [*ended], [*ended])

    def reasons(self, better: Outcome, worse: Outcome, whole_turn: bool) -> list[Why]:
        seat, net = self._observation.seat, shipped("cards").for_chances(GUESSES)
        if wins := by_winning(better, worse, seat):
            return wins
        gains: dict[Why, float] = {}
        for a, b in zip(better.ended, worse.ended, strict=True):
            assert isinstance(a, CardState)
            assert isinstance(b, CardState)
            pairs = zip(rows_of(a), rows_of(b), strict=True)
            for gain, why in _reasons([Difference(net, GUESSES, *pair) for pair in pairs], seat):
                gains[why] = gains.get(why, 0.0) + gain / len(better.ended)
        return weightiest([(gain, why) for why, gain in gains.items()])


def _reasons(differences: list[Difference], seat: int) -> list[tuple[float, Why]]:
    own, rivals = differences[seat], differences[:seat] + differences[seat + 1 :]
    found = [(own.gain(own.named("hand", "excess", "near", "market")), USEFUL_CARDS)]
    if own.more("points") > 0:
        points = own.named("points", "settlements", "cities")
        found.append((own.gain(points), scores_more(own.more("points"))))
    for name, row, why in (("exchanges", "road", EXCHANGES), ("draws", "knight", DRAWS)):
        if own.more(name) > 0:
            found.append((own.gain([name, f"{row} count", f"{row} odd"]), why))
    for theirs in rivals:
        held = theirs.named("points", "count", "odd", "exchanges", "draws", "hand")
        found.append((-theirs.gain(held) / len(rivals), RIVAL))
    return found
