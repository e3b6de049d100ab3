import json

import pytest
from playwright.sync_api import expect

import landnam
from tests.browser.decisions import answer, questions
from tests.browser.person import BARRED_PHONE, DESKTOP
from tests.browser.positions import finished
from tests.browser.room import change_rules, pick_colour, save_rules, sitters, start, take_seat
from tests.browser.test_for_everyone import faults, flaws
from tests.browser.test_lobby import upload_map
from tests.browser.test_seats import seat_link
from tests.maps.samples import COVE

pytestmark = pytest.mark.browser

GREEN, PURPLE = "#19bd6b", "#9140d6"


@pytest.fixture
def phone(visit):
    return lambda path="/", device=BARRED_PHONE: visit(path, device, reduced_motion="reduce")


def open_room(host, name="Ann"):
    """With the rules that the lobby shows. Returns the link."""
    host.button("Play with friends").click()
    host.page.get_by_role("dialog").get_by_label("Your name").fill(name)
    host.page.keyboard.press("Enter")
    return host.link()


def friend(phone, link, name):
    person = phone(link)
    take_seat(person, name)
    return person


def bar(person):
    return person.page.locator(".room-bar")


def colour_of(named):
    return named.first.evaluate("x => getComputedStyle(x).getPropertyValue('--seat')")


def start_with(leader, way):
    leader.button("Start").click()
    leader.button(way).click()
    expect(leader.page.locator(".room")).to_have_count(0)


def shuffle_into_reverse(leader):
    leader.page.evaluate("""() => {
        const real = crypto.getRandomValues;
        crypto.getRandomValues = (lots) => {
            crypto.getRandomValues = real;
            return lots.map((_, seat) => 9 - seat);
        };
    }""")
    leader.button("Shuffle").click()


def test_a_phone_reaches_a_room_from_its_first_screen_and_starts_with_a_friend(phone):
    ann = phone()
    expect(ann.button("Play with friends")).to_be_in_viewport(ratio=1)
    link = open_room(ann)
    for control in (ann.page.get_by_label("Send this link"), ann.button("Start")):
        expect(control).to_be_in_viewport(ratio=1)
    bo = friend(phone, link, "Bo")
    expect(bo.button("Start")).to_have_count(0)
    expect(bar(ann)).to_contain_text("2 seats are still open.")
    start_with(ann, "Start with 2 players")
    expect(bo.page.locator(".player")).to_have_count(2)


def test_a_whole_game_after_colours_new_rules_and_a_shuffle_has_proven_dice(
    phone, command, tmp_path
):
    ann = phone()
    link = open_room(ann)
    bo = friend(phone, link, "Bo")
    pick_colour(bo, "Bo", "Green")
    pick_colour(ann, "Ann", "Purple")
    bo.page.goto("/")

    rules = change_rules(ann)
    ann.choose("Players", "3")
    rules.get_by_text("Board and rules").click()
    rules.get_by_label("Points to win").select_option("3")
    ann.choose("Pace of the bots", "Fast")
    save_rules(ann)
    ann.button("Seat a bot").click()
    expect(sitters(ann)).to_have_text(["Ann", "Bo", "Leif"])
    shuffle_into_reverse(ann)
    expect(sitters(ann)).to_have_text(["Leif", "Bo", "Ann"])
    ann.button("Move up from seat 2: Bo").click()
    expect(sitters(ann)).to_have_text(["Bo", "Leif", "Ann"])
    start(ann)

    bo.page.goto(link)
    for person, question in questions(ann, bo):
        answer(person, question)
    for person, seat in ((ann, 2), (bo, 0)):
        rows = person.page.locator(".scores tr")
        assert [colour_of(rows.filter(has_text=x)) for x in ("Ann", "Bo")] == [PURPLE, GREEN]
        person.button("Charts").click()
        expect(person.page.locator(".fairness")).to_contain_text("This browser has checked it")
        person.page.get_by_text("Check the dice yourself").click()
        _, _, _, *receipt = person.page.locator(".receipt code").inner_text().split()
        assert receipt[2:] == ["--salt", f"{seat}:" + "07" * 16, "--bots", "1"]
    record = tmp_path / "game.jsonl"
    record.write_text(ann.page.request.get(link.replace("/t/", "/api/tables/") + "/record").text())
    code, said, _ = command("verify", str(record), *receipt)
    assert (code, "the dice are proven" in said) == (0, True)

    ann.page.goto(f"{link}/replay#move=12")
    for fill in (GREEN, PURPLE):
        expect(ann.page.locator(f"[data-piece^=settlement]:has([fill='{fill}'])")).to_have_count(2)


