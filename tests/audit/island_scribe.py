"""What each event of the base game does to an island. `scenario_scribe.py` has the others."""

from collections import Counter

from tests.audit.scribe import Scribe

YIELDS = {"lumber": "forest", "brick": "hills", "wool": "pasture", "grain": "fields"}
YIELDS |= {"ore": "mountains", "paper": "forest", "cloth": "pasture", "coin": "mountains"}
AWARDS = ("longest_road", "longest_trade_route", "largest_army", "harbourmaster")


class IslandScribe(Scribe):
    counters = ("development_cards", "army")
    sources = AWARDS
    piles = ("development",)
    single_pieces = ("robber",)
    owned_pieces = ("road", "settlement", "city")

    def __init__(self, view):
        super().__init__(view)
        counts, things = self.counts, self.things
        things["dice"] = view["dice"]
        counts.update({("bank", good): n for good, n in view["bank"].items()})
        counts.update({("pile", x): n for x, n in view["piles"].items() if x in self.piles})
        counts.update({("card", card["kind"]): card["count"] for card in view["me"]["cards"]})
        for seat, player in enumerate(view["players"]):
            counts.update({(x, seat): player["counters"].get(x, 0) for x in self.counters})
            counts.update({("points", x, seat): player["sources"].get(x, 0) for x in self.sources})
        for name, land in view["hexes"].items():
            things["terrain", name], things["number", name] = land["terrain"], land["number"]
        for harbour in view["harbours"]:
            things["harbour", harbour["link"]] = harbour["good"], harbour["rate"]
        for piece in view["pieces"]:
            if piece["kind"] in self.single_pieces:
                things[piece["kind"]] = piece["at"]
            elif piece["kind"] in self.owned_pieces:
                things[piece["kind"], piece["at"]] = piece["seat"]

    def is_on_turn(self, seat):
        return seat == self.view["active"]

    def is_rolled(self, land):
        return self.things["number", land] == sum(self.things["dice"])

    def hand_over(self, giver, taker, count, cards=None):
        self.move(giver, taker, count, cards, "bank")

    def paid(self, giver, taker, count, cards):
        assert taker is None
        self.hand_over(giver, taker, count, cards)

    discarded = paid

    def took(self, giver, taker, count, cards, cause):
        assert giver is None
        self.hand_over(giver, taker, count, cards)

    def stole(self, giver, taker, count, cards=None):
        assert self.is_on_turn(taker)
        self.hand_over(giver, taker, count, cards)

    surrendered = stole

    def produced(self, giver, taker, count, cards, hexes):
        self.took(giver, taker, count, cards, None)
        assert len(set(hexes)) == len(hexes)
        assert {self.things["terrain", x] for x in hexes} == {YIELDS[good] for good in cards}
        assert not self.things["dice"] or all(map(self.is_rolled, hexes))

    def traded(self, giver, taker, count, cards, back):
        self.hand_over(giver, taker, count, cards)
        self.hand_over(taker, giver, sum(back.values()), back)

    def traded_with_bank(self, giver, taker, count, cards, back):
        assert (self.is_on_turn(giver), taker, sum(back.values())) == (True, None, 1)
        self.traded(giver, taker, count, cards, back)

    def nothing_to_steal(self, seat, other):
        assert (self.is_on_turn(seat), self.counts["hand_size", other]) == (True, 0)

    def built(self, seat, piece, at):
        if piece == "city":
            assert self.things.pop(("settlement", at), seat) == seat
        assert (piece, at) not in self.things
        self.things[piece, at] = seat

    moved = built

    def lifted(self, seat, piece, at):
        assert self.things.pop((piece, at)) == seat

    def award_taken(self, seat, award):
        self.counts["points", award, seat] += 2

    def award_lost(self, seat, award):
        self.counts["points", award, seat] -= 2

    def rolled(self, seat, dice, total):
        assert (self.is_on_turn(seat), total) == (True, sum(dice))
        self.things["dice"] = dice

    def rolled_for_start(self, seat, dice):
        assert not self.counts["turn"]

    def starts(self, seat):
        assert seat == self.after.view["active"]

    paired_part_began = starts

    def dice_reshuffled(self):
        assert (self.view["piles"]["dice"], self.after.view["piles"]["dice"]) == (1, 36)

    def bank_short(self, good):
        assert self.after.counts["bank", good] in (0, self.counts["bank", good])

    def blocked(self, at, cause):
        assert self.is_rolled(at)
        assert (cause == "robber") == (self.things.get("robber") == at)

    def robber_moved(self, seat, at):
        assert self.is_on_turn(seat)
        self.things["robber"] = at

    def hold_card(self, seat, card, change):
        self.counts["development_cards", seat] += change
        self.confided(seat, "card", card, change)

    def card_drawn(self, seat, card=None):
        self.counts["pile", "development"] -= 1
        self.hold_card(seat, card, 1)

    def card_played(self, seat, card):
        self.hold_card(seat, card, -1)
        if card == "knight" and "army" in self.view["players"][seat]["counters"]:
            self.counts["army", seat] += 1

    def monopoly_named(self, seat, good):
        assert self.is_on_turn(seat)
        gains = Counter(self.after.view["me"]["hand"]) - Counter(self.view["me"]["hand"])
        assert seat != self.seat or set(gains) <= {good}

    def offer_in(self, view, number):
        return next((offer for offer in view["offers"] if offer["id"] == number), None)

    def offered(self, seat, offer, **terms):
        assert self.offer_in(self.view, offer) is None
        if shown := self.offer_in(self.after.view, offer):
            told = {"id": offer, "maker": seat, "give_any": 0, "want_any": 0, "to": None} | terms
            assert shown == told | {"answers": shown["answers"]}

    def accepted(self, seat, offer, give):
        shown = self.offer_in(self.after.view, offer)
        assert (shown["answers"][seat], shown["want"]) == ("accepted", give)

    def declined(self, seat, offer):
        assert self.offer_in(self.view, offer)["answers"][seat] in ("waiting", "accepted")
        shown = self.offer_in(self.after.view, offer)
        assert shown is None or shown["answers"][seat] == "declined"

    def withdrawn(self, seat, offer):
        assert self.offer_in(self.view, offer)["maker"] == seat
        assert self.offer_in(self.after.view, offer) is None

    def harbour_placed(self, seat, at, good, **general):
        assert (self.is_on_turn(seat), general) == (True, {"rate": 3} if good == "any" else {})
        self.things["harbour", at] = (None, 3) if good == "any" else (good, 2)

    def exhausted(self):
        assert self.after.view["winners"]
