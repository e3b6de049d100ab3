"""The changing half of a game: rows of integers and a stack of steps."""

from typing import Any, Self

from landnam.kernel.action import Action
from landnam.kernel.event import Event
from landnam.kernel.ruleset import Ruleset
from landnam.kernel.step import Chance, Decision, Step


class State:
    def __init__(self, rules: Ruleset, rows: list[list[int]]) -> None:
        self.ruleset = rules
        self.rows = rows
        self.stack: list[Step[Any]] = []
        self.turn = 0
        self.active = 0
        self.winners: tuple[int, ...] = ()
        self.log: list[Event] | None = None
        """Where events go, if anyone listens."""

    def copy(self) -> Self:
        """An independent state that nobody listens to."""
        other = type(self)(self.ruleset, [row.copy() for row in self.rows])
        other.stack = self.stack.copy()
        other.turn = self.turn
        other.active = self.active
        other.winners = self.winners
        return other

    def __reduce__(self) -> tuple[Any, ...]:
        rest = {name: getattr(self, name) for name in ("stack", "turn", "active", "winners")}
        return type(self), (self.ruleset, self.rows), rest

    def score(self, seat: int) -> int:
        """All of a seat's points, hidden ones included."""
        raise NotImplementedError

    def check_victory(self) -> None:
        """Call `finish` if the game has been won."""
        raise NotImplementedError

    def is_plausible(self) -> bool:
        """Whether play could have led to these imagined secrets."""
        return True

    def push(self, *steps: Step[Any]) -> None:
        """Put steps ahead of all that is pending, to happen in the order given."""
        self.stack.extend(reversed(steps))

    def tell(self, kind: str, **facts: object) -> None:
        if self.log is not None:
            self.log.append(Event(kind, facts))

    def finish(self, winners: tuple[int, ...]) -> None:
        self.winners = winners
        self.stack.clear()
        for seat in winners:
            self.tell("won", seat=seat, points=self.score(seat))

    def decision(self) -> Decision[Any] | None:
        top = self.stack[-1] if self.stack else None
        return top if isinstance(top, Decision) else None

    def chance(self) -> Chance[Any] | None:
        top = self.stack[-1] if self.stack else None
        return top if isinstance(top, Chance) else None

    def play(self, seat: int, action: Action) -> None:
        """Answer the pending decision. The caller has checked that the action is legal."""
        step = self.stack.pop()
        assert isinstance(step, Decision)
        step.play(self, seat, action)
        self.settle()

    def land(self, outcome: Action) -> None:
        step = self.stack.pop()
        assert isinstance(step, Chance)
        step.land(self, outcome)
        self.settle()

    def settle(self) -> None:
        """Run steps until one waits or the game is over."""
        stack = self.stack
        self.check_victory()
        while stack and not stack[-1].waits(self):
            stack.pop().run(self)
            self.check_victory()
