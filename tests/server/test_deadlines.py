"""A slow table's clocks, worked out without a server."""

import json
from random import Random

import pytest

import landnam
from landnam.server.storage.store import Seat, TableConfig
from landnam.server.storage.timing import Heartbeat, Timing
from landnam.server.tables import deadlines, waiting
from landnam.server.tables.deadlines import Deadlines, Deed
from tests.conformance.play import eager_move
from tests.server.wall_clock import DAY, HOUR
from tests.table import Table


class Slow:
    def __init__(self, game, **orders):
        seats = tuple(Seat("P", token_hash=str(n), **orders) for n in range(game.players))
        self.game, self.config = game, TableConfig("a", seats, [], {}, timer=DAY)
        self.now, self.deadlines = 0, None
        self.follow()

    def follow(self, *deed):
        now, deed = Heartbeat(self.now, 0), Deed(*deed) if deed else None
        self.deadlines = deadlines.following(self.deadlines, self.config, self.game, now, deed)
        return [self.deadlines.left(n, now) for n in range(self.game.players)]


def seven_with_a_full_hand(roller):
    t = Table(3)
    t.deal(1, wool=8)
    slow = Slow(t.game)
    slow.now = DAY - 60 * (roller == "moved")
    t.roll(7)
    assert slow.follow(0, roller) == [None, DAY, None]
    slow.now += 10 * HOUR
    t.play(1, *["discard wool"] * 4)
    return slow.follow(1, "moved")


def test_a_turn_that_comes_back_after_anothers_discards_has_a_quarter_of_the_timer():
    assert seven_with_a_full_hand("moved") == [6 * HOUR, None, None]


def test_a_turn_that_was_late_before_anothers_discards_has_no_second_period():
    assert seven_with_a_full_hand("timed_out") == [0, None, None]


def test_late_discards_do_not_cost_the_turn_that_follows():
    t = Table(2)
    t.deal(1, wool=8)
    slow = Slow(t.game)
    t.roll(7)
    slow.follow(0, "moved")
    t.play(1, *["discard wool"] * 4)
    slow.follow(1, "timed_out")
    while t.active == 0:
        t.play(0, "end" if "end" in t.legal(0) else t.game.legal_actions(0)[0].text)
        while t.game.chance_outcomes():
            t.game.supply_chance()
        left = slow.follow(0, "moved")
    assert left == [None, DAY]


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [("base", 5, {}), ("cards", 3, {}), ("dice", 1, {}), ("base", 3, {"knights": True})],
    ids=str,
)
def test_a_game_in_play_always_has_a_time_to_wake_unless_it_is_abandoned(name, players, options):
    game, random = landnam.new_game(name, players, seed=3, **options), Random(3)
    slow = Slow(game, leave_discards=True)
    for _ in range(400):
        if game.is_over:
            break
        seat, action = eager_move(game, random)
        game.play(seat, action)
        slow.now += random.randrange(HOUR)
        left = slow.follow(seat, random.choice(["moved", "timed_out", "timed_out"]))
        found, waited = slow.deadlines, waiting.waits_on(slow.config, game)
        assert all(x is None or (n in waited and x <= DAY) for n, x in enumerate(left))
        if not (game.is_over or found.is_abandoned(slow.config)):
            assert all(left[n] is not None for n in waited)
            assert found.wake_at(slow.config, game) is not None
        assert Deadlines.stored_in(Timing(json.loads(json.dumps(found.to_json())))) == found
        slow.follow()
        assert slow.deadlines == found
