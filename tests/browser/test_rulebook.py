"""The rulebook: finding a rule, its address, and the ways to it from a table."""

import re

import pytest
from playwright.sync_api import expect

import landnam
from tests.browser.person import BARRED_PHONE, DESKTOP
from tests.browser.positions import position
from tests.browser.test_waiting_room import open_room

BROKEN = "base/a-settlement-breaks-the-longest-road"


def heading(person, address):
    return person.page.locator(f"[data-address='{address}'] > header").get_by_role("heading")


def expect_open_at(person, address):
    expect(heading(person, address)).to_be_in_viewport()
    expect(person.page).to_have_url(re.compile(rf"\?rules={address}$"))


def follow_the_notice(person):
    person.page.locator(".notice").get_by_role("link", name="Rule").click()


@pytest.mark.parametrize(
    ("language", "book", "query", "words"),
    [
        ("en", "Rulebook", "broken longest road", "build a settlement"),
        ("cs", "Pravidla her", "prerusena nejdelsi cesta", "Vesnici smíte"),
        ("pl", "Instrukcja", "przerwana najdluzsza droga", "zbudować osadę"),
        ("sk", "Pravidlá hier", "prerusena najdlhsia cesta", "Dedinu smiete"),
    ],
)
def test_a_phone_finds_the_rule_on_a_broken_longest_road(visit, language, book, query, words):
    ann = visit(device=BARRED_PHONE, locale=language, reduced_motion="reduce")
    ann.page.get_by_role("link", name=book).tap()
    ann.page.get_by_role("searchbox").fill(query)
    ann.page.locator(".book-hits").get_by_role("link").first.tap()
    expect_open_at(ann, BROKEN)
    section = ann.page.locator(f"[data-address='{BROKEN}']")
    expect(section.locator("p").first).to_contain_text(words)
    expect(section.locator("figure")).to_be_in_viewport()
    assert ann.page.locator(".book-page").evaluate("x => x.scrollWidth <= x.clientWidth")

    ann.page.go_back()
    expect(ann.page.get_by_role("searchbox")).to_have_value(query)


def test_a_hit_deep_in_a_long_section_is_brought_into_sight(visit):
    ann = visit("/?rules", BARRED_PHONE)
    ann.page.get_by_role("searchbox").fill("warlord")
    ann.page.get_by_role("link", name="Politics cards").tap()
    expect(ann.page.locator("td mark")).to_be_in_viewport()


def test_the_book_is_fetched_only_when_opened_and_only_in_one_language(visit):
    ann = visit(locale="cs")
    book = ann.page.get_by_role("link", name="Pravidla her")
    expect(book).to_be_visible()
    fetched = "performance.getEntriesByType('resource').map(({ name }) => name).join()"
    assert "Inside" not in ann.page.evaluate(fetched)
    book.click()
    expect(ann.page.locator(".book-shelf").first).to_be_visible()
    assert set(re.findall(r"/assets/(en|pl|cs|sk)-", ann.page.evaluate(fetched))) == {"cs"}


def test_a_shared_address_opens_its_rule_survives_a_reload_and_closes_to_the_lobby(visit, server):
    ann = visit("/?rules=base/harbours")
    expect_open_at(ann, "base/harbours")
    ann.page.locator(".book-margin").get_by_role("link", name="A seven").click()
    ann.page.reload()
    expect_open_at(ann, "base/a-seven")
    ann.button("Close").click()
    expect(ann.page).to_have_url(f"{server.url}/")
    expect(ann.button("Play against bots")).to_be_visible()

    ann.page.goto("/?rules=base/no-such-rule")
    expect(ann.page.get_by_role("dialog")).to_contain_text("nothing at that address")


