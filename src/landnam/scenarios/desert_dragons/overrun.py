"""An ending of our own, for when the dragons have left nobody a way forward (DD-13)."""

from collections.abc import Callable
from typing import Final

from landnam.island.base.development import Development
from landnam.island.goods import Price
from landnam.island.hooks import Rule
from landnam.island.piece import Piece
from landnam.island.state import Island
from landnam.kernel.action import NOBODY
from landnam.scenarios.desert_dragons.dragons import Dragons
from landnam.scenarios.desert_dragons.events import LandOverrun

GAINFUL_CARDS: Final = ("knight", "road_building", "year_of_plenty")
"""A Monopoly only moves cards between the hands, which are counted together anyway."""


class Overrun(Rule):
    def __init__(self, dragons: Dragons, cards: Development, has_other_income: bool) -> None:
        super().__init__(dragons.rules)
        self.dragons = dragons
        self.cards = cards
        self.has_other_income = has_other_income
        """Whether another rule can give something to a player who produces nothing."""
        self.has_hope: Callable[[Overrun, Island], bool] = can_get_further
        self.idle = self.rules.row([0, 0])
        """The turns without income or purchase, and the size of the deck when they began."""

    def placed(self, s: Island, seat: int, piece: Piece, at: int, moved: bool) -> None:
        if not moved:
            s.rows[self.idle][0] = -1  # This turn does not count.

    def _anyone_produces(self, s: Island) -> bool:
        sites = self.rules.graph.hex_sites
        return any(
            number
            and not self.dragons.blocks(s, land)
            and any(s.site_owner[site] != NOBODY for site in sites[land])
            for land, number in enumerate(s.numbers)
        )

    def is_held(self, s: Island, card: str) -> bool:
        kind = self.cards.names.index(card)
        return any(self.cards.held(s, seat, kind) for seat in range(self.rules.players))

    def turn_ended(self, s: Island, seat: int) -> None:
        idle, cards = s.rows[self.idle], self.cards
        if idle[1] != cards.left(s) or self._anyone_produces(s):
            idle[:] = 0, cards.left(s)
            return
        idle[0] += 1
        if idle[0] >= self.rules.players and not self.has_hope(self, s):
            s.tell(LandOverrun(kind="overrun"))
            s.finish_on_points()


def can_get_further(rule: Overrun, s: Island) -> bool:
    if rule.has_other_income or any(rule.is_held(s, card) for card in GAINFUL_CARDS):
        return True
    prices = [piece.cost for piece in s.rules.pieces if any(s.rows[piece.stock])]
    if rule.cards.left(s):
        prices.append(rule.cards.buy.cost)
    return any(_could_be_raised(s, price) for price in prices)


def _could_be_raised(s: Island, price: Price) -> bool:
    """Trades and thefts could bring all the hands together, and take each good to its harbour."""
    cost, short = dict(price), 0
    for good in range(len(s.bank)):
        spare = sum([hand[good] for hand in s.hands]) - cost.get(good, 0)
        rate = min([s.rates(seat)[good] for seat in range(s.rules.players)])
        short -= spare if spare < 0 else spare // rate
    return short <= 0
