"""After the game: the proof of its dice, its charts, its record, and playing on."""

import hashlib
import json
import random
import subprocess
import sys
from collections import Counter

import pytest

import landnam
from landnam import audit
from tests.maps.samples import SHIPPED
from tests.server.local_server import LocalServer, first_pick, play_until

SALTS = ["a1", "b2"]


def play_out(people):
    while not (view := people[0].view)["winners"]:
        mover = people[view["waiting_for"][0]]
        mover.act(
            first_pick(mover, "city")
        ) if "city" in mover.open_choices() else mover.play_passively()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = LocalServer(f"sqlite:///{tmp_path_factory.mktemp('server')}/games.db")
    yield server
    server.close()


def seat_pair(server, made):
    joined = server.http.post(
        f"/api/tables/{made['table']}/seats", json={"name": "Bö\u2028"}
    ).json()
    assert (joined["commitment"], joined["resumed"]) == (made["commitment"], made["resumed"])
    pair = sorted([made, joined], key=lambda ticket: ticket["seat"])
    return [server.sit(x["table"], x["token"], salt) for x, salt in zip(pair, SALTS, strict=True)]


@pytest.fixture(scope="module")
def ticket(server):
    made = server.ask_for_table(
        [None], board="beginner", harbours="shuffled", points_to_win=3
    ).json()
    play_out(seat_pair(server, made.copy()))
    return made


@pytest.fixture
def path(ticket):
    return f"/api/tables/{ticket['table']}"


@pytest.fixture
def lines(server, path):
    return [json.loads(line) for line in server.http.get(f"{path}/record").content.splitlines()]


