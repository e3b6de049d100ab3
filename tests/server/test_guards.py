"""Who may do what, and how much of it."""

import asyncio
import json
import mimetypes
import re
import time

import pytest
from starlette.websockets import WebSocketDisconnect

from landnam.island.ruleset import IslandRules
from landnam.server import settings
from landnam.server.bots.workers import Workers
from landnam.server.http import guard
from landnam.server.tables import registry
from tests.server.local_server import asking, play_until, refusal

WANTED = {"game": "base", "options": {}, "name": "Ada", "others": [None]}


def metric(server, name):
    lines = server.http.get("/metrics").text.splitlines()
    return next(float(line.split()[-1]) for line in lines if line.startswith(f"{name} "))


@pytest.mark.parametrize(
    ("origin", "welcome"),
    [
        ("http://localhost", True),
        ("https://club.example", True),
        ("https://club.example.evil.example", False),
        ("http://localhost:81", False),
        ("null", False),
    ],
)
def test_only_our_own_page_may_call(open_server, origin, welcome):
    server = open_server(public_url="https://club.example")
    path, headers = (
        f"ws://localhost/api/tables/{server.host([None]).table}/socket",
        {"Origin": origin},
    )
    assert server.http.post("/api/tables", json=WANTED, headers=headers).is_success == welcome
    try:
        with server.http.websocket_connect(path, headers=headers):
            assert welcome
    except WebSocketDisconnect:
        assert not welcome


@pytest.mark.parametrize(
    ("host", "welcome"),
    [
        *((x, True) for x in ("LOCALHOST:8765", "a.localhost", "192.168.1.20:1", "[::1]:8765")),
        *((x, True) for x in ("club.example", "attic", "attic.local.:8765", "lounge.example")),
        *((x, False) for x in ("other.example", "attic.other.example", "127.0.0.1.other.example")),
        *((x, False) for x in ("localhost.other.example", "club.example.other.example", "[", "")),
    ],
)
def test_a_name_that_another_site_points_at_us_is_not_served(
    open_server, monkeypatch, host, welcome
):
    monkeypatch.setattr(guard, "machine_names", guard.machine_names.__wrapped__)
    for asked in ("gethostname", "getfqdn"):
        monkeypatch.setattr(guard.socket, asked, lambda: "Attic")
    server = open_server(public_url="https://club.example", host="lounge.example")
    headers = {"Host": host, "Origin": f"http://{host}"}
    answers = server.http.post("/api/tables", json=WANTED, headers=headers)
    assert answers.is_success == server.http.get("/metrics", headers=headers).is_success == welcome
    assert welcome or "--public-url" in answers.json()["text"]


@pytest.mark.parametrize("ending", ["%0A", "/", "%0A/", "?x", "%2F"])
def test_no_spelling_of_a_path_gets_round_the_password(open_server, ending):
    server = open_server(password="x")
    for path in ("tables", "records", "maps", "tables/ff/branches"):
        assert server.http.post(f"/api/{path}{ending}", json=WANTED).status_code in (403, 404, 405)


