"""Making a table, and who may do what at it."""

import sqlite3

import pytest

from tests.server.local_server import asking, play_until, refusal


def test_health_and_catalogue(server):
    assert server.http.get("/healthz").status_code == 200
    catalogue = server.http.get("/api/catalogue").json()
    assert catalogue["games"][0]["players"] == [2, 3, 4, 5, 6]
    assert {"normal", "random"} <= set(catalogue["bots"])


def test_the_game_starts_when_the_last_seat_is_taken(server):
    ada = server.host([None, None])
    bo = server.join(ada.table)
    assert ada.view is None
    assert refusal(ada.act("roll", prompt="0.0")) == "not_started"
    assert refusal(bo.send("seat_bot", seat=2, bot="normal")) == "not_host"
    assert refusal(ada.send("seat_bot", seat=1, bot="normal")) == "seat_taken"
    assert refusal(ada.send("seat_bot", seat=-1, bot="normal")) == "seat_taken"
    assert ada.send("seat_bot", seat=2, bot="normal")["type"] == "done"
    assert bo.view["ask"]["key"] == "found_settlement"
    late = server.http.post(f"/api/tables/{ada.table}/seats", json={"name": "Cy"})
    assert (late.status_code, late.json()["key"]) == (409, "table_full")


@pytest.mark.parametrize(
    ("others", "fields", "words"),
    [
        ([], {}, "2 to 6 players"),
        (["normal"], {"board": "round"}, "board must be"),
        (["normal"], {"seed": 7}, "no option 'seed'"),
        (["normal"], {"extra_turn": "paired"}, "at least 5 players"),
        (["bot.py:Mine"], {}, "no such bot"),
        (["normal"], {"name": "  "}, "name"),
        (["normal"], {"name": "x" * 25}, "at most 24"),
        (["normal"], {"name": "x" * 220_000}, "the limit is 216384 bytes"),
    ],
)
def test_a_table_that_cannot_be_made_is_refused_with_the_cause(server, others, fields, words):
    response = server.ask_for_table(others, **fields)
    assert 400 <= response.status_code < 500
    assert words in response.json()["text"]


def test_only_a_seats_token_gives_the_seat(server):
    ada, *_ = server.friends()
    assert refusal(server.sit(ada.table, "guess").heard[0]) == "bad_token"
    assert refusal(server.sit("nowhere", ada.token).heard[0]) == "no_table"
    spectator = server.sit(ada.table, None)
    assert (spectator.view["me"], spectator.prompt) == (None, None)
    assert refusal(spectator.act("roll", prompt="1.0")) == "spectator"


def test_tokens_are_not_stored(server):
    ada = server.host(["random"])
    with sqlite3.connect(server.database.removeprefix("sqlite:///")) as db:
        assert ada.token not in "".join(db.iterdump())


def test_names_and_chat_come_back_as_they_were_typed(server):
    text = "<b>Žo'e\"); DROP 🐑"
    ada = server.host([None], name=text)
    ada.send("say", text=text)
    server.restart()
    assert ada.update["table"]["seats"][0]["name"] == text
    assert ada.raw_updates()[-1]["chat"] == [{"seat": 0, "text": text, "after": 0, "name": text}]


def test_bots_take_their_turns_and_carry_on_after_a_restart(server):
    ada = server.host(["normal", "random"], board="beginner", player_trades=False)
    play_until([ada], asking("act"))
    ada.act("end")
    server.restart()
    while ada.update["view"]["waiting_for"] != [0]:
        ada.listen()
    assert ada.view["turn"] > 1


def test_a_rematch_seats_the_same_people_at_a_new_game(server):
    people = ada, bo = server.friends(2, points_to_win=3)
    assert refusal(bo.send("rematch")) == "not_over"
    play_until(people, lambda view: "city" in ada.open_choices())
    ada.act(ada.open_choices()["city"]["picks"][0]["action"])
    assert bo.catch_up()["table"]["status"] == "over"
    bo.send("rematch")
    again = bo.update["table"]["rematch"]
    ada.send("rematch")
    assert ada.update["table"]["rematch"] == again
    bo_again = server.sit(again, bo.token)
    assert bo_again.update["table"]["status"] == "gathering"
    assert bo_again.update["table"]["commitment"] != bo.update["table"]["commitment"]
    server.sit(again, ada.token)
    view = bo_again.view
    assert (view["seat"], view["turn"], view["target"]) == (1, 1, 3)
