"""Everything that has happened in a game, kept outside its state."""

from typing import NamedTuple

from landnam.kernel.action import Action
from landnam.kernel.event import Event, Json
from landnam.kernel.ruleset import Ruleset
from landnam.kernel.witness import Witness


class Setup(NamedTuple):
    """All that is needed to lay a game out again."""

    game: str
    players: int
    options: Json
    board: Json


class History:
    def __init__(self, setup: Setup | None, known: list[list[int]]) -> None:
        self.setup = setup
        """None for an imagined game, which starts in the middle."""
        self.events: list[Event] = []
        self.moves: list[tuple[int, Action, int]] = []
        """The seat (NOBODY for chance), the action, and how many events came before it."""
        self._known = known
        """The cards known to be in each hand before the first event."""
        self._witnesses: dict[int, Witness] = {}

    def copy(self) -> "History":
        other = History(self.setup, self._known)
        other.events = self.events.copy()
        other.moves = self.moves.copy()
        return other

    def events_of(self, move: int) -> list[Event]:
        last = move + 1 == len(self.moves)
        return self.events[self.moves[move][2] : None if last else self.moves[move + 1][2]]

    def witness(self, rules: Ruleset, seat: int) -> Witness:
        if seat not in self._witnesses:
            self._witnesses[seat] = Witness(rules, seat, self._known)
        witness = self._witnesses[seat]
        witness.catch_up(self.events)
        return witness
