"""The Pirate Islands' own decisions, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.rules.pirate_islands.sea import RED, Sea

pytestmark = pytest.mark.browser


def test_extending_the_line_and_arming_it(sit_still):
    t = Sea()
    t.begin()
    t.deal(0, lumber=1, wool=1)
    t.give_cards(0, knight=1)
    [ann] = sit_still(t.game, PHONE, arranged=True)
    course = ann.page.locator("[data-course='0']")
    expect(course).to_have_count(14)
    expect(ann.page.locator("[data-stop]")).to_have_count(6)
    ann.action("ship").click()
    expect(ann.lit.locator("[data-earns=line]")).to_have_count(2)
    ann.play(ann.target(t.text("ship A4/E")))
    expect(course).to_have_count(7)
    ann.page.locator("[data-card=knight]").click()
    expect(ann.tray).to_contain_text("into a warship")
    ann.play(ann.tray.get_by_role("button", name="Play"))
    expect(ann.log).to_contain_text("Ann armed a ship, and has 1 warship")


def test_an_attack_shows_its_odds_first(sit_still):
    t = Sea()
    t.put(0, "ship", *RED[1:])
    t.arm(0, 4)
    t.begin()
    [ann] = sit_still(t.game, PHONE, arranged=True)
    ann.action("attack").click()
    for outcome, words in (("win", "3 in 6You win"), ("tie", "1 in 6"), ("lose", "2 in 6")):
        expect(ann.tray.locator(f"[data-outcome={outcome}]")).to_contain_text(words)
    ann.play(ann.button("Attack and end the turn"))
    expect(ann.log).to_contain_text("Ann attacked the fortress with 4 warships")
    expect(ann.page.locator(".announcements .pictured svg")).to_be_visible()
    expect(ann.action("attack")).to_have_count(0)


@pytest.mark.parametrize(("warships", "hopeless"), [(0, True), (1, True), (2, False)])
def test_an_attack_that_cannot_win_says_so(sit_still, warships, hopeless):
    t = Sea()
    t.put(0, "ship", *RED[1:])
    t.arm(0, warships)
    t.begin()
    [ann] = sit_still(t.game, PHONE, arranged=True)
    ann.action("attack").click()
    expect(ann.button("Attack and end the turn")).to_be_visible()
    expect(ann.tray.get_by_text("You cannot win")).to_have_count(int(hopeless))
    expect(ann.tray.locator("[data-outcome=win]")).to_have_count(int(not hopeless))


def test_the_end_says_why_more_points_lost(sit_still):
    t = Sea()
    t.put(0, "ship", *RED[1:])
    t.arm(0, 7)
    t.weaken(0, 1)
    t.begin()
    t.put(0, "city", "C8.N", "E8.N", "A6.N", "G6.S")
    t.put(0, "settlement", "C6.S")
    t.put(1, "city", "A6.SE", "B6.SE", "C7.SE", "D6.SE")
    t.put(1, "settlement", "E6.SE", "E7.SE", "F7.SE")
    [ann] = sit_still(t.game, PHONE, arranged=True)
    ann.action("attack").click()
    ann.play(ann.button("Attack and end the turn"))
    expect(ann.page.locator(".results")).to_contain_text(
        "Ann has the points and has taken the fortress back. Points alone do not win."
    )


def test_beating_the_fleet_pays_a_card(sit_still):
    t = Sea()
    t.arm(0, 2)
    t.aim("B5")
    t.dice(1, 1)
    [ann] = sit_still(t.game, PHONE, arranged=True)
    expect(ann.tray).to_contain_text("Your warships beat the fleet")
    ann.tray.get_by_role("button", name="Add ore").click()
    ann.play(ann.tray.get_by_role("button", name="Take"))
    expect(ann.log).to_contain_text("for beating the fleet")
    assert ann.hand()["ore"] == 1


@pytest.mark.parametrize(("options", "count"), [({}, 0), ({"extra_turn": "special-build"}, 1)])
def test_only_a_table_with_special_building_offers_to_pass_it(sit_still, options, count):
    t = Sea(5, **options)
    t.next_turn(1)
    [ann] = sit_still(t.game, PHONE, arranged=True, config={"options": options})
    ann.button("How to play").click()
    expect(ann.page.get_by_role("dialog")).to_contain_text("At this table")
    orders = ann.page.locator(".standing-orders")
    expect(orders).to_contain_text("Refuse offers")
    expect(orders.get_by_text("Pass building")).to_have_count(count)
