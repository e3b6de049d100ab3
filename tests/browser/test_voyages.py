import pytest
from playwright.sync_api import expect

import landnam
from tests.browser.person import PHONE
from tests.browser.positions import picks_of, voyage

pytestmark = pytest.mark.browser

ISLES = '''
name = "<b>Twin</b> isles"
players = [2]
grid = """
forest:5  hills:6   ~  gold:9
  fields:4  pasture:8  ~
hills:3  forest:11  ~  mountains:10
"""
[rules]
ships = 10
'''


def test_founding_with_a_ship(sit_still):
    game = voyage("new-shores", "found_road_or_ship", lambda game: picks_of(game, "place_ship"))
    [ann] = sit_still(game, PHONE)
    coast = picks_of(game, "place_ship")[0]["target"]
    ann.page.get_by_role("button", name=f"Road or Ship at {coast}").click()
    ann.play(ann.page.locator(".proposal", has_text="Ship"))
    expect(ann.piece("ship", coast)).to_be_attached()


def test_moving_and_building_a_ship(sit_still):
    def can_sail(game):
        return len(picks_of(game, "ship")) > 3 and picks_of(game, "move_ship")

    game = voyage("new-shores", "act", can_sail)
    ship = picks_of(game, "move_ship")[0]
    berth = ship["then"][0]
    [ann] = sit_still(game, PHONE)
    for part in ann.page.locator(".action").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    ann.action("move_ship").click()
    ann.target(ship["action"]).click()
    expect(ann.lit).to_have_count(len(ship["then"]))
    ann.target(ship["action"]).click()
    expect(ann.status).to_have_text("Trade, build or end your turn")

    ann.target(ship["action"]).click()
    ann.play(ann.target(berth["action"]))
    expect(ann.piece("ship", berth["target"])).to_be_attached()
    expect(ann.piece("ship", ship["target"])).to_have_count(0)
    ann.action("ship").click()
    ann.play(ann.lit.first)
    expect(ann.log.locator(".line").last).to_contain_text("Ann built a ship")


def test_the_pirate_goes_to_the_frame(sit_still):
    game = voyage("new-shores", "move_robber_or_pirate")
    [ann] = sit_still(game, PHONE)
    place = picks_of(game, "robber")[-1]
    assert place["target"] in {each["id"] for each in game.layout["frame"]}
    ann.play(ann.target(place["action"]))
    expect(ann.piece("pirate", place["target"])).to_be_in_viewport()


def test_gold(sit_still):
    game = voyage(
        "treasure-islands", "gold", lambda game: game.view(0)["ask"]["params"]["left"] == 1
    )
    [ann] = sit_still(game, PHONE)
    before = ann.hand()
    expect(ann.tray).to_contain_text("Gold pays you any card")
    ann.add("Take", "ore")
    ann.play(ann.button("Take"))
    assert ann.hand()["ore"] > before["ore"]


def test_a_treasure_pays_ships_that_lift_more_fog(sit_still):
    def rich_finds(game):
        return [x for x in picks_of(game, "place_ship") if len(x.get("earns", ())) == 2]

    def goes_on(game):
        chest = any(event["kind"] == "treasure_used" for event in game.events(0)[-6:])
        if not (chest and rich_finds(game)):
            return False
        after = game.copy()
        after.play(0, rich_finds(game)[0]["action"])
        return after.view(0)["ask"]["key"] != "take"

    game = voyage("treasure-islands", "free_road_or_ship", goes_on)
    ann, bo = sit_still(game, PHONE, PHONE)
    place = rich_finds(game)[0]
    fog = bo.page.locator("[data-terrain=fog]")
    expect(fog).to_have_count(game.view(1)["piles"]["hexes"])
    ann.play(ann.target(place["action"]))
    expect(bo.page.locator(".announcements")).to_contain_text("Ann opened a treasure")
    expect(fog).not_to_have_count(game.view(1)["piles"]["hexes"])


def test_a_second_kept_treasure_brings_a_harbour(sit_still):
    def second(game):
        return len(game.view(0)["me"]["treasures"]["kept"]) == 1

    game = voyage("into-the-unknown", "use_or_keep", second)
    [ann] = sit_still(game, PHONE)
    expect(ann.action("keep_treasure")).to_contain_text("2:1 harbour")
    ann.play(ann.action("keep_treasure"))
    ann.play(ann.tray.get_by_role("button", name="ore"))
    ann.play(ann.lit.first)
    expect(ann.page.locator("[data-harbour]")).to_have_count(len(game.view(1)["harbours"]) + 1)
    expect(ann.counter(0, "Treasures kept")).to_contain_text("2")
    ann.held("Treasures kept").click()
    expect(ann.tray.locator("[data-reached=true]")).to_have_count(2)


