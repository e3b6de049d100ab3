from typing import Final, NamedTuple

NOBODY: Final = -1
"""In place of a seat: the bank, chance, or a spectator."""


class Action(NamedTuple):
    """A move or a chance outcome. `str(action)` is its stable text, and `kind` its sort.

    The two numbers mean something only to the rule that made it.
    """

    text: str
    kind: str
    a: int = 0
    b: int = 0

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Action {self.text}>"


NO_OPTIONS: Final[list[Action]] = []
"""Shared, to spare the commonest answer a new list. Never change it."""
