from dataclasses import dataclass
from typing import Any, Final

NOBODY: Final = -1
"""In place of a seat: the bank, chance, or a spectator."""


# Not a named tuple, which NumPy and `json` would take apart. What the decorator would write is
# written out, since only that is compiled.
@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Action:
    """A move or a chance outcome. `str(action)` is its stable text, and `kind` its sort.

    The two numbers mean something only to the rule that made it.
    """

    text: str
    kind: str
    a: int = 0
    b: int = 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Action) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __lt__(self, other: object) -> bool:
        return self.text < str(other)

    def __le__(self, other: object) -> bool:
        return self.text <= str(other)

    def __reduce__(self) -> tuple[Any, ...]:
        return Action, (self.text, self.kind, self.a, self.b)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Action {self.text}>"


NO_OPTIONS: Final[list[Action]] = []
"""Shared, to spare the commonest answer a new list. Never change it."""
