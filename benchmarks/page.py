"""The page in Chromium, on loopback: a first visit's bytes, and how soon a click or stroke shows.

A click is timed from the pointer's release to the end of the frame that draws the new piece. Run
it from the project's root, as `python -m benchmarks.page`, on an idle machine.
"""

import json
import math
import statistics
import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

import landnam
from landnam.island.maps.grid import row_name
from tests.browser.chromium import find_chromium
from tests.browser.designer import Designer
from tests.browser.person import DESKTOP, Person
from tests.browser.server import Server

LANGUAGES = ("en", "pl", "cs", "sk")
BOARDS = (
    ("base", 6),
    ("new-york", 6),
    ("corsica", 6),
    ("greater-catan", 4),
    ("into-the-unknown", 4),
)
CLICKS = 20
PAINTED = 15, 20
"""The rows and the places in a row of the editor's map."""
BYTES = """() => ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
    .reduce((sum, { transferSize }) => sum + transferSize, 0)"""
STOPWATCH = """() => {
    const pieces = () => document.querySelectorAll("[data-piece]").length;
    const before = pieces();
    window.shown = new Promise((done) => addEventListener("pointerup", ({ timeStamp }) => {
        const frame = () => pieces() === before
            ? requestAnimationFrame(frame)
            : setTimeout(() => done(performance.now() - timeStamp));
        requestAnimationFrame(frame);
    }, { once: true }));
}"""
STROKE = """() => {
    window.drawn = [];
    for (const type of ["pointerdown", "pointermove", "pointerup"]) {
        addEventListener(type, ({ timeStamp }) => requestAnimationFrame(
            () => setTimeout(() => drawn.push(performance.now() - timeStamp))), true);
    }
}"""


def seated(server: Server, name: str, players: int) -> tuple[str, dict[str, Any]]:
    """A table's link, and the storage of a browser with a seat there. Founding draws the most."""
    ticket = server.lay_out(landnam.new_game(name, players, seed=1))[0]
    kept = [{"name": "landnam.tickets", "value": json.dumps([ticket])}]
    storage = {"cookies": [], "origins": [{"origin": server.url, "localStorage": kept}]}
    return f"{server.url}/t/{ticket['table']}", storage


def first_visit(browser: Browser, link: str, storage: Any, language: str, sign: str) -> int:
    with browser.new_context(locale=language, storage_state=storage) as context:
        page = context.new_page()
        page.goto(link)
        page.locator(sign).first.wait_for()
        page.wait_for_load_state("networkidle")
        return int(page.evaluate(BYTES))


def clicks(browser: Browser, link: str, storage: Any) -> list[float]:
    times = []
    with browser.new_context(storage_state=storage, **DESKTOP) as context:
        page = context.new_page()
        page.goto(link)
        for click in range(CLICKS):
            place = page.locator(".target[data-state=lit]").nth(click)
            place.hover()
            page.wait_for_timeout(500)
            page.evaluate(STOPWATCH)
            place.click()
            times.append(page.evaluate("shown"))
            page.get_by_role("button", name="Take back").click()
            page.get_by_role("button", name="Take back").wait_for(state="hidden")
    return times


def strokes(browser: Browser, server: Server) -> list[float]:
    """For each stroke across three hexes: its slowest event, until the end of the next frame."""
    rows, places = PAINTED
    grid = "\n".join(f"{row_name(row)}{row % 2} " + "forest:5 " * places for row in range(rows))
    file = f'players = [4]\ngrid = """\n{grid}\n"""\n'.encode()
    times = []
    with browser.new_context(**DESKTOP) as context:
        page = context.new_page()
        page.goto(f"{server.url}/m/new")
        upload = page.get_by_label("Open a map file")
        upload.set_input_files({"name": "map.toml", "mimeType": "text/plain", "buffer": file})
        page.get_by_role("button", name="hills").click()
        page.evaluate(STROKE)
        for stroke in range(CLICKS):
            row, column = stroke % rows, 8 * (stroke // rows) + stroke % rows % 2
            page.wait_for_timeout(700)
            page.evaluate("drawn.length = 0")
            Designer(Person(page, False)).stroke((column, row), (column + 4, row))
            page.wait_for_timeout(200)
            times.append(max(page.evaluate("drawn")))
        assert page.locator("[data-terrain=hills]").count() == 3 * CLICKS
    return times


def report(browser: Browser, server: Server) -> None:
    print("| Language | Lobby, kB | Straight to an island table, kB |")
    for language in LANGUAGES:
        lobby = first_visit(browser, server.url, None, language, ".start")
        table = first_visit(browser, *seated(server, "base", 4), language, ".target")
        print(f"| {language} | {lobby / 1000:.0f} | {table / 1000:.0f} |", flush=True)
    print("| Board | Hexes | Median ms | Slowest ms |")
    for name, players in BOARDS:
        hexes = len(landnam.new_game(name, players).layout["hexes"])
        times = clicks(browser, *seated(server, name, players))
        cells = f"{hexes} | {statistics.median(times):.0f} | {max(times):.0f}"
        print(f"| {name} {players} | {cells} |", flush=True)
    times = strokes(browser, server)
    cells = f"{math.prod(PAINTED)} | {statistics.median(times):.0f} | {max(times):.0f}"
    print(f"| a stroke in the editor | {cells} |")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder))
        server.start()
        try:
            report(playwright.chromium.launch(executable_path=find_chromium(playwright)), server)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
