"""The errors that callers see, and the reasons that they name."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Reason:
    """Why something is refused: a key for translation, and the English text."""

    key: str
    text: str

    def to_json(self) -> dict[str, str]:
        return {"key": self.key, "text": self.text}


GAME_OVER = Reason("game_over", "The game is over.")
NO_SUCH_SEAT = Reason("no_such_seat", "There is no such seat.")
UNKNOWN_ACTION = Reason("unknown_action", "This game has no such action.")
NOT_YOUR_MOVE = Reason("not_your_move", "It is not your move.")
NOT_NOW = Reason("not_now", "Another decision comes first.")
CHANCE_FIRST = Reason("chance_first", "The game is waiting for a chance outcome.")
NO_CHANCE = Reason("no_chance", "The game is not waiting for a chance outcome.")
IMPOSSIBLE = Reason("impossible", "That outcome is not possible now.")


class LandnamError(Exception):
    """The base of every error that Landnam raises on purpose."""


class IllegalAction(LandnamError):
    """An action was refused, and the game is unchanged."""

    def __init__(self, action: str, reason: Reason) -> None:
        super().__init__(action, reason)
        self._action = action
        self.reason = reason

    def __str__(self) -> str:
        return f"{brief(self._action)} is refused. {self.reason.text}"


class InvalidOptions(LandnamError):
    """No game can be set up that way."""


class InvalidRecord(LandnamError):
    """A record cannot be read or written, or does not follow the rules."""


def brief(value: object) -> str:
    """Quote a caller's value on one short line."""
    text = repr(value)
    return text if len(text) <= 80 else f"{text[:77]}..."
