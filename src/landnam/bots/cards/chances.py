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


def rows_of(s: CardState) -> list[bytes]:
    return [PlayerFeatures(s, seat).with_hand(tuple(s.hands[seat])) for seat in s.ruleset.seats]


def chances_at(s: CardState) -> list[float]:
    """By seat, at the end of a turn or of the game."""
    if s.winners:
        return [(seat in s.winners) / len(s.winners) for seat in s.ruleset.seats]
    net = shipped("cards").for_chances(GUESSES)
    return softmax([net.score(row) for row in rows_of(s)])


class CardChances:
    """The valuation knows the ends of turns, so it plays each imagined game on to the next."""

    def __init__(self, observation: Observation, random: Random, worlds: int = WORLDS) -> None:
        self._knowledge = observation.knowledge
        self._keys = [random.randbytes(32) for _ in range(worlds)]
        self._net = shipped("cards").for_chances(GUESSES)

    def by_seat(self) -> list[float]:
        each = [chances_at(self._end_of_turn(key, None)) for key in self._keys]
        return [sum(chances) / len(each) for chances in zip(*each, strict=True)]

    def after(self, action: Action) -> float:
        ended = self.endings(action, len(self._keys))
        return sum([chances_at(s)[self._knowledge.seat] for s in ended]) / len(ended)

    def endings(self, action: Action, worlds: int) -> list[CardState]:
        """How the turn ends after an action, in so many of the imagined games."""
        return [self._end_of_turn(key, action) for key in self._keys[:worlds]]

    def _end_of_turn(self, key: bytes, first: Action | None) -> CardState:
        s, random = self._knowledge.imagined_state(key), Random(key)
        assert isinstance(s, CardState)
        while s.stack:
            if s.top.is_chance:
                s.land(s.top.draw(s, random.getrandbits(62)))
                continue
            seat = s.top.waiting_for(s)[0] if first is None else self._knowledge.seat
            action, first = first or self._best(s, seat), None
            if action.kind == "end":
                break
            s.play(seat, action)
        return s

    def _best(self, s: CardState, seat: int) -> Action:
        values = LearnedHandValue(s, seat, current_turn(s), self._net)
        return choose(values, s.top.options(s, seat), [[0] * len(hand) for hand in s.hands])
