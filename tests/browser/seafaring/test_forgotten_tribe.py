import pytest
from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.browser.seafaring.boxes import most_covered
from tests.rules.forgotten_tribe.positions import approach, holding_two, table, with_harbours

pytestmark = pytest.mark.browser


def test_ships_fetch_a_harbour_and_a_point(sit_still):
    t = with_harbours(table(), A4_NW="ore")
    t.put(0, "settlement", "C2.N")
    approach(t, 0, "A4/NW")
    t.deal(0, lumber=2, wool=2)
    [ann] = sit_still(t.game, PHONE, arranged=True)
    box = ann.piece("gift_harbour", t.at("G4/SE")).bounding_box()
    ann.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(ann.page.get_by_text("harbour, for the first ship on this side")).to_be_visible()
    ann.action("ship").click()
    ann.play(ann.earning("gift_harbour"))
    expect(ann.status).to_contain_text("Place your ore harbour")
    expect(ann.lit).to_have_count(2)
    ann.play(ann.target(t.text("harbour C2/NE")))
    expect(ann.page.locator("[data-harbour]")).to_have_count(1)
    expect(ann.log).to_contain_text("Ann received a gift: the ore harbour")
    ann.action("ship").click()
    ann.play(ann.earning("gift_point"))
    expect(ann.log).to_contain_text("Ann received a gift: 1 point")
    expect(ann.page.locator("[data-piece^=gift_]")).to_have_count(16)


def test_the_holder_of_two_harbours_chooses_one(sit_still):
    t = holding_two("C2.N")
    t.deal(0, lumber=1, brick=1, wool=1, grain=1)
    [ann] = sit_still(t.game, PHONE, arranged=True)
    expect(ann.counter(0, "Harbours to place")).to_have_text("Harbours to place2")
    ann.action("settlement").click()
    ann.play(ann.target(t.text("settlement C2.N")))
    ann.play(ann.button("3:1 harbour"))
    expect(ann.status).to_contain_text("Place your 3:1 harbour")
    ann.play(ann.lit.first)
    expect(ann.log).to_contain_text("Ann placed a 3:1 harbour")
    expect(ann.counter(0, "Harbours to place")).to_have_text("Harbours to place1")


def test_gifts_on_neighbouring_sides_do_not_cover_each_other(sit_still):
    [ann] = sit_still(table().game, arranged=True)
    gifts = ann.page.locator("[data-piece^=gift_]")
    expect(gifts).to_have_count(18)
    assert most_covered(gifts) < 0.1
