"""The cloth that the players hold, of which each pair is a point (SCN-37)."""

from landnam.island.hooks import Rule
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.island.view import View


class Cloth(Rule):
    def __init__(self, rules: IslandRules) -> None:
        super().__init__(rules)
        self.held = rules.row([0] * rules.players)
        self.source = rules.source("cloth")

    def of(self, s: Island, seat: int) -> int:
        return s.rows[self.held][seat]

    def add(self, s: Island, seat: int, count: int) -> None:
        s.rows[self.held][seat] += count
        s.award(seat, self.source, self.of(s, seat) // 2 - s.rows[self.source][seat])

    def show(self, s: Island, seat: int, view: View) -> None:
        for standing, count in zip(view["players"], s.rows[self.held], strict=True):
            standing["counters"]["cloth"] = count
