"""A game on a known board, where a test arranges a position and decides every roll and draw.

Places may be written in the engine's notation (`B2.S`, `B2/E`) or in that of the rule digests:
`A1/A2/B2` is an intersection, `A2/B2` a path, and `A1/A2/sea` the coastal end of a path.
"""

import re
from contextlib import contextmanager
from itertools import pairwise

import pytest

import landnam
from landnam import catalogue
from landnam.island.goods import NUMBERS, TERRAINS, is_fertile
from landnam.island.rules.adventures.treasures import FACES
from landnam.island.rules.best_friends.tokens import TOKENS
from landnam.island.rules.knights.knights import ACTIVE, Knight
from landnam.island.rules.knights.tracks import TRACKS

CORNERS = ("N", "NE", "SE", "S", "SW", "NW")
SIDES = ("NE", "E", "SE", "SW", "W", "NW")
HEX = "[A-Z]+[0-9]+"


def place(layout, name):
    """The engine's id of a place. Any other word comes back as it is."""
    if re.fullmatch(rf"{HEX}/{HEX}(/{HEX}|/sea)?", name):
        parts = name.split("/")
        among = layout["links" if len(parts) == 2 else "sites"]
        (found,) = (p["id"] for p in among if set(p["hexes"]) == set(parts) - {"sea"})
        return found
    if match := re.fullmatch(rf"({HEX})([./])([NESW]+)", name):
        (corners,) = (land["sites"] for land in layout["hexes"] if land["id"] == match[1])
        if match[2] == ".":
            return corners[CORNERS.index(match[3])]
        side = SIDES.index(match[3])
        return link_between(layout, corners[side], corners[(side + 1) % 6])
    return name


def link_between(layout, start, end):
    (found,) = (link["id"] for link in layout["links"] if set(link["sites"]) == {start, end})
    return found


def fingerprint(game):
    """All of a game, secrets and history included, for comparing with `==`."""
    s, history = game._state, game._history
    position = ([row.copy() for row in s.rows], s.stack.copy(), s.turn, s.active, s.winners)
    return position, history.moves.copy(), history.events.copy(), game._luck.key, game._luck.drawn


