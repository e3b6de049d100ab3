import re

import pytest
from playwright.sync_api import expect

from tests.browser.card_tables import CardPlayer, arranged
from tests.browser.person import DESKTOP, PHONE
from tests.browser.sweep import CHECK

pytestmark = pytest.mark.browser

HAND = "Your hand"
MOST_MOVES = 200
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}


@pytest.fixture
def deal(sit_still):
    def deal(*devices, **position):
        people = sit_still(arranged(**position), *devices, arranged=True)
        return [CardPlayer(person) for person in people]

    return deal


def test_exchanges_with_the_market_and_the_deck(deal):
    [ann] = deal(
        hands=[{"wool": 3, "brick": 1}],
        built=["road road road road"],
        market={"ore": 3, "grain": 2},
    )
    ann.pick("Market", "ore")
    ann.button("Cancel").click()
    ann.pick("Market", "grain", "ore")
    ann.pick(HAND, "wool", "wool")
    ann.play(ann.confirm)
    assert ann.hand() == {"wool": 1, "brick": 1, "grain": 1, "ore": 1}
    ann.deck.press("Enter")
    ann.cards(HAND, "brick").press("Enter")
    ann.play(ann.confirm)
    expect(ann.button("Discards: 1 card")).to_be_visible()
    ann.deck.click()
    expect(ann.person.notice).to_have_text("You have too few exchanges left this turn.")


def test_an_exchange_that_the_server_has_begun(sit_still):
    game = arranged(hands=[{"wool": 2}], built=["road road"], market={"ore": 5})
    game.play(0, "swap 2 with market")
    ann = CardPlayer(*sit_still(game, arranged=True))
    ann.pick("Market", "ore", "ore")
    ann.play(ann.confirm)
    ann.pick(HAND, "wool", "wool")
    ann.play(ann.confirm)
    assert ann.hand() == {"ore": 2}


def test_pulling_from_an_opponent_whose_hand_is_not_on_the_page(deal):
    ann, bo = deal(
        SMALL_PHONE,
        DESKTOP,
        players=6,
        hands=[{"wool": 2}, {"lumber": 3}],
        built=["road road"],
        market={"ore": 5},
    )
    ann.approach("Bo")
    expect(ann.dialog).to_contain_text("3 cards in hand")
    assert "3 lumber" not in ann.page.content()
    expect(ann.page.locator("[data-good=lumber]")).to_have_count(0)
    ann.play(ann.button("Pull 2 cards"))
    expect(ann.cards(HAND, "lumber")).to_contain_text("pulled: 2")
    ann.pick(HAND, "wool", "lumber")
    ann.play(ann.confirm)
    assert ann.hand() == {"wool": 1, "lumber": 1}
    expect(bo.news).to_contain_text("from your hand and gave you")
    assert ann.page.locator("main").evaluate("main => main.scrollHeight <= main.clientHeight")


def test_the_library_and_the_guild(deal):
    [ann] = deal(
        hands=[{"wool": 1}, {"ore": 1, "grain": 1}, {"brick": 2}],
        built=[
            "settlement city city library merchant_guild",
            "",
            "settlement city city church town_hall",
        ],
    )
    ann.approach("Bo")
    expect(ann.button("Guild: take a card")).to_be_disabled()
    ann.play(ann.button("Library: see the hand"))
    ann.pick("Bo\N{RIGHT SINGLE QUOTATION MARK}s hand", "ore")
    ann.play(ann.confirm)
    ann.pick(HAND, "wool")
    ann.play(ann.confirm)
    ann.approach("Cy")
    ann.play(ann.button("Guild: take a card"))
    assert ann.hand() == {"ore": 1, "brick": 1}


def test_three_for_one_the_university_and_taking_a_road(deal):
    ann, bo = deal(
        PHONE,
        DESKTOP,
        players=2,
        hands=[{"lumber": 1, "wool": 4, "grain": 1, "ore": 3}],
        built=["city university", "road road road"],
    )
    expect(ann.person.action("road")).to_contain_text("from Bo")
    ann.build("road", "1 lumber 3 wool")
    expect(bo.news).to_have_text("Ann took a road from you!")
    expect(bo.place("Ann").get_by_role("button", name="Road, side B")).to_be_visible()
    ann.build("knight", "1 wool 1 grain")
    assert ann.hand() == {"ore": 3}
    ann.person.action("road").click()
    expect(ann.dialog).to_contain_text("You have already done that this turn.")


def test_destiny_and_the_brigands_with_a_spectator(deal, visit):
    hand = {"lumber": 1, "brick": 1, "wool": 10, "grain": 3, "ore": 3}
    [ann] = deal(hands=[hand], event="brigand_attack")
    guest = CardPlayer(visit(ann.page.url, reduced_motion="reduce"))
    ann.build("settlement")
    ann.play(ann.button("Flip it"))
    expect(guest.button("Destiny: anticlockwise")).to_be_visible()
    ann.build("city")
    expect(ann.news).to_contain_text("Brigand Attack!")
    expect(guest.status).to_have_text("Ann is discarding to the brigands")
    expect(guest.cards(HAND)).to_have_count(0)
    ann.pick(HAND, "wool", "wool")
    ann.play(ann.confirm)
    assert ann.hand() == {"wool": 7}


def boxes(things):
    return things.evaluate_all("all => all.map(x => x.getBoundingClientRect().toJSON())")


