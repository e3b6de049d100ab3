"""The reserve that a player draws on when a live timer runs out."""

from types import SimpleNamespace

import pytest

from landnam.server.bots import autoplayer
from landnam.server.tables import clocks
from tests.server.local_server import asking, play_until, refusal
from tests.server.slow_tables import offer_by


@pytest.fixture(autouse=True)
def time(monkeypatch):
    time = SimpleNamespace(now=0)
    monkeypatch.setattr(clocks, "time", SimpleNamespace(monotonic=lambda: time.now))
    monkeypatch.setitem(autoplayer.SECONDS_PER_MOVE, "fast", 0)
    return time


def with_banks(server):
    people = ada, _ = server.friends(2)
    ada.send("set_timer", timer=60)
    ada.send("set_bank", bank=300)
    return people


def times(person):
    seats = person.server.http.get(f"/api/tables/{person.table}").json()["seats"]
    return [(seat["clock"], seat["bank"]) for seat in seats]


def test_a_bank_is_drawn_on_after_the_timer_and_outlasts_a_restart(either_server, time):
    people = ada, _ = with_banks(either_server)
    time.now += 50
    assert times(ada) == [(10, 300), (None, 300)]
    time.now += 110
    assert times(ada) == [(0, 200), (None, 300)]
    ada.act("roll")
    assert times(ada)[0] == (clocks.GRACE, 200)
    play_until(people, lambda view: view["active"] == 1)
    either_server.restart()
    assert times(ada) == [(None, 200), (60, 300)]


def test_the_table_moves_only_once_the_bank_is_empty(server, time):
    ada, bo = with_banks(server)
    time.now += 359
    bo.send("say", text="Well?")
    assert (bo.view["ask"]["key"], times(bo)[0]) == ("roll", (0, 1))
    time.now += 1
    bo.send("say", text="Well!")
    bo.wait_until(lambda update: update["view"]["active"] == 1)
    assert [x["kind"] for x in ada.all_of("notices")] == ["timer_set", "bank_set", "timed_out"]
    assert times(bo) == [(None, 0), (60, 300)]


def test_an_offer_does_not_draw_on_the_bank_of_whoever_is_asked(server, time):
    people = ada, _ = with_banks(server)
    play_until(people, asking("act"))
    offer_by(ada)
    time.now += 100
    ada.send("say", text="Well?")
    ada.wait_until(lambda update: not update["view"]["offers"])
    assert times(ada) == [(60, 300), (None, 300)]


def test_a_pause_stops_a_bank_and_a_new_size_fills_it(server, time):
    ada, bo = with_banks(server)
    time.now += 100
    ada.send("pause", on=True)
    time.now += 1000
    server.restart()
    assert times(ada)[0] == (None, 260)
    assert refusal(bo.send("set_bank", bank=None)) == "not_host"
    assert refusal(ada.send("set_bank", bank=3601)) == "malformed"
    ada.send("set_bank", bank=600)
    server.restart()
    assert times(ada) == [(None, 600)] * 2


@pytest.mark.parametrize("timer", [None, 86400])
def test_there_is_a_bank_only_beside_a_live_timer(server, timer):
    ada, _ = with_banks(server)
    ada.send("set_timer", timer=timer)
    assert [bank for _, bank in times(ada)] == [None, None]


def test_a_table_is_made_with_a_bank_and_its_rematch_has_a_full_one(server, time):
    wanted = {"game": "dice", "options": {}, "name": "Ada", "others": [], "timer": 30, "bank": 60}
    ticket = server.http.post("/api/tables", json=wanted).json()
    ada = server.sit(ticket["table"], ticket["token"])
    ada.send("set_orders", leave_discards=True, refuse_offers=True)
    time.now += 50
    assert times(ada) == [(0, 40)]
    play_until([ada], lambda view: view["winners"])
    ada.send("rematch")
    again = server.sit(ada.info["rematch"], ada.token)
    assert (again.info["bank"], times(again)) == (60, [(30, 60)])
    assert [name for name, on in again.update["orders"].items() if on] == ["leave_discards"]
