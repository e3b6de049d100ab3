"""Nothing is covered, cut off or too small, on any screen. `sweep.py` has the sizes."""

import pytest
from playwright.sync_api import expect

import landnam
from tests.browser import sights
from tests.browser.sweep import CHECK, PHONES, SIZES, sweeping
from tests.review.games import played_out
from tests.table import Table

pytestmark = pytest.mark.browser
sweep = pytest.fixture(sweeping)

PAGE = """<style>
    body { margin: 0; font: 14px sans-serif }
    .board { position: relative; height: 300px; overflow: hidden }
    .over { position: absolute; inset: 300px 0 auto; height: 40px; background: red }
    .ghost { pointer-events: none }
    .narrow { width: 40px; overflow: hidden; white-space: nowrap }
    .list { height: 30px; overflow: auto }
    .list > * { display: block; height: 30px; margin: 0 }
    .hand button { width: 60px; height: 40px; margin-right: var(--by); position: relative }
    .stamped::after { content: ""; position: absolute; inset: 300px 0 auto; height: 40px;
        background: red }
</style><div class="board">%s</div>%s"""
PLACE = '<button class="target" data-state="lit" aria-label="Corner" style="%s"></button>'
SPOT = "position: absolute; width: 30px; height: 30px; left: 20px; top: %dpx"
SCALED = '<svg width="50" viewBox="0 0 100 100"><text y="50" font-size="20" %s>12</text></svg>'
FAN = '<div class="hand" style="--by: -%dpx; display: flex">%s</div>'
CARDS = '<button aria-label="Ore"></button><button aria-label="Wool"></button>'
SAMPLES = [
    ("", "Words <button>Go</button>", None),
    ("", 'Words<div class="over ghost"></div>', '"Words" (body) is under .over'),
    ("", 'Words<div class="stamped ghost"></div>', '"Words" (body) is under .stamped'),
    ("", 'Words<div class="over ghost" style="background: none"></div>', None),
    ("", 'Words<div class="over" style="background: none">Other</div>', "is under .over"),
    ("", '<button>Go</button><div class="over" style="opacity: 0"></div>', "is under .over"),
    ("", '<p class="narrow">Many long words</p>', "is cut off by .narrow"),
    ("", '<p class="narrow"><bdi>Many long words</bdi></p>', None),
    ("", '<p class="narrow" style="width: 9px"><bdi>Wilhelmina</bdi></p>', "is cut off"),
    ("", '<button class="button" style="width: 30px">Wilhelmina</button>', "spills out"),
    ("", '<button style="position: fixed; top: 590px">Go</button>', "by the screen's edge"),
    ("", '<button aria-label="Go" style="all: unset; display: block"></button>', "has no size"),
    ("", '<p style="font-size: 10px">Words</p>', "is 10.0 px"),
    ("", '<p style="scale: 0.5">Words</p>', "is 7.0 px"),
    (SCALED % "", "", "is 10.0 px"),
    (SCALED % 'class="region-name"', "", None),
    ("", '<div class="list"><p>One</p><button>Two</button></div>', None),
    ("", '<div class="list"><p>One</p><button class="primary">Go</button></div>', "out of sight"),
    ("", FAN % (40, CARDS), None),
    ("", FAN % (55, CARDS), '"Ore" (.hand) has only'),
    (PLACE % (SPOT % 20), "", None),
    (PLACE % (SPOT % 320), "", '"Corner" (.target) is out of sight in .board'),
    (PLACE % (SPOT % 20), '<div class="over ghost" style="top: 20px"></div>', "is under .over"),
    ("", '<small style="font-size: 9px">Words</small><dialog>Other</dialog>', None),
]


def test_the_checker_finds_each_kind_of_fault_and_no_other(browser):
    page = browser.new_page(viewport={"width": 400, "height": 600})

    def check(on_board, below):
        page.set_content(PAGE % (on_board, below))
        page.evaluate("document.querySelector('dialog')?.showModal()")
        return page.evaluate(CHECK, {"board": ".board", "places": ".target"})

    for on_board, below, fault in SAMPLES:
        found = check(on_board, below)["faults"]
        assert found if fault else not found, (on_board, below, found)
        assert all(fault in each for each in found), (on_board, below, found)
    assert check("", "")["share"] == 0.5
    half_covered = check("", '<div class="over ghost" style="top: 0; height: 150px"></div>')
    assert (half_covered["share"], half_covered["intruders"]) == (0.25, [".over"])
    page.close()


@pytest.mark.parametrize("setup", sights.TABLES, ids=sights.label)
def test_the_busiest_positions(sweep, setup):
    sweep.busiest(setup)
    sweep.report()


