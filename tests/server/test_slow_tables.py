"""Timers of hours and days, which run while people are away."""

import asyncio

import pytest
import sqlalchemy as sa

import landnam
from landnam.server.bots import autoplayer
from landnam.server.bots.workers import Workers
from landnam.server.storage import schema, store, timing
from landnam.server.tables import deadlines
from tests.server.local_server import asking, play_until, refusal
from tests.server.slow_tables import (
    all_leave,
    back,
    clocks,
    offer_by,
    slow_table,
    stored,
    told,
    watched,
)
from tests.server.stored_games import transaction
from tests.server.wall_clock import DAY, HOUR

pytestmark = pytest.mark.usefixtures("calendar")


def test_a_deadline_passes_at_a_table_that_is_not_in_memory(either_server, calendar):
    ann, _ = slow_table(either_server)
    all_leave(either_server)
    calendar.skip(either_server, DAY - 1)
    assert stored(ann).moves == []
    calendar.skip(either_server, 1)
    assert told(ann) == [("timed_out", 0)]
    assert stored(ann).timing.wake_at == calendar.now + DAY
    assert (watched(ann)["waits_on"], clocks(ann)) == ([1], [None, DAY])


def test_a_clock_runs_on_through_a_short_restart_and_stands_through_an_outage(
    either_server, calendar
):
    ann, _ = slow_table(either_server)
    calendar.skip(either_server, 20 * HOUR)
    calendar.lose(either_server, 60)
    assert clocks(ann) == [4 * HOUR - 60, None]
    all_leave(either_server)
    calendar.lose(either_server, 3 * DAY)
    assert stored(ann).timing.wake_at == calendar.now + 4 * HOUR - 60
    assert (told(ann), clocks(ann)) == ([], [4 * HOUR - 60, None])
    calendar.skip(either_server, 4 * HOUR)
    assert told(ann) == [("timed_out", 0)]


@pytest.mark.parametrize("leap", [3 * DAY, -365 * DAY])
def test_neither_a_sleeping_server_nor_a_wrong_date_changes_a_clock(server, calendar, leap):
    ann, _ = slow_table(server)
    calendar.skip(server, HOUR)
    calendar.lose(server, leap, restart=False)
    assert (told(ann), clocks(ann)) == ([], [23 * HOUR, None])
    calendar.skip(server, 23 * HOUR)
    assert told(ann) == [("timed_out", 0)]


def test_a_move_is_not_stored_without_its_deadline(server, monkeypatch):
    ann, _ = slow_table(server)
    play_until([ann], asking("act"))
    before = stored(ann)

    def refuse(*_):
        raise ValueError("The row was rejected.")

    monkeypatch.setattr(timing, "put", refuse)
    assert refusal(ann.act("end")) == "not_stored"
    assert stored(ann) == before


def test_the_tables_to_wake_are_found_by_an_index(server):
    with transaction(server.database) as db:
        asked = []
        sa.event.listen(db, "before_cursor_execute", lambda *call: asked.append(call[2:4]))
        timing.due(db, 0)
        plan = db.exec_driver_sql(f"EXPLAIN QUERY PLAN {asked[0][0]}", asked[0][1]).all()
    assert "INDEX ix_timings_wake_at" in str(plan)


def test_a_bot_that_had_the_move_at_a_restart_plays_on_without_pauses(
    either_server, calendar, monkeypatch
):
    monkeypatch.setitem(autoplayer.SECONDS_PER_MOVE, "fast", HOUR)
    (ann,) = slow_table(either_server, bots=[1])
    play_until([ann], asking("act"))
    with monkeypatch.context() as patch:
        patch.setattr(Workers, "move", lambda *_: asyncio.Event().wait())
        ann.act("end")
        either_server.close()
    assert stored(ann).moves[-1].seat == 0
    # Other tables have moved since, so this one is not among those that were lately in play.
    with transaction(either_server.database) as db:
        db.execute(schema.moves.update().values(made_at=None))
    all_leave(either_server)
    calendar.skip(either_server, 0)
    assert (watched(ann)["waits_on"], clocks(ann)) == ([0], [DAY, None])
    assert watched(ann)["turn"] == 3


@pytest.mark.parametrize("name", ["base", "cards", "dice"])
def test_an_abandoned_game_waits_until_someone_is_back(server, calendar, name):
    options = {"board": "beginner"} if name == "base" else {}
    ann, bo = slow_table(server, landnam.new_game(name, 2, seed=1, **options))
    all_leave(server)
    for _ in range(8):
        calendar.skip(server, DAY)
    assert told(ann) == [("timed_out", 0), ("timed_out", 1)] * 2
    assert (stored(ann).timing.wake_at, clocks(ann)) == (None, [None, None])
    assert (watched(ann)["status"], watched(ann)["waits_on"]) == ("playing", [0])
    back(bo)
    assert clocks(ann) == [DAY, None]


def test_a_stand_in_plays_with_nobody_there_but_not_for_everyone(server, calendar, monkeypatch):
    monkeypatch.setitem(autoplayer.SECONDS_PER_MOVE, "fast", HOUR)
    ann, bo = slow_table(server)
    ann.send("stand_in", seat=0, on=True)
    bo.send("stand_in", seat=1, on=True)
    all_leave(server)
    calendar.skip(server, 9 * DAY)
    assert (stored(ann).moves, stored(ann).timing.wake_at) == ([], None)
    back(bo).send("stand_in", seat=1, on=False)
    all_leave(server)
    calendar.skip(server, 0)
    assert (watched(ann)["turn"], watched(ann)["waits_on"]) == (2, [1])