class Table:
    """By default: the beginners' board without pieces or cards, and seat 0 about to roll.

    `start="founding"` stops before the founding rounds. `start="dealt"` keeps the board's own
    starting pieces. On a bare table nobody has a helper, and all of them are on display.
    """

    def __init__(self, players=4, game="base", *, start="bare", **options):
        known = catalogue.GAMES[game].options
        if any(option.name == "board" and "beginner" in option.values for option in known):
            options.setdefault("board", "beginner")
        self.game = landnam.new_game(game, players, seed=0, manual_chance=True, **options)
        if start != "dealt":
            setup = self.game._history.setup
            setup = setup._replace(board={**setup.board, "starts": []})
            self.game = catalogue.open_game(setup, self.game._luck.key, True)
        if start == "bare":
            while self.game.chance_outcomes() and options.get("helpers"):
                self.game.supply_chance()
            with self._editing() as s:
                del s.stack[1:]  # All that lies above the first turn is the founding.
                s.settle()
                if options.get("helpers"):
                    roster = self._rule("Roster")
                    s.rows[roster.display][:] = range(len(roster.helpers))
        self.layout = self.game.layout

    # Arranging. No rule is checked, and every card and piece comes from its supply.

    def deal(self, seat, **cards):
        """Make a seat's hand exactly this."""
        with self._editing() as s:
            assert set(cards) <= set(s.rules.goods)
            for good, name in enumerate(s.rules.goods):
                s.bank[good] += s.hands[seat][good] - cards.get(name, 0)
                s.hands[seat][good] = cards.get(name, 0)
            assert min(s.bank) >= 0

    def give_cards(self, seat, **cards):
        """Development cards, as if bought in an earlier turn."""
        with self._editing() as s:
            rule = self._rule("Development")
            for name, count in cards.items():
                kind = rule.names.index(name)
                s.rows[rule.deck][kind] -= count
                s.rows[rule.ready[seat]][kind] += count
            s.gained(seat)
            assert min(s.rows[rule.deck]) >= 0

    def give_tokens(self, seat, **tokens):
        """Favour tokens, as if earned in an earlier turn."""
        with self._editing() as s:
            rule = self._rule("Tokens")
            for name, count in tokens.items():
                s.rows[rule.supply][TOKENS.index(name)] -= count
                s.rows[rule.ready[seat]][TOKENS.index(name)] += count
            assert min(s.rows[rule.supply]) >= 0

    def leave_tokens(self, **tokens):
        """Make the supply of favour tokens exactly this. The rest have been redeemed."""
        with self._editing() as s:
            rule = self._rule("Tokens")
            for kind, name in enumerate(TOKENS):
                s.rows[rule.redeemed][kind] += s.rows[rule.supply][kind] - tokens.get(name, 0)
                s.rows[rule.supply][kind] = tokens.get(name, 0)

    def give_helper(self, seat, name, used=False):
        """As if taken in an earlier turn. Any that the seat had goes on display."""
        with self._editing() as s:
            rule = self._rule("Roster")
            held, display = s.rows[rule.held], s.rows[rule.display]
            number = [helper.kind for helper in rule.helpers].index(name)
            display.remove(number)
            display += [held[seat]] * (held[seat] >= 0)
            held[seat] = number
            s.rows[rule.flipped][seat] = used

    def give_army(self, seat, knights):
        """Knights, as if played in earlier turns."""
        with self._editing() as s:
            cards = self._rule("Development")
            s.rows[cards.deck][cards.names.index("knight")] -= knights
            s.rows[cards.played][cards.names.index("knight")] += knights
            self._rule("LargestArmy").enlist(s, seat, knights)

    def give_canal_tiles(self, seat, count):
        with self._editing() as s:
            rule = self._rule("ErieCanal")
            s.rows[rule.supply][0] -= count
            s.rows[rule.held][seat] += count
            assert s.rows[rule.supply][0] >= 0

    def put(self, seat, kind, *places):
        """As if in an earlier turn. It discovers nothing, and a treasure in its way is lost.

        A road that joins two networks counts as their contact, but earns no tokens.
        """
        with self._editing() as s:
            piece, depth = self.piece(kind), len(s.stack)
            for name in places:
                at = piece.place_names.index(self.at(name))
                if kind == "city" and s.site_owner[at] != seat:
                    self.piece("settlement").put(s, seat, at)
                piece.put(s, seat, at)
            del s.stack[depth:]
            if kind == "ship":
                s.rows[self._rule("Sailing").fresh].clear()
            assert s.rows[piece.stock][seat] >= 0

    def start_at(self, seat, *sites):
        """Settlements, as if from the founding: they earn no island bonus and draw no dragons."""
        turn = self.game.turn
        with self._editing() as s:
            s.turn = 0
        self.put(seat, "settlement", *sites)
        with self._editing() as s:
            s.turn = turn

    def line(self, seat, sites, kind="road"):
        """Pieces along a list of intersections."""
        self.put(seat, kind, *self.links(sites))

    def put_robber(self, land):
        with self._editing() as s:
            s.rows[self._rule("Robber").place][0] = s.rules.graph.hex_index[land]

    def put_pirate(self, water):
        with self._editing() as s:
            rule = self._rule("Pirate")
            s.rows[rule.place][0] = rule.place_names.index(s.rules.graph.own_name(water))

    def lay(self, land, terrain=None, number=0):
        """Replace a hex's token, and perhaps its terrain. Neither comes from a supply."""
        with self._editing() as s:
            at = s.rules.graph.hex_index[land]
            s.renumber(at, number)
            if terrain:
                s.terrain[at] = TERRAINS.index(terrain)
            if terrain and s.rules.shape.has_unnumbered:
                waiting = s.rows[self._rule("NewLand").waiting]
                waiting[:] = [x for x in waiting if x != at]
                waiting += [at] * (is_fertile(s.terrain[at]) and not number)

    def leave_numbers(self, *numbers):
        """Make the face-down stack of number tokens exactly this."""
        with self._editing() as s:
            s.rows[self._rule("Discovery").tokens][:] = map(numbers.count, NUMBERS)

    def give_treasures(self, seat, *faces):
        """As if kept earlier, without the harbour or the points that they would have brought."""
        with self._editing() as s:
            rule = self._rule("Hoard")
            for face in map(FACES.index, faces):
                s.rows[rule.pile][face] -= 1
                s.rows[rule.kept[seat]][face] += 1
            assert min(s.rows[rule.pile]) >= 0

    def put_dragons(self, waiting=0, **hexes):
        """Make the dragons exactly these. The rest count as slain by the last seat."""
        with self._editing() as s:
            rule = self._rule("Dragons")
            s.rows[rule.waiting][0] = waiting
            s.rows[rule.counts][:] = [hexes.get(name, 0) for name in s.rules.graph.hex_names]
            s.rows[rule.slain][-1] += rule.total - rule.census(s)["dragon"]
            rule._reckon(s)
            assert min(s.rows[rule.slain]) >= 0

    def put_knight(self, seat, *sites, level=1, active=False):
        """As if built, and perhaps activated, in an earlier turn. Two active ones dig a canal."""
        with self._editing() as s:
            rule = self._rule("Knights")
            for site in map(self._site, sites):
                assert rule.is_vacant(s, site)
                rule.put(s, Knight(seat, level, ACTIVE * active), site)
                rule.changed(s, site)
            assert rule.in_stock(s, seat, level) >= 0

    def improve(self, seat, **levels):
        """Set the level of `trade`, `politics` or `science`. It brings no metropolis."""
        with self._editing() as s:
            for track, level in levels.items():
                s.rows[self._rule("Improvements").levels[TRACKS.index(track)]][seat] = level
            s.refresh_rates(seat)

    def put_metropolis(self, seat, track, site):
        with self._editing() as s:
            self._rule("Cities").crown(s, seat, TRACKS.index(track), self._site(site))

    def put_wall(self, seat, *sites):
        with self._editing() as s:
            s.rows[self._rule("Cities").walls[seat]] += map(self._site, sites)

    def give_progress(self, seat, **cards):
        """Progress cards, as if drawn earlier."""
        with self._editing() as s:
            for name, count in cards.items():
                (deck,) = (x for x in self._rule("Progress").decks if name in x.names)
                s.rows[deck.pile][deck.names.index(name)] -= count
                s.rows[deck.hands[seat]][deck.names.index(name)] += count
                assert min(s.rows[deck.pile]) >= 0

    def put_barbarians(self, distance=7, attacked=False):
        """They attack on the next ship at a distance of 1. Once they have, the robber moves."""
        with self._editing() as s:
            s.rows[self._rule("Barbarians").ship][:] = distance, int(attacked)

    def forget(self):
        """Wipe the events, so that bots do not count cards that arranging has moved since."""
        with self._editing():
            history = self.game._history
            history._events.clear()
            history._firsts[:] = [0] * len(history._firsts)

    # Playing

    def play(self, seat, *texts):
        """Returns the events, as that seat sees them."""
        return [event for text in texts for event in self.game.play(seat, self.text(text))]

    def chance(self, outcome):
        return self.game.supply_chance(outcome)

    def roll(self, total=None):
        """The active player rolls a total, or without one a number that pays nobody.

        An event die shows the gate in which the players are least advanced.
        """
        total = total or self._idle_number()
        self.play(self.active, "roll")
        events = self.chance(f"dice {total // 2} {total - total // 2}")
        if "event ship" in self.game.chance_outcomes():
            levels = [player["improvements"] for player in self.view["players"]]
            events += self.chance(f"event {min(TRACKS, key=lambda x: max(y[x] for y in levels))}")
        return events

    def throw(self, red, yellow, event):
        """The active player rolls all three dice. `event` is `ship` or the name of a track."""
        self.play(self.active, "roll")
        return self.chance(f"dice {red} {yellow}") + self.chance(f"event {event}")

    def buy(self, seat, card):
        self.play(seat, "buy development_card")
        return self.chance(f"draw {card}")

    def next_turn(self, seat):
        """Everyone does nothing until that seat is about to roll in a later turn."""
        turn = self.game.turn
        while not self.game.is_over and (self.game.turn == turn or self.active != seat):
            if "roll" in self.legal(self.active):
                self.roll()
            self.play(self.active, "end")

    def refuses(self, seat, text, reason):
        """Assert that an action is refused for this reason, and that nothing changes."""
        before = fingerprint(self.game)
        with pytest.raises(landnam.IllegalAction) as refusal:
            self.play(seat, text)
        assert refusal.value.reason.key == reason
        assert self.text(text) not in self.legal(seat)
        assert fingerprint(self.game) == before

    # Looking

    @property
    def view(self):
        """A spectator's."""
        return self.game.view(None)

    @property
    def active(self):
        return self.view["active"]

    @property
    def asked(self):
        """The pending decision's key, and the seats that owe it."""
        return self.view["ask"]["key"], self.game.waiting_for

    @property
    def robber(self):
        (land,) = (piece["at"] for piece in self.view["pieces"] if piece["kind"] == "robber")
        return land

    @property
    def pirate(self):
        (water,) = self.pieces(None, "pirate")
        return water

    def face(self, land):
        """A hex's terrain and number."""
        shown = self.view["hexes"][land]
        return shown["terrain"], shown["number"]

    def hand(self, seat):
        return {good: n for good, n in self.game.view(seat)["me"]["hand"].items() if n}

    def cards(self, seat):
        return {card["kind"]: card["count"] for card in self.game.view(seat)["me"]["cards"]}

    def tokens(self, seat):
        return {token["kind"]: token["count"] for token in self.game.view(seat)["me"]["tokens"]}

    def helper(self, seat):
        """Its name, and whether it shows its used side."""
        held = self.view["helpers"]["held"][seat]
        return held and (held["name"], held["used"])

    def earns(self, seat, key):
        """The picks of one choice that the page marks, and what each would earn."""
        return {p["target"]: p["earns"] for p in self.choice(seat, key)["picks"] if "earns" in p}

    def standing(self, seat):
        return self.view["players"][seat]

    def holder(self, award):
        holders = [n for n, p in enumerate(self.view["players"]) if p["sources"][award]]
        assert len(holders) <= 1
        return holders[0] if holders else None

    def pieces(self, seat, kind):
        return {p["at"] for p in self.view["pieces"] if (p["seat"], p["kind"]) == (seat, kind)}

    def knight(self, site):
        """Its owner, its level and whether it is active, or None."""
        found = (p for p in self.view["pieces"] if p["kind"] == "knight")
        found = (p for p in found if p["at"] == self.at(site))
        return next(((p["seat"], p["level"], p["active"]) for p in found), None)

    def legal(self, seat):
        return {str(action) for action in self.game.legal_actions(seat)}

    def targets(self, seat, verb):
        """The last words of the legal actions that begin with a verb."""
        return {text.split()[-1] for text in self.legal(seat) if text.split()[0] == verb}

    def choice(self, seat, key):
        """What the page is told of one choice."""
        s = self.game._state
        (found,) = (choice for choice in s.rules.choices(s, seat) if choice["key"] == key)
        return found

    def placements(self, seat, kind):
        """Where a piece may go, by its `places` and by its `hindrance`."""
        s, piece = self.game._state, self.piece(kind)
        slow = [at for at in range(len(piece.place_names)) if not piece.hindrance(s, seat, at)]
        return piece.places(s, seat), slow

    def piece(self, kind):
        (found,) = (piece for piece in self.game._state.rules.pieces if piece.name == kind)
        return found

    # Places

    def at(self, name):
        return place(self.layout, name)

    def ids(self, *names):
        return {self.at(name) for name in names}

    def text(self, action):
        return " ".join(self.at(word) for word in action.split())

    def links(self, sites):
        return [link_between(self.layout, self.at(a), self.at(b)) for a, b in pairwise(sites)]

    @contextmanager
    def _editing(self):
        self.game = self.game.copy()  # A copy has no legal actions cached.
        s, history = self.game._state, self.game._history
        history._catch_up()
        yield s
        history._trailing = s.copy()  # Later moves are retold from the arranged position.

    def _rule(self, name):
        modules = self.game._state.rules.modules
        (found,) = (m for m in modules if name in (base.__name__ for base in type(m).__mro__))
        return found

    def _site(self, name):
        return self.game._state.rules.graph.site_names.index(self.at(name))

    def _idle_number(self):
        view = self.view
        taken = {piece["at"] for piece in view["pieces"]}
        busy = {
            view["hexes"][land["id"]]["number"]
            for land in self.layout["hexes"]
            if taken & set(land["sites"])
        }
        return min(set(range(2, 13)) - {7} - busy)
