"""A game on a known board, where a test arranges a position and decides every roll and draw.

Places may be written in the engine's notation (`B2.S`, `B2/E`) or in that of the rule digests:
`A1/A2/B2` is an intersection, `A2/B2` a path, and `A1/A2/sea` the coastal end of a path.
"""

import re
from itertools import pairwise

import pytest

import landnam
from landnam import catalogue
from landnam.kernel.ruleset import Component
from landnam.kernel.step import Step
from landnam.scenarios.knights.tracks import TRACKS
from tests.arranging import Arranging
from tests.audit.auditor import Auditor
from tests.declared import assert_fit
from tests.telling import Telling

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


def plain(value):
    """Steps have no equality of their own, and equal games need not share one ruleset."""
    if isinstance(value, Component):
        _, (_, place) = value.__reduce__()
        return type(value), place
    if isinstance(value, Step):
        return type(value), {
            name: plain(part) for name, part in (value.__getstate__() or {}).items()
        }
    return [plain(part) for part in value] if isinstance(value, list | tuple) else value


def fingerprint(game):
    """All of a game, secrets and history included, for comparing with `==`."""
    s, history = game.engine.state, game.engine.history
    position = ([row.copy() for row in s.rows], plain(s.stack), s.turn, s.active, s.winners)
    return (
        position,
        [*zip(history.movers, history.moves, strict=True)],
        history.events.copy(),
        game.engine.luck.key,
        game.engine.luck.drawn,
    )


def under_revision(game, revision):
    """A game's set-up with manual chance, as an earlier release would have begun it."""
    setup = game.engine.history.setup._replace(revision=revision)
    return catalogue.open_game(setup, game.engine.luck.key, True)


class Table(Arranging, Telling):
    """By default: the beginners' board without pieces or cards, and seat 0 about to roll.

    `start="founding"` stops before the founding rounds. `start="dealt"` keeps the board's own
    starting pieces. On a bare table nobody has a helper, and all of them are on display.
    `revision` gives it the rules of an earlier release.
    """

    def __init__(self, players=4, game="base", *, start="bare", revision=None, **options):
        known = catalogue.GAMES[game].options
        if any(option.name == "board" and "beginner" in option.values for option in known):
            options.setdefault("board", "beginner")
        self.game = landnam.new_game(game, players, seed=0, manual_chance=True, **options)
        if revision:
            self.game = under_revision(self.game, revision)
        if start != "dealt":
            setup = self.game.engine.history.setup
            setup = setup._replace(board={**setup.board, "starts": []})
            self.game = catalogue.open_game(setup, self.game.engine.luck.key, True)
        if start == "bare":
            while self.game.chance_outcomes() and options.get("helpers"):
                self.game.supply_chance()
            with self.editing() as s:
                del s.stack[1:]  # All that lies above the first turn is the founding.
                s.settle()
                if options.get("helpers"):
                    roster = self.rule_named("Roster")
                    s.rows[roster.display][:] = range(len(roster.helpers))
        self.layout = self.game.layout
        self.auditor = Auditor("island")

    # Playing

    def play(self, seat, *texts):
        """Returns the events, as that seat sees them."""
        events = []
        for text in texts:
            with self.auditor.watching(self.game, seat, text):
                events += self.game.play(seat, self.text(text))
        assert_fit(events, "island")
        return events

    def chance(self, outcome):
        with self.auditor.watching(self.game, None, outcome or ""):
            events = self.game.supply_chance(outcome)
        assert_fit(events, "island")
        return events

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
            self.game.play(seat, self.text(text))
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
    def question(self):
        """The pending decision's key, and what everyone knows of it."""
        return self.view["ask"]["key"], self.view["ask"]["params"]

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
        s = self.game.engine.state
        (found,) = (choice for choice in s.rules.choices(s, seat) if choice["key"] == key)
        return found

    def closed(self, seat, key):
        """The key of the reason why the page cannot offer a choice, or None."""
        return (self.choice(seat, key)["closed"] or {}).get("key")

    def placements(self, seat, kind):
        """Where a piece may go, by its `places` and by its `hindrance`."""
        s, piece = self.game.engine.state, self.piece(kind)
        slow = [at for at in range(len(piece.place_names)) if not piece.hindrance(s, seat, at)]
        return piece.places(s, seat), slow

    def piece(self, kind):
        (found,) = (piece for piece in self.game.engine.state.rules.pieces if piece.name == kind)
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

    def _idle_number(self):
        view = self.view
        taken = {piece["at"] for piece in view["pieces"]}
        busy = {
            view["hexes"][land["id"]]["number"]
            for land in self.layout["hexes"]
            if taken & set(land["sites"])
        }
        return min(set(range(2, 13)) - {7} - busy)
