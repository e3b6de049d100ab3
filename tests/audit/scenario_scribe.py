"""What the events of the other scenarios do to an island."""

from tests.audit.knights_scribe import KnightsScribe

FINDS = ("chit", "treasure", "gift_point", "gift_card", "gift_harbour")
TOKENS = {"traders": "wagon", "merchants": "ship", "road_builders": "shovel"}
TOKENS |= {"scholars": "book", "master_builders": "compass"}


class ScenarioScribe(KnightsScribe):
    counters = (*KnightsScribe.counters, "tokens", "canal_tiles", "treasures", "dragons_slain")
    counters += ("cloth", "wonder_level", "warships", "fortress", "unplaced_harbours")
    sources = (*KnightsScribe.sources, "islands", "crossings", "markers", "canal", "dragons")
    sources += ("gifts",)
    piles = (*KnightsScribe.piles, "tokens", "numbers", "hexes", "harbours")
    single_pieces = (*KnightsScribe.single_pieces, "pirate", "fleet")
    owned_pieces = (*KnightsScribe.owned_pieces, "ship", "fortress", "beachhead")

    def __init__(self, view):
        super().__init__(view)
        counts, things, me = self.counts, self.things, view["me"]
        assert view.get("fleet") == things.get("fleet")
        for piece in view["pieces"]:
            kind, at = piece["kind"], piece["at"]
            if kind in FINDS:
                things[kind, at] = piece.get("good") or True
            elif kind == "lair":
                things[kind, at] = piece["level"] or "unseen"
            elif kind == "village":
                things[kind, at] = {name: piece[name] for name in ("number", "cloth", "partners")}
            elif piece.get("warship"):
                things["warship", at] = piece["seat"]
        for seat, player in enumerate(view["players"]):
            counts.update(
                {(x, "held", seat): n for x, n in player.get("held_harbours", {}).items()}
            )
        counts.update({("token", token["kind"]): token["count"] for token in me.get("tokens", ())})
        counts.update(("kept", face) for face in me.get("treasures", {}).get("kept", ()))
        counts.update({("redeemed", x["name"]): x["redeemed"] for x in view.get("guilds", ())})
        things |= {("wonder", x["name"]): (x["seat"], x["level"]) for x in view.get("wonders", ())}
        if helpers := view.get("helpers"):
            things |= {("on display", name): True for name in helpers["display"]}
            held = enumerate(helpers["held"])
            things |= {("helper", seat): (x["name"], x["used"]) for seat, x in held if x}
        if dragons := view.get("dragons"):
            counts["dragons to come"] = dragons["waiting"]
            counts.update({("dragons on", land): n for land, n in dragons["hexes"].items()})
        if canal := view.get("canal"):
            things |= {("undug", land): True for land in canal["undug"]}
            counts["dug"] = canal["dug"]

    def allow_for_silence(self):
        """Cards are set aside unseen. A chest goes, or a knight tires, a move before its event."""
        if not self.view["turn"]:
            self.copy_counts(("pile", "development"))
        if self.after.view["ask"] is None or self.after.view["ask"]["key"] != "act":
            gone = self.things.keys() - self.after.things.keys()
            self.things = {
                x: y for x, y in self.things.items() if x[0] != "treasure" or x not in gone
            }
        if self.view["ask"] and not self.after.view["ask"]:
            for key, knight in self.things.items():
                if key[0] == "knight" and self.things.get(("lair", key[1])) == "unseen":
                    knight["active"] = self.after.things[key]["active"]

    def built(self, seat, piece, at, **more):
        assert self.things.pop(("beachhead", at), seat) == seat
        super().built(seat, piece, at, **more)

    def move(self, giver, taker, count, cards, pile):
        tiles = (cards or {}).get("canal_tile", 0)
        if tiles:
            self.counts.update({("canal_tiles", giver): -tiles, ("canal_tiles", taker): tiles})
            cards = {good: n for good, n in cards.items() if good != "canal_tile"}
        if count > tiles:
            super().move(giver, taker, count - tiles, cards, pile)

    def harbour_placed(self, seat, at, good, **general):
        super().harbour_placed(seat, at, good, **general)
        assert self.view["ask"] == {"key": "place_harbour", "params": {"good": good}}
        player = self.view["players"][seat]
        self.counts[good, "held", seat] -= "held_harbours" in player
        self.counts["unplaced_harbours", seat] -= "unplaced_harbours" in player["counters"]

    # Corsica and New York

    def chit_taken(self, seat, at):
        del self.things["chit", at]
        self.counts["points", "crossings", seat] += 1

    def canal_joined(self, seat, towns):
        assert len(set(towns)) == 2
        self.counts["canal_tiles", seat] += 1

    def canal_tile_played(self, seat):
        self.counts["canal_tiles", seat] -= 1

    # Seafarers, and the adventures

    def pirate_moved(self, seat, at):
        assert self.is_on_turn(seat)
        self.things["pirate"] = at

    def island_settled(self, seat, at, points):
        assert self.things["settlement", at] == seat
        self.counts["points", "islands", seat] += points

    def discovered(self, seat, at, terrain):
        assert self.things["terrain", at] == "fog"
        self.things["terrain", at] = terrain
        self.counts["pile", "hexes"] -= 1

    def numbered(self, seat, at, number):
        assert self.things["number", at] is None
        self.things["number", at] = number
        self.counts["pile", "numbers"] -= 1

    def number_moved(self, seat, source, at, number):
        assert (self.things["number", source], self.things["number", at]) == (number, None)
        self.things["number", source], self.things["number", at] = None, number

    def treasure_found(self, seat, at, treasure=None):
        assert ("treasure", at) not in self.things
        assert treasure == self.after.view["me"].get("treasures", {}).get("found")

    def treasure_used(self, seat, treasure):
        assert self.view["me"].get("treasures", {}).get("found", treasure) == treasure

    def treasure_kept(self, seat, count):
        self.counts["treasures", seat] += 1
        self.confided(seat, "kept", self.view["me"]["treasures"]["found"], 1)
        assert count == self.counts["treasures", seat]

    def harbour_taken(self, seat, good):
        self.counts["pile", "harbours"] -= 1
        self.counts["unplaced_harbours", seat] += 1

    def harbour_declined(self, seat):
        assert self.view["waiting_for"] == [seat]

    def dragons_gathered(self, seat, count, left):
        self.counts["dragons to come"] -= count
        deserts = [x for x, land in self.view["hexes"].items() if land["terrain"] == "desert"]
        keys = [("dragons on", land) for land in deserts]
        arrived = sum(self.after.counts[key] - self.counts[key] for key in keys)
        assert (count, left) == (arrived, self.counts["dragons to come"])
        self.copy_counts(*keys)

    def dragon_landed(self, source, at):
        self.counts.update({("dragons on", source): -1, ("dragons on", at): 1})

    def dragon_slain(self, seat, at):
        self.counts.update({("dragons on", at): -1, ("dragons_slain", seat): 1})

    overrun = KnightsScribe.exhausted

    def dug(self, at, seats):
        del self.things["undug", at]
        self.counts["dug"] = min(self.counts["dug"] + 1, self.view["canal"]["digs"])
        self.counts.update({("points", "canal", seat): 2 // len(seats) for seat in seats})

    def canal_finished(self):
        basin, *sites, _ = self.view["canal"]["course"]
        self.things["terrain", basin], self.things["number", basin] = "sea", None
        for land in sites:
            self.things.pop(("undug", land), None)
        if self.things.get("robber") == basin:
            self.things["robber"] = self.after.things.get("robber")

    def fought(self, seat, at, strength, won):
        assert self.things.pop(("lair", at)) in ("unseen", strength)
        assert won == (self.knight_of(seat, at)["level"] >= strength)
        self.knight_of(seat, at)["active"] = False
        self.counts["points", "dragons", seat] += won
        if not won:
            self.things["lair", at] = strength

    # Helpers

    def helper_displayed(self, helper):
        self.things["on display", helper] = True

    def helper_taken(self, seat, helper):
        self.things["helper", seat] = helper, False

    def helper_used(self, seat, helper):
        assert self.things["helper", seat][0] == helper
        assert not self.after.view["helpers"]["held"][seat]["ready"]

    def helper_flipped(self, seat, helper):
        assert self.things["helper", seat] == (helper, False)
        self.things["helper", seat] = helper, True

    def helper_exchanged(self, seat, returned, helper):
        assert self.things["helper", seat][0] == returned
        self.things["on display", returned] = self.things.pop(("on display", helper))
        self.helper_taken(seat, helper)

    demanded = KnightsScribe.stole

    def gave_back(self, giver, taker, count, cards=None):
        assert (self.is_on_turn(giver), self.view["ask"]["params"]) == (True, {"other": taker})
        self.hand_over(giver, taker, count, cards)

    def had_none(self, seat, other, good):
        assert (self.is_on_turn(seat), self.view["ask"]["params"]) == (True, {"good": good})

    def card_seen(self, seat, card=None):
        self.counts["pile", "development"] -= 1

    def card_drawn(self, seat, card=None):
        super().card_drawn(seat, card)
        # A card that was a gift, or was among some that were seen, had left the deck before.
        is_kept = self.view["ask"] and self.view["ask"]["key"] == "keep_card"
        if is_kept or "gifts" in self.view["players"][seat]["sources"]:
            self.copy_counts(("pile", "development"))

    def card_returned(self, seat, card=None):
        self.counts["pile", "development"] += 1
        self.hold_card(seat, card, -1)

    def knight_given_up(self, seat):
        self.counts["army", seat] -= 1

    # Best Friends

    def token_drawn(self, seat, deed, token=None):
        self.counts.update({("pile", "tokens"): -1, ("tokens", seat): 1})
        self.confided(seat, "token", token, 1)

    def token_returned(self, seat, token=None):
        self.counts.update({("pile", "tokens"): 1, ("tokens", seat): -1})
        self.confided(seat, "token", token, -1)

    def redeemed(self, seat, guild):
        price = 2 if guild in ("scholars", "master_builders") else 1
        self.counts.update({("tokens", seat): -price, ("redeemed", guild): price})
        self.counts["points", "markers", seat] += guild == "master_builders"
        self.confided(seat, "token", TOKENS[guild], -price)

    def gift_offered(self, seat, other, give):
        asked = self.after.view["ask"]["params"]
        assert (asked["giver"], give) == (seat, {asked["good"]: 1})
        assert self.after.view["waiting_for"] == [other]

    def gift_declined(self, seat, other, wish):
        assert (self.view["waiting_for"], self.is_on_turn(other)) == ([seat], True)

    def gave(self, giver, taker, count, cards):
        assert (self.is_on_turn(giver), cards) == (True, {self.view["ask"]["params"]["good"]: 1})
        self.hand_over(giver, taker, count, cards)

    def networks_joined(self, seat, other):
        assert (self.is_on_turn(seat), self.is_on_turn(other)) == (True, False)

    # The Cloth Trade

    def village(self, at, number):
        assert self.things["village", at]["number"] == number
        return self.things["village", at]

    def partnered(self, seat, at, number, cloth):
        village = self.village(at, number)
        assert cloth == min(1, village["cloth"])
        village["partners"] = sorted([*village["partners"], seat])
        village["cloth"] -= cloth
        self.counts["cloth", seat] += cloth

    def cloth_paid(self, seats, at, number):
        village = self.village(at, number)
        assert (seats, number) == (village["partners"], sum(self.things["dice"]))
        village["cloth"] = max(0, village["cloth"] - len(seats))
        self.counts.update(("cloth", seat) for seat in seats)

    def empty_villages(self):
        return sum(key[0] == "village" and not x["cloth"] for key, x in self.things.items())

    def village_emptied(self, at, number, empty):
        assert (self.village(at, number)["cloth"], empty) == (0, self.empty_villages())

    def cloth_stolen(self, seat, other):
        self.counts.update({("cloth", other): -1, ("cloth", seat): 1})

    def cloth_ran_out(self, empty, by):
        assert empty == self.empty_villages() >= self.view["villages"]["limit"]

    # The Wonders

    def wonder_claimed(self, seat, wonder):
        assert self.things["wonder", wonder] == (None, 0)
        self.things["wonder", wonder] = seat, 0

    def wonder_raised(self, seat, wonder, level):
        assert self.things["wonder", wonder] == (seat, level - 1)
        self.things["wonder", wonder] = seat, level
        self.counts["wonder_level", seat] += 1

    # The Pirate Islands

    def ship_armed(self, seat, at, warships):
        self.things["warship", at] = self.things["ship", at]
        self.counts["warships", seat] += 1
        assert warships == self.counts["warships", seat]

    def lifted(self, seat, piece, at):
        super().lifted(seat, piece, at)
        self.things.pop(("warship", at), None)

    def moved(self, seat, piece, at):
        super().moved(seat, piece, at)
        armed = [key for key, owner in self.things.items() if (key[0], owner) == ("warship", seat)]
        if piece == "ship" and len(armed) < self.counts["warships", seat]:
            self.things["warship", at] = seat

    def knights_returned(self, knights):
        self.counts["pile", "development"] += knights

    def fleet_sailed(self, at, steps):
        assert steps == min(self.things["dice"])
        self.things["fleet"] = at

    def fleet_attacked(self, seat, strength, warships, due):
        assert (strength, warships) == (min(self.things["dice"]), self.counts["warships", seat])
        assert bool(due) == (strength > warships)

    plundered = KnightsScribe.paid

    def fleet_left(self):
        del self.things["fleet"]

    def fortress_attacked(self, seat, die, warships, sunk, strength):
        assert warships == self.counts["warships", seat]
        self.counts["fortress", seat] -= warships > die
        lost = [key for key in self.things if key[0] == "ship" and key not in self.after.things]
        assert (strength, sunk) == (self.counts["fortress", seat], len(lost))
        for _, at in lost:
            self.counts["warships", seat] -= ("warship", at) in self.things
            self.lifted(seat, "ship", at)

    def fortress_taken(self, seat, at):
        assert (self.things.pop(("fortress", at)), self.counts["fortress", seat]) == (seat, 0)

    # The Forgotten Tribe and New World

    def gift_collected(self, seat, at, gift, good):
        assert self.things.pop((f"gift_{gift}", at)) == (good or True)
        self.counts["points", "gifts", seat] += gift == "point"
        self.counts[good, "held", seat] += gift == "harbour"

    def harbour_drawn(self, seat, good):
        assert self.after.view["ask"] == {"key": "place_harbour", "params": {"good": good}}
        assert self.after.view["piles"]["harbour_stack"] == self.view["piles"]["harbour_stack"] - 1
