"""One secret stands for a person at all their tables."""

import json
import secrets
import time
from random import Random

import pytest
import sqlalchemy as sa

import landnam
from landnam.server.storage import schema
from landnam.server.tables.seating import hashed
from tests.conformance.play import eager_move
from tests.promises.test_frozen import VERSIONS, thawed
from tests.server.club_life import Someone, play_out, seat_together
from tests.server.local_server import play_until, refusal
from tests.server.stored_games import store_game, transaction


@pytest.fixture
def database(either_database):
    return either_database


@pytest.fixture
def ada(server):
    return Someone(server, "Ada")


@pytest.fixture
def bo(server):
    return Someone(server, "Bo")


def turned_away(player):
    """The reason that ends the connection."""
    while (message := player.listen())["type"] == "update":
        pass
    return refusal(message)


def everything_stored(server):
    with transaction(server.database) as db:
        return repr([db.execute(table.select()).all() for table in schema.metadata.tables.values()])


def test_their_list_has_open_running_and_finished_games_and_survives_a_restart(server, ada, bo):
    over = seat_together([ada, bo])
    scores = play_out(over)
    running = seat_together([bo, ada])
    play_until(running, lambda view: view["turn"] == 2)
    waiting = ada.host([None, "easy"])
    for _ in range(2):
        tables, (finished,) = {x.id: x for x in ada.mine.tables}, ada.mine.finished
        assert (finished.id, finished.scores) == (over[0].table, scores)
        assert (finished.winners, finished.turn) == (over[0].view["winners"], over[0].view["turn"])
        assert time.time() - 600 < finished.made_at <= finished.moved_at <= time.time()
        playing = tables.pop(running[0].table)
        assert (playing.turn, playing.scores, playing.seat) == (2, [2, 2], 1)
        assert (playing.is_my_move, bo.mine.tables[0].is_my_move) == (True, False)
        assert [x.name for x in tables.pop(waiting.table).seats] == ["Ada", None, "Leif"]
        assert tables == {}
        server.restart()
    assert Someone(server, "Eve").mine.model_dump(exclude_defaults=True) == {
        "clubs": [],
        "tables": [],
        "finished": [],
        "has_more": False,
    }


def test_a_list_shows_no_hidden_point(server, ada):
    game, random = landnam.new_game("base", 3, seed=4), Random(4)
    while game.scores == [player["points"] for player in game.view(None)["players"]]:
        game.play(*eager_move(game, random))
    ticket = store_game(server.database, game)[0]
    ada.did("POST", "me/seats", {"seats": [{"table": ticket["table"], "token": ticket["token"]}]})
    assert ada.mine.tables[0].scores == [x["points"] for x in game.view(None)["players"]]


def test_the_secret_alone_takes_their_seat_on_another_device(server, ada, bo):
    laptop, other = seat_together([ada, bo])
    phone = server.sit(laptop.table, ada.secret)
    assert phone.play_passively()["type"] == "done"
    assert laptop.view == phone.view
    laptop.leave()
    assert other.info["seats"][0]["online"]
    assert refusal(server.sit(laptop.table, secrets.token_hex(24)).heard[0]) == "bad_token"
    assert ada.secret not in everything_stored(server)


def test_a_second_seat_on_their_device_is_a_guests(server, ada):
    own, guest = seat_together([ada, ada])
    assert (server.sit(own.table, ada.secret).update["seat"], guest.update["seat"]) == (0, 1)
    own.send("vacate", seat=0)
    assert refusal(server.sit(own.table, ada.secret).heard[0]) == "bad_token"
    assert ada.mine.tables == []


@pytest.mark.parametrize("sends_secret", [False, True])
def test_a_seat_that_is_handed_over_leaves_its_former_person(server, ada, bo, sends_secret):
    seat, _ = seat_together([ada, bo])
    phone, cy = server.sit(seat.table, ada.secret), Someone(server, "Cy")
    transfer = {"heir": seat.send("move_seat")["token"], "token": secrets.token_hex(24)}
    if sends_secret:
        cy.did("POST", f"tables/{seat.table}/transfers", transfer)
    else:
        server.http.post(f"/api/tables/{seat.table}/transfers", json=transfer)
    assert turned_away(phone) == "bad_token"
    assert (len(ada.mine.tables), len(cy.mine.tables)) == (0, sends_secret)


def test_a_token_cannot_take_a_seat_from_the_person_who_has_it(server, ada, bo):
    seat, _ = seat_together([ada, Someone(server, "Cy")])
    bo.did("POST", "me/seats", {"seats": [{"table": seat.table, "token": seat.token}]})
    assert (len(ada.mine.tables), len(bo.mine.tables)) == (1, 0)


def test_seats_of_the_release_become_theirs_and_go_on(open_server, tmp_path):
    server = open_server(f"sqlite:///{thawed(VERSIONS[0] / 'games.db.gz', tmp_path)}")
    pairs = json.loads(thawed(VERSIONS[0] / "seats.json.gz", tmp_path).read_text())
    asa = Someone(server, "Åsa")
    held = [{"table": seats[0]["table"], "token": seats[0]["token"]} for seats in pairs]
    asa.did("POST", "me/seats", {"seats": [*held, {"table": "f00", "token": "gone"}]})
    listed = {table.id: table for table in asa.mine.tables}
    for own, other in pairs:
        table = listed.pop(own["table"])
        assert (table.turn, table.scores) == (9, [x["points"] for x in own["view"]["players"]])
        assert table.moved_at < time.time() - 3600
        players = [server.sit(table.id, asa.secret), server.sit(table.id, other["token"])]
        play_until(players, lambda view: view["turn"] == 11)
    assert [table.turn for table in asa.mine.tables] == [11] * len(pairs)


