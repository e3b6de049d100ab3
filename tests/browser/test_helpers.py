import pytest
from playwright.sync_api import expect

from tests.browser.person import DESKTOP, PHONE
from tests.browser.positions import allowing, hand_of

pytestmark = pytest.mark.browser

SPELLINGS = {"Högni": "hogni"}


def ready_to_use(name, also=lambda game: True):
    edition = "cards" if name in ("Jean", "Sean") else "all-tiles"
    return allowing(f"use {SPELLINGS.get(name, name.lower())}", also, helpers=edition)


def use(sit_still, name, device=DESKTOP, also=lambda game: True):
    game = ready_to_use(name, also)
    [ann] = sit_still(game, device)
    ann.action("helper").click()
    ann.play(ann.button(f"Use {name}"))
    return game, ann


def is_fresh(game):
    return not game.view(0)["helpers"]["held"][0]["used"]


def gained(person, game):
    return sum(person.hand().values()) - sum(hand_of(game, 0).values())


def pick_a_card(person, verb):
    person.tray.locator(".counted-card").first.click()
    person.play(person.button(verb))


def exchange(person):
    """Takes the last helper on display, which every effect must end by offering."""
    expect(person.status).to_contain_text("helper")
    candidate = person.tray.get_by_role("listitem").last
    name = candidate.locator("b").inner_text()
    expect(candidate.locator("p")).to_contain_text(".")
    person.play(candidate.get_by_role("button", name="Take"))
    expect(person.action("helper")).to_contain_text(name)


def test_the_forced_trade_and_a_flip(sit_still):
    game, ann = use(
        sit_still, "Asla", PHONE, lambda game: is_fresh(game) and hand_of(game, 1)["ore"]
    )
    ann.play(ann.button("ore"))
    ann.play(ann.tray.get_by_role("button", name="Bo"))
    expect(ann.status).to_have_text("Give Bo a card in return")
    pick_a_card(ann, "Give")
    ann.play(ann.button("Ask nobody else"))
    ann.play(ann.button("Keep Asla for one more use"))
    expect(ann.action("helper").get_by_label("Asla: moon side, resting")).to_be_visible()
    assert gained(ann, game) == 0


def test_a_road_with_a_substitute_and_a_forced_exchange(sit_still):
    game, ann = use(sit_still, "Yngvi", also=lambda game: not is_fresh(game))
    ann.play(ann.tray.locator(".pick").first)
    ann.play(ann.lit.first)
    assert gained(ann, game) == -2
    expect(ann.tray).to_contain_text("Choose your next helper")
    expect(ann.tray).not_to_contain_text("Keep")
    exchange(ann)


def test_compensation_is_taken_or_passed_up(sit_still):
    game = ready_to_use("Hilda")
    [ann] = sit_still(game, PHONE)
    ann.play(ann.button("Use Hilda"))
    pick_a_card(ann, "Take")
    assert gained(ann, game) == 1
    exchange(ann)

    [ann] = sit_still(game)
    ann.play(ann.button("Not this time"))
    expect(ann.tray).to_be_hidden()
    assert gained(ann, game) == 0


def test_moving_a_road(sit_still):
    _, ann = use(sit_still, "Högni", PHONE)
    places = []
    for question in ("Choose the road to move", "Lay the road in its new place"):
        expect(ann.status).to_have_text(question)
        places.append(ann.lit.first.get_attribute("data-action").split()[-1])
        ann.play(ann.lit.first)
    for place, count in zip(places, (0, 1), strict=True):
        expect(ann.page.locator(f"[data-piece='road {place}']")).to_have_count(count)
    exchange(ann)


@pytest.mark.parametrize(("name", "ask"), [("Thorolf", "spared_discard"), ("Sean", "seven_bonus")])
def test_safety_from_a_seven(sit_still, name, ask):
    game = ready_to_use(name, lambda game: game.view(0)["ask"]["key"] == ask)
    [ann] = sit_still(game)
    ann.play(ann.button(f"Use {name}"))
    if ask == "seven_bonus":
        pick_a_card(ann, "Take")
    assert gained(ann, game) == (ask == "seven_bonus")
    exchange(ann)


def test_choosing_among_three_cards(sit_still):
    game, ann = use(sit_still, "Diara", PHONE)
    ann.play(ann.tray.locator(".pick").last)
    expect(ann.status).to_have_text("Keep one of these cards")
    card = ann.tray.locator(".listing b").first.inner_text()
    ann.play(ann.button("Keep").first)
    expect(ann.held(card)).to_be_visible()
    assert gained(ann, game) == -3
    exchange(ann)


def test_taking_from_a_leader(sit_still):
    game, ann = use(sit_still, "Ryan")
    ann.play(ann.tray.locator(".pick").first)
    expect(ann.tray).to_contain_text("has ")
    pick_a_card(ann, "Take")
    assert gained(ann, game) == 1
    exchange(ann)


def test_building_for_a_knight(sit_still):
    _, ann = use(sit_still, "Gregor")
    action = ann.lit.last.get_attribute("data-action")
    ann.play(ann.lit.last)
    expect(ann.page.locator(f"[data-piece='{action}']")).to_be_visible()
    expect(ann.log).to_contain_text("Ann gave up a knight")
    exchange(ann)


def test_a_run_of_trades(sit_still):
    game, ann = use(sit_still, "Stina", PHONE, lambda game: sum(hand_of(game, 0).values()) > 3)
    expect(ann.button("Done")).to_have_count(0)
    ann.deal()
    ann.play(ann.button("Done"))
    assert gained(ann, game) == -1
    exchange(ann)


def test_a_rate_for_the_whole_turn(sit_still):
    game, ann = use(
        sit_still, "Jean", also=lambda game: 2 not in game.view(0)["me"]["rates"].values()
    )
    ann.deal()
    assert gained(ann, game) == -1
    exchange(ann)
    ann.action("trade").click()
    expect(ann.tray.get_by_text("2:1")).to_have_count(1)


def test_the_robber_goes_to_the_desert(sit_still):
    game, ann = use(sit_still, "Digur")
    [desert] = (at for at, land in game.view(0)["hexes"].items() if land["terrain"] == "desert")
    expect(ann.page.locator(f"[data-piece='robber {desert}']")).to_be_visible()
    assert gained(ann, game) == 1
    exchange(ann)


def test_the_robbers_resource(sit_still):
    def off_the_desert(game):
        view = game.view(0)
        [at] = (piece["at"] for piece in view["pieces"] if piece["kind"] == "robber")
        return view["hexes"][at]["terrain"] != "desert"

    game, ann = use(sit_still, "Kaja", also=off_the_desert)
    assert gained(ann, game) == 1
    exchange(ann)


def test_swapping_a_development_card(sit_still):
    _, ann = use(sit_still, "Carla")
    ann.play(ann.button("Swap").first)
    expect(ann.log.locator("[data-kind=card_returned]").last).to_contain_text("Ann put")
    exchange(ann)


def test_every_helper_can_be_read(sit_still):
    [ann] = sit_still(allowing("roll", helpers="cards"), PHONE)
    dialog = ann.page.get_by_role("dialog")
    ann.button("All helpers").click()
    expect(dialog.get_by_role("listitem")).to_have_count(10)
    ann.button("Close").click()
    ann.page.locator(".player").nth(2).click()
    expect(dialog).to_contain_text("A side, ready")
    expect(dialog).to_contain_text("Demand one resource")
