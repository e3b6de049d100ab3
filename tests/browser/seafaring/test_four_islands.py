import re

import pytest
from playwright.sync_api import expect

from tests.browser.person import BARRED_PHONE
from tests.rules.base.positions import SETTLEMENT
from tests.rules.seafarers.positions import at_sea

pytestmark = pytest.mark.browser


def test_six_start_from_the_lobby_with_paired_players(visit):
    ann = visit(device=BARRED_PHONE, reduced_motion="reduce")
    ann.pick_game("The Four Islands")
    ann.choose("Players", "6")
    ann.page.get_by_text("Board and rules").click()
    expect(ann.page.get_by_label("Between turns")).to_have_value("Paired players")
    ann.button("Play against bots").click()
    expect(ann.page.locator(".player")).to_have_count(6)
    expect(ann.page.locator(".board [data-terrain]")).to_have_count(56)


def test_the_second_of_a_pair_settles_a_foreign_island(sit_still):
    t = at_sea("four-islands", 6)
    t.next_turn(3)
    t.roll()
    t.start_at(0, "A2.NE")
    t.put(0, "ship", "A3/NW", "A3/NE")
    t.deal(0, **SETTLEMENT)
    t.play(3, "end")
    [ann] = sit_still(t.game, BARRED_PHONE, arranged=True)
    ann.action("settlement").click()
    place = ann.target(t.text("settlement A4.NW"))
    expect(place).to_have_accessible_name(re.compile("Earns island points"))
    ann.play(place)
    expect(ann.log).to_contain_text("Ann settled a new island, for 2 extra points")
