"""Who is sent a notice, and when."""

import asyncio
import gc
import itertools
import random
import weakref

import pytest

import landnam
from landnam.server.http.backend import Backend
from landnam.server.limits import clients
from landnam.server.push import caller
from landnam.server.settings import Settings
from tests.server import push_service
from tests.server.callers import ORIGIN, Subscriber, settle, table_of, wait_for_writes
from tests.server.club_life import play_out, seat_together
from tests.server.stored_games import store_game
from tests.server.wall_clock import DAY


@pytest.fixture
def server(push, open_server):
    return open_server(push_port=push.port, public_url=ORIGIN)


@pytest.fixture
def ann(server, push):
    return Subscriber(server, "Ann", push.device())


@pytest.fixture
def bo(server, push):
    return Subscriber(server, "Bo", push.device("web.push.apple.com"), "pl")


def eager_move(update, chooser):
    """Builds what it can, and trades what it has most of for what it lacks."""
    choices = {x["key"]: x for x in update["prompt"]["choices"] if x["picks"] and not x["closed"]}
    hand = update["view"]["me"]["hand"]
    most, least = max(hand, key=hand.get), min(hand, key=hand.get)
    key = next(
        (x for x in ("city", "settlement", "roll", "road", "development_card") if x in choices),
        None,
    )
    if key is None and "end" in choices:
        if hand[most] == 3 > hand[least] and "withdraw" not in choices and chooser.random() < 0.3:
            return [f"offer 1 {most} for 1 {least}"]
        trades = [x["action"] for x in choices.get("bank", {"picks": []})["picks"]]
        return [x for x in trades if most in x and x.endswith(least)][:1] or ["end"]
    choice = choices[key or next(iter(choices))]
    picks = [x["action"] for x in choice["picks"] for _ in range(x["limit"] or 1)]
    return chooser.sample(picks, choice["count"])


def test_a_slow_game_of_two_who_never_meet_is_played_out(open_server, either_database, push):
    server = open_server(either_database, push_port=push.port, public_url=ORIGIN)
    people = [
        Subscriber(server, "Ann", push.device()),
        Subscriber(server, "Bo", push.device("updates.push.services.mozilla.com"), "cs"),
    ]
    rules = {
        "options": {"points_to_win": 7, "discard_limit": 5},
        "timer": DAY,
        "waiting_room": True,
    }
    table = people[0].make([None], **rules)["table"]
    people[0].come(table)
    people[0].go()
    people[1].did("POST", f"tables/{table}/seats", {"name": "Bo"})
    people[1].come(table)
    people[1].go()
    assert people[0].device.next_notice()["title"] == "Every seat is taken"
    assert people[0].come(table).send("start")["type"] == "done"
    people[0].go()

    expected, told, interruptions = [1, 0], set(), 0
    chooser = random.Random(1)
    for number in itertools.count():
        # The restarts come both before a notice has gone out, and after.
        if number % 7 == 2:
            server.restart()
        info = people[0].get(f"tables/{table}")
        if info["status"] == "over":
            break
        for seat in set(info["waits_on"]) - told:
            notice = people[seat].device.next_notice()
            assert notice["url"] == f"{ORIGIN}/t/{table}"
            assert notice["title"] == ("Your move", "Jste na tahu")[seat]
            expected[seat] += 1
            told.add(seat)
        if number % 7 == 5:
            server.restart()
        assert [person.notices for person in people] == expected

        seat = info["waits_on"][0]
        visit = people[seat].come(table)
        assert [each["online"] for each in visit.info["seats"]].count(True) == 1
        interruptions += visit.view["active"] != seat
        # Now and then someone leaves in the middle of a turn, which is no reason for another.
        for _ in range(1 if number % 5 == 4 else 200):
            move = eager_move(visit.update, chooser)
            assert visit.act(*move, prompt=visit.update["prompt"]["id"]).get("reason") is None
            told &= set(visit.update["table"]["waits_on"])
            if seat not in told:
                break
        people[seat].go()

    server.restart()
    assert [person.notices for person in people] == expected
    assert sum(expected) > info["turn"] > 20
    assert interruptions > 0
    assert len(info["winners"]) == 1


def test_someone_who_leaves_on_their_move_at_a_slow_table_is_told_once(server, ann, bo):
    table = table_of(ann, bo, timer=DAY)
    assert (ann.notices, bo.notices) == (0, 0)
    bo.go()
    for _ in range(2):
        ann.go()
        assert (ann.notices, bo.notices) == (1, 0)
        server.restart()
        ann.come(table)
    ann.play_turn()
    assert (ann.notices, bo.notices) == (1, 1)


def test_a_forgotten_tab_does_not_count_as_being_there(ann, bo):
    table_of(ann, bo, timer=DAY)
    bo.look_away()
    ann.play_turn()
    assert bo.notices == 1


def test_one_window_in_sight_is_enough(ann, bo):
    table = table_of(ann, bo, timer=DAY)
    bo.look_away()
    bo.come(table)
    ann.play_turn()
    assert bo.notices == 0
    bo.go()
    assert bo.notices == 1


def test_a_reload_of_the_page_sends_nothing(server, ann, bo, monkeypatch):
    table = table_of(ann, bo, timer=DAY)
    monkeypatch.setattr(caller, "AWAY_SECONDS", 3600)
    ann.go()
    settle(server, but_after=3000)
    ann.come(table)
    assert ann.notices == 0


