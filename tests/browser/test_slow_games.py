"""Timers of days, the time bank, and what keeps a slow game from stalling."""

import re

import pytest
from playwright.sync_api import expect

import landnam
from tests.browser import room, sights
from tests.browser.person import BARRED_PHONE, DESKTOP
from tests.browser.positions import allowing
from tests.browser.sweep import LANGUAGES, sweeping
from tests.browser.test_for_everyone import TABLES, faults, flaws, under_way
from tests.server.slow_tables import after, just_before
from tests.server.wall_clock import DAY, HOUR

pytestmark = pytest.mark.browser
sweep = pytest.fixture(sweeping)

SLOW = {"timer": 3 * DAY}
CLOCK_MEETS_TOOLS = """() => {
    const clock = document.querySelector(".clock").getBoundingClientRect();
    return [...document.querySelectorAll(".menu .tools .icon")]
        .map((each) => each.getBoundingClientRect())
        .some((x) => x.left < clock.right && x.right > clock.left
            && x.top < clock.bottom && x.bottom > clock.top);
}"""


def clock(person):
    return person.page.get_by_role("timer")


def test_a_player_leaves_their_discards_to_a_bot(sit_still):
    game = after(*just_before("discard"))
    ann, bo = sit_still(game, DESKTOP, BARRED_PHONE, config=SLOW)
    expect(clock(ann)).to_have_text(re.compile("2d 23h"))
    bo.settings().get_by_label("Discard for me").click()
    expect(ann.log).to_contain_text("Bo left the discards to a bot.")
    expect(ann.page).to_have_title("Your move · Landnam")
    bo.page.reload()
    expect(bo.button("Discard for me")).to_have_attribute("aria-pressed", "true")
    bo.play(bo.button("Discard for me"))
    expect(bo.button("Discard for me")).to_have_attribute("aria-pressed", "false")


def test_the_maker_of_an_offer_plays_on_while_the_others_are_away(sit_still):
    game = allowing("bank 4 ore for wool")
    [ann] = sit_still(game, BARRED_PHONE, config=SLOW)
    ann.held("ore").click()
    ann.add("You get", "wool")
    ann.play(ann.button("Offer to players"))
    expect(ann.status).to_contain_text("or play on")
    expect(ann.page).to_have_title("Your move · Landnam")
    expect(clock(ann)).to_have_accessible_name("Time left for Ann")
    expect(ann.page.locator(".back-to-offers")).to_be_visible()
    ann.play(ann.action("end"))
    expect(clock(ann)).to_have_accessible_name("Time left for Bo")
    expect(ann.button("Let a bot stand in")).to_have_count(0)


def test_a_timer_and_a_bank_are_set_in_the_lobby_the_room_and_the_game(visit):
    ann = visit(device=BARRED_PHONE, reduced_motion="reduce")
    ann.choose("Players", "2")
    ann.choose("Seat 2", "Friend")
    ann.page.get_by_text("Board and rules").click()
    ann.page.get_by_label("Turn timer").select_option("2 days")
    expect(ann.page.get_by_label("Time bank")).to_have_count(0)
    found = flaws(ann)
    ann.page.get_by_label("Turn timer").select_option("5 minutes")
    ann.page.get_by_label("Time bank").select_option("3 minutes")
    found += flaws(ann)
    ann.button("Invite a friend").click()
    expect(ann.page.get_by_text("Time bank: 3 minutes")).to_be_visible()
    room.change_rules(ann).get_by_label("Time bank").select_option("10 minutes")
    room.save_rules(ann)
    bo = visit(ann.page.url, reduced_motion="reduce")
    room.seat_and_start(ann, [bo])
    expect(clock(bo)).to_contain_text("+10:00")
    ann.settings().get_by_label("Time bank").select_option("20 minutes")
    expect(clock(bo)).to_contain_text("+20:00")
    expect(bo.log).to_contain_text("set the time bank to 20 minutes.")
    ann.page.get_by_label("Turn timer").select_option("12 hours")
    expect(clock(bo)).to_have_text(re.compile(r"^11h 59m\s*$"))
    assert found + flaws(ann) == []


def test_the_bank_takes_the_clocks_place_when_the_turns_time_is_up(sit_still):
    game = landnam.new_game("dice", 2, seed=1)
    [ann] = sit_still(game, BARRED_PHONE, config={"timer": 300, "bank": 600})
    expect(clock(ann)).to_contain_text("+10:00")
    ann.page.evaluate("clock.skip(400_000)")
    expect(clock(ann)).to_have_text(re.compile(r"^[78]:\d\d bank$"))
    assert faults(ann) == []


@pytest.mark.parametrize("kind", ["overlays", "dice-plus", "cards"])
def test_the_widest_clocks_fit_every_screen(sweep, kind):
    game = under_way(*TABLES[kind])
    for name, config in {
        "hours": {"timer": 23 * HOUR},
        "bank": {"timer": HOUR, "bank": HOUR},
    }.items():
        for seat in (0, 1):
            sweep.sit(sights.Sight(name, game, seat), hints=True, **config)
            sweep.look(f"{name} for seat {seat}")
            # The checker takes an icon that lies on the clock for a neighbour.
            sweep.resize((1280, 720))
            assert not sweep.page.evaluate(CLOCK_MEETS_TOOLS)
    sweep.report()


def test_the_standing_orders_of_a_slow_table_fit_and_can_be_read(sit_still):
    _, bo = sit_still(under_way(*TABLES["overlays"]), DESKTOP, BARRED_PHONE, config=SLOW)
    expect(bo.button("Discard for me")).to_be_visible()
    found = flaws(bo)
    orders = bo.settings().get_by_role("group", name="In other players")
    expect(orders.get_by_role("checkbox")).to_have_count(3)
    assert found + flaws(bo) == []


def test_an_open_offer_and_the_turns_buttons_fit_together(sweep, monkeypatch):
    game = allowing("bank 4 ore for wool")
    game.play(0, "offer 1 ore for 1 wool")
    sweep.sit(sights.Sight("an offer", game, 0), **SLOW)
    for language in LANGUAGES:
        monkeypatch.setenv("LANDNAM_LANGUAGE", language)
        sweep.look("an open offer")
    sweep.report()
