"""What a club's members see at its tables, from the waiting room to the result."""

import pytest
from playwright.sync_api import expect

from tests.browser.clubs import arranged_club, on_a_phone
from tests.browser.room import sitters, start, take_seat
from tests.browser.test_club_evening import fill_table, final_scores, first_ratings
from tests.browser.test_for_everyone import flaws

pytestmark = pytest.mark.browser


def room_for_two(server, visit):
    """Ann has opened a game to 3 points, and Bo is at the club's page."""
    club, members = arranged_club(server, "Ann", "Bo")
    ann, bo = (on_a_phone(visit, f"/c/{club}", member) for member in members)
    ann.button("New table").click()
    ann.choose("Players", "2")
    ann.page.get_by_text("Board and rules").click()
    ann.page.get_by_label("Points to win").select_option("3")
    ann.choose("Pace of the bots", "Fast")
    ann.button("Open the table").click()
    expect(sitters(ann)).to_have_text(["Ann", "Open seat"])
    return ann, bo


def test_a_member_who_comes_by_the_tables_link_sits_under_their_club_name(server, visit):
    ann, bo = room_for_two(server, visit)
    bo.page.goto(ann.page.url)
    expect(bo.page.get_by_text("You play as Bo.")).to_be_visible()
    take_seat(bo)
    expect(sitters(ann)).to_have_text(["Ann", "Bo"])


def test_the_cross_asks_first_and_a_removed_friend_can_sit_down_again(server, visit):
    ann, bo = room_for_two(server, visit)
    fill_table(ann, "Ann", [bo])
    ann.button("Free this seat: Bo").click()
    expect(ann.page.get_by_role("dialog")).to_contain_text("Bo will lose the seat")
    assert not flaws(ann)
    ann.button("Cancel").click()
    expect(sitters(ann)).to_have_text(["Ann", "Bo"])
    ann.button("Free this seat: Bo").click()
    ann.button("Remove").click()
    expect(sitters(ann)).to_have_text(["Ann", "Open seat"])
    expect(bo.page.get_by_text("The host has removed you")).to_be_visible()
    bo.button("Back to the table").click()
    take_seat(bo)


def test_the_host_is_told_who_has_left_the_room(server, visit):
    ann, bo = room_for_two(server, visit)
    fill_table(ann, "Ann", [bo])
    bar = ann.page.locator(".room-bar")
    expect(bar).to_contain_text("Everyone is here.")
    bo.page.get_by_role("link", name="Back to the club").click()
    expect(bar).to_contain_text("Away right now: Bo.")


def test_the_results_show_each_member_their_new_rating(server, visit):
    ann, bo = room_for_two(server, visit)
    fill_table(ann, "Ann", [bo])
    start(ann)
    for person in (ann, bo):
        person.settings().get_by_role("button", name="Let a bot play for me").click()
    for person in (ann, bo):
        person.page.locator(".results").wait_for(timeout=120_000)
    ratings = first_ratings(final_scores([ann, bo]))
    for person, name in ((ann, "Ann"), (bo, "Bo")):
        change = f"{ratings[name] - 1500:+}".replace("-", "\u2212")
        expect(person.page.locator(".rating-change")).to_have_text(
            f"Your rating in the club: {change}, now {ratings[name]}"
        )
    assert not flaws(ann)
