"""One client cannot use up what the others need: time, memory, storage or the bots."""

import asyncio
import gc
import json
import multiprocessing
import os
import secrets
import threading
import weakref

import pytest
import sqlalchemy as sa
from starlette.websockets import WebSocketDisconnect

import landnam
from landnam.server import settings
from landnam.server.bots import observations, workers
from landnam.server.limits import background, clients
from landnam.server.storage import store
from landnam.server.storage.writer import DatabaseWriter
from landnam.server.tables import loading, moves, registry, review
from landnam.server.tables.table import Table
from tests.server.local_server import asking, first_pick, play_until, refusal
from tests.server.long_games import honeycomb, idle_game, text_of
from tests.server.stored_games import store_game, transaction


def upload(server, text):
    return server.http.post("/api/records", content=text)


def seated(server, game, **more):
    return [server.sit(x["table"], x["token"]) for x in store_game(server.database, game, **more)]


def as_client(address, work):
    async def run():
        clients.CURRENT.set(address)
        return await work

    return asyncio.create_task(run())


# Time


def test_the_road_that_would_close_a_thirteenth_ring_is_refused(server, tmp_path):
    game, roads = honeycomb(tmp_path, settings.MAX_RINGS)
    ann, _ = seated(server, game)
    assert refusal(ann.act(*roads)) == "not_together"
    assert [ann.act(road)["type"] for road in roads[:-1]] == ["done"] * (len(roads) - 1)
    assert refusal(ann.act(roads[-1])) == "too_many_rings"
    assert ann.act("end")["type"] == "done"


def test_a_record_with_too_many_rings_is_refused_at_that_road(server, tmp_path):
    game, roads = honeycomb(tmp_path, settings.MAX_RINGS)
    assert upload(server, text_of(game)).status_code == 201
    for road in roads:
        game.play(0, road)
    text = text_of(game)
    line = len(text.splitlines()) - 1
    assert upload(server, text).json()["text"].startswith(f"Line {line}: A player's roads")


def test_a_stored_table_past_that_limit_plays_on_away_from_the_event_loop(
    server, tmp_path, monkeypatch
):
    def played(*arguments):
        threads.append(threading.current_thread().name)
        return really_played(*arguments)

    ann, _ = seated(server, honeycomb(tmp_path, settings.MAX_RINGS + 1)[0])
    threads, really_played = [], moves.played
    monkeypatch.setattr(moves, "played", played)
    assert ann.act("end")["type"] == "done"
    assert threads[0].startswith("background")


def test_a_bot_whose_road_would_close_too_many_rings_does_something_else(
    server, tmp_path, monkeypatch
):
    async def think(*_):
        return roads[-1]

    game, roads = honeycomb(tmp_path, settings.MAX_RINGS)
    for road in roads[:-1]:
        game.play(0, road)
    monkeypatch.setattr(workers.Workers, "think", think)
    ticket = store_game(server.database, game, bots=[0])[1]
    bo = server.sit(ticket["table"], ticket["token"])
    before = bo.update["view"]
    bo.wait_until(lambda update: update["view"] != before)
    assert bo.update["table"]["status"] == "playing"


def test_moves_and_take_backs_need_no_thread_that_another_client_could_hold(server, monkeypatch):
    ada, _ = server.friends(2, board="spiral")
    empty = ada.view
    monkeypatch.setattr(background, "call", None)
    assert ada.act(first_pick(ada, "place_settlement"))["type"] == "done"
    assert (ada.take_back()["type"], ada.view) == ("done", empty)


def test_a_clients_endless_jobs_hold_up_neither_another_client_nor_its_own_short_job():
    def endless():
        while True:
            yield

    def stuck():
        release.wait()
        yield

    def short():
        yield
        return "done"

    async def main():
        busy, blocked, other = (clients.Client(1200) for _ in range(3))
        jobs = [as_client(busy, background.run(endless())) for _ in range(5)]
        jobs += [as_client(blocked, background.run(stuck())) for _ in range(30)]
        try:
            return [await as_client(x, background.run(short())) for x in (other, busy)]
        finally:
            release.set()
            for job in jobs:
                job.cancel()

    release = threading.Event()
    assert asyncio.run(main()) == ["done", "done"]


