import pytest
from playwright.sync_api import expect

from tests.browser.decisions import answer, questions
from tests.browser.person import PHONE
from tests.browser.positions import allowing, hand_of
from tests.browser.room import start

pytestmark = pytest.mark.browser


def test_a_game_on_a_shared_screen_with_two_phones(visit):
    screen = visit(reduced_motion="reduce")
    page = screen.page
    screen.choose("Players", "3")
    screen.choose("Seat 2", "Friend")
    page.get_by_role("checkbox", name="Shared screen").check()
    page.get_by_text("Board and rules").click()
    page.get_by_label("Points to win").select_option("5")
    screen.button("Show the QR code").click()
    expect(page.get_by_role("img", name="QR code of the link")).to_be_visible()
    link = screen.link("Scan this with your phone")
    phones = []
    for name in ("Ann", "Bo"):
        phones.append(visit(link, PHONE, reduced_motion="reduce"))
        phones[-1].page.get_by_label("Your name").fill(name)
        phones[-1].button("Take a seat").click()
        expect(page.get_by_text(name, exact=True).first).to_be_visible()
    start(phones[0])

    expect(page.locator(".onlooker")).to_have_attribute("data-link", link)
    phones[0].settings().get_by_label("Fast").click()
    phones[0].button("Close").click()
    for person, question in questions(*phones):
        answer(person, question)
        assert page.locator("[data-anchor^='hand:'], .target").count() == 0
    expect(page.locator(".results")).to_contain_text("wins!")

    phones[0].button("Charts").click()
    expect(phones[0].page.locator(".fairness")).to_contain_text("This browser has checked it")


def test_the_lobby_seats_several_people_on_one_device(visit):
    person = visit(device=PHONE)
    person.choose("Players", "2")
    person.choose("Seat 2", "Friend")
    person.page.get_by_label("Plays on this device").check()
    person.page.get_by_label("Name for seat 2").fill("Bo")
    person.button("Play on this device").click()
    person.action("uncover").click()
    for _ in range(2):
        person.play(person.lit.first)
    expect(person.page.get_by_text("Pass the device to")).to_be_visible()
    expect(person.lit).to_have_count(0)


def test_a_cover_hides_each_hand_until_its_owner_lifts_it(server, visit):
    game = allowing("end")
    tickets = server.lay_out(game)
    device = visit(f"/t/{tickets[0]['table']}", tickets=tickets)
    for seat, name in enumerate(("Ann", "Bo")):
        expect(device.page.get_by_text(f"Pass the device to {name}")).to_be_visible()
        assert device.hand() == {}
        device.button(f"I am {name}").click()
        expect(device.action("trade")).to_be_visible()
        assert device.hand() == hand_of(game, seat)
        if seat == 0:
            device.play(device.action("end"))
