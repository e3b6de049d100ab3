"""Points for a player's first settlement on each island but those they started on (SEA-37)."""

from landnam.island.board import Board
from landnam.island.goods import SEA
from landnam.island.hooks import Rule
from landnam.island.piece import Piece
from landnam.island.state import Island
from landnam.kernel.action import NOBODY, Action
from landnam.scenarios.seafarers.events import IslandSettled


class IslandBonus(Rule):
    def __init__(self, settlement: Piece, points: list[int], regions: list[list[str]]) -> None:
        rules = settlement.rules
        super().__init__(rules)
        self.settlement = settlement
        self.points = points
        """For the first new island, the second... The last figure holds for all further ones."""
        self.regions = [[rules.graph.hex_index[land] for land in region] for region in regions]
        """If the map has any, they take the place of the islands, and no other land pays."""
        self.islands = rules.row([NOBODY] * len(rules.graph.cells))
        """By hex. Fog counts as land, so an island is one even if hidden sea splits it (TI-7)."""
        self.settled = rules.row_per_seat([])
        self.earned = rules.row([0] * rules.players)
        self.source = rules.source("islands")
        rules.side_effects.add("island_settled")

    def set_up(self, s: Island, board: Board) -> None:
        lands = [land for land, kind in enumerate(board.terrain) if kind != SEA]
        for number, island in enumerate(self.regions or board.graph.islands(lands)):
            for land in island:
                if board.terrain[land] != SEA:
                    s.rows[self.islands][land] = number

    def island_at(self, s: Island, site: int) -> int:
        return max([s.rows[self.islands][land] for land in self.rules.graph.site_hexes[site]])

    def is_new(self, s: Island, seat: int, site: int) -> bool:
        island = self.island_at(s, site)
        return island != NOBODY and island not in s.rows[self.settled[seat]]

    def bonus(self, s: Island, seat: int, site: int) -> int:
        if not s.turn or not self.is_new(s, seat, site):
            return 0
        return self.points[min(s.rows[self.earned][seat], len(self.points) - 1)]

    def placed(self, s: Island, seat: int, piece: Piece, at: int, moved: bool) -> None:
        if not piece.harvest or not self.is_new(s, seat, at):
            return
        if s.turn:
            points = self.bonus(s, seat, at)
            s.rows[self.earned][seat] += 1
            s.award(seat, self.source, points)
            s.tell(
                IslandSettled(
                    kind="island_settled", seat=seat, at=piece.place_names[at], points=points
                )
            )
        s.rows[self.settled[seat]].append(self.island_at(s, at))

    def rewards(self, s: Island, seat: int, action: Action) -> str | None:
        settles = action.kind == self.settlement.kind
        return "island" if settles and self.bonus(s, seat, action.a) else None
