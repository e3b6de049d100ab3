"""A table that waits for its host to press Start."""

import json
from random import Random

import pytest

from landnam import audit, catalogue
from landnam.kernel import proof
from landnam.server.protocol.table import Preview
from landnam.server.storage import store
from tests.maps.samples import COVE
from tests.server.club_life import Someone, play_out, seat_together
from tests.server.local_server import refusal
from tests.server.stored_games import transaction
from tests.server.test_store import lost_line

DONE = "done"


def room(server, names=("Ada", "Bo", "Cy"), **fields):
    return seat_together([Someone(server, name) for name in names], waiting_room=True, **fields)


def column(player, field):
    return [seat[field] for seat in player.info["seats"]]


def set_rules(player, game="base", players=3, hints=False, keep_map=False, **options):
    rules = {"game": game, "players": players, "hints": hints, "keep_map": keep_map}
    return player.send("set_rules", options=options, **rules)


def test_a_full_room_waits_for_its_host_and_a_table_without_one_starts_by_itself(server):
    ada, bo, _ = room(server)
    assert (ada.info["status"], ada.view) == ("gathering", None)
    assert refusal(bo.send("start")) == "not_host"
    assert ada.send("start")["type"] == DONE
    assert bo.info["status"] == "playing"
    assert refusal(ada.send("start")) == "started"
    plain = server.host([None])
    assert refusal(plain.send("start")) == "no_waiting_room"
    assert server.join(plain.table).info["status"] == "playing"


def test_it_cannot_start_with_an_open_seat_or_before_everyone_has_sent_a_salt(server):
    ada = Someone(server, "Ada").host([None], waiting_room=True)
    assert refusal(ada.send("start")) == "not_ready"
    ticket = server.http.post(f"/api/tables/{ada.table}/seats", json={"name": "Bo"}).json()
    assert column(ada, "arrived") == [True, False]
    assert refusal(ada.send("start")) == "not_ready"
    server.sit(ada.table, ticket["token"], "5a17")
    assert ada.send("start")["type"] == DONE


def test_a_colour_is_taken_from_a_bot_but_not_from_a_friend(server):
    ada = Someone(server, "Ada").host([None, "easy"], waiting_room=True)
    bo = server.join(ada.table)
    assert column(ada, "colour") == ["blue", "orange", "white"]
    assert refusal(bo.send("set_colour", colour="blue")) == "colour_taken"
    bo.send("set_colour", colour="white")
    assert column(ada, "colour") == ["blue", "white", "orange"]
    ada.send("start")
    server.restart()
    assert column(ada, "colour") == ["blue", "white", "orange"]
    assert refusal(bo.send("set_colour", colour="red")) == "started"


def test_moved_people_keep_their_connection_colour_words_and_the_hosts_rights(
    open_server, either_database
):
    server = open_server(either_database)
    ada, bo, cy = room(server)
    bo.send("say", text="Hello")
    assert ada.send("arrange", order=[1, 2, 0])["type"] == DONE
    for _ in range(2):
        assert [x.catch_up()["seat"] for x in (ada, bo, cy)] == [2, 0, 1]
        assert column(cy, "colour") == ["orange", "white", "blue"]
        assert column(cy, "online") == [True] * 3
        assert cy.all_of("chat") == [{"seat": 0, "text": "Hello", "after": 0, "name": "Bo"}]
        assert (cy.info["host"], refusal(bo.send("start"))) == (2, "not_host")
        server.restart()
    ada.send("start")
    assert bo.play_passively()["type"] == DONE


@pytest.mark.parametrize("order", [[], [0, 1], [0, 0, 1], [0, 1, 3], [-1, 0, 1], [0, 1, 2, 3]])
def test_an_order_must_name_every_seat_once(server, order):
    assert refusal(room(server)[0].send("arrange", order=order)) == "bad_order"


def test_an_order_that_is_sent_twice_is_made_once(server):
    ada, *_ = room(server)
    for _ in range(2):
        assert ada.send("arrange", id="same", order=[1, 2, 0])["type"] == DONE
    assert column(ada, "name") == ["Bo", "Cy", "Ada"]


def test_an_order_whose_commit_was_not_confirmed_is_made_once(server, monkeypatch):
    ada, *_ = room(server)
    reorder = store.reorder

    def stored_but_cut_off(db, *arguments):
        monkeypatch.setattr(store, "reorder", reorder)
        reorder(db, *arguments)
        db.connection.commit()
        lost_line()

    monkeypatch.setattr(store, "reorder", stored_but_cut_off)
    assert ada.send("arrange", order=[1, 2, 0])["type"] == DONE
    assert column(ada, "name") == ["Bo", "Cy", "Ada"]


def test_the_host_swaps_a_bot_for_a_late_friend(server):
    ada = Someone(server, "Ada").host(["easy", "easy"], waiting_room=True)
    assert Someone(server, "Bo").refused("POST", f"tables/{ada.table}/seats", {"name": "Bo"})
    ada.send("vacate", seat=1)
    bo = server.join(ada.table)
    assert refusal(bo.send("vacate", seat=2)) == "not_host"
    ada.send("start")
    assert column(bo, "bot") == [None, None, "easy"]
    assert refusal(ada.send("vacate", seat=2)) == "no_person"


