"""What each event of the card game does to the table."""

from tests.audit.scribe import Scribe


class CardScribe(Scribe):
    def __init__(self, view):
        super().__init__(view)
        self.counts["deck"] = view["deck"]
        self.things["clockwise"] = view["clockwise"]
        for pile in ("market", "discards", "pools", "events_left"):
            self.counts.update({(pile, name): n for name, n in view[pile].items()})
        for seat, player in enumerate(view["players"]):
            self.counts.update({(name, seat): n for name, n in player["cards"].items()})

    def paid(self, giver, taker, count, cards):
        assert taker is None
        self.move(giver, taker, count, cards, "discards")

    discarded = paid

    def took_from_market(self, giver, taker, count, cards):
        assert (giver, taker) == (None, self.view["active"])
        self.move(giver, taker, count, cards, "market")

    def gave_to_market(self, giver, taker, count, cards):
        assert (giver, taker) == (self.view["active"], None)
        self.move(giver, taker, count, cards, "market")

    def pulled(self, giver, taker, count, cards=None):
        assert taker == self.view["active"]
        self.move(giver, taker, count, cards, "hand")

    levied = pulled

    def gave_back(self, giver, taker, count, cards=None):
        assert giver == self.view["active"]
        self.move(giver, taker, count, cards, "hand")

    def drew(self, giver, taker, count, cards=None):
        assert giver is None
        self.counts["deck"] -= count
        self.counts["hand_size", taker] += count
        for good, n in cards.items() if taker == self.seat else ():
            self.counts["hand", good] += n

    def stocked(self, good):
        self.counts["deck"] -= 1
        self.counts["market", good] += 1

    def reshuffled(self, size):
        discards = [key for key in self.counts if key[0] == "discards"]
        assert (self.counts["deck"], size) == (0, sum(map(self.counts.pop, discards)))
        self.counts["deck"] = size

    def built(self, seat, piece, other):
        self.counts[piece, seat] += 1
        if piece != "city":
            self.counts[("pools", piece) if other is None else (piece, other)] -= 1
        if piece not in ("road", "knight", "settlement"):
            self.counts["settlement" if piece == "city" else "city", seat] -= 1
        assert other == self.view["players"][seat]["takes_from"].get(piece)

    def city_event(self, seat, event):
        assert seat == self.view["active"]
        self.counts["events_left", event] -= 1
        for good in self.view["market"] if event == "market_day" else ():
            self.counts["discards", good] += self.counts.pop(("market", good))

    def destiny_flipped(self, seat, clockwise):
        is_chosen = self.view["ask"] is not None
        assert seat == (self.view["active"] if is_chosen else None)
        assert clockwise is not self.things["clockwise"]
        self.things["clockwise"] = clockwise
