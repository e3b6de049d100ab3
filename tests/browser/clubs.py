"""What people do in a club, and clubs that a test arranges through the server's routes."""

import re
from types import SimpleNamespace

import httpx2
from playwright.sync_api import expect

from tests.browser.person import BARRED_PHONE
from tests.server.club_life import Someone

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def on_a_phone(visit, path="/", someone=None, **options):
    """A new browser, which is that person's if one is given."""
    options = {"device": BARRED_PHONE, "reduced_motion": "reduce", **options}
    if someone is None:
        return visit(path, **options)
    person = visit("/healthz", **options)
    keep = "secret => localStorage.setItem('landnam.person', JSON.stringify(secret))"
    person.page.evaluate(keep, someone.secret)
    person.page.goto(path)
    return person


def someone(server, name):
    return Someone(SimpleNamespace(http=httpx2.Client(base_url=server.url, trust_env=False)), name)


def arranged_club(server, *names, name="Thursday"):
    """Its id, and its members with the founder first."""
    founder = someone(server, names[0])
    club = founder.found(name)
    return club, [founder, *founder.invite(club, *names[1:])]


def found(person, club, name):
    """From the lobby. Returns the club's link."""
    person.page.get_by_role("link", name="Found a club").click()
    person.page.get_by_label("The club\u2019s name").fill(club)
    person.page.get_by_label("Your name in the club").fill(name)
    person.button("Found the club").click()
    return person.link("The club\u2019s link")


def enrol(person, name):
    person.page.get_by_label("Your name in the club").fill(name)
    person.button("Join the club").click()


def is_in_the_club(person):
    expect(person.button("New table")).to_be_visible()


def confirm(person, label):
    person.button(label).click()
    person.page.get_by_role("dialog", name=label).get_by_role("button", name=label).click()


def close(person):
    person.page.get_by_role("dialog").last.get_by_role("button", name="Close").click()


def personal_link(person):
    person.button("Show my link").click()
    link = person.link("For your own devices only")
    close(person)
    return link


def paste(person, link):
    person.page.get_by_label("Paste your personal link").fill(link)
    person.button("Use it").click()


def open_member(person, name):
    person.page.locator(".members").get_by_role("button", name=re.compile(rf"^{name}\b")).click()
    return person.page.get_by_role("dialog", name=name)


def cells(rows):
    """The text of each row's cells. Of a cell with a name, only that."""
    expect(rows.first).to_be_visible()
    return rows.evaluate_all(
        """rows => rows.map(row => [...row.cells].map(
            cell => (cell.querySelector("bdi") ?? cell).textContent.trim()))"""
    )


def excuse(person, *causes):
    """The browser itself reports each request that is refused or fails."""
    person.errors[:] = [x for x in person.errors if not any(str(c) in x for c in causes)]
