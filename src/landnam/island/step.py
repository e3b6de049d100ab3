"""Decisions on the island, and how they explain themselves."""

from typing import Final

from landnam.island.state import Island
from landnam.kernel import errors, prompt
from landnam.kernel.action import Action
from landnam.kernel.errors import Reason
from landnam.kernel.event import Json
from landnam.kernel.step import Decision

DONE: Final = Action("done", "done")
"""Leaves the optional rest of an effect unused."""


class IslandDecision(Decision[Island]):
    def bars(self, s: Island, seat: int, needs: int) -> Reason | None:
        """Why a seat cannot now take a turn's choice that needs these permissions."""
        return self._in_the_way(s, seat)

    def refusal(self, s: Island, seat: int, action: Action) -> Reason:
        return self._in_the_way(s, seat)

    def _in_the_way(self, s: Island, seat: int) -> Reason:
        involved = seat == s.active or seat in self.waiting_for(s)
        return errors.NOT_NOW if involved else errors.NOT_YOUR_MOVE


class Pick(IslandDecision):
    """One seat picks one thing. With nothing to pick, the step is passed over."""

    asks = ""
    widget = ""
    buttons: tuple[str, ...] = ("done",)
    """Kinds of action that the page shows as buttons beside the widget."""

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def picks(self, s: Island) -> list[Action]:
        raise NotImplementedError

    def choice_key(self) -> str:
        return self.asks

    def obstacle(self, s: Island, action: Action) -> Reason:
        """Why an action is not among the picks."""
        return errors.NOT_NOW

    def waits(self, s: Island) -> bool:
        return bool(self.picks(s))

    def waiting_for(self, s: Island) -> tuple[int, ...]:
        return (self.seat,)

    def options(self, s: Island, seat: int) -> list[Action]:
        return self.picks(s) if seat == self.seat else []

    def ask(self, s: Island) -> tuple[str, Json]:
        return self.asks, {}

    def refusal(self, s: Island, seat: int, action: Action) -> Reason:
        return self.obstacle(s, action) if seat == self.seat else self._in_the_way(s, seat)

    def prompts(self, s: Island, seat: int) -> list[Json]:
        if seat != self.seat:
            return []
        actions = self.picks(s)
        buttons = [a for a in actions if self.widget == "button" or a.kind in self.buttons]
        picks = [self.pick(s, action) for action in actions if action not in buttons]
        main = [prompt.choice(self.choice_key(), self.widget, picks)] if picks else []
        return main + [prompt.button(action) for action in buttons]

    def pick(self, s: Island, action: Action) -> Json:
        return prompt.pick(action)


class Forced(Pick):
    """A pick among public things, which is made at once if there is only one."""

    def waits(self, s: Island) -> bool:
        return len(self.picks(s)) > 1

    def run(self, s: Island) -> None:
        if picks := self.picks(s):
            self.play(s, self.seat, picks[0])
        else:
            self.without_choice(s)

    def without_choice(self, s: Island) -> None:
        """What happens if there is none."""