def test_a_treasure_is_used(sit_still):
    [ann] = sit_still(voyage("into-the-unknown", "use_or_keep"), PHONE)
    ann.play(ann.action("use_treasure"))
    expect(ann.page.locator(".announcements")).to_contain_text("Ann opened a treasure")


def test_moving_a_number(sit_still):
    game = voyage("greater-catan", "move_number")
    [ann] = sit_still(game, PHONE)
    expect(ann.page.locator(".waiting-hex")).to_be_in_viewport()
    expect(ann.tray).to_contain_text("a hex where you have built")
    panel = ann.tray.bounding_box()
    for number in ann.lit.all():
        box = number.bounding_box()
        assert box["y"] + box["height"] / 2 < panel["y"]
    source = picks_of(game, "move_number")[0]
    ann.play(ann.target(source["action"]))
    number = game.view(0)["hexes"][source["target"]]["number"]
    expect(ann.log.locator("[data-kind=number_moved]").last).to_contain_text(
        f"Ann moved the {number}"
    )


def test_a_seven_robs_anyone_while_dragons_gather(sit_still):
    game = voyage("desert-dragons", "rob_anyone", lambda game: len(picks_of(game, "rob")) == 2)
    [ann] = sit_still(game, PHONE)
    expect(ann.page.locator(".dragon-meter")).to_contain_text("of 18")
    expect(ann.button("Steal nothing")).to_be_visible()
    ann.play(ann.tray.get_by_role("button", name="Cy"))
    assert sum(ann.hand().values()) == game.view(0)["players"][0]["hand_size"] + 1


@pytest.mark.parametrize(("ask", "change"), [("slay", -1), ("land_dragon", 0)])
def test_slaying_and_landing_dragons(sit_still, ask, change):
    def on_farmland(game):
        return [x for x in picks_of(game, ask) if game.view(0)["hexes"][x["target"]]["number"]]

    game = voyage("desert-dragons", ask, on_farmland, players=4)
    [ann] = sit_still(game, PHONE)
    dragons, land = game.view(0)["dragons"], on_farmland(game)[0]
    expect(ann.page.locator("[data-threatened]")).to_have_count(len(dragons["threatened"]))
    expect(ann.page.locator("[data-blocked-piece]")).to_have_count(len(dragons["blocked"]))
    ann.play(ann.target(land["action"]))
    expect(ann.page.locator(f"[data-dragons={land['target']}]")).to_have_count(1 + change)


def test_the_dragons_are_explained_on_a_short_sideways_phone(sit_still):
    game = voyage("desert-dragons", "found_settlement", players=4)
    [ann] = sit_still(game, PHONE | {"viewport": {"width": 740, "height": 340}})
    ann.page.locator(".dragon-meter").click(trial=True)  # Nothing covers it.
    ann.button("How to play").click()
    key = ann.page.get_by_role("dialog").locator(".board-key")
    expect(key).to_contain_text("A dragon lands here")
    expect(key).not_to_contain_text("pirate")


def test_uploading_a_map(visit):
    ann = visit(device=PHONE, reduced_motion="reduce")

    def upload(text):
        file = {"name": "isles.toml", "mimeType": "text/plain", "buffer": text.encode()}
        ann.page.locator(".map-upload [type=file]").set_input_files(file)

    ann.page.get_by_label("Your own map").check()
    faults = ann.page.locator(".map-faults")
    upload(ISLES.replace("gold:9", "glod:9"))
    expect(faults).to_contain_text("Line 5")
    upload(ISLES + "#" * 100_000)
    expect(faults).to_contain_text("at most 100 kB")
    expect(faults).to_be_in_viewport(ratio=1)
    expect(ann.button("Choose a map file first")).to_be_disabled()

    with ann.page.expect_download() as example:
        ann.page.get_by_role("link", name="Download an example").click()
    upload(example.value.path().read_text())
    expect(ann.page.locator(".map-ready")).to_have_text("The cove for 2 or 3 players")

    upload(ISLES)
    expect(ann.page.locator(".map-ready")).to_have_text("<b>Twin</b> isles for 2 players")
    ann.button("Play against bots").click()
    expect(ann.page.locator("[data-terrain=sea]")).to_have_count(3)
    ann.button("How to play").click()
    expect(ann.page.get_by_role("dialog")).to_contain_text("<b>Twin</b> isles")
    expect(ann.page.locator(".scenario-help h3")).to_have_text(["Ships", "Gold"])


def test_land_without_a_number_is_drawn_and_explained_as_barren(sit_still, tmp_path):
    (path := tmp_path / "isles.toml").write_text(ISLES.replace("gold:9", "gold:-"))
    [ann] = sit_still(landnam.new_game("base", 2, seed=1, map=path), PHONE)
    expect(ann.page.locator(".board [data-barren]")).to_have_attribute("data-barren", "A4")
    ann.button("How to play").click()
    expect(ann.page.get_by_role("dialog")).to_contain_text("Cracked land is barren")
