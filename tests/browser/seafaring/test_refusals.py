"""The lobby says why a game cannot have an expansion."""

import pytest
from playwright.sync_api import expect

from landnam.catalogue import GAMES
from tests.browser.person import BARRED_PHONE

pytestmark = pytest.mark.browser


def test_each_game_that_refuses_an_expansion_gives_its_reason(visit):
    ann = visit(device=BARRED_PHONE)
    expect(ann.page.locator(".games")).to_be_visible()
    rows = ann.page.locator("[data-refused]")
    for name, entry in GAMES.items():
        if entry.group:
            tile = ann.page.locator(f".games input[name=game][value={name}]")
            for group in ann.page.locator(".games input[name=group]").all():
                if not tile.count():
                    group.check()
            tile.check()
            refused = {each.option for each in entry.fixed if not each.is_on}
            expect(rows, name).to_have_count(len(refused))
            assert {row.get_attribute("data-refused") for row in rows.all()} == refused


def test_knights_come_back_with_a_game_that_takes_them(visit):
    ann = visit(device=BARRED_PHONE)
    ann.pick_game("New Shores")
    ann.choose("Cities & Knights", "On")
    ann.pick_game("Pirate Islands")
    expect(ann.page.locator("[data-refused=knights]")).to_contain_text("Warships need knight cards")
    ann.pick_game("New World")
    knights = ann.page.get_by_role("radiogroup", name="Cities & Knights")
    expect(knights.get_by_label("On", exact=True)).to_be_checked()
