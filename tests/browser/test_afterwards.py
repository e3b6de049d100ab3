import json
import re

import pytest
from playwright.sync_api import expect

import landnam
from tests.browser.person import PHONE
from tests.browser.positions import finished

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def game():
    return finished("base", 3, points_to_win=5)


def slide_to(person, step):
    person.page.get_by_role("slider").fill(str(step))
    expect(person.page).to_have_url(re.compile(f"#move={step}$"))


def test_the_charts_and_the_verdict_on_simulated_dice(sit_still, game):
    [ann] = sit_still(game, PHONE)
    ann.button("Charts").click()
    story = ann.page.get_by_role("dialog", name="How the game went")
    for title in ("Points, turn by turn", "Rolls", "Cards from the dice"):
        expect(story.get_by_text(title, exact=True)).to_be_visible()
    expect(story).to_contain_text("These dice are not proven")


def test_a_replay_slides_shows_hands_and_is_shared(sit_still, visit, game):
    [ann] = sit_still(game)
    ann.page.get_by_role("link", name="Replay").click()
    settlements = "[data-piece^=settlement]"
    expect(ann.page.get_by_role("slider")).to_have_value("0")
    expect(ann.page.locator(settlements)).to_have_count(0)
    slide_to(ann, 12)
    expect(ann.page.locator(settlements)).to_have_count(6)
    hands = ann.page.get_by_role("list", name="Open hands").get_by_role("listitem")
    expect(hands.filter(has=ann.page.locator(".goods"))).to_have_count(3)
    ann.button("Share").click()
    friend = visit(ann.link("This link opens the replay"), PHONE)
    expect(friend.page.locator(settlements)).to_have_count(6)
    friend.button("Previous move").click()
    expect(friend.page.get_by_role("slider")).to_have_value("11")


def test_playing_on_from_a_move(sit_still, game):
    [ann] = sit_still(game)
    ann.page.get_by_role("link", name="Replay").click()
    slide_to(ann, 12)
    ann.button("Play on from here").click()
    ann.button("Play against bots").click()
    ann.play(ann.action("roll"))
    expect(ann.page.locator("[data-piece^=settlement]")).to_have_count(6)
    expect(ann.log.locator("[data-kind=rolled]")).to_have_count(1)


def test_a_record_is_downloaded_and_opened_again(sit_still, game, tmp_path):
    [ann] = sit_still(game)
    ann.button("Charts").click()
    with ann.page.expect_download() as download:
        ann.button("Download the record").click()
    download.value.save_as(record := tmp_path / "game.jsonl")
    assert landnam.load(record).scores == game.scores
    assert json.loads(record.read_text().split("\n")[0])["names"] == ["Ann", "Bo", "Cy"]

    ann.page.goto("/")
    ann.page.get_by_label("Open a record").set_input_files(record)
    expect(ann.page.get_by_role("list", name="Open hands")).to_contain_text("Cy")


def test_a_running_game_has_no_replay(sit_still):
    [ann] = sit_still(landnam.new_game("base", 3, seed=1))
    expect(ann.settings().get_by_role("link", name="Download the record")).to_have_count(0)
    ann.page.goto(f"{ann.page.url}/replay")
    expect(ann.page.get_by_text("The record opens when the game is over.")).to_be_visible()
    assert ["409" in error for error in ann.errors] == [True]
    ann.errors.clear()


def test_a_replay_follows_links_and_arrows_and_stays_where_it_is_put(sit_still, game):
    [ann] = sit_still(game)
    page, replay = ann.page, f"{ann.page.url}/replay"
    slider = page.get_by_role("slider")
    for step in (12, 30):
        page.goto(f"{replay}#move={step}")
        expect(slider).to_have_value(str(step))
    page.locator("[data-piece^=robber]").click(force=True)
    page.keyboard.press("ArrowLeft")
    expect(page).to_have_url(f"{replay}#move=29")

    last = int(slider.get_attribute("max"))
    slide_to(ann, last - 1)
    ann.button("Play the moves").click()
    expect(slider).to_have_value(str(last))
    ann.button("Previous move").click()
    expect(page).to_have_url(f"{replay}#move={last - 1}")
    expect(ann.button("Play the moves")).to_be_visible()


def fits(dialog):
    """Whether it needs no sideways scrolling, and all its text is drawn at 11 px or more."""
    return dialog.evaluate(
        """(dialog) => dialog.scrollWidth <= dialog.clientWidth
            && [...dialog.querySelectorAll("*")]
                .filter((x) => [...x.childNodes].some((node) => node.data?.trim()))
                .every((x) => parseFloat(getComputedStyle(x).fontSize)
                    * (x.getScreenCTM?.().a ?? 1) >= 11)"""
    )


def test_the_results_charts_and_replay_of_six_fit_a_small_phone(sit_still):
    small = {**PHONE, "viewport": {"width": 360, "height": 560}}
    [ann] = sit_still(finished("base", 6, knights=True, points_to_win=7), small)
    page = ann.page
    results = page.locator(".results")
    expect(results.get_by_role("cell", name="+2", exact=True).first).to_be_visible()
    expect(results.get_by_role("link", name="Back to the lobby")).to_be_in_viewport(ratio=1)
    assert fits(results)
    ann.button("Charts").click()
    expect(page.get_by_text("Cards from the dice")).to_be_attached()
    assert fits(page.locator(".summary"))
    # The white seat's line would be lost on the paper without one.
    expect(page.locator(".summary .outline").nth(2)).to_have_css("stroke", "rgb(51, 41, 31)")

    page.goto(f"{page.url}/replay#move=60")
    strip, hands = page.locator(".replay"), page.get_by_role("list", name="Open hands")
    # Upright, the buttons that step by turn and by mistake take a second row.
    for size, height in ((small["viewport"], 80), ({"width": 800, "height": 360}, 56)):
        page.set_viewport_size(size)
        assert strip.bounding_box()["height"] <= height
        ann.button("Hands, charts and more").click()
        expect(hands).to_be_visible()
        ann.button("Hands, charts and more").click()
        expect(hands).to_be_hidden()
