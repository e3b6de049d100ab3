"""Friends who come through a tunnel, whose address is another after each restart."""

import os
import signal
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser import room
from tests.browser.person import BARRED_PHONE
from tests.browser.positions import finished
from tests.browser.sweep import CHECK, LANGUAGES
from tests.browser.test_for_everyone import flaws, prefer
from tests.browser.test_seats import ask_for_seat, code_of, give_the_seat
from tests.cloudflared import CONNECTED, RETRYING, Sharing
from tests.server.stored_games import store_game

pytestmark = pytest.mark.browser
KEEP = "This address is temporary"


@pytest.fixture
def server(tmp_path):
    server = Sharing(tmp_path, "--requests-per-minute", "1000000")
    yield server
    server.stop()


@pytest.fixture
def visit(visit):
    return lambda *where: visit(*where, reduced_motion="reduce")


def gather(visit, server, *names):
    """Ann makes a table at home, and her friends sit down by its link."""
    ann = visit()
    ann.page.get_by_label("Your name").fill("Ann")
    ann.choose("Players", str(1 + len(names)))
    for seat in range(len(names)):
        ann.choose(f"Seat {seat + 2}", "Friend")
    ann.page.get_by_text("Board and rules").click()
    ann.page.get_by_label("Roll for who starts").uncheck()
    ann.page.locator(".start").click()
    assert ann.link().startswith(f"{server.link}/t/")
    friends = [visit(ann.link(), BARRED_PHONE) for _ in names]
    for friend, name in zip(friends, names, strict=True):
        room.take_seat(friend, name)
    return ann, *friends


def personal_link(person):
    person.button("Show my link").click()
    link = person.link("For your own devices only")
    person.page.keyboard.press("Escape")
    return link


def paste(person, link):
    person.page.get_by_label("Paste your personal link").fill(link)
    person.button("Use it").click()
    person.button("Yes, it is mine").click()


def flaws_at_table(phone):
    faults = []
    for language in reversed(LANGUAGES):
        prefer(phone, "language", language)
        faults += phone.page.evaluate(CHECK, {})["faults"]
    return faults + flaws(phone)


def found(person):
    """A settlement and its road."""
    for piece in ("settlement", "road"):
        person.play(person.target(piece))


def test_a_stranger_is_told_how_to_get_in_and_is_offered_nothing_that_would_be_refused(
    visit, server
):
    stranger = visit(server.link, BARRED_PHONE)
    expect(stranger.page.get_by_text("You are a guest here")).to_be_in_viewport()
    expect(stranger.page.locator(".start, .welcome")).to_have_count(0)
    expect(stranger.page.get_by_text("Found a club")).to_have_count(0)
    assert flaws(stranger) == []


def test_friends_get_their_seats_back_at_a_new_address_and_play_on(visit, server):
    ann, bo, cy = gather(visit, server, "Bo", "Cy")
    expect(ann.page.get_by_text(KEEP)).to_have_count(0)
    kept = personal_link(bo)
    assert kept.startswith(server.link)
    room.start(ann)
    expect(cy.status).to_be_visible()
    assert flaws_at_table(cy) == []
    cy.button("Not now").click()
    cy.page.reload()
    for person in (ann, bo, cy, cy):
        found(person)
    for person in (bo, cy):
        expect(person.page.get_by_text(KEEP)).to_have_count(0)
    expect(bo.target("settlement")).to_be_visible()
    before = bo.situation(), cy.situation()

    table, old = urlsplit(ann.page.url).path, server.link
    ann.page.goto("/favicon.svg")
    server.stop()
    expect(cy.page.get_by_text("The address may have changed")).to_be_visible()
    strip, lost = (cy.page.locator(x).bounding_box() for x in (".strip", ".trouble p"))
    assert lost["y"] >= strip["y"] + strip["height"]
    assert personal_link(cy).startswith(f"{old}/me#person=")
    server.start("second")
    assert urlsplit(server.link).hostname != urlsplit(old).hostname
    ann.page.goto(table)
    ann.settings()
    assert ann.link() == f"{server.link}{table}"
    ann.page.keyboard.press("Escape")
    for friend in (bo, cy):
        friend.page.goto(f"{server.link}{table}")
        friend.errors[:] = [x for x in friend.errors if "ERR_CONNECTION_REFUSED" not in x]
        expect(friend.page.get_by_text("Playing here?")).to_be_in_viewport()

    assert flaws_at_table(bo) == []
    bo.button("Lost your seat?").click()
    assert flaws(bo) == []
    paste(bo, kept)
    ask_for_seat(cy, "Cy")
    assert code_of(ann) == code_of(cy)
    give_the_seat(ann)
    expect(cy.page.get_by_text(KEEP)).to_be_visible()
    assert (bo.situation(), cy.situation()) == before
    expect(bo.page.get_by_text(KEEP)).to_have_count(0)
    for person in (bo, ann):
        found(person)
    expect(cy.page.locator("[data-piece^=settlement]")).to_have_count(6)

    # On another device, the bare address and the old link are enough too.
    tablet = visit(server.link)
    paste(tablet, kept)
    tablet.page.locator(f"a[href='{table}']").click()
    assert tablet.situation()[0] == "Bo"


def test_a_guest_may_watch_a_replay_but_is_told_who_can_play_on_from_it(visit, server):
    table = store_game(server.database, finished("cards", 2))[0]["table"]
    guest = visit(f"{server.link}/t/{table}/replay")
    guest.button("Play on from here").click()
    expect(guest.page.get_by_role("dialog")).to_contain_text("Tables here are made by the host")
    expect(guest.page.locator("dialog form")).to_have_count(0)


def test_the_hosts_page_says_when_the_tunnel_is_down(visit, server):
    [ann, _] = gather(visit, server, "Bo")
    warning = ann.page.get_by_text("The tunnel is down")
    server.log(RETRYING)
    expect(warning).to_be_in_viewport()
    server.log(CONNECTED)
    expect(warning).to_have_count(0)
    os.kill(server.stand_in["pid"], signal.SIGKILL)
    expect(warning).to_be_in_viewport()
