import pytest
from playwright.sync_api import expect

import landnam
from tests.browser.person import DESKTOP, PHONE
from tests.browser.positions import allowing, position

pytestmark = pytest.mark.browser

COUNT_TONES = """window.tones = 0;
OscillatorNode.prototype.start = () => { window.tones += 1; };
OscillatorNode.prototype.stop = () => {};"""


def about_to_roll(players=3):
    return landnam.new_game("base", players, seed=1, board="beginner")


def about_to_end(**setup):
    return position(lambda view, actions: actions == ["end"] and view["active"] == 0, **setup)


def confirm(person, label):
    person.button(label).first.click()
    person.page.get_by_role("dialog", name=label).get_by_role("button", name=label).click()


def test_a_turn_passes_when_its_time_is_up(sit_still):
    _, bo = sit_still(about_to_end(), DESKTOP, DESKTOP, config={"timer": 3})
    expect(bo.page.get_by_role("timer", name="Time left for Bo")).to_be_visible()
    expect(bo.log.get_by_text("Ann ran out of time")).to_have_count(1)


def test_the_host_sets_a_timer_and_pauses(sit_still):
    ann, bo = sit_still(about_to_roll(), DESKTOP, PHONE)
    ann.settings().get_by_label("Turn timer").select_option("2 minutes")
    expect(bo.page.get_by_role("timer", name="Time left for Ann")).to_contain_text("1:5")
    ann.button("Pause the game").click()
    expect(bo.status).to_have_text("The game is paused.")
    expect(bo.action("trade")).to_be_hidden()
    expect(bo.page.get_by_role("timer")).to_have_count(0)
    expect(bo.button("Resume")).to_have_count(0)
    ann.button("Resume").click()
    ann.play(ann.action("roll"))
    expect(bo.log).to_contain_text("Ann rolled")
    bo.page.reload()
    expect(bo.log.locator("[data-kind=notice]")).to_have_text(
        ["Ann set the turn timer to 2 minutes.", "Ann paused the game.", "Ann resumed the game."]
    )


def test_a_bot_finishes_for_someone_who_resigns(sit_still):
    ann, bo = sit_still(about_to_end(), DESKTOP, DESKTOP)
    ann.settings()
    confirm(ann, "Resign")
    expect(ann.page.get_by_text("You are watching this game")).to_be_visible()
    expect(bo.status).to_contain_text("roll")


def test_the_host_removes_a_player(sit_still):
    ann, bo = sit_still(about_to_roll(), DESKTOP, PHONE)
    expect(bo.settings().get_by_role("button", name="Remove")).to_have_count(0)
    ann.settings()
    confirm(ann, "Remove")
    expect(bo.page.get_by_text("The host has removed you")).to_be_visible()
    bo.page.reload()
    expect(bo.page.get_by_text("The host has removed you")).to_be_visible()
    bo.button("Back to the table").click()
    expect(bo.log).to_contain_text("Ann removed Bo from the table.")


def test_a_bot_stands_in_and_gives_the_seat_back(sit_still):
    ann, bo = sit_still(about_to_end(), DESKTOP, DESKTOP)
    table = ann.page.url
    ann.page.goto("/")
    bo.button("Let a bot stand in").click()
    expect(bo.status).to_contain_text("roll")
    expect(bo.page.locator(".player").first).to_contain_text("bot stands in")
    ann.page.goto(table)
    expect(bo.page.locator(".player").first).not_to_contain_text("bot stands in")

    ann.settings().get_by_role("button", name="Let a bot play for me").click()
    expect(bo.notice).to_have_text("Ann asked a bot to stand in.")
    ann.page.reload()
    ann.button("Take my seat back").click()
    expect(ann.page.get_by_text("A bot is playing for you.")).to_be_hidden()


@pytest.mark.parametrize("muted", [False, True])
def test_my_move_shows_in_the_title_and_sounds_unless_muted(sit_still, muted):
    ann, bo = sit_still(about_to_end(), DESKTOP, DESKTOP)
    bo.settings().get_by_label("Sounds").set_checked(not muted)
    bo.page.evaluate(COUNT_TONES)
    expect(bo.page).to_have_title("Landnam")
    ann.play(ann.action("end"))
    expect(bo.page).to_have_title("Your move · Landnam")
    assert (bo.page.evaluate("tones") == 0) == muted


def test_offers_are_refused_for_someone_who_wants_none(sit_still):
    ann, bo, cy = sit_still(allowing("bank 4 ore for wool"), DESKTOP, PHONE, DESKTOP)
    bo.button("Refuse offers").click()
    expect(bo.button("Refuse offers")).to_have_attribute("aria-pressed", "true")
    ann.held("ore").click()
    ann.add("You get", "wool")
    ann.play(ann.button("Offer to players"))
    expect(cy.button("Decline")).to_be_visible()
    expect(bo.page).to_have_title("Landnam")
    expect(bo.button("Decline")).to_have_count(0)


def test_special_building_is_passed_ahead_of_time(sit_still):
    ann, bo, cy = sit_still(about_to_end(players=5), DESKTOP, PHONE, DESKTOP)
    bo.button("Pass building").click()
    expect(bo.button("Pass building")).to_have_attribute("aria-pressed", "true")
    ann.play(ann.action("end"))
    expect(cy.page).to_have_title("Your move · Landnam")


def test_a_placement_takes_a_second_tap_and_can_be_taken_back(sit_still):
    ann, bo = sit_still(landnam.new_game("base", 3, seed=1), PHONE, DESKTOP)
    settlements = bo.page.locator("[data-piece^=settlement]")
    ann.lit.nth(20).tap()
    expect(ann.button("Confirm")).to_be_visible()
    expect(settlements).to_have_count(0)
    ann.button("Confirm").tap()
    expect(settlements).to_have_count(1)
    ann.button("Take back").tap()
    expect(settlements).to_have_count(0)
    expect(bo.notice).to_contain_text("back")
    expect(bo.log).to_contain_text("Ann took a move back.")

    for _ in range(2):
        ann.play(ann.lit.nth(1))
    bo.play(bo.lit.first)
    expect(settlements).to_have_count(2)
    expect(ann.button("Take back")).to_have_count(0)
