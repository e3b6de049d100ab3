"""Decisions in other players' turns that a seat leaves to a bot, or always passes."""

import pickle

import pytest

import landnam
from landnam.server.bots import autoplayer
from landnam.server.bots.workers import Workers
from landnam.server.protocol.from_client import SetOrders
from landnam.server.storage.store import Seat
from landnam.server.tables import standing_orders
from tests.server.local_server import asking, play_until
from tests.server.slow_tables import (
    after,
    all_leave,
    back,
    just_before,
    offer_by,
    slow_table,
    stored,
    told,
    watched,
)
from tests.table import Table

pytestmark = pytest.mark.usefixtures("calendar")
EVERYTHING = Seat(leave_discards=True, leave_choices=True, skip_building=True)


@pytest.fixture(autouse=True)
def quick_bots(monkeypatch):
    monkeypatch.setitem(autoplayer.SECONDS_PER_MOVE, "fast", 0)


def before_a_seven():
    return just_before("discard")


def test_discards_are_made_for_someone_who_left_them_long_ago(either_server):
    game, roll = before_a_seven()
    ann, bo = slow_table(either_server, game)
    bo.send("set_orders", leave_discards=True)
    all_leave(either_server)
    ann = back(ann)
    before = len(ann.all_of("events"))
    ann.act(roll)
    ann.wait_until(lambda update: update["view"]["waiting_for"] == [0])
    discards = [x for x in ann.all_of("events")[before:] if x["kind"] == "discarded"]
    assert len(discards) >= 4
    assert all(1 not in update["table"]["waits_on"] for update in ann.raw_updates())
    (notice,) = ann.all_of("notices")
    assert (notice["kind"], notice["seat"]) == ("left_discards", 1)
    assert ann.all_of("events")[notice["after"]] == discards[0]
    assert not ann.update["orders"]["leave_discards"]
    assert back(bo).update["orders"]["leave_discards"]


def test_the_bot_that_discards_is_sent_what_a_bot_in_that_seat_would_be(server, monkeypatch):
    game, roll = before_a_seven()
    seen, think = [], Workers.think

    async def noted(self, bot, observation):
        seen.append(pickle.loads(observation.without_events))
        return await think(self, bot, observation)

    monkeypatch.setattr(Workers, "think", noted)
    ann, bo = slow_table(server, game)
    ann.act(roll)
    assert ann.info["waits_on"] == [1]
    view = bo.view
    bo.send("set_orders", leave_discards=True)
    bo.wait_until(lambda update: update["view"]["waiting_for"] == [0])
    assert {observation.seat for observation in seen} == {1}
    assert seen[0].view["me"]["hand"] == view["me"]["hand"]
    assert seen[0].view == landnam.observe(after(game, roll), 1).view


@pytest.mark.parametrize(
    ("ask", "setup", "order", "notice"),
    [
        ("brigands", {"name": "cards"}, "leave_discards", "left_discards"),
        ("gold", {"name": "treasure-islands", "players": 3}, "leave_choices", "left_choice"),
        ("put_back", {"knights": True, "players": 3}, "leave_choices", "left_choice"),
    ],
)
def test_each_order_covers_its_own_kind_of_decision(server, calendar, ask, setup, order, notice):
    ann, bo, *_ = slow_table(server, after(*just_before(ask, **setup)))
    bo.send("set_orders", **{name: name != order for name in ("leave_discards", "leave_choices")})
    assert (bo.info["waits_on"], stored(bo).moves) == ([1], [])
    bo.send("set_orders", **{order: True})
    calendar.skip(server, 0)
    assert (1 in watched(ann)["waits_on"], told(ann)) == (False, [(notice, 1)])


def test_nothing_is_left_to_a_bot_in_ones_own_turn_nor_any_offer():
    t = Table(2)
    t.deal(0, wool=8)
    t.deal(1, ore=1)
    t.roll(7)
    assert standing_orders.left_to_bot(EVERYTHING, t.game, 0) is None
    t = Table(2)
    t.deal(0, wool=1)
    t.deal(1, ore=1)
    t.roll()
    t.play(0, "offer 1 wool for 1 ore")
    assert standing_orders.left_to_bot(EVERYTHING, t.game, 1) is None
    assert standing_orders.answer(EVERYTHING, t.game, 1) is None


def test_special_building_is_passed_in_every_phase_but_no_turn_is():
    t, passed = Table(5), []
    for each in range(5):
        t.deal(each, wool=3)
    while t.game.turn < 4:
        if t.asked[0] == "roll":
            t.roll()
        if t.active == 1 and standing_orders.answer(EVERYTHING, t.game, 1):
            passed.append(t.game.turn)
        t.play(t.active, "end")
    assert passed == [1, 3]


def test_a_command_changes_only_the_orders_that_it_names():
    orders = SetOrders(type="set_orders", id="a", leave_choices=False)
    changed = standing_orders.given(EVERYTHING, Table(2).game, 1, orders)
    assert changed == EVERYTHING._replace(leave_choices=False)


def test_every_standing_order_outlasts_a_restart(either_server):
    people = slow_table(either_server, landnam.new_game("base", 5, seed=1))
    play_until(people, asking("roll"))
    names = ("refuse_offers", "pass_building", "leave_discards", "leave_choices", "skip_building")
    orders = {"refuse_from": [0], **dict.fromkeys(names, True)}
    people[1].send("set_orders", **orders)
    either_server.restart()
    assert people[1].update["orders"] == orders


def test_a_persons_list_calls_it_their_move_only_if_the_game_waits_on_them(server):
    headers = {"Landnam-Person": "p" * 32}
    wanted = {"game": "base", "options": {"board": "beginner"}, "timer": 86400, "others": [None]}
    ticket = server.http.post("/api/tables", json={**wanted, "name": "Ada"}, headers=headers).json()
    people = ada, bo = server.sit(ticket["table"], ticket["token"]), server.join(ticket["table"])

    def is_adas_move():
        (table,) = server.http.get("/api/me", headers=headers).json()["tables"]
        assert table["is_my_move"] == (0 in ada.info["waits_on"])
        return table["is_my_move"]

    play_until(people, asking("act"))
    offer_by(ada)
    assert is_adas_move()
    ada.act("end")
    play_until(people, asking("act"))
    offer_by(bo)
    assert not is_adas_move()