def test_cards_that_arrive_move_none_that_are_there(deal):
    [ann] = deal(
        PHONE,
        hands=[{"lumber": 1, "wool": 8, "ore": 2}],
        market={"brick": 1, "grain": 3, "ore": 1},
    )
    market, kept = ann.cards("Market"), ann.cards(HAND, "wool").or_(ann.cards(HAND, "ore"))
    before = boxes(market), boxes(kept)
    market.nth(2).tap()
    ann.pick(HAND, "lumber")
    ann.play(ann.confirm)
    assert ann.hand() == {"wool": 8, "grain": 1, "ore": 2}
    assert (boxes(market), boxes(kept)) == before
    goods = market.evaluate_all("all => all.map(card => card.dataset.good)")
    assert goods == ["brick", "grain", "lumber", "grain", "ore"]


def test_each_count_in_a_full_hand_lies_on_its_own_card_only(deal):
    hand = {"lumber": 4, "brick": 1, "wool": 10, "grain": 3, "ore": 3}
    [ann] = deal(SMALL_PHONE, hands=[hand])
    assert ann.hand() == hand
    cards = boxes(ann.cards(HAND))
    for n, count in enumerate(boxes(ann.cards(HAND).locator(".badge"))):
        under = [x for x in cards if x["left"] < count["right"] and count["left"] < x["right"]]
        assert under == [cards[n]]


def test_ending_a_turn_asks_first_only_while_something_is_left_to_do(deal):
    ann, bo, cy = deal(
        PHONE,
        DESKTOP,
        DESKTOP,
        hands=[{"lumber": 1, "brick": 1}, {"ore": 1}, {"wool": 1}],
        built=["", "", "city merchant_guild"],
    )
    end = ann.person.action("end")
    [spot] = boxes(end)
    end.tap()
    expect(ann.status).to_have_text("You can still build a road. End your turn?")
    assert boxes(ann.button("End it anyway"))[0]["right"] < spot["right"] - spot["width"] / 2 - 20
    ann.play(ann.button("Keep playing"))
    expect(ann.status).to_contain_text("Trade with the market")
    ann.play(end)
    ann.play(ann.button("End it anyway"))
    bo.play(bo.person.action("end"))
    # Cy leads, so the Guild has nobody to take from.
    cy.play(cy.person.action("end"))
    expect(ann.status).to_contain_text("Trade with the market")


def test_ending_a_turn_warns_of_the_guilds_free_card(deal):
    [ann] = deal(
        hands=[{}, {"ore": 1}],
        built=["city merchant_guild", "settlement city city church town_hall"],
    )
    ann.play(ann.person.action("end"))
    expect(ann.status).to_have_text("Your Guild can still take a card. End your turn?")


def test_the_brigands_news_covers_nothing_and_reading_a_card_keeps_the_picks(deal):
    hand = {"wool": 10, "grain": 2, "ore": 3}
    [ann] = deal(SMALL_PHONE, players=6, hands=[hand], event="brigand_attack")
    ann.build("city", "2 grain 3 ore")
    expect(ann.news).to_contain_text("Brigand Attack!")
    seen = ann.page.evaluate(CHECK, {"board": ".cg-board"})
    assert seen["faults"] + seen["intruders"] == []
    ann.pick(HAND, "wool", "wool")
    ann.play(ann.person.action("library"))
    expect(ann.dialog).to_be_visible()
    ann.page.keyboard.press("Escape")
    expect(ann.dialog).to_be_hidden()
    expect(ann.confirm).to_have_text("Discard 2/3")


def test_a_rivals_line_has_the_bots_level_and_opens_all_that_can_be_done(sit_still):
    built = ["road road city library settlement city merchant_guild"]
    built.append("road road road knight settlement settlement city city city church citadel")
    game = arranged(hands=[{"wool": 2}, {"ore": 3}], built=built, players=4)
    ann = CardPlayer(*sit_still(game, SMALL_PHONE, bots=[1], arranged=True))
    line = ann.page.locator(".cg-line").first
    expect(line.locator(".bot-level")).to_be_visible()
    expect(line.get_by_role("button")).to_have_accessible_name(re.compile("Normal"))
    line.tap()
    expect(ann.dialog).to_contain_text("Citadel. Your first three roads are safe.")
    expect(ann.dialog.locator(".primary")).to_have_count(4)
    for width, height in ((360, 560), (800, 360)):
        ann.page.set_viewport_size({"width": width, "height": height})
        assert ann.page.evaluate(CHECK, {"board": ".cg-board"})["faults"] == []


@pytest.mark.parametrize("players", [2, 3])
def test_the_rules_speak_of_destiny_only_where_it_is_played(deal, players):
    [ann] = deal(players=players)
    rules = ann.person.read_rules()
    expect(rules).to_contain_text("Roads and knights change hands")
    assert ("destiny" in rules.inner_text()) == (players > 2)


def test_the_log_is_spoken_in_the_right_case(sit_still):
    game = arranged(hands=[{"wool": 1}], market={"brick": 5})
    for action in ("swap 1 with market", "take brick", "give wool"):
        game.play(0, action)
    [ann] = sit_still(game, arranged=True, locale="pl")
    for said in ("1 glinę", "1 wełnę"):
        expect(ann.log.get_by_role("img", name=said, exact=True).last).to_be_visible()


def test_a_whole_game_from_the_lobby(visit):
    person = visit(reduced_motion="reduce")
    person.start_duel("Card Game", "Random")
    ann = CardPlayer(person)
    expect(person.log).to_contain_text("The hands and the market were dealt")
    results = ann.page.locator(".results")
    for _ in range(MOST_MOVES):
        ann.page.locator(".results, .cg-dock[data-mine=true]").first.wait_for()
        if results.count():
            break
        ann.move()
    expect(results).to_contain_text("Points after")
    expect(person.log).to_contain_text("won with")
