"""Designing a map in the page, and passing it on."""

import re

import pytest
from playwright.sync_api import expect

from landnam.island.setup import map_file
from tests.browser.designer import Designer
from tests.browser.person import BARRED_PHONE, DESKTOP, Person
from tests.browser.test_for_everyone import flaws, prefer
from tests.browser.test_room_layout import faults_at_each_size
from tests.browser.test_waiting_room import friend
from tests.editing.test_writing import NOTED

TEST_MS = 120_000
SOUND = "No faults"
STORY = "<b>Dragons</b> sleep here.\nSail east."


@pytest.fixture
def enter(visit):
    return lambda path="/", device=BARRED_PHONE: visit(path, device, reduced_motion="reduce")


def from_file(person, text):
    file = {"name": "map.toml", "mimeType": "text/plain", "buffer": text.encode()}
    person.page.get_by_label("Open a map file").set_input_files(file)
    return Designer(person)


def test_a_phone_draws_mends_tests_and_shares_a_map_and_plays_it_with_a_friend(enter):
    person = enter()
    person.page.get_by_role("link", name="Design a map").tap()
    ann = Designer(person)
    ann.press("Start from nothing")
    ann.paint("forest", (-3, -1), (0, 0))
    ann.paint("hills", (-1, -1), (-3, 1))
    ann.paint("pasture", (-4, 0), (-2, 2))
    ann.paint("fields", (-2, -2), (-1, 1))
    ann.paint("mountains", (-2, 0), (0, 2))
    ann.paint("sea", (1, -1), (2, 0), (1, 1), (0, -2))
    ann.paint("fog", (3, -1), (4, 0), (3, 1))
    ann.tab("Things")
    ann.paint("Starting land", (-2, 0))
    ann.press("Treasure")
    ann.tap(10, -2)
    ann.press("Harbour, 3:1")
    ann.tap(2, 0)
    ann.set_rule("Ships", "Ships for each player", 15)
    ann.set_rule("The base game", "Points to win", 4)
    ann.set_rule("Desert Dragons", "Dragons", 18)
    ann.tab("Share")
    person.page.get_by_label("Name", exact=True).fill("Dragon Sound")
    person.page.get_by_label("Story").fill(STORY)
    for count in "234":
        ann.press(count)

    expect(ann.faults).to_contain_text("desert")
    ann.tab("Land")
    ann.paint("desert", (-4, -2))
    ann.paint("Erase", (1, -1))
    ann.press("Undo")
    expect(ann.faults).to_contain_text(SOUND)
    ann.paint("pasture", (2, 0))
    expect(ann.faults).to_contain_text("has no sea beside it")
    expect(person.page.locator(".faulty")).to_have_attribute("data-at", "@2,0")
    ann.paint("sea", (2, 0))
    expect(ann.faults).to_contain_text(SOUND)

    ann.tab("Test")
    ann.press("Test with bots")
    expect(person.page.locator(".findings")).to_contain_text("A game takes", timeout=TEST_MS)
    expect(person.page.locator(".heat").first).to_be_attached(timeout=TEST_MS)
    person.page.evaluate("document.querySelector('.test-progress + button')?.click()")
    expect(person.page.get_by_role("progressbar")).to_have_count(0, timeout=TEST_MS)

    plan = map_file.parse(ann.download())
    assert plan.rules == {"treasures": "use", "ships": 15, "points": 4, "dragons": 18}
    assert ([pool.deal for pool in plan.pools], plan.story) == (["face-down"], STORY)
    copy = Designer(enter(person.link("This link opens a copy"), DESKTOP))
    expect(copy.hexes).to_have_count(18)

    ann.press("Play")
    person.look()
    person.button("Play with friends").click()
    person.page.get_by_label("Your name").fill("Ann")
    person.page.keyboard.press("Enter")
    bo = friend(enter, person.link(), "Bo")
    expect(bo.page.locator(".table-map p")).to_have_text(STORY)
    person.look()
    person.button("Start").click()
    expect(bo.page.locator("[data-piece^=treasure]")).to_have_count(1)
    expect(bo.page.locator("[data-terrain=fog]")).to_have_count(3)
    expect(bo.page.locator(".player")).to_have_count(2)