def test_work_that_nobody_waits_for_any_more_still_takes_its_clients_one_thread():
    async def main():
        leaver, other = clients.Client(1200), clients.Client(1200)
        try:
            for _ in range(5):
                call = as_client(leaver, background.call(release.wait))
                await asyncio.sleep(0.01)
                call.cancel()
            return await asyncio.wait_for(as_client(other, background.call(lambda: "done")), 30)
        finally:
            release.set()

    release = threading.Event()
    assert asyncio.run(main()) == "done"


def test_the_tables_at_one_address_take_turns_in_the_background():
    async def work(topic):
        clients.TOPIC.set(topic)
        await background.call(lambda: order.append(topic))

    async def main():
        client = clients.Client(1200)
        await asyncio.gather(*(as_client(client, work(x)) for x in [*["busy"] * 30, "other"]))

    order = []
    asyncio.run(main())
    assert order.index("other") == 1


def test_a_clients_work_on_the_event_loop_takes_turns_with_everyone_elses():
    async def work(name):
        async with clients.current().turn():
            order.append(name)

    async def main():
        busy, other = clients.Client(1200), clients.Client(1200)
        tasks = [as_client(busy, work("busy")) for _ in range(50)]
        await asyncio.gather(*tasks, as_client(other, work("other")))

    order = []
    asyncio.run(main())
    assert order.index("other") == 1


def test_the_past_of_a_long_game_comes_in_several_updates(server, monkeypatch):
    monkeypatch.setattr(settings, "EVENTS_PER_UPDATE", 100)
    game = idle_game(200)
    ann, *_ = seated(server, game)
    ann.catch_up()
    updates = ann.raw_updates()
    assert [event for update in updates for event in update["events"]] == game.events(0)
    assert [(x["full"], x["more"]) for x in updates[:2]] == [(True, True), (False, True)]
    assert (max(len(x["events"]) for x in updates), updates[-1]["more"]) == (100, False)


def test_an_address_has_only_so_many_connections_and_commands(open_server, monkeypatch):
    monkeypatch.setattr(settings, "CONNECTIONS_PER_ADDRESS", 3)
    monkeypatch.setattr(settings, "COMMANDS_PER_ADDRESS", 0)
    server = open_server(requests_per_minute=settings.REQUESTS_PER_MINUTE)
    ada, _ = server.friends(2)
    assert refusal(ada.send("set_orders")) == "too_fast"
    server.sit(ada.table, None)
    with pytest.raises(WebSocketDisconnect):
        server.sit(ada.table, None)


# Memory


def test_an_address_cannot_fill_the_memory_with_long_games(open_server, monkeypatch):
    monkeypatch.setattr(settings, "MEMORY_PER_ADDRESS", 2_500_000)
    server = open_server(requests_per_minute=settings.REQUESTS_PER_MINUTE)
    text = text_of(idle_game(1000))
    tables = [upload(server, text).json()["table"] for _ in range(4)]
    answers = [server.http.get(f"/api/tables/{table}").status_code for table in tables]
    assert answers == [200, 200, 429, 429]


def test_a_dropped_table_is_freed_without_the_garbage_collector(database):
    async def main():
        clients.CURRENT.set(clients.Client(1200))
        writer = DatabaseWriter(database)
        loaded = await loading.load(writer, store_game(database, idle_game(4))[0]["table"])
        await writer.close()
        return weakref.ref(Table(loaded, writer, None, None))()

    gc.disable()
    try:
        assert asyncio.run(main()) is None
    finally:
        gc.enable()


