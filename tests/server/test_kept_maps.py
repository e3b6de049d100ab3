"""Maps that people keep, share, edit and test."""

import itertools
import secrets

import pytest

import landnam
from landnam.catalogue import GAMES
from landnam.island.goods import TERRAINS
from landnam.island.setup import map_file
from landnam.island.setup.games import every_game
from landnam.server.maps import editor, kept
from landnam.server.protocol.maps import EditorParts, MapDraft, OpenedMap, Playtest
from landnam.server.storage.store import Seat, TableConfig
from tests.maps.samples import COVE
from tests.playtest.planted import TREASURE
from tests.server.club_life import Someone


def saving(text=COVE, stamp="a" * 32, replaces=None):
    return {"text": text, "stamp": stamp, "replaces": replaces}


def keep(person, text=COVE):
    path = f"maps/{secrets.token_hex(16)}"
    person.did("PUT", path, saving(text))
    return path


def names(person):
    return [(each["name"], each["is_mine"]) for each in person.get("me/maps")["maps"]]


def edit_of(server, text):
    opened = server.http.post("/api/editor/drafts", content=text).json()
    OpenedMap.model_validate(opened)
    return {"original": text, "draft": opened["draft"]}


def test_a_map_outlasts_a_restart_and_its_link_lets_others_read_but_not_change_it(either_server):
    ada, bo = Someone(either_server, "Ada"), Someone(either_server, "Bo")
    path = keep(ada)
    either_server.restart()
    [listed] = ada.get("me/maps")["maps"]
    assert (listed["name"], len(listed["picture"]["fog"]), names(bo)) == ("Cove", 2, [])
    assert bo.get(path) == {"text": COVE, "stamp": None, "club": None}
    for method, body in (("PUT", saving("")), ("PATCH", {"club": None}), ("DELETE", None)):
        assert bo.refused(method, path, body) == "not_your_map"
    ada.did("DELETE", path)
    assert (bo.ask("GET", path).status_code, names(ada)) == (404, [])


def test_a_second_window_does_not_overwrite_what_the_first_has_saved(server):
    ada = Someone(server, "Ada")
    path = keep(ada)
    for text in ("# Faulty, and kept all the same.", "# Again."):
        ada.did("PUT", path, saving(text, "b" * 32, "a" * 32))
    assert ada.refused("PUT", path, saving("", "c" * 32, "a" * 32)) == "map_changed"
    assert ada.get(path)["text"] == "# Again."


def test_a_club_lists_its_members_maps_until_they_leave(either_server):
    ada, stranger = Someone(either_server, "Ada"), Someone(either_server, "Cy")
    club = ada.found()
    [bo] = ada.invite(club, "Bo")
    path = keep(bo)
    assert names(ada) == []
    bo.did("PATCH", path, {"club": club})
    assert (names(ada), names(stranger)) == ([("Cove", False)], [])
    assert stranger.refused("PATCH", keep(stranger), {"club": club}) == "no_club"
    bo.did("DELETE", f"clubs/{club}/members/{bo.club(club).me}")
    assert (names(ada), names(bo)) == ([], [("Cove", True)])


def test_a_persons_maps_follow_a_merger_and_go_when_the_person_does(server):
    phone, laptop = Someone(server, "Ada"), Someone(server, "Ada")
    path = keep(phone)
    laptop.did("POST", "me/mergers", {"former": phone.secret, "tokens": []})
    assert names(laptop) == [("Cove", True)]
    laptop.did("DELETE", "me")
    assert server.http.get(f"/api/{path}").status_code == 404


def test_one_map_too_many_is_refused(server, monkeypatch):
    monkeypatch.setattr(kept, "MAX_MAPS", 1)
    ada = Someone(server, "Ada")
    ada.did("PUT", keep(ada), saving("# Changed."))
    assert ada.refused("PUT", f"maps/{'b' * 32}", saving()) == "too_many_maps"


