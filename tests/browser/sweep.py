"""Looking at a table on every size of screen, and noting what is wrong with it.

With LANDNAM_SHOTS=folder, a screenshot of every view is saved there, and a list of the board's
share of each. LANDNAM_LANGUAGE=pl shows every view in one language.
"""

import contextlib
import json
import os
import re
import zlib
from pathlib import Path
from typing import NamedTuple

import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.browser import sights
from tests.browser.person import PHONE

CHECK = Path(__file__).with_name("layout.js").read_text()
PHONES = ((360, 560), (375, 553), (390, 664), (390, 844), (800, 360))
SIZES = (*PHONES, (1280, 720))
LANGUAGES = ("en", "pl", "cs", "sk")
NAMES = (
    "Małgorzata Wiśniewska",
    "Maximilián",
    "Bohuslava Nováková",
    "Władysław",
    "Jo",
    "Wilhelmina",
)
SHARE_TO_CHOOSE = 0.55
SHARE_AT_REST = 0.45


class Board(NamedTuple):
    """Selectors for a family's board."""

    region: str
    places: str | None
    """What can be chosen on it, unless those are ordinary buttons."""
    lit: str
    """What is there while the player must choose on it."""
    proposes: bool
    """Whether a finger's first tap on a lit place only proposes it."""


BOARDS = {
    "island": Board(".board", ".target", ".target[data-state=lit]", True),
    "dice": Board(".sheet", ".sheet-spot", "[data-lit=true]:not([data-place^=joker])", True),
    "cards": Board(".cg-board", None, ".cg-board [data-open]:not([data-open=false])", False),
}

# The server hears of no move, so that one position serves for trying every button.
HOLD_MOVES = """() => {
window.held = 0;
const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (text) {
    const { type, id } = JSON.parse(text);
    if (["hello", "ping", "advise"].includes(type)) return send.call(this, text);
    window.held += 1;
    const data = JSON.stringify({ type: "done", id });
    queueMicrotask(() => this.dispatchEvent(new MessageEvent("message", { data })));
};
}"""
REMEMBER = """(values) => {
    for (const [name, value] of Object.entries(values)) {
        localStorage.setItem(`landnam.${name}`, JSON.stringify(value));
    }
    dispatchEvent(new Event("storage"));
}"""
GO = """(path) => {
    history.pushState(null, "", path);
    dispatchEvent(new PopStateEvent("popstate"));
}"""
# Drawing in software takes longer than all the rest, and only a screenshot needs it.
UNDRAWN = """() => { document.documentElement.style.opacity = 0; }"""
SETTLE = """async ([width, height]) => {
    const frame = () => new Promise(requestAnimationFrame);
    const { documentElement: page } = document;
    while (width && (outerWidth !== width || outerHeight !== height)) await frame();
    await document.fonts.ready;
    let changed;
    const watcher = new MutationObserver(() => { changed = true; });
    watcher.observe(page, { subtree: true, childList: true, attributes: true });
    for (let calm = 0; calm < 2; calm = changed ? 0 : calm + 1) {
        changed = false;
        await frame();
    }
    watcher.disconnect();
}"""
# The press that follows dismisses any passing notice, which would go by itself at some moment.
TAP = """(button) => {
    button.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    dispatchEvent(new PointerEvent("pointerdown"));
    dispatchEvent(new PointerEvent("pointercancel"));
}"""
# One button of each sort that is on show, outside the board's places and the dialogs of the menu.
OPENERS = """(places) => {
    const sorts = new Map();
    for (const button of document.querySelectorAll("main button, main summary")) {
        if (button.matches(`${places}, :disabled, [aria-disabled=true]`)) continue;
        if (!button.checkVisibility({ visibilityProperty: true })) continue;
        if (button.closest(".tools, .zoom")) continue;
        const around = button.parentElement.closest("[class]").classList[0];
        const { choice, card } = button.dataset;
        const sort = [around, button.classList[0], choice, card && "card"].join(" ").trim();
        if (!sorts.has(sort)) sorts.set(sort, button);
    }
    window.openers = sorts;
    return [...sorts.keys()];
}"""
LOOKS = """() => [...document.querySelectorAll("body :not(svg *, .notice *, .targets *, .log *)")]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .map((each) => each.className + (each.ariaPressed ?? "")).join()"""


