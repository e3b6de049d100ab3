"""Opening a page is what takes time, so each test plays many cards at one table."""

import pytest
from playwright.sync_api import expect

from tests.browser.person import DESKTOP, PHONE
from tests.browser.positions import finished
from tests.browser.realms import dragon_hunt, last_dig, lucky, neighbours

pytestmark = pytest.mark.browser


def play_card(person, kind):
    # These hands hold more cards than a game allows, so only the edge of each shows.
    person.page.locator(f"[data-card={kind}]").click(position={"x": 4, "y": 20})
    person.play(person.tray.get_by_role("button", name="Play"))


def pick(person, name):
    person.play(person.tray.get_by_role("button", name=name))


def place(person, at):
    return person.page.locator(f".target[data-at='{at}']")


def order(person, at, key):
    """Taps a knight on the board, and then one of its orders."""
    place(person, at).click()
    person.play(person.action(f"here-{key}"))


def knight(person, at, level, active):
    state = f"[data-level='{level}'][data-active={str(active).lower()}]"
    return person.page.locator(f"[data-piece='knight {at}']{state}")


def holds(person, **cards):
    assert {good: count for good, count in person.hand().items() if count} == cards


def test_science_cards_and_improvements(sit_still):
    table = neighbours()
    city, town, post = map(table.at, ["C2.N", "C2.S", "C3.N"])
    table.put_knight(0, post, "C2.NE")
    table.improve(0, science=2)
    table.deal(0, paper=6, brick=2)
    cards = "alchemist crane engineer inventor irrigation medicine mining road_building smith"
    table.give_progress(0, **dict.fromkeys(cards.split(), 1))
    game = lucky(
        table,
        ["play alchemist", "set dice 2 3"],
        lambda events: any(event["kind"] == "victory_card_drawn" for event in events),
    )
    [ann] = sit_still(game, PHONE, arranged=True)

    play_card(ann, "alchemist")
    ann.button("Red 2").click()
    ann.button("Yellow 3").click()
    expect(ann.tray.get_by_role("img", name="1 grain")).to_be_visible()
    pick(ann, "Roll 5")
    expect(ann.page.locator(".announcements")).to_contain_text("Ann drew Printer")
    expect(ann.counter(0, "Points")).to_contain_text("4")

    play_card(ann, "crane")
    pick(ann, "Science")
    play_card(ann, "irrigation")
    play_card(ann, "mining")
    holds(ann, paper=4, brick=2, grain=5, ore=2)

    play_card(ann, "medicine")
    ann.play(place(ann, town))
    expect(ann.piece("city", town)).to_be_attached()
    play_card(ann, "engineer")
    ann.play(place(ann, town))
    ann.action("wall").click()
    ann.play(place(ann, city))
    expect(ann.counter(0, "Cards in hand")).to_contain_text("/11")

    ann.action("improve_science").click()
    pick(ann, "Improve to level 4")
    ann.play(place(ann, city))
    expect(ann.piece("metropolis", city)).to_be_attached()
    holds(ann, grain=4)

    play_card(ann, "inventor")
    ann.play(place(ann, "B1"))
    ann.play(place(ann, "B2"))
    expect(ann.log).to_contain_text("Ann swapped the numbers 9 and 3")

    play_card(ann, "smith")
    ann.play(place(ann, post))
    pick(ann, "Promote no more")
    expect(knight(ann, post, 2, False)).to_be_attached()

    play_card(ann, "road_building")
    ann.play(ann.lit.first)
    ann.play(ann.lit.first)
    expect(ann.action("road").get_by_title("8 left")).to_be_attached()
    assert not ann.scrolls()


