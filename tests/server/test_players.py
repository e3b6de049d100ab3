"""Keeping a game moving: timers, pauses, leaving, stand-ins and answers given ahead."""

import pytest

import landnam
from landnam.server.bots import autoplayer
from landnam.server.protocol.from_client import SetOrders
from landnam.server.storage.store import Seat
from landnam.server.tables import clocks, standing_orders
from tests.server.local_server import asking, play_until, refusal
from tests.table import Table


@pytest.fixture(autouse=True)
def quick_bots(monkeypatch):
    monkeypatch.setitem(autoplayer.SECONDS_PER_MOVE, "fast", 0)


def on_turn(seat):
    return lambda update: update["view"]["active"] == seat


def test_a_player_out_of_time_rolls_and_passes_and_buys_nothing(server):
    ada, bo = server.friends(2)
    ada.send("set_timer", timer=5)
    assert [seat["clock"] is not None for seat in bo.info["seats"]] == [True, False]
    bo.wait_until(on_turn(1))
    kinds = {event["kind"] for message in bo.heard for event in message.get("events", [])}
    assert "rolled" in kinds
    assert "paid" not in kinds


def test_a_clock_runs_only_while_its_player_is_waited_for(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(clocks, "time", type("Time", (), {"monotonic": lambda: now[0]}))
    timers = clocks.Clocks()
    timers.follow(3, 60, [0])
    now[0] = 20
    timers.follow(3, 60, [1])
    now[0] = 50
    timers.follow(3, 60, [0])
    assert (timers.left(0), timers.left(1)) == (40, None)
    now[0] = 89
    timers.moved(0)
    assert timers.left(0) == clocks.GRACE
    timers.follow(4, 60, [0])
    assert timers.left(0) == 60


def test_each_founding_round_has_a_clock_of_its_own_even_two_in_a_row():
    game, stretches = landnam.new_game("base", 3, seed=1), []
    while game.turn == 0:
        stretches.append(clocks.stretch_of(game))
        game.play(game.waiting_for[0], game.legal_actions(game.waiting_for[0])[0])
    settlements, roads = stretches[::2], stretches[1::2]
    assert settlements == roads
    assert len(set(settlements)) == 6


@pytest.mark.parametrize(("extra_turn", "seat"), [("special-build", 1), ("paired", 3)])
def test_building_in_anothers_turn_has_a_clock_of_its_own(extra_turn, seat):
    t = Table(5, extra_turn=extra_turn)
    t.deal(0, ore=1)
    t.deal(seat, wool=3)
    t.roll()
    turn = clocks.stretch_of(t.game)
    t.play(0, "offer 1 ore for 1 wool")
    assert clocks.stretch_of(t.game) == turn
    t.play(0, "end")
    assert t.game.waiting_for == [seat]
    assert clocks.stretch_of(t.game) != turn


def test_the_last_seat_starts_its_second_founding_round_with_the_full_time(server, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(clocks, "time", type("Time", (), {"monotonic": lambda: now[0]}))
    people = ada, bo = server.friends(2, board="spiral")
    ada.send("set_timer", timer=60)
    play_until(people, lambda view: view["waiting_for"] == [1])
    now[0] = 40
    bo.play_passively()
    assert bo.info["seats"][1]["clock"] == 20
    bo.play_passively()
    assert bo.info["seats"][1]["clock"] == 60


def test_a_pause_stops_moves_and_clocks_and_outlasts_a_restart(server):
    ada, bo = server.friends(2)
    ada.send("set_timer", timer=60)
    assert refusal(bo.send("pause", on=True)) == "not_host"
    assert refusal(bo.send("set_timer", timer=None)) == "not_host"
    ada.send("pause", on=True)
    server.restart()
    assert (bo.info["status"], bo.info["seats"][0]["clock"]) == ("paused", None)
    assert refusal(ada.act("roll", prompt="1.0")) == "paused"
    ada.send("pause", on=False)
    assert ada.act("roll")["type"] == "done"


def test_while_the_host_is_away_the_next_person_keeps_the_game_moving(server):
    ada, bo, cy = server.friends()
    ada.send("pause", on=True)
    ada.leave()
    bo.wait_until(lambda update: not update["table"]["seats"][0]["online"])
    assert refusal(cy.send("pause", on=False)) == "not_host"
    assert bo.send("pause", on=False)["type"] == "done"
    assert refusal(bo.send("vacate", seat=0)) == "not_host"


def test_a_host_who_resigns_leaves_a_bot_and_a_new_host(server):
    ada, bo = server.friends(2, player_trades=False)
    assert refusal(ada.send("vacate", seat=0)) == "bad_token"
    bo.wait_until(on_turn(1))
    seat = bo.info["seats"][0]
    assert (seat["name"], seat["bot"], seat["resigned"], bo.info["host"]) == (
        "Ada",
        "normal",
        True,
        1,
    )
    assert refusal(server.sit(ada.table, ada.token).heard[0]) == "bad_token"


def test_only_the_host_removes_someone_who_then_hears_nothing_more(server):
    ada, bo, cy = server.friends()
    assert refusal(bo.send("vacate", seat=2)) == "not_host"
    assert refusal(ada.send("vacate", seat=7)) == "no_person"
    ada.send("vacate", seat=2)
    assert refusal(cy.reply()) == "bad_token"
    assert not any(m["table"]["seats"][2]["resigned"] for m in cy.heard if m["type"] == "update")


def test_someone_removed_before_the_start_leaves_an_open_seat(server):
    ada = server.host([None, None])
    server.join(ada.table)
    ada.send("vacate", seat=1)
    assert server.join(ada.table, "Cy").update["seat"] == 1


def test_a_bot_stands_in_for_someone_away_and_gives_the_seat_back(server):
    ada, bo = server.friends(2, player_trades=False)
    assert refusal(ada.send("stand_in", seat=1, on=True)) == "still_here"
    bo.leave()
    ada.wait_until(lambda update: not update["table"]["seats"][1]["online"])
    ada.send("stand_in", seat=1, on=True)
    play_until([ada], asking("act"))
    ada.act("end")
    ada.wait_until(lambda update: update["view"]["turn"] == 3)
    bo.connect()
    assert not bo.info["seats"][1]["stand_in"]
    assert play_until([ada, bo], lambda view: view["turn"] == 4)["waiting_for"] == [1]


def test_a_seat_moves_only_when_the_new_device_arrives(server):
    ada, _ = server.friends(2)
    token = ada.send("move_seat")["token"]
    assert ada.act("roll")["type"] == "done"
    view = ada.view
    assert server.sit(ada.table, token).view == view
    assert refusal(ada.reply()) == "bad_token"


def test_offers_are_refused_for_three_rounds(server):
    people = ada, bo = server.friends(2)
    bo.send("set_orders", refuse_offers=True)
    hand = play_until(people, asking("act"))["me"]["hand"]
    good = max(hand, key=hand.get)
    ada.act(f"offer 1 {good} for 1 {'ore' if good != 'ore' else 'wool'}")
    ada.wait_until(lambda update: any(e["kind"] == "declined" for e in update["events"]))
    assert not ada.catch_up()["orders"]["refuse_offers"]
    play_until(people, lambda view: view["turn"] == 6)
    assert bo.catch_up()["orders"]["refuse_offers"]
    play_until(people, lambda view: view["turn"] == 7)
    assert not bo.catch_up()["orders"]["refuse_offers"]


def offer_by(person, verb="offer"):
    """One of their cards, for one of another kind."""
    hand = person.view["me"]["hand"]
    good = max(hand, key=hand.get)
    reply = person.act(f"{verb} 1 {good} for 1 {'ore' if good != 'ore' else 'wool'}")
    assert reply["type"] == "done"


def has_declined(seat, offer):
    told = {"kind": "declined", "seat": seat, "offer": offer}
    return lambda update: told in update["events"]


def test_one_players_offers_are_refused_in_every_turn_until_the_list_changes(server):
    people = ada, bo, cy = server.friends()
    ada.send("set_orders", refuse_from=[1])
    ada.send("set_orders", refuse_offers=False)
    server.restart()
    assert (ada.catch_up()["orders"]["refuse_from"], bo.update["orders"]["refuse_from"]) == (
        [1],
        [],
    )
    play_until(people, asking("act"))
    offer_by(cy)
    offer_by(bo)
    bo.wait_until(has_declined(0, 2))
    assert [(x["maker"], x["answers"][0]) for x in ada.view["offers"]] == [(2, "waiting")]
    play_until(people, lambda view: view["turn"] == 2 and asking("act")(view))
    offer_by(bo)
    bo.wait_until(has_declined(0, 3))
    ada.send("set_orders", refuse_from=[])
    bo.act("withdraw 3")
    offer_by(bo)
    assert ada.act("decline 4")["type"] == "done"


@pytest.mark.parametrize("order", [{"refuse_from": [0]}, {"refuse_offers": True}], ids=str)
def test_a_counter_to_ones_own_offer_is_never_refused_by_an_order(server, order):
    people = ada, bo = server.friends(2)
    bo.send("set_orders", **order)
    play_until(people, asking("act"))
    offer_by(bo)
    offer_by(ada, "counter 1 with")
    ada.act("offer 1 any for 1 ore")
    ada.wait_until(has_declined(1, 3))
    assert [(x["id"], x["answers"][1]) for x in bo.view["offers"]] == [(2, "waiting")]


def test_only_other_seats_can_be_refused(server):
    ada, _ = server.friends(2)
    for seats, reason in (([2], "no_such_seat"), ([-1], "no_such_seat"), ([0, 1], "with_oneself")):
        assert refusal(ada.send("set_orders", refuse_from=seats, refuse_offers=True)) == reason
    assert not any(ada.catch_up()["orders"].values())


def test_one_special_building_phase_is_passed_ahead_of_time(server):
    people = ada, bo, *_ = server.friends(5, board="spiral")
    play_until(people, asking("act"))
    bo.send("set_orders", pass_building=True)
    ada.act("end")
    bo.wait_until(lambda update: update["view"]["waiting_for"] == [2])
    assert not bo.catch_up()["orders"]["pass_building"]


PASS = SetOrders(type="set_orders", id="a", pass_building=True)


def test_an_order_to_pass_ends_with_a_phase_in_which_one_is_passed_over():
    t = Table(5)
    t.deal(3, wool=3)
    t.roll()
    orders = standing_orders.given(Seat(), t.game, 2, PASS)
    t.play(0, "end")
    assert t.asked == ("special_build", [3])
    assert not standing_orders.to_json(orders, t.game, 2)["pass_building"]
    t.play(3, "end")
    t.deal(2, wool=3)
    t.roll()
    t.play(1, "end")
    assert (t.asked, standing_orders.answer(orders, t.game, 2)) == (("special_build", [2]), None)


@pytest.mark.parametrize(("seat", "turn"), [(0, 2), (1, 3), (2, 2), (3, 1), (4, 1)])
def test_an_order_to_pass_given_during_the_phase_is_for_ones_next_place_in_one(seat, turn):
    t, passed = Table(5), []
    for each in range(5):
        t.deal(each, wool=3)
    t.roll()
    for each in range(3):
        t.play(each, "end")
    orders = standing_orders.given(Seat(), t.game, seat, PASS)
    while t.game.turn < 5:
        assert standing_orders.to_json(orders, t.game, seat)["pass_building"] == (not passed)
        if t.asked[0] == "roll":
            t.roll()
        if t.active == seat and standing_orders.answer(orders, t.game, seat):
            passed.append(t.game.turn)
        t.play(t.active, "end")
    assert passed == [turn]


def test_a_shared_screen_makes_a_table_without_taking_a_seat(server):
    made = server.ask_for_table(["easy"], name=None).json()
    assert (made["seat"], made["token"]) == (None, None)
    assert server.join(made["table"]).info["host"] == 0
