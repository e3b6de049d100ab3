"""A club's evening: eight people on phones, two tables, and the standings on the next day."""

import math
import re

import pytest
from playwright.sync_api import expect

import landnam
from tests.browser.clubs import (
    NAMES,
    cells,
    enrol,
    excuse,
    found,
    is_in_the_club,
    on_a_phone,
    personal_link,
)
from tests.browser.decisions import answer, questions
from tests.browser.room import sitters, start
from tests.browser.test_dice_game import play_turn, status

pytestmark = pytest.mark.browser


def open_table(host, game, points=None):
    host.button("New table").click()
    host.pick_game(game)
    host.choose("Players", "4")
    if points:
        host.page.get_by_text("Board and rules").click()
        host.page.get_by_label("Points to win").select_option(str(points))
    host.page.locator(".start").click()
    expect(host.page.locator(".room")).to_be_visible()


def fill_table(host, name, guests):
    for guest in guests:
        table = guest.page.locator(".club-tables > li", has_text=name)
        table.get_by_role("button", name="Join").click()
        expect(guest.button("Leave")).to_be_visible()


def play_the_island(people):
    for person, question in questions(*people):
        answer(person, question)


def play_the_dice(people):
    for person in people * 15:
        expect(status(person)).to_contain_text("Your turn")
        play_turn(person)


def final_scores(people):
    """By name, whether they won and their points. Every phone at the table must agree."""
    seen = []
    for person in people:
        rows = person.page.locator(".results .scores tbody tr")
        shown, won = cells(rows), rows.evaluate_all("rows => rows.map(row => row.dataset.won)")
        seen.append(
            {
                x[0]: (w == "true", int(x[-1].replace("\u2212", "-")))
                for x, w in zip(shown, won, strict=True)
            }
        )
    assert all(each == seen[0] for each in seen)
    return seen[0]


def first_ratings(scores):
    """Weng and Lin's Plackett-Luce update among newcomers, worked out without the library."""
    variance, beta = (25 / 3) ** 2 + (25 / 300) ** 2, 25 / 6
    step = variance / math.sqrt(len(scores) * (variance + beta**2))
    merits = list(scores.values())

    def gain(own):
        shares = (
            1 / merits.count(other) / sum(merit <= other for merit in merits)
            for other in merits
            if other >= own
        )
        return step * (1 / merits.count(own) - sum(shares))

    return {name: round(1500 + 40 * gain(merit)) for name, merit in scores.items()}


def expected_standings(scores):
    ratings = first_ratings(scores)
    ranked = sorted(scores, key=lambda name: (-ratings[name], NAMES.index(name)))
    return [[x, f"{ratings[x]}?", "1", str(int(scores[x][0])), f"{scores[x][1]}.0"] for x in ranked]


def standings(person, game):
    person.page.get_by_role("combobox", name="Game").select_option(game)
    expect(person.page.locator(".standings thead")).to_contain_text(game)
    return cells(person.page.locator(".standings tbody tr"))


def test_a_whole_game_at_each_of_a_clubs_two_tables_gives_its_standings(server, visit, tmp_path):
    people = [on_a_phone(visit)]
    invitation = found(people[0], "Thursday", NAMES[0])
    for name in NAMES[1:]:
        people.append(on_a_phone(visit, invitation))
        enrol(people[-1], name)
        is_in_the_club(people[-1])
    lost_phone = people[5]
    link = personal_link(lost_phone)

    islanders, rollers = people[:4], people[4:]
    open_table(islanders[0], "The base game", points=3)
    open_table(rollers[0], "Dice Game")
    for (host, *guests), names in ((islanders, NAMES[:4]), (rollers, NAMES[4:])):
        fill_table(host, names[0], guests)
        expect(sitters(host)).to_have_text(list(names))
        start(host)
    play_the_island(islanders)
    play_the_dice(rollers)
    scores = {"The base game": final_scores(islanders), "Dice Game": final_scores(rollers)}
    lost_phone.page.close()

    server.kill()
    server.start()
    new_phone = on_a_phone(visit, link)
    new_phone.button("Yes, it is mine").click()
    expect(new_phone.page.locator(".your-tables")).to_contain_text(
        " ".join(f"{name} {scores['Dice Game'][name][1]}" for name in NAMES[4:])
    )
    new_phone.page.get_by_role("link", name="Thursday", exact=True).click()
    people[5] = new_phone
    for person, name in zip(people, NAMES, strict=True):
        if person is not new_phone:
            person.page.get_by_role("link", name="Back to the club").click()
        expect(person.page.get_by_text("8 members · 2 games played")).to_be_visible()
        expect(person.page.locator(".members [data-me=true] bdi")).to_have_text(name)
        for game, shown in scores.items():
            assert standings(person, game) == expected_standings(shown)
        excuse(person, "ERR_CONNECTION")

    result = new_phone.page.locator(".result", has_text="The base game")
    for name, rating in first_ratings(scores["The base game"]).items():
        change = f"{rating - 1500:+}".replace("-", "\u2212").replace("+0", "±0")
        expect(result.locator("tr", has_text=name).locator(".change")).to_contain_text(change)
    result.get_by_role("link", name="Replay").click()
    new_phone.page.locator(".replay .unfold").click()
    new_phone.button("Charts").click()
    with new_phone.page.expect_download() as download:
        new_phone.button("Download the record").click()
    assert re.fullmatch(r"landnam-\w+\.jsonl", download.value.suggested_filename)
    download.value.save_as(record := tmp_path / "game.jsonl")
    assert landnam.load(record).scores == [scores["The base game"][x][1] for x in NAMES[:4]]
