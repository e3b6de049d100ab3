import pytest
from playwright.sync_api import expect

import landnam
from tests.browser.person import DESKTOP, PHONE
from tests.browser.positions import position

pytestmark = pytest.mark.browser


def tap_the_board_at(person, thing):
    box = thing.bounding_box()
    person.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_a_newcomer_is_guided_through_the_opening(visit):
    person = visit(reduced_motion="reduce")
    person.button("New here? Play a guided game").click()
    person.settings().get_by_label("Fast").click()
    person.button("Close").click()
    guide = person.page.get_by_role("region", name="Guide")
    for tip in ("Welcome!", "Point a road", "Your second settlement", "Point a road"):
        expect(guide).to_contain_text(tip)
        person.button("Show me a good move").click()
        person.play(person.button("Do it"))
    expect(guide).to_contain_text("Your turn starts with the dice")
    person.button("Stop the guide").click()
    expect(guide).to_be_hidden()


def test_a_hint_marks_the_experts_place_where_the_table_allows_hints(sit_still):
    game = landnam.new_game("base", 3, seed=1)
    [ann] = sit_still(game)
    expect(ann.status).to_be_visible()
    expect(ann.button("Hint")).to_have_count(0)

    [ann] = sit_still(game, config={"hints": True})
    ann.button("Hint").click()
    action = ann.page.locator(".target[data-hinted=true]").get_attribute("data-action")
    ann.play(ann.button("Do it"))
    expect(ann.page.locator(f"[data-piece='{action}']")).to_be_visible()


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_hint_leaves_the_offer_that_it_is_about_uncovered(sit_still, device):
    game = position(lambda view, actions: "end" in actions and view["me"]["hand"]["wool"])
    game.play(0, "offer 1 wool for 1 ore")
    _, bo, *_ = sit_still(game, device, device, config={"hints": True})
    bo.button("Hint").click()
    expect(bo.button("Do it")).to_be_visible()
    hint, offer = (bo.page.locator(each).bounding_box() for each in (".hint", ".offer"))
    assert hint["x"] + hint["width"] < offer["x"] or hint["y"] + hint["height"] < offer["y"]


def test_a_hint_in_the_card_game(sit_still):
    [ann] = sit_still(landnam.new_game("cards", 3, seed=1), config={"hints": True})
    ann.button("Hint").click()
    expect(ann.page.locator(".hint")).to_contain_text("Swap a card")


def test_things_on_the_board_explain_themselves(sit_still):
    [ann] = sit_still(landnam.new_game("base", 3, seed=1, board="beginner"), PHONE)
    for piece, words in (("robber", "robber"), ("settlement", "1 point"), ("road", "Road")):
        tap_the_board_at(ann, ann.page.locator(f"[data-piece^={piece}]").first)
        expect(ann.notice).to_contain_text(words, ignore_case=True)
    ann.status.tap()
    expect(ann.notice).to_be_empty(timeout=1000)


def test_reading_a_card_during_a_discard_keeps_the_picks(sit_still):
    game = position(lambda view, _: view["ask"]["key"] == "discard" and view["me"]["cards"])
    [ann] = sit_still(game)
    ann.held(next(good for good, count in ann.hand().items() if count)).click()
    expect(ann.tray).to_contain_text("1 of")
    ann.page.locator("[data-card]").first.click()
    expect(ann.tray).not_to_contain_text("1 of")
    ann.button("Close").click()
    expect(ann.tray).to_contain_text("1 of")