@pytest.mark.parametrize("game", ["The base game", "Dice Plus", "Card Game"])
def test_a_colour_and_what_was_said_come_along_into_each_family(phone, game):
    ann = phone(device=DESKTOP)
    ann.pick_game(game)
    link = open_room(ann)
    bo, cy = friend(phone, link, "Bo"), friend(phone, link, "Cy")
    screen = phone(f"{link}/screen", DESKTOP)
    expect(screen.page.locator(".room-picture svg").first).to_be_attached()
    pick_colour(bo, "Bo", "Purple")
    expect(ann.page.get_by_role("radio", name="Purple")).to_be_disabled()
    for person, text in ((bo, "Hello"), (cy, "Sorry, I must go")):
        person.page.get_by_role("textbox", name="Message").fill(text)
        person.button("Send").click()
        expect(ann.log).to_contain_text(text)
    cy.button("Leave").click()
    expect(sitters(ann).nth(2)).to_have_text("Open seat")
    ann.button("Move up from seat 2: Bo").click()
    expect(sitters(bo).first).to_have_text("Bo")
    start_with(ann, "Start with bots in those seats")
    for person in (ann, screen):
        said = person.page.locator(".journal .said")
        expect(said).to_have_text(["Bo Hello", "Cy Sorry, I must go"])
        assert colour_of(said) == PURPLE
        first = person.page.locator("main [style*='--seat']:not(.log *)", has_text="Bo")
        assert colour_of(first) == PURPLE


def test_new_rules_reach_everyone_with_a_new_picture_and_the_next_room(phone):
    ann = phone()
    bo = friend(phone, open_room(ann), "Bo")
    hexes = bo.page.locator(".room-picture [data-terrain]")
    expect(hexes).to_have_count(19)
    expect(bo.button("Change the rules")).to_have_count(0)
    rules = change_rules(ann)
    ann.choose("Players", "6")
    rules.get_by_label("Turn timer").select_option("2 minutes")
    save_rules(ann)
    expect(hexes).to_have_count(30)
    expect(bo.page.locator(".tags")).to_contain_text("Turn timer: 2 minutes")

    ann.page.goto("/")
    ann.button("Play with friends").click()
    expect(sitters(ann)).to_have_text(["Ann", *["Open seat"] * 5])
    expect(ann.page.locator(".tags")).to_contain_text("Turn timer: 2 minutes")


def test_rules_that_cannot_be_played_are_refused_in_the_dialog_and_nothing_is_lost(phone):
    ann = phone()
    open_room(ann)
    rules = change_rules(ann)
    ann.choose("Cities & Knights", "On")
    rules.get_by_text("Board and rules").click()
    rules.get_by_label("Points to win").select_option("3")
    ann.button("Save the rules").click()
    expect(rules.locator(".refusal")).to_contain_text("Everyone starts with 3 points")
    expect(rules.locator(".refusal")).to_be_in_viewport()
    rules.get_by_label("Points to win").select_option("9")
    save_rules(ann)
    expect(ann.page.locator(".tags")).to_contain_text("Cities & Knights")


