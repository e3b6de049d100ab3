"""Subscriptions, and the posts to a push service. No post leaves this machine."""

import secrets
import threading
from urllib.parse import urlsplit

import httpx2
import pytest
import sqlalchemy as sa
from hypothesis import given, settings
from hypothesis import strategies as st

from landnam.server.protocol.refusals import Refusal
from landnam.server.push import courier, sender, services
from landnam.server.settings import MAX_SUBSCRIPTIONS
from landnam.server.storage import quota, schema
from tests.server.callers import ORIGIN, Subscriber, settle, table_of
from tests.server.club_life import Someone
from tests.server.push_service import PATIENCE, encoded
from tests.server.stored_games import transaction
from tests.server.wall_clock import DAY

KNOWN = [
    "https://fcm.googleapis.com/fcm/send/dXo:APA91b-_x",
    "https://fcm.googleapis.com/wp/dXo",
    "https://jmt17.google.com/fcm/send/dXo",
    "https://updates.push.services.mozilla.com/wpush/v2/gAAAA==",
    "https://web.push.apple.com/QGx",
    "https://wns2-par02p.notify.windows.com/w/?token=BQ%2bY%3d",
]
UNKNOWN = [
    "http://fcm.googleapis.com/x",
    "https://fcm.googleapis.com:8443/x",
    "https://fcm.googleapis.com.example/x",
    "https://fcm.googleapis.com@landnam.example/x",
    "https://ann@fcm.googleapis.com/x",
    "https://landnam.example\\.push.apple.com/x",
    "https://landnam.example/.push.apple.com/x",
    "https://landnam.example#.push.apple.com/x",
    "https://notpush.apple.com/x",
    "https://.push.apple.com/x",
    "https://x.fcm.googleapis.com/x",
    "https://web.push.apple.com/x\n",
    "https://127.0.0.1/x",
    "https://localhost/x",
    "",
]


@pytest.fixture
def server(push, open_server):
    return open_server(push_port=push.port, public_url=ORIGIN)


@pytest.fixture
def ann(server, push):
    return Subscriber(server, "Ann", push.device(), "pl")


@pytest.fixture
def table(server, ann):
    """It is Ann's move, so she is called as soon as she goes."""
    table = ann.make(["easy"], timer=DAY)["table"]
    ann.come(table)
    return table


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setitem(courier.RETRIES, "slow", (0, 0, 0))


def stored(server):
    with transaction(server.database) as db:
        return set(db.scalars(sa.select(schema.subscriptions.c.endpoint)))


def is_allowed(endpoint):
    try:
        return bool(services.host_of(endpoint))
    except Refusal:
        return False


def test_only_the_browsers_services_are_allowed():
    assert [x for x in KNOWN + UNKNOWN if is_allowed(x)] == KNOWN


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.sampled_from(KNOWN), st.integers(0, 45), st.text("@:/\\#?.%[] \txX1é", max_size=3))
def test_every_parser_finds_the_host_that_was_checked(endpoint, place, extra):
    endpoint = endpoint[:place] + extra + endpoint[place:]
    if is_allowed(endpoint):
        url, host = httpx2.URL(endpoint), services.host_of(endpoint)
        assert (url.scheme, url.netloc.decode(), url.userinfo) == ("https", host, b"")
        assert urlsplit(endpoint).netloc == host


def test_a_bad_subscription_is_refused_and_not_stored(server, push):
    ann, device = Someone(server, "Ann"), push.device()
    good = {"endpoint": device.endpoint, **device.keys}
    for change, reason in [
        ({"endpoint": "https://landnam.example/x"}, "unknown_push_service"),
        ({"endpoint": device.endpoint + "x" * 2048}, "malformed"),
        ({"p256dh": encoded(b"\4" + bytes(64))}, "malformed"),
        ({"auth": "short"}, "malformed"),
        ({"language": "tlh"}, "malformed"),
    ]:
        assert ann.refused("PUT", "me/push", good | change) == reason
    assert server.http.put("/api/me/push", json=good).json()["key"] == "nobody"
    assert ann.refused("PUT", "me/push", good, Origin="https://other.example") == "foreign_origin"
    assert stored(server) == set()


def test_the_service_is_checked_again_before_each_post(server, ann, table, monkeypatch):
    monkeypatch.setattr(services, "HOSTS", ())
    ann.go()
    assert (ann.notices, ann.device.posts, stored(server)) == (0, [], set())


def test_a_notice_holds_only_words_and_the_address(server, ann, table):
    ann.go()
    assert ann.device.next_notice() == {
        "title": "Twój ruch",
        "body": "Stół czeka na ciebie.",
        "language": "pl",
        "url": f"{ORIGIN}/t/{table}",
    }
    [post] = ann.device.posts
    assert table not in str(post["headers"])
    assert (post["sub"], post["headers"]["TTL"]) == (ORIGIN, "604800")
    server.restart()
    assert post["key"] == ann.get("push")["key"]


