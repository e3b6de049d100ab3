"""People who have turned notices on."""

import time

from landnam.server.storage import calls
from tests.server.club_life import Someone
from tests.server.push_service import PATIENCE
from tests.server.stored_games import transaction
from tests.server.wall_clock import DAY

ORIGIN = "https://landnam.example"


class Subscriber(Someone):
    def __init__(self, server, name, device, language="en"):
        super().__init__(server, name)
        self.device, self.visit = device, None
        self.subscribe(device, language)

    def subscribe(self, device, language="en", origin=ORIGIN):
        body = {"endpoint": device.endpoint, **device.keys, "language": language}
        self.did("PUT", "me/push", body, Origin=origin)

    def come(self, table):
        self.visit = self.server.sit(table, self.secret, "07", self.secret)
        return self.visit

    def go(self):
        self.visit.leave()
        self.server.people.remove(self.visit)
        self.visit = None

    def look_away(self, hidden=True):
        self.visit.socket.send_json({"type": "ping", "hidden": hidden})
        assert self.visit.reply() == {"type": "pong"}

    def play_turn(self):
        seat = self.visit.catch_up()["seat"]
        while seat in self.visit.view["waiting_for"]:
            assert self.visit.play_passively()["type"] == "done"

    @property
    def notices(self):
        """How many this person's first device has had, once nothing more is on its way."""
        settle(self.server)
        return len(self.device.notices)


def table_of(*people, **fields):
    """Everyone stays at it, and the first is about to roll. Nobody will ever have to discard."""
    options = {"board": "beginner", "discard_limit": 50}
    table = people[0].make([None] * (len(people) - 1), options=options, **fields)["table"]
    for person in people[1:]:
        person.did("POST", f"tables/{table}/seats", {"name": person.name})
    for person in people:
        person.come(table)
    return table


def wait_for_writes(server):
    """Writes keep their order, and a table's caller is at most two of them behind."""
    for _ in range(3):
        Someone(server, "").did("POST", "me/seats", {"seats": []})


def settle(server, but_after=DAY):
    """Returns once every notice has been posted that is due in less than so many seconds."""
    wait_for_writes(server)
    patience = time.monotonic() + PATIENCE
    while True:
        with transaction(server.database) as db:
            due = calls.next_due(db)
        if due is None or due > time.time() + but_after:
            return
        assert time.monotonic() < patience, "A notice was never posted."
        time.sleep(0.005)