def test_a_written_file_keeps_its_comments_and_a_reload_loses_no_stroke(enter):
    ann = from_file(enter("/m/new", DESKTOP), NOTED)
    assert ann.download() == NOTED
    ann.tab("Land")
    ann.press("fields")
    ann.stroke((-2, -1), (2, -1))
    ann.page.reload()
    expect(ann.hexes).to_have_count(16)
    text = ann.download()
    assert re.search(r'"B\d/NW" = "any"  # The old port.', text)
    assert re.findall("#.*", text) == re.findall("#.*", NOTED)


def test_the_lobby_lists_my_maps_and_plays_one_against_bots(enter):
    ann = from_file(enter("/m/new"), NOTED)
    ann.saved()
    ann.press("Back to the lobby")
    expect(ann.page.locator(".map-list a")).to_have_text("B2")
    expect(ann.page.locator(".map-list path")).to_have_count(13)
    ann.press("Play")
    ann.page.get_by_role("dialog").get_by_role("button", name="Play against bots").click()
    expect(ann.page.locator("[data-piece^=treasure]")).to_have_count(2)
    with ann.page.expect_download() as download:
        ann.person.read_rules().get_by_role("button", name="Download the map").click()
    assert download.value.path().read_text() == NOTED


def test_a_change_to_someone_elses_map_goes_into_a_copy(enter):
    ann = from_file(enter("/m/new", DESKTOP), NOTED)
    ann.saved()
    bo = Designer(enter(ann.page.url))
    bo.paint("gold", (-3, 0))
    bo.saved()
    assert bo.page.url != ann.page.url
    ann.page.reload()
    assert (ann.download(), "gold:5" in bo.download()) == (NOTED, True)


def test_a_window_that_is_behind_does_not_overwrite_the_other(enter):
    ann = from_file(enter("/m/new", DESKTOP), NOTED)
    ann.saved()
    other = Designer(Person(ann.page.context.new_page(), False))
    other.page.goto(ann.page.url)
    other.saved()
    ann.paint("gold", (-3, 0))
    assert "gold:5" in ann.download()
    other.paint("desert", (-1, 0))
    expect(other.person.notice).to_contain_text("your changes go into a copy")
    ann.page.reload()
    assert ("gold:5" in ann.download(), "gold:5" in other.download()) == (True, False)


def test_a_shipped_board_is_dealt_and_then_grown(enter):
    ann = Designer(enter("/m/new", DESKTOP))
    ann.page.get_by_label("Start from a board…").select_option(index=1)
    expect(ann.faults).to_contain_text(SOUND)
    ann.press("Deal it")
    expect(ann.page.locator("[data-thing=robber]")).to_have_count(1)
    ann.press("Back to editing")
    ann.paint("gold", (4, 0))
    ann.paint("Erase", (0, 4))
    expect(ann.faults).to_contain_text("frame_pieces")
    ann.person.look()
    ann.faults.click()
    ann.press("Do without the harbours\N{RIGHT SINGLE QUOTATION MARK} frame")
    expect(ann.faults).not_to_contain_text("frame_pieces")
    assert "frame_pieces" not in ann.download()


def test_a_file_that_is_no_map_says_why_in_the_players_language(visit):
    ann = visit("/m/new", BARRED_PHONE, locale="pl")
    file = {"name": "map.toml", "mimeType": "text/plain", "buffer": b"name = The cove"}
    ann.page.get_by_label("Otwórz plik z mapą").set_input_files(file)
    expect(ann.page.locator(".refusal")).to_contain_text("Wiersz 1")


def test_every_tab_fits_every_screen_and_can_be_read_aloud(enter):
    ann = from_file(enter("/m/new"), NOTED)
    expect(ann.faults).to_contain_text(SOUND)
    prefer(ann.person, "language", "pl")
    expect(ann.faults).to_contain_text("Bez błędów")
    found = []
    for tab in ann.page.locator(".editor-side > .segments input").all():
        ann.person.look()
        tab.check()
        ann.page.evaluate("document.querySelector('.unfold')?.click()")
        found += faults_at_each_size(ann.person) + flaws(ann.person)
    assert found == []
