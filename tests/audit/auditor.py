"""Checks that go with the moves of every rule test, so that no test needs to repeat them.

The events must lead from one view to the next, secrets must reach just those involved, the page's
choices must be the legal actions, and nothing may be lost or made.
"""

from collections import Counter
from contextlib import contextmanager

from landnam.kernel.event import SECRET, seen_by
from tests.audit import prompts
from tests.audit.card_scribe import CardScribe
from tests.audit.scenario_scribe import ScenarioScribe
from tests.declared import assert_declared

SCRIBES = {"island": ScenarioScribe, "cards": CardScribe}
ROUTINE = ("roll", "end", "dice", "event", "die")
"""Most tests make these moves only to get somewhere."""


NEWS = {
    "ask": {"demanded", "had_none"},
    "barter": {"barter_offered"},
    "decline": {"declined", "gift_declined"},
    "gift": {"gift_offered"},
    "have": {"had_no_commodity"},
    "hold": {"held_back"},
    "use": {"helper_used", "treasure_used"},
    "visit": {"hand_seen"},
    "browse": {"hand_seen"},
    "withdraw": {"withdrawn"},
    "accept": {"accepted", "traded", "gave"},
    "offer": {"offered"},
    "gold": {"gold_traded"},
    "counter": {"offered"},
}
"""By an action's verb: the events of which it must tell one. A scribe would not miss them."""


class Auditor:
    """It checks the first few moves of each sort, which keeps long tests quick."""

    def __init__(self, family, times=2, skipped=ROUTINE):
        self.family, self.times, self.skipped = family, times, skipped
        self.seen = Counter()

    @contextmanager
    def watching(self, game, seat, text):
        """Around one move. For chance the seat is None."""
        s, history = game.engine.state, game.engine.history
        sort = type(s.top), text.partition(" ")[0]
        self.seen[sort] += 1
        if sort[1] in self.skipped or self.seen[sort] > self.times:
            yield
            return
        before, number = s.copy(), len(history.moves)
        yield
        events = history.events_of(number)
        assert_declared(events, self.family)
        assert_secrets_kept(events)
        assert sort[1] not in NEWS or NEWS[sort[1]] & {event["kind"] for event in events}
        assert s.ruleset.census(s) == s.ruleset.census(before)
        assert_same_in_silence(before, seat, history.moves[number], s)
        viewer = first_named(events, before.active) if seat is None else seat
        view, seen = s.ruleset.view(before, viewer), [seen_by(x, viewer) for x in events]
        if scribe := SCRIBES.get(self.family):
            scribe(view).follow(seen, s.ruleset.view(s, viewer))
        if seat is not None:
            choices = assert_prompted(before, seat, view)
            prompts.assert_came_true(choices, history.moves[number].text, seen, s, seat)


def first_named(events, otherwise):
    named = (event.get("seat", event.get("taker")) for event in events)
    return next((seat for seat in named if seat is not None), otherwise)


def assert_secrets_kept(events):
    """Both hands see the cards that pass between them. Any other secret is its seat's alone."""
    for event in (event for event in events if SECRET in event):
        involved = {event.get(role) for role in ("seat", "giver", "taker")} - {None}
        if event["kind"] == "progress_stolen":
            involved.add(event["other"])
        assert set(event[SECRET][0]) == involved, event


def assert_same_in_silence(before, seat, move, after):
    """Bots play without a log, and some rules have a quicker way for that."""
    s = before.copy()
    s.land(move) if seat is None else s.play(seat, move)
    assert (s.rows, s.winners) == (after.rows, after.winners)


def assert_prompted(s, seat, view):
    """Returns the seat's choices."""
    choices = s.ruleset.choices(s, seat)
    prompts.assert_offered_as_allowed(s, seat, choices)
    prompts.assert_cards_counted(view, choices)
    if prompts.legal(s, s.active).keys() & {"roll", "end"}:
        prompts.assert_closed_for_the_reason_refused(s, seat, choices)
    else:
        others = [x for x in range(s.ruleset.players) if x not in view["waiting_for"]]
        prompts.assert_refusals_fit(s, seat, others)
        for other in others[:1]:
            prompts.assert_offered_as_allowed(s, other, s.ruleset.choices(s, other))
    return choices
