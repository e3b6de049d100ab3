"""All the features of one game, gathered from the board, the race, the scenarios and the hands."""

from landnam.bots.island.features import hand, standing
from landnam.bots.island.features.estates import Estate, Estates
from landnam.bots.island.features.finish import IN_SIGHT, winning_prices
from landnam.bots.island.features.hand import Player
from landnam.bots.island.value.game_worths import worths_of
from landnam.bots.island.value.worth import find_rule
from landnam.island.base.robber import Robber
from landnam.island.goods import Price
from landnam.island.state import Island
from landnam.kernel.action import NOBODY


class Features:
    def __init__(self, s: Island) -> None:
        rules = s.rules
        self.rules = rules
        self._estates = Estates(s)
        self._robber = find_rule(rules, Robber)
        worths = worths_of(rules).all
        self._describers = [worth for worth in worths if worth.features()]
        self._buyers = [worth for worth in worths if worth.purchases()]
        self._with_bargains = worths_of(rules).with_bargains
        table = standing.table_features(s)
        self._table = bytes(table.values())
        guesses = dict.fromkeys(table, 0.0) | self._estates.guesses(s) | standing.GUESSES
        purchases = self._estates.purchases()
        for worth in worths:
            guesses |= worth.features()
            purchases |= worth.purchases()
        self.guesses = guesses | hand.guesses(rules, purchases)
        """By name, in order: what a unit of each is worth in points, before any learning."""

    def of(self, s: Island, acting: bool) -> list[Player]:
        """By seat. Unless it is still `acting`, the seat on turn counts as having ended it."""
        rates = [s.rates(seat) for seat in range(s.rules.players)]
        estates = self._estates.of(s, rates)
        found = standing.standings(s, acting)
        robbed = NOBODY if self._robber is None else self._robber.at(s)
        standing.add_robbed(s, robbed, self._estates.chart.board, estates, found)
        for worth in self._describers:
            worth.describe(s, found)
        players = []
        for seat, estate in enumerate(estates):
            prices = estate.prices
            for worth in self._buyers:
                prices = prices + worth.prices(s, seat)
            fixed = self._table + estate.features + bytes(found[seat])
            victories, waits = self._victories(s, seat, estate), estate.income.waits
            players.append(Player(fixed, prices, victories, rates[seat], waits, s.hand_limit(seat)))
        return players

    def _victories(self, s: Island, seat: int, estate: Estate) -> list[Price]:
        missing = s.rules.target - s.score(seat)
        if missing > IN_SIGHT or (s.rules.victory_conditions and s.is_withheld(seat)):
            return []
        bargains = estate.bargains
        for worth in self._with_bargains:
            bargains = bargains + worth.bargains(s, seat)
        return winning_prices(missing, bargains)

    def rows(self, s: Island, acting: bool) -> list[bytes]:
        """By seat, with the cards that it holds."""
        return [x.with_hand(s.hands[seat]) for seat, x in enumerate(self.of(s, acting))]
