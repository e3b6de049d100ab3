"""A tap does what the player saw. Each is judged by what the page sends to the server."""

import json
import secrets
from functools import partial

import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

import landnam
from tests.browser.card_tables import CardPlayer, arranged
from tests.browser.fingers import Fingers, middle
from tests.browser.person import BARRED_PHONE, DESKTOP
from tests.browser.positions import allowing, position
from tests.table import Table

pytestmark = pytest.mark.browser

soon_and_late = pytest.mark.parametrize("gap", [100, 600])


def move_elsewhere(server, ticket, action):
    """Makes a seat's move from another device."""
    address = f"{server.url.replace('http', 'ws')}/api/tables/{ticket['table']}/socket"
    with connect(address, proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": ticket["token"]}))
        prompt = json.loads(socket.recv())["prompt"]["id"]
        move = {"type": "act", "id": secrets.token_hex(8), "prompt": prompt, "actions": [action]}
        socket.send(json.dumps(move))
        reply = next(each for each in map(json.loads, socket) if each.get("id") == move["id"])
        assert reply["type"] != "refused", reply


@pytest.fixture
def haggle(server, visit):
    """Seats a person on Ann's turn, after her roll. The other two move when they are told."""

    def haggle(seat, device=BARRED_PHONE):
        table = Table(3)
        table.roll(2)
        table.deal(0, ore=4, wool=2, grain=2)
        for other in (1, 2):
            table.deal(other, brick=3, lumber=3)
        tickets = server.lay_out(table.game, arranged=True)
        path = f"/t/{tickets[0]['table']}"
        person = visit(path, device, [tickets[seat]], reduced_motion="reduce")
        return person, Fingers(person), [partial(move_elsewhere, server, x) for x in tickets]

    return haggle


def reply(person, kind):
    return person.page.locator(f"[data-reply={kind}]")


@pytest.mark.parametrize("device", [BARRED_PHONE, DESKTOP], ids=["touch", "mouse"])
def test_a_worse_offer_takes_the_place_of_one_about_to_be_accepted(haggle, device):
    bo, fingers, (ann, _, _) = haggle(1, device)
    ann("offer 2 ore for 1 brick")
    spot = fingers.aim(reply(bo, "accept"))
    ann("withdraw 1")
    ann("offer 1 ore for 3 brick")
    expect(bo.page.locator(".offer").get_by_label("3 brick")).to_be_visible()
    assert middle(reply(bo, "accept")) == pytest.approx(spot, abs=10)
    fingers.wait(300)
    assert fingers.tap(spot) == [[]]
    assert fingers.tap(fingers.aim(reply(bo, "accept"))) == [["accept 2"]]


def test_a_counter_offer_arrives_as_a_trade_is_about_to_be_made(haggle):
    ann, fingers, (herself, bo, cy) = haggle(0)
    herself("offer 1 ore for 1 brick")
    bo("accept 1")
    spot = fingers.aim(reply(ann, "confirm"))
    cy("counter 1 with 1 brick for 4 ore")
    expect(reply(ann, "accept")).to_be_attached()
    assert fingers.tap(spot) in ([[]], [["confirm 1 with 1"]])


def test_a_button_changes_while_it_is_down(server, visit):
    [ticket] = server.lay_out(landnam.new_game("dice", 1, seed=1))
    ann = visit(f"/t/{ticket['table']}", DESKTOP, [ticket], reduced_motion="reduce")
    fingers = Fingers(ann)
    ann.page.mouse.move(*fingers.aim(ann.action("roll")))
    ann.page.mouse.down()
    move_elsewhere(server, ticket, "roll")
    expect(ann.page.locator("button.tray-die")).to_have_count(6)
    fingers.wait(1000)
    ann.page.mouse.up()
    assert fingers.sent() == [[]]


@soon_and_late
def test_two_taps_on_trade_with_leave_the_buttons_under_it_alone(haggle, gap):
    ann, fingers, (herself, bo, _) = haggle(0)
    herself("offer 1 ore for 1 brick")
    bo("accept 1")
    assert fingers.tap_twice(fingers.aim(reply(ann, "confirm")), gap) == ["confirm 1 with 1"]


@soon_and_late
def test_two_taps_buy_one_card(sit_still, gap):
    def rich(view, actions):
        hand = view["me"]["hand"]
        return "end" in actions and min(hand["wool"], hand["grain"], hand["ore"]) >= 2

    [ann] = sit_still(position(rich), BARRED_PHONE)
    fingers = Fingers(ann)
    assert len(fingers.tap_twice(fingers.aim(ann.action("development_card")), gap)) == 1


@soon_and_late
def test_two_taps_on_a_helper_do_not_also_keep_it(sit_still, gap):
    [ann] = sit_still(allowing("use digur", helpers="all-tiles"), BARRED_PHONE)
    ann.action("helper").tap()
    fingers = Fingers(ann)
    assert fingers.tap_twice(fingers.aim(ann.button("Use Digur")), gap) == ["use digur"]


@soon_and_late
def test_two_taps_roll_the_dice_once(sit_still, gap):
    [ann] = sit_still(landnam.new_game("dice", 1, seed=1), BARRED_PHONE)
    fingers = Fingers(ann)
    assert fingers.tap_twice(fingers.aim(ann.action("roll")), gap) == ["roll"]


@soon_and_late
def test_two_taps_on_swap_do_not_end_the_turn(sit_still, gap):
    game = arranged(hands=[{"wool": 1}], market={"ore": 5})
    [ann] = sit_still(game, BARRED_PHONE, arranged=True)
    player = CardPlayer(ann)
    player.pick("Market", "ore")
    player.pick("Your hand", "wool")
    fingers = Fingers(ann)
    assert fingers.tap_twice(fingers.aim(player.confirm), gap)[0].startswith("swap")
    expect(ann.action("end")).to_be_visible()


@pytest.mark.parametrize(
    ("name", "players", "options", "wanted"),
    [
        ("base", 3, {"helpers": "all-tiles", "points_to_win": 5}, {"settlement", "roll", "end"}),
        ("dice", 1, {}, {"roll", "reroll", "road", "take_back", "end"}),
        ("cards", 2, {}, {"swap", "end"}),
    ],
    ids=["island", "dice", "cards"],
)
def test_every_button_is_tapped_twice_in_a_game_to_its_end(
    sit_still, name, players, options, wanted
):
    game = landnam.new_game(name, players, seed=1, **options)
    [ann] = sit_still(game, BARRED_PHONE, bots=range(1, players))
    moves = Fingers(ann).play_to_the_end()
    assert {move.split()[0] for move in moves} >= wanted


def test_a_dialog_can_be_used_as_soon_as_it_opens_and_a_double_click_leaves_it_open(haggle):
    ann, fingers, _ = haggle(0, DESKTOP)
    spot = fingers.aim(ann.button("How to play"))
    fingers.tap(spot, spot)
    fingers.tap(middle(ann.button("Close")))
    expect(ann.page.get_by_role("dialog")).to_have_count(0)


def test_quick_taps_fill_an_offer(haggle):
    ann, fingers, _ = haggle(0)
    fingers.tap(fingers.aim(ann.action("trade")))
    brick = middle(ann.tray.get_by_role("group", name="You get").get_by_label("Add brick"))
    ore = middle(ann.tray.get_by_role("group", name="You give").get_by_label("Add ore"))
    fingers.tap(brick, brick, brick, ore, ore)
    assert fingers.tap(middle(ann.button("Offer to players"))) == [["offer 2 ore for 3 brick"]]


def test_a_road_is_built_with_three_quick_taps_and_not_by_a_bounce(sit_still):
    [ann] = sit_still(allowing("road"), BARRED_PHONE)
    fingers = Fingers(ann)
    fingers.tap(fingers.aim(ann.action("road")))
    road, spot = ann.lit.first.get_attribute("data-action"), middle(ann.lit.first)
    assert fingers.tap(spot, spot) == [[], []]
    assert fingers.tap(middle(ann.page.locator(".proposal"))) == [[road]]


def test_quick_taps_keep_a_die_and_let_it_go(sit_still):
    game = landnam.new_game("dice", 1, seed=1)
    game.play(0, "roll")
    [ann] = sit_still(game, BARRED_PHONE)
    fingers, die = Fingers(ann), ann.page.locator("button.tray-die").first
    spot = fingers.aim(die)
    for kept in ("true", "false", "true"):
        fingers.tap(spot)
        expect(die).to_have_attribute("aria-pressed", kept)


def test_quick_taps_pick_several_cards_from_one_stack(sit_still):
    game = arranged(hands=[{"wool": 3}], built=["road road road road"], market={"ore": 5})
    [ann] = sit_still(game, BARRED_PHONE, arranged=True)
    player = CardPlayer(ann)
    player.pick("Market", "ore", "ore")
    fingers = Fingers(ann)
    # A picked card is raised over the right of its stack.
    x, y = fingers.aim(player.cards("Your hand", "wool"))
    fingers.tap((x - 20, y), (x - 20, y))
    [sent] = fingers.tap(middle(player.confirm))
    assert sent.count("give wool") == 2


def test_quick_clicks_zoom_step_by_step(haggle):
    ann, fingers, _ = haggle(0, DESKTOP)
    spot = fingers.aim(ann.button("Zoom in"))
    board, sizes = ann.page.locator(".board-layer > g").first, []
    for _ in range(3):
        fingers.tap(spot)
        sizes.append(board.bounding_box()["width"])
    assert sizes[0] < sizes[1] < sizes[2]


def test_a_script_that_clicks_at_once_waits_and_loses_nothing(sit_still):
    [ann] = sit_still(landnam.new_game("dice", 1, seed=1), BARRED_PHONE)
    for _ in range(3):
        ann.action("roll").tap()
        expect(ann.page.locator("main[aria-busy=false]")).to_be_visible()
    expect(ann.page.locator(".rolls-left [data-left=true]")).to_have_count(0)


@pytest.mark.parametrize("key", ["r", "Enter", "Space"])
def test_a_key_that_is_pressed_twice_or_held_rolls_once(sit_still, key):
    [ann] = sit_still(landnam.new_game("dice", 1, seed=1), DESKTOP)
    fingers, keyboard = Fingers(ann), ann.page.keyboard
    ann.action("roll").focus()
    assert fingers.type(key, key, gap=600) == [["roll"], []]
    for _ in range(3):
        fingers.wait(1000)
        keyboard.down(key)
    keyboard.up(key)
    assert [move.split()[0] for press in fingers.sent() for move in press] == ["reroll"]


def test_an_acceptance_takes_the_focus_but_not_the_key_meant_for_withdraw(haggle):
    ann, fingers, (herself, bo, _) = haggle(0, DESKTOP)
    fingers.type("Tab")
    herself("offer 1 ore for 1 brick")
    expect(reply(ann, "withdraw")).to_be_focused()
    fingers.wait(1000)
    bo("accept 1")
    expect(reply(ann, "confirm")).to_be_focused()
    assert fingers.type("Enter", "Enter", gap=500) == [[], ["confirm 1 with 1"]]
    expect(ann.page.locator("main :focus")).to_have_count(1)


def test_the_focus_stays_on_a_card_as_the_last_is_added_and_taken_back(haggle):
    ann, fingers, _ = haggle(0, DESKTOP)
    ann.press("Enter", ann.action("trade"))
    row = ann.tray.get_by_role("group", name="You give")
    wool = row.get_by_label("Add wool")
    ann.press("Enter", wool)
    fingers.type("Enter")
    expect(wool).to_be_disabled()
    expect(wool).to_be_focused()
    fingers.type("Tab", "Enter", "Enter", "Enter")
    expect(wool).to_be_focused()
    expect(row.locator("output")).to_have_count(0)


def test_the_cover_takes_the_focus_but_not_a_second_enter(server, visit):
    tickets = server.lay_out(allowing("end"))
    device = visit(f"/t/{tickets[0]['table']}", tickets=tickets)
    fingers = Fingers(device)
    expect(device.action("uncover")).to_be_focused()
    device.press("Enter")
    device.action("end").focus()
    fingers.type("Enter", gap=0)
    expect(device.button("I am Bo")).to_be_focused()
    fingers.wait(600)
    fingers.type("Enter")
    expect(device.button("I am Bo")).to_be_focused()
    fingers.type("Enter")
    expect(device.action("roll")).to_be_focused()
