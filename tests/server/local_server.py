"""A server in this process, and people who talk to it as the page does."""

import itertools
import json
from contextlib import ExitStack

from fastapi.testclient import TestClient
from pydantic import TypeAdapter

from landnam.server.http.app import create_app
from landnam.server.protocol.from_server import FromServer
from landnam.server.settings import Settings
from tests.server import push_service

FROM_SERVER = TypeAdapter(FromServer)
IDS = itertools.count()


class Person:
    def __init__(self, server, table, token, salt="", secret=None):
        self.secret = secret
        self.server, self.table, self.token, self.salt = server, table, token, salt
        self.heard, self.texts = [], []
        self.connect()

    def connect(self):
        # A socket left open by a failed hello would keep the server from closing.
        with ExitStack() as opening:
            self.socket = opening.enter_context(self.server.open_socket(self.table))
            hello = {"type": "hello", "token": self.token, "salt": self.salt}
            self.socket.send_json(hello | ({"person": self.secret} if self.secret else {}))
            self.listen()
            self._connection = opening.pop_all()

    def leave(self):
        self._connection.close()

    def listen(self):
        text = self.socket.receive_text()
        message = FROM_SERVER.validate_json(text).model_dump()
        self.heard.append(message)
        self.texts.append(text)
        if message["type"] == "update":
            self.update = message
        return message

    def raw_updates(self):
        return [json.loads(text) for text in self.texts if text.startswith('{"type":"update"')]

    def all_of(self, field):
        """The events, chat or notices that the updates so far add up to."""
        self.catch_up()
        found = []
        for update in self.raw_updates():
            found = [*([] if update["full"] else found), *update.get(field, [])]
        return found

    def reply(self):
        while (message := self.listen())["type"] == "update":
            pass
        return message

    def send(self, kind, **fields):
        self.socket.send_json({"type": kind, "id": f"c{next(IDS)}", **fields})
        return self.reply()

    def catch_up(self):
        self.socket.send_json({"type": "ping"})
        assert self.reply() == {"type": "pong"}
        return self.update

    def wait_until(self, arrived):
        while not arrived(self.update):
            self.listen()

    def take_back(self, **fields):
        return self.send("take_back", **{"prompt": self.prompt["id"], **fields})

    def act(self, *actions, **fields):
        if "prompt" not in fields:
            fields["prompt"] = self.prompt["id"]
        return self.send("act", actions=list(actions), **fields)

    @property
    def view(self):
        return self.catch_up()["view"]

    @property
    def info(self):
        return self.catch_up()["table"]

    @property
    def prompt(self):
        return self.catch_up()["prompt"]

    def open_choices(self):
        return {c["key"]: c for c in self.prompt["choices"] if c["picks"] and not c["closed"]}

    def play_passively(self):
        """Make the pending decision in the dullest way, building nothing."""
        choices = self.open_choices()
        key = next((k for k in ("decline", "roll", "end") if k in choices), next(iter(choices)))
        picks = [p["action"] for p in choices[key]["picks"] for _ in range(p["limit"] or 1)]
        return self.act(*picks[: choices[key]["count"]])


class LocalServer:
    def __init__(self, database, push_port=None, **settings):
        self._push_port = push_port
        self.database = database
        self.settings = Settings(database, **{"requests_per_minute": 10**6, **settings})
        self.people = []
        self._seeds = itertools.count(1)
        self._start()

    def _start(self):
        self._running = ExitStack()
        transport = push_service.transport(self._push_port)
        app = create_app(self.settings, seeds=self._seeds, push_transport=transport)
        self.http = self._running.enter_context(TestClient(app, "http://localhost"))

    def open_socket(self, table):
        return self.http.websocket_connect(f"ws://localhost/api/tables/{table}/socket")

    def close(self):
        for person in self.people:
            person.leave()
        self._running.close()

    def restart(self):
        self.close()
        self._start()
        for person in self.people:
            person.connect()

    def ask_for_table(self, others, name="Ada", **options):
        wanted = {"game": "base", "options": options, "name": name, "others": others}
        return self.http.post("/api/tables", json={**wanted, "pace": "fast"})

    def sit(self, table, token, salt="", secret=None):
        self.people.append(Person(self, table, token, salt, secret))
        return self.people[-1]

    def host(self, others, **fields):
        ticket = self.ask_for_table(others, **fields).json()
        return self.sit(ticket["table"], ticket["token"])

    def join(self, table, name="Bo"):
        ticket = self.http.post(f"/api/tables/{table}/seats", json={"name": name}).json()
        return self.sit(table, ticket["token"])

    def friends(self, count=3, **options):
        """People at the beginners' board, with the first about to roll."""
        host = self.host([None] * (count - 1), **{"board": "beginner", **options})
        return [host, *[self.join(host.table) for _ in range(count - 1)]]


def play_until(people, arrived):
    for _ in range(2000):
        view = people[0].view
        if arrived(view):
            return view
        assert people[view["waiting_for"][0]].play_passively()["type"] == "done"
    raise AssertionError("The position never arose.")


def first_pick(person, key):
    return person.open_choices()[key]["picks"][0]["action"]


def asking(key):
    return lambda view: view["ask"]["key"] == key


def refusal(reply):
    assert reply["type"] == "refused"
    return reply["reason"]["key"]
