"""A game without a pointer: the test reads the page, and presses keys."""

import pytest
from playwright.sync_api import expect

from tests.browser.decisions import questions

pytestmark = pytest.mark.browser

MOST_TABS = 150


def tab_to(person, control):
    for _ in range(MOST_TABS):
        if control.evaluate("control => control === document.activeElement"):
            return
        person.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}.")


def press(person, key, control=None):
    if control:
        tab_to(person, control)
    person.page.keyboard.press(key)
    expect(person.page.locator("main[aria-busy=true]")).to_have_count(0)


def set_up_a_short_duel(person):
    page = person.page
    players = page.get_by_role("radiogroup", name="Players")
    press(person, "ArrowLeft", players.get_by_label("4"))
    press(person, "ArrowLeft")
    press(person, "Enter", page.locator("summary", has_text="Board and rules"))
    press(person, "5", page.get_by_label("Points to win"))
    press(person, "Enter", person.button("Play against bots"))
    press(person, "Enter", person.button("Table settings"))
    press(person, "ArrowRight", page.get_by_role("dialog").get_by_label("Normal"))
    press(person, "Escape")
    expect(page.get_by_text("First to 5 points")).to_be_visible()


def place(person):
    press(person, "b")
    press(person, "ArrowDown")
    press(person, "Enter")


def decide(person, question):
    pieces = [person.action(piece) for piece in ("city", "settlement", "road")]
    if "discard" in question:
        while not person.button("Discard").is_enabled():
            press(person, "Enter", person.tray.locator(".counted-card:enabled").first)
        press(person, "Enter", person.button("Discard"))
    elif "roll" in question:
        press(person, "r")
    elif "offer" in question:
        press(person, "Enter", person.button("Decline"))
    elif person.lit.count():
        place(person)
    elif affordable := [piece for piece in pieces if piece.is_enabled()]:
        press(person, "Enter", affordable[0])
        expect(person.lit.first).to_be_visible()
        place(person)
    else:
        press(person, "e")


def test_a_whole_game_by_keyboard(visit):
    person = visit(reduced_motion="reduce")
    set_up_a_short_duel(person)
    for _, question in questions(person):
        decide(person, question)
    press(person, "Enter", person.button("Charts"))
    expect(person.page.get_by_text("How the game went")).to_be_visible()
