"""What must hold on either kind of database."""

import asyncio
import subprocess
import sys
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from unittest.mock import Mock

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import landnam
from landnam.kernel import record
from landnam.server.bots import autoplayer
from landnam.server.storage import schema, store
from landnam.server.storage.database import Database
from landnam.server.tables.seating import hashed
from landnam.server.tables.watchers import Watchers
from tests.server.local_server import asking, play_until, refusal
from tests.server.long_games import idle_game, text_of
from tests.server.stored_games import transaction


@pytest.fixture
def database(either_database):
    return either_database


def stored(server, table):
    with transaction(server.database) as db:
        return store.load(db, table)


def lost_line(*_):
    raise sa.exc.OperationalError("COMMIT", None, OSError("the line went dead"))


def test_the_migrations_make_the_schema_that_the_store_expects(server):
    with transaction(server.database) as db:
        assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []


def test_a_game_in_the_first_schema_is_migrated_and_played_on(database, open_server):
    game = landnam.new_game("base", 2, seed=1, board="beginner")
    opening = [record.header(game.engine.history, game.engine.luck, False)]
    game.play(0, "roll")
    with closing(Database(database)) as old, old.claim() as db:
        old.migrate(db, "1")
        (first := sa.MetaData()).reflect(db)
        table = {"id": "a1", "created_at": datetime.now(UTC), "options": {}, "pace": "fast"}
        db.execute(first.tables["tables"].insert(), table | {"opening": opening})
        seats = [{"table_id": "a1", "seat": n, "name": "Bot", "bot": "easy"} for n in range(2)]
        db.execute(first.tables["seats"].insert(), seats)
        roll = {"number": 0, "seat": 0, "command": "c", "lines": record.moves(game.engine.history)}
        db.execute(first.tables["moves"].insert(), roll | {"table_id": "a1"})
        db.commit()
    watcher = open_server().sit("a1", None)
    assert watcher.update["events"][: len(game.events(None))] == game.events(None)
    watcher.wait_until(lambda update: update["view"]["turn"] > 1)


def test_a_seat_link_and_an_upload_of_the_fourth_schema_still_work(database, open_server):
    game = idle_game(20)
    with closing(Database(database)) as old, old.claim() as db:
        old.migrate(db, "4")
        (fourth := sa.MetaData()).reflect(db)
        for name, uploaded in (("a1", False), ("a2", True)):
            table = {"id": name, "created_at": datetime.now(UTC), "options": {}, "pace": "fast"}
            table |= {"opening": game.engine.opening(), "uploaded": uploaded}
            db.execute(fourth.tables["tables"].insert(), table)
            for n in range(4):
                seat = {"name": "A", "token_hash": hashed(f"t{n}"), "heir_hash": hashed(f"h{n}")}
                db.execute(fourth.tables["seats"].insert(), {"table_id": name, "seat": n, **seat})
        db.commit()
    server = open_server()
    assert server.sit("a1", "h1").raw_updates()[-1]["view"] == game.view(1)
    downloaded = server.http.get("/api/tables/a2/record").text
    assert downloaded.splitlines()[1:] == text_of(game).splitlines()[1:]


def test_a_notice_of_the_fifth_schema_names_its_player(database, open_server):
    with closing(Database(database)) as old, old.claim() as db:
        old.migrate(db, "5")
        (fifth := sa.MetaData()).reflect(db)
        table = {"id": "a1", "created_at": datetime.now(UTC), "options": {}, "pace": "fast"}
        db.execute(
            fifth.tables["tables"].insert(), table | {"opening": idle_game(0).engine.opening()}
        )
        seats = [{"table_id": "a1", "seat": n, "name": name} for n, name in enumerate("ABCD")]
        db.execute(fifth.tables["seats"].insert(), seats)
        line = {"table_id": "a1", "number": 0, "command": "c", "text": "", "after": 0}
        db.execute(fifth.tables["chat"].insert(), line | {"seat": 2, "notice": "moved"})
        db.commit()
    [notice] = open_server().sit("a1", None).update["notices"]
    assert (notice["kind"], notice["name"]) == ("moved", "C")


def test_an_upload_is_kept_and_measured(server):
    text = text_of(idle_game(20))
    table = server.http.post("/api/records", content=text).json()["table"]
    server.restart()
    downloaded = server.http.get(f"/api/tables/{table}/record").text
    assert downloaded.splitlines()[1:] == text.splitlines()[1:]
    with transaction(server.database) as db:
        assert len(text) * 0.9 < sum(store.sizes_of(db, table)) < len(text) * 1.3 < store.size(db)


def test_a_database_from_a_newer_release_is_refused_untouched(database, open_server, tmp_path):
    with transaction(database) as db:
        db.exec_driver_sql("CREATE TABLE alembic_version (version_num TEXT)")
        db.exec_driver_sql("INSERT INTO alembic_version VALUES ('99')")
    before = [file.read_bytes() for file in tmp_path.glob("*.db")]
    with pytest.raises(landnam.LandnamError, match="from a newer Landnam"):
        open_server()
    assert [file.read_bytes() for file in tmp_path.glob("*.db")] == before
    with transaction(database) as db:
        assert sa.inspect(db).get_table_names() == ["alembic_version"]


def test_a_second_server_is_refused_until_the_first_has_gone(server, open_server):
    ada, *_ = server.friends()
    with pytest.raises(landnam.LandnamError, match="Another Landnam server"):
        open_server()
    assert ada.act("roll")["type"] == "done"
    view = ada.view
    server.close()
    assert open_server().sit(ada.table, ada.token).view == view


