"""The game ends early once enough villages have no cloth left (SCN-40, SIX-34)."""

from typing import cast

from landnam.island.hooks import Rule
from landnam.island.state import Island
from landnam.island.view import View
from landnam.kernel.step import Step
from landnam.scenarios.cloth_trade.events import ClothRanOut
from landnam.scenarios.cloth_trade.view import ViewWithVillages
from landnam.scenarios.cloth_trade.villages import Villages


class EarlyEnding(Rule):
    def __init__(self, villages: Villages, limit: int) -> None:
        super().__init__(villages.rules)
        self.villages = villages
        self.limit = min(limit, len(villages.sites))

    def is_due(self, s: Island) -> bool:
        return self.villages.empty(s) >= self.limit

    def leader(self, s: Island, active: int) -> int:
        """By points, then by cloth, and then in turn order from the active seat."""
        best = active
        for seat in self.rules.seats_after(active):
            if self._rank(s, seat) > self._rank(s, best):
                best = seat
        return best

    def _rank(self, s: Island, seat: int) -> list[int]:
        return [s.score(seat), self.villages.cloth.of(s, seat)]

    def part_ended(self, s: Island, seat: int) -> None:
        if self.is_due(s):
            # As a step it also clears away whatever other rules push when a turn ends.
            s.push(EndEarly(seat, self))

    def finish(self, s: Island, active: int) -> None:
        winner, empty = self.leader(s, active), self.villages.empty(s)
        best = self._rank(s, winner)
        others = [self._rank(s, seat) for seat in self.rules.seats_after(winner)]
        by = "order" if best in others else "cloth" if max(others)[0] == best[0] else "points"
        s.tell(ClothRanOut(kind="cloth_ran_out", empty=empty, by=by))
        s.finish((winner,))

    def show(self, s: Island, seat: int, view: View) -> None:
        empty = self.villages.empty(s)
        cast(ViewWithVillages, view)["villages"] = {"empty": empty, "limit": self.limit}


class EndEarly(Step[Island]):
    def __init__(self, seat: int, rule: EarlyEnding) -> None:
        self.seat = seat
        self.rule = rule

    def run(self, s: Island) -> None:
        self.rule.finish(s, self.seat)