def test_a_bot_may_be_called_only_for_someone_who_has_missed_a_deadline(server, calendar):
    ann, bo = slow_table(server)
    ann.leave()
    bo.wait_until(lambda update: not update["table"]["seats"][0]["online"])
    assert refusal(bo.send("stand_in", seat=0, on=True)) == "has_time"
    calendar.skip(server, DAY)
    assert [seat["missed"] for seat in bo.info["seats"]] == [1, 0]
    assert bo.send("stand_in", seat=0, on=True)["type"] == "done"
    assert [(x["stand_in"], x["missed"]) for x in back(ann).info["seats"]] == [(False, 0)] * 2


def test_two_founding_rounds_in_a_row_cost_one_period(server, calendar):
    people = ann, _ = slow_table(server, landnam.new_game("base", 2, seed=1))
    play_until(people, lambda view: view["active"] == 1)
    all_leave(server)
    calendar.skip(server, DAY)
    assert told(ann) == [("timed_out", 1)]
    assert (watched(ann)["waits_on"], clocks(ann)) == ([0], [DAY, None])


def test_a_move_at_the_last_moment_leaves_time_to_finish_the_turn(server, calendar):
    ann, _ = slow_table(server)
    calendar.skip(server, DAY - 1)
    ann.act("roll")
    assert clocks(ann) == [deadlines.GRACE, None]


@pytest.mark.parametrize(("spent", "left"), [(2 * HOUR, 22 * HOUR), (23 * HOUR, 6 * HOUR)])
def test_a_pause_keeps_the_time_left_and_at_least_a_quarter(server, calendar, spent, left):
    ann, _ = slow_table(server)
    calendar.skip(server, spent)
    ann.send("pause", on=True)
    assert stored(ann).timing.wake_at is None
    server.restart()
    calendar.skip(server, 9 * DAY)
    ann.send("pause", on=False)
    assert clocks(ann) == [left, None]


def test_a_table_turns_slow_and_live_again_with_its_timer(server, calendar):
    ada, _ = server.friends(2)
    ada.send("set_timer", timer=4 * HOUR)
    assert stored(ada).timing.wake_at == calendar.now + 4 * HOUR
    ada.send("set_timer", timer=HOUR)
    assert stored(ada).timing == timing.Timing()
    assert refusal(ada.send("set_timer", timer=15 * DAY)) == "malformed"


def test_an_offer_stops_no_clock_and_starts_none(server, calendar):
    people = ann, bo = slow_table(server)
    play_until(people, asking("act"))
    offer_by(ann)
    calendar.skip(server, 5 * HOUR)
    assert (ann.info["waiting_for"], ann.info["waits_on"]) == ([1], [0])
    assert clocks(ann) == [19 * HOUR, None]
    assert ann.act("end")["type"] == "done"
    assert (bo.view["offers"], clocks(ann)) == ([], [None, DAY])


def test_a_turn_under_an_open_offer_runs_out_and_costs_the_other_nothing(server, calendar):
    people = ann, bo = slow_table(server)
    play_until(people, asking("act"))
    offer_by(ann)
    all_leave(server)
    calendar.skip(server, DAY)
    assert (told(bo), clocks(bo)) == ([("timed_out", 0)], [None, DAY])


@pytest.mark.parametrize("is_there", [False, True])
def test_a_bot_waits_for_an_answer_only_from_someone_who_is_there(
    server, calendar, monkeypatch, is_there
):
    monkeypatch.setattr(autoplayer, "OFFER_SECONDS", HOUR)
    game = landnam.new_game("base", 2, seed=1, board="beginner")
    while game.view(0)["ask"]["key"] != "act":
        game.play(0, game.legal_actions(0)[0])
    hand = game.view(0)["me"]["hand"]
    good = max(hand, key=hand.get)
    game.play(0, f"offer 1 {good} for 1 {'ore' if good != 'ore' else 'wool'}")
    (bo,) = slow_table(server, game, bots=[0])
    if is_there:
        assert bo.info["waits_on"] == []
        assert bo.act("decline 1")["type"] == "done"
    else:
        bo.leave()
        calendar.skip(server, 0)
        assert (watched(bo)["turn"], told(bo), clocks(bo)) == (2, [], [None, DAY])


@pytest.mark.parametrize("part", ["moves", "clocks"])
def test_a_damaged_table_keeps_no_other_from_waking(server, calendar, part):
    (broken, _), (ann, _) = slow_table(server), slow_table(server)
    server.close()
    with transaction(server.database) as db:
        if part == "moves":
            store.add_move(db, broken.table, 0, store.Move(0, "c", "[7]"))
        damaged = {"deadlines": 7} if part == "clocks" else {}
        timing.put(db, broken.table, timing.Timing(damaged, 0))
    all_leave(server)
    watcher = server.sit(ann.table, None)
    calendar.now += DAY
    watcher.wait_until(lambda update: update["table"]["waits_on"] == [1])
    assert told(ann) == [("timed_out", 0)]