def test_trade_and_politics_cards(sit_still):
    table = neighbours()
    border, refuge, guard, post = map(table.at, ["C3.NE", "B3.NE", "C4.NE", "C3.N"])
    table.put_knight(1, border)
    table.put_knight(1, guard, level=2)
    table.roll()
    table.deal(0, lumber=1)
    table.deal(1, ore=3, wool=4, coin=2, cloth=1, brick=3)
    trade = "commercial_harbor master_merchant merchant merchant_fleet"
    politics = "bishop deserter diplomat intrigue saboteur spy wedding"
    cards = f"{trade} resource_monopoly trade_monopoly {politics}"
    table.give_progress(0, **dict.fromkeys(cards.split(), 1))
    table.give_progress(1, warlord=1)
    ann, bo = sit_still(lucky(table), DESKTOP, PHONE, arranged=True)

    play_card(ann, "resource_monopoly")
    expect(ann.tray).to_contain_text("up to two")
    pick(ann, "ore")
    play_card(ann, "trade_monopoly")
    pick(ann, "coin")
    holds(ann, lumber=1, ore=2, coin=1)

    play_card(ann, "commercial_harbor")
    pick(ann, "1 lumber")
    pick(ann, "Bo")
    bo.add("Give", "cloth")
    pick(bo, "Give")
    expect(ann.held("cloth")).to_have_accessible_name("1 cloth")

    play_card(ann, "master_merchant")
    pick(ann, "Bo")
    ann.add("Take", "lumber")
    ann.add("Take", "coin")
    pick(ann, "Take")
    holds(ann, lumber=1, ore=2, coin=2, cloth=1)

    play_card(ann, "wedding")
    bo.add("Give", "ore")
    bo.add("Give", "wool")
    pick(bo, "Give")
    expect(ann.held("ore")).to_have_accessible_name("3 ore")

    play_card(ann, "saboteur")
    expect(bo.page.locator(".announcements")).to_contain_text("The card says: “Every opponent")
    expect(bo.status).to_contain_text("A Saboteur!")
    for _ in range(3):
        bo.add("Discard", "wool")
    pick(bo, "Discard")
    holds(bo, brick=3)
    expect(ann.status).to_contain_text("end your turn")

    play_card(ann, "bishop")
    ann.play(place(ann, "C4"))
    assert ann.hand()["brick"] == 1

    play_card(ann, "merchant")
    ann.play(place(ann, "B2"))
    expect(bo.piece("merchant", "B2")).to_be_attached()
    play_card(ann, "merchant_fleet")
    pick(ann, "coin")
    ann.action("trade").click()
    expect(ann.tray.locator(".rate:enabled")).to_have_text(["2:1", "2:1"])

    play_card(ann, "intrigue")
    ann.play(place(ann, border))
    bo.play(place(bo, refuge))
    expect(ann.piece("knight", refuge)).to_be_attached()

    play_card(ann, "deserter")
    pick(ann, "Bo")
    bo.play(place(bo, guard))
    ann.play(place(ann, post))
    expect(knight(ann, post, 2, False)).to_be_attached()
    expect(ann.piece("knight", guard)).to_have_count(0)

    play_card(ann, "spy")
    pick(ann, "Bo")
    ann.play(ann.button("Take"))
    play_card(ann, "warlord")
    expect(knight(bo, post, 2, True)).to_be_attached()

    [road] = table.links(["C4.NE", "C4.SE"])
    play_card(ann, "diplomat")
    ann.play(place(ann, road))
    expect(bo.piece("road", road)).to_have_count(0)


def test_orders_to_knights(sit_still):
    table = neighbours()
    sites = ["C2.NE", "C2.SE", "C3.N", "C3.NE", "B3.NE", "C2.NW"]
    fork, south, north, border, refuge, west = map(table.at, sites)
    table.line(0, ["C2.N", west])
    table.put_knight(0, fork, level=2, active=True)
    table.put_knight(0, north, level=3, active=True)
    table.put_knight(0, south, active=True)
    table.put_knight(1, border)
    table.roll()
    table.deal(0, wool=2, ore=2, grain=1)
    ann, bo = sit_still(lucky(table), PHONE, PHONE, arranged=True)
    defence = ann.page.get_by_title("Our defence")
    expect(defence).to_contain_text("6")

    order(ann, north, "chase")
    ann.play(place(ann, "A1"))
    expect(bo.piece("robber", "A1")).to_be_attached()

    order(ann, fork, "move_knight")
    ann.play(place(ann, border))
    bo.play(place(bo, refuge))
    expect(knight(ann, border, 2, False)).to_be_attached()
    expect(knight(ann, refuge, 1, False)).to_be_attached()

    ann.action("orders").click()
    ann.action("move_knight").click()
    place(ann, south).click()
    ann.play(place(ann, west))
    expect(knight(ann, west, 1, False)).to_be_attached()
    expect(ann.page.locator(".barbarians")).to_contain_text("You and Bo would lose a city")

    ann.action("knight").click()
    ann.play(place(ann, fork))
    order(ann, fork, "promote")
    order(ann, fork, "activate")
    expect(knight(bo, fork, 2, True)).to_be_attached()
    expect(defence).to_contain_text("2")
    holds(ann)