def test_names_chat_moves_and_take_backs_come_back_whole(server):
    people = ada, _ = (
        server.host([None], name="Žofia'); --\U0001f411"),
        server.join(server.people[0].table),
    )
    ada.play_passively()
    ada.take_back()
    ada.send("say", text="100% \\ \u2028 <b>")
    assert refusal(ada.send("say", text="a\0b")) == "malformed"
    play_until(people, lambda view: view["turn"] == 3)
    before = ada.view, ada.prompt, ada.info
    server.restart()
    assert (ada.view, ada.prompt, ada.info) == before
    assert ada.info["seats"][0]["name"] == "Žofia'); --\U0001f411"
    assert [(line.notice, line.text) for line in stored(server, ada.table).chat] == [
        ("took_back", ada.info["seats"][0]["name"]),
        (None, "100% \\ \u2028 <b>"),
    ]


def test_a_move_that_cannot_be_stored_has_not_happened(server, monkeypatch):
    ada, bo, _ = server.friends()
    before = bo.view
    with monkeypatch.context() as patch:
        patch.setattr(store, "add_move", lost_line)
        assert refusal(ada.act("roll")) == "not_stored"
    assert bo.view == before
    assert ada.act("roll")["type"] == "done"


def test_a_commit_whose_answer_is_lost_counts_once(server, monkeypatch):
    add_move = store.add_move

    def commit_unheard(db, *arguments):
        add_move(db, *arguments)
        db.connection.commit()
        lost_line()

    ada, bo, _ = server.friends()
    monkeypatch.setattr(store, "add_move", commit_unheard)
    assert ada.act("roll")["type"] == "done"
    [move] = stored(server, ada.table).moves
    assert bo.view["dice"] == move.lines[1]["events"][0]["dice"]


def test_bots_play_on_when_the_database_is_back(server, monkeypatch):
    monkeypatch.setattr(autoplayer, "RETRY", 0.01)
    add_move, failures = store.add_move, [lost_line] * 3
    ada = server.host(["random"], board="beginner")
    play_until([ada], asking("act"))

    def flaky(db, table, number, move):
        (failures.pop() if move.seat == 1 and failures else add_move)(db, table, number, move)

    monkeypatch.setattr(store, "add_move", flaky)
    ada.act("end")
    ada.wait_until(lambda update: update["view"]["turn"] == 3)
    assert not failures


def test_bots_play_on_after_a_restart_before_anyone_is_back(server):
    ada = server.host(["random"], board="beginner")
    play_until([ada], asking("act"))
    ada.send("set_pace", pace="slow")
    ada.act("end")
    ada.leave()
    server.people.clear()
    server.restart()
    moves, deadline = len(stored(server, ada.table).moves), time.monotonic() + 60
    while len(stored(server, ada.table).moves) == moves:
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_bots_stop_even_if_their_table_changes_at_that_very_moment():
    table = Mock(status="paused", watchers=Watchers())
    table.saved.is_gone = table.saved.has_failed_write = False
    table.clocks.left.return_value = 60
    table.game.players = 1

    async def stop_at_a_change():
        playing = asyncio.create_task(autoplayer.Autoplayer(table, None).run())
        await asyncio.sleep(0.01)
        table.watchers.wake()
        await asyncio.sleep(0)
        playing.cancel()
        await asyncio.wait([playing], timeout=5)
        table.status = "over"
        return playing.cancelled()

    assert asyncio.run(stop_at_a_change())


@pytest.mark.parametrize("lines", [[{"seat": 0, "action": "city Z9.N"}], [7], {"a": 1}, []])
def test_a_damaged_table_is_refused_alone(server, lines):
    (ada, *_), (other, *_) = server.friends(), server.friends()
    ada.act("roll")
    with transaction(server.database) as db:
        db.execute(schema.moves.update().values(lines=lines))
    server.restart()
    assert refusal(ada.heard[-1]) == "damaged"
    assert other.act("roll")["type"] == "done"


def test_the_host_deletes_a_table(server):
    ada, bo, _ = server.friends()
    ada.act("roll")
    ada.send("say", text="bye")
    ada.send("set_timer", timer=86400)
    assert refusal(bo.send("delete")) == "not_host"
    assert ada.send("delete")["type"] == "done"
    assert refusal(ada.reply()) == refusal(bo.reply()) == "no_table"
    assert server.http.get(f"/api/tables/{ada.table}").status_code == 404
    with transaction(server.database) as db:
        in_use = [x for x in schema.metadata.sorted_tables if db.execute(x.select()).all()]
    assert in_use == [schema.heartbeat]


def test_the_command_deletes_a_table_under_a_running_server(server):
    (ada, *_), (other, *_) = server.friends(), server.friends()
    command = [sys.executable, "-m", "landnam", "delete", "--database", server.database, ada.table]
    mistyped = subprocess.run([*command, "ff"], capture_output=True, text=True)
    assert "no table 'ff', so nothing was deleted" in mistyped.stderr
    subprocess.run(command, check=True, capture_output=True)
    assert refusal(ada.act("roll")) == "no_table"
    assert other.act("roll")["type"] == "done"


def test_only_an_abandoned_lobby_expires(server):
    old_lobby = server.ask_for_table([None]).json()["table"]
    old_game = server.friends()[0].table
    with transaction(server.database) as db:
        db.execute(schema.tables.update().values(created_at=datetime.now(UTC) - timedelta(8)))
    new_lobby = server.ask_for_table([None]).json()["table"]
    server.restart()
    deadline = time.monotonic() + 60
    while stored(server, old_lobby):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    assert stored(server, old_game)
    assert stored(server, new_lobby)
