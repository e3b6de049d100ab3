"""Whatever is pending in a game is a step on its stack.

A step is never changed, so states share them. Steps are not dataclasses, which compile badly.
The kernel takes a step off the stack before it calls `run`, `land` or `play`, so a step that is not
finished pushes itself, or its successor, again.
"""

from collections.abc import Sequence
from typing import Generic, TypeVar

from mypy_extensions import mypyc_attr

from landnam.kernel.action import Action
from landnam.kernel.errors import NOT_NOW, NOT_YOUR_MOVE, Reason
from landnam.kernel.event import Json

S = TypeVar("S")


@mypyc_attr(serializable=True)
class Step(Generic[S]):
    """A step that needs nobody: it runs as soon as it is on top."""

    is_chance = False
    always_waits = False
    """Spares the commonest steps a call of `waits`."""

    def waits(self, s: S) -> bool:
        """Whether a player or chance has to answer. Only public facts may decide this."""
        return False

    def run(self, s: S) -> None:
        """What happens when it does not wait."""

    def waiting_for(self, s: S) -> tuple[int, ...]:
        return ()

    def options(self, s: S, seat: int) -> list[Action]:
        """What any seat may do: never empty for one that the step waits for.

        The list may be shared, so it must not be changed.
        """
        return []

    # These are declared here so that the kernel's loop needs no casts.

    def play(self, s: S, seat: int, action: Action) -> None:
        """A decision's answer."""
        raise NotImplementedError

    def draw(self, s: S, number: int) -> Action:
        """The chance outcome that a random number stands for."""
        raise NotImplementedError

    def land(self, s: S, outcome: Action) -> None:
        raise NotImplementedError


class Chance(Step[S]):
    is_chance = True

    def waits(self, s: S) -> bool:
        return True

    def outcomes(self, s: S) -> tuple[Sequence[Action], list[int]]:
        """The outcomes and their weights, which may be zero."""
        raise NotImplementedError

    def draw(self, s: S, number: int) -> Action:
        outcomes, weights = self.outcomes(s)
        total = 0
        for weight in weights:
            total += weight
        left = number % total
        index = 0
        while left >= weights[index]:
            left -= weights[index]
            index += 1
        return outcomes[index]


class Decision(Step[S]):
    def waits(self, s: S) -> bool:
        return True

    def ask(self, s: S) -> tuple[str, Json]:
        """What is being decided, as a message key and public parameters."""
        raise NotImplementedError

    def refusal(self, s: S, seat: int, action: Action) -> Reason:
        """Why an action is not among a seat's options."""
        return NOT_NOW if seat in self.waiting_for(s) else NOT_YOUR_MOVE

    def prompts(self, s: S, seat: int) -> list[Json]:
        """This step's own choices for the page."""
        return []