def test_an_uploaded_map_stays_when_other_rules_change(phone):
    ann = phone()
    ann.pick_game("Your own map")
    upload_map(ann, "cove.toml", COVE.encode())
    title = ann.page.locator(".map-ready b").inner_text()
    open_room(ann)
    change_rules(ann).get_by_label("Hints").check()
    save_rules(ann)
    expect(ann.page.locator(".tags")).to_contain_text(f"{title}Hints")


def test_a_late_friend_is_told_what_to_do_and_takes_a_bots_seat(phone):
    ann = phone()
    ann.choose("Players", "2")
    link = open_room(ann)
    ann.button("Seat a bot").click()
    ann.page.get_by_label("Bot\u2019s level").select_option("Easy")
    bo = phone(link)
    expect(bo.page.get_by_text("bot · Easy")).to_be_visible()
    expect(bo.page.get_by_text("Ask Ann to free its seat")).to_be_in_viewport()
    expect(bo.button("Take a seat")).to_be_disabled()
    ann.button("Free this seat: Astrid").click()
    take_seat(bo, "Bo")
    expect(bar(bo)).to_contain_text("Ann will start the game.")
    start(ann)
    assert bo.situation()[0] == "Bo"


def test_two_who_share_a_device_keep_their_own_hands_after_a_shuffle(phone):
    ann = phone()
    ann.page.get_by_label("Your name").fill("Ann")
    ann.choose("Players", "3")
    for seat in ("Seat 2", "Seat 3"):
        ann.choose(seat, "Friend")
    ann.page.get_by_label("Plays on this device").first.check()
    ann.page.get_by_label("Name for seat 2").fill("Bo")
    ann.button("Invite a friend").click()
    cy = friend(phone, ann.link(), "Cy")
    pick_colour(ann, "Bo", "Green")
    ann.button("Move up from seat 2: Bo").click()
    expect(sitters(cy)).to_have_text(["Bo", "Ann", "Cy"])
    shuffle_into_reverse(ann)
    expect(sitters(cy)).to_have_text(["Cy", "Ann", "Bo"])
    start(ann)
    ann.page.set_viewport_size(DESKTOP["viewport"])
    for name in ("Bo", "Ann"):
        ann.page.locator(".hands").get_by_role("button", name=name).click()
        expect(ann.page.locator(".player-name", has_text="you")).to_contain_text(name)
    kept = json.loads(ann.page.evaluate("localStorage['landnam.tickets']"))
    assert sorted(ticket["seat"] for ticket in kept) == [1, 2]


def finished_table(server):
    tickets = server.lay_out(finished("base", 3, points_to_win=3), waiting_room=True)
    return f"/t/{tickets[0]['table']}", tickets


def test_a_rematch_starts_without_a_host_who_left(server, visit):
    path, tickets = finished_table(server)
    bo, cy = (visit(path, BARRED_PHONE, [x], reduced_motion="reduce") for x in tickets[1:])
    bo.button("Rematch").click()
    cy.button("Go to the rematch").click()
    expect(bar(bo)).to_contain_text("Waiting for Ann.")
    start_with(bo, "Start with a bot in that seat")
    assert cy.situation()[0] == "Cy"


def test_someone_who_comes_late_to_a_shuffled_rematch_has_their_seat(server, visit):
    path, tickets = finished_table(server)
    ann = visit(path, BARRED_PHONE, tickets[:1], reduced_motion="reduce")
    ann.button("Rematch").click()
    expect(sitters(ann)).to_have_text(["Ann", "Bo", "Cy"])
    ann.button("Move up from seat 3: Cy").click()
    expect(sitters(ann)).to_have_text(["Ann", "Cy", "Bo"])
    bo = visit(path, BARRED_PHONE, tickets[1:2], reduced_motion="reduce")
    bo.button("Go to the rematch").click()
    expect(bo.page.locator(".room-seats li").last).to_contain_text("Boyou")
    expect(bar(ann)).to_contain_text("Waiting for Cy.")
    start_with(ann, "Start with 2 players")
    assert bo.situation()[0] == "Bo"


