"""People with a secret of their own, and the clubs and games that they have together."""

import secrets

from landnam.server.protocol.clubs import Club
from landnam.server.protocol.people import Me

SHORT_GAME = {"game": "base", "options": {"points_to_win": 3, "board": "beginner"}}


class Someone:
    def __init__(self, server, name, secret=None):
        self.server, self.name, self.secret = server, name, secret or secrets.token_hex(24)

    def ask(self, method, path, body=None, **headers):
        headers["Landnam-Person"] = self.secret
        return self.server.http.request(method, f"/api/{path}", json=body, headers=headers)

    def get(self, path):
        return self.did("GET", path)

    def did(self, method, path, body=None, **headers):
        answer = self.ask(method, path, body, **headers)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    def refused(self, method, path, body=None, **headers):
        answer = self.ask(method, path, body, **headers)
        assert answer.is_client_error, answer.text
        return answer.json()["key"]

    @property
    def mine(self):
        return Me.model_validate(self.get("me"))

    def found(self, name="Thursday", **headers):
        return self.did("POST", "clubs", {"name": name, "founder": self.name}, **headers)["id"]

    def club(self, club, skip=0):
        return Club.model_validate(self.get(f"clubs/{club}?skip={skip}"))

    def invite(self, club, *names):
        """New people, who have joined by the link."""
        guests = [Someone(self.server, name) for name in names]
        for guest in guests:
            guest.enrol(club, self.club(club).invite)
        return guests

    def enrol(self, club, invite):
        return self.did("POST", f"clubs/{club}/members", {"invite": invite, "name": self.name})

    def make(self, others, **fields):
        wanted = {**SHORT_GAME, "name": self.name, "others": others, "pace": "fast", **fields}
        return self.did("POST", "tables", wanted)

    def host(self, others, **fields):
        ticket = self.make(others, **fields)
        return self.sit(ticket["table"], ticket["token"])

    def join(self, table):
        return self.sit(
            table, self.did("POST", f"tables/{table}/seats", {"name": self.name})["token"]
        )

    def sit(self, table, token):
        return self.server.sit(table, token, secrets.token_hex(16), self.secret)


def seat_together(people, **fields):
    host = people[0].host([None] * (len(people) - 1), **fields)
    return [host, *(other.join(host.table) for other in people[1:])]


def play_out(players):
    """Everyone builds whatever scores, and is passive otherwise. Returns the scores."""
    while (view := players[0].view) and not view["winners"]:
        mover = next((x for x in players if x.catch_up()["seat"] in view["waiting_for"]), None)
        if mover is None:
            players[0].wait_until(lambda update, before=view: update["view"] != before)
        elif builds := [c for key, c in mover.open_choices().items() if key in _SCORING]:
            mover.act(builds[0]["picks"][0]["action"])
        else:
            mover.play_passively()
    return [player["points"] for player in view["players"]]


_SCORING = ("city", "settlement", "road")
