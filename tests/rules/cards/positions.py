"""A table for the card game."""

from collections import Counter

from landnam.cards.box import CITY as CITY_CARD
from landnam.cards.box import GOODS
from landnam.cards.box import SETTLEMENT as SETTLEMENT_CARD
from landnam.cards.turn import NextTurn
from tests.rules.boxed import BoxedTable

ROAD = "1 lumber 1 brick"
KNIGHT = "1 wool 1 grain 1 ore"
SETTLEMENT = "1 lumber 1 brick 1 wool 1 grain"
CITY = "2 grain 3 ore"
EXPANSION = "3 wool 1 ore"


def counted(*texts):
    words, cards = " ".join(texts).split(), Counter()
    for count, good in zip(words[::2], words[1::2], strict=True):
        cards[good] += int(count)
    return cards


class CardTable(BoxedTable):
    """Seat 0 is about to trade. The hands are empty, and the market has one of each resource."""

    def __init__(self, players=4, revision=None):
        super().__init__("cards", players, revision)
        self.chance("turn up", " ".join(GOODS))
        while self.game.chance_outcomes():
            self.game.supply_chance()
        for seat in range(players):
            self.deal(seat)

    def hand(self, seat):
        return +Counter(self.game.view(seat)["me"]["hand"])

    def count(self, name):
        """How many of a card lie in front of each seat."""
        return [player["cards"].get(name, 0) for player in self.view["players"]]

    def deal(self, seat, *texts):
        """Replace a hand, by way of the deck."""
        cards = counted(*texts)
        with self.editing() as s:
            for good, name in enumerate(GOODS):
                s.deck[good] += s.hands[seat][good] - cards[name]
                s.hands[seat][good] = cards[name]
            assert min(s.deck) >= 0
        return self

    def own(self, seat, **cards):
        """Set what lies in front of a seat, by way of the pools. The turn begins again."""
        with self.editing() as s:
            for name, count in cards.items():
                item = s.box.number[name]
                more = count - s.owned[seat][item]
                s.owned[seat][item] = count
                s.pools[item] -= more * (item != CITY_CARD)
                s.pools[SETTLEMENT_CARD] -= more * (item >= CITY_CARD)
            assert min(s.pools) >= 0
            s.turn -= 1
            s.stack[:] = [NextTurn()]
        return self

    def leave_in_deck(self, text=""):
        """The rest of the deck is discarded."""
        with self.editing() as s:
            for good, name in enumerate(GOODS):
                s.discards[good] += s.deck[good] - counted(text)[name]
                s.deck[good] = counted(text)[name]
        return self

    def buy(self, item, price):
        """The player on turn is dealt just the price, and pays it."""
        return self.deal(self.view["active"], price).play(f"{item} for {price}")

    def end(self):
        """End the turn. Returns how many cards were drawn."""
        self.play("end")
        drawn = 0
        while self.game.chance_outcomes():
            self.game.supply_chance()
            drawn += 1
        return drawn

    def go_round(self):
        """Everyone ends a turn."""
        for _ in range(self.game.players):
            self.end()
