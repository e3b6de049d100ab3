"""The changing half of a game: rows of integers and a stack of steps."""

from typing import Any, Final, Self, cast

from landnam.kernel.action import Action
from landnam.kernel.event import SECRET, Json
from landnam.kernel.event_types import Event, Won
from landnam.kernel.ruleset import Ruleset
from landnam.kernel.step import Chance, Decision, Step

_NOTHING: Final[Step[Any]] = Step()


class State:
    def __init__(self, rules: Ruleset, rows: list[list[int]]) -> None:
        self.ruleset = rules
        self.rows = rows
        self.stack: list[Step[Any]] = []
        """The pending steps, the next one last."""
        self.top: Step[Any] = _NOTHING
        """The step at which `settle` stopped."""
        self.turn = 0
        self.active = 0
        self.winners: tuple[int, ...] = ()
        self.log: list[Json] | None = None
        """Where events go, if anyone listens."""
        self.confided = False
        """Whether the log may hold a secret."""
        self.recount = True
        """Set by whatever may have won the game, so that other moves skip the check."""

    def copy(self) -> Self:
        """An independent state that nobody listens to."""
        other = type(self)(self.ruleset, [row.copy() for row in self.rows])
        other.stack = self.stack.copy()
        other.top = self.top
        other.turn = self.turn
        other.active = self.active
        other.winners = self.winners
        return other

    def __reduce__(self) -> tuple[Any, ...]:
        rest = ("stack", "top", "turn", "active", "winners")
        return type(self), (self.ruleset, self.rows), {name: getattr(self, name) for name in rest}

    def score(self, seat: int) -> int:
        """All of a seat's points, hidden ones included."""
        raise NotImplementedError

    def shown_score(self, seat: int) -> int:
        """The points that everyone can see."""
        return self.score(seat)

    def check_victory(self) -> None:
        """Call `finish` if the game has been won."""
        raise NotImplementedError

    def is_withheld(self, seat: int) -> bool:
        """Whether a seat needs more than points to win."""
        return False

    def is_plausible(self) -> bool:
        """Whether play could have led to these imagined secrets."""
        return True

    def sure_cards(self) -> dict[int, list[int]]:
        """By hidden row other than a hand: the cards that everyone knows it to hold."""
        return {}

    def push(self, *steps: Step[Any]) -> None:
        """Put steps ahead of all that is pending, to happen in the order given."""
        for index in range(len(steps) - 1, -1, -1):
            self.stack.append(steps[index])

    def tell(self, event: Event) -> None:
        if self.log is not None:
            self.log.append(cast(Json, event))

    def confide(self, event: Event, secret: str, witnesses: tuple[int, ...]) -> None:
        """Tell an event with one fact that only some seats see. Its type marks that `Secret`."""
        if self.log is not None:
            facts = cast(Json, event)
            facts[SECRET] = (witnesses, {secret: facts.pop(secret)})
            self.log.append(facts)
            self.confided = True

    def finish(self, winners: tuple[int, ...]) -> None:
        self.winners = winners
        self.stack.clear()
        for seat in winners:
            self.tell(Won(kind="won", seat=seat, points=self.score(seat)))

    def finish_on_points(self) -> None:
        """The most points win. Whoever lacks only points comes before those who lack more."""
        seats = range(self.ruleset.players)
        ranks = [(not self.is_withheld(seat), self.score(seat)) for seat in seats]
        self.finish(tuple([seat for seat in seats if ranks[seat] == max(ranks)]))

    def decision(self) -> Decision[Any] | None:
        return self.top if isinstance(self.top, Decision) else None

    def chance(self) -> Chance[Any] | None:
        return self.top if isinstance(self.top, Chance) else None

    def play(self, seat: int, action: Action) -> None:
        """Answer the pending decision. The caller has checked that the action is legal."""
        self.stack.pop().play(self, seat, action)
        self.settle()

    def land(self, outcome: Action) -> None:
        self.stack.pop().land(self, outcome)
        self.settle()

    def drop(self) -> None:
        """Take the next step off the stack, without the type check of a compiled `pop`."""
        untyped: list[object] = cast(Any, self.stack)
        untyped.pop()

    def settle(self) -> Step[Any]:
        """Run steps until one waits or the game is over. Returns the new `top`."""
        stack = self.stack
        while stack:
            if self.recount:
                self.recount = False
                self.check_victory()
            elif (step := stack[-1]).always_waits or step.waits(self):
                self.top = step
                return step
            else:
                self.drop()
                step.run(self)
        self.top = _NOTHING
        return _NOTHING
