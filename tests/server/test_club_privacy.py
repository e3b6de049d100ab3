"""To anyone but its members, a club and its tables answer just as ones that never were."""

import re
import secrets

import pytest

from tests.server.club_life import SHORT_GAME, Someone, play_out, seat_together
from tests.server.test_people import turned_away

NOWHERE = "0123456789abcdef"


def bodies(club, invite, token):
    plan = {"name": "Eve", "others": [None], "club": club}
    return {
        "/api/tables": {**SHORT_GAME, **plan},
        "seats": {"name": "Eve"},
        "transfers": {"heir": token, "token": "t" * 40},
        "claims": {"seat": 0, "token": "t" * 40},
        "branches": {**plan, "step": 1},
        "invitation": {"invite": invite},
        "members": {"invite": invite, "name": "Eve"},
        "0": {"name": "Eve"},
        "returns": {"newcomer": 1},
    }


def all_that_they_hear(outsider, club, table, invite, ticket):
    """The answer of every route that names a club or a table, and of the table's socket."""
    known, heard = bodies(club, invite, ticket["token"]), {}
    for route in outsider.server.http.app.routes:
        path = route.path.replace("{club_id}", club).replace("{table_id}", table)
        path = re.sub(r"{\w+:int}", "0", path)
        is_theirs = path != route.path or path == "/api/tables"
        for method in getattr(route, "methods", ()) if is_theirs else ():
            body = known.get(path) or known.get(path.rpartition("/")[2])
            headers = {"Landnam-Person": outsider.secret, "Landnam-Key": ticket["maker_key"]}
            answer = outsider.server.http.request(method, path, json=body, headers=headers)
            heard[method, route.path] = answer.status_code, answer.text
    for token in (None, ticket["token"], outsider.secret):
        heard["WS", token] = outsider.sit(table, token).heard
    heard["WS", "no secret"] = outsider.server.sit(table, ticket["token"]).heard
    return heard


@pytest.mark.parametrize("who", ["a stranger", "a member of another club", "a removed member"])
def test_an_outsider_learns_nothing_of_a_club(server, who):
    ada = Someone(server, "Ada")
    club = ada.found()
    bo, eve = ada.invite(club, "Bo", "Eve")
    old_link = ada.club(club).invite
    tickets = [
        eve.make([None], club=club),
        eve.make([None, None], club=club),
        eve.make([None], club=club),
    ]
    over, running, _ = (ticket["table"] for ticket in tickets)
    play_out([eve.sit(over, eve.secret), bo.join(over)])
    players = [eve.sit(running, eve.secret), ada.join(running), bo.join(running)]
    watching = eve.sit(running, None)
    # Otherwise the bot that takes her seat over would change the club's page meanwhile.
    assert players[0].send("pause", on=True)["type"] == "done"

    ada.did("DELETE", f"clubs/{club}/members/2")

    assert turned_away(watching) == "no_table"
    assert turned_away(players[0]) in ("bad_token", "no_table")
    assert players[1].info["seats"][0]["resigned"]
    outsider = eve if who == "a removed member" else Someone(server, "Mal")
    own = [outsider.found("Elsewhere")] if who == "a member of another club" else []
    before = ada.club(club)
    for ticket in tickets:
        heard = all_that_they_hear(outsider, club, ticket["table"], old_link, ticket)
        assert heard == all_that_they_hear(outsider, NOWHERE, NOWHERE, old_link, ticket)
        statuses = [x[0] for (method, path), x in heard.items() if str(path).startswith("/api")]
        assert len(statuses) >= 19
        assert set(statuses) == {404}
    mine = outsider.mine
    assert ([x.id for x in mine.clubs], mine.tables, mine.finished) == (own, [], [])
    assert ada.club(club) == before
    assert club not in server.http.get("/metrics").text


def test_a_member_is_told_nobodys_key_and_nothing_from_outside_the_club(server):
    ada = Someone(server, "Ada")
    club = ada.found()
    (bo,) = ada.invite(club, "Bo")
    play_out(seat_together([ada, bo], club=club))
    ours, outside = seat_together([ada, bo], club=club), ada.host([None])
    elsewhere = ada.host([None], club=(other := ada.found("Other")))
    told = "".join(
        bo.ask("GET", x).text for x in ("me", f"clubs/{club}", f"clubs/{club}/members/0")
    )
    assert ours[0].table in told
    assert not any(x in told for x in (outside.table, elsewhere.table, other, ours[0].token))
    assert re.findall(r"[0-9a-f]{40,}", told) == []
    assert (
        bo.refused("POST", f"clubs/{club}/invitation", {"invite": secrets.token_hex(8)})
        == "no_club"
    )
