"""At least one starting building stands on the coast (CAN-4, EL-3)."""

from landnam.island.hooks import Rule
from landnam.island.piece import Piece
from landnam.island.state import Island
from landnam.kernel.action import NOBODY
from landnam.kernel.errors import Reason

NEEDS_COAST = Reason("needs_coast", "One of your starting buildings must be on the coast.")
NEEDS_SHIP = Reason("needs_ship", "A starting building on the coast takes a ship.")


class CoastalStart(Rule):
    def __init__(self, ship: Piece, rounds: int, takes_ship: bool) -> None:
        super().__init__(ship.rules)
        self.ship = ship
        self.rounds = rounds
        self.takes_ship = takes_ship

    def _is_coastal(self, s: Island, seat: int, site: int) -> bool:
        return any(not self.ship.veto(s, seat, x) for x, _ in self.rules.graph.site_ways[site])

    def _buildings(self, s: Island, seat: int) -> list[int]:
        return [site for site in s.reach[seat] if s.site_owner[site] == seat]

    def founding_condition(self, s: Island, seat: int) -> str | None:
        is_met = any(self._is_coastal(s, seat, x) for x in self._buildings(s, seat))
        return None if is_met else "coast"

    def forbids(self, s: Island, seat: int, piece: Piece, at: int) -> Reason | None:
        if s.turn or piece is self.ship:
            return None
        if piece.on_links:
            ends = [x for x in self.rules.graph.link_sites[at] if s.site_piece[x] != NOBODY]
            is_coastal = self.takes_ship and any(self._is_coastal(s, seat, x) for x in ends)
            return NEEDS_SHIP if is_coastal else None
        sites = [at, *self._buildings(s, seat)]
        is_last = len(sites) == self.rounds
        return (
            NEEDS_COAST
            if is_last and not any(self._is_coastal(s, seat, x) for x in sites)
            else None
        )
