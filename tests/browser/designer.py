"""Someone in the map editor, who paints by pointing at the board."""

import math

from playwright.sync_api import expect

STEP = 25 * math.sqrt(3), 25
"""One step of a point `@X,Y`, in the units of the art."""
ON_SCREEN = """(sheet, [x, y]) => {
    const at = new DOMPoint(x, y).matrixTransform(sheet.getScreenCTM());
    return [at.x, at.y];
}"""


class Designer:
    def __init__(self, person):
        self.person, self.page = person, person.page
        self.faults = self.page.locator(".fault-bar")
        self.hexes = self.page.locator("[data-hex]")

    def press(self, name):
        expect(self.person.button(name)).to_be_visible()
        self.person.look()
        self.person.button(name).click()

    def tab(self, name):
        self.person.look()
        self.person.choose("Map editor", name)

    def spot(self, x, y):
        return self.page.locator(".sheet-of-hexes").evaluate(ON_SCREEN, [x * STEP[0], y * STEP[1]])

    def tap(self, x, y):
        """At a point. A hex lies at twice its column and six times its row."""
        device = self.page.touchscreen.tap if self.person.touches else self.page.mouse.click
        device(*self.spot(x, y))

    def paint(self, brush, *cells):
        self.press(brush)
        for column, row in cells:
            self.tap(2 * column, 6 * row)

    def stroke(self, start, end):
        mouse = self.page.mouse
        mouse.move(*self.spot(2 * start[0], 6 * start[1]))
        mouse.down()
        mouse.move(*self.spot(2 * end[0], 6 * end[1]), steps=2)
        mouse.up()

    def set_rule(self, group, name, value):
        self.tab("Rules")
        self.person.look()
        self.page.get_by_role("button", name=group).click()
        field = self.page.get_by_role("spinbutton", name=name, exact=True)
        field.fill(str(value))
        field.blur()
        self.person.look()
        self.page.get_by_role("button", name=group).first.click()

    def saved(self):
        expect(self.page.locator(".editor-bar small")).to_have_text("Saved")

    def download(self):
        self.saved()
        self.tab("Share")
        with self.page.expect_download() as download:
            self.press("Download the map")
        return download.value.path().read_bytes().decode()
