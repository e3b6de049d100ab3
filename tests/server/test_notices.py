"""The table is told when a timer, a stand-in or the host acts, and that is no chat."""

import pytest

import landnam
from landnam.server import settings
from landnam.server.bots import autoplayer
from landnam.server.tables import clocks
from tests.server.local_server import asking, play_until, refusal
from tests.server.stored_games import store_game


@pytest.fixture(autouse=True)
def quick_bots(monkeypatch):
    monkeypatch.setitem(autoplayer.SECONDS_PER_MOVE, "fast", 0)


@pytest.fixture
def late(monkeypatch):
    """The seats whose time is up. Any change at the table makes it look."""
    seats = set()
    monkeypatch.setattr(clocks.Clocks, "left", lambda self, seat: 0 if seat in seats else None)
    return seats


def told(person):
    return [(x["kind"], x["seat"], x["by"]) for x in person.all_of("notices")]


def seated(server, game):
    return [server.sit(x["table"], x["token"]) for x in store_game(server.database, game)]


def leave(person, witness):
    seat = person.update["seat"]
    person.leave()
    witness.wait_until(lambda update: not update["table"]["seats"][seat]["online"])


@pytest.mark.parametrize(
    ("game", "options"), [("base", {"board": "beginner"}), ("dice", {}), ("cards", {})], ids=str
)
def test_a_turn_out_of_time_is_told_once_before_its_moves(server, late, game, options):
    people = ann, bo = seated(server, landnam.new_game(game, 2, seed=1, **options))
    before = len(bo.all_of("events"))
    late.add(0)
    bo.send("set_orders")
    bo.wait_until(lambda update: update["view"]["active"] == 1)
    assert told(bo) == [("timed_out", 0, None)]
    assert bo.all_of("notices")[0]["after"] == before
    late.clear()
    play_until(people, lambda view: view["active"] == 0)
    late.add(0)
    bo.send("set_orders")
    bo.wait_until(lambda update: update["view"]["turn"] == 4)
    server.restart()
    assert told(ann) == [("timed_out", 0, None)] * 2


def test_a_run_of_moves_out_of_time_ends_with_the_players_own_move():
    timers = clocks.Clocks()
    timers.follow(3, 60, [0])
    timers.overdue[0] = timers.stretch
    timers.moved(0)
    assert timers.overdue == {}


def test_what_the_host_does_is_told_to_all_and_outlasts_a_restart(server):
    ada, bo = server.friends(2)
    for _ in range(2):
        ada.send("set_timer", timer=120)
    bo.send("say", text="brb")
    for on in (True, True, False):
        ada.send("pause", on=on)
    ada.send("set_timer", timer=None)
    live = bo.all_of("notices")
    assert [(x["kind"], x["name"], x["seconds"], x["said"]) for x in live] == [
        ("timer_set", "Ada", 120, 0),
        ("paused", "Ada", None, 1),
        ("resumed", "Ada", None, 1),
        ("timer_set", "Ada", None, 1),
    ]
    server.restart()
    assert bo.all_of("notices") == server.sit(ada.table, None).all_of("notices") == live
    assert bo.all_of("chat") == [{"seat": 1, "text": "brb", "after": live[0]["after"]}]


def test_a_stand_in_is_told_with_who_asked_and_shows_its_level(server):
    ada = server.host([None, "easy"], board="beginner")
    bo = server.join(ada.table)
    leave(bo, ada)
    for on in (True, True, False, True):
        ada.send("stand_in", seat=1, on=on)
    assert [seat["level"] for seat in ada.info["seats"]] == [None, "normal", "easy"]
    bo.connect()
    assert [seat["level"] for seat in ada.info["seats"]] == [None, None, "easy"]
    by_host = [("stand_in", 1, 0), ("stand_in_ended", 1, 0), ("stand_in", 1, 0)]
    assert told(bo) == [*by_host, ("stand_in_ended", 1, 1)]


def test_a_bot_that_one_asked_for_plays_on_after_a_reload(server):
    ada, bo = server.friends(2)
    bo.send("stand_in", seat=1, on=True)
    leave(bo, ada)
    bo.connect()
    server.restart()
    assert bo.info["seats"][1]["stand_in"]
    bo.send("stand_in", seat=1, on=False)
    assert told(ada) == [("stand_in", 1, 1), ("stand_in_ended", 1, 1)]


def test_resigning_and_being_removed_are_told_apart(server):
    ada, bo, cy = server.friends()
    assert bo.send("vacate", seat=1)["reason"]["detail"] is None
    ada.send("vacate", seat=2)
    assert cy.reply()["reason"]["detail"] == "removed"
    server.restart()
    assert [x.heard[-1]["reason"]["detail"] for x in (bo, cy)] == [None, "removed"]
    assert refusal(cy.heard[-1]) == "bad_token"
    assert told(ada) == [("resigned", 1, 1), ("removed", 2, 0)]
    assert all("hash" not in text for text in ada.texts)


def test_someone_removed_before_the_start_is_still_named_when_another_has_the_seat(server):
    ada = server.host([None, None])
    bo = server.join(ada.table)
    ada.send("vacate", seat=1)
    cy = server.join(ada.table, "Cy")
    assert server.sit(ada.table, bo.token).heard[0]["reason"]["detail"] == "removed"
    assert [(x["kind"], x["name"]) for x in cy.all_of("notices")] == [("removed", "Bo")]


def test_take_backs_and_what_was_said_of_them_stay_before_the_moves_that_follow(server):
    ada, bo = server.friends(2, board="spiral")
    start = len(bo.all_of("events"))
    for _ in range(2):
        ada.play_passively()
    bo.send("say", text="bold")
    for _ in range(2):
        ada.take_back()
    for _ in range(2):
        ada.play_passively()
    live = bo.all_of("chat") + bo.all_of("notices")
    assert [line["after"] for line in live] == [start] * 3
    assert told(bo) == [("took_back", 0, 0)] * 2
    server.restart()
    assert bo.all_of("chat") + bo.all_of("notices") == live


def test_a_standing_order_answers_untold_even_for_someone_out_of_time(server, late):
    people = ada, bo = server.friends(2)
    bo.send("set_orders", refuse_from=[0])
    play_until(people, asking("act"))
    late.add(1)
    ada.act("offer 1 any for 1 ore")
    ada.wait_until(lambda update: any(x["kind"] == "declined" for x in update["events"]))
    assert told(ada) == []


def test_notices_and_chat_each_have_their_own_limit(server, monkeypatch):
    monkeypatch.setattr(settings, "MAX_CHAT_MESSAGES", 1)
    monkeypatch.setattr(settings, "MAX_NOTICES", 2)
    ada, bo = server.friends(2)
    for on in (True, False) * 3:
        assert ada.send("pause", on=on)["type"] == "done"
    assert bo.send("say", text="enough")["type"] == "done"
    assert refusal(bo.send("say", text="please")) == "chat_full"
    ada.send("set_timer", timer=60)
    assert [kind for kind, *_ in told(bo)] == ["paused", "resumed"] * 2 + ["timer_set"]