def test_a_game_whose_download_is_stalled_still_counts_as_in_memory(open_server, monkeypatch):
    async def stalled(*_):
        yield "begun"
        begun.set()
        await asyncio.to_thread(release.wait)

    monkeypatch.setattr(settings, "MEMORY_PER_ADDRESS", 1_500_000)
    monkeypatch.setattr(registry, "_IN_USE_SECONDS", 0)
    monkeypatch.setattr(review, "record_of", stalled)
    begun, release = threading.Event(), threading.Event()
    server, text = (
        open_server(requests_per_minute=settings.REQUESTS_PER_MINUTE),
        text_of(idle_game(1000)),
    )
    first, second = (f"/api/tables/{upload(server, text).json()['table']}" for _ in range(2))
    download = threading.Thread(target=server.http.get, args=(f"{first}/record",))
    download.start()
    begun.wait()
    meanwhile = server.http.get(second).status_code
    release.set()
    download.join()
    assert (meanwhile, server.http.get(second).status_code) == (429, 200)


@pytest.mark.parametrize("route", ["upload", "verify"])
def test_a_record_is_refused_at_its_first_bad_line(server, command, tmp_path, monkeypatch, route):
    def loads(line):
        parsed.append(line)
        return really_loads(line)

    parsed, really_loads = [], json.loads
    (tmp_path / "empty.jsonl").write_text(text := "{}\n" * 1_000_000)
    with monkeypatch.context() as patch:
        patch.setattr(json, "loads", loads)
        said = (
            upload(server, text).text if route == "upload" else command("verify", "empty.jsonl")[2]
        )
    assert "Line 1: This is not the header" in said
    assert parsed == ["{}\n"]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda header: header["board"].update(name="\ud800"), "'board.name' has a character"),
        (lambda header: header["board"].update(extra=[{}] * 50_000), "more than 50000 values"),
    ],
)
def test_a_header_that_could_not_be_kept_is_refused_by_name(server, change, said):
    header, rest = text_of(idle_game(4)).split("\n", 1)
    change(header := json.loads(header))
    assert said in upload(server, f"{json.dumps(header)}\n{rest}").json()["text"]


# Storage


