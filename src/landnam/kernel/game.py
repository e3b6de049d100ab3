"""A game as its referee holds it: the true state, the dice and the history."""

import operator
import os
from collections.abc import Sequence
from typing import Any

from landnam.kernel import errors, luck, record
from landnam.kernel.action import NOBODY, Action
from landnam.kernel.errors import IllegalAction, InvalidOptions, LandnamError, brief
from landnam.kernel.event import Json
from landnam.kernel.history import History
from landnam.kernel.state import State
from landnam.kernel.step import Chance, Decision


class Game:
    """One game in progress. Make it with `landnam.new_game` or `landnam.load`."""

    def __init__(self, state: State, history: History, key: bytes, manual_chance: bool) -> None:
        self._state = state
        self._history = history
        self._key = key
        self._manual_chance = manual_chance
        self._drawn = 0
        self._options_seat = NOBODY
        self._options: tuple[Action, ...] = ()
        state.log = history.events

    @property
    def players(self) -> int:
        return self._state.ruleset.players

    @property
    def turn(self) -> int:
        """How many turns have begun."""
        return self._state.turn

    @property
    def is_over(self) -> bool:
        return not self._state.stack

    @property
    def waiting_for(self) -> list[int]:
        """The seats that owe a decision: none once it is over, or while chance is awaited."""
        s = self._state
        step = s.decision()
        return [] if step is None else list(step.waiting_for(s))

    @property
    def winners(self) -> list[int]:
        return list(self._state.winners)

    @property
    def scores(self) -> list[int]:
        """One total per seat, hidden points included."""
        return [self._state.score(seat) for seat in range(self.players)]

    @property
    def layout(self) -> Json:
        """The fixed shape of the board."""
        return self._state.ruleset.layout()

    def view(self, seat: int | None) -> Json:
        """What a seat sees, ready for JSON. None is a spectator."""
        return self._state.ruleset.view(self._state, self._viewer(seat))

    def events(self, seat: int | None, start: int = 0) -> list[Json]:
        """The events from number `start` on, as a seat saw them. None is a spectator."""
        viewer = self._viewer(seat)
        return [event.seen_by(viewer) for event in self._history.events[start:]]

    def legal_actions(self, seat: int) -> Sequence[Action]:
        """All that a seat may do now, except compose a trade offer."""
        if type(seat) is not int or not 0 <= seat < self._state.ruleset.players:
            seat = self._seat(seat)
        if seat != self._options_seat:
            s = self._state
            step = s.decision()
            self._options = () if step is None else tuple(step.options(s, seat))
            self._options_seat = seat
        return self._options

    def play(self, seat: int, action: Action | str) -> list[Json]:
        """Play an action or its text. Returns the events that follow, as that seat sees them."""
        events = self._history.events
        before = len(events)
        seat = self._play(seat, action)
        return [event.seen_by(seat) for event in events[before:]]

    def chance_outcomes(self) -> dict[str, float]:
        """With manual chance: each outcome that may be supplied now, and its probability."""
        step = self._state.chance()
        if step is None:
            return {}
        outcomes, weights = step.outcomes(self._state)
        total = sum(weights)
        return {o.text: w / total for o, w in zip(outcomes, weights, strict=True) if w}

    def supply_chance(self, outcome: str | None = None) -> list[Json]:
        """With manual chance: decide the pending outcome, or with None leave it to the dice.

        Returns the events that follow, as a spectator sees them.
        """
        step = self._state.chance()
        if step is None:
            raise IllegalAction(str(outcome), errors.NO_CHANCE)
        before = len(self._history.events)
        self._land(self._draw(step) if outcome is None else self._possible(step, outcome))
        return self.events(None, before)

    def copy(self, *, seed: int | None = None, manual_chance: bool | None = None) -> "Game":
        """An independent game with the same future dice, or with its own if given a seed."""
        key = self._key if seed is None else luck.new_key(checked_seed(seed))
        manual = self._manual_chance if manual_chance is None else manual_chance
        other = Game(self._state.copy(), self._history.copy(), key, manual)
        other._drawn = self._drawn
        other._run_chance()
        return other

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record. It holds every secret, the future dice included."""
        header = record.header(self._history, self._key, self._manual_chance)
        record.write(path, [header, *record.moves(self._history), record.result(self._state)])

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        arguments = (self._state, self._history, self._key, self._manual_chance)
        return Game, arguments, {"_drawn": self._drawn}

    def __repr__(self) -> str:
        stage = f"won by {self.winners}" if self.is_over else f"turn {self.turn}"
        return f"<Game {self._state.ruleset.game}, {self.players} players, {stage}>"

    def _play(self, seat: int, action: Action | str) -> int:
        s = self._state
        if type(seat) is not int or not 0 <= seat < s.ruleset.players:
            try:
                seat = self._seat(seat)
            except LandnamError:
                raise IllegalAction(str(action), errors.NO_SUCH_SEAT) from None
        options = self._options if seat == self._options_seat else self.legal_actions(seat)
        if type(action) is not Action or action not in options:
            action = self._interpret(seat, str(action), options)
        history = self._history
        history.moves.append((seat, action, len(history.events)))
        self._options_seat = NOBODY
        s.play(seat, action)
        self._run_chance()
        return seat

    def _interpret(self, seat: int, text: str, options: Sequence[Action]) -> Action:
        s = self._state
        text = " ".join(text.split())
        for option in options:
            if option.text == text:
                return option
        if not s.stack:
            raise IllegalAction(text, errors.GAME_OVER)
        if not isinstance(s.stack[-1], Decision):
            raise IllegalAction(text, errors.CHANCE_FIRST)
        return s.ruleset.interpret(s, seat, text)

    def _run_chance(self) -> None:
        stack = self._state.stack
        while stack and not self._manual_chance:
            step = stack[-1]
            if not isinstance(step, Chance):
                break
            self._land(self._draw(step))

    def _draw(self, step: Chance[Any]) -> Action:
        outcomes, weights = step.outcomes(self._state)
        left = luck.number(self._key, self._drawn, sum(weights))
        index = 0
        for weight in weights:
            left -= weight
            if left < 0:
                break
            index += 1
        return outcomes[index]

    def _possible(self, step: Chance[Any], text: str) -> Action:
        for outcome, weight in zip(*step.outcomes(self._state), strict=True):
            if weight and outcome.text == text:
                return outcome
        raise IllegalAction(str(text), errors.IMPOSSIBLE)

    def _land(self, outcome: Action) -> None:
        history = self._history
        history.moves.append((NOBODY, outcome, len(history.events)))
        self._drawn += 1
        self._options_seat = NOBODY
        self._state.land(outcome)

    def _viewer(self, seat: int | None) -> int:
        return NOBODY if seat is None else self._seat(seat)

    def _seat(self, seat: int) -> int:
        if hasattr(seat, "__index__") and 0 <= operator.index(seat) < self.players:
            return int(operator.index(seat))
        raise LandnamError(f"There is no seat {brief(seat)}: seats are 0 to {self.players - 1}.")


def checked_seed(seed: int) -> int:
    try:
        return operator.index(seed)
    except TypeError:
        raise InvalidOptions(f"A seed is a whole number, not {brief(seed)}.") from None