def test_at_a_table_it_begins_with_that_table_which_plays_on_behind_it(sit_still, server):
    options = {"knights": True, "harbourmaster": True}
    game = landnam.new_game("base", 3, seed=1, **options)
    ann, bo = sit_still(game, DESKTOP, BARRED_PHONE, config={"options": options})
    table = bo.page.url
    book = bo.read_rules()
    chapters = ["The Harbourmaster", "Cities & Knights", "The base game"]
    expect(book.locator(".book-shelf a")).to_have_text(chapters)
    book.get_by_role("link", name="Cities & Knights").click()
    book.get_by_role("button", name="Link to this rule").first.click()
    expect(book.get_by_role("textbox")).to_have_value(f"{server.url}/?rules=cities-knights")

    expect(bo.button("Back to the table")).to_be_visible()
    ann.play(ann.lit.first)
    ann.play(ann.lit.first)
    bo.button("Your move").click()
    expect(bo.page).to_have_url(table)
    expect(bo.lit.first).to_be_visible()


def test_a_book_that_cannot_be_fetched_says_so(visit):
    ann = visit(device=BARRED_PHONE)
    broken = {"body": "throw new Error()", "content_type": "text/javascript"}
    ann.page.route("**/Inside-*.js", lambda route: route.fulfill(**broken))
    ann.page.get_by_role("link", name="Rulebook").tap()
    expect(ann.page.locator(".book-page")).to_contain_text("eload")


def test_a_waiting_room_at_sea_lists_the_rules_of_ships_too(visit):
    ann = visit()
    ann.pick_game("The Four Islands")
    open_room(ann)
    ann.page.get_by_role("link", name="How to play").click()
    chapters = ["The Four Islands", "Seafarers", "The base game"]
    expect(ann.page.locator(".book-shelf a")).to_have_text(chapters)


def test_a_closed_choice_and_a_piece_lead_to_their_rules(sit_still):
    def cannot_build_a_city(view, actions):
        return "end" in actions and view["me"]["hand"].get("ore", 0) < 3

    [ann] = sit_still(position(cannot_build_a_city), BARRED_PHONE)
    ann.action("city").click(force=True)
    follow_the_notice(ann)
    expect_open_at(ann, "base/cities")
    ann.page.go_back()
    expect(ann.page.get_by_role("dialog")).to_have_count(0)

    ann.look()
    box = ann.page.locator("[data-piece^=robber]").bounding_box()
    ann.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    follow_the_notice(ann)
    expect_open_at(ann, "base/the-robber")


def test_leaving_the_book_by_escape_keeps_a_trade_that_is_half_made(sit_still):
    [ann] = sit_still(position(lambda view, actions: "end" in actions and view["me"]["hand"]))
    ann.action("trade").click()
    expect(ann.read_rules()).to_contain_text("Costs")
    ann.page.keyboard.press("Escape")
    expect(ann.page.get_by_role("dialog")).to_have_count(0)
    expect(ann.tray).to_contain_text("You get")


def test_the_dice_game_leads_to_its_rules_by_a_key(sit_still):
    [ann] = sit_still(landnam.new_game("dice", 1, seed=1))
    ann.page.locator("[data-place^=joker]").first.click(force=True)
    expect(ann.notice).not_to_be_empty()
    ann.press("w")
    expect_open_at(ann, "dice-game/jokers")


def test_a_card_of_the_card_game_leads_to_its_rule_and_stays_open(sit_still):
    [ann] = sit_still(landnam.new_game("cards", 3, seed=1))
    ann.page.get_by_role("button", name=re.compile("^Library")).click()
    card = ann.page.get_by_role("dialog", name="Library")
    card.get_by_role("link", name="Rule").first.click()
    expect_open_at(ann, "card-game/library")
    ann.button("Your move").click()
    expect(card).to_be_visible()


def test_a_rule_that_is_passed_on_from_a_table_is_that_games_rule(visit):
    expect_open_at(visit("/?rules=choice.city"), "base/cities")
    ann = visit("/?rules=choice.city,at.cards")
    expect(ann.page).to_have_url(re.compile(r"\?rules=card-game/"))