def test_behind_a_password_anyone_may_look_but_not_keep_or_test(open_server):
    server = open_server(password="sesame")
    ada, edit = Someone(server, "Ada"), edit_of(server, COVE)
    assert ada.refused("PUT", f"maps/{'b' * 32}", saving()) == "password"
    for part in ("files", "deals", "tests"):
        assert ada.refused("POST", f"editor/{part}", edit) == "password"


def test_a_fault_names_the_point_of_the_hex_that_causes_it(server):
    edit = edit_of(server, COVE)
    edit["draft"]["hexes"].append({"column": -2, "row": -1, "terrain": "forest", "number": ""})
    written = server.http.post("/api/editor/files", json=edit).json()
    [fault] = written["report"]["details"]
    assert [written["points"][place] for place in fault["places"]] == ["@-4,-6"]


@pytest.mark.parametrize(
    "change",
    [
        {"hexes": [{"column": x, "row": 0, "terrain": "sea", "number": ""} for x in (0, 1)]},
        {"hexes": [{"column": 0, "row": 0, "terrain": "sea # ~", "number": ""}]},
        {"hexes": [{"column": 0, "row": 0, "terrain": "-", "number": ""}]},
        {"data": {"name": None}},
        {"data": {"home": [1] * 6000}},
    ],
    ids=["overlap", "two words", "hole", "null", "too much"],
)
def test_a_draft_that_cannot_be_written_is_refused(server, change):
    edit = edit_of(server, COVE)
    edit["draft"] |= change
    assert server.http.post("/api/editor/files", json=edit).status_code == 400


def test_a_sample_deal_has_the_drafts_places_and_keeps_its_fog(server):
    edit = edit_of(server, COVE)
    dealt = server.http.post("/api/editor/deals", json={**edit, "players": 2}).json()
    MapDraft.model_validate(dealt)
    for drawn, hex_ in zip(edit["draft"]["hexes"], dealt["hexes"], strict=True):
        assert (hex_["column"], hex_["row"]) == (drawn["column"], drawn["row"])
        assert (hex_["terrain"] == "fog") == (drawn["terrain"] == "far")
        assert hex_["terrain"] in TERRAINS


def test_a_playtest_goes_on_only_while_it_is_asked_and_names_points(server):
    edit = edit_of(server, TREASURE)
    found = server.http.post("/api/editor/tests", json={**edit, "players": 2, "games": 1000}).json()
    Playtest.model_validate(found)
    assert 0 < found["games"] < 1000
    assert found["findings"][0]["places"] == edit["draft"]["data"]["marks"]["treasure"][:1]
    again = server.http.post("/api/editor/tests", json={**edit, "players": 2, "games": 1000}).json()
    assert again["games"] > found["games"]
    wrong = server.http.post("/api/editor/tests", json={**edit, "players": 5, "games": 1})
    assert "for 2 players" in wrong.json()["text"]


def test_every_island_table_gives_its_map_and_its_story(server):
    ada, told = Someone(server, "Ada"), f'story = "Once."\n{COVE}'
    own, shipped, dice = (
        ada.ask("GET", f"tables/{ada.make([None] * 2, **fields)['table']}/map")
        for fields in ({"map": told}, {"game": "new-shores"}, {"game": "dice", "options": {}})
    )
    assert own.json() == {"name": "Cove", "story": "Once.", "text": told}
    assert shipped.json() == server.http.get("/api/editor/boards/new-shores-3").json()
    assert (dice.json(), server.http.get("/api/editor/boards/cove").status_code) == (None, 404)
    EditorParts.model_validate(server.http.get("/api/editor").json())


@pytest.mark.parametrize("name", [game.name for game in every_game()])
def test_a_shipped_games_table_gives_the_file_that_it_was_dealt_from(name):
    knights = [{"knights": True} for option in GAMES[name].options if option.name == "knights"]
    for players, options in itertools.product(GAMES[name].players[-2:], [{}, *knights]):
        header = landnam.new_game(name, players, seed=1, **options).engine.header()
        found = editor.of_table(TableConfig("", (Seat("Ada"),) * players, [header], options, None))
        assert len(map_file.parse(found.text).terrain) == len(header["board"]["hexes"])
