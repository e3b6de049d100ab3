from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.person import DESKTOP, PHONE
from tests.browser.positions import allowing, hand_of, position, shared_win

pytestmark = pytest.mark.browser


def play_card(person, name):
    person.held(name).click()
    person.play(person.button("Play"))


def test_a_closed_choice_says_why(sit):
    [ann] = sit(position(lambda view, actions: actions == ["end"]))
    ann.action("development_card").click(force=True)
    expect(ann.notice).to_have_text("You do not have the cards to pay for it.")


def test_building_straight_from_the_board_asks_first(sit):
    game = allowing("road")
    [ann] = sit(game, PHONE)
    before = hand_of(game, 0)
    ann.page.locator(".target[data-action^=road]").first.tap()
    assert ann.hand() == before
    ann.play(ann.page.get_by_role("button", name="Build road"))
    assert ann.hand() == before | {good: before[good] - 1 for good in ("lumber", "brick")}


def test_dragging_pans_the_board_and_places_nothing(sit):
    [ann] = sit(position(lambda view, actions: view["turn"] == 0))
    site = ann.lit.nth(20)
    site.hover()
    before = site.bounding_box()
    ann.page.mouse.down()
    ann.page.mouse.move(before["x"] + 100, before["y"], steps=3)
    ann.page.mouse.up()
    # Clicks are swallowed until the next timer runs, and the browser puts a key ahead of timers.
    ann.page.evaluate("new Promise((done) => setTimeout(done))")
    assert site.bounding_box()["x"] > before["x"] + 50
    expect(ann.status).to_have_text("Place your first settlement")
    site.press("Enter")
    expect(ann.status).to_have_text("Place a road beside your settlement")


def test_a_double_click_buys_one_card(sit):
    def rich(view, actions):
        hand = view["me"]["hand"]
        return "end" in actions and min(hand["wool"], hand["grain"], hand["ore"]) >= 2

    game = position(rich)
    [ann] = sit(game)
    ann.action("development_card").dblclick(delay=150)
    ann.play(ann.action("end"))
    assert ann.hand()["ore"] == hand_of(game, 0)["ore"] - 1


def test_a_bank_trade(sit):
    game = allowing("bank 4 ore for wool")
    [ann] = sit(game)
    before = hand_of(game, 0)
    ann.held("ore").click()
    ann.add("You get", "wool")
    expect(ann.button("Trade with bank")).to_be_disabled()
    ann.page.get_by_label("Give 4 ore").click()
    ann.play(ann.button("Trade with bank"))
    assert ann.hand() == before | {"ore": before["ore"] - 4, "wool": before["wool"] + 1}
    expect(ann.tray).to_be_hidden()


def test_choosing_among_acceptances(sit):
    def others_hold_wool(view, actions):
        me = view["me"]["hand"]
        return "end" in actions and me["ore"] and not me["wool"] and view["bank"]["wool"] < 13

    game = position(others_hold_wool)
    assert all(hand_of(game, seat)["wool"] for seat in (1, 2))
    ann, bo, cy = sit(game, DESKTOP, PHONE, DESKTOP)
    ann.held("ore").click()
    ann.held("wool").click()
    ann.play(ann.button("Offer to players"))
    for other in (bo, cy):
        other.play(other.button("Accept"))
    expect(ann.button("Trade with Bo")).to_be_visible()
    ann.play(ann.button("Trade with Cy"))
    expect(cy.page.locator(".offer")).to_have_count(0)
    assert cy.hand()["ore"] == hand_of(game, 2)["ore"] + 1


def test_a_knight_moves_the_robber(sit):
    [ann] = sit(allowing("play knight"))
    play_card(ann, "Knight")
    expect(ann.status).to_have_text("Move the robber")
    action = ann.lit.first.get_attribute("data-action")
    ann.play(ann.lit.first)
    expect(ann.page.locator(f"[data-piece='{action}']")).to_be_visible()


def test_choosing_whom_to_rob(sit):
    game = allowing("rob 2")
    [ann] = sit(game, PHONE)
    ann.play(ann.tray.get_by_role("button", name="Cy"))
    assert sum(ann.hand().values()) == sum(hand_of(game, 0).values()) + 1


def test_road_building_places_two_free_roads(sit):
    game = allowing("play road_building")
    [ann] = sit(game)
    play_card(ann, "Road Building")
    for question in ("Place 2 free roads", "Place a free road"):
        expect(ann.status).to_have_text(question)
        ann.play(ann.lit.first)
    expect(ann.page.locator(".piece-new")).to_have_count(2)
    assert ann.hand() == hand_of(game, 0)


def test_year_of_plenty_takes_two_cards(sit):
    game = allowing("play year_of_plenty")
    [ann] = sit(game, PHONE)
    play_card(ann, "Year of Plenty")
    for _ in range(2):
        ann.add("Take", "ore")
    ann.play(ann.button("Take"))
    assert ann.hand()["ore"] == hand_of(game, 0)["ore"] + 2


def test_a_monopoly_takes_all_of_a_good(sit):
    game = allowing("play monopoly")
    [ann] = sit(game)
    good = min(game.view(0)["bank"].items(), key=lambda stock: stock[1])[0]
    play_card(ann, "Monopoly")
    ann.play(ann.button(good))
    assert ann.hand()[good] == sum(hand_of(game, seat)[good] for seat in range(game.players))


def test_a_victory_card_is_read_but_not_played(sit):
    [ann] = sit(position(lambda view, actions: view["me"]["hidden_points"]))
    ann.held("Victory Point").click()
    expect(ann.tray).to_contain_text("Worth 1 point")
    expect(ann.button("Play")).to_have_count(0)


def test_six_players_fit_a_phone(sit):
    game = position(lambda view, actions: view["turn"] > 40 and "end" in actions, players=6)
    [ann] = sit(game, PHONE)
    expect(ann.page.locator(".player")).to_have_count(6)
    for part in ann.page.locator(".player, .action, .held, .dice, .piece").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    assert not ann.scrolls()


def test_a_move_made_while_the_server_is_down_arrives_once(sit, server):
    [ann] = sit(allowing("roll"))
    expect(ann.status).to_be_visible()
    rolls = ann.log.locator("[data-kind=rolled]")
    before = rolls.count()
    server.stop()
    for _ in range(2):
        ann.action("roll").click()
    server.start()
    expect(ann.page.locator("main[aria-busy=false]")).to_be_visible()
    expect(rolls).to_have_count(before + 1)
    expect(ann.notice).to_be_empty()


def test_a_shared_win_is_explained(sit):
    game = shared_win()
    [ann] = sit(game, PHONE)
    results = ann.page.locator(".results")
    expect(results).to_contain_text("You share the win with")
    expect(results).to_contain_text("Nobody could reach 20 points")
    expect(results.locator("tr[data-won=true]")).to_have_count(len(game.winners))


def test_the_bank_has_room_for_the_dice_deck(sit):
    [ann] = sit(position(lambda view, actions: True, players=5, dice="deck"))
    bank = ann.page.get_by_role("region", name="Bank")
    expect(bank).to_be_visible()
    boxes = [pile.bounding_box() for pile in bank.locator("> span").all()]
    assert all(b["x"] - a["x"] - a["width"] >= 4 for a, b in pairwise(boxes))


def test_the_help_explains_the_special_building_phase(sit):
    [ann] = sit(position(lambda view, actions: True, players=5))
    ann.button("How to play").click()
    expect(ann.page.get_by_role("dialog")).to_contain_text("everyone else may build")
