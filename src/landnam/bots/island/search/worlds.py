"""Imagining the hidden cards."""

from collections.abc import Sequence
from random import Random

from landnam.bots.island.search.card_counting import CardCounter
from landnam.island.state import Island
from landnam.kernel.event import Json
from landnam.kernel.observation import Observation


class Worlds:
    """It counts the cards through one game, as one seat sees it."""

    def __init__(self, s: Island) -> None:
        self._rules = s.rules
        self._counter = CardCounter(s.rules.players, s.rules.goods)
        self._events: Sequence[Json] = ()

    def follows(self, observation: Observation) -> bool:
        """Whether this is the game that it has been counting, at the same point or a later one."""
        is_alike = observation.knowledge.blank.ruleset is self._rules and len(self._events) > 0
        return is_alike and observation.events[: len(self._events)] == self._events

    def imagine(self, observation: Observation, count: int, random: Random) -> list[Island]:
        """Games with hands that fit the count."""
        self._events = observation.events
        self._counter.catch_up(observation.events)
        blank, found = observation.knowledge.blank, []
        assert isinstance(blank, Island)
        for _ in range(count):
            hands = self._counter.hands(blank, random)
            # The counter keeps only the likeliest deals, so a hand that is shown may refute it.
            if hands is not None and not _hold_all(hands, observation.knowledge.known):
                hands = None
            s = observation.knowledge.imagined_state(random.randbytes(32), hands)
            assert isinstance(s, Island)
            found.append(s)
        return found


def _hold_all(hands: list[list[int]], sure: list[list[int]]) -> bool:
    for seat, cards in enumerate(sure):
        for good, count in enumerate(cards):
            if hands[seat][good] < count:
                return False
    return True
