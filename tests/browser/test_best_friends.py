import pytest
from playwright.sync_api import expect

from tests.browser.person import DESKTOP, PHONE
from tests.browser.positions import allowing, earning, hand_of

pytestmark = pytest.mark.browser

FRIENDS = {"best_friends": "classic"}


def expect_tokens(person, game, seat, change):
    before = game.view(0)["players"][seat]["counters"]["tokens"]
    expect(person.counter(seat, "Favour tokens")).to_have_text(f"Favour tokens{before + change}")


def redeem(sit_still, token, guild, device=DESKTOP):
    game = allowing(f"redeem {token}", **FRIENDS)
    [ann] = sit_still(game, device)
    ann.action("guilds").click()
    ann.play(ann.action(guild))
    return game, ann


def two_gifts(game):
    return {"gift ore to 1", "gift wool to 1"} <= set(map(str, game.legal_actions(0)))


def test_a_gift_is_refused_and_then_accepted(sit_still):
    game = allowing("gift", two_gifts, **FRIENDS)
    ann, bo = sit_still(game, DESKTOP, PHONE)
    for good, answer in (("ore", "Refuse"), ("wool", "Accept")):
        ann.action("gift").click()
        ann.held(good).click()
        ann.play(ann.offered("To").filter(has_text="Bo"))
        expect(bo.tray).to_contain_text(f"Ann offers you one {good}")
        expect(ann.status).to_have_text("Bo is weighing a gift from Ann")
        bo.play(bo.button(answer))
        expect(ann.status).to_contain_text("end your turn")
    expect(ann.log).to_contain_text("Bo refused the gift from Ann")
    assert bo.hand() == hand_of(game, 1) | {"wool": hand_of(game, 1)["wool"] + 1}
    expect_tokens(bo, game, 0, 1)
    expect(ann.action("guilds").get_by_label("ready next turn").first).to_be_visible()
    ann.action("gift").click(force=True)
    expect(ann.notice).to_contain_text("already made")


def test_a_harmless_robber_is_marked_and_earns(sit_still):
    game = earning("token", "robber", **FRIENDS)
    [ann] = sit_still(game)
    expect(ann.page.locator(".legend")).to_contain_text("Earns favour tokens")
    ann.play(ann.earning("token"))
    expect_tokens(ann, game, 0, 1)


def test_sparing_on_the_desert_earns(sit_still):
    game = allowing("spare", lambda game: game.view(0)["piles"]["tokens"], **FRIENDS)
    [ann] = sit_still(game, PHONE)
    expect(ann.tray.locator(".pick").first).to_be_visible()
    ann.play(ann.button("Steal nothing, and draw a token"))
    expect_tokens(ann, game, 0, 1)
    assert ann.hand() == hand_of(game, 0)


def test_a_joining_road_is_marked_and_earns(sit_still):
    game = earning("token", "road", **FRIENDS)
    [ann] = sit_still(game)
    ann.action("road").click()
    ann.play(ann.earning("token"))
    expect(ann.log).to_contain_text("Ann linked up with")
    expect_tokens(ann, game, 0, 3)


def test_the_traders_swap_twice(sit_still):
    game, ann = redeem(sit_still, "wagon", "traders", PHONE)
    for _ in range(2):
        expect(ann.status).to_have_text("Trade with the bank at 1:1")
        ann.deal()
    expect(ann.tray).to_be_hidden()
    assert sum(ann.hand().values()) == sum(hand_of(game, 0).values())
    expect_tokens(ann, game, 0, -1)


def test_the_merchants_give_a_card(sit_still):
    game, ann = redeem(sit_still, "ship", "merchants")
    ann.add("Take", "ore")
    ann.play(ann.button("Take"))
    assert ann.hand()["ore"] == hand_of(game, 0)["ore"] + 1


def test_the_road_builders_build(sit_still):
    game, ann = redeem(sit_still, "shovel", "road_builders")
    ann.play(ann.lit.first)
    expect(ann.page.locator(".piece-new")).to_have_count(1)
    assert ann.hand() == hand_of(game, 0)


def test_the_scholars_give_a_development_card(sit_still):
    game, ann = redeem(sit_still, "book", "scholars", PHONE)
    held = game.view(0)["players"][0]["counters"]["development_cards"]
    expect(ann.counter(0, "Development cards")).to_contain_text(str(held + 1))
    expect_tokens(ann, game, 0, -2)


def test_the_master_builders_give_a_point(sit_still):
    game, ann = redeem(sit_still, "compass", "master_builders")
    view = game.view(0)
    expect(ann.counter(0, "Points")).to_contain_text(f"Points{view['players'][0]['points'] + 1}")
    ann.action("guilds").click()
    guild = ann.tray.get_by_role("listitem").filter(has_text="Master builders")
    expect(guild).to_contain_text(f"{view['guilds'][-1]['redeemed'] + 2} redeemed")


def test_a_token_is_exchanged(sit_still):
    game = allowing("exchange token", **FRIENDS)
    [ann] = sit_still(game, PHONE)
    ann.action("guilds").click()
    ann.play(ann.button("Exchange"))
    expect_tokens(ann, game, 0, 1)
    ann.play(ann.tray.locator(".pick").first)
    expect_tokens(ann, game, 0, 0)
    ann.action("guilds").click()
    ann.button("Exchange").click(force=True)
    expect(ann.notice).to_contain_text("already exchanged")
