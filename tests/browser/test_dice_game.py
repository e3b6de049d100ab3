import re

import pytest
from playwright.sync_api import expect

import landnam
from landnam.bots.levels.normal import NormalBot
from landnam.kernel.observation import observe
from tests.browser.person import DESKTOP, PHONE

pytestmark = pytest.mark.browser

SMALL_PHONE = {**PHONE, "viewport": {"width": 360, "height": 640}}
SOLVE_MS = 180_000
LIT = ".sheet-spot[data-lit=true]:not([data-place^=joker])"


def reached(name, players, wanted):
    """The first position in games between bots in which seat 0 is to move and `wanted` holds."""
    for seed in range(200):
        game, bot = landnam.new_game(name, players, seed=seed), NormalBot()
        while not game.is_over:
            seat = game.waiting_for[0]
            if seat == 0 and wanted(game):
                return game
            game.play(seat, bot.choose(observe(game, seat)))
    raise LookupError("No game reached that position.")


def allowing(*starts, name="dice", players=1):
    def wanted(game):
        actions = [str(action) for action in game.legal_actions(0)]
        return all(any(text.startswith(start) for text in actions) for start in starts)

    return reached(name, players, wanted)


def dice(person, state=""):
    return person.page.locator(f"button.tray-die{state}")


def faces(person):
    return dice(person).evaluate_all("dice => dice.map(die => die.dataset.face)")


def status(person):
    return person.page.locator(".dice-status")


def play_turn(person):
    """Rolls once, and builds whatever glows. Returns whether the game goes on."""
    lit, results = person.page.locator(LIT), person.page.locator(".results")
    person.play(person.action("roll"))
    while lit.count():
        person.play(lit.last)
    if results.count():
        return False
    person.play(person.action("end"))
    if person.button("End it anyway").count():
        person.play(person.button("End it anyway"))
    return not results.count()


def test_a_solo_game_from_the_lobby_to_its_score(visit):
    person = visit(reduced_motion="reduce")
    page = person.page
    person.pick_game("Dice Game")
    expect(page.get_by_text("Board and rules")).to_have_count(0)
    page.get_by_role("radiogroup", name="Players").get_by_label("1").check()
    page.get_by_role("checkbox", name="Coach").check()
    person.button("Play solo").click()
    expect(page.get_by_text("Turn 1 of 15")).to_be_visible()
    expect(page.locator(".coach-hint")).to_have_text("Best: roll", timeout=SOLVE_MS)
    expect(page.locator(".coach-figures")).to_contain_text("94.8")

    turns = 1
    while play_turn(person):
        turns += 1
    assert turns == 15
    track = page.locator(".score-track [aria-hidden]").all_inner_texts()
    results = page.get_by_role("dialog")
    expect(results.get_by_role("heading")).to_have_text(f"Final score: {sum(map(int, track))}")
    expect(results).to_contain_text("Perfect play averages 94.79")
    expect(results).to_contain_text("gave away")
    expect(page.locator(".score-track [data-state=crossed]")).to_have_count(track.count("-2"))


def test_a_whole_game_of_dice_plus_from_the_lobby(visit):
    person = visit(device=PHONE, reduced_motion="reduce")
    person.start_duel("Dice Plus", "Normal")
    expect(status(person)).to_have_text("Your turn: roll 3 dice")
    results = person.page.locator(".results")
    while play_turn(person):
        results.or_(status(person).filter(has_text="Your turn")).first.wait_for()
        if results.count():
            break
    expect(results).to_contain_text("Largest Army")
    expect(person.log).to_contain_text("won with")


def test_every_game_has_the_expert_but_only_a_solved_one_perfection_and_a_coach(visit):
    page = visit().page
    seat = page.get_by_role("radiogroup", name="Seat 2")
    expect(seat.get_by_label("Normal")).to_be_checked()
    page.get_by_label("Dice and cards").check()
    seat.get_by_label("Expert").check()
    expect(page.get_by_text("Expert plays perfectly")).to_be_visible()
    for game, note in (("Dice Plus", "This sheet is partly"), ("Card Game", "Some of these cards")):
        page.get_by_label(game).check()
        expect(page.get_by_text(note)).to_be_visible()
        expect(seat.get_by_label("Expert")).to_be_checked()
        expect(page.locator(".bot-notes")).to_contain_text("not perfect")
        expect(page.get_by_role("checkbox", name="Coach")).to_have_count(0)


