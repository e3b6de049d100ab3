"""A club's page, for its founder, its members and everyone else."""

import pytest
from playwright.sync_api import expect

from landnam.server.storage import results
from tests.browser.clubs import (
    arranged_club,
    cells,
    close,
    confirm,
    enrol,
    excuse,
    found,
    is_in_the_club,
    on_a_phone,
    open_member,
)
from tests.browser.test_for_everyone import flaws
from tests.server.stored_games import transaction

pytestmark = pytest.mark.browser

MARKUP = "<img src=x>{name}<b>hi"
LONG = "Wolfeschlegelsteinhausen"


def gathered(club, people, **fields):
    """A table of the club at which these people have seats."""
    others = [None] * (fields.pop("players", len(people)) - 1)
    table = people[0].make(others, club=club, **fields)["table"]
    for person in people[1:]:
        person.did("POST", f"tables/{table}/seats", {"name": person.name})
    return table


def note_result(server, club, people, scores, game="base", rated=True):
    """Stores the result of a game that nobody has played, and deletes its table."""
    ticket = people[0].make([None] * (len(people) - 1), club=club)
    table = ticket["table"]
    for person in people[1:]:
        person.did("POST", f"tables/{table}/seats", {"name": person.name})
    winners = [scores.index(max(scores))]
    with transaction(server.database) as db:
        results.add(db, results.Ending(club, table, game, 60, scores, winners, rated))
    people[0].did("DELETE", f"tables/{table}", **{"Landnam-Key": ticket["maker_key"]})


def standings(person):
    return cells(person.page.locator(".standings tbody tr"))


def test_a_club_is_founded_and_a_friend_joins_by_its_link(visit):
    ann = on_a_phone(visit)
    bo = on_a_phone(visit, found(ann, MARKUP, "Ann"))
    expect(bo.page.get_by_role("heading", name=MARKUP)).to_be_visible()
    assert "#" not in bo.page.url
    bo.page.reload()
    enrol(bo, "Bo")
    expect(bo.page.locator(".members li")).to_have_text(["Ann founder", "Bo you"])
    bo.page.goto("/")
    bo.page.get_by_role("link", name=MARKUP).click()
    is_in_the_club(bo)
    expect(bo.page.locator("img")).to_have_count(0)


def test_members_join_with_one_tap_under_their_club_name_and_others_watch(server, visit):
    club, [ann, bo, cy] = arranged_club(server, "Ann", "Bo", "Cy")
    phones = [on_a_phone(visit, f"/c/{club}", member) for member in (ann, bo, cy)]
    expect(phones[1].page.get_by_text("Nobody is playing right now")).to_be_visible()
    gathered(club, [ann], players=2)
    phones[0].page.get_by_role("link", name="Play", exact=True).click()
    phones[1].button("Join").click()
    assert [phone.situation()[0] for phone in phones[:2]] == ["Ann", "Bo"]
    expect(phones[2].page.locator(".club-tables")).to_contain_text("Ann 2 Bo 2")
    phones[2].page.get_by_role("link", name="Watch").click()
    expect(phones[2].page.get_by_text("You are watching this game")).to_be_visible()
    phones[2].settings().get_by_role("link", name="Back to the club").click()
    is_in_the_club(phones[2])


def test_a_stranger_is_told_what_a_club_needs_and_nothing_else(server, visit):
    club, [ann, bo] = arranged_club(server, "Ann", "Bo")
    table = gathered(club, [ann], players=3)
    stranger = on_a_phone(visit, "/healthz")
    for path in (f"/c/{club}", f"/c/{club}#invite=wrong", "/c/nothing"):
        stranger.page.goto(path)
        expect(stranger.page.get_by_text("This club needs its link")).to_be_visible()
        expect(stranger.page.locator("body")).not_to_contain_text("Thursday")
    faults = flaws(stranger)
    stranger.page.goto(f"/t/{table}")
    expect(stranger.page.get_by_text("for its members only")).to_be_visible()
    faults += flaws(stranger)
    stranger.page.get_by_label("Paste your personal link").fill(f"/me#person={bo.secret}")
    stranger.button("Use it").click()
    stranger.button("Yes, it is mine").click()
    expect(stranger.button("Take a seat")).to_be_visible()
    excuse(stranger, 404)
    assert faults == []


def test_the_founder_removes_a_member_and_renews_the_link(server, visit):
    club, members = arranged_club(server, "Ann", "Bo", "Cy")
    ann, bo = (on_a_phone(visit, f"/c/{club}", member) for member in members[:2])
    open_member(bo, "Cy")
    expect(bo.page.get_by_text("No rated games yet")).to_be_visible()
    expect(bo.button("Remove from the club")).to_have_count(0)

    ann.button("Invite someone").click()
    first = ann.link("The club\u2019s link")
    confirm(ann, "Renew the club\u2019s link")
    expect(ann.page.get_by_role("textbox")).not_to_have_value(first)
    second = ann.link("The club\u2019s link")
    close(ann)
    open_member(ann, "Bo")
    confirm(ann, "Remove from the club")
    expect(ann.page.locator(".members bdi")).to_have_text(["Ann", "Cy"])
    expect(bo.page.get_by_text("This club needs its link")).to_be_visible()
    for link in (first, second):
        bo.page.goto("/healthz")
        bo.page.goto(link)
        expect(bo.page.get_by_text("This club needs its link")).to_be_visible()
    bo.page.close()
    excuse(bo, 404)


