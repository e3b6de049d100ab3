"""Whatever is pending in a game is a step on its stack.

Steps are immutable. The kernel takes a step off the stack before it calls `run`, `land` or `play`,
so a step that is not finished pushes itself, or its successor, again.
"""

from collections.abc import Sequence
from typing import Generic, TypeVar

from landnam.kernel.action import Action
from landnam.kernel.event import Json

S = TypeVar("S")


class Step(Generic[S]):
    """A step that needs nobody: it runs as soon as it is on top."""

    def waits(self, s: S) -> bool:
        """Whether a player or chance has to answer. Only public facts may decide this."""
        return False

    def run(self, s: S) -> None:
        """What happens when it does not wait."""


class Chance(Step[S]):
    def waits(self, s: S) -> bool:
        return True

    def outcomes(self, s: S) -> tuple[Sequence[Action], Sequence[int]]:
        """The outcomes and their weights, which may be zero."""
        raise NotImplementedError

    def land(self, s: S, outcome: Action) -> None:
        raise NotImplementedError


class Decision(Step[S]):
    def waits(self, s: S) -> bool:
        return True

    def waiting_for(self, s: S) -> tuple[int, ...]:
        raise NotImplementedError

    def options(self, s: S, seat: int) -> list[Action]:
        """What any seat may do: never empty for one that the step waits for."""
        raise NotImplementedError

    def play(self, s: S, seat: int, action: Action) -> None:
        raise NotImplementedError

    def ask(self, s: S) -> tuple[str, Json]:
        """What is being decided, as a message key and public parameters."""
        raise NotImplementedError
