from contextlib import suppress

import pytest

import landnam
from landnam import InvalidOptions
from landnam.catalogue import GAMES
from landnam.kernel.luck import KEY_BYTES
from landnam.kernel.options import settle
from landnam.server.protocol.lobby import RouteRefusal
from landnam.server.tables import dealing, uploads
from tests.maps.samples import COVE, SHIPPED
from tests.server.local_server import play_until


def ask(server, text, **options):
    wanted = {"game": "base", "options": options, "name": "Ada", "others": [None], "map": text}
    return server.http.post("/api/tables", json=wanted)


def test_an_upload_is_checked(server):
    report = server.http.post("/api/maps", content=COVE.encode("utf-16")).json()
    assert (report["faults"], report["text"], report["players"]) == ([], COVE, [2, 3])
    report = server.http.post("/api/maps", content=COVE.replace("hills", "hill")).json()
    assert [fault[:7] for fault in report["faults"]] == ["Line 5:"]
    assert server.http.post("/api/maps", content=b"#" * 100_001).status_code == 413


def test_nothing_that_is_sent_is_a_path(server, tmp_path):
    path = tmp_path / "cove.toml"
    path.write_text(COVE)
    assert "not TOML" in server.http.post("/api/maps", content=str(path)).json()["faults"][0]
    assert "not TOML" in ask(server, str(path)).json()["text"]
    assert ask(server, None, map="cove.toml").is_client_error
    assert server.ask_for_table([None], map=str(path)).is_client_error


def test_an_uploaded_map_survives_a_restart_and_a_rematch(server):
    island = next(path for path in SHIPPED if path.stem == "island").read_text("utf-8")
    text = island.replace("The island", "Mine").replace("[rules]", "[rules]\npoints = 3")
    ticket = ask(server, text, board="beginner").json()
    people = ada, bo = server.sit(ticket["table"], ticket["token"]), server.join(ticket["table"])
    play_until(people, lambda view: "city" in ada.open_choices())
    ada.act(ada.open_choices()["city"]["picks"][0]["action"])
    for _ in range(2):
        server.restart()
        ada.send("rematch")
        again, _ = (server.sit(ada.info["rematch"], person.token) for person in (ada, bo))
        assert (again.view["target"], again.update["table"]["map"]) == (3, "Mine")


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_report_names_every_option_that_a_map_refuses(path):
    report = uploads.report(path.read_bytes())
    players = report.players[-1]
    fixed = report.fixed[str(players)]
    assert fixed.get("knights", False) == report.rules["knights"]
    dealt = 0
    for option in GAMES["base"].options:
        barred = report.barred.get(option.name, [])
        for value in option.values if len(option.values) < 10 else ():
            if value in barred or fixed.get(option.name, bool(value)) != bool(value):
                continue
            options = {**fixed, option.name: value}
            # The catalogue itself rules out what these counts and combinations refuse.
            with suppress(InvalidOptions):
                settle("base", GAMES["base"].options, options, players)
                dealing.deal("base", players, options, report.text, bytes(KEY_BYTES))
                dealt += 1
    assert dealt > 15


def test_a_refusal_carries_its_fault_for_translation(server):
    (fault,) = server.http.post("/api/maps", content=COVE.replace("hills", "hill")).json()[
        "details"
    ]
    assert (fault["key"], fault["line"], fault["places"]) == ("unknown_terrain", 5, ["A2"])
    assert (fault["values"]["given"], fault["values"]["near"]) == ("'hill'", "hills")
    refusal = RouteRefusal.model_validate_json(ask(server, COVE, harbours="frame").content)
    assert (refusal.key, refusal.fault.key) == ("invalid_options", "frame_needed")


def test_every_fault_of_a_record_has_a_key(server, tmp_path):
    game = landnam.new_game("base", 2, seed=0, board="beginner")
    game.play(0, "roll")
    game.save(tmp_path / "game.jsonl")
    text = (tmp_path / "game.jsonl").read_text()
    for damaged, key in (
        ("", "record_empty"),
        ("hello", "record_line"),
        ("{}", "not_a_record"),
        (text.replace('"version":1', '"version":9'), "record_version"),
        (text.replace('"desert"', '"moon"'), "record_header"),
        (text.replace('"roll"', '"end"'), "record_move"),
        (text.replace('"moves":2', '"moves":3'), "other_result"),
        (text.rsplit("\n", 2)[0], "cut_off"),
        (text * 2, "after_result"),
    ):
        assert server.http.post("/api/records", content=damaged).json()["fault"]["key"] == key
