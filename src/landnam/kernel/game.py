"""A game as its referee holds it: the true state, the dice and the history."""

import operator
import os
from collections.abc import Sequence
from typing import Any, Final, SupportsIndex, cast

from landnam import pictures
from landnam.kernel import errors, luck, record
from landnam.kernel.action import NOBODY, Action
from landnam.kernel.errors import IllegalAction, InvalidOptions, LandnamError, brief
from landnam.kernel.event import Json, seen_by, without_secrets
from landnam.kernel.history import History
from landnam.kernel.luck import Luck
from landnam.kernel.state import State
from landnam.kernel.step import Chance

_UNSET: Final = object()


class Game:
    """One game in progress. Make it with `landnam.new_game` or `landnam.load`.

    Compiled code refuses an argument of another type than it declares. So seats are anything with
    an index, and an action is any object, for which a mistake gets an `IllegalAction`.
    """

    def __init__(self, state: State, history: History, dice: Luck, manual_chance: bool) -> None:
        self._state = state
        self._history = history
        self._luck = dice
        self._manual_chance = manual_chance
        self._options_seat: object = _UNSET
        self._options: tuple[Action, ...] = ()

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
        return [*s.top.waiting_for(s)]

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

    def view(self, seat: SupportsIndex | None) -> Json:
        """What a seat sees, ready for JSON. None is a spectator."""
        return self._state.ruleset.view(self._state, self._viewer(seat))

    def events(self, seat: SupportsIndex | None, start: SupportsIndex = 0) -> list[Json]:
        """The events from number `start` on, as a seat saw them. None is a spectator."""
        viewer = self._viewer(seat)
        return [seen_by(event, viewer) for event in self._history.events[operator.index(start) :]]

    def legal_actions(self, seat: SupportsIndex) -> Sequence[Action]:
        """All that a seat may do now, except compose a trade offer."""
        if seat is not self._options_seat:
            s = self._state
            number = (
                seat if type(seat) is int and 0 <= seat < s.ruleset.players else self._seat(seat)
            )
            self._options = tuple(s.top.options(s, number))
            self._options_seat = number
        return self._options

    def play(self, seat: SupportsIndex, action: object) -> list[Json]:
        """Play an action or its text. Returns the events that follow, as that seat sees them."""
        events: list[Json] = []
        player = self._play(seat, action, events)
        if self._state.confided:
            self._state.confided = False
            return [without_secrets(event, player) for event in events]
        return events

    def chance_outcomes(self) -> dict[str, float]:
        """With manual chance: each outcome that may be supplied now, and its probability."""
        step = self._state.chance()
        if step is None:
            return {}
        outcomes, weights = step.outcomes(self._state)
        total = sum(weights)
        return {o.text: w / total for o, w in zip(outcomes, weights, strict=True) if w}

    def supply_chance(self, outcome: object = None) -> list[Json]:
        """With manual chance: decide the pending outcome, or with None leave it to the dice.

        Returns the events that follow, as a spectator sees them.
        """
        step = self._state.chance()
        if step is None:
            raise IllegalAction(str(outcome), errors.NO_CHANCE)
        before = len(self._history.events)
        s = self._state
        chosen = None if outcome is None else self._possible(step, outcome)
        # A supplied outcome uses its number up too, so a replayed game has the same future.
        drawn = step.draw(s, self._luck.next())
        if chosen is not None and chosen.text != drawn.text:
            self._luck.since = self._luck.drawn
        self._land(chosen or drawn)
        return self.events(None, before)

    def copy(
        self, *, seed: SupportsIndex | None = None, manual_chance: bool | None = None
    ) -> "Game":
        """An independent game with the same future dice, or with its own if given a seed."""
        own = self._luck
        dice = own.copy() if seed is None else Luck(luck.new_key(checked_seed(seed)), own.drawn)
        manual = self._manual_chance if manual_chance is None else manual_chance
        other = Game(self._state.copy(), self._history.copy(), dice, manual)
        other._run_chance()
        return other

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record. It holds every secret, the future dice included."""
        record.write(path, self._record())

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, (self._state, self._history, self._luck, self._manual_chance)

    def __repr__(self) -> str:
        stage = f"won by {self.winners}" if self.is_over else f"turn {self.turn}"
        return f"<Game {self._state.ruleset.game}, {self.players} players, {stage}>"

    def _repr_svg_(self) -> str:
        """For notebooks, as a spectator sees it."""
        return pictures.as_svg(self.layout, self.view(None))

    def _record(self) -> list[Json]:
        header = record.header(self._history, self._luck, self._manual_chance)
        return [header, *record.moves(self._history), record.result(self._state, self._history)]

    def _play(self, seat: SupportsIndex, action: object, log: list[Json] | None = None) -> int:
        if seat is not self._options_seat:
            try:
                self.legal_actions(seat)
            except LandnamError:
                raise IllegalAction(str(action), errors.NO_SUCH_SEAT) from None
        player = cast(int, self._options_seat)
        for option in self._options:
            if option is action:
                break
        else:
            option = self._interpret(player, str(action), self._options)
        self._advance(player, option, log)
        return player

    def _advance(self, seat: int, action: Action, log: list[Json] | None) -> None:
        """Play an action that is known to be legal, and then the chance that follows."""
        s, history = self._state, self._history
        history.note(seat, action)
        self._options_seat = _UNSET
        s.log = log
        s.drop()
        s.top.play(s, seat, action)
        while (step := s.settle()).is_chance and not self._manual_chance:
            outcome = step.draw(s, self._luck.next())
            history.note(NOBODY, outcome)
            s.drop()
            step.land(s, outcome)
        s.log = None

    def _interpret(self, seat: int, text: str, options: Sequence[Action]) -> Action:
        s = self._state
        text = " ".join(text.split())
        for option in options:
            if option.text == text:
                return option
        if not s.stack:
            raise IllegalAction(text, errors.GAME_OVER)
        if s.chance():
            raise IllegalAction(text, errors.CHANCE_FIRST)
        return s.ruleset.interpret(s, seat, text)

    def _run_chance(self) -> None:
        while not self._manual_chance and (step := self._state.chance()):
            self._land(step.draw(self._state, self._luck.next()))

    def _possible(self, step: Chance[Any], text: object) -> Action:
        for outcome, weight in zip(*step.outcomes(self._state), strict=True):
            if weight and outcome.text == text:
                return outcome
        raise IllegalAction(str(text), errors.IMPOSSIBLE)

    def _land(self, outcome: Action) -> None:
        self._history.note(NOBODY, outcome)
        self._options_seat = _UNSET
        self._state.land(outcome)

    def _viewer(self, seat: SupportsIndex | None) -> int:
        return NOBODY if seat is None else self._seat(seat)

    def _seat(self, seat: SupportsIndex) -> int:
        if hasattr(seat, "__index__") and 0 <= operator.index(seat) < self.players:
            return int(operator.index(seat))
        raise LandnamError(f"There is no seat {brief(seat)}: seats are 0 to {self.players - 1}.")


def checked_seed(seed: SupportsIndex) -> int:
    try:
        return operator.index(seed)
    except TypeError:
        raise InvalidOptions(f"A seed is a whole number, not {brief(seed)}.") from None