def test_someone_who_lingers_at_the_results_can_check_a_shuffled_rematch(server, visit):
    path, tickets = finished_table(server)
    ann, bo = (visit(path, BARRED_PHONE, [x], reduced_motion="reduce") for x in tickets[:2])
    ann.button("Rematch").click()
    bo.page.wait_for_function("() => JSON.parse(localStorage['landnam.tickets']).length === 2")
    ann.button("Move up from seat 2: Bo").click()
    expect(sitters(ann)).to_have_text(["Bo", "Ann", "Cy"])
    bo.button("Go to the rematch").click()
    expect(bar(ann)).to_contain_text("Waiting for Cy.")
    start_with(ann, "Start with 2 players")
    expect(bo.settings().locator(".receipt code")).to_contain_text("--salt 0:" + "07" * 16)


def test_a_seat_that_comes_by_link_pushes_out_none_whose_number_is_out_of_date(sit_still, visit):
    ann, bo = sit_still(landnam.new_game(seed=1), DESKTOP, DESKTOP)
    [held] = json.loads(bo.page.evaluate("localStorage['landnam.tickets']"))
    bo.page.close()
    stale = {"table": held["table"], "token": held["token"], "seat": 0}
    device = visit(seat_link(ann), tickets=[stale])
    expect(device.page.locator(".hands .button")).to_have_text(["Ann", "Bo"])


def test_a_table_that_plays_on_keeps_its_rules_and_its_count_of_seats(sit_still):
    [ann] = sit_still(finished("base", 3, points_to_win=4))
    ann.page.goto(f"{ann.page.url}/replay#move=12")
    ann.button("Play on from here").click()
    ann.page.get_by_role("dialog").get_by_label("Friend").first.check()
    ann.button("Invite a friend").click()
    expect(ann.page.locator(".room-picture [data-piece^=settlement]")).to_have_count(6)
    expect(change_rules(ann).get_by_role("radiogroup")).to_have_accessible_name("Pace of the bots")
    save_rules(ann)
    ann.button("Start").click()
    ways = ann.page.get_by_role("dialog").locator(".button")
    expect(ways).to_have_text(["Start with a bot in that seat", "Keep waiting"])


def test_a_programs_table_has_no_start_button_and_starts_by_itself(phone):
    bo = phone()
    wanted = {"game": "base", "options": {}, "name": None, "others": [None, "easy"]}
    path = "/t/" + bo.page.request.post("/api/tables", data=wanted).json()["table"]
    bo.page.goto(path)
    take_seat(bo, "Bo")
    expect(bar(bo)).to_have_text("The game starts when the last seat is taken.")
    expect(bo.page.get_by_role("radio")).to_have_count(0)
    phone(path).button("Take a seat").click()
    expect(bo.page.locator(".player")).to_have_count(3)


def test_a_full_room_and_its_dialogs_suit_everyone(phone):
    ann = phone()
    ann.choose("Players", "5")
    ann.button("Play with friends").click()
    found = flaws(ann)
    ann.button("Close").click()
    link = open_room(ann, "Małgorzata Wiśniewska")
    bo = friend(phone, link, "Bohuslava Nováková")
    bo.page.get_by_role("textbox", name="Message").fill("Shall we play to twelve points this time?")
    bo.button("Send").click()
    ann.button("Seat a bot").first.click()
    expect(ann.page.locator(".to-chat .badge")).to_have_text("1")
    expect(ann.page.locator(".room-picture [data-terrain]").first).to_be_attached()
    found += flaws(ann) + flaws(bo)
    for opener in ("Start", "Change the rules"):
        ann.button(opener).click()
        found += flaws(ann)
        ann.button("Close").click()
    ann.page.set_viewport_size(DESKTOP["viewport"])
    assert found + faults(ann) == []
