"""The waiting room on each size of screen, for each kind of visitor and each game."""

import pytest
from playwright.sync_api import expect

from landnam.catalogue import GAMES
from tests.browser.person import BARRED_PHONE
from tests.browser.room import change_rules, save_rules, take_seat
from tests.browser.sweep import CHECK, NAMES, SETTLE, SIZES
from tests.browser.test_for_everyone import flaws, prefer

pytestmark = pytest.mark.browser

PICTURE = ".room-picture :is(.board-layer, .sheet-island, .cg-face)"


def make_room(person, game="base", players=4, **plan):
    wanted = {"game": game, "options": {}, "name": None, "others": [None] * (players - 1)}
    made = person.page.request.post("/api/tables", data={**wanted, "waiting_room": True, **plan})
    return f"/t/{made.json()['table']}"


def faults_at_each_size(person):
    prefer(person, "language", "pl")
    found = []
    for width, height in (*SIZES, (1000, 700)):
        person.page.set_viewport_size({"width": width, "height": height})
        person.page.evaluate(SETTLE, [])
        found += [f"{width}x{height}: {x}" for x in person.page.evaluate(CHECK, {})["faults"]]
    return found


def test_a_clubs_room_says_whom_it_admits_and_whether_it_is_rated(visit):
    ann = visit(device=BARRED_PHONE, reduced_motion="reduce")
    expect(ann.button("Play against bots")).to_be_visible()
    me = {"Landnam-Person": ann.page.evaluate("JSON.parse(localStorage['landnam.person'])")}
    post = ann.page.request.post
    club = post("/api/clubs", data={"name": "Thursday", "founder": "Ann"}, headers=me).json()["id"]
    wanted = {"game": "base", "options": {}, "name": None, "others": [None] * 3, "club": club}
    made = post("/api/tables", data={**wanted, "waiting_room": True}, headers=me).json()
    ann.page.goto(f"/t/{made['table']}")
    take_seat(ann)
    note = ann.page.locator(".room-club")
    expect(note).to_contain_text("members can open this table. The game counts in its standings.")
    expect(note.get_by_role("link")).to_have_attribute("href", f"/c/{club}")
    change_rules(ann).get_by_label("Hints").check()
    save_rules(ann)
    expect(note).to_contain_text("A game with hints is not rated.")
    assert flaws(ann) == []


def test_a_full_room_fits_its_host_a_late_friend_and_a_shared_screen(visit):
    host = visit(device=BARRED_PHONE, reduced_motion="reduce")
    path = make_room(host, others=[None, *["expert"] * 4])
    host.page.goto(path)
    take_seat(host, NAMES[0])
    guest = visit(path, BARRED_PHONE, reduced_motion="reduce")
    take_seat(guest, NAMES[2])
    found = []
    for person in (host, *(visit(x, reduced_motion="reduce") for x in (path, f"{path}/screen"))):
        expect(person.page.locator(".room-picture [data-terrain]").first).to_be_attached()
        found += faults_at_each_size(person)
    assert found == []


def test_every_game_has_a_picture(visit):
    ann = visit(device=BARRED_PHONE, reduced_motion="reduce")
    games = ann.page.request.get("/api/catalogue").json()["games"]
    assert {game["name"] for game in games} == set(GAMES)
    for game in games:
        ann.page.goto(make_room(ann, game["name"], max(game["players"])))
        expect(ann.page.locator(PICTURE).first).to_be_visible()
        assert ann.page.evaluate(CHECK, {})["faults"] == [], game["name"]
