import pytest
from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.browser.positions import allowing

pytestmark = pytest.mark.browser


def winning_city(game):
    """The city with which seat 0 would take the award, if there is one."""
    for action in game.legal_actions(0):
        if action.kind == "city":
            events = game.copy().play(0, action)
            if {"kind": "award_taken", "seat": 0, "award": "harbourmaster"} in events:
                return action
    return None


def test_a_city_at_a_harbour_takes_the_award(sit_still):
    game = allowing("city", winning_city, harbourmaster=True)
    before = game.view(0)["players"][0]["counters"]["harbour_points"]
    [ann] = sit_still(game, PHONE)
    counter = ann.counter(0, "Harbour points")
    expect(counter).to_have_text(f"Harbour points{before}")
    ann.action("city").click()
    ann.play(ann.page.locator(f"[data-action='{winning_city(game)}']"))
    expect(counter).to_have_text(f"Harbour points{before + 1}")
    expect(counter).to_have_attribute("data-tone", "award")
    expect(ann.log).to_contain_text("Ann took Harbourmaster")


def test_it_is_chosen_in_the_lobby_and_the_help_tells_of_no_other_scenario(visit):
    ann = visit(device=PHONE)
    ann.choose("Harbourmaster", "On")
    ann.button("Play against bots").click()
    rules = ann.read_rules()
    for text in "hold 11 points", "The Harbourmaster", "Harbourmaster: On":
        expect(rules).to_contain_text(text)
    expect(rules).not_to_contain_text("Cities & Knights")
    rules.get_by_role("link", name="The Harbourmaster").click()
    expect(rules).to_contain_text("3 harbour points")
