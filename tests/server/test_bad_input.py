"""Wrong, stale and oversized commands, and damaged files: each is refused, and nothing changes."""

import copy
import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import landnam
from landnam.server.storage import store
from tests.maps.samples import SHIPPED
from tests.server.local_server import LocalServer, refusal
from tests.server.stored_games import transaction

LEAVES = st.sampled_from(
    [None, True, False, -1, 0, 1, 7, 2**70, 0.5, "", "\0", "\ud800", "A1", "roll", "x" * 300]
)
JUNK = st.recursive(
    LEAVES,
    lambda part: (
        st.lists(part, max_size=3) | st.dictionaries(st.text(max_size=3), part, max_size=2)
    ),
)
COMMANDS = [
    {"type": "act", "prompt": "1.0", "actions": ["roll"]},
    {"type": "take_back", "prompt": "1.0"},
    {"type": "advise", "prompt": "1.0"},
    {"type": "seat_bot", "seat": 0, "bot": "easy"},
    {"type": "vacate", "seat": 9},
    {"type": "stand_in", "seat": 9, "on": True},
    {"type": "set_timer", "timer": 30},
    {"type": "set_bank", "bank": 30},
    {"type": "set_pace", "pace": "slow"},
    {"type": "pause", "on": True},
    {"type": "rematch"},
    {"type": "delete"},
    {"type": "hello", "token": None},
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = LocalServer(f"sqlite:///{tmp_path_factory.mktemp('server')}/games.db")
    yield server
    server.close()


@pytest.fixture(scope="module")
def people(server):
    return server.friends()


def unchanged(server, people):
    with transaction(server.database) as db:
        config, moves, chat, _ = store.load(db, people[0].table)
    return (people[0].info["status"], config.timer, config.pace, moves, chat) == (
        ("playing", None, "fast", [], [])
    )


def places(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places(value[key])


def spoil(value, data):
    """A copy in which one part is missing or junk. Each sort of field is as likely."""
    value, by_name = copy.deepcopy(value), {}
    for holder, key in places(value):
        by_name.setdefault(key if isinstance(key, str) else "", []).append((holder, key))
    holder, key = data.draw(st.sampled_from(by_name[data.draw(st.sampled_from(list(by_name)))]))
    if data.draw(st.integers(0, 4)):
        holder[key] = data.draw(JUNK)
    else:
        del holder[key]
    return value


@settings(max_examples=300)
@given(st.sampled_from(COMMANDS), st.data())
def test_a_guest_out_of_turn_changes_nothing_whatever_they_send(server, people, command, data):
    command = spoil({"id": "x", **command}, data)
    people[2].socket.send_text(json.dumps(command))
    assert people[2].reply()["reason"]["text"]
    assert unchanged(server, people)


@settings(max_examples=40)
@given(st.from_regex(r"[0-9]{1,2}\.[0-9]", fullmatch=True).filter(lambda x: x != "1.0"))
def test_a_stale_move_changes_nothing(server, people, prompt):
    assert refusal(people[0].act("roll", prompt=prompt)) == "stale"
    assert unchanged(server, people)


@settings(max_examples=40)
@given(st.integers(501, 60_000))
def test_an_oversized_command_changes_nothing(server, people, size):
    assert refusal(people[0].send("say", text="x" * size)) in ("malformed", "too_large")
    assert unchanged(server, people)


@settings(max_examples=150)
@given(st.data())
def test_a_wrong_request_for_a_table_never_breaks_the_server(server, data):
    options = {"board": "spiral", "points_to_win": 8, "helpers": "tiles"}
    wanted = {"game": "base", "options": options, "name": "A", "others": [None, "easy"], "seat": 0}
    answer = server.http.post(
        "/api/tables", content=json.dumps(spoil(wanted | {"map": None}, data))
    )
    assert answer.status_code == 201 or (answer.status_code == 400 and answer.json()["text"])


@pytest.fixture(scope="module", params=["base", "great-canal", "treasure-islands", "dice", "cards"])
def record(request):
    game, chance = landnam.new_game(request.param, 3, seed=1), random.Random(1)
    for _ in range(25):
        seat = game.waiting_for[0]
        game.play(seat, chance.choice(game.legal_actions(seat)))
    return json.loads(json.dumps(game.engine.whole_record()))


@settings(max_examples=80)
@given(st.data())
def test_a_damaged_record_is_refused_at_its_line_or_opens_whole(server, record, data):
    text = "\n".join(map(json.dumps, spoil(record, data)))
    answer = server.http.post("/api/records", content=text)
    if answer.is_success:
        assert server.http.get(f"/api/tables/{answer.json()['table']}/review").is_success
    else:
        assert (answer.status_code, "line " in answer.json()["text"].lower()) == (400, True)


@settings(max_examples=200)
@given(st.sampled_from(SHIPPED), st.data())
def test_a_damaged_map_is_refused_with_its_faults_or_can_be_dealt(server, path, data):
    text = path.read_bytes()
    start = data.draw(st.integers(0, len(text)))
    patch = data.draw(
        st.sampled_from([b"", b"\n", b"-1", b"999", b"\xff", b"\0", b'"', b"[", b"x"])
    )
    damaged = text[:start] + patch + text[start + data.draw(st.sampled_from([0, 1, 9, 10**6])) :]
    report = server.http.post("/api/maps", content=damaged).json()
    if not report["faults"]:
        others = [None] * (report["players"][-1] - 1)
        wanted = {"game": "base", "options": {}, "name": "A", "others": others}
        answer = server.http.post("/api/tables", json=wanted | {"map": report["text"]})
        assert answer.is_success or answer.json()["key"] == "invalid_options"


def test_an_id_that_is_no_text_is_not_sent_back(server):
    ada, *_ = server.friends()
    reply = ada.send("take_back", id="\ud800", prompt="1.0")
    assert (reply["id"], refusal(reply)) == (None, "malformed")
