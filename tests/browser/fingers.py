"""Someone whose taps land where they were aimed, whatever is there by then.

The page's clock stands still, and moves only as the test says, so a busy machine changes nothing.
"""

import itertools
import random
from pathlib import Path

from playwright.sync_api import expect

GAPS_MS = (100, 225, 350, 475, 600)
GOING_ROUND = 8
"""After this many taps with no move, another way on is tried."""
LEADING_ON = [
    ".proposal, .target[data-state=proposed]",
    "dialog .primary, .tray .primary, .cg-controls .primary:not([data-choice])",
    "dialog:has(.primary:is(:disabled, [aria-disabled=true])) label",
    "dialog .panel-heading button, .trade-editor .panel-heading button",
    ".target[data-state=lit], .sheet-spot[data-lit=true]:not([data-place^=joker])",
    "[data-reply]",
    ".tray button:not(.icon-button, .counted-fewer), .resources button",
    ".cg-pool[data-open], .actions :is([data-choice=city], [data-choice=settlement])",
    "[data-choice=roll]",
    "main:has(.cg-market [aria-pressed=true]) .cg-hand .cg-good",
    "main:has(.cg-hand .cg-good) .cg-market[data-open=true]:not(:has([aria-pressed=true])) button",
    ":is(.turn-buttons, .cg-controls):has([data-choice=end]) button:not([data-choice])",
    "[data-choice=end]",
    ".cg-controls [data-choice]",
    ":is(.cg-hand, .cg-browsed) .cg-good, .cg-market[data-open=true] button",
    ".cg-controls button, .turn-buttons button",
    ".panel-heading button, [data-choice=cancel], [aria-pressed=true]",
]
"""What gets a game on, the best first."""


class Fingers:
    def __init__(self, person):
        self.person, self.page = person, person.page
        self.page.locator("main[aria-busy]").wait_for()
        self.page.evaluate(Path(__file__).with_name("fingers.js").read_text())
        self.page.evaluate("clock.stop()")

    def wait(self, ms):
        """Lets the server answer, and the page draw, and that much time go by."""
        self.page.evaluate("(ms) => fingers.wait(ms)", ms)

    def aim(self, control):
        """Takes a good look, and returns the middle of the control."""
        expect(control).to_be_visible()
        self.wait(1000)
        return middle(control)

    def tap(self, *spots, gap=100):
        """Taps each spot, that long after the one before. Returns what each tap sent."""
        for spot in spots:
            (self.page.touchscreen.tap if self.person.touches else self.page.mouse.click)(*spot)
            self.wait(gap)
        return self.sent()

    def sent(self):
        self.presses = self.page.evaluate("fingers.presses()")
        return [press["sent"] for press in self.presses]

    def type(self, *keys, gap=100):
        for key in keys:
            self.page.keyboard.press(key)
            self.wait(gap)
        return self.sent()

    def tap_twice(self, spot, gap):
        """The second tap may only confirm the place that the first one chose. Returns the moves."""
        first, second = self.tap(spot, spot, gap=gap)
        place = self.presses[0]["on"]
        confirms = not first and place and all(move.endswith(place) for move in second[:1])
        assert not second or confirms, f"{gap} ms after {first}, a second tap sent {second}."
        return first + second

    def play_to_the_end(self):
        """Taps twice on each kind of button as it turns up, and plays on. Returns the moves."""
        chooser, gaps = random.Random(0), itertools.cycle(GAPS_MS)
        tried, moves, fruitless = set(), [], 0
        while not self.page.locator(".results").count():
            buttons = self.page.evaluate("(x) => fingers.buttons(x)", LEADING_ON)
            if self.page.get_by_role("dialog", name="Table settings").count():
                # Its buttons would end the game, or change its language.
                self.page.keyboard.press("Escape")
                self.sent()
                continue
            new = [each for each in buttons if each["kind"] not in tried]
            ranks = sorted({each["rank"] for each in buttons} - {-1})
            # Those that get the game on come last, as they take the others away.
            if new:
                button = min(new, key=lambda each: (each["rank"] >= 0, each["rank"]))
            elif ranks and self.page.title().startswith("Your move"):
                best = ranks[0] if fruitless < GOING_ROUND else chooser.choice(ranks)
                button = chooser.choice([each for each in buttons if each["rank"] == best])
            else:
                self.page.wait_for_timeout(30)
                continue
            tried.add(button["kind"])
            spot = button["x"], button["y"]
            if button["toggles"] and not new:
                fruitless += self.tap(spot) == [[]]
                continue
            # Only the longest gap outlasts every other reason to ignore a tap.
            made = self.tap_twice(spot, max(GAPS_MS) if new else next(gaps))
            moves += made
            fruitless = 0 if made or new else fruitless + 1
        return moves


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