def test_someone_who_left_while_the_server_was_down_is_told(server, ann, bo, monkeypatch):
    table_of(ann, bo, timer=DAY)
    settle(server)
    # A server that is killed stores nothing of anyone's leaving.
    with monkeypatch.context() as patch:
        patch.setattr(caller.Caller, "_wishes", lambda _: {})
        server.close()
        server.people.clear()
        server.restart()
        assert (ann.notices, bo.notices) == (1, 0)


def test_whoever_turns_notices_on_during_their_move_is_told_on_leaving(ann, bo):
    table = table_of(ann, bo, timer=DAY)
    ann.did("DELETE", "me/push", {"endpoint": ann.device.endpoint})
    ann.go()
    assert ann.notices == 0
    ann.come(table)
    ann.subscribe(ann.device)
    ann.go()
    assert ann.notices == 1


def test_an_offer_at_a_slow_table_calls_nobody(ann, bo):
    table_of(ann, bo, timer=DAY)
    bo.go()
    while "end" not in ann.visit.open_choices():
        ann.visit.play_passively()
    hand = ann.visit.view["me"]["hand"]
    most, least = max(hand, key=hand.get), min(hand, key=hand.get)
    assert ann.visit.act(f"offer 1 {most} for 1 {least}")["type"] == "done"
    assert bo.notices == 0


def test_a_pause_sends_another_only_to_someone_who_saw_it(ann, bo):
    table = table_of(ann, bo, timer=DAY)
    bo.go()
    ann.play_turn()
    assert bo.notices == 1
    for on in (True, False, True):
        ann.visit.send("pause", on=on)
        assert bo.notices == 1
    bo.come(table)
    assert bo.notices == 1
    bo.go()
    ann.visit.send("pause", on=False)
    assert bo.notices == 2


def test_nobody_is_called_for_a_seat_that_a_bot_plays(ann, bo):
    table_of(ann, bo, timer=DAY)
    bo.visit.send("stand_in", seat=1, on=True)
    bo.go()
    ann.play_turn()
    ann.visit.wait_until(lambda update: update["table"]["waiting_for"] == [0])
    assert bo.notices == 0


def test_a_clubs_table_does_not_call_a_phone_that_was_lost(ann, bo):
    club = ann.found()
    bo.enrol(club, ann.club(club).invite)
    table_of(ann, bo, timer=DAY, club=club)
    bo.go()
    ann.invite(club, "Bo again")
    ann.did("POST", f"clubs/{club}/members/1/returns", {"newcomer": 2})
    ann.play_turn()
    assert bo.notices == 0


def test_a_clubs_table_calls_a_member(ann, bo):
    club = ann.found()
    bo.enrol(club, ann.club(club).invite)
    table_of(ann, bo, timer=DAY, club=club)
    bo.go()
    ann.play_turn()
    assert bo.notices == 1


def test_a_live_table_calls_once_for_each_absence(server, ann, bo):
    table_of(ann, bo)
    bo.look_away()
    for _ in range(3):
        ann.play_turn()
        assert bo.notices == 1
        bo.play_turn()  # As the timer would, while the page stays hidden.
    bo.look_away(False)
    wait_for_writes(server)
    bo.look_away()
    ann.play_turn()
    assert (ann.notices, bo.notices) == (0, 2)
    assert bo.device.posts[0]["headers"]["Urgency"] == "high"


def test_a_live_table_does_not_call_to_a_move_that_was_seen(server, ann, bo):
    table = table_of(ann, bo)
    wait_for_writes(server)
    ann.go()
    assert ann.notices == 0
    server.restart()
    ann.get(f"tables/{table}")
    assert ann.notices == 0


def test_a_host_who_is_off_sending_the_link_is_called_when_the_table_is_full(ann, bo):
    table = ann.make([None], waiting_room=True)["table"]
    ann.come(table)
    ann.look_away()
    assert ann.notices == 0
    bo.join(table)
    assert (ann.notices, bo.notices) == (1, 0)
    assert ann.device.notices[0]["title"] == "Every seat is taken"


def test_the_first_player_is_called_when_a_game_starts_without_them(ann, bo):
    table = ann.make([None])["table"]
    ann.come(table)
    ann.go()
    bo.join(table)
    assert (ann.notices, bo.notices) == (1, 0)
    assert ann.device.notices[0]["title"] == "Your move"


def test_a_slow_rematch_calls_whoever_has_not_come_to_it(ann, bo):
    players = seat_together([ann, bo], timer=DAY)
    play_out(players)
    players[1].leave()
    assert bo.notices == 0
    players[0].send("rematch")
    ann.come(players[0].info["rematch"])
    assert bo.notices == 1
    assert bo.device.next_notice()["title"] == "Wszystkie miejsca zajęte"


def test_a_deleted_table_calls_nobody(server, ann, bo, monkeypatch):
    table_of(ann, bo, timer=DAY)
    monkeypatch.setattr(caller, "AWAY_SECONDS", 3600)
    bo.go()
    ann.play_turn()
    settle(server, but_after=3000)
    ann.did("DELETE", "me")
    bo.did("DELETE", "me")
    assert (ann.notices, bo.notices) == (0, 0)


def test_a_tables_tasks_let_it_be_freed_without_the_garbage_collector(database):
    async def main():
        clients.CURRENT.set(clients.Client(1200))
        backend = Backend(Settings(database), None, push_service.transport())
        [ticket, _] = store_game(database, landnam.new_game("base", 2, seed=1))
        table = weakref.ref(await backend.registry.woken(ticket["table"]))
        for _ in range(20):
            await asyncio.sleep(0)
        backend.registry._clear(-1)  # noqa: SLF001
        for _ in range(20):
            await asyncio.sleep(0)
        await backend.close()
        return table()

    gc.disable()
    try:
        assert asyncio.run(main()) is None
    finally:
        gc.enable()
