import pytest
from playwright.sync_api import expect

import landnam
from landnam.server.http.page_files import PAGE
from tests.browser.person import PHONE
from tests.browser.positions import allowing
from tests.browser.room import start
from tests.maps.samples import COVE, SHIPPED

pytestmark = pytest.mark.browser

MARKUP = "<img src=x>{seat}<b>hi"


def invite(host):
    host.page.get_by_role("radiogroup", name="Seat 2").get_by_label("Friend").check()
    host.button("Invite a friend").click()
    return host.link()


def rules(person):
    person.button("How to play").click()
    return person.page.get_by_role("dialog", name="Rulebook")


def test_one_click_starts_a_game_against_bots(visit):
    person = visit()
    person.button("Play against bots").click()
    expect(person.status).to_have_text("Place your first settlement")
    expect(person.page).to_have_title("Your move · Landnam")
    expect(person.page.locator(".player")).to_have_count(4)
    person.play(person.lit.first)
    expect(person.status).to_have_text("Place a road beside your settlement")


def test_options_reach_the_table(visit):
    person = visit(device=PHONE)
    person.page.get_by_role("radiogroup", name="Players").get_by_label("2").check()
    expect(person.page.get_by_text("Playing with 2 is a house rule")).to_be_visible()
    person.page.get_by_text("Board and rules").click()
    person.page.get_by_label("Points to win").select_option("12")
    person.button("Play against bots").click()
    expect(person.page.locator(".player")).to_have_count(2)
    expect(rules(person)).to_contain_text("Be the first to hold 12 points")


def test_the_frame_is_shuffled_for_five_players_too(visit):
    person = visit(device=PHONE)
    person.page.get_by_text("Board and rules").click()
    harbours = person.page.get_by_label("Harbours")
    harbours.select_option("Shuffled frame")
    person.page.get_by_role("radiogroup", name="Players").get_by_label("5").check()
    expect(harbours).to_have_value("Shuffled frame")
    person.button("Play against bots").click()
    expect(person.page.locator(".player")).to_have_count(5)
    expect(rules(person)).to_contain_text("Shuffled frame")


def test_the_start_button_stays_in_sight(visit):
    person = visit()
    person.page.get_by_text("Board and rules").click()
    expect(person.button("Play against bots")).to_be_in_viewport(ratio=0.99)


def test_a_link_straight_to_a_table_loads_under_300_kb(sit_still):
    [ann] = sit_still(landnam.new_game(seed=1), locale="pl")
    expect(ann.lit.first).to_be_visible()
    ann.page.wait_for_load_state("networkidle")
    sizes = "performance.getEntriesByType('resource').map(({ transferSize }) => transferSize)"
    assert 100_000 < sum(ann.page.evaluate(sizes)) < 300_000


def test_the_fonts_come_with_their_licences(visit):
    page = visit().page
    for font in ("nunito", "alegreya"):
        assert "SIL OPEN FONT LICENSE" in page.request.get(f"/licences/{font}.txt").text()
        assert [file.suffix for file in PAGE.glob(f"assets/{font}-*")] == [".woff2"] * 2


def test_your_tables_resume_and_are_hidden(sit):
    [ann] = sit(allowing("roll"))
    before = ann.situation()
    ann.page.get_by_role("link", name="Landnam").click()
    ann.page.get_by_role("link", name="Ann 2 Bo 2 Cy 2 Your move").click()
    assert ann.situation() == before

    ann.page.goto("/")
    ann.button("Hide this table").click()
    expect(ann.page.get_by_text("Your tables")).to_be_hidden()
    ann.page.get_by_role("link", name="Your personal link").click()
    ann.button("Show 1 hidden table").click()
    ann.page.get_by_role("link", name="Your move").click()
    assert ann.situation() == before


def test_a_visitor_watches_while_the_host_seats_a_bot(visit):
    host = visit()
    visitor = visit(invite(host))
    visitor.button("Just watch").click()
    host.button("Seat a bot").click()
    start(host)
    expect(visitor.page.get_by_text("You are watching this game")).to_be_visible()
    assert visitor.hand() == {}
    expect(visitor.lit).to_have_count(0)


def test_markup_in_names_and_chat_stays_text(visit):
    host = visit()
    host.page.get_by_label("Your name").fill(MARKUP)
    guest = visit(invite(host), PHONE)
    expect(guest.page.get_by_text(MARKUP, exact=True)).to_be_visible()
    guest.button("Take a seat").click()
    host.page.get_by_label("Message").fill(MARKUP)
    host.button("Send").click()
    expect(guest.log.get_by_text(f"{MARKUP} {MARKUP}")).to_be_visible()
    expect(guest.page.locator("img")).to_have_count(0)
    start(host)
    guest.page.get_by_role("button", name="Log and chat").click()
    expect(guest.log.get_by_text(f"{MARKUP} {MARKUP}")).to_be_visible()
    for person in (host, guest):
        expect(person.page.locator("img")).to_have_count(0)


def test_a_wrong_address_says_so(visit):
    expect(visit("/t/nowhere").page.get_by_text("There is no table")).to_be_visible()