def test_a_member_changes_their_name_and_leaves(server, visit):
    club, [ann, bo] = arranged_club(server, "Ann", "Bo")
    phone = on_a_phone(visit, f"/c/{club}", ann)
    open_member(phone, "Ann").get_by_role("button", name="Change my name").click()
    phone.page.get_by_label("Your name in the club").fill("Bo")
    phone.button("Save").click()
    expect(phone.page.locator(".refusal")).to_contain_text("name")
    phone.page.get_by_label("Your name in the club").fill("Anna")
    phone.button("Save").click()
    expect(phone.page.get_by_role("dialog", name="Anna")).to_be_visible()
    confirm(phone, "Leave the club")
    expect(phone.page.get_by_role("link", name="Found a club")).to_be_visible()
    assert [member.name for member in bo.club(club).members] == ["Bo"]
    excuse(phone, 409, 404)


def test_the_founder_gives_a_record_back_to_someone_who_lost_their_phone(server, visit):
    club, [ann, bo] = arranged_club(server, "Ann", "Bo")
    note_result(server, club, [ann, bo], [6, 10])
    new_phone = on_a_phone(visit, f"/c/{club}#invite={ann.club(club).invite}")
    enrol(new_phone, "Bo again")
    is_in_the_club(new_phone)
    founder = on_a_phone(visit, f"/c/{club}", ann)
    founder.page.locator(".standings").get_by_role("button", name="Bo").click()
    founder.button("Lost their device?").click()
    founder.page.get_by_label("Joined again as").select_option("Bo again")
    faults = flaws(founder)
    founder.button("Give the record back").click()
    expect(new_phone.page.locator(".standings [data-me=true]")).to_contain_text("Bo")
    assert (bo.mine.clubs, faults) == ([], [])


def test_standings_by_game_a_members_rivals_and_older_results(server, visit):
    club, [ann, bo, cy] = arranged_club(server, "Ann", "Bo", "Cy")
    note_result(server, club, [ann, cy], [70, 90], "dice")
    for _ in range(21):
        note_result(server, club, [ann, bo, cy], [7, 10, 4])
    note_result(server, club, [ann, bo], [10, 3], rated=False)
    phone = on_a_phone(visit, f"/c/{club}", ann)
    assert [[row[0], *row[2:]] for row in standings(phone)] == [
        ["Bo", "21", "21", "10.0"],
        ["Ann", "21", "0", "7.0"],
        ["Cy", "21", "0", "4.0"],
    ]
    phone.page.get_by_role("combobox", name="Game").select_option("Dice Game")
    assert [(row[0], row[1][-1]) for row in standings(phone)] == [("Cy", "?"), ("Ann", "?")]

    listed = phone.page.locator(".result")
    expect(listed.first).to_contain_text("not rated")
    for count in (3, 20):
        expect(listed).to_have_count(count)
        phone.button("Show more").click()
    expect(listed).to_have_count(23)
    note_result(server, club, [bo, cy], [10, 9])
    expect(listed).to_have_count(24)
    expect(listed.last).to_contain_text("Dice Game")

    rivals = cells(open_member(phone, "Ann").locator(".rivals tbody tr"))
    assert rivals == [["Cy", "21", "", "1"], ["Bo", "0", "", "21"]]


def test_every_view_of_a_club_suits_a_phone_with_the_longest_names(server, visit):
    names = [LONG, *(f"{n}{LONG[1:]}" for n in "ABC"), "Ed"]
    club, members = arranged_club(server, *names, name=(LONG * 2)[:40])
    for game in ("base", "treasure-islands"):
        note_result(server, club, members[:4], [10, 7, 7, 12], game)
    gathered(club, members[:2], players=4)
    gathered(club, members[2:], players=4)
    phone, faults = on_a_phone(visit, "/c/new", members[0]), []
    expect(phone.button("Found the club")).to_be_visible()
    faults += flaws(phone)
    phone.page.goto(f"/c/{club}")
    is_in_the_club(phone)
    for part in (".club-head", ".standings", ".result-list", ".members"):
        phone.page.locator(part).scroll_into_view_if_needed()
        faults += flaws(phone)
    for name in names[:2]:
        expect(open_member(phone, name).locator(".rivals")).to_be_visible()
        faults += flaws(phone)
        close(phone)
    phone.button("Invite someone").click()
    faults += flaws(phone)
    close(phone)
    phone.button("New table").click()
    expect(phone.page.locator(".start")).to_be_visible()
    faults += flaws(phone)
    phone.page.go_back()
    is_in_the_club(phone)
    guest = on_a_phone(visit, f"/c/{club}#invite={members[0].club(club).invite}")
    expect(guest.button("Join the club")).to_be_visible()
    assert faults + flaws(guest) == []
