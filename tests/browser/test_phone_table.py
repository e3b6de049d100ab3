"""What a phone's table does beyond fitting the screen, which `test_layout.py` checks."""

import pytest
from playwright.sync_api import expect

import landnam
from tests.browser.person import BARRED_PHONE, DESKTOP, PHONE
from tests.browser.positions import allowing, position
from tests.browser.realms import lucky
from tests.table import Table

pytestmark = pytest.mark.browser

LAND = "[data-terrain]:not([data-terrain=sea])"


def boxes(locator):
    return locator.evaluate_all("all => all.map((x) => x.getBoundingClientRect().toJSON())")


def land_size(person):
    expect(person.lit.first).to_be_visible()
    hexes = boxes(person.page.locator(LAND))
    return [
        max(box[high] for box in hexes) - min(box[low] for box in hexes)
        for low, high in (("left", "right"), ("top", "bottom"))
    ]


def test_a_finger_that_just_misses_a_place_proposes_it_and_the_dock_confirms(sit_still):
    [ann] = sit_still(landnam.new_game("base", 3, seed=1), BARRED_PHONE)
    expect(ann.lit).to_have_count(54)
    tops = [box["top"] for box in boxes(ann.lit)]
    site = ann.lit.nth(tops.index(min(tops)))
    at, box = site.get_attribute("data-at"), site.bounding_box()
    board = ann.page.locator(".board")
    frame = board.bounding_box()
    board.tap(position={"x": box["x"] + box["width"] / 2, "y": box["y"] - frame["y"] - 4})
    expect(ann.page.locator(".target[data-state=proposed]")).to_have_attribute("data-at", at)
    expect(ann.status).to_contain_text("Here:")
    assert board.bounding_box() == frame
    ann.play(ann.page.locator(".dock").get_by_role("button", name="Confirm"))
    expect(ann.piece("settlement", at)).to_be_visible()


def test_confirming_names_the_town(sit_still):
    [ann] = sit_still(landnam.new_game("new-york", 3, seed=1), BARRED_PHONE)
    ann.page.get_by_role("button", name="at Jamestown").tap()
    expect(ann.button("Confirm: Jamestown")).to_be_visible()


def test_a_wide_board_turns_to_fit_a_tall_screen_and_is_played_there(sit_still):
    game = landnam.new_game("greater-catan", 4, seed=1)
    [at_a_desk] = sit_still(game, DESKTOP)
    width, height = land_size(at_a_desk)
    assert width > 1.3 * height

    [ann] = sit_still(game, PHONE)
    expect(ann.lit.first).to_be_visible()
    width, height = land_size(ann)
    assert height > 1.3 * width
    assert width > 0.8 * PHONE["viewport"]["width"]
    at = ann.lit.first.get_attribute("data-at")
    ann.play(ann.lit.first)
    expect(ann.piece("settlement", at)).to_be_visible()


def test_a_round_island_is_never_turned(sit_still):
    [ann] = sit_still(landnam.new_game("base", 4, seed=1), PHONE)
    width, height = land_size(ann)
    assert width > height


@pytest.mark.parametrize("device", [BARRED_PHONE, DESKTOP], ids=["phone", "desktop"])
def test_cards_that_arrive_do_not_move_those_that_are_there(sit_still, device):
    table = Table(3)
    table.roll()
    table.deal(0, wool=1, grain=1, ore=1)
    table.buy(0, "victory_point")
    table.deal(0, wool=4, grain=4, ore=4)
    [ann] = sit_still(table.game.copy(seed=3, manual_chance=False), device, arranged=True)
    held = ann.page.locator("[data-anchor^='hand:'], [data-card=victory_point]")
    expect(held).to_have_count(6)
    before = boxes(held)
    for _ in range(4):
        ann.play(ann.action("development_card"))
    assert ann.page.locator("[data-card]").count() > 2
    assert boxes(held) == before


