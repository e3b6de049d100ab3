"""A seat belongs to its player: moving it by a link, and getting a lost one back."""

import secrets

import pytest

from landnam.server import settings
from tests.server.local_server import refusal


def new_token():
    return secrets.token_hex(24)


def transfer(person, link_token, token):
    return person.server.http.post(
        f"/api/tables/{person.table}/transfers", json={"heir": link_token, "token": token}
    )


def claim(person, seat, token, **more):
    path = f"/api/tables/{person.table}/claims"
    return person.server.http.post(path, json={"seat": seat, "token": token, **more}).json()


def leave(person, witness):
    seat = person.update["seat"]
    person.leave()
    witness.wait_until(lambda update: not update["table"]["seats"][seat]["online"])


def notices(person):
    return [(line["kind"], line["seat"], line["by"]) for line in person.all_of("notices")]


def test_a_link_moves_a_seat_once_and_everyone_is_told(server):
    ada, bo = server.friends(2)
    view, link_token, token = ada.view, ada.send("move_seat")["token"], new_token()
    assert transfer(ada, link_token, token).json()["seat"] == 0
    phone = server.sit(ada.table, token)
    assert (phone.view, refusal(ada.reply())) == (view, "bad_token")
    assert transfer(ada, link_token, new_token()).json()["key"] == "link_used"
    assert refusal(server.sit(ada.table, link_token).heard[0]) == "bad_token"
    assert phone.act("roll")["type"] == "done"
    assert notices(bo) == [("moved", 0, None)]


def test_a_device_whose_answer_was_lost_asks_again(server):
    ada, bo = server.friends(2)
    link_token, token = ada.send("move_seat")["token"], new_token()
    first = transfer(ada, link_token, token).json()
    assert transfer(ada, link_token, token).json() == first
    assert len(notices(bo)) == 1


def test_a_seat_never_moves_untold(server, monkeypatch):
    monkeypatch.setattr(settings, "MAX_NOTICES", 0)
    ada, _ = server.friends(2)
    assert transfer(ada, ada.send("move_seat")["token"], new_token()).json()["key"] == "chat_full"
    assert ada.act("roll")["type"] == "done"


def test_a_link_expires_and_the_old_device_keeps_the_seat(server, monkeypatch):
    monkeypatch.setattr(settings, "LINK_MINUTES", 0)
    ada, _ = server.friends(2)
    link_token = ada.send("move_seat")["token"]
    assert transfer(ada, link_token, new_token()).json()["key"] == "link_used"
    assert refusal(server.sit(ada.table, link_token).heard[0]) == "bad_token"
    assert ada.act("roll")["type"] == "done"


def test_a_seats_own_token_is_no_link(server):
    ada, _ = server.friends(2)
    assert transfer(ada, ada.token, new_token()).json()["key"] == "link_used"


def test_a_program_keeps_the_token_that_it_moved_with(server, monkeypatch):
    monkeypatch.setattr(settings, "MAX_CONNECTIONS_PER_SEAT", 1)
    ada, _ = server.friends(2)
    moved = server.sit(ada.table, ada.send("move_seat")["token"])
    server.people.remove(ada)
    ada.leave()
    server.restart()
    assert moved.act("roll")["type"] == "done"


def test_the_host_gives_a_lost_seat_back_and_it_stays_in_the_log(server):
    ada, bo, cy = server.friends()
    view, token = bo.view, new_token()
    leave(bo, ada)
    code = claim(bo, 1, token)["code"]
    assert cy.info["claims"] == [{"seat": 1, "code": code, "judges": [0], "contested": False}]
    assert refusal(server.sit(bo.table, token).heard[0]) == "bad_token"
    assert refusal(cy.send("answer_claim", code=code, agree=True)) == "not_host"
    assert ada.send("answer_claim", code=code, agree=True)["type"] == "done"
    assert claim(bo, 1, token) == {"state": "agreed", "code": None}
    server.restart()
    assert server.sit(bo.table, token).view == view
    assert refusal(bo.heard[-1]) == "bad_token"
    assert notices(cy)[-1] == ("regained", 1, 0)


@pytest.mark.parametrize("lost", [0, 2], ids=["the host's own", "while the host is away"])
def test_another_player_agrees_in_the_hosts_place(server, lost):
    people = ada, bo, _ = server.friends()
    for person in {ada, people[lost]}:
        leave(person, bo)
    code = claim(ada, lost, token := new_token())["code"]
    assert bo.send("answer_claim", code=code, agree=True)["type"] == "done"
    assert server.sit(ada.table, token).update["seat"] == lost


