"""Each seat's chance of winning the card game, and the observer's after each action."""

from random import Random
from typing import Final

from landnam.bots.cards.learned import GUESSES, LearnedHandValue, PlayerFeatures
from landnam.bots.cards.play import choose
from landnam.bots.learning.net import shipped, softmax
from landnam.cards.state import CardState
from landnam.cards.turn import current_turn
from landnam.kernel.action import Action
from landnam.kernel.observation import Observation

WORLDS: Final = 8


class CardChances:
    """The valuation knows the ends of turns, so it plays each imagined game on to the next."""

    def __init__(self, observation: Observation, random: Random) -> None:
        self._knowledge = observation.knowledge
        self._keys = [random.randbytes(32) for _ in range(WORLDS)]
        self._net = shipped("cards").for_chances(GUESSES)

    def by_seat(self) -> list[float]:
        each = [self._at_end_of_turn(key, None) for key in self._keys]
        return [sum(chances) / WORLDS for chances in zip(*each, strict=True)]

    def after(self, action: Action) -> float:
        seat = self._knowledge.seat
        return sum([self._at_end_of_turn(key, action)[seat] for key in self._keys]) / WORLDS

    def _at_end_of_turn(self, key: bytes, first: Action | None) -> list[float]:
        s, random = self._knowledge.imagined_state(key), Random(key)
        assert isinstance(s, CardState)
        while s.stack:
            if s.top.is_chance:
                s.land(s.top.draw(s, random.getrandbits(62)))
                continue
            seat = s.top.waiting_for(s)[0] if first is None else self._knowledge.seat
            action, first = first or self._best(s, seat), None
            if action.kind == "end":
                rows = [PlayerFeatures(s, x).with_hand(tuple(s.hands[x])) for x in s.ruleset.seats]
                return softmax([self._net.score(row) for row in rows])
            s.play(seat, action)
        return [(seat in s.winners) / len(s.winners) for seat in s.ruleset.seats]

    def _best(self, s: CardState, seat: int) -> Action:
        values = LearnedHandValue(s, seat, current_turn(s), self._net)
        return choose(values, s.top.options(s, seat), [[0] * len(hand) for hand in s.hands])