def test_ending_an_empty_turn_warns_of_unused_gold(sit_still):
    def only_gold(game):
        kinds = {str(action).split()[0] for action in game.legal_actions(0)}
        return kinds == {"gold", "end"} and game.view(0)["players"][0]["track"][-1] == 0

    (person,) = sit_still(reached("dice", 1, only_gold))
    person.action("end").click()
    expect(status(person)).to_contain_text("Nothing is built, and you can still trade gold.")
    person.play(person.button("End it anyway"))
    expect(status(person)).to_contain_text("Your turn")


def test_a_turn_by_keyboard(sit_still):
    (person,) = sit_still(allowing("gold", "joker K1", "road", "reroll"))
    page = person.page

    def press(control):
        person.press("Enter", control)

    press(person.button("Trade two gold"))
    press(person.button("wool"))
    press(person.button("Use the ore joker"))
    press(dice(person, "[data-face=wool]").first)
    press(page.get_by_role("button", name=re.compile("^Build the road")).first)
    expect(dice(person, "[data-spent=true]")).to_have_count(3)


@pytest.mark.parametrize("players", [1, 2, 4])
def test_the_panels_do_not_overlap(sit_still, players):
    [person] = sit_still(allowing("reroll", players=players), config={"hints": True})
    page = person.page
    expect(page.locator(".coach-hint")).to_contain_text("Best: ", timeout=SOLVE_MS)

    def above(upper, lower):
        upper, lower = (page.locator(each).bounding_box() for each in (upper, lower))
        return 0 <= lower["y"] - upper["y"] - upper["height"] < 16

    assert above(".dice-dock", ".coach")
    assert players == 1 or above(".small-sheets > :last-child", ".journal")
    page.set_viewport_size(SMALL_PHONE["viewport"])
    expect(page.locator(".coach-line")).to_be_visible()
    assert above(".sheet", ".coach")
    assert page.locator(".sheet-sea").bounding_box()["height"] > 270
    assert not person.scrolls()


def test_kept_dice_stay_in_their_places(sit):
    (person,) = sit(landnam.new_game("dice", 1, seed=1), SMALL_PHONE)
    person.play(person.action("roll"))
    first = faces(person)
    dice(person).nth(1).tap()
    dice(person).nth(5).press("Space")
    for left in ("1 roll left", "No rolls left"):
        expect(dice(person, "[aria-pressed=true]")).to_have_count(2)
        person.play(person.button("Roll 4 again"))
        expect(person.page.get_by_text(left)).to_be_visible()
        assert faces(person)[1::4] == first[1::4]
    assert not person.scrolls()


def test_gold_a_joker_and_building(sit_still):
    (person,) = sit_still(allowing("gold", "joker K1", "road", "reroll"))
    page = person.page
    person.action("end").click()
    expect(status(person)).to_contain_text("You can still build a road")
    person.button("Keep playing").click()
    page.locator("[data-place=C30]").click(force=True)
    expect(person.notice).to_have_text("A lower number must be built first.")

    person.button("Trade two gold").click()
    expect(status(person)).to_contain_text("This ends your rolling")
    person.play(person.button("wool"))
    expect(dice(person, "[data-spent=true]")).to_have_count(1)
    expect(page.get_by_text("No rolls left")).to_be_visible()

    die = faces(person).index("wool")
    page.locator("[data-place='joker K1']").click()
    person.play(dice(person).nth(die))
    assert faces(person)[die] == "ore"
    expect(page.locator("[data-place='joker K1']")).to_have_attribute("data-state", "used")

    page.get_by_role("button", name=re.compile("^Build the road")).first.press("Enter")
    expect(dice(person, "[data-spent=true]")).to_have_count(3)
    expect(page.locator(".score-track [aria-current=true] [aria-hidden]")).to_have_text("1")


def test_a_desert_joker_asks_for_the_resource(sit_still):
    person = sit_still(allowing("joker D", name="dice-plus", players=2), PHONE)[0]
    person.button("Use the desert joker").first.tap()
    die = dice(person, "[data-target=true]").last
    die.tap()
    person.play(person.page.get_by_role("group", name="Resource").get_by_role("button").first)
    expect(person.page.locator("[data-place^='joker D'][data-state=used]")).to_have_count(1)


def test_the_coach_hints_and_judges(sit_still):
    [person] = sit_still(allowing("reroll", "settlement"), config={"hints": True})
    page, coach = person.page, person.page.get_by_role("region", name="Coach")
    expect(coach).to_contain_text("Best: ", timeout=SOLVE_MS)
    expect(page.locator("[data-hinted=true]").first).to_be_visible()

    coach.get_by_role("combobox").select_option("Verdicts only")
    expect(page.locator("[data-hinted=true], .coach-hint")).to_have_count(0)
    person.action("end").click()
    person.play(person.button("End it anyway"))
    expect(coach).to_contain_text("Your last move cost")
    cost = re.search(r"Your last move cost (\d+\.\d\d)", coach.inner_text())[1]
    page.reload()
    expect(coach.locator("dd").last).to_have_text(cost)

    coach.get_by_role("combobox").select_option("Off")
    expect(coach.locator("dd")).to_have_count(0)


