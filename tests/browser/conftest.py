import json
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from landnam.server.http.page_files import PAGE
from tests.browser.chromium import find_chromium
from tests.browser.person import DESKTOP, Person
from tests.browser.server import Server

PATIENCE_MS = 20_000
# A browser's salt decides the dice, and the tests want the same game each time.
SAME_SALT = """crypto.getRandomValues = ((real) => (x) => x.length === 16 ? x.fill(7) : real(x))(
    crypto.getRandomValues.bind(crypto))"""


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = find_chromium(playwright)
        if not Path(chromium).exists():
            pytest.skip("No Chromium: set LANDNAM_CHROMIUM, or run `playwright install chromium`.")
        assert PAGE.exists(), "The page is not built: run `npm run build` in web/."
        expect.set_options(timeout=PATIENCE_MS)
        yield playwright.chromium.launch(
            executable_path=chromium,
            args=["--disable-background-networking", "--disable-component-update"],
        )


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("server"))
    server.start()
    yield server
    server.stop()


@pytest.fixture
def visit(browser, server):
    """Opens a page as a new person. An error in anyone's console fails the test."""
    people = []

    def visit(path="/", device=DESKTOP, tickets=(), **options):
        kept = [{"name": "landnam.tickets", "value": json.dumps(tickets)}]
        storage = {"cookies": [], "origins": [{"origin": server.url, "localStorage": kept}]}
        context = browser.new_context(
            base_url=server.url, storage_state=storage, **device, **options
        )
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(SAME_SALT)
        context.add_init_script(path=Path(__file__).with_name("clock.js"))
        people.append(Person(context.new_page(), device.get("has_touch", False)))
        people[-1].page.goto(path)
        return people[-1]

    yield visit
    for person in people:
        person.page.context.close()
    assert [error for person in people for error in person.errors] == []


@pytest.fixture
def sit(server, visit):
    """Lays a game out on the server, and seats one person per device, from seat 0 on."""

    def sit(game, *devices, bots=(), arranged=False, config=None, **options):
        tickets = server.lay_out(game, bots, arranged, **config or {})
        return [
            visit(f"/t/{ticket['table']}", device, [ticket], **options)
            for device, ticket in zip(devices or [DESKTOP], tickets, strict=False)
        ]

    return sit


@pytest.fixture
def sit_still(sit):
    """The same without animations, which are slow to draw in software."""
    return partial(sit, reduced_motion="reduce")
