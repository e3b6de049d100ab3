"""Every kind of page, in every language, by day and by night."""

import random
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import landnam
from tests.browser.person import DESKTOP, PHONE
from tests.browser.positions import finished
from tests.browser.sweep import CHECK, LANGUAGES

pytestmark = pytest.mark.browser

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
FAULTS = """async (only) =>
    (await axe.run({ resultTypes: ["violations"], ...(only && { runOnly: [only] }) })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map((x) => `${id} at ${x.target}: ${x.failureSummary}`))"""
TABLES = {
    "base": ("base", 4, {}),
    "overlays": ("base", 6, {"helpers": "tiles", "best_friends": "big-box"}),
    "new-york": ("new-york", 4, {"erie_canal": True}),
    "voyage": ("treasure-islands", 4, {}),
    "canal": ("great-canal", 4, {}),
    "enchanted": ("enchanted-land", 3, {}),
    "dice": ("dice", 3, {}),
    "dice-plus": ("dice-plus", 4, {}),
    "cards": ("cards", 4, {}),
}


def under_way(name, players, options):
    """Some turns in, with seat 0 free to end its own."""
    game, chooser = landnam.new_game(name, players, seed=3, **options), random.Random(3)
    while True:
        actions = game.legal_actions(seat := game.waiting_for[0])
        own = seat == game.view(0)["active"] == 0
        if own and game.turn > 4 * players and any(x.kind == "end" for x in actions):
            return game
        game.play(seat, chooser.choice(actions))


def faults(person, only=None):
    if not person.page.evaluate("'axe' in window"):
        person.page.evaluate(AXE.read_text())
    return person.page.evaluate(FAULTS, only)


def prefer(person, name, value):
    """As another tab of the same browser would."""
    person.page.evaluate(
        """([name, value]) => {
            localStorage.setItem(`landnam.${name}`, JSON.stringify(value));
            dispatchEvent(new Event("storage"));
        }""",
        [name, value],
    )
    attribute = {"language": "lang", "theme": "data-theme"}[name]
    expect(person.page.locator("html")).to_have_attribute(attribute, value)


def flaws(phone):
    """What is wrong with the page on show, in any language or theme."""
    found = []
    # The tables themselves are measured in test_layout.py.
    if phone.page.locator("dialog[open]").count() or not phone.page.locator("main .menu").count():
        for language in reversed(LANGUAGES):
            prefer(phone, "language", language)
            found += [f"{language}: {flaw}" for flaw in phone.page.evaluate(CHECK, {})["faults"]]
    for theme, only in (("dark", "color-contrast"), ("light", None)):
        prefer(phone, "theme", theme)
        found += [f"{theme}: {fault}" for fault in faults(phone, only)]
    return found


def test_the_lobby_and_a_gathering_table(visit):
    person = visit(device=PHONE, reduced_motion="reduce")
    person.page.get_by_text("Board and rules").click()
    person.choose("Seat 2", "Friend")
    found = flaws(person)
    person.button("Invite a friend").click()
    expect(person.page.get_by_text("The table is gathering")).to_be_visible()
    assert found + flaws(person) == []


@pytest.mark.parametrize("kind", TABLES)
def test_each_kind_of_table_and_its_rules(sit_still, kind):
    [ann] = sit_still(under_way(*TABLES[kind]), PHONE, config={"timer": 3600})
    expect(ann.button("How to play")).to_be_visible()
    found = flaws(ann)
    ann.page.set_viewport_size(DESKTOP["viewport"])
    found += faults(ann)
    ann.page.set_viewport_size(PHONE["viewport"])
    ann.button("How to play").click()
    expect(ann.page.get_by_role("dialog")).to_contain_text(re.compile(r"(\w+\W+){60}"))
    assert found + flaws(ann) == []


def test_trading_and_the_settings(sit_still):
    [ann] = sit_still(under_way(*TABLES["base"]), PHONE)
    ann.action("trade").click()
    expect(ann.tray).to_contain_text("You get")
    found = flaws(ann)
    ann.settings()
    assert found + flaws(ann) == []


def test_the_results_the_charts_and_the_replay(sit_still):
    [ann] = sit_still(finished("base", 4, points_to_win=6), PHONE)
    expect(ann.button("Charts")).to_be_visible()
    found = flaws(ann)
    ann.button("Charts").click()
    expect(ann.page.locator(".fairness")).to_be_visible()
    found += flaws(ann)
    ann.page.goto(f"{ann.page.url}/replay#move=60")
    expect(ann.page.get_by_role("slider")).to_be_visible()
    assert found + flaws(ann) == []


def test_each_player_has_their_own_language(server, visit):
    tickets = server.lay_out(under_way(*TABLES["base"]))
    path = f"/t/{tickets[0]['table']}"
    ann = visit(path, tickets=tickets[:1], locale="pl-PL")
    bo = visit(path, tickets=tickets[1:2], locale="de-DE")
    expect(ann.page.locator("html")).to_have_attribute("lang", "pl")
    expect(ann.page).to_have_title(re.compile("Twój ruch"))
    expect(bo.log).to_contain_text("rolled")
    bo.settings().get_by_label("Language").select_option("Čeština")
    bo.page.reload()
    expect(bo.page.locator("html")).to_have_attribute("lang", "cs")
    expect(bo.log).to_contain_text("Ann")
    expect(bo.log).not_to_contain_text("rolled")


def test_a_refusal_comes_in_the_players_language(visit):
    person = visit("/t/nowhere", locale="sk")
    expect(
        person.page.get_by_role("heading", name=re.compile("stôl", re.IGNORECASE))
    ).to_be_visible()


def test_the_device_decides_on_darkness_and_motion(sit):
    [ann] = sit(landnam.new_game(seed=1), color_scheme="dark", reduced_motion="reduce")
    ann.play(ann.lit.first)
    expect(ann.page.locator("html")).to_have_attribute("data-theme", "dark")
    assert ann.page.evaluate("document.getAnimations().length") == 0
    ann.settings().get_by_label("Colours").select_option("Light")
    expect(ann.page.locator("html")).to_have_attribute("data-theme", "light")


def test_the_board_is_told_in_words_and_each_seat_has_a_shape(sit_still):
    [ann] = sit_still(under_way(*TABLES["overlays"]))
    told = ann.page.locator(".narration")
    expect(told).to_contain_text(re.compile(r"Row A: A1 \w+"))
    expect(told).to_contain_text(re.compile(r"Flo: .*settlement at", re.IGNORECASE))
    expect(ann.page.get_by_role("log")).to_contain_text("Flo rolled")
    shapes = ann.page.locator(".player .avatar .seat-mark").evaluate_all(
        "marks => marks.map((mark) => getComputedStyle(mark, '::before').clipPath)"
    )
    assert len(set(shapes)) == 6