def test_the_last_dig_fills_the_canal(sit_still):
    table = last_dig()
    [ann] = sit_still(lucky(table), PHONE, arranged=True)
    expect(ann.page.locator("[data-dry]")).to_have_count(6)
    expect(ann.page.locator("[data-canal=dug]")).to_have_count(7)
    expect(ann.page.locator(".canal-meter")).to_contain_text("7 of 8 dug")
    expect(ann.log).to_contain_text("Two active knights at a staked hex dig it")
    for part in ann.page.locator(".action, .bar-button, .barbarians").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    order(ann, table.at("C3.N"), "activate")
    expect(ann.page.locator(".announcements")).to_contain_text("The canal is finished")
    expect(ann.log).to_contain_text("Ann and Bo dug the canal, for a point each")
    expect(ann.page.locator("[data-canal=flowing]")).to_have_count(9)
    expect(ann.page.locator(".canal-meter")).to_have_count(0)
    expect(ann.page.locator("[data-dry]")).to_have_count(0)


def test_a_pillage_and_a_dragon_fight(sit_still):
    table = dragon_hunt()
    guard, city, lair = map(table.at, ["A4.S", "A3.N", "E3.SE"])
    game = lucky(table, ["roll"], lambda events: events[1].get("face") == "ship")
    [ann] = sit_still(game, PHONE, arranged=True)
    ann.play(ann.action("roll"))
    ann.play(place(ann, guard))
    expect(ann.page.locator(".announcements")).to_contain_text("The barbarians won, 2 against 0")
    ann.play(place(ann, city))
    expect(ann.piece("settlement", city)).to_be_attached()
    expect(knight(ann, guard, 1, True)).to_be_attached()

    order(ann, lair, "fight")
    expect(ann.page.locator(".announcements")).to_contain_text("Ann slew a dragon")
    expect(ann.piece("lair", lair)).to_have_count(0)
    expect(ann.counter(0, "Dragons slain")).to_contain_text("1")


def test_choosing_knights_in_the_lobby(visit):
    ann = visit(reduced_motion="reduce")

    def switch(name):
        return ann.page.get_by_role("radiogroup", name=name)

    easy_start = ann.page.get_by_label("Easy start")
    expect(switch("Best Friends")).to_be_visible()
    expect(easy_start).to_have_count(0)
    switch("Best Friends").get_by_role("radio").last.check()
    expect(ann.page.locator(".scenarios")).to_contain_text("No rules combine it with Best Friends")
    switch("Cities & Knights").get_by_label("On").check()
    expect(switch("Best Friends").get_by_label("Off")).to_be_checked()
    expect(easy_start).to_be_attached()
    ann.button("Play against bots").click()
    expect(ann.page.locator(".barbarians")).to_contain_text("Attack in 7 ships")


def test_the_log_credits_the_aqueduct(sit_still):
    table = neighbours()
    table.improve(0, science=2)
    table.roll()
    table.deal(0, paper=3)

    def barren(seed):
        trial = table.game.copy(seed=seed, manual_chance=False)
        for seat, action in ((0, "improve science"), (0, "end"), (1, "roll")):
            trial.play(seat, action)
        return trial.view(0)["ask"]["key"] == "aqueduct"

    game = table.game.copy(seed=next(filter(barren, range(200))), manual_chance=False)
    ann, bo = sit_still(game, DESKTOP, DESKTOP, arranged=True)
    ann.action("improve_science").click()
    pick(ann, "Improve to level 3")
    ann.play(ann.action("end"))
    bo.play(bo.action("roll"))
    ann.tray.get_by_label("Add ore").click()
    ann.play(ann.tray.locator(".primary"))
    expect(bo.log).to_contain_text("with the aqueduct")


def test_the_barbarians_forecast_nothing_after_the_end(sit_still):
    [ann] = sit_still(finished("base", 3, knights=True, points_to_win=10))
    meter = ann.page.locator(".barbarians")
    expect(meter).to_contain_text("They attacked")
    expect(meter).not_to_contain_text("would")