def lost(person):
    return person.page.get_by_role("region", name="Coach").locator("dd").last


def test_the_coach_forgets_a_move_that_is_taken_back(sit_still):
    [person] = sit_still(allowing("reroll", "road"), config={"hints": True})
    page, verdict = person.page, person.page.locator(".coach-verdict")
    expect(page.locator(".coach-hint")).to_contain_text("Best: ", timeout=SOLVE_MS)
    person.play(page.locator(f"{LIT}[data-hinted=false]").first)
    expect(verdict).to_contain_text("Your last move cost")
    expect(lost(person)).not_to_have_text("0.00")
    person.play(person.button("Take back"))
    expect(verdict).to_have_text("Each move gets a verdict here.")
    expect(lost(person)).to_have_text("0.00")

    page.get_by_role("combobox").select_option("Off")
    person.play(page.locator(LIT).first)
    page.get_by_role("combobox").select_option("Hints")
    expect(lost(person)).to_have_text("0.00")


def test_two_on_one_device_have_a_tally_each(server, visit):
    tickets = server.lay_out(allowing("reroll", "road", players=2), hints=True)
    device = visit(f"/t/{tickets[0]['table']}", tickets=tickets, reduced_motion="reduce")
    expect(device.page.locator(".coach-hint")).to_contain_text("Best: ", timeout=SOLVE_MS)
    device.play(device.page.locator(f"{LIT}[data-hinted=false]").first)
    expect(lost(device)).not_to_have_text("0.00")
    device.play(device.action("end"))
    if device.button("End it anyway").count():
        device.play(device.button("End it anyway"))
    expect(device.page.locator(".coach-hint")).to_have_text("Best: roll")
    expect(lost(device)).to_have_text("0.00")


def test_on_a_phone_the_coach_is_a_line_and_a_bot_shows_its_level(sit_still):
    [person] = sit_still(allowing("reroll", players=2), PHONE, bots=[1], config={"hints": True})
    line = person.page.locator(".coach-line")
    expect(line).to_contain_text("Best: ", timeout=SOLVE_MS)
    expect(person.page.locator(".small-sheets .bot-level")).to_be_visible()
    line.tap()
    coach = person.page.get_by_role("dialog", name="Coach")
    expect(coach).to_contain_text("Expected score")
    coach.get_by_role("combobox").select_option("Off")
    expect(line).to_have_text("The coach is silent.")


def test_a_hint_in_dice_plus_marks_its_place_and_the_rules_promise_no_coach(sit_still):
    def only_roads(game):
        return {action.kind for action in game.legal_actions(0)} == {"road", "end"}

    [person] = sit_still(reached("dice-plus", 2, only_roads), config={"hints": True})
    person.button("Hint").click()
    expect(person.page.locator(".hint")).to_contain_text("road")
    place = person.page.locator(".sheet-spot[data-hinted=true]").get_attribute("data-place")
    person.play(person.button("Do it"))
    expect(person.page.locator(f"[data-place='{place}']")).to_have_attribute("data-state", "built")
    rules = person.read_rules()
    expect(rules).to_contain_text("earns a joker")
    expect(rules).not_to_contain_text("coach")


def test_dice_plus_to_its_end_with_a_spectator(sit_still, visit):
    def late(game):
        view = game.view(0)
        return view["rolls_left"] == 3 and view["players"][0]["points"] == 9

    ann, bo = sit_still(reached("dice-plus", 2, late), DESKTOP, PHONE)
    ann.page.get_by_role("button", name="Show Bo\u2019s sheet").click()
    expect(ann.page.get_by_role("region", name="Bo\u2019s sheet")).to_be_visible()
    ann.page.get_by_role("button", name="Show Ann\u2019s sheet").click()
    expect(bo.page.get_by_role("region", name="Ann\u2019s sheet")).to_be_visible()
    watcher = visit(ann.page.url, reduced_motion="reduce")
    expect(status(watcher)).to_have_text("Ann is rolling")

    mover, other = ann, bo
    while play_turn(mover):
        mover, other = other, mover
        expect(status(mover)).to_contain_text("Your turn")
    expect(mover.page.get_by_role("heading", name="You win!")).to_be_visible()
    expect(watcher.page.get_by_role("dialog")).to_contain_text("Largest Army")
