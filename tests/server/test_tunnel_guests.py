"""What someone may do who comes through the tunnel, which has a listener of its own."""

import pytest

from landnam.server.settings import Tunnel
from tests.server.club_life import Someone

LINK = "https://some-words.example"
ENTRANCE = "http://127.0.0.1:4000"
WANTED = {"game": "base", "options": {}, "name": "Ada", "others": [None]}


@pytest.fixture
def share(open_server):
    tunnel = Tunnel(LINK, ("127.0.0.1", 4000))
    return lambda **settings: open_server(public_url=LINK, tunnel=tunnel, **settings)


def from_afar(server, method, path, address="203.0.113.1", json=None, **headers):
    headers = {"Host": "some-words.example", "CF-Connecting-IP": address, **headers}
    return server.http.request(method, f"{ENTRANCE}{path}", json=json, headers=headers)


def test_a_guest_takes_a_seat_but_makes_nothing(share):
    server = share()
    table = server.host([None]).table
    seated = from_afar(server, "POST", f"/api/tables/{table}/seats", json={"name": "Bo"})
    assert seated.status_code == 201
    for path in ("tables", "records", "maps", f"tables/{table}/branches"):
        answer = from_afar(server, "POST", f"/api/{path}", json=WANTED, Host="localhost")
        assert (answer.status_code, answer.json()["key"]) == (403, "guest")


def test_the_servers_password_lets_a_guest_make_a_table(share):
    server = share(password="sesame")
    for given, status in (("", 403), ("barley", 403), ("sesame", 201)):
        headers = {"Landnam-Password": given}
        answer = from_afar(server, "POST", "/api/tables", json=WANTED, **headers)
        assert answer.status_code == status


@pytest.mark.parametrize("path", ["/metrics", "/%6Detrics"])
def test_the_metrics_stay_at_home(share, path):
    server = share(password="sesame")
    assert from_afar(server, "GET", path, **{"Landnam-Password": "sesame"}).status_code == 404
    assert server.http.get(path).status_code == 200


def test_each_guest_has_a_budget_and_only_the_tunnel_is_believed_about_who_asks(share):
    server = share(requests_per_minute=20)
    eager = [from_afar(server, "GET", "/api/catalogue").status_code for _ in range(40)]
    assert (eager[0], 429 in eager) == (200, True)
    assert from_afar(server, "GET", "/api/catalogue", "203.0.113.2").status_code == 200
    at_home = [
        server.http.get("/api/catalogue", headers={"CF-Connecting-IP": f"198.51.100.{n}"})
        for n in range(40)
    ]
    assert (at_home[0].status_code, 429 in [x.status_code for x in at_home]) == (200, True)


def test_a_clubs_member_makes_tables_from_afar_but_no_guest_founds_a_club(share):
    server = share()
    host = Someone(server, "Ada")
    [member] = host.invite(host.found(), "Bo")
    for person, may_create in ((member, True), (Someone(server, "Cy"), False)):
        headers = {"Landnam-Person": person.secret}
        told = from_afar(server, "GET", "/api/catalogue", **headers).json()
        assert (told["may_create"], told["may_found"]) == (may_create, False)
        made = from_afar(server, "POST", "/api/tables", json=WANTED, **headers)
        assert made.is_success == may_create
        club = {"name": "Rivals", "founder": person.name}
        assert (
            from_afar(server, "POST", "/api/clubs", json=club, **headers).json()["key"] == "guest"
        )
