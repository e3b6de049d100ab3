"""What the tables of the dice games and the card game share."""

import json
from contextlib import contextmanager

import pytest

import landnam
from landnam.kernel.engine import Engine
from landnam.kernel.history import History
from tests.audit.auditor import Auditor
from tests.table import fingerprint, under_revision
from tests.telling import Telling


class BoxedTable(Telling):
    """A game in which the test decides every roll and draw. Moves are the awaited seat's."""

    def __init__(self, game, players, revision=None):
        self.game = landnam.new_game(game, players, seed=0, manual_chance=True)
        if revision:
            self.game = under_revision(self.game, revision)
        self.auditor = Auditor(self.game.layout["family"])

    @property
    def view(self):
        return self.game.view(None)

    def standing(self, seat):
        return self.view["players"][seat]

    def play(self, *texts):
        """Returns the events, as the seat that moved sees them."""
        events = []
        for text in texts:
            with self.auditor.watching(self.game, seat := self.game.waiting_for[0], text):
                events += self.game.play(seat, text)
        return events

    def chance(self, verb, names):
        """Returns the events, as a spectator sees them."""
        events = []
        for name in names.split():
            with self.auditor.watching(self.game, None, verb):
                events += self.game.supply_chance(f"{verb} {name}")
        return events

    def legal(self, kind):
        actions = self.game.legal_actions(self.game.waiting_for[0])
        return {action.text for action in actions if action.kind == kind}

    def refusal(self, text, seat=None):
        """The key of the reason why an action is refused, which must leave no trace."""
        before = fingerprint(self.game)
        with pytest.raises(landnam.IllegalAction) as refused:
            self.game.play(self.view["active"] if seat is None else seat, text)
        assert fingerprint(self.game) == before
        return refused.value.reason.key

    @contextmanager
    def editing(self):
        """The history starts again afterwards, and nobody remembers a card."""
        s, game = self.game.engine.state, self.game
        yield s
        s.settle()
        known = [[0] * len(s.rows[row]) for row in s.ruleset.hand_rows]
        history = History(game.engine.history.setup, s.copy(), known)
        self.game = landnam.Game(Engine(s, history, game.engine.luck, True))


def kinds(events):
    return [event["kind"] for event in events]


def saved_lines(game, path):
    game.save(path)
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def load_lines(lines, path):
    path.write_text("".join(json.dumps(line) + "\n" for line in lines), "utf-8")
    return landnam.load(path)
