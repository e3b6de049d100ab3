"""A second account of a table, kept from its events alone. It must agree with the next view."""

from collections import Counter


class Scribe:
    """A subclass reads a view, and has a method for each kind of event that takes its facts.

    `counts` are numbers by key, and `things` are whatever else there is, such as pieces by place.
    """

    def __init__(self, view):
        self.view, self.seat = view, view["seat"]
        self.counts = Counter(turn=view["turn"])
        self.things = {("won", seat): True for seat in view["winners"]}
        for seat, player in enumerate(view["players"]):
            assert player["points"] == sum(player["sources"].values())
            self.counts["hand_size", seat] = player["hand_size"]
        self.counts.update({("hand", good): n for good, n in view["me"]["hand"].items()})
        assert sum(view["me"]["hand"].values()) == self.counts["hand_size", self.seat]

    def follow(self, events, view):
        """Asserts that the events lead to the view. Kinds that it does not know excuse it."""
        self.after = type(self)(view)
        if not all(hasattr(self, event["kind"]) for event in events):
            return
        for event in events:
            getattr(self, event["kind"])(**{x: y for x, y in event.items() if x != "kind"})
        self.allow_for_silence()
        for kept, shown in ((self.counts, self.after.counts), (self.things, self.after.things)):
            differences = {
                key: {"by the events": kept.get(key), "in the view": shown.get(key)}
                for key in {*kept, *shown}
                if (
                    kept[key] != shown[key]
                    if kept is self.counts
                    else kept.get(key) != shown.get(key)
                )
            }
            assert not differences, events

    def allow_for_silence(self):
        """Take over what changes without an event."""

    def copy_counts(self, *keys):
        """For what an event changes without saying how."""
        for key in keys:
            self.counts[key] = self.after.counts[key]

    def confided(self, seat, what, kind, change):
        """A seat gains or loses something of which only it is told the kind."""
        if seat == self.seat:
            self.counts[what, kind] += change

    def move(self, giver, taker, count, cards, pile):
        """Cards go from hand to hand. The pile stands for a giver or taker that is no seat."""
        assert giver != taker
        assert count > 0
        assert cards is None or (sum(cards.values()) == count and min(cards.values()) > 0)
        for seat, sign in ((giver, -1), (taker, 1)):
            if seat is not None:
                self.counts["hand_size", seat] += sign * count
            for good, n in cards.items() if seat in (None, self.seat) and pile else ():
                self.counts[pile if seat is None else "hand", good] += sign * n

    def turn_began(self, seat, turn):
        self.counts["turn"] += 1
        assert (seat, turn) == (self.after.view["active"], self.counts["turn"])

    def won(self, seat, points):
        self.things["won", seat] = True
        assert points == self.after.view["players"][seat]["points"]

    def hand_seen(self, seat, other, hand=None):
        assert seat != other
        assert seat != self.seat or sum(hand.values()) == self.counts["hand_size", other]

    def standstill_near(self, seat, rounds):
        assert (seat, self.after.view["winners"]) == (self.after.view["active"], [])

    def standstill(self, seat, rounds):
        assert self.after.view["winners"]