def test_fewer_seats_drop_open_ones_first_then_bots_and_never_people(open_server, either_database):
    server = open_server(either_database)
    ada = Someone(server, "Ada").host(["easy", None, None, "normal"], waiting_room=True)
    ticket = server.http.post(f"/api/tables/{ada.table}/seats", json={"name": "Bo", "seat": 3})
    bo = server.sit(ada.table, ticket.json()["token"])
    set_rules(ada, players=4)
    assert column(bo, "bot") == [None, "easy", None, "normal"]
    set_rules(ada, "cards", players=2)
    assert (column(bo, "name"), bo.info["game"], bo.update["seat"]) == (["Ada", "Bo"], "cards", 1)
    assert refusal(set_rules(ada, "dice", players=1)) == "too_few_seats"
    assert refusal(set_rules(ada, "base", players=2, knights=True)) == "invalid_options"
    assert refusal(set_rules(bo)) == "not_host"
    set_rules(ada, players=3, hints=True, knights=True)
    server.restart()
    assert column(bo, "name") == ["Ada", "Bo", None]
    assert (bo.info["options"], bo.info["hints"]) == ({"knights": True}, True)


def test_the_picture_follows_the_rules_and_is_not_the_real_deal(server):
    ada, *_ = room(server, options={}, map=COVE)

    def picture():
        sent = server.http.get(f"/api/tables/{ada.table}/preview").text
        return Preview.model_validate_json(sent).model_dump()

    set_rules(ada, keep_map=True, points_to_win=6)
    assert (picture()["layout"]["name"], picture()["view"]["target"]) == ("Cove", 6)
    set_rules(ada, board="random")
    example = picture()["view"]
    assert (len(example["hexes"]) > 18, example["me"], ada.info["map"]) == (True, None, None)
    ada.send("start")
    assert ada.view["hexes"] != example["hexes"]
    assert (picture()["view"]["hexes"], picture()["view"]["me"]) == (ada.view["hexes"], None)


def test_the_dice_are_proven_after_new_rules_and_a_new_order(server):
    players = ada, bo, cy = room(server, options={})
    commitment = ada.info["commitment"]
    set_rules(ada, points_to_win=3, board="beginner")
    ada.send("arrange", order=[2, 0, 1])
    ada.send("start")
    play_out(players)
    replay = catalogue.new_replay()
    for number, line in enumerate(
        server.http.get(f"/api/tables/{ada.table}/record").iter_lines(), 1
    ):
        replay.follow(number, json.loads(line))
    game = replay.finish()
    sealed = game.engine.luck.proof
    assert sealed["salts"] == [cy.salt, ada.salt, bo.salt]
    assert proof.commitment(sealed["secret"]) == commitment
    assert audit.dice_of(game).key == "proven"


@pytest.mark.parametrize("waiting_room", [False, True])
def test_a_rematch_goes_on_without_a_host_who_left(server, waiting_room):
    people = [Someone(server, name) for name in ("Ada", "Bo", "Cy")]
    players = ada, bo, cy = seat_together(people, waiting_room=waiting_room)
    ada.send("start")
    play_out(players)
    bo.send("rematch")
    bo, cy = (server.sit(bo.info["rematch"], x.token) for x in (bo, cy))
    assert (cy.info["host"], cy.info["leader"]) == (0, 1)
    assert refusal(cy.send("vacate", seat=0)) == "not_host"
    bo.send("vacate", seat=0)
    bo.send("seat_bot", seat=0, bot="easy")
    bo.send("start")
    assert cy.info["status"] == "playing"


def test_a_guest_does_not_take_over_a_new_room_while_its_host_is_off_inviting(server):
    ada, bo, _ = room(server)
    ada.leave()
    assert (column(bo, "online")[0], bo.info["leader"]) == (False, 0)
    assert refusal(bo.send("vacate", seat=0)) == "not_host"


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_done_in_a_room_everyone_keeps_one_seat_and_it_is_stored(server, seed):
    random, names = Random(seed), ("Ada", "Bo", "Cy")
    players = ada, *_ = room(server, names)
    for _ in range(40):
        count, who = len(ada.info["seats"]), random.choice(players)
        match random.randrange(6):
            case 0:
                ada.send("arrange", order=random.sample(range(count), count))
            case 1:
                set_rules(ada, players=random.randint(2, 6))
            case 2:
                who.send("set_colour", colour=random.choice(["blue", "red", "green", "white"]))
            case 3:
                ada.send("seat_bot", seat=random.randrange(count), bot="easy")
            case 4:
                who.send("say", text=names[players.index(who)])
            case 5 if (seat := random.randrange(count)) not in [
                x.catch_up()["seat"] for x in players
            ]:
                ada.send("vacate", seat=seat)
        seated, colours = column(ada, "name"), column(ada, "colour")
        assert tuple(seated[x.catch_up()["seat"]] for x in players) == names
        assert ada.info["host"] == seated.index("Ada")
        assert len(set(colours)) == len(colours)
        assert len(set(seated) - {None}) == len(seated) - seated.count(None)
        assert all(seated[line["seat"]] == line["text"] for line in ada.all_of("chat"))
    before = ada.info, ada.all_of("chat")
    server.restart()
    assert (ada.info, ada.all_of("chat")) == before
    with transaction(server.database) as db:
        assert store.load(db, ada.table).config.dice_secret
