"""Learning from a finished game, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.review.games import spoilt

pytestmark = pytest.mark.browser

REVIEW_MS = 120_000


@pytest.fixture
def ann(sit_still):
    """She began at the poorest site of the board, and has opened the review."""
    [ann] = sit_still(spoilt(), PHONE)
    ann.page.get_by_role("link", name="Review").click()
    expect(ann.page.locator(".costliest .verdict").first).to_be_visible(timeout=REVIEW_MS)
    return ann


def test_the_costliest_decision_is_shown_on_the_board_and_tried_again(ann):
    worst = ann.page.locator(".costliest .verdict").first
    expect(worst).to_contain_text(re.compile("Founding.*Build a settlement.*It brings"))
    worst.get_by_role("button", name="Show on the board").click()
    played = spoilt().engine.history.moves[0].text.split()[-1]
    expect(ann.page.locator(".marked-move[data-tone=played]")).to_have_attribute("data-at", played)
    better = ann.page.locator(".marked-move[data-tone=better]").get_attribute("data-at")
    ann.button("Try again from here").click()
    ann.button("Play against bots").click()
    expect(ann.target(f"settlement {better}")).to_be_visible()
    expect(ann.page.locator(".marked-move")).to_have_count(0)


def test_a_tap_on_the_graph_goes_to_that_move_and_the_replay_steps_by_turn_and_mistake(ann):
    slider = ann.page.get_by_role("slider")
    ann.button("Chance of winning").click()
    expect(ann.page.get_by_role("dialog")).to_have_count(0)
    middle = int(slider.get_attribute("max")) / 2
    assert int(slider.input_value()) == pytest.approx(middle, abs=1)
    ann.button("Review").click()
    ann.look()
    dot = ann.page.locator(".chance-graph circle").first.bounding_box()
    ann.page.touchscreen.tap(dot["x"] + dot["width"] + 6, dot["y"])
    expect(slider).to_have_value("0")
    slider.fill("1")
    ann.button("Next turn").click()
    expect(ann.page.locator(".scrubber")).to_contain_text("Turn 1 · move 12 of")
    slider.fill("1")
    ann.button("Previous mistake").click()
    expect(ann.page.locator(".commentary")).to_contain_text("Founding")


def test_the_bulb_marks_three_sites_at_a_position_of_the_replay(ann):
    ann.page.keyboard.press("Escape")
    ann.page.get_by_role("slider").fill("2")
    ann.button("Hint").click()
    expect(ann.page.locator(".marked-move")).to_have_text(["1", "2", "3"])
    expect(ann.page.locator(".commentary")).to_contain_text(re.compile("Bo.*1/3Build a settlement"))
    ann.page.locator(".hinted-moves button").click()
    expect(ann.page.locator(".marked-move[data-tone=hinted]")).to_have_text("2")
    ann.button("Next move").click()
    expect(ann.page.locator(".marked-move[data-tone=hinted]")).to_have_count(0)


def test_the_reasons_are_in_the_players_language(ann):
    ann.page.evaluate("localStorage.setItem('landnam.language', '\"pl\"')")
    ann.page.reload()
    reason = ann.page.locator(".costliest .verdict dd small").first
    expect(reason).to_contain_text("Na każde 36 rzutów")
