"""A person takes their tables to another device, and decides what the server keeps of them."""

import pytest
from playwright.sync_api import expect

from tests.browser.clubs import (
    arranged_club,
    confirm,
    enrol,
    excuse,
    is_in_the_club,
    on_a_phone,
    paste,
    personal_link,
    someone,
)
from tests.browser.person import BARRED_PHONE
from tests.browser.positions import allowing, finished
from tests.browser.test_for_everyone import flaws

pytestmark = pytest.mark.browser


def in_mid_game():
    return allowing("bank 4 ore for wool")


def link_of(person):
    person.page.goto("/me")
    return personal_link(person)


def rows(person):
    return person.page.locator(".your-tables > li")


def adopt(person):
    person.button("Yes, it is mine").click()
    expect(person.notice).to_contain_text("Welcome back")


def test_a_seat_from_before_there_were_people_follows_the_link_to_a_phone(sit_still, visit):
    game = in_mid_game()
    [ann] = sit_still(game)
    before, table = ann.situation(), ann.page.url
    link, asked = link_of(ann), []
    phone = on_a_phone(visit, "/healthz")
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.page.goto(link)
    expect(phone.page.get_by_role("dialog")).to_contain_text("Plays as Ann")
    assert "#" not in phone.page.url
    adopt(phone)
    points = [player["points"] for player in game.view(None)["players"]]
    expect(rows(phone)).to_contain_text("Ann {} Bo {} Cy {}".format(*points))
    expect(rows(phone)).to_contain_text(f"Your move · Turn {game.turn}")
    expect(rows(phone)).to_contain_text("today")

    phone.page.goto(table)
    assert phone.situation() == before
    ann.page.goto(table)
    assert ann.situation() == before
    assert not [url for url in asked if link.partition("=")[2] in url.partition("#")[0]]


def test_the_link_is_not_on_the_page_until_it_is_asked_for(visit):
    person = on_a_phone(visit, "/me")
    expect(person.button("Show my link")).to_be_visible()
    expect(person.page.locator(".qr-code, .share")).to_have_count(0)
    found = flaws(person)
    person.button("Show my link").click()
    expect(person.page.get_by_role("dialog")).to_contain_text("Whoever has this link is you")
    expect(person.page.locator(".qr-code")).to_be_visible()
    assert found + flaws(person) == []


def test_a_pasted_link_may_name_an_older_address(server, visit):
    club, [ann, _] = arranged_club(server, "Ann", "Bo")
    phone = on_a_phone(visit, f"/c/{club}#invite={ann.club(club).invite}")
    enrol(phone, "ann")
    expect(phone.page.get_by_text("If that is you")).to_be_visible()
    excuse(phone, 409)
    paste(phone, "https://gone.invalid/me")
    expect(phone.page.get_by_text("That is not a whole personal link")).to_be_visible()
    paste(phone, f"https://gone.invalid/me#person={ann.secret}")
    expect(phone.page.get_by_role("dialog")).to_contain_text("Member of Thursday")
    found = flaws(phone)
    phone.button("Yes, it is mine").click()
    expect(phone.page.locator(".members [data-me=true]")).to_contain_text("Ann")
    assert (found, len(ann.club(club).members)) == ([], 2)


def test_a_device_with_games_of_its_own_asks_before_it_hands_them_over(server, sit_still):
    other = someone(server, "Zed")
    other.make([None, None])
    [ann] = sit_still(in_mid_game(), BARRED_PHONE)
    before, table = ann.situation(), ann.page.url
    ann.page.goto(f"/me#person={other.secret}")
    expect(ann.page.get_by_role("dialog")).to_contain_text("they would get your games")
    ann.button("Cancel").click()
    assert len(other.mine.tables) == 1

    ann.page.goto(f"/me#person={other.secret}")
    adopt(ann)
    expect(rows(ann)).to_have_count(2)
    assert len(other.mine.tables) == 2
    ann.page.goto(table)
    assert ann.situation() == before


def test_a_renewed_link_shuts_out_whoever_had_the_old_one(sit_still, visit):
    [ann] = sit_still(in_mid_game())
    before, table, leaked = ann.situation(), ann.page.url, link_of(ann)
    phone, thief = on_a_phone(visit, leaked), on_a_phone(visit, leaked)
    for person in (phone, thief):
        adopt(person)
        person.page.goto(table)
        assert person.situation() == before

    phone.page.goto("/me")
    phone.button("Show my link").click()
    confirm(phone, "Renew my link")
    expect(phone.page.get_by_label("For your own devices only")).not_to_have_value(leaked)
    expect(thief.page.get_by_text("This device no longer has that seat")).to_be_visible()
    phone.page.goto(table)
    assert phone.situation() == before
    late = on_a_phone(visit, leaked)
    expect(late.page.get_by_role("dialog")).to_contain_text("replaced by a newer one")
    expect(late.button("Yes, it is mine")).to_have_count(0)

    ann.page.goto("/")
    expect(ann.notice).to_contain_text("replaced on another device")
    ann.button("Play against bots").click()
    expect(ann.status).to_be_visible()
    assert link_of(ann) != leaked
    ann.page.goto(table)
    expect(ann.page.get_by_text("This device no longer has that seat")).to_be_visible()
    ann.page.goto(link_of(phone))
    adopt(ann)
    ann.page.goto(table)
    assert ann.situation() == before
    for person in (ann, phone, thief, late):
        person.page.close()
        excuse(person, 410)


