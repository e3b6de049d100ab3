import pytest
from playwright.sync_api import expect

from tests.browser.person import DESKTOP, PHONE
from tests.browser.positions import allowing, earning, finished, position

pytestmark = pytest.mark.browser

CANAL = {"game": "new-york", "erie_canal": True}
SMALL_PHONE = {**PHONE, "viewport": {"width": 360, "height": 560}}
EVERYTHING = {**CANAL, "helpers": "all-tiles", "best_friends": "big-box"}


def test_founding_on_a_town(sit_still):
    [ann] = sit_still(position(lambda view, actions: True, game="corsica"), SMALL_PHONE)
    expect(ann.lit).to_have_count(31)
    ajaccio = ann.page.get_by_role("button", name="Settlement at Ajaccio")
    land = ann.page.locator("[data-terrain]").first
    far = land.bounding_box()
    ann.play(ajaccio)
    expect(ann.log).to_contain_text("at Ajaccio")
    expect(ann.page.locator(".place-name", has_text="Ajaccio")).to_be_in_viewport()
    assert land.bounding_box()["width"] > 1.2 * far["width"], "The board closes in."
    ann.play(ann.lit.first)
    expect(ann.status).to_have_text("Bo is placing a settlement")


@pytest.mark.parametrize("name", ["corsica", "new-york"])
def test_zooming_in_shows_every_name(sit_still, name):
    game = position(lambda view, actions: view["turn"] > 30, game=name, players=4)
    [ann] = sit_still(game, PHONE)
    ann.button("Zoom in").click()
    ann.page.locator(".board").hover()
    ann.page.mouse.wheel(0, -400)
    expect(ann.page.locator(".place-name")).to_have_count(len(game.layout["marks"]))


def test_a_road_takes_a_chit(sit_still):
    game = earning("chit", "road", game="corsica")
    [ann] = sit_still(game)
    before = game.view(0)
    ann.action("road").click()
    ann.play(ann.earning("chit"))
    chits = sum(piece["kind"] == "chit" for piece in before["pieces"])
    expect(ann.page.locator("[data-piece^=chit]")).to_have_count(chits - 1)
    expect(ann.counter(0, "Points")).to_contain_text(f"Points{before['players'][0]['points'] + 1}")


def test_a_red_road_gives_its_rate(sit_still):
    def red_road(game):
        view, actions = game.view(0), set(map(str, game.legal_actions(0)))
        spaces = {f"road {red['link']}" for red in view["harbours"] if red["rate"] == 3}
        plain = "end" in actions and set(view["me"]["rates"].values()) == {4}
        return plain and min(spaces & actions, default=None)

    game = allowing("road", red_road, game="corsica")
    [ann] = sit_still(game)
    expect(ann.page.locator("[data-red-road]")).to_have_count(9)
    ann.action("road").click()
    ann.play(ann.page.locator(f"[data-action='{red_road(game)}']"))
    ann.action("trade").click()
    expect(ann.tray.get_by_text("3:1")).to_have_count(5)


def test_a_canal_tile_is_earned_and_played(sit_still):
    [ann] = sit_still(earning("canal_tile", "road", **CANAL), PHONE)
    ann.action("road").click()
    ann.play(ann.earning("canal_tile"))
    expect(ann.log).to_contain_text("for a canal tile")
    ann.held("canal tile").click()
    ann.play(ann.button("Play"))
    expect(ann.held("canal tile")).to_have_count(0)
    ann.action("trade").click()
    expect(ann.tray.get_by_text("2:1")).to_have_count(5)


def test_a_canal_tile_is_traded(sit_still):
    game = allowing("play canal_tile", lambda game: game.view(1)["me"]["hand"]["ore"], **CANAL)
    ann, bo = sit_still(game, PHONE, DESKTOP)
    ann.action("trade").click()
    ann.add("You give", "canal tile")
    ann.add("You get", "ore")
    ann.play(ann.button("Offer to players"))
    offer, stage = (bo.page.locator(part) for part in (".offer", ".stage"))
    expect(offer.get_by_label("1 canal tile")).to_be_visible()
    assert offer.bounding_box()["x"] > stage.bounding_box()["width"], "It is clear of the board."
    bo.play(bo.button("Accept"))
    ann.play(ann.button("Trade with Bo"))
    expect(bo.held("canal tile")).to_be_visible()


def test_six_players_and_everything_fit_a_phone(sit_still):
    def laden(game):
        return len(game.view(0)["me"]["tokens"]) > 2

    [ann] = sit_still(
        allowing("play canal_tile", laden, players=6, dice="deck", **EVERYTHING), PHONE
    )
    expect(ann.page.locator(".player")).to_have_count(6)
    parts = ".player, .action, .held, .last-roll, .bar-button, .tokens svg"
    for part in ann.page.locator(parts).all():
        expect(part).to_be_in_viewport(ratio=0.99)
    assert not ann.scrolls()

    ann.page.locator(".action[aria-disabled=true]").first.click(force=True)
    notice = ann.notice.locator("p").bounding_box()
    assert notice["y"] + notice["height"] < ann.page.locator(".board").bounding_box()["y"]
    rules = ann.read_rules()
    for scenario in ("New York", "Erie Canal", "Helpers", "Best Friends"):
        expect(rules.get_by_role("link", name=scenario)).to_be_visible()


def test_the_results_show_crossings_and_markers(sit_still):
    [ann] = sit_still(finished("corsica", 3, best_friends="classic"), PHONE)
    for source in ("Crossings", "Guild markers", "Points"):
        expect(ann.page.get_by_role("columnheader", name=source)).to_be_in_viewport(ratio=0.99)


def test_an_empty_red_space_is_no_bar_that_could_pass_for_a_road(sit_still):
    [ann] = sit_still(position(lambda view, actions: True, game="corsica"))
    space = ann.page.locator("[data-red-road] [stroke-dasharray]").first
    beach = ann.page.locator("[data-terrain] .tile > path").first
    assert space.get_attribute("fill") == beach.get_attribute("fill")
