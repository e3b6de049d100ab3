"""A question to which a person can only say no must not hold the game up."""

import pytest
from playwright.sync_api import expect

from tests.browser.positions import hand_of, position

pytestmark = pytest.mark.browser

PAST_THE_GRACE_MS = 3500


@pytest.fixture
def offered(sit):
    """Seats Ann before an offer from the bot in seat 1, for her biggest pile and `extra` more."""

    def offered(extra, people=1):
        game = position(lambda view, actions: "end" in actions and view["bank"]["wool"] < 12)
        game.play(0, "end")
        game.play(1, "roll")
        mine, theirs = hand_of(game, 0), hand_of(game, 1)
        want = max(mine, key=mine.get)
        give = next(good for good in theirs if theirs[good] and good != want)
        game.play(1, f"offer 1 {give} for {mine[want] + extra} {want}")
        [ann] = sit(game, bots=range(1, game.players + 1 - people))
        return ann

    return offered


def test_an_offer_that_cannot_be_paid_declines_itself(offered):
    ann = offered(extra=1)
    expect(ann.log.locator("[data-kind=declined]", has_text="Ann")).to_have_count(1)


def test_an_offer_that_can_be_paid_waits(offered):
    ann = offered(extra=0)
    expect(ann.button("Accept")).to_be_enabled()
    expect(ann.page.locator(".lapse")).to_have_count(0)


def test_with_another_person_at_the_table_nothing_is_answered_for_me(offered):
    ann = offered(extra=1, people=2)
    expect(ann.button("Decline")).to_be_visible()
    expect(ann.page.locator(".lapse")).to_have_count(0)


def test_countering_stops_the_countdown(offered):
    ann = offered(extra=1)
    ann.button("Counter").click()
    expect(ann.button("Decline")).to_have_count(0)
    ann.page.wait_for_timeout(PAST_THE_GRACE_MS)
    ann.play(ann.button("Send counter-offer"))


def test_declining_can_be_left_to_the_player(offered):
    ann = offered(extra=1)
    ann.button("Table settings").click()
    ann.page.get_by_label("Answer for me").uncheck()
    ann.page.reload()
    expect(ann.button("Decline")).to_be_visible()
    expect(ann.page.locator(".lapse")).to_have_count(0)


def special_building(can_build):
    def wanted(view, actions):
        return view["ask"]["key"] == "special_build" and (actions != ["end"]) == can_build

    return position(wanted, players=5)


def test_a_special_building_phase_with_nothing_to_build_passes_itself(sit):
    [ann] = sit(special_building(can_build=False), bots=range(1, 5))
    expect(ann.status).to_be_visible()
    expect(ann.status).not_to_contain_text("Special building phase")


def test_a_special_building_phase_with_something_to_build_waits(sit):
    [ann] = sit(special_building(can_build=True), bots=range(1, 5))
    expect(ann.status).to_have_text("Special building phase: build or pass")
