"""The review of a finished game at a server, hints in its replay, and other programs' games."""

import gzip
import time

import pytest

from landnam.kernel import record
from landnam.review.report import review
from landnam.server.bots import analyst
from tests.importers.samples import FOLDER, needs_samples
from tests.review.games import spoilt


def upload(server, content=None):
    content = content or record.text(spoilt().engine.whole_record())
    ticket = server.http.post("/api/records", content=content).json()
    return f"/api/tables/{ticket['table']}", ticket["maker_key"]


def until_done(server, path):
    answers = [server.http.get(f"{path}/analysis").json()]
    while answers[-1]["progress"] < 1:
        time.sleep(0.05)
        answers.append(server.http.get(f"{path}/analysis").json())
    return answers


def test_it_is_made_in_the_background_once_and_is_there_after_a_restart(server):
    path, _ = upload(server)
    first, *_, last = answers = until_done(server, path)
    assert first == {"progress": 0, "win_chances": [], "mistakes": [], "seats": []}
    assert (shares := [answer["progress"] for answer in answers]) == sorted(shares)
    assert last == {"progress": 1, **review(spoilt())}
    assert len(last["win_chances"]) == len(server.http.get(f"{path}/review").json()["steps"])
    server.restart()
    assert until_done(server, path) == [last]


def test_a_running_game_has_no_review_and_no_hints_in_a_replay(server):
    ada = server.host(["normal"])
    for part in ("analysis", "review/0/hint"):
        assert server.http.get(f"/api/tables/{ada.table}/{part}").json()["key"] == "still_secret"


def test_the_replay_has_a_hint_for_whoever_decided_at_each_step(server):
    path, _ = upload(server)
    position = server.http.get(f"{path}/review/2").json()
    picks = {pick["action"] for choice in position["choices"] for pick in choice["picks"]}
    moves = server.http.get(f"{path}/review/2/hint").json()["moves"]
    assert position["mover"] == 1
    assert {move["action"] for move in moves} < picks
    last = len(server.http.get(f"{path}/review").json()["steps"]) - 1
    assert server.http.get(f"{path}/review/{last}/hint").json()["key"] == "nothing_to_decide"


def test_a_game_of_too_many_moves_is_refused(server, monkeypatch):
    monkeypatch.setattr(analyst, "MAX_REVIEWED_MOVES", 10)
    path, _ = upload(server)
    assert server.http.get(f"{path}/analysis").json()["key"] == "too_long_to_review"


def test_an_address_that_has_its_share_of_reviews_in_the_making_waits_for_one_to_end(
    server, monkeypatch
):
    monkeypatch.setattr(analyst, "ANALYSES_PER_ADDRESS", 1)
    (first, _), (second, _) = upload(server), upload(server)
    server.http.get(f"{first}/analysis")
    assert server.http.get(f"{second}/analysis").json()["key"] == "too_fast"
    until_done(server, first)
    assert until_done(server, second)[-1]["mistakes"]


def test_a_table_with_a_review_can_be_deleted(server):
    path, key = upload(server)
    until_done(server, path)
    assert server.http.delete(path, headers={"Landnam-Key": key}).is_success
    assert server.http.get(f"{path}/analysis").status_code == 404


@needs_samples
@pytest.mark.parametrize("saved_as", [None, "utf-8-sig", "utf-16"])
def test_a_colonist_replay_opens_as_it_is(server, saved_as):
    data = (FOLDER / "colonist" / "game-02.json.gz").read_bytes()
    path, _ = upload(server, gzip.decompress(data).decode().encode(saved_as) if saved_as else data)
    assert [own[-1] for own in server.http.get(f"{path}/review").json()["points"]] == [14, 15]


def test_a_damaged_game_of_another_program_is_refused_with_its_cause(server):
    answer = server.http.post("/api/records", content='{"eventHistory": {"events": [').json()
    assert (answer["key"], answer["fault"]["key"]) == ("invalid_record", "record_import")
    assert "cut off" in answer["text"]