def test_a_new_secret_takes_over_all_and_shuts_the_old_one_out(server, ada, bo):
    club = ada.found()
    seat, _ = seat_together([ada, bo])
    thief, renewed = server.sit(seat.table, ada.secret), Someone(server, "Ada")
    renewed.did("POST", "me/mergers", {"former": ada.secret, "tokens": [seat.token]})
    assert turned_away(thief) == "bad_token"
    assert {ada.refused("GET", path) for path in ("me", f"clubs/{club}")} == {"retired"}
    assert (renewed.mine.tables[0].id, renewed.club(club).me) == (seat.table, 0)
    assert seat.play_passively()["type"] == "done"


def test_a_new_secret_shuts_out_a_lost_phone_and_any_link_that_it_made(server, ada, bo):
    lost_phone, other = seat_together([ada, bo])
    transfer = {"heir": lost_phone.send("move_seat")["token"], "token": secrets.token_hex(24)}
    renewed = Someone(server, "Ada")
    renewed.did("POST", "me/mergers", {"former": ada.secret})
    assert refusal(server.sit(other.table, lost_phone.token).heard[0]) == "bad_token"
    assert turned_away(lost_phone) == "bad_token"
    assert bo.refused("POST", f"tables/{other.table}/transfers", transfer) == "link_used"
    assert renewed.sit(other.table, renewed.secret).play_passively()["type"] == "done"
    assert server.sit(other.table, other.token).update["seat"] == 1


def test_nothing_new_comes_to_a_replaced_secret_and_its_merger_can_be_sent_again(server, ada, bo):
    table, renewed = bo.make([None])["table"], Someone(server, "Ada")
    for _ in range(2):
        renewed.did("POST", "me/mergers", {"former": ada.secret})
    asked = {
        "tables": {"game": "base", "options": {}, "name": "Ada", "others": [None]},
        f"tables/{table}/seats": {"name": "Ada"},
        "clubs": {"name": "Thursday", "founder": "Ada"},
        "me/mergers": {"former": bo.secret},
    }
    assert {ada.refused("POST", path, body) for path, body in asked.items()} == {"retired"}
    assert [seat.name for seat in bo.mine.tables[0].seats] == [bo.name, None]


def test_no_cache_may_give_one_persons_answer_to_another(server, ada):
    renewed = Someone(server, "Ada")
    renewed.did("POST", "me/mergers", {"former": ada.secret})
    answers = [person.ask("GET", "me") for person in (ada, renewed)]
    seen = [(answer.status_code, answer.headers["Cache-Control"]) for answer in answers]
    assert seen == [(410, "no-store"), (200, "no-store")]


def test_two_secrets_of_one_club_and_one_table_merge_into_one_member_and_one_seat(server, ada):
    club = ada.found()
    (twin,) = ada.invite(club, "Ada 2")
    seat_together([ada, twin])
    twin.did("POST", "me/mergers", {"former": ada.secret})
    assert [(x.number, x.name) for x in twin.club(club).members] == [(0, "Ada")]
    assert [table.seat for table in twin.mine.tables] == [1]


def test_a_person_who_deletes_themselves_leaves_no_name_word_or_key(server, bo):
    zed = Someone(server, "Zedekiah")
    club, own_club = bo.found(), zed.found("Zedekiah's own")
    zed.enrol(club, bo.club(club).invite)
    over, running = (seat_together([zed, bo], club=club) for _ in range(2))
    play_out(over)
    room = seat_together([bo, zed], waiting_room=True)
    alone = [zed.host(["easy"]), zed.host([None], club=own_club)]
    for player in (over[0], running[0], room[1]):
        player.send("say", text="Greetings from Zedekiah")
    running[1].send("say", text="Welcome")
    zed.did("DELETE", "me")
    assert [turned_away(player) for player in alone] == ["no_table"] * 2
    assert "Zedekiah" not in everything_stored(server)
    assert hashed(zed.secret) not in everything_stored(server)
    assert [line["text"] for line in running[1].all_of("chat")] == ["…", "Welcome"]
    assert [(x["name"], x["resigned"]) for x in running[1].info["seats"]] == [
        ("?", True),
        ("Bo", False),
    ]
    assert [x["name"] for x in room[0].info["seats"]] == ["Bo", None]
    assert "Zedekiah" not in bo.ask("GET", f"tables/{over[0].table}/record").text
    assert [x.name for x in bo.club(club).results[0].placings] == ["", "Bo"]
    over[1].send("rematch")
    assert [x["name"] for x in bo.get(f"tables/{over[1].info['rematch']}")["seats"]] == [None, "Bo"]
    with transaction(server.database) as db:
        assert db.scalars(sa.select(schema.clubs.c.id)).all() == [club]


@pytest.mark.parametrize(
    ("headers", "path", "key"),
    [
        ({}, "me", "nobody"),
        ({"Landnam-Person": "short"}, "me", "malformed"),
        ({"Landnam-Person": "a" * 48}, "me?skip=-1", "malformed"),
        ({"Landnam-Person": "a" * 48}, f"me?skip={10**30}", "malformed"),
        ({"Landnam-Person": "a" * 48}, "clubs/%00", "no_club"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(server, headers, path, key):
    answer = server.http.get(f"/api/{path}", headers=headers)
    assert (answer.is_client_error, answer.json()["key"]) == (True, key)
