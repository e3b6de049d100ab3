import pytest
from playwright.sync_api import expect

from tests.browser.person import BARRED_PHONE
from tests.rules.wonders.positions import cities, give_wonder, with_points, wonders

pytestmark = pytest.mark.browser


def row(person, name):
    return person.tray.locator(f"[data-wonder={name}]")


def test_a_wonder_is_claimed_and_built_to_a_win_with_few_points(sit_still):
    t = wonders(6)
    cities(t, 4, seat=1)
    give_wonder(t, 1, "library", 2)
    t.put(0, "settlement", "B5.NW")
    t.deal(0, lumber=12, wool=4, grain=4)
    [ann] = sit_still(t.game, BARRED_PHONE, arranged=True)
    expect(ann.page.locator("[data-piece^=lighthouse_site]")).to_have_count(2)
    ann.button("Claim a wonder").click()
    expect(ann.tray.get_by_role("listitem")).to_have_count(7)
    expect(row(ann, "theatre")).to_contain_text("✗2 cities (0/2)")
    expect(row(ann, "library").get_by_label("Level 2 of 4")).to_be_visible()
    expect(row(ann, "lighthouse")).to_contain_text("✓A building on a lighthouse site")
    ann.look()
    ann.button("Claim").click()
    ann.play(ann.page.get_by_role("dialog").get_by_role("button", name="Claim"))
    expect(ann.log).to_contain_text("Ann claimed the Lighthouse")
    for level in (1, 2, 3):
        ann.play(ann.action("build_wonder"))
        expect(ann.counter(0, "Wonder level")).to_have_text(f"Wonder level{level}")
    expect(ann.counter(0, "Wonder level")).to_have_attribute("data-tone", "award")
    ann.play(ann.action("build_wonder"))
    results = ann.page.locator(".results")
    expect(results).to_contain_text("Ann finished the Lighthouse")
    first, second = (results.locator("tbody tr").nth(n) for n in (0, 1))
    expect(first).to_have_attribute("data-won", "true")
    expect(first.locator("td").last).to_have_text("2")
    expect(second.locator("td").last).to_have_text("8")


def test_hidden_points_count_only_on_their_owners_screen_and_win_with_the_lead(sit_still):
    t = with_points(wonders(), 5, 5)
    t.deal(0, ore=3, brick=1, grain=1)
    ann, bo = sit_still(t.game, BARRED_PHONE, BARRED_PHONE, arranged=True)
    bo.button("Wonders").click()
    expect(row(bo, "castle")).to_contain_text("✗6 points (1/6)")
    expect(bo.button("Claim")).to_have_count(0)
    ann.button("Claim a wonder").click()
    expect(row(ann, "castle")).to_contain_text("✓6 points")
    ann.look()
    ann.button("Claim").click()
    ann.play(ann.page.get_by_role("dialog").get_by_role("button", name="Claim"))
    expect(row(bo, "castle")).to_contain_text("Ann")
    ann.button("Wonders").click()
    ann.play(ann.tray.locator("[data-choice=build_wonder]"))
    expect(bo.page.locator(".results")).to_contain_text(
        "Ann has 10 points and the highest wonder: the Grand Castle, at level 1."
    )


def test_the_help_gives_both_ways_to_win(visit):
    ann = visit(device=BARRED_PHONE)
    ann.pick_game("The Wonders")
    ann.button("Play against bots").click()
    ann.button("How to play").click()
    rules = ann.page.get_by_role("dialog")
    for text in "Finish the four levels", "hold 10 points", "A wall site":
        expect(rules).to_contain_text(text)
