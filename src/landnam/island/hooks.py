"""The hooks by which a rule module joins a game. A hook that no module overrides costs nothing."""

from typing import TYPE_CHECKING

from landnam.island.board import Board
from landnam.kernel.action import Action
from landnam.kernel.errors import Reason
from landnam.kernel.ruleset import Component

if TYPE_CHECKING:
    from landnam.island.piece import Piece
    from landnam.island.ruleset import IslandRules
    from landnam.island.state import Claim, Island
    from landnam.island.view import View


class Rule(Component):
    """A module of rules. Its constructor reserves its rows and adds its choices."""

    def __init__(self, rules: "IslandRules") -> None:
        super().__init__(rules)
        self.rules = rules
        rules.modules.append(self)

    # Reactions. They may change the state and push steps.

    def set_up(self, s: "Island", board: Board) -> None:
        """The board has been laid out."""

    def part_began(self, s: "Island", seat: int) -> None:
        """A seat's own turn begins, or a part of a turn that counts as one."""

    def part_ended(self, s: "Island", seat: int) -> None:
        """A seat has ended its turn, or its part of one."""

    def turn_ended(self, s: "Island", seat: int) -> None:
        """The next player is about to roll."""

    def founded(self, s: "Island", seat: int, position: int) -> None:
        """A seat has placed its second settlement. The starting player has position 0."""

    def placed(self, s: "Island", seat: int, piece: "Piece", at: int, moved: bool) -> None:
        """A piece has been put on the board, from the supply or from another place."""

    def board_changed(self, s: "Island", sites: tuple[int, ...]) -> None:
        """The board has changed other than by `placed`: at these sites, or if none, anywhere."""

    def dice_thrown(self, s: "Island") -> None:
        """The dice show a roll. What is pushed here precedes its production, or its 7."""

    def robber_arrived(self, s: "Island", seat: int, left: int) -> bool:
        """A 7 or a knight has moved the robber from a hex. True replaces the usual theft."""
        return False

    def found_barren_hex(self, s: "Island", seat: int) -> None:
        """A seat has turned up a face-down hex that yields nothing."""

    def card_returned(self, s: "Island", seat: int) -> None:
        """A seat has put back a development card that nobody else saw."""

    def produced(self, s: "Island", paid: set[int]) -> None:
        """A roll other than 7 has paid these seats."""

    def discards_due(self, s: "Island", owed: list[int]) -> None:
        """On a 7, and may change what each seat owes. What is pushed here precedes the discards."""

    def seven_rolled(self, s: "Island", seat: int) -> None:
        """A 7 was rolled. What is pushed here follows the discards."""

    # Queries. They change nothing.

    def weigh_dice(self, s: "Island", odds: list[int]) -> list[int]:
        """The weight of each throw, given what it would be without this rule."""
        return odds

    def founding_condition(self, s: "Island", seat: int) -> str | None:
        """A word for what a seat's starting buildings have yet to meet, as a warning."""
        return None

    def holds_robber(self, s: "Island") -> bool:
        """Whether the robber, and any piece that moves in its place, must stay where it is."""
        return False

    def bars_robber(self, s: "Island", land: int) -> Reason | None:
        """Why the robber can never go to a hex of land."""
        return None

    def blocks(self, s: "Island", land: int) -> str | None:
        """What keeps a hex from producing, in a word."""
        return None

    def forbids(self, s: "Island", seat: int, piece: "Piece", at: int) -> Reason | None:
        """Why a piece cannot go where its own rules allow. During the founding, the turn is 0."""
        return None

    def extra_gold(self, s: "Island", lands: list[int]) -> "list[Claim]":
        """Claims to gold from these hexes, other than those of buildings."""
        return []

    def blocks_site(self, s: "Island", site: int, seat: int) -> bool:
        """Whether something on a site hinders a seat's lines as an opposing building would."""
        return False

    def closes_ship_line(self, s: "Island", seat: int, site: int) -> bool:
        """Whether something on a site closes a seat's line as its own building would."""
        return False

    def pins_ship(self, s: "Island", seat: int, link: int) -> Reason | None:
        """Why a ship cannot leave its link."""
        return None

    def disables_link(self, s: "Island", link: int) -> bool:
        """Whether the piece on a link counts for nothing: as a connection, or in a route."""
        return False

    def hand_limit_bonus(self, s: "Island", seat: int) -> int:
        """How many more cards than usual a seat may hold when a 7 is rolled."""
        return 0

    def stops_roads(self, s: "Island", site: int) -> bool:
        """Whether roads go on from a site only once their owner has built there."""
        return False

    def harbour_rates(self, s: "Island", seat: int, rates: list[int]) -> None:
        """Lower a seat's rates by the harbours that it holds. It is asked as the board changes."""

    def improve_rates(self, s: "Island", seat: int, rates: list[int]) -> None:
        """Lower a seat's rates for any other reason. It is asked whenever they are needed."""

    def rewards(self, s: "Island", seat: int, action: Action) -> str | None:
        """What a legal action on the board would earn by this rule, for the page to mark."""
        return None

    def hidden_points(self, s: "Island", seat: int) -> int:
        return 0

    def withholds_victory(self, s: "Island", seat: int) -> bool:
        """Whether the target is not enough for a seat. When that ends, call `s.note_gain`."""
        return False

    def grants_victory(self, s: "Island", seat: int) -> bool:
        """Whether a seat wins in its turn with any score. When that begins, call `s.note_gain`."""
        return False

    def sure_cards(self, s: "Island") -> dict[int, list[int]]:
        """By hidden row: the cards that open play has proved it to hold, as counts by kind."""
        return {}

    def compose(self, s: "Island", seat: int, text: str) -> Action | None:
        """The composed action that a text means, if it is this rule's. May raise IllegalAction."""
        return None

    def show(self, s: "Island", seat: int, view: "View") -> None:
        """Add to a view what that seat may see of this rule's state."""

    def census(self, s: "Island") -> dict[str, int]:
        return {}
