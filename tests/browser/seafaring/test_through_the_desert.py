import pytest
from playwright.sync_api import expect

import landnam
from tests.browser.person import BARRED_PHONE
from tests.rules.base.positions import SETTLEMENT
from tests.rules.seafarers.positions import at_sea

pytestmark = pytest.mark.browser

GAME = "through-the-desert"
SLIP = 6
"""By how many pixels a finger misses, in each direction."""


def test_a_road_through_the_desert_earns_the_strip(sit_still):
    t = at_sea(GAME)
    t.start_at(0, "B3.SW")
    t.put(0, "road", "B2/SE", "B2/SW")
    t.deal(0, **SETTLEMENT)
    [ann] = sit_still(t.game, BARRED_PHONE, arranged=True)
    expect(ann.page.locator(".board [data-region]")).to_have_count(4)
    ann.action("settlement").click()
    ann.play(ann.target(t.text("settlement B1.SE")))
    expect(ann.log).to_contain_text("Ann settled a new region, for 2 extra points")
    ann.button("How to play").click()
    expect(ann.page.get_by_role("dialog")).to_contain_text("A dashed border marks each region")


def test_a_finger_picks_the_corner_that_it_means_among_63_hexes(sit_still):
    [ann] = sit_still(landnam.new_game(GAME, 6, seed=1), BARRED_PHONE)
    expect(ann.lit.first).to_be_visible()
    for at in [each.get_attribute("data-at") for each in ann.lit.all()[::12]]:
        target = ann.page.locator(f'.target[data-at="{at}"]')
        ann.look()
        box = target.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        ann.page.touchscreen.tap(x + SLIP, y - SLIP)
        expect(target).to_have_attribute("data-state", "proposed")
