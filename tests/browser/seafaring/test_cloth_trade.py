import pytest
from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.rules.cloth_trade.positions import give_cloth, join, leave_cloth, table

pytestmark = pytest.mark.browser


def test_a_ship_reaches_a_village_and_the_last_cloth_ends_the_game(sit_still):
    t = table()
    t.put(0, "settlement", "A3.S")
    t.put(1, "settlement", "G1.S")
    leave_cloth(t, 0, 3, 4, 5, 6)
    leave_cloth(t, 1, 11)
    t.roll(2)
    t.deal(0, lumber=1, wool=1)
    [ann] = sit_still(t.game, PHONE, arranged=True)
    meter, corner = ann.page.locator(".cloth-meter"), t.at("C4.N")
    expect(meter).to_contain_text("One more empty village ends the game")
    ann.action("ship").click()
    expect(ann.earning("cloth")).to_have_count(1)
    ann.play(ann.target(t.text("ship B3/E")))
    expect(ann.counter(0, "Cloth")).to_have_text("Cloth1")
    expect(ann.piece("village", corner).locator("[data-partner='0']")).to_be_visible()
    expect(ann.page.locator(f"[data-village='{corner}']")).to_have_attribute("data-cloth", "0")
    expect(ann.log).to_contain_text("Ann became a partner of village 11 and took 1 cloth")
    expect(meter).to_contain_text("The game ends with this turn")
    ann.play(ann.action("end"))
    results = ann.page.get_by_role("dialog")
    expect(results).to_contain_text("You win!")
    expect(results).to_contain_text("5 villages ran out of cloth")
    expect(results).to_contain_text("more cloth decided")


@pytest.mark.parametrize(
    ("loot", "line", "left"), [("cloth", "Ann stole 1 cloth from Bo", 2), ("card", "Ann stole", 3)]
)
def test_the_pirate_takes_what_his_mover_chooses(sit_still, loot, line, left):
    t = table()
    join(t, 0, 11)
    join(t, 1, 4)
    give_cloth(t, 1, 3)
    t.deal(1, ore=2)
    t.roll(7)
    [ann] = sit_still(t.game, PHONE, arranged=True)
    ann.play(ann.target("pirate C6"))
    expect(ann.page.locator(".tray")).to_contain_text("Choose what the pirate takes")
    ann.play(ann.page.locator(f"[data-loot={loot}]"))
    expect(ann.log).to_contain_text(line)
    expect(ann.counter(1, "Cloth")).to_have_text(f"Cloth{left}")
    expect(ann.counter(1, "Resource cards")).to_have_text(f"Resource cards{4 - left}")


def test_a_tap_explains_a_village_and_the_help_promises_no_trade_route(sit_still):
    t = table()
    join(t, 1, 11)
    [ann] = sit_still(t.game, PHONE, arranged=True)
    box = ann.piece("village", t.at("C4.N")).bounding_box()
    ann.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(ann.notice).to_contain_text("Village 11 has 4 cloth left. Partner: Bo.")
    ann.button("How to play").click()
    rules = ann.page.get_by_role("dialog")
    expect(rules).to_contain_text("If 5 villages are empty when a turn ends")
    expect(rules).not_to_contain_text("Longest Trade Route")
    expect(rules).not_to_contain_text("Gold")