def fill(server, share):
    """Takes up so much of the megabyte that the server may store."""
    table = server.ask_for_table([None]).json()["table"]
    with transaction(server.database) as db:
        wanted = int(share * 2**20) - store.size(db)
        store.add_chat_message(
            db, table, 0, store.ChatMessage(0, "x", secrets.token_hex(wanted // 2), 0)
        )
    return table


def test_uploads_are_refused_first_then_tables_and_a_running_game_goes_on(open_server):
    server, text = open_server(storage_mb=1), text_of(idle_game(4))
    people, uploaded = server.friends(2), upload(server, text).json()["table"]
    fill(server, 0.55)
    answer = upload(server, text)
    assert (answer.status_code, answer.json()["key"]) == (507, "storage_full")
    filler = fill(server, 0.92)
    assert server.ask_for_table([None]).json()["key"] == "storage_full"
    assert play_until(people, asking("act"))
    assert server.http.get(f"/api/tables/{uploaded}/record").is_success
    with transaction(server.database) as db:
        store.delete(db, filler)
    assert server.ask_for_table([None]).is_success


def test_a_full_database_refuses_moves_and_drops_nothing(open_server):
    server = open_server(storage_mb=1)
    ada, _ = server.friends(2)
    fill(server, 1.1)
    server.ask_for_table([None])
    assert refusal(ada.act("roll")) == refusal(ada.send("say", text="hi")) == "storage_full"
    server.restart()  # A database that is over the limit at the start gets room to end its games.
    assert ada.act("roll")["type"] == "done"


def test_an_address_may_upload_only_so_much_in_a_day(server, monkeypatch):
    text = text_of(idle_game(4))
    monkeypatch.setattr(settings, "UPLOADED_PER_DAY", 2.5 * len(text))
    assert upload(server, text[:-9]).json()["key"] == "invalid_record"
    assert [upload(server, text).status_code for _ in range(3)] == [201, 201, 429]
    assert server.ask_for_table([None]).is_success


def test_an_address_may_store_only_so_much_in_a_day(open_server, monkeypatch):
    monkeypatch.setattr(settings, "WRITTEN_PER_DAY", 12_000)
    server = open_server(requests_per_minute=settings.REQUESTS_PER_MINUTE)
    ada, _ = server.friends(2)
    assert server.ask_for_table([None]).json()["key"] == "daily_limit"
    replies = [ada.send("say", text="x" * 500) for _ in range(8)]
    assert (replies[0]["type"], refusal(replies[-1])) == ("done", "daily_limit")


def test_the_record_of_a_table_at_the_move_limit_is_taken_back(server):
    text = text_of(idle_game(settings.MAX_MOVES))
    assert len(text) > 6_000_000
    with transaction(server.database) as db:
        before = store.size(db)
    assert upload(server, text).status_code == 201
    with transaction(server.database) as db:
        assert store.size(db) - before < len(text) / 10


def test_a_table_stops_before_its_record_outgrows_an_upload(server, monkeypatch):
    monkeypatch.setattr(settings, "MAX_RECORD_BYTES", 270_000)
    people = server.friends(2)
    for _ in range(200):
        if (reply := people[people[0].view["waiting_for"][0]].play_passively())["type"] != "done":
            break
    assert refusal(reply) == "too_long"


@pytest.mark.parametrize("value", ["\ud800", 2**70], ids=["half a pair", "huge"])
def test_a_value_that_the_database_cannot_take_fails_alone(database, value):
    async def main():
        writer = DatabaseWriter(database)
        writes = [lambda db, x=x: db.execute(sa.text("SELECT :x"), {"x": x}) for x in (1, value, 2)]
        results = await asyncio.gather(*map(writer.write, writes), return_exceptions=True)
        await writer.close()
        return [result is None for result in results], writer.epoch

    assert asyncio.run(main()) == ([True, False, True], 0)


# Bots


def test_a_table_waits_while_its_bots_processes_are_killed_again_and_again(server, monkeypatch):
    async def run(pool, *arguments):
        thinking = asyncio.create_task(really_run(pool, *arguments))
        await asyncio.sleep(0)
        if len(killed) < 4:
            killed.append([process.kill() for process in multiprocessing.active_children()])
        return await thinking

    killed, really_run = [], workers.Pool.run
    monkeypatch.setattr(workers.Pool, "run", run)
    ada = server.host(["easy"], board="beginner", player_trades=False)
    play_until([ada], asking("act"))
    ada.act("end")
    ada.wait_until(
        lambda update: update["view"]["active"] == 0 or update["table"]["status"] != "playing"
    )
    assert (ada.update["table"]["status"], len(killed)) == ("playing", 4)


def test_bots_give_way_to_the_server_but_are_not_starved():
    async def niceness():
        pool = workers.Pool(1)
        try:
            return await pool.run(os.nice, 0)
        finally:
            pool.close()

    assert min(os.nice(0) + 1, 19) <= asyncio.run(niceness()) <= os.nice(0) + 5


def test_a_bot_is_sent_what_observe_shows_however_long_the_game():
    async def packed():
        clients.CURRENT.set(clients.Client(1200))
        return await background.run(observations.for_bot(game, seat))

    game = idle_game(2000)
    seat = game.waiting_for[0]
    sent, seen = asyncio.run(packed()), landnam.observe(game, seat)
    assert len(sent.events) > 1
    assert all_in(sent.unpack()) == all_in(seen)


def all_in(observation):
    imagined = observation.imagine()
    return (
        observation.view,
        observation.events,
        observation.legal_actions,
        imagined.engine.state.rows,
    )
