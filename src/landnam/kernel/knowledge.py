"""What one seat knows of a game, in the form that the built-in bots search."""

from time import monotonic
from typing import Final

from mypy_extensions import mypyc_attr

from landnam.kernel import luck
from landnam.kernel.hidden import redeal
from landnam.kernel.state import State

_TRIES: Final = 50
_TRIES_WHEN_STUCK: Final = 2000


@mypyc_attr(serializable=True)
class Knowledge:
    def __init__(self, s: State, seat: int, known: list[list[int]]) -> None:
        self.seat = seat
        self.known = [hand.copy() for hand in known]
        """For each seat, the cards that its hand is sure to hold."""
        self.blank = s.copy()
        """The state, with the cards that the seat cannot see dealt again in sorted order."""
        redeal(self.blank, seat, None, {})
        self.deadline = 0.0
        """At a table: when to stop thinking, by `time.monotonic`. Otherwise zero."""

    def hurry(self, seconds: float) -> None:
        """Have a built-in bot take its best move so far once this time has passed."""
        self.deadline = monotonic() + seconds

    def is_late(self) -> bool:
        return self.deadline > 0 and monotonic() > self.deadline

    def imagined_state(self, key: bytes, hands: list[list[int]] | None = None) -> State:
        """`hands` may say more of what each hand holds than is sure."""
        s = self.blank.copy()
        deal = luck.Luck(luck.derive(key, "secrets"))
        known = dict(zip(s.ruleset.hand_rows, hands or self.known, strict=False))
        known.update(s.sure_cards())
        for tries in range(1, _TRIES_WHEN_STUCK + 1):
            redeal(s, self.seat, deal, known)
            if (tries >= _TRIES or s.is_plausible()) and not self._is_stuck(s):
                return s
        s.settle()  # Passes over the decision that no deal was found for.
        return s

    def _is_stuck(self, s: State) -> bool:
        """Whoever is in the middle of paying for something must have been dealt the means."""
        others = [seat for seat in s.top.waiting_for(s) if seat != self.seat]
        return not all(s.top.options(s, seat) for seat in others)