def test_a_renewal_whose_answer_is_lost_loses_nobody(server, visit):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    club, [ann] = arranged_club(server, "Ann")
    phone = on_a_phone(visit, "/me", ann)
    phone.page.route("**/mergers", lose_the_answer, times=1)
    phone.button("Show my link").click()
    confirm(phone, "Renew my link")
    expect(phone.notice).to_have_text("The server cannot be reached.")
    excuse(phone, "ERR_FAILED")
    assert ann.refused("GET", "me") == "retired"
    phone.page.goto(f"/c/{club}")
    is_in_the_club(phone)


def test_a_borrowed_device_forgets_and_the_link_brings_everything_back(sit_still):
    [ann] = sit_still(in_mid_game(), BARRED_PHONE)
    before, table, link = ann.situation(), ann.page.url, link_of(ann)
    confirm(ann, "Forget me on this device")
    expect(ann.notice).to_have_text("This device has forgotten you.")
    ann.page.goto(table)
    expect(ann.page.get_by_text("You are watching this game")).to_be_visible()
    ann.page.goto(link)
    adopt(ann)
    rows(ann).get_by_role("link").click()
    assert ann.situation() == before


def test_someone_deletes_themselves(sit_still, visit):
    ann, bo = sit_still(in_mid_game(), BARRED_PHONE, BARRED_PHONE)
    expect(bo.page.locator(".player-name bdi").first).to_have_text("Ann")
    link = link_of(ann)
    confirm(ann, "Delete me from this server")
    expect(ann.notice).to_have_text("You have been deleted from this server.")
    expect(bo.page.locator(".player-name bdi").first).to_have_text("?")
    bo.page.reload()
    bo.page.get_by_role("button", name="Log and chat").click()
    expect(bo.log).to_contain_text("? resigned")
    expect(bo.page.locator("body")).not_to_contain_text("Ann")
    assert ann.page.evaluate("JSON.parse(localStorage['landnam.tickets'])") == []
    assert link_of(ann) != link
    expect(on_a_phone(visit, link).page.get_by_role("dialog")).to_contain_text("no tables or clubs")


def test_many_games_are_listed_by_one_request_and_a_page_at_a_time(server, visit):
    over = finished("base", 3, points_to_win=4)
    tickets = [server.lay_out(game)[0] for game in [over] * 23 + [in_mid_game()]]
    ann, asked = on_a_phone(visit, tickets=tickets), []
    expect(rows(ann)).to_have_count(3)
    ann.page.on("request", lambda request: asked.append(request.url.partition("/api/")[2]))
    ann.page.reload()
    winner = ("Ann", "Bo", "Cy")[over.winners[0]]
    expect(rows(ann)).to_contain_text(["Your move", f"{winner} won", f"{winner} won"])
    assert set(asked) - {"", "catalogue"} == {"me?skip=0", "me/maps"}
    found = flaws(ann)

    ann.button("Show more").click()
    expect(rows(ann)).to_have_count(21)
    ann.button("Show more").click()
    expect(rows(ann)).to_have_count(24)
    expect(ann.button("Show more")).to_have_count(0)
    assert found == []


def test_a_friend_at_the_same_device_is_told_of_their_move_but_stays_off_my_link(server, visit):
    tickets = server.lay_out(in_mid_game())
    shared = on_a_phone(visit, tickets=tickets[:2])
    expect(rows(shared)).to_contain_text("Your move")
    phone = on_a_phone(visit, link_of(shared))
    adopt(phone)
    expect(rows(phone)).to_contain_text("Waiting for Ann")
    rows(phone).get_by_role("link").click()
    assert phone.situation()[0] == "Bo"


def test_a_seat_moved_between_my_own_devices_stays_on_both(sit_still, visit):
    [ann] = sit_still(in_mid_game())
    before, table = ann.situation(), ann.page.url
    phone = on_a_phone(visit, link_of(ann))
    adopt(phone)
    ann.page.goto(table)
    ann.settings().get_by_role("button", name="Move to another device").click()
    phone.page.goto(ann.link("Your seat\u2019s link"))
    assert phone.situation() == before
    ann.page.reload()
    assert ann.situation() == before


def test_only_the_device_whose_salt_counts_at_a_rematch_holds_a_receipt(server, visit):
    def receipts(person):
        held = person.page.evaluate("JSON.parse(localStorage['landnam.tickets'])")
        return [bool(x.get("commitment")) for x in held if x["table"] in person.page.url]

    ticket, *_ = server.lay_out(finished("base", 3, points_to_win=3), waiting_room=True)
    table, laptop = f"/t/{ticket['table']}", on_a_phone(visit, tickets=[ticket])
    phone = on_a_phone(visit, link_of(laptop))
    adopt(phone)
    for device in (laptop, phone):
        device.page.goto(table)
    for device, label in ((phone, "Rematch"), (laptop, "Go to the rematch")):
        device.button(label).click()
        expect(device.button("Leave")).to_be_visible()
    assert (receipts(phone), receipts(laptop)) == ([True], [False])
