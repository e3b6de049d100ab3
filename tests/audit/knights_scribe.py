"""What each event of Cities & Knights does to an island."""

from tests.audit.island_scribe import IslandScribe

TRACKS = ("trade", "politics", "science")
RANKS = ("basic_knight", "strong_knight", "mighty_knight")


class KnightsScribe(IslandScribe):
    sources = (*IslandScribe.sources, "defender", "metropolises", "merchant", "progress_cards")
    piles = (*IslandScribe.piles, *TRACKS)
    owned_pieces = (*IslandScribe.owned_pieces, "wall")

    def __init__(self, view):
        super().__init__(view)
        self.driven_off = None
        if "barbarians" not in view:
            return
        self.things["event_die"] = view["event_die"]
        self.counts.update({name: view["barbarians"][name] for name in ("distance", "attacks")})
        for piece in view["pieces"]:
            kind, seat, at = piece["kind"], piece["seat"], piece["at"]
            if kind == "knight":
                self.things[kind, at] = {name: piece[name] for name in ("seat", "level", "active")}
                self.counts["all", RANKS[piece["level"] - 1], seat] += 1
            elif kind == "wall":
                self.counts["all", kind, seat] += 1
            elif kind in ("merchant", "metropolis"):
                self.things[kind, piece.get("track")] = seat, at
        for seat, player in enumerate(view["players"]):
            for name, pieces in (*((rank, 2) for rank in RANKS), ("wall", 3)):
                assert player["stock"][name] + self.counts.pop(("all", name, seat), 0) == pieces
            for track in TRACKS:
                self.counts["level", track, seat] = player["improvements"][track]
                self.counts["progress", track, seat] = player["progress"][track]

    def knight_of(self, seat, at):
        assert self.things["knight", at]["seat"] == seat
        return self.things["knight", at]

    def built(self, seat, piece, at, **knight):
        if piece != "knight":
            return super().built(seat, piece, at, **knight)
        is_turncoat = self.view["ask"]["key"] == "free_knight"
        active = is_turncoat and self.view["ask"]["params"]["active"]
        self.things[piece, at] = {"seat": seat, "active": active, **knight}
        return None

    def event_rolled(self, face):
        self.things["event_die"] = face

    def barbarians_advanced(self, distance):
        self.counts["distance"] -= 1
        assert distance == self.counts["distance"]

    def held_back(self, seat, at):
        assert self.knight_of(seat, at)["active"]

    def barbarians_attacked(self, strength, contributions, heroes, losers):
        assert self.counts["distance"] == 0
        assert strength == self.view["barbarians"]["strength"]
        assert not (heroes if sum(contributions) < strength else losers)
        self.counts.update(distance=7, attacks=1)
        if len(heroes) == 1:
            self.counts["points", "defender", heroes[0]] += 1
        # Only the board and earlier moves say which knights took no part, and so stay active.
        for key, knight in self.things.items():
            if key[0] == "knight":
                knight["active"] &= self.after.things[key]["active"]

    def pillaged(self, seat, at):
        self.things["settlement", at] = self.things.pop(("city", at))
        assert self.things.pop(("wall", at), seat) == self.things["settlement", at] == seat

    def activated(self, seat, at):
        assert not self.knight_of(seat, at)["active"]
        self.knight_of(seat, at)["active"] = True

    def promoted(self, seat, at, level):
        self.knight_of(seat, at)["level"] += 1
        assert level == self.knight_of(seat, at)["level"]

    def chased(self, seat, at):
        assert self.knight_of(seat, at)["active"]
        self.knight_of(seat, at)["active"] = False

    def marched(self, seat, source, at):
        self.chased(seat, source)
        self.driven_off = self.things.get(("knight", at))
        self.things["knight", at] = self.things.pop(("knight", source))

    def displaced(self, seat, other, at):
        self.driven_off = self.driven_off or self.things.pop(("knight", at))
        assert (self.is_on_turn(seat), self.driven_off["seat"]) == (True, other)

    def retreated(self, seat, source, at):
        self.things["knight", at] = self.driven_off or self.after.things["knight", at]
        assert self.knight_of(seat, at)
        assert source != at

    def knight_removed(self, seat, at):
        assert (self.driven_off or self.things.pop(("knight", at)))["seat"] == seat

    def improved(self, seat, track, level):
        self.counts["level", track, seat] += 1
        assert level == self.counts["level", track, seat]

    def take_over(self, key, source, points, seat, at):
        """Returns who had the piece before."""
        before, _ = self.things.get(key, (None, None))
        if before is not None:
            self.counts["points", source, before] -= points
        self.counts["points", source, seat] += points
        self.things[key] = seat, at
        return before

    def metropolis_built(self, seat, track, at, other):
        assert other == self.take_over(("metropolis", track), "metropolises", 2, seat, at)

    def merchant_moved(self, seat, at):
        self.take_over(("merchant", None), "merchant", 1, seat, at)

    def hold_progress(self, seat, deck, card, change):
        self.counts["progress", deck, seat] += change
        self.confided(seat, "card", card, change)

    def progress_drawn(self, seat, deck, card=None):
        self.counts["pile", deck] -= 1
        self.hold_progress(seat, deck, card, 1)

    def progress_put_back(self, seat, deck, card=None):
        self.counts["pile", deck] += 1
        self.hold_progress(seat, deck, card, -1)

    def progress_played(self, seat, card):
        (deck,) = (x for x in TRACKS if self.after.counts["pile", x] > self.counts["pile", x])
        self.progress_put_back(seat, deck, card)

    def victory_card_drawn(self, seat, deck, card):
        assert card == {"politics": "constitution", "science": "printer"}[deck]
        self.counts["pile", deck] -= 1
        self.counts["points", "progress_cards", seat] += 1

    def spied(self, seat, other, progress=None):
        held = sum(self.counts["progress", deck, other] for deck in TRACKS)
        assert (self.is_on_turn(seat), sum(progress.values())) == (True, held)

    def progress_stolen(self, seat, other, deck, card=None):
        self.hold_progress(other, deck, card, -1)
        self.hold_progress(seat, deck, card, 1)

    presented = IslandScribe.stole
    bartered = IslandScribe.hand_over

    def barter_offered(self, seat, other):
        assert (self.is_on_turn(seat), self.after.view["waiting_for"]) == (True, [other])

    def had_no_commodity(self, seat, other):
        assert (self.is_on_turn(other), self.view["waiting_for"]) == (True, [seat])

    def numbers_swapped(self, seat, hexes, numbers):
        assert [self.things["number", land] for land in hexes] == numbers[::-1]
        self.things |= {("number", land): n for land, n in zip(hexes, numbers, strict=True)}

    def removed(self, seat, other, piece, at):
        assert self.is_on_turn(seat)
        self.lifted(other, piece, at)

    def fleet_loaded(self, seat, good):
        assert (seat, self.after.view["me"]["rates"][good]) == (self.seat, 2)
