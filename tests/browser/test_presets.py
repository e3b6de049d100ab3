"""The lobby's presets, and what it remembers."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.person import BARRED_PHONE

pytestmark = pytest.mark.browser


def table_of(person):
    expect(person.page.locator("main .menu")).to_be_visible()
    return person.page.request.get(person.page.url.replace("/t/", "/api/tables/")).json()


def in_force(person):
    return person.page.locator(".presets [aria-pressed=true]")


def test_one_against_one_is_played_to_fifteen_and_a_later_visit_remembers_it(visit):
    ann = visit(reduced_motion="reduce")
    expect(in_force(ann)).to_have_text("As printed")
    ann.button("One against one").click()
    ann.choose("Seat 2", "Easy")
    ann.button("Play against bots").click()
    first = table_of(ann)
    rules = {"points_to_win": 15, "discard_limit": 9, "friendly_robber": True, "dice": "deck"}
    assert (first["options"], first["pace"]) == ({**rules, "roll_for_start": True}, "fast")
    ann.settings().get_by_label("Slow").click()
    ann.page.wait_for_function("() => localStorage['landnam.lobby'].includes('slow')")

    ann.page.evaluate("sessionStorage.clear()")
    ann.page.goto("/")
    expect(in_force(ann)).to_have_text("One against one")
    ann.button("Play against bots").click()
    second = table_of(ann)
    assert (second["options"], second["pace"]) == (first["options"], "slow")
    assert [seat["bot"] for seat in second["seats"]] == [None, "easy"]


def test_as_printed_keeps_the_scenarios_and_drops_the_house_rules(visit):
    ann = visit(device=BARRED_PHONE, reduced_motion="reduce")
    ann.button("Quick").click()
    ann.choose("Harbourmaster", "On")
    expect(in_force(ann)).to_have_count(0)
    ann.button("As printed").click()
    ann.button("Play against bots").click()
    table = table_of(ann)
    assert (set(table["options"]), table["timer"]) == ({"harbourmaster", "roll_for_start"}, None)


@pytest.mark.parametrize(
    "stored",
    [
        "{not json",
        json.dumps({"seated": None, "chosen": None, "map": {}, "wanted": "many", "picked": "map!"}),
        json.dumps(
            {"picked": "gone", "seated": {"1": {"bot": "gone"}}, "chosen": {"dice": "gone"}}
        ),
    ],
    ids=["unreadable", "damaged", "stale"],
)
def test_a_bad_draft_still_starts_a_game(visit, stored):
    ann = visit(reduced_motion="reduce")
    ann.page.evaluate("text => localStorage.setItem('landnam.lobby', text)", stored)
    ann.page.reload()
    ann.button("Play against bots").click()
    assert [seat["bot"] for seat in table_of(ann)["seats"]] == [None, *["normal"] * 3]
