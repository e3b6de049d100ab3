from pathlib import Path

import pytest
from playwright.sync_api import expect

import landnam
from tests.browser.clubs import enrol, excuse, is_in_the_club, on_a_phone
from tests.browser.person import DESKTOP, PHONE
from tests.browser.server import Server

pytestmark = pytest.mark.browser
GUESTS = {"Greedy": f"{Path(__file__).parents[2]}/examples/greedy.py:Greedy"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    server = Server(folder, password="żółw", public_url="https://club.example", custom_bots=GUESTS)
    server.start()
    yield server
    server.stop()


def test_a_table_takes_the_password_and_its_link_is_the_public_one(visit):
    host = visit(device=PHONE)
    host.choose("Seat 2", "Friend")
    host.button("Invite a friend").click()
    expect(host.page.locator(".refusal")).to_contain_text("password")
    expect(host.page.locator(".refusal")).to_be_in_viewport()
    host.page.get_by_label("The server\u2019s password").fill("zolw")
    host.button("Invite a friend").click()
    expect(host.page.locator(".refusal")).to_contain_text("That is not the server")
    assert ["403" in error for error in host.errors] == [True, True]
    host.errors.clear()
    host.page.get_by_label("The server\u2019s password").fill("żółw")
    host.button("Invite a friend").click()
    assert host.link().startswith("https://club.example/t/")


def test_the_host_deletes_the_table(sit_still):
    ann, bo = sit_still(landnam.new_game(seed=1), DESKTOP, PHONE)
    expect(bo.settings().get_by_role("button", name="Delete the table")).to_have_count(0)
    ann.settings().get_by_role("button", name="Delete the table").click()
    ann.page.get_by_role("dialog", name="Delete the table").get_by_text("Delete").last.click()
    expect(ann.page.get_by_text("New table")).to_be_visible()
    expect(ann.page.get_by_text("Your tables")).to_be_hidden()
    expect(bo.page.get_by_text("There is no table")).to_be_visible()


def test_the_operators_own_bot_is_offered_and_plays(visit):
    host = visit(device=PHONE)
    host.choose("Seat 2", "Greedy")
    assert host.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    host.page.get_by_label("The server\u2019s password").fill("żółw")
    host.page.locator(".start").click()
    expect(host.page.get_by_text("Greedy").first).to_be_visible()
    expect(host.page.locator(".target").first).to_be_visible()


def test_a_club_takes_the_password_to_found_and_none_to_play_in(visit):
    def try_to_found(person):
        person.page.goto("/c/new")
        person.page.get_by_label("The club\u2019s name").fill("Thursday")
        person.page.get_by_label("Your name in the club").fill("Ann")
        person.button("Found the club").click()
        expect(person.page.locator(".refusal")).to_contain_text("password")
        excuse(person, 403)

    ann = on_a_phone(visit)
    try_to_found(ann)
    ann.page.get_by_label("The server\u2019s password").fill("żółw")
    ann.button("Found the club").click()
    link = ann.link("The club\u2019s link")
    assert link.startswith("https://club.example/c/")
    bo = on_a_phone(visit, link.removeprefix("https://club.example"))
    enrol(bo, "Bo")
    bo.button("New table").click()
    bo.button("Open the table").click()
    expect(ann.button("Join")).to_be_visible()

    try_to_found(bo)
    bo.page.get_by_label("The server\u2019s password").fill("żółw")
    bo.button("Found the club").click()
    is_in_the_club(bo)