def test_the_lobby_says_what_is_not_printed(visit):
    person = visit(device=PHONE)
    notes = person.page.locator(".lobby-note")
    person.choose("Helpers", "Tiles")
    expect(notes).to_have_count(0)
    person.choose("Best Friends", "Big Box")
    expect(notes).to_contain_text("Helpers and Best Friends together are not in the printed rules")
    person.choose("Best Friends", "Off")
    person.pick_game("New York")
    expect(notes).to_contain_text(["our reconstruction", "Helpers on New York is not in the"])
    person.choose("Erie Canal", "On")
    person.button("Play against bots").click()
    told = rules(person)
    for words in ("Be the first to hold 12 points", "Helpers: Tiles", "Erie Canal: On"):
        expect(told).to_contain_text(words)
    expect(told).not_to_contain_text("Best Friends")


def test_the_base_game_comes_first_and_a_group_opens_in_its_rulebooks_order(visit):
    person = visit(device=PHONE)
    page = person.page
    tiles, games = (page.locator(f".games label:has([name={x}])") for x in ("group", "game"))
    expect(tiles).to_have_text(
        [
            "The base game",
            "Seafarers",
            "Adventures",
            "Geographies",
            "Dice and cards",
            "Your own map",
        ]
    )
    expect(page.get_by_label("The base game")).to_be_checked()
    expect(games).to_have_count(0)
    person.choose("Game", "Adventures")
    expect(games).to_contain_text(["Treasure", "Unknown", "Greater", "Dragons", "Canal", "Land"])
    person.choose("Game", "Seafarers")
    expect(games).to_contain_text(["New Shores", "Four Islands", "Fog Islands", "Desert"])
    expect(page.get_by_label("New Shores")).to_be_checked()
    person.choose("Seafarers", "The Fog Islands")
    person.choose("Cities & Knights", "On")
    expect(page.locator(".lobby-note")).to_contain_text("advises against Cities & Knights")
    page.reload()
    expect(page.get_by_label("The Fog Islands")).to_be_checked()
    page.get_by_text("Board and rules").click()
    expect(page.get_by_label("Board", exact=True).locator("option")).to_have_text(
        ["As printed", "Random"]
    )


def test_the_lobby_offers_only_what_works(visit):
    person = visit()
    person.pick_game("New York")
    person.choose("Erie Canal", "On")
    person.choose("Helpers", "Cards")
    person.pick_game("The base game")
    person.choose("Players", "2")
    expect(person.page.get_by_text("Erie Canal")).to_have_count(0)
    expect(person.page.get_by_text("Needs at least 3 players")).to_have_count(3)
    person.button("Play against bots").click()
    expect(person.page.locator(".player")).to_have_count(2)


def upload_map(person, name, data, kind="text/plain"):
    field = person.page.locator(".map-upload input")
    field.set_input_files({"name": name, "mimeType": kind, "buffer": data})


def test_a_map_with_knights_decides_its_options(visit):
    person = visit(reduced_motion="reduce")
    page = person.page
    person.choose("Helpers", "Tiles")
    person.pick_game("Your own map")
    island = next(path for path in SHIPPED if path.stem == "island").read_text("utf-8")
    upload_map(person, "mine.toml", island.replace("[rules]", "[rules]\nknights = true").encode())
    for name, value in (("Cities & Knights", "On"), ("Helpers", "Off")):
        row = page.locator(".scenario", has=page.get_by_text(name, exact=True))
        expect(row).to_have_text(f"{name}{value}: this map decides it.")
    page.get_by_text("Board and rules").click()
    page.get_by_label("Easy start").check()
    person.button("Play against bots").click()
    expect(page.get_by_text("Attack in 7 ships")).to_be_attached()


def test_a_refusal_goes_with_its_cause_and_back_finds_the_lobby_as_it_was(visit):
    person = visit(reduced_motion="reduce")
    page = person.page
    person.choose("Cities & Knights", "On")
    person.choose("Players", "3")
    page.get_by_text("Board and rules").click()
    page.get_by_label("Points to win").select_option("3")
    person.button("Play against bots").click()
    expect(page.locator(".refusal")).to_contain_text("Everyone starts with 3 points")
    assert ["400" in error for error in person.errors] == [True]
    person.errors.clear()
    page.get_by_label("Points to win").select_option("9")
    expect(page.locator(".refusal")).to_have_count(0)
    person.button("Play against bots").click()
    expect(rules(person)).to_contain_text("Cities & Knights. Be the first to hold 9 points")
    # The first step back closes the rulebook.
    page.go_back()
    page.go_back()
    expect(page.get_by_label("Points to win")).to_have_value("9")
    expect(page.get_by_role("radiogroup", name="Players").get_by_label("3")).to_be_checked()


def test_the_faults_of_files_are_in_the_players_language(visit):
    person = visit(locale="pl-PL")
    page = person.page
    page.locator(".games input").last.check()
    upload_map(person, "cove.toml", COVE.replace("hills", "hils").encode())
    expect(page.locator(".map-faults")).to_contain_text("Wiersz 5: A2 to 'hils', a nie ma")
    upload_map(person, "cove.png", b"\x89PNG" + bytes(200_000), "image/png")
    expect(page.locator(".map-faults")).to_contain_text("To jest obraz.")
    page.get_by_label("Otwórz zapis gry").set_input_files(
        {"name": "game.jsonl", "mimeType": "text/plain", "buffer": b"{}"}
    )
    expect(person.notice).to_contain_text("Wiersz 1: To nie jest nagłówek")
    assert ["400" in error for error in person.errors] == [True]
    person.errors.clear()
