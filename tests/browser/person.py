"""Someone at a browser. They know only what the page shows, and act only by clicking."""

import re

from playwright.sync_api import expect

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
BARRED_PHONE = {**PHONE, "viewport": {"width": 390, "height": 664}}
"""The same phone with its browser's bars showing."""
MOST_TABS = 150
PLACE = ".target[data-state=lit], .sheet-spot:not([data-place^=joker])"
"""On a touch screen, these take a second tap."""


class Person:
    def __init__(self, page, touches):
        self.page = page
        self.touches = touches
        self.status = page.locator(".status")
        self.notice = page.get_by_role("alert")
        self.log = page.locator(".log")
        self.tray = page.locator(".tray")
        self.lit = page.locator(".target[data-state=lit]")
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)

    def _note(self, message):
        # The browser itself reports each attempt to reach a server that is down.
        if message.type == "error" and not message.text.startswith("WebSocket connection"):
            self.errors.append(message.text)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def action(self, key):
        return self.page.locator(f"[data-choice={key}]")

    def look(self):
        """Lets the page's clock run on until every control takes input, without waiting for it."""
        self.page.evaluate("clock.skip(1000)")

    def answered(self):
        """Waits for the server's answer to a move, and takes it in."""
        expect(self.page.locator("main[aria-busy=true]")).to_have_count(0)
        self.look()

    def play(self, control, timeout=None):
        """Clicks something that sends a move, and waits for the server's answer."""
        self.look()
        if self.touches and control.evaluate(
            "(x, place) => x.matches(place)", PLACE, timeout=timeout
        ):
            control = control.element_handle()
            control.click()
            self.look()
        control.click(timeout=timeout)
        self.answered()

    def press(self, key, control=None):
        """Tabs to the control, presses the key, and waits for any move that it made."""
        for _ in range(MOST_TABS):
            if control is None or control.evaluate("x => x === document.activeElement"):
                self.look()
                self.page.keyboard.press(key)
                return self.answered()
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {control}.")

    def hand(self):
        expect(self.status).to_be_visible()
        labels = self.page.locator("[data-anchor^='hand:']").evaluate_all(
            "cards => cards.map(card => card.ariaLabel)"
        )
        return {good: int(count) for count, good in map(str.split, labels)}

    def held(self, name):
        hand = self.page.get_by_role("region", name="Your hand")
        return hand.get_by_role("button", name=re.compile(rf"^\d+ {name}$"))

    def add(self, row, good):
        self.tray.get_by_role("group", name=row).get_by_label(f"Add {good}").click()

    def offered(self, row):
        """What can be picked in one row of a deal or a gift."""
        return self.tray.get_by_role("group", name=row).get_by_role("button", disabled=False)

    def deal(self):
        """Makes the first trade on offer at a special rate."""
        self.offered("You give").first.click()
        self.play(self.offered("You get").first)

    def target(self, action):
        """The first place on the board whose action starts with these words."""
        return self.page.locator(f".target[data-action^='{action}']").first

    def piece(self, kind, at):
        return self.page.locator(f"[data-piece='{kind} {at}']")

    def earning(self, reward):
        """The first lit place that is marked with this reward."""
        return self.lit.filter(has=self.page.locator(f"[data-earns={reward}]")).first

    def counter(self, seat, name):
        """One of the counts on a player's panel."""
        return self.page.locator(".player").nth(seat).get_by_title(name, exact=True)

    def situation(self):
        """My seat, my hand and what the game is asking."""
        me = self.page.locator(".player-name", has=self.page.get_by_text("you", exact=True))
        return me.locator("bdi").inner_text(), self.hand(), self.status.inner_text()

    def scrolls(self):
        return self.page.evaluate(
            """([width, height]) => document.documentElement.scrollWidth > width
                || document.documentElement.scrollHeight > height""",
            list(self.page.viewport_size.values()),
        )

    def link(self, label="Send this link"):
        field = self.page.get_by_label(label)
        expect(field).not_to_be_empty()
        return field.input_value()

    def read_rules(self, *links):
        """Opens the rulebook at a table, and follows the links of these names."""
        self.button("How to play").click()
        book = self.page.get_by_role("dialog", name="Rulebook").locator(".book-page")
        for name in links:
            book.get_by_role("link", name=name, exact=True).first.click()
        return book

    def settings(self):
        self.button("Table settings").click()
        return self.page.get_by_role("dialog", name="Table settings")

    def choose(self, group, value):
        self.page.get_by_role("radiogroup", name=group).get_by_label(value, exact=True).check()

    def pick_game(self, name):
        """Looks through the lobby's groups until it finds the game."""
        tile = self.page.locator(".games").get_by_label(name, exact=True)
        groups = self.page.locator(".games input[name=group]")
        expect(groups.first).to_be_attached()
        for group in groups.all():
            if tile.count():
                break
            group.check()
        # The tile may lie under the start button, and one that has just moved takes no tap.
        tile.evaluate("(tile) => tile.scrollIntoView({block: 'center'})")
        self.look()
        tile.check()

    def start_duel(self, game, bot):
        """From the lobby, starts a game against one bot, and has it move fast."""
        page = self.page
        self.pick_game(game)
        self.choose("Players", "2")
        self.choose("Seat 2", bot)
        self.button("Play against bots").click()
        self.settings().get_by_label("Fast").click()
        page.keyboard.press("Escape")