def test_the_pages_files_have_their_types_whatever_the_system_says(server, monkeypatch):
    mimetypes.init()
    for suffix in (".js", ".css", ".svg", ".html"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    page = server.http.get("/")
    answers = [page, *map(server.http.get, re.findall(r'"(/[^"]+\.\w+)"', page.text))]
    assert {answer.headers["Content-Type"].partition(";")[0] for answer in answers} >= {
        "text/html",
        "text/javascript",
        "text/css",
        "image/svg+xml",
    }
    assert not any("text/plain" in answer.headers["Content-Type"] for answer in answers)


@pytest.mark.parametrize("path", ["/healthz", "/", "/t/ff"])
def test_a_monitor_may_ask_with_head(server, path):
    assert server.http.head(path).status_code == 200


@pytest.mark.parametrize("path", ["/", "/api/catalogue", "/api/tables/ff", "/nothing"])
def test_every_answer_has_a_strict_policy(server, path):
    policy = server.http.get(path).headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none';")
    assert "unsafe" not in policy


def test_the_password_guards_making_tables_but_not_joining(open_server):
    server = open_server(password="żółw")
    for path in ("tables", "records", "maps", "tables/ff/branches"):
        wrong = server.http.post(f"/api/{path}", json=WANTED, headers={"Landnam-Password": "%ff"})
        assert (wrong.status_code, wrong.json()["key"]) == (403, "password")
        none = server.http.post(f"/api/{path}", json=WANTED).json()
        assert (none["key"], none.get("detail")) == ("password", None)
        assert wrong.json()["detail"] == "wrong_password"
        assert wrong.json()["text"] != none["text"]
    right = {"Landnam-Password": "%C5%BC%C3%B3%C5%82w"}
    table = server.http.post("/api/tables", json=WANTED, headers=right).json()["table"]
    assert server.join(table).update["seat"] == 1


def test_a_token_holds_one_seat_at_one_table(server):
    (ada, bo, _), (other, *_) = server.friends(), server.friends()
    assert refusal(server.sit(other.table, ada.token).heard[0]) == "bad_token"
    assert refusal(bo.act("roll")) == "not_your_move"
    spectator = server.sit(ada.table, None)
    for kind, fields in (("delete", {}), ("move_seat", {}), ("vacate", {"seat": 0})):
        assert refusal(spectator.send(kind, **fields)) == "spectator"


@pytest.mark.parametrize("bot", ["bots/easy.py:EasyBot", "landnam.bots.levels.easy:EasyBot"])
def test_no_request_names_a_python_bot(server, bot):
    assert server.ask_for_table([bot]).json()["key"] == "no_bot"
    assert refusal(server.host([None]).send("seat_bot", seat=1, bot=bot)) == "no_bot"


def test_a_player_cannot_use_up_the_id_of_the_timers_move(server):
    ada, *_ = server.friends()
    assert refusal(ada.send("say", id="bot 1.0", text="hi")) == "malformed"


def test_an_address_that_asks_too_much_is_refused(open_server):
    server = open_server(requests_per_minute=3 * settings.COSTLY)
    assert [server.ask_for_table([None]).status_code for _ in range(4)] == [201, 201, 201, 429]
    assert server.http.get("/healthz").is_success


def test_a_flood_of_commands_is_refused_on_that_line_alone(server, monkeypatch):
    ada, bo, _ = server.friends()
    monkeypatch.setattr(settings, "COMMAND_BURST", 3)
    monkeypatch.setattr(settings, "COMMANDS_PER_SECOND", 0)
    flooder = server.sit(bo.table, bo.token)
    replies = [flooder.send("set_orders") for _ in range(4)]
    assert (replies[2]["type"], refusal(replies[3])) == ("done", "too_fast")
    assert ada.act("roll")["type"] == "done"


def test_chat_has_a_pace_and_an_end(server, monkeypatch):
    monkeypatch.setattr(settings, "CHAT_PER_SECOND", 0)
    monkeypatch.setattr(settings, "MAX_CHAT_MESSAGES", settings.CHAT_BURST + 1)
    ada, bo, _ = server.friends()
    replies = [ada.send("say", text="hi") for _ in range(settings.CHAT_BURST + 1)]
    assert (replies[-2]["type"], refusal(replies[-1])) == ("done", "too_fast")
    assert bo.send("say", text="hush")["type"] == "done"
    assert refusal(bo.send("say", text="please")) == "chat_full"


def test_spectators_cannot_crowd_a_player_out(server, monkeypatch):
    monkeypatch.setattr(settings, "MAX_SPECTATORS", 1)
    ada, *_ = server.friends()
    server.sit(ada.table, None)
    assert refusal(server.sit(ada.table, None).heard[0]) == "crowded"
    assert server.sit(ada.table, ada.token).update["seat"] == 0


def test_taking_back_for_ever_does_not_fill_the_disk(server, monkeypatch):
    monkeypatch.setattr(settings, "MAX_MOVES", 2)
    ada = server.host(["easy"])
    ada.play_passively()
    ada.take_back()
    assert refusal(ada.play_passively()) == "too_long"


def test_idle_tables_make_room_and_come_back(open_server, monkeypatch):
    monkeypatch.setattr(registry, "SWEEP_SECONDS", 0.02)
    server = open_server(max_tables=2)
    leavers, (stayer, *_) = server.friends(), server.friends()
    view = play_until(leavers, asking("act"))
    assert server.ask_for_table([None]).json()["key"] == "server_full"
    for person in leavers:
        person.leave()
    with monkeypatch.context() as patch:
        patch.setattr(settings, "IDLE_SECONDS", 0)
        deadline = time.monotonic() + 60
        while metric(server, "landnam_tables") != 1:
            assert time.monotonic() < deadline
    leavers[0].connect()
    assert leavers[0].view == view
    assert stayer.act("roll")["type"] == "done"


def test_thinking_bots_hold_nobody_up(server, monkeypatch):
    monkeypatch.setattr(Workers, "think", lambda *_: asyncio.Event().wait())
    thinkers = [server.host(["expert"] * 3) for _ in range(8)]
    for host in thinkers:
        assert [host.play_passively()["type"] for _ in range(2)] == ["done"] * 2
    assert server.friends()[0].act("roll")["type"] == "done"
    assert thinkers[0].take_back()["type"] == "done"


def test_a_fault_in_showing_a_game_stops_that_table_alone(server, monkeypatch):
    (ada, *_), (other, *_) = server.friends(), server.friends()
    other.catch_up()
    faults = metric(server, "landnam_faults_total")
    with monkeypatch.context() as patch:
        patch.setattr(IslandRules, "view", lambda *_: 1 / 0)
        ada.send("say", text="hm")
    assert (ada.info["status"], metric(server, "landnam_faults_total")) == ("stopped", faults + 1)
    assert other.act("roll")["type"] == "done"


def test_deep_nesting_is_refused(server):
    ada, *_ = server.friends()
    ada.socket.send_text("[" * 16_000)
    assert refusal(ada.reply()) == "malformed"
    header = json.dumps({"format": json.loads("[" * 17 + "]" * 17)})
    assert "nests more than 16" in server.http.post("/api/records", content=header).json()["text"]
