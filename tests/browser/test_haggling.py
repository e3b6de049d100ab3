"""Offers between people on phones."""

import pytest
from playwright.sync_api import expect

from tests.browser.person import BARRED_PHONE
from tests.table import Table

pytestmark = pytest.mark.browser


@pytest.fixture
def market(sit_still):
    """Ann is on turn with ore, and Bo and Cy have wool and grain."""
    table = Table(3)
    table.roll()
    table.deal(0, ore=3)
    for seat in (1, 2):
        table.deal(seat, wool=2, grain=1)
    return sit_still(table.game, *[BARRED_PHONE] * 3, arranged=True)


def draft(person, give, get):
    person.action("trade").click()
    person.add("You give", give)
    person.add("You get", get)


def offer(person, give, get):
    draft(person, give, get)
    person.play(person.button("Offer to players"))


def test_no_reply_moves_or_changes_its_meaning_while_others_answer(market):
    ann, bo, cy = market
    offer(ann, "ore", "wool")
    withdraw, decline = ann.button("Withdraw").bounding_box(), bo.button("Decline").bounding_box()

    bo.play(bo.button("Accept"))
    expect(bo.page.locator(".offer")).to_contain_text("You have accepted. Waiting")
    assert bo.button("Decline").bounding_box() == decline
    trade = ann.button("Trade with Bo").bounding_box()

    cy.button("Counter").click()
    cy.add("You get", "ore")
    cy.play(cy.button("Send counter-offer"))
    expect(ann.button("Accept")).to_be_in_viewport(ratio=1)
    assert ann.button("Trade with Bo").bounding_box() == trade
    assert ann.button("Withdraw").bounding_box() == withdraw

    ann.play(ann.button("Trade with Bo"))
    assert (ann.hand()["ore"], ann.hand()["wool"]) == (2, 1)


def test_an_offer_for_any_card_invites_a_counter(market):
    ann, bo, _ = market
    offer(ann, "ore", "any card")
    expect(bo.button("Accept")).to_be_disabled()
    expect(bo.page.locator(".ticker").get_by_label("any card")).to_be_attached()
    bo.button("Counter").click()
    bo.add("You give", "grain")
    bo.play(bo.button("Send counter-offer"))
    ann.play(ann.button("Accept"))
    assert (ann.hand()["ore"], ann.hand()["grain"]) == (2, 1)


def test_an_offer_to_one_player_asks_nobody_else(market):
    ann, bo, cy = market
    draft(ann, "ore", "wool")
    ann.tray.get_by_role("button", name="Cy", exact=True).click()
    ann.play(ann.button("Offer to Cy"))
    expect(cy.page.locator(".offer")).to_contain_text("Only to you")
    expect(bo.page.locator(".offer")).to_contain_text("Ann offers")
    expect(bo.page.locator(".offer").get_by_role("button")).to_have_count(0)
    expect(bo.log).to_contain_text("Ann offered Cy")


def test_one_players_offers_are_refused_until_that_is_undone(market):
    ann, bo, _ = market
    offer(ann, "ore", "wool")
    bo.button("Refuse offers from Ann").click()
    expect(ann.page.get_by_role("img", name="Bo declines")).to_be_visible()
    ann.play(ann.button("Withdraw"))

    bo.page.locator(".player").first.click()
    refusing = bo.page.get_by_role("checkbox", name="Refuse offers from Ann")
    refusing.click()
    expect(refusing).not_to_be_checked()
    bo.button("Close").click()
    offer(ann, "ore", "grain")
    expect(bo.button("Accept")).to_be_enabled()


def test_chat_is_in_reach_while_an_offer_is_open(market):
    ann, bo, _ = market
    offer(ann, "ore", "wool")
    bo.button("Log and chat").click()
    bo.page.get_by_label("Message").fill("Make it two")
    bo.button("Send").click()
    expect(ann.page.locator(".ticker")).to_contain_text("Make it two")
    expect(ann.page.get_by_title("1 new message")).to_be_visible()
    bo.play(bo.button("Accept"))
    expect(ann.button("Trade with Bo")).to_be_visible()


def test_an_offer_does_not_hold_up_the_player_on_turn(market):
    ann, bo, _ = market
    draft(bo, "wool", "ore")
    bo.play(bo.button("Offer to Ann"))
    ann.button("Set the offers aside").click()
    expect(ann.button("Offers: 1")).to_be_visible()
    ann.play(ann.action("end"))
    expect(bo.action("roll")).to_be_visible()


def test_the_player_on_turn_completes_their_own_counter(market):
    ann, bo, _ = market
    draft(bo, "wool", "any card")
    bo.play(bo.button("Offer to Ann"))
    ann.button("Counter").click()
    ann.add("You give", "ore")
    ann.play(ann.button("Send counter-offer"))
    bo.play(bo.button("Accept"))
    ann.play(ann.button("Trade with Bo"))
    assert (ann.hand()["ore"], ann.hand()["wool"]) == (2, 1)


def test_an_offer_that_comes_while_a_draft_is_open_shows_and_leaves_the_draft(market):
    ann, bo, _ = market
    draft(bo, "grain", "ore")
    offer(ann, "ore", "wool")
    bo.button("Offers: 1").click()
    expect(bo.button("Accept")).to_be_visible()
    bo.button("Set the offers aside").click()
    expect(bo.button("Remove grain")).to_be_visible()


def test_a_place_tapped_during_an_offer_is_confirmed_in_the_dock(sit_still):
    table = Table(3)
    table.put(0, "settlement", "C2.N")
    table.roll()
    table.deal(0, lumber=1, brick=1, ore=1)
    table.deal(1, wool=1)
    table.play(0, "offer 1 ore for 1 wool")
    [ann] = sit_still(table.game, BARRED_PHONE, arranged=True)
    ann.target("road").tap()
    ann.play(ann.page.get_by_role("button", name="Build road"))
    expect(ann.page.locator("[data-piece^=road]")).to_have_count(1)
