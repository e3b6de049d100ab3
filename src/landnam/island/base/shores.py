"""Where pieces may go on a board that is not all one island (SEA-2, SEA-5, SEA-6)."""

from landnam.island.board import Board
from landnam.island.goods import SEA, is_land
from landnam.island.hooks import Rule
from landnam.island.piece import Piece
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.kernel.errors import Reason

NO_LAND = Reason("no_land", "That needs land beside it.")
NO_WATER = Reason("no_water", "A ship needs sea beside it.")
NOT_HOME = Reason("not_home", "Starting settlements go on the home island.")
STAY_HOME = Reason("stay_home", "Here only the home islands can be settled.")
ROBBER_STAYS_HOME = Reason("robber_stays_home", "The robber keeps to the home islands.")
NO_START = Reason("no_start", "This map allows no starting settlement there.")


def has_land(s: Island, hexes: list[int]) -> bool:
    for land in hexes:
        if is_land(s.terrain[land]):
            return True
    return False


def has_water(s: Island, link: int) -> bool:
    """Beyond the edge of the board is sea."""
    sides = s.rules.graph.link_hexes[link]
    return len(sides) == 1 or s.terrain[sides[0]] == SEA or s.terrain[sides[1]] == SEA


class Shores(Rule):
    def forbids(self, s: Island, seat: int, piece: Piece, at: int) -> Reason | None:
        if piece.floats:
            return None if has_water(s, at) else NO_WATER
        graph = self.rules.graph
        hexes = graph.link_hexes[at] if piece.on_links else graph.site_hexes[at]
        return None if has_land(s, hexes) else NO_LAND


class Home(Rule):
    def __init__(self, rules: IslandRules) -> None:
        super().__init__(rules)
        self.lands = rules.row([])
        """Empty if the whole board is home."""
        self.closed = frozenset(rules.marked("no_start"))

    def set_up(self, s: Island, board: Board) -> None:
        s.rows[self.lands][:] = board.home

    def holds(self, s: Island, site: int) -> bool:
        lands = s.rows[self.lands]
        return not lands or any(land in lands for land in self.rules.graph.site_hexes[site])

    def forbids(self, s: Island, seat: int, piece: Piece, at: int) -> Reason | None:
        if s.turn or piece.on_links:
            return None
        if at in self.closed:
            return NO_START
        return None if self.holds(s, at) else NOT_HOME


class StayHome(Rule):
    """Buildings and the robber keep to the starting land for the whole game."""

    def __init__(self, home: Home) -> None:
        super().__init__(home.rules)
        self.home = home

    def forbids(self, s: Island, seat: int, piece: Piece, at: int) -> Reason | None:
        return None if piece.on_links or self.home.holds(s, at) else STAY_HOME

    def bars_robber(self, s: Island, land: int) -> Reason | None:
        return None if land in s.rows[self.home.lands] else ROBBER_STAYS_HOME
