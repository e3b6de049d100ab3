import pytest
from playwright.sync_api import expect

import landnam
from tests.browser.person import BARRED_PHONE
from tests.table import place

pytestmark = pytest.mark.browser


def test_a_starting_ship_lifts_the_fog(sit_still):
    game = landnam.new_game("fog-islands", 4, seed=1)
    game.play(0, f"settlement {place(game.layout, 'B4.SW')}")
    [ann] = sit_still(game, BARRED_PHONE)
    fog = ann.page.locator(".board [data-terrain=fog]")
    expect(fog).to_have_count(12)
    ann.play(ann.target(f"ship {place(game.layout, 'B3/SE')}"))
    expect(fog).to_have_count(11)
    expect(ann.log).to_contain_text("Ann discovered")
