"""All that a bot is given. It holds no secret, so there is nothing in it to find."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from landnam.kernel import luck
from landnam.kernel.action import Action
from landnam.kernel.event import Json
from landnam.kernel.game import Game, checked_seed
from landnam.kernel.hidden import redeal
from landnam.kernel.history import History
from landnam.kernel.state import State
from landnam.kernel.witness import Witness

_TRIES = 50
_TRIES_WHEN_STUCK = 2000


class Observation:
    """What one seat may know at one moment."""

    def __init__(
        self, s: State, seat: int, actions: Sequence[Action], witness: Witness, key: bytes
    ) -> None:
        self.seat = seat
        self.legal_actions = actions
        self.events: Sequence[Json] = tuple(witness.events)
        self._known = [hand.copy() for hand in witness.known]
        self._key = key
        self._blank = s.copy()
        redeal(self._blank, seat, None, {})
        if s.winners:
            # The end shows hidden points, which the blank state has lost.
            self.view = s.ruleset.view(s, seat)

    @cached_property
    def view(self) -> Json:
        return self._blank.ruleset.view(self._blank, self.seat)

    @property
    def layout(self) -> Json:
        return self._blank.ruleset.layout()

    @cached_property
    def random(self) -> Random:
        """A generator for the bot's own use, so that a seeded game repeats."""
        return Random(self._key)

    def imagine(self, *, seed: int | None = None, manual_chance: bool = False) -> Game:
        """A whole game that fits what this seat has seen, with dice of its own.

        Cards that the seat saw reach a hand, and that cannot have left it, are there. The other
        hidden cards are dealt at random.
        """
        key = luck.new_key(self.random.getrandbits(64) if seed is None else checked_seed(seed))
        s = self._imagined_state(key)
        game = Game(s, History(None, s.copy(), self._known), luck.Luck(key), manual_chance)
        game._run_chance()
        return game

    def _imagined_state(self, key: bytes) -> State:
        s = self._blank.copy()
        deal = luck.Luck(luck.derive(key, "secrets"))
        known = dict(zip(s.ruleset.hand_rows, self._known, strict=False))
        for tries in range(1, _TRIES_WHEN_STUCK + 1):
            redeal(s, self.seat, deal, known)
            if (tries >= _TRIES or s.is_plausible()) and not self._is_stuck(s):
                return s
        s.settle()  # Passes over the decision that no deal was found for.
        return s

    def _is_stuck(self, s: State) -> bool:
        """Whoever is in the middle of paying for something must have been dealt the means."""
        others = [seat for seat in s.top.waiting_for(s) if seat != self.seat]
        return not all(s.top.options(s, seat) for seat in others)


def observe(game: Game, seat: int) -> Observation:
    """What a seat may know of a game now, to hand to a bot."""
    seat = game._seat(seat)
    history = game._history
    key = luck.derive(game._luck.key, f"bot {seat} {len(history.moves)}")
    witness = history.witness(seat)
    return Observation(game._state, seat, game.legal_actions(seat), witness, key)