def saved(folder, lines):
    (folder / "game.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    return folder / "game.jsonl"


def verify(file):
    command = [sys.executable, "-m", "landnam", "verify", file]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_key_follows_from_the_servers_secret_and_everyones_salt(ticket, lines, tmp_path):
    chance = lines[0]["chance"]
    secret = chance["proof"]["secret"]
    assert hashlib.sha256(secret.encode()).hexdigest() == ticket["commitment"]
    assert hashlib.sha256(f"{secret},a1,b2".encode()).hexdigest() == chance["key"]
    assert f"dice are proven for the commitment {ticket['commitment']}" in (
        verify(saved(tmp_path, lines)).stdout
    )


def test_a_changed_roll_is_named_though_the_rules_would_allow_it(lines, tmp_path):
    number, line = next(
        (number, line)
        for number, line in enumerate(lines[1:], 2)
        if line.get("chance", "").startswith("dice") and len(set(line["events"][0]["dice"])) == 2
    )
    line["events"][0]["dice"].reverse()
    line["chance"] = "dice {} {}".format(*line["events"][0]["dice"])
    run = verify(saved(tmp_path, lines))
    assert run.returncode == 1
    assert f"Line {number}: " in run.stderr
    assert f"the record has '{line['chance']}'" in run.stderr


@pytest.mark.parametrize(
    ("forge", "words"),
    [
        (lambda header: header["chance"]["proof"].update(secret="0"), "commitment"),
        (lambda header: header["chance"]["proof"].update(salts=["a1", ""]), "does not follow"),
        (lambda header: header["chance"]["proof"].update(resumed=9), "does not follow"),
        (lambda header: header["chance"]["proof"].update(salts=3), "needs a"),
        (lambda header: header["chance"].update(since=9), "does not cover"),
        (lambda header: header["board"].update(name="Another"), "board is not the one"),
    ],
)
def test_a_forged_proof_is_refused(lines, tmp_path, forge, words):
    forge(lines[0])
    with pytest.raises(landnam.InvalidRecord, match=words):
        audit.dice_of(landnam.load(saved(tmp_path, lines)))


def test_a_record_keeps_its_proof_and_names_through_the_library(lines, tmp_path):
    game = landnam.load(saved(tmp_path, lines))
    game.save(tmp_path / "again.jsonl")
    assert json.loads((tmp_path / "again.jsonl").read_text().split("\n")[0]) == lines[0]
    assert audit.dice_of(game.copy(seed=1)).key == "unpledged"


def test_a_simulation_is_not_proven(tmp_path):
    landnam.new_game(seed=1).save(tmp_path / "game.jsonl")
    assert "not proven" in verify(tmp_path / "game.jsonl").stdout


def test_a_running_game_gives_nothing_away(server):
    people = ada, _ = server.friends(2)
    path = f"/api/tables/{ada.table}"
    branch = {"name": "Ada", "others": [None], "step": 0}
    answers = [server.http.get(f"{path}/{part}") for part in ("record", "review", "review/0")]
    answers.append(server.http.post(f"{path}/branches", json=branch))
    assert {(x.status_code, x.json()["key"]) for x in answers} == {(409, "still_secret")}
    play_until(people, lambda view: view["turn"] == 2)
    assert "secret" not in json.dumps(ada.heard)


def test_the_charts_agree_with_the_events(server, path):
    review = server.http.get(f"{path}/review").json()
    events = review["events"]
    totals = Counter(str(event["total"]) for event in events if event["kind"] == "rolled")
    assert {roll["name"]: roll["count"] for roll in review["rolls"] if roll["count"]} == totals
    assert review["rolls"][5]["expected"] == pytest.approx(totals.total() / 6)
    first_roll = next(n for n, event in enumerate(events) if event["kind"] == "rolled")
    paid = [event for event in events[first_roll:] if event["kind"] == "produced"]
    for seat, income in enumerate(review["income"]):
        assert income["cards"] == sum(event["count"] for event in paid if event["taker"] == seat)
        assert 0.3 < income["expected"] / totals.total() < 0.8
    assert [own[0] for own in review["points"]] == [2, 2]
    assert max(own[-1] for own in review["points"]) == 3
    assert review["steps"][-1]["events"] == len(events)


def test_the_charts_leave_out_what_the_bank_lacked_and_dice_that_were_set(server, tmp_path):
    island = next(path for path in SHIPPED if path.stem == "island").read_text("utf-8")
    (tmp_path / "poor.toml").write_text(island.replace("[rules]", "[rules]\nbank = 5"))
    game = landnam.new_game("base", 4, seed=0, map=tmp_path / "poor.toml", knights=True)
    chooser, rolls, paid, by_chance = random.Random(0), Counter(), [0] * 4, False
    kinds = Counter()
    while not (kinds["set_dice"] and kinds["bank_short"] and game.view(0)["ask"]["key"] == "act"):
        seat = game.waiting_for[0]
        action = chooser.choice(game.legal_actions(seat))
        by_chance = {"roll": True, "set_dice": False}.get(action.kind, by_chance)
        events = game.play(seat, action)
        kinds.update([action.kind, *(event["kind"] for event in events)])
        for event in events if by_chance else ():
            if event["kind"] == "rolled":
                rolls[str(event["total"])] += 1
            elif event["kind"] == "produced":
                paid[event["taker"]] += event["count"]
    game.save(tmp_path / "game.jsonl")
    ticket = server.http.post("/api/records", content=(tmp_path / "game.jsonl").read_bytes()).json()
    review = server.http.get(f"/api/tables/{ticket['table']}/review").json()
    assert {roll["name"]: roll["count"] for roll in review["rolls"] if roll["count"]} == rolls
    assert [income["cards"] for income in review["income"]] == paid


def test_any_position_shows_every_hand(server, path):
    views = server.http.get(f"{path}/review/0").json()["views"]
    assert [sum(view["me"]["hand"].values()) for view in views] == [3, 3]
    assert server.http.get(f"{path}/review/99999").json()["key"] == "no_such_step"


def test_playing_on_keeps_the_position_and_proves_only_the_new_dice(server, path, tmp_path):
    wanted = {"name": "Ada", "seat": 1, "others": [None], "step": 6}
    people = seat_pair(server, made := server.http.post(f"{path}/branches", json=wanted).json())
    views = server.http.get(f"{path}/review/6").json()["views"]
    assert [x.view["me"]["hand"] for x in people] == [view["me"]["hand"] for view in views]
    play_out(people)
    (tmp_path / "on.jsonl").write_bytes(
        server.http.get(f"/api/tables/{people[0].table}/record").content
    )
    receipt = audit.Receipt(made["commitment"], ((1, "b2"),), (), made["resumed"])
    assert audit.dice_of(landnam.load(tmp_path / "on.jsonl"), receipt).key == "resumed"
    crowded = server.http.post(f"{path}/branches", json={**wanted, "others": [None, None]})
    assert crowded.json()["key"] == "wrong_seats"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_uploads_and_downloads_unchanged(server, path, encoding):
    text = server.http.get(f"{path}/record").text
    table = server.http.post("/api/records", content=text.encode(encoding)).json()["table"]
    assert server.http.get(f"/api/tables/{table}/record").text == text
    review = server.http.get(f"/api/tables/{table}/review").json()
    assert (review["table"]["status"], review["dice"]["key"]) == ("uploaded", "proven")


def test_a_cut_off_record_is_refused_with_the_cause(server, path):
    text = server.http.get(f"{path}/record").text.rsplit("\n", 2)[0]
    assert "cut off" in server.http.post("/api/records", content=text).json()["text"]


@pytest.mark.parametrize("name", ["dice", "cards", "great-canal", "into-the-unknown"])
def test_an_unfinished_game_of_any_family_can_be_reviewed(server, tmp_path, name):
    game = landnam.new_game(name, 3, seed=2)
    for turn in range(120):
        actions = game.legal_actions(seat := game.waiting_for[0])
        game.play(seat, actions[turn % len(actions)])
    game.save(tmp_path / "game.jsonl")
    made = server.http.post("/api/records", content=(tmp_path / "game.jsonl").read_bytes()).json()
    path = f"/api/tables/{made['table']}/review"
    review = server.http.get(path).json()
    assert (len(review["steps"]), review["dice"]["key"]) == (121, "unpledged")
    assert [own[-1] for own in review["points"]] == game.scores
    assert server.http.get(f"{path}/120").json()["views"][1] == game.view(1)