def test_an_offer_leaves_the_board_where_it_is(sit_still):
    table = Table(3)
    table.roll()
    table.deal(0, ore=1)
    table.deal(1, wool=1)
    ann, bo = sit_still(table.game, BARRED_PHONE, BARRED_PHONE, arranged=True)
    board = bo.page.locator(".board")
    expect(bo.action("trade")).to_be_visible()
    before = board.bounding_box()
    ann.held("ore").click()
    ann.held("wool").click()
    ann.play(ann.button("Offer to players"))
    expect(bo.button("Accept")).to_be_visible()
    assert board.bounding_box() == before


def test_the_dice_open_the_rolls_so_far_and_the_bank(sit_still):
    game = position(lambda view, actions: view["turn"] > 12 and "end" in actions)
    [ann] = sit_still(game, BARRED_PHONE)
    ann.page.get_by_role("button", name="Show the rolls so far").click()
    dialog = ann.page.get_by_role("dialog", name="Rolls and the bank")
    counts = dialog.locator("[data-roll] .count")
    expect(counts).to_have_count(11)
    assert sum(map(int, counts.all_inner_texts())) == game.turn
    expect(dialog.get_by_title("ore", exact=True)).to_contain_text(str(game.view(0)["bank"]["ore"]))


def test_each_bot_shows_its_level(sit_still):
    [ann] = sit_still(allowing("end", players=4), BARRED_PHONE, bots=[1, 3])
    expect(ann.page.get_by_role("img", name="Bot level: Normal")).to_have_count(2)
    ann.page.locator(".player").nth(1).click()
    expect(ann.page.get_by_role("dialog").get_by_role("heading").first).to_contain_text("Normal")


@pytest.mark.parametrize(
    ("options", "opener"),
    [({"knights": True}, ".barbarians"), ({"helpers": "all-tiles"}, "[aria-label='All helpers']")],
    ids=["meter", "bar"],
)
def test_a_dialog_stays_in_sight_when_a_seven_calls_for_a_discard(sit_still, options, opener):
    table = Table(3, **options)
    table.deal(1, wool=9)
    game = lucky(table, ["roll"], lambda events: any(x.get("total") == 7 for x in events))
    small = {**PHONE, "viewport": {"width": 360, "height": 560}}
    ann, bo = sit_still(game, DESKTOP, small, arranged=True)
    bo.page.locator(opener).click()
    ann.play(ann.action("roll"))
    expect(bo.tray).to_contain_text("Discard")
    bo.page.get_by_role("dialog").get_by_role("button", name="Close").click()
    bo.add("Discard", "wool")


def test_a_towns_name_stays_whole_while_a_road_is_chosen(sit_still):
    [ann] = sit_still(allowing("road", game="corsica"), DESKTOP)
    ann.action("road").click()
    expect(ann.lit.first).to_be_visible()
    names = ann.page.locator(".place-name")
    assert names.count() > 20
    assert set(names.evaluate_all("all => all.map((x) => getComputedStyle(x).opacity)")) == {"1"}


def test_places_outside_a_pinched_view_are_brought_into_sight(sit_still):
    [ann] = sit_still(allowing("road", game="new-shores"), BARRED_PHONE)
    expect(ann.action("road")).to_be_enabled()
    ann.page.locator(".board").hover(position={"x": 10, "y": 10})
    ann.page.mouse.wheel(0, -900)
    expect(ann.button("Show the whole island")).to_be_visible()
    ann.action("road").click()
    expect(ann.lit.first).to_be_visible()
    for place in ann.lit.all():
        expect(place).to_be_in_viewport()


def test_an_invited_friend_sees_the_way_to_a_seat_at_once(visit):
    ann = visit()
    ann.choose("Seat 2", "Friend")
    ann.page.locator("form button[type=submit]").click()
    bo = visit(ann.link(), BARRED_PHONE)
    expect(bo.button("Take a seat")).to_be_in_viewport(ratio=1)