class Sweep:
    def __init__(self, server, visit, case):
        self.server, self.case = server, case
        self.person = visit(device=PHONE, reduced_motion="reduce")
        self.page = self.person.page
        self.page.evaluate(HOLD_MOVES)
        self.device = self.page.context.new_cdp_session(self.page)
        self.company = contextlib.ExitStack()
        self.found = {}
        self.shots = os.environ.get("LANDNAM_SHOTS")
        self.size, self.language = PHONES[3], LANGUAGES[0]
        if not self.shots:
            self.page.evaluate(UNDRAWN)

    def sit(
        self,
        sight,
        seats=None,
        away=(),
        side="",
        remembered=lambda table: {},
        language="en",
        **config,
    ):
        """Shows the sight to its seat, with everyone else at the table, and one of them a bot."""
        self.company.close()
        game, mine = sight.game, [sight.seat] if seats is None else seats
        idle = {*range(1, game.players)} - {*game.waiting_for, *mine, *away}
        bots = sorted(idle)[-1:]
        tickets = self.server.lay_out(game, bots, names=NAMES, **config)
        self.table = tickets[0]["table"]
        self.tickets = tickets
        self.board = BOARDS[game.view(None)["family"]]
        for ticket in tickets:
            if ticket["seat"] not in (*bots, *mine, *away):
                self.connect(ticket)
        kept = {"tickets": [tickets[seat] for seat in mine], **remembered(self.table)}
        self.leave()
        self.page.evaluate(REMEMBER, kept)
        self.path = f"/t/{self.table}{side}"
        # Both are quicker while no table is drawn.
        self.speak(language)
        self.resize(PHONES[0])
        self.enter()

    def connect(self, ticket):
        address = f"{self.server.url.replace('http', 'ws')}/api/tables/{self.table}/socket"
        socket = self.company.enter_context(connect(address, max_size=None, max_queue=None))
        socket.send(json.dumps({"type": "hello", "token": ticket["token"]}))
        socket.recv()
        return socket

    def command(self, seat, /, **command):
        socket = self.connect(self.tickets[seat])
        socket.send(json.dumps({**command, "id": "sweep"}))
        while (reply := json.loads(socket.recv()))["type"] == "update":
            pass
        assert reply["type"] == "done", reply

    def leave(self):
        self.page.evaluate(GO, "/")
        expect(self.page.locator("main .menu")).to_have_count(0)

    def enter(self):
        self.page.evaluate(GO, self.path)
        expect(self.page.locator("main .menu")).to_be_attached()
        self.settle()

    def resize(self, size):
        if (size in PHONES) != (self.size in PHONES):
            self.device.send("Emulation.setTouchEmulationEnabled", {"enabled": size in PHONES})
        if size != self.size:
            self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.size = size
        self.page.evaluate(SETTLE, size)

    def language_for(self, name):
        turn = zlib.crc32(f"{self.case} {name}".encode())
        return os.environ.get("LANDNAM_LANGUAGE") or LANGUAGES[turn % len(LANGUAGES)]

    def speak(self, language):
        if language == self.language:
            return
        self.language = language
        self.page.evaluate(REMEMBER, {"language": language})
        expect(self.page.locator("html")).to_have_attribute("lang", language)

    def settle(self):
        self.page.evaluate(SETTLE, [])

    def look(self, name, opened=False, sizes=SIZES):
        """Checks each size, in a language that depends on what is shown."""
        self.speak(self.language_for(name))
        for size in sizes:
            self.resize(size)
            view = f"{size[0]}x{size[1]}"
            seen = self.page.evaluate(
                CHECK, {"board": self.board.region, "places": self.board.places}
            )
            for fault in seen["faults"] + self.board_faults(seen, size, opened):
                self.found.setdefault(f"{name} ({self.language})", {}).setdefault(fault, []).append(
                    view
                )
            if self.shots:
                self.shoot(f"{name} {view} {self.language}", seen["share"])

    def board_faults(self, seen, size, opened):
        if seen["modal"] or size not in PHONES:
            return []
        choosing = self.page.locator(self.board.lit).count() > 0
        found = [] if opened else [f"{each} lies on the board" for each in seen["intruders"]]
        least = SHARE_TO_CHOOSE if choosing else SHARE_AT_REST
        # What is lit stays lit behind a panel, but the player is then busy with the panel.
        if size[0] < size[1] and not opened and seen["share"] < least:
            found.append(f"The board has {seen['share']:.1%} of the screen, not {least:.0%}")
        return found

    def shoot(self, view, share):
        folder = Path(self.shots, self.case)
        self.page.screenshot(path=folder / (re.sub(r"[^\w+]+", "-", view) + ".png"))
        with (folder / "shares.txt").open("a") as shares:
            print(f"{share:.1%} {view}", file=shares)

    def tap(self, button):
        """Whether the button changed what is shown, without making a move."""
        before = self.page.evaluate(LOOKS), self.page.evaluate("held")
        self.person.look()
        button.evaluate(TAP)
        self.settle()
        return self.page.evaluate("held") == before[1] and self.page.evaluate(LOOKS) != before[0]

    def panels(self, skipped=()):
        """Opens each panel in turn, on a phone, and gives the sort of its button."""
        self.resize(PHONES[0])
        closed = self.page.evaluate(LOOKS)
        for sort in self.page.evaluate(OPENERS, self.board.places):
            if sort not in skipped and sort in self.page.evaluate(OPENERS, self.board.places):
                if self.tap(self.page.evaluate_handle("(sort) => openers.get(sort)", sort)):
                    yield sort
                self.page.keyboard.press("Escape")
                self.resize(PHONES[0])
                if self.page.evaluate(LOOKS) != closed:
                    self.leave()
                    self.enter()

    def start_on(self, key):
        """Begins a choice by its button, by its card, or from the panel that has it."""
        button = self.page.locator(f"[data-choice='{key}']:visible")
        card = self.page.locator(f".hand [data-card='{key}']:visible")
        if card.count() and not button.count():
            self.tap(card.first)
            button = self.page.locator(".tray .primary")
        if not button.count() and self.board is BOARDS["island"]:
            next((sort for sort in self.panels() if button.count()), None)
        return button.count() > 0 and self.tap(button.first)

    def propose(self, name):
        """Taps the lit place that is nearest to an edge, as its buttons are the hardest to fit."""
        lit = self.page.locator(self.board.lit)
        if self.board.proposes and lit.count():
            self.resize(PHONES[0])
            boxes = lit.evaluate_all("(all) => all.map((x) => x.getBoundingClientRect().toJSON())")
            axis = ("x", "y")[zlib.crc32(name.encode()) % 2]
            self.tap(lit.nth(max(range(len(boxes)), key=lambda n: boxes[n][axis])))
            self.look(f"{name}, a place proposed", sizes=(PHONES[0], PHONES[-1]))

    def report(self):
        self.company.close()
        lines = []
        for name, faults in self.found.items():
            alike = {}
            for fault, views in faults.items():
                alike.setdefault((re.sub('^".*"', "", fault), *views), []).append(fault)
            lines.append(name)
            for (_, *views), (fault, *more) in alike.items():
                others = f", and {len(more)} like it" if more else ""
                lines.append(f"    {fault}{others} [{' '.join(views)}]")
        if lines:
            pytest.fail("\n".join(lines), pytrace=False)

    def busiest(self, setup):
        for sight in sights.busiest_in_turn(setup):
            self.sit(sight, language=self.language_for(sight.name), timer=3600)
            self.look(sight.name)
            if sight.name == "the opening":
                self.propose(sight.name)

    def each_panel(self, setup, met):
        """Opens the sorts of panel that are not yet among those met."""
        self.sit(sights.busiest(setup)[sights.BUSIEST])
        for sort in self.panels(met):
            met.add(sort)
            # A button that lights places asks for the board, and opens no panel.
            picking = self.board.places == ".target" and self.page.locator(self.board.lit).count()
            self.look(f"opened {sort}", opened=not picking)

    def decisions(self, setup):
        for sight in sights.decisions(setup):
            self.sit(sight, language=self.language_for(sight.name))
            if sight.opens:
                self.start_on(sight.opens)
            lit = self.page.locator(self.board.lit).count()
            self.look(sight.name, opened=bool(sight.opens) and not lit)
            self.propose(sight.name)


def sweeping(server, visit, request):
    """The body of a fixture."""
    sweep = Sweep(server, visit, re.sub(r"\W*\[", "-", request.node.name[5:]).rstrip("]"))
    with sweep.company:
        yield sweep
