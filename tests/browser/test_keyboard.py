"""A game without a pointer: the test reads the page, and presses keys."""

import pytest
from playwright.sync_api import expect

from tests.browser.decisions import questions

pytestmark = pytest.mark.browser


def set_up_a_short_duel(person):
    page = person.page
    players = page.get_by_role("radiogroup", name="Players")
    person.press("ArrowLeft", players.get_by_label("4"))
    person.press("ArrowLeft")
    person.press("Enter", page.locator("summary", has_text="Board and rules"))
    person.press("5", page.get_by_label("Points to win"))
    person.press("Enter", person.button("Play against bots"))
    person.press("Enter", person.button("Table settings"))
    person.press("ArrowRight", page.get_by_role("dialog").get_by_label("Normal"))
    person.press("Escape")
    expect(page.get_by_text("First to 5 points")).to_be_visible()


def place(person):
    person.press("b")
    person.press("ArrowDown")
    person.press("Enter")


def decide(person, question):
    pieces = [person.action(piece) for piece in ("city", "settlement", "road")]
    if "discard" in question:
        while not person.button("Discard").is_enabled():
            person.press("Enter", person.tray.locator(".counted-card[aria-disabled=false]").first)
        person.press("Enter", person.button("Discard"))
    elif "roll" in question:
        person.press("r")
    elif "offer" in question:
        person.press("Enter", person.button("Decline"))
    elif person.lit.count():
        place(person)
    elif affordable := [piece for piece in pieces if piece.is_enabled()]:
        person.press("Enter", affordable[0])
        expect(person.lit.first).to_be_visible()
        place(person)
    else:
        person.press("e")


def test_a_whole_game_by_keyboard(visit):
    person = visit(reduced_motion="reduce")
    set_up_a_short_duel(person)
    for _, question in questions(person):
        decide(person, question)
    person.press("Enter", person.button("Charts"))
    expect(person.page.get_by_text("How the game went")).to_be_visible()