@pytest.mark.parametrize("entry", sights.FIRST_OF_FAMILY.values(), ids=lambda entry: entry.name)
def test_what_happens_around_a_game(sweep, entry):
    seen = sights.busiest(sights.crowded(entry)[0])
    turn, waiting = seen[sights.BUSIEST], seen["off turn"]
    page = sweep.page

    for sight in (seen["the opening"], turn):
        sweep.sit(sight, hints=True)
        if entry.solved:
            expect(page.locator(".coach-hint")).not_to_be_empty(timeout=120_000)
        else:
            sweep.tap(sweep.person.button("Hint"))
            expect(sweep.person.button("Do it")).to_be_visible()
        sweep.look(f"a hint in {sight.name}")

    sweep.sit(turn._replace(seat=0))
    sweep.command(0, type="pause", on=True)
    expect(sweep.person.button("Resume")).to_be_visible()
    sweep.look("a pause")

    sweep.sit(waiting)
    sweep.command(waiting.seat, type="stand_in", seat=waiting.seat, on=True)
    expect(sweep.person.button("Take my seat back")).to_be_visible()
    sweep.look("a stand-in")

    sweep.sit(turn._replace(seat=int(turn.seat == 0)), away=[turn.seat])
    expect(sweep.person.button("Let a bot stand in")).to_be_visible()
    sweep.look("someone away")

    sweep.sit(turn, seats=[])
    sweep.look("a spectator")

    for sight in filter(None, (turn, seen.get(sights.INCOMING))):
        sweep.sit(sight, seats=sorted({turn.seat, sight.seat, waiting.seat}))
        sweep.look(f"one device in {sight.name}")
        if (cover := sweep.person.action("uncover")).count():
            sweep.tap(cover)
            sweep.look(f"one device in {sight.name}, uncovered")

    sweep.sit(seen["the end"], side="/replay#move=120")
    expect(page.get_by_role("slider")).to_be_visible()
    sweep.look("the replay")
    sweep.report()


@pytest.mark.parametrize("entry", sights.FIRST_OF_FAMILY.values(), ids=lambda entry: entry.name)
def test_the_review(sweep, entry):
    # A card game of six would take minutes to review on a busy machine.
    players = 3 if entry.name == "cards" else max(entry.players)
    game = played_out(landnam.new_game(entry.name, players, seed=1), "easy")
    sweep.sit(sights.Sight("the end", game, 0), side="/replay#review")
    show = sweep.person.button("Show on the board").first
    expect(show).to_be_visible(timeout=180_000)
    sweep.look("the review")
    sweep.speak("en")
    sweep.tap(show)
    expect(sweep.page.locator(".commentary .verdict")).to_be_visible()
    sweep.look("a mistake")
    sweep.speak("en")
    sweep.tap(sweep.person.button("Hint"))
    expect(sweep.page.locator(".hinted-moves p").first).to_be_visible()
    sweep.look("a hint in the replay")
    sweep.report()


def test_the_guided_game(sweep):
    setup = next(setup for setup in sights.TABLES if setup.family == "island")
    for sight in list(sights.busiest(setup).values())[:-1]:
        sweep.sit(sight, hints=True, remembered=lambda table: {"guided": table})
        expect(sweep.page.locator("[data-tip]")).to_be_visible()
        sweep.look(sight.name)
        if sight.name == "the opening":
            sweep.propose(sight.name)
    # The guide takes room from every panel that the game puts up.
    for sight in sights.decisions_in(setup, sights.GAMES_PLAYED):
        if " by " in sight.name:
            sweep.sit(sight, hints=True, remembered=lambda table: {"guided": table})
            sweep.look(sight.name, sizes=PHONES[:2])
    sweep.report()


def test_haggling_at_its_fullest(sweep):
    table = Table(6, knights=True)
    table.roll()
    for seat in range(6):
        table.deal(seat, wool=2, ore=2)
    table.play(1, "offer 1 wool for 1 ore")
    table.play(2, "offer 2 ore for 1 any")
    table.play(0, "counter 2 with 1 wool for 2 ore")
    table.play(2, "accept 3")
    sweep.sit(sights.Sight("haggling", table.game, 0), arranged=True)
    expect(sweep.page.locator("[data-reply=confirm]")).to_be_visible()
    sweep.look("a counter of the player on turn, accepted")
    for size in (PHONES[1], SIZES[-1]):
        sweep.resize(size)
        expect(sweep.page.locator("[data-reply=confirm]")).to_be_in_viewport(ratio=0.99)
    sweep.tap(sweep.page.locator("[data-anchor='hand:wool']"))
    sweep.look("the trade editor while offers wait", opened=True)
    sweep.report()
