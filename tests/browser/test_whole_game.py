"""Two people and two bots play from the lobby to the victory screen, and on to a rematch."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.decisions import answer, questions
from tests.browser.person import PHONE
from tests.browser.room import start

pytestmark = pytest.mark.browser


def gather(visit):
    ann = visit(reduced_motion="reduce")
    ann.page.get_by_label("Your name").fill("Ann")
    ann.page.get_by_role("radiogroup", name="Seat 2").get_by_label("Friend").check()
    ann.button("Invite a friend").click()
    link = ann.link()
    bo = visit(link, PHONE, reduced_motion="reduce")
    bo.page.get_by_label("Your name").fill("Bo")
    bo.button("Take a seat").click()
    start(ann)
    ann.button("Table settings").click()
    ann.page.get_by_label("Fast").click()
    ann.button("Close").click()
    return ann, bo


def haggle(maker, other):
    """An offer of one card is countered with a demand for two. False if the hands do not allow."""
    mine, theirs = maker.hand(), other.hand()
    pairs = [(a, b) for a in mine for b in theirs if a != b and mine[a] >= 2 and theirs[b]]
    if not pairs:
        return False
    give, get = pairs[0]
    maker.held(give).click()
    maker.add("You get", get)
    maker.play(maker.button("Offer to players"))
    other.button("Counter").click()
    other.add("You get", give)
    other.play(other.button("Send counter-offer"))
    counter = maker.page.locator(".offer", has_text=f"{other.situation()[0]} counters")
    maker.play(counter.get_by_role("button", name="Accept"))
    assert maker.hand() == mine | {give: mine[give] - 2, get: mine[get] + 1}
    expect(other.page.locator(".offer")).to_have_count(0)
    return True


def reload(person):
    before = person.situation()
    person.page.reload()
    assert person.situation() == before


def restart(server, *people):
    server.kill()
    for person in people:
        expect(person.page.get_by_text("Connection lost")).to_be_visible()
    before = [person.situation() for person in people]
    server.start()
    for person in people:
        expect(person.page.get_by_text("Connection lost")).to_be_hidden()
    assert [person.situation() for person in people] == before


def test_a_whole_game(visit, server):
    ann, bo = gather(visit)
    ahead = {"counter-offer", "reload in a discard", "restart"}
    for person, question in questions(ann, bo):
        trading = question.startswith("Trade")
        if "discard" in question and "reload in a discard" in ahead:
            reload(person)
            ahead.remove("reload in a discard")
        elif trading and "counter-offer" in ahead and haggle(person, bo if person is ann else ann):
            ahead.remove("counter-offer")
        elif trading and ahead == {"restart"}:
            restart(server, ann, bo)
            ahead.remove("restart")
        answer(person, question, hoarding=bool(ahead))
    assert not ahead

    for person in (ann, bo):
        winner = person.page.locator(".results tr[data-won=true] td")
        expect(winner.first).to_be_visible()
        *sources, points = (int(x) if x[-1].isdigit() else 0 for x in winner.all_inner_texts())
        assert sum(sources) == points >= 10
    assert not bo.scrolls()

    finished = ann.page.url
    ann.button("Look at the board").click()
    ann.button("Rematch").click()
    bo.button("Go to the rematch").click()
    start(ann)
    for person, name in ((bo, "Bo"), (ann, "Ann")):
        expect(person.page).not_to_have_url(finished)
        expect(person.status).to_contain_text(re.compile("Place your|is placing"))
        assert person.situation()[0] == name
    assert ann.page.url == bo.page.url
