"""The interface by which a scenario tells the bots what its things are worth.

A scenario's `worth.py` has a function `worths(rules) -> list[Worth]`, which is called for each game
in which the scenario plays. A scenario without that file still plays, because its points, cards and
pieces count like any others.
"""

from typing import NamedTuple, TypeVar

from landnam.island.goods import Price
from landnam.island.hooks import Rule
from landnam.island.piece import Piece
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.kernel.action import NOBODY, Action
from landnam.kernel.event import Json

R = TypeVar("R", bound=Rule)


def find_rules(rules: IslandRules, kind: type[R]) -> list[R]:
    """The game's rule modules of a class. There is usually one, or none if it does not play."""
    return [rule for rule in rules.modules if isinstance(rule, kind)]


def find_rule(rules: IslandRules, kind: type[R]) -> R | None:
    for rule in rules.modules:
        if isinstance(rule, kind):
            return rule
    return None


class Goal(NamedTuple):
    """A purchase to save for. A hand is worth more, the nearer it is to paying for one."""

    gain: float
    cost: Price


class Standing(NamedTuple):
    """What a seat's place in a scenario is worth, and what it should save for there."""

    worth: float
    goals: tuple[Goal, ...]


class Merit(NamedTuple):
    """A reason for a move, which hints and the review give when the move gains by its features."""

    key: str
    """The other languages word it in a message `why.KEY`."""
    text: str
    features: list[str]
    unless_less: str = ""
    """It is not given for a move that leaves less of this feature."""


class Worth:
    """What one part of the rules is worth, in victory points. Override only what applies.

    One object serves every game with the same rules, so it keeps nothing about a position.
    """

    # The search. These name kinds of action.

    tried_last: tuple[str, ...] = ()
    """Moves with many endings, which `normal` tries only when nothing else is worth doing."""
    ending_the_turn: tuple[str, ...] = ()
    """Those of them that end the turn, which `expert` tries at the end of each run of moves."""
    followed_narrowly: tuple[str, ...] = ()
    """Moves with two choices in a row, of which `normal` follows only the best-looking first."""
    picked_loosely: tuple[str, ...] = ()
    """Forced choices in which `easy` takes any of the nearly best answers."""

    opening_noise: float = 0.0
    """How much `normal` may give up to vary its first settlements, on a board that is fixed."""
    urge_abroad: float = 0.0
    """The cost of each piece that a first settlement overseas still needs. The highest counts."""

    def find_others(self, worths: "list[Worth]") -> None:
        """Called once with all of the game's worths, so that it can find any that build on it."""

    def least_gains(self) -> dict[str, float]:
        """By kind of action: what it must gain to be made at all."""
        return {}

    def is_unwelcome(self, seat: int, action: Action, recent: list[Json], safe: list[int]) -> bool:
        """Whether to pass over a legal action, given the events of the last rounds.

        `safe` lists the other seats that are not about to win.
        """
        return False

    def is_about_to_win(self, s: Island, seat: int) -> bool:
        """Whether a seat may soon win other than by points, and so gets no trade."""
        return False

    def winner_at_end_of_turn(self, s: Island) -> int:
        """The seat that would win if the turn ended now, where a rule then ends the game."""
        return NOBODY

    def is_decisive(self, s: Island, seat: int, good: int) -> bool:
        """Whether a card could win a seat a prize, so that nobody should trade it to them."""
        return False

    def narrow(self, s: Island, seat: int, actions: list[Action]) -> list[Action]:
        """The legal actions, less any that `expert` need not try."""
        return actions

    # What the learned valuation sees. It learns their worth, so a guess need only be sensible.

    def features(self) -> dict[str, float]:
        """By name: a guess at what one of each is worth. That holds until the name is learned."""
        return {}

    def describe(self, s: Island, found: list[list[int]]) -> None:
        """Add to each seat's list its values of `features`, from 0 to 255."""

    def merits(self) -> list[Merit]:
        """How to say that a move is the better one by some of its `features`."""
        return []

    def purchases(self) -> dict[str, float]:
        """By name: a guess at the gain from each thing that a player might save for."""
        return {}

    def prices(self, s: Island, seat: int) -> list[Price]:
        """For each of `purchases`. It is empty for one that the seat could not make."""
        return []

    def bargains(self, s: Island, seat: int) -> list[tuple[Price, int]]:
        """Points that the seat could buy at once, beside those of buildings, after their price."""
        return []

    def settling_bonus(self, s: Island, seat: int, site: int) -> float:
        """What a settlement at a site would gain, beyond its point and its income."""
        return 0.0

    def bonus_facts(self, s: Island, seat: int) -> tuple[int, ...]:
        """All that `settling_bonus` depends on, for whichever seat."""
        return ()

    def lure_facts(self, s: Island) -> list[int]:
        """What `settling_bonus` and `add_prizes` depend on that can change with no piece moved."""
        return []

    # What a player has.

    def holdings(self, s: Island, seat: int, is_own: bool) -> float:
        """What a seat holds, beyond its points. `is_own` is true for the bot's own seat."""
        return 0.0

    def hand_bonus(self, hand: list[int]) -> float:
        """What to add to the usual worth of a hand of cards."""
        return 0.0

    def goods(self) -> dict[str, float]:
        """By name: the weight of income in each good that it adds. The usual weight is 1."""
        return {}

    def wares(self) -> dict[str, float]:
        """By name: what one of each of its wares is worth in a trade."""
        return {}

    def standings(self, s: Island, own_seat: int, pip: float) -> list[Standing]:
        """By seat: goals, and worth that is slow to work out. `pip` is a pip of income's worth."""
        return []

    def standing_facts(self, s: Island, own_seat: int) -> tuple[object, ...]:
        """All that `standings` depends on. It is asked again only when this changes."""
        return ()

    # The board. These are asked again only when a hex, a harbour or `board_facts` changes.

    def board_facts(self, s: Island) -> list[int]:
        """Whatever else the worth of hexes depends on. The next two hooks get it as `facts`."""
        return []

    def unknown_hexes(self, terrain: tuple[int, ...], facts: tuple[int, ...]) -> dict[int, float]:
        """The hexes that are still to be discovered, each with a guess at its pips."""
        return {}

    def adjust_pips(
        self, pips: list[float], terrain: tuple[int, ...], facts: tuple[int, ...]
    ) -> None:
        """Change the pips that each hex counts for."""

    def closed_to_roads(self) -> frozenset[int]:
        """The links that no road may take."""
        return frozenset()

    def building_sites(self, sites: frozenset[int], home: frozenset[int]) -> frozenset[int]:
        """Where settlements may stand, given the usual sites and those of the home island."""
        return sites

    # Room to grow. During one decision, these are asked again only when pieces near the seat move.

    def add_prizes(self, s: Island, seat: int, prizes: dict[int, float]) -> None:
        """Enter by site what a seat gains when one of its lines gets there."""

    def unclaimed_prizes(self, s: Island) -> float:
        """The worth of prizes still on the board. It is subtracted, so that taking one gains."""
        return 0.0

    def site_bonus(self, s: Island, seat: int, site: int, building: Piece) -> float:
        """What a new settlement or city at a site would gain, beyond its point and its income."""
        return 0.0

    def occupants(self, s: Island) -> list[int]:
        """By site: the owner of a piece there that is no building but is in the way, or NOBODY."""
        return []