def test_a_stranger_who_is_refused_gets_nothing(server):
    ada, bo = server.friends(2)
    code = claim(bo, 1, token := new_token())["code"]
    watcher = server.sit(bo.table, None)
    assert refusal(watcher.send("answer_claim", code=code, agree=True)) == "spectator"
    ada.send("answer_claim", code=code, agree=False)
    assert (claim(bo, 1, token)["state"], ada.info["claims"]) == ("refused", [])
    assert refusal(ada.send("answer_claim", code=code, agree=True)) == "no_claim"
    assert refusal(server.sit(bo.table, token).heard[0]) == "bad_token"
    assert bo.view["me"] is not None


def test_nobody_takes_a_seat_from_under_a_player_who_has_had_no_time_to_refuse(server, monkeypatch):
    ada, bo = server.friends(2)
    code = claim(bo, 1, token := new_token())["code"]
    assert bo.info["claims"] == [{"seat": 1, "code": code, "judges": [0, 1], "contested": True}]
    assert refusal(ada.send("answer_claim", code=code, agree=True)) == "still_here"
    monkeypatch.setattr(settings, "OBJECTION_SECONDS", 0)
    assert ada.send("answer_claim", code=code, agree=True)["type"] == "done"
    assert claim(bo, 1, token)["state"] == "agreed"


def test_of_two_claims_only_the_one_with_the_code_wins(server):
    ada, bo = server.friends(2)
    leave(bo, ada)
    stranger, friend = new_token(), new_token()
    codes = [claim(bo, 1, token)["code"] for token in (stranger, friend)]
    ada.send("answer_claim", code=codes[1], agree=True)
    assert [claim(bo, 1, x)["state"] for x in (stranger, friend)] == ["refused", "agreed"]
    assert refusal(ada.send("answer_claim", code=codes[0], agree=True)) == "no_claim"


def test_a_claim_can_be_withdrawn_and_an_address_cannot_nag_for_ever(server):
    ada, _ = server.friends(2)
    for _ in range(settings.CLAIMS_PER_ADDRESS):
        assert claim(ada, 1, token := new_token())["state"] == "waiting"
        assert claim(ada, 1, token, withdraw=True)["state"] == "refused"
    assert (claim(ada, 1, new_token())["key"], ada.info["claims"]) == ("too_fast", [])


@pytest.mark.parametrize("seat", [1, 2, -1, 9])
def test_only_a_persons_seat_can_be_claimed(server, seat):
    assert claim(server.host(["easy", None]), seat, new_token())["key"] == "no_person"


def test_a_host_who_is_alone_gets_a_link_from_the_command(server, command):
    ada = server.host(["easy"], board="beginner")
    view = ada.view
    assert f"{ada.table}  20" in command("seat", "--database", server.database)[1]
    code, said, _ = command("seat", ada.table, "--database", server.database)
    link, _, link_token = said.split()[-1].partition("#token=")
    assert (code, link) == (0, f"http://127.0.0.1:8765/t/{ada.table}")
    ada.send("set_timer", timer=3600)
    assert transfer(ada, link_token, token := new_token()).is_success
    assert server.sit(ada.table, token).view == view


def test_the_commands_link_does_not_outlast_the_player_for_whom_it_was_made(server, command):
    ada = server.host([None, None])
    server.join(ada.table)
    link_token = (
        command("seat", ada.table, "Bo", "--database", server.database)[1].split("=")[-1].strip()
    )
    ada.send("vacate", seat=1)
    cy = server.join(ada.table, "Cy")
    assert transfer(ada, link_token, new_token()).json()["key"] == "link_used"
    assert cy.catch_up()["seat"] == 1


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["bo"], "the seat of 'Bo'"),
        (["0"], "the seat of 'Ada'"),
        ([], "Name one of that table's people, or their seat: 0 'Ada', 1 'Bo'."),
        (["Cy"], "Name one of"),
    ],
)
def test_the_command_finds_a_player_by_name_or_seat(server, command, words, said):
    ada, _ = server.friends(2)
    assert said in "".join(command("seat", ada.table, *words, "--database", server.database)[1:])
