"""A seat belongs to its player, whatever becomes of their browser."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from landnam.kernel import record
from landnam.server.storage import store
from tests.browser.person import BARRED_PHONE, DESKTOP
from tests.browser.positions import allowing
from tests.server.long_games import idle_game, text_of
from tests.server.stored_games import transaction

pytestmark = pytest.mark.browser
GONE = "This device no longer has that seat"


def in_mid_game():
    return allowing("bank 4 ore for wool")


def forget_everything(person):
    """Away from the table, whose page could write its tickets again."""
    table = person.page.url
    person.page.goto("/favicon.svg")
    person.page.evaluate("localStorage.clear()")
    person.page.goto(table)


def ask_for_seat(person, name):
    person.button("Lost your seat?").click()
    person.button(f"I am {name}").click()


def code_of(person):
    return person.page.locator(".claim-code").inner_text()


def give_the_seat(judge):
    judge.button("Give the seat").click()
    judge.page.get_by_role("dialog").get_by_role("button", name="Give the seat").click()


def seat_link(person):
    person.settings().get_by_role("button", name="Move to another device").click()
    return person.link("Your seat\u2019s link")


def refused_once(person, status):
    """The browser itself reports each refused request."""
    assert [str(status) in error for error in person.errors] == [True]
    person.errors.clear()


def test_a_player_whose_storage_is_cleared_gets_the_same_hand_back(sit_still):
    ann, bo, cy = sit_still(in_mid_game(), DESKTOP, BARRED_PHONE, DESKTOP)
    before = bo.situation()
    assert sum(before[1].values()) > 0
    forget_everything(bo)
    expect(bo.page.get_by_text("You are watching this game")).to_be_visible()
    ask_for_seat(bo, "Bo")
    assert code_of(ann) == code_of(bo)
    expect(cy.button("Give the seat")).to_have_count(0)
    bo.page.reload()
    assert code_of(bo) == code_of(ann)
    give_the_seat(ann)
    assert bo.situation() == before
    for person in (ann, bo, cy):
        expect(person.log).to_contain_text("Bo has the seat back. Ann agreed.")
    bo.page.reload()
    assert bo.situation() == before


def test_a_stranger_who_is_refused_sees_nothing_of_the_seat(sit_still, visit):
    ann, bo = sit_still(in_mid_game(), DESKTOP, BARRED_PHONE)
    before, frames = bo.situation(), []
    stranger = visit("/", BARRED_PHONE)
    stranger.page.on("websocket", lambda line: line.on("framereceived", lambda x: frames.append(x)))
    stranger.page.goto(ann.page.url)
    ask_for_seat(stranger, "Bo")
    expect(bo.page.get_by_text("asks for your seat")).to_be_visible()
    expect(ann.button("Give the seat")).to_be_disabled()
    ann.button("Refuse").click()
    expect(stranger.notice).to_have_text("The table did not give you that seat.")
    expect(bo.page.get_by_text("asks for your seat")).to_be_hidden()
    updates = [x for x in map(json.loads, frames) if x["type"] == "update"]
    assert {(x["seat"], x["view"]["me"], x["prompt"]) for x in updates} == {(None, None, None)}
    assert (stranger.hand(), bo.situation()) == ({}, before)


def test_a_seat_is_asked_for_in_the_waiting_room_too(visit):
    ann = visit()
    for seat in ("Seat 2", "Seat 3"):
        ann.choose(seat, "Friend")
    ann.page.locator(".start").click()
    bo = visit(ann.link(), BARRED_PHONE)
    bo.page.get_by_label("Your name").fill("Bo")
    bo.page.locator("button[type=submit]").click()
    expect(bo.button("Leave")).to_be_visible()
    forget_everything(bo)
    ask_for_seat(bo, "Bo")
    give_the_seat(ann)
    expect(bo.button("Leave")).to_be_visible()


def test_someone_alone_with_bots_is_shown_the_command_that_brings_them_back(
    sit_still, server, command
):
    [ann] = sit_still(in_mid_game(), BARRED_PHONE, bots=[1, 2])
    before = ann.situation()
    forget_everything(ann)
    ask_for_seat(ann, "Ann")
    words = ann.page.locator(".claim .command code").inner_text().split()
    said = command(*words[1:], "--database", server.database)[1]
    ann.page.goto(said.split()[-1])
    expect(ann.page.locator(".claim")).to_have_count(0)
    assert ann.situation() == before


def test_when_everyone_has_lost_their_seat_the_command_lets_the_first_back_in(
    sit_still, server, command
):
    ann, bo = sit_still(in_mid_game(), DESKTOP, BARRED_PHONE, bots=[2])
    before = bo.situation()
    for person, name in ((ann, "Ann"), (bo, "Bo")):
        forget_everything(person)
        ask_for_seat(person, name)
    words = ann.page.locator(".claim .command code").inner_text().split()
    ann.page.goto(command(*words[1:], "--database", server.database)[1].split()[-1])
    give_the_seat(ann)
    assert bo.situation() == before


def test_a_seat_moves_by_a_link_that_works_once_and_destroys_no_token(sit_still, visit):
    [ann] = sit_still(in_mid_game())
    before, there = ann.situation(), seat_link(ann)
    phone = visit(there, BARRED_PHONE)
    assert (phone.situation(), "token" in phone.page.url) == (before, False)
    expect(ann.page.get_by_text(GONE)).to_be_visible()
    ann.page.goto("/")
    expect(ann.page.locator(".your-tables")).to_contain_text("Waiting for Ann")

    stranger = visit(there)
    expect(stranger.notice).to_have_text("That link has been used already, or has expired.")
    assert (stranger.hand(), phone.situation()) == ({}, before)
    refused_once(stranger, 410)

    ann.page.goto(seat_link(phone))
    expect(phone.page.get_by_text(GONE)).to_be_visible()
    ann.page.goto(there)
    expect(ann.notice).to_contain_text("used already")
    refused_once(ann, 410)
    ann.page.reload()
    assert ann.situation() == before


def test_a_link_whose_answer_is_lost_still_brings_the_seat(sit_still, visit):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    [ann] = sit_still(in_mid_game())
    before, phone = ann.situation(), visit("/", BARRED_PHONE)
    phone.page.route("**/transfers", lose_the_answer, times=1)
    phone.page.goto(seat_link(ann))
    expect(phone.notice).to_have_text("The server cannot be reached.")
    refused_once(phone, "ERR_FAILED")
    phone.page.reload()
    assert phone.situation() == before


def delete_the_table(person):
    person.button("Delete the table").click()
    person.page.get_by_role("dialog", name="Delete the table").get_by_text("Delete").last.click()
    expect(person.page.get_by_text("New table")).to_be_visible()
    expect(person.page.get_by_text("Your tables")).to_be_hidden()


def test_your_tables_follow_a_seat_that_moves_away_and_a_table_that_is_deleted(sit_still, visit):
    [ann] = sit_still(in_mid_game())
    there, listed = seat_link(ann), ann.page.locator(".your-tables")
    ann.page.clock.install()
    ann.page.goto("/")
    expect(listed).to_contain_text("Your move")
    phone = visit(there, BARRED_PHONE)
    phone.settings()
    ann.page.clock.fast_forward(10_000)
    expect(listed).to_contain_text("Waiting for Ann")
    delete_the_table(phone)
    ann.page.clock.fast_forward(10_000)
    expect(listed).to_have_text("This table is deleted, or no longer open to you")
    refused_once(ann, 404)


def test_whoever_opened_a_record_finds_it_again_and_can_delete_it(visit, tmp_path):
    (tmp_path / "game.jsonl").write_text(text_of(idle_game(6)))
    ann = visit(device=BARRED_PHONE)
    ann.page.get_by_label("Open a record").set_input_files(tmp_path / "game.jsonl")
    expect(ann.page.get_by_role("slider")).to_be_visible()
    other = visit(ann.page.url)
    expect(other.settings().get_by_role("button", name="Delete the table")).to_have_count(0)
    ann.page.goto("/")
    ann.button("Forget this table").click()
    expect(ann.page.get_by_role("dialog")).to_contain_text("no longer be able to delete it")
    ann.button("Cancel").click()
    ann.page.get_by_text("A record that you opened").click()
    ann.settings()
    delete_the_table(ann)


def test_a_shared_screen_can_delete_the_table_that_it_made(visit):
    screen = visit()
    screen.page.get_by_label("Shared screen").check()
    screen.button("Show the QR code").click()
    delete_the_table(screen)


def test_the_settings_give_the_command_that_checks_ones_own_salt(visit, command, server):
    ann = visit(device=BARRED_PHONE)
    ann.choose("Seat 2", "Easy")
    ann.page.locator(".start").click()
    ann.settings().get_by_text("Check the dice yourself").click()
    _, _, name, *receipt = ann.page.locator(".receipt .command code").inner_text().split()
    assert receipt[2:] == ["--salt", "0:" + "07" * 16, "--bots", "1,2,3"]
    with transaction(server.database) as db:
        opening = store.load(db, ann.page.url.split("/")[-1]).config.opening
    result = {"result": {"winners": [], "scores": [0] * 4, "moves": len(opening) - 1}}
    Path(name).write_text(record.text([*opening, result]))
    code, said, _ = command("verify", name, *receipt)
    assert (code, "which is yours" in said, "the dice are proven" in said) == (0, True, True)