def test_a_notice_leads_to_the_servers_new_address(open_server, push):
    old = open_server(push_port=push.port, public_url=ORIGIN)
    ann = Subscriber(old, "Ann", push.device())
    old.close()
    ann.server = server = open_server(push_port=push.port, public_url="https://new.example")
    table = ann.make(["easy"], timer=DAY)["table"]
    ann.come(table)
    ann.go()
    assert ann.device.next_notice()["url"] == f"https://new.example/t/{table}"
    ann.subscribe(again := push.device(), origin="https://new.example")
    assert stored(server) == {again.endpoint}


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_dropped(server, ann, table, push, status):
    ann.subscribe(other := push.device())
    ann.device.answers.append((status, {}))
    ann.go()
    assert (ann.notices, len(other.notices), stored(server)) == (0, 1, {other.endpoint})


def test_only_the_post_that_failed_is_tried_again(ann, table, push, impatient):
    ann.subscribe(other := push.device())
    ann.device.answers.extend([(503, {}), (None, {}), (429, {"Retry-After": "soon"})])
    ann.go()
    assert (ann.notices, len(ann.device.posts), len(other.posts)) == (1, 4, 1)


def test_the_tries_come_to_an_end(server, ann, table, impatient):
    ann.device.answers.extend([(500, {})] * 9)
    ann.go()
    assert (ann.notices, len(ann.device.posts), stored(server)) == (0, 4, {ann.device.endpoint})


def test_a_service_that_asks_for_time_gets_it_even_across_a_restart(server, ann, table, impatient):
    ann.device.answers.append((429, {"Retry-After": "3600"}))
    ann.go()
    settle(server, but_after=3000)
    server.restart()
    settle(server, but_after=3000)
    assert len(ann.device.posts) == 1
    with transaction(server.database) as db:
        db.execute(schema.calls.update().values(due=1))
    server.restart()
    assert ann.notices == 1


@pytest.mark.parametrize("status", [307, 403])
def test_a_redirect_or_a_refusal_is_the_end_of_it(ann, table, push, impatient, caplog, status):
    elsewhere = push.device()
    ann.device.answers.append((status, {"Location": elsewhere.path}))
    ann.go()
    assert (ann.notices, len(ann.device.posts), elsewhere.posts) == (0, 1, [])
    logged = str([vars(record) for record in caplog.records])
    assert "fcm.googleapis.com" in logged
    assert ann.device.path not in logged


def test_the_body_of_an_answer_is_not_waited_for(ann, table):
    ann.device.answers.append((201, {"Content-Length": str(1 << 40)}))
    ann.go()
    assert (ann.notices, len(ann.device.posts)) == (1, 1)


def test_a_silent_service_delays_no_move_and_no_other_notice(server, ann, push):
    bo = Subscriber(server, "Bo", push.device())
    table = table_of(ann, bo, timer=DAY)
    arrived, released = threading.Event(), threading.Event()
    bo.device.answers.append(lambda: (arrived.set(), released.wait(PATIENCE), (201, {}))[-1])
    bo.go()
    ann.play_turn()
    assert arrived.wait(PATIENCE)
    ann.go()
    bo.come(table)
    bo.play_turn()
    ann.device.next_notice()
    assert bo.device.notices == []
    released.set()
    bo.device.next_notice()


def test_a_post_that_takes_too_long_is_given_up(ann, table, monkeypatch):
    monkeypatch.setattr(sender, "POST_SECONDS", 0.05)
    monkeypatch.setitem(courier.RETRIES, "slow", ())
    released = threading.Event()
    ann.device.answers.append(lambda: (released.wait(2 * PATIENCE), (None, {}))[-1])
    ann.go()
    assert ann.notices == 0
    released.set()


def test_a_person_keeps_only_their_newest_subscriptions(server, ann, push):
    devices = [push.device() for _ in range(MAX_SUBSCRIPTIONS)]
    for device in devices:
        ann.subscribe(device)
    assert stored(server) == {device.endpoint for device in devices}


def test_only_a_new_subscription_is_charged(ann, push, monkeypatch):
    monkeypatch.setattr(quota, "TABLE_BYTES", 1 << 60)
    ann.subscribe(ann.device, "pl")
    device = push.device()
    body = {"endpoint": device.endpoint, **device.keys}
    assert ann.refused("PUT", "me/push", body) == "daily_limit"


def test_only_its_owner_turns_a_subscription_off(server, ann):
    body = {"endpoint": ann.device.endpoint}
    Someone(server, "Bo").did("DELETE", "me/push", body)
    assert stored(server) == {ann.device.endpoint}
    ann.did("DELETE", "me/push", body)
    assert stored(server) == set()


def test_a_browser_that_changes_its_person_gets_no_more_of_the_formers(server, ann, table):
    Subscriber(server, "Bo", ann.device)
    ann.go()
    assert ann.notices == 0


def test_a_renewed_secret_silences_a_lost_device(server, ann, table, push):
    former, ann.secret = ann.secret, secrets.token_hex(24)
    ann.subscribe(kept := push.device())
    ann.did("POST", "me/mergers", {"former": former})
    ann.go()
    assert (ann.notices, len(kept.notices)) == (0, 1)


def test_deleting_oneself_deletes_the_subscriptions(server, ann, push):
    bo = Subscriber(server, "Bo", push.device())
    ann.did("DELETE", "me")
    assert stored(server) == {bo.device.endpoint}
