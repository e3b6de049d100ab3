"""The pirate (SEA-29 to SEA-32)."""

from landnam.island.base.robber import Raider, Robber
from landnam.island.board import Board
from landnam.island.goods import SEA
from landnam.island.piece import Piece
from landnam.island.state import Island
from landnam.kernel.action import NOBODY, Action
from landnam.kernel.errors import Reason
from landnam.kernel.event_types import Event
from landnam.scenarios.seafarers.events import PirateMoved
from landnam.scenarios.seafarers.ships import Ship

NOT_SEA = Reason("not_sea", "The pirate stays on sea that has been explored.")
PIRATE_NEAR = Reason("pirate_near", "No ship comes or goes beside the pirate.")


class Terms:
    """Who may move the pirate, and what it takes. A scenario may replace them."""

    def barred(self, s: Island, seat: int) -> Reason | None:
        return None

    def robs(self, s: Island, seat: int) -> bool:
        """A seat has moved the pirate. True replaces the usual theft."""
        return False


class Pirate(Raider):
    """Its places are the hexes, and after them the frame."""

    def __init__(self, robber: Robber, ship: Ship) -> None:
        graph = robber.rules.graph
        places = graph.hex_names + [cell.name for cell in graph.frame]
        super().__init__(robber.rules, "pirate", places, friendly=False)  # ALM-78
        self.ship = ship
        self.sides = graph.hex_links + graph.frame_links
        self.terms = Terms()
        robber.raiders.append(self)

    def barred(self, s: Island, seat: int) -> Reason | None:
        return self.terms.barred(s, seat)

    def arrive(self, s: Island, seat: int, left: int) -> None:
        if not self.terms.robs(s, seat):
            super().arrive(s, seat, left)

    def set_up(self, s: Island, board: Board) -> None:
        if board.pirate is not None:
            s.rows[self.place][0] = self.place_names.index(board.graph.own_name(board.pirate))

    def moved(self, seat: int, at: str) -> Event:
        return PirateMoved(kind="pirate_moved", seat=seat, at=at)

    def other_places(self, s: Island) -> list[Action]:
        here = self.at(s)
        seas = [self.moves[place] for place, kind in enumerate(s.terrain) if kind == SEA]
        return [move for move in seas + self.moves[len(s.terrain) :] if move.a != here]

    def neighbours(self, s: Island, place: int) -> list[int]:
        return [s.link_owner[x] for x in self.sides[place] if s.link_piece[x] == self.ship.index]

    def corners(self, s: Island) -> list[int]:
        links = [] if self.at(s) == NOBODY else self.sides[self.at(s)]
        return [site for link in links for site in self.rules.graph.link_sites[link]]

    def misplaced(self, s: Island, place: int) -> Reason | None:
        return NOT_SEA if place < len(s.terrain) and s.terrain[place] != SEA else None

    def pins_ship(self, s: Island, seat: int, link: int) -> Reason | None:
        here = s.rows[self.place][0]
        return PIRATE_NEAR if here != NOBODY and link in self.sides[here] else None

    def forbids(self, s: Island, seat: int, piece: Piece, at: int) -> Reason | None:
        return self.pins_ship(s, seat, at) if piece is self.ship else None
