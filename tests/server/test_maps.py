from tests.maps.samples import COVE, SHIPPED
from tests.server.club import plod_until


def ask(club, text, **options):
    wanted = {"game": "base", "options": options, "name": "Ada", "others": [None], "map": text}
    return club.http.post("/api/tables", json=wanted)


def test_an_upload_is_checked(club):
    report = club.http.post("/api/maps", content=COVE.encode("utf-16")).json()
    assert (report["faults"], report["text"], report["players"]) == ([], COVE, [2, 3])
    report = club.http.post("/api/maps", content=COVE.replace("hills", "hill")).json()
    assert [fault[:7] for fault in report["faults"]] == ["Line 5:"]
    assert club.http.post("/api/maps", content=b"#" * 100_001).status_code == 413


def test_nothing_that_is_sent_is_a_path(club, tmp_path):
    path = tmp_path / "cove.toml"
    path.write_text(COVE)
    assert "not TOML" in club.http.post("/api/maps", content=str(path)).json()["faults"][0]
    assert "not TOML" in ask(club, str(path)).json()["text"]
    assert ask(club, None, map="cove.toml").is_client_error
    assert club.ask_for_table([None], map=str(path)).is_client_error


def test_an_uploaded_map_survives_a_restart_and_a_rematch(club):
    island = next(path for path in SHIPPED if path.stem == "island").read_text("utf-8")
    text = island.replace("The island", "Mine").replace("[rules]", "[rules]\npoints = 3")
    ticket = ask(club, text, board="beginner").json()
    people = ada, bo = club.sit(ticket["table"], ticket["token"]), club.join(ticket["table"])
    plod_until(people, lambda view: "city" in ada.open_choices())
    ada.act(ada.open_choices()["city"]["picks"][0]["action"])
    for _ in range(2):
        club.restart()
        ada.send("rematch")
        again, _ = (club.sit(ada.info["rematch"], person.token) for person in (ada, bo))
        assert (again.view["target"], again.update["table"]["map"]) == (3, "Mine")
