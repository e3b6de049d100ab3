"""Installing the page, and notices. These need the whole Chromium, not its headless shell."""

import json
import os
import re
import shutil
import struct
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

import landnam
from tests.browser.conftest import PATIENCE_MS
from tests.browser.person import BARRED_PHONE, Person
from tests.browser.server import HOST, Server
from tests.browser.sweep import CHECK
from tests.browser.test_for_everyone import flaws, prefer
from tests.server.push_service import PushService
from tests.server.wall_clock import DAY

pytestmark = pytest.mark.browser

SWITCH = "Notify me of my move"
OFFER = "Get a notification on your move?"
HOME = "landnam.localdomain"
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    f"--host-resolver-rules=MAP {HOME} {HOST}, MAP * ~NOTFOUND, EXCLUDE {HOST}",
    "--no-proxy-server",
]
IOS = "navigator.standalone = false"
INSTALLED = """matchMedia = ((real) => (query) =>
    real(query.replace("display-mode: standalone", "width > 0px")))(matchMedia.bind(window))"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ title, body, lang, data }) => ({ title, body, language: lang, url: data }))"""
WORKERS = """async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    return [installing, waiting, active].map((worker) => worker?.scriptURL ?? null);
}"""
WATCH = """(patience) => {
    self.nextShown = new Promise((resolve, reject) => {
        setTimeout(reject, patience, new Error("No notice was shown."));
        registration.showNotification = (...given) => {
            delete registration.showNotification;
            resolve(registration.showNotification(...given));
            return self.nextShown;
        };
    });
}"""
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def push():
    service = PushService()
    yield service
    service.close()


@pytest.fixture(scope="module")
def server(tmp_path_factory, push):
    server = Server(tmp_path_factory.mktemp("server"), push_port=push.port, host=HOME)
    server.start()
    yield server
    server.stop()


@pytest.fixture(scope="module")
def playwright():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as started:
        yield started


@pytest.fixture
def phone(playwright, server, tmp_path_factory):
    """A browser with a profile of its own, since a private window neither installs nor notifies."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    chromium = chromium or playwright.chromium.executable_path
    if not Path(chromium).exists():
        pytest.skip("No whole Chromium: install it, or run `playwright install chromium`.")
    people = []

    def phone(path="/", *scripts, ticket=None, device=None, allows=True):
        context = playwright.chromium.launch_persistent_context(
            tmp_path_factory.mktemp("profile"),
            executable_path=chromium,
            args=FLAGS,
            base_url=server.url,
            reduced_motion="reduce",
            permissions=["notifications"] if allows else None,
            **BARRED_PHONE,
        )
        context.set_default_timeout(PATIENCE_MS)
        for name in ("clock.js", "push_manager.js"):
            context.add_init_script(path=Path(__file__).with_name(name))
        offered = device and {"endpoint": device.endpoint, "keys": device.keys}
        held = json.dumps(json.dumps([ticket] if ticket else []))
        seat = f"localStorage['landnam.tickets'] ??= {held}"
        for script in (f"window.offered = {json.dumps(offered)}", seat, *scripts):
            context.add_init_script(script)
        people.append(Person(context.pages[0], True))
        people[-1].page.goto(path)
        return people[-1]

    yield phone
    for person in people:
        person.page.context.close()
    assert [error for person in people for error in person.errors] == []


def slow_table(server):
    """Seat 0 has only to end its turn."""
    game = landnam.new_game("base", 2, seed=2, board="beginner")
    game.play(0, "roll")
    tickets = server.lay_out(game, timer=DAY)
    return f"/t/{tickets[0]['table']}", tickets


def deliver(person, notice):
    """Hands a notice to the page's worker, as the browser does with what its service sends."""
    session, found = person.page.context.new_cdp_session(person.page), []
    session.on(
        "ServiceWorker.workerRegistrationUpdated", lambda x: found.extend(x["registrations"])
    )
    session.send("ServiceWorker.enable")
    while not found:
        person.page.wait_for_timeout(20)
    origin = found[0]["scopeURL"].rstrip("/")
    message = {"origin": origin, "registrationId": found[0]["registrationId"]}
    [worker] = person.page.context.service_workers
    worker.evaluate(WATCH, PATIENCE_MS)
    session.send("ServiceWorker.deliverPushMessage", {**message, "data": json.dumps(notice)})
    # Chromium forgets a notice if it is asked for the list while that one is being shown.
    worker.evaluate("self.nextShown")


def expect_shown(person, notices):
    for _ in range(PATIENCE_MS // 50):
        if person.page.evaluate(SHOWN) == notices:
            return
        person.page.wait_for_timeout(50)
    assert person.page.evaluate(SHOWN) == notices


def is_subscribing(response):
    return response.request.method == "PUT" and response.status == 204


def shoot(person, name):
    if folder := os.environ.get("LANDNAM_SHOTS"):
        person.page.screenshot(path=Path(folder, f"notices-{name}.png"))


def test_chromium_finds_the_page_installable(phone):
    page = phone().page
    session = page.context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert session.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    icons = {icon["src"]: icon["sizes"] for icon in json.loads(manifest["data"])["icons"]}
    icons[page.locator("link[rel=apple-touch-icon]").get_attribute("href")] = "180x180"
    for path, size in icons.items():
        icon = page.request.get(path)
        assert icon.headers["content-type"] == "image/png"
        assert "{}x{}".format(*struct.unpack(">II", icon.body()[16:24])) == size
    assert page.request.get(manifest["url"]).headers["content-type"] == "application/manifest+json"
    assert page.request.get("/worker.js").headers["cache-control"] == "no-cache"


def test_a_player_at_a_slow_table_is_offered_notices_and_gets_one(phone, server, push):
    (path, tickets), device = slow_table(server), push.device()
    ann = phone(path, ticket=tickets[0], device=device)
    expect(ann.action("end")).to_be_visible()
    expect(ann.page.get_by_text(OFFER)).to_have_count(0)
    ann.play(ann.action("end"))
    expect(ann.page.get_by_text(OFFER)).to_be_visible()
    shoot(ann, "offer")
    assert flaws(ann) == []
    assert ann.page.evaluate("asked") == []
    ann.button("Notify me").click()
    expect(ann.notice).to_contain_text("Notifications are on")
    expect(ann.page.get_by_text(OFFER)).to_have_count(0)
    assert ann.page.evaluate("asked") == ["on a tap"]
    with ann.page.expect_response(lambda x: is_subscribing(x) and '"pl"' in x.request.post_data):
        prefer(ann, "language", "pl")
    assert ann.page.evaluate(WORKERS) == [None, None, f"{server.url}/worker.js"]

    ann.page.evaluate(HIDE, True)
    bo = phone(path, ticket=tickets[1])
    bo.play(bo.action("roll"))
    bo.play(bo.action("end"))
    notice = device.next_notice()
    assert (notice["title"], notice["url"]) == ("Twój ruch", server.url + path)
    deliver(ann, notice)
    expect_shown(ann, [notice])
    deliver(ann, newer := {**notice, "body": "Again"})
    expect_shown(ann, [newer])
    ann.page.evaluate(HIDE, False)
    expect_shown(ann, [])

    prefer(ann, "language", "en")
    ann.page.reload()
    switch = ann.settings().get_by_label(SWITCH)
    expect(switch).to_be_checked()
    switch.scroll_into_view_if_needed()
    shoot(ann, "settings")
    assert flaws(ann) == []
    with ann.page.expect_response(lambda x: x.request.method == "DELETE" and x.status == 204):
        switch.click()
    expect(switch).not_to_be_checked()
    ann.page.wait_for_function("() => !localStorage['test.subscription']")


def test_a_tap_on_a_notice_leads_to_its_table(phone, server, push):
    path, _ = slow_table(server)
    ann = phone("/me", device=push.device())
    with ann.page.expect_response(is_subscribing):
        ann.page.get_by_label(SWITCH).click()
    notice = {"title": "Your move", "body": "", "language": "en", "url": server.url + path}
    deliver(ann, notice)
    expect_shown(ann, [notice])
    # Only a real tap may open or raise a window, so this notes what the worker asks for.
    tap = """async () => {
        const [notification] = await registration.getNotifications();
        const asked = Promise.withResolvers();
        clients.openWindow = async (url) => asked.resolve(`open ${url}`);
        WindowClient.prototype.focus = async function () { asked.resolve(`raise ${this.url}`); };
        const event = new NotificationEvent("notificationclick", { notification });
        dispatchEvent(Object.assign(event, { waitUntil() {} }));
        return asked.promise;
    }"""
    [worker] = ann.page.context.service_workers
    assert worker.evaluate(tap) == f"open {notice['url']}"
    expect_shown(ann, [])
    ann.page.goto(path)
    expect(ann.status).to_be_visible()
    deliver(ann, notice)
    expect_shown(ann, [notice])
    assert worker.evaluate(tap) == f"raise {notice['url']}"


def test_signing_out_turns_notices_off(phone, push):
    ann = phone("/me", device=push.device())
    with ann.page.expect_response(is_subscribing):
        ann.page.get_by_label(SWITCH).click()
    ann.button("Forget me on this device").click()
    with ann.page.expect_response(
        lambda x: x.url.endswith("/push") and x.request.method == "DELETE"
    ):
        ann.page.get_by_role("dialog").get_by_role(
            "button", name="Forget me on this device"
        ).click()
    ann.page.wait_for_url("/")
    ann.page.goto("/me")
    expect(ann.page.get_by_label(SWITCH)).not_to_be_checked()


def test_where_notices_cannot_work_a_line_says_why(phone, server):
    ann = phone("/me")
    ann.page.get_by_label(SWITCH).click()
    expect(ann.page.get_by_text("could not reach its notification service")).to_be_visible()
    expect(ann.page.get_by_label(SWITCH)).not_to_be_checked()
    shoot(ann, "me")
    assert flaws(ann) == []
    ann.page.context.clear_permissions()
    ann.page.context.grant_permissions([])
    ann.page.reload()
    expect(ann.page.get_by_text("Notifications are blocked")).to_be_visible()
    ann.page.goto(f"http://{HOME}:{server.port}/me")
    expect(ann.page.get_by_text("only at an address that begins with https")).to_be_visible()


def test_an_iphone_brings_its_games_into_the_installed_page(phone, server):
    path, tickets = slow_table(server)
    safari = phone(path, IOS, ticket=tickets[1])
    safari.button("Notify me").click()
    expect(safari.page.get_by_text("Add to Home Screen")).to_be_visible()
    shoot(safari, "iphone")
    assert flaws(safari) == []
    safari.button("Show my link").click()
    link = safari.link("For your own devices only")

    app = phone("/", IOS, INSTALLED)
    box = app.page.get_by_label("Paste your personal link")
    box.fill(link)
    shoot(app, "installed")
    assert flaws(app) == []
    box.press("Enter")
    app.button("Yes, it is mine").click()
    app.page.locator(f"a[href='{path}']").click()
    expect(app.page.get_by_text(OFFER)).to_be_visible()
    app.button("No notifications").click()
    expect(app.page.get_by_text(OFFER)).to_have_count(0)

    # With no address bar, every screen must itself lead back to the lobby.
    for side in ("", "/screen"):
        app.settings().locator("a[href='/']").click()
        box.fill(f"Come and play: {server.url}{path}{side}")
        box.press("Enter")
        app.page.wait_for_url(path + side)
    app.settings().locator("a[href='/']").click()
    expect(box).to_be_visible()


def test_an_installed_page_shows_nothing_stale_and_outlasts_its_server(phone, server):
    app = phone("/", INSTALLED, "localStorage['landnam.language'] = '\"cs\"'")
    app.page.wait_for_function("() => navigator.serviceWorker.controller")
    server.stop()
    try:
        app.page.goto("/me#kept")
        expect(app.page.get_by_text("Server není dostupný.")).to_be_visible()
        shoot(app, "unreachable")
    finally:
        server.start()
    app.page.get_by_text("Zkusit znovu").click()
    expect(app.page.locator(".lobby-frame")).to_be_visible()
    assert app.page.url == f"{server.url}/me#kept"
    assert app.page.evaluate("caches.keys()") == []
    # The browser itself reports each file that it could not load while the server was down.
    app.errors[:] = [x for x in app.errors if not re.search("ERR_CONNECTION_|status of 503", x)]


def test_the_offer_fits_a_waiting_room_and_every_table_on_a_small_phone(phone, server):
    plan = {"name": "Ann", "others": [None], "timer": DAY, "waiting_room": True}
    wanted = {"game": "base", "options": {}, **plan}
    games = [landnam.new_game(name, 4, seed=1) for name in ("base", "dice", "cards")]
    tickets = [server.lay_out(game, timer=DAY)[game.waiting_for[0] - 1] for game in games]
    ann = phone("/me")
    tickets.append(ann.page.request.post("/api/tables", data=wanted).json())
    ann.page.evaluate("(x) => localStorage['landnam.tickets'] = JSON.stringify(x)", tickets)
    ann.page.set_viewport_size({"width": 360, "height": 640})
    prefer(ann, "theme", "dark")
    found = []
    for number, ticket in enumerate(tickets):
        ann.page.goto(f"/t/{ticket['table']}")
        expect(ann.page.locator(".callout")).to_be_visible()
        for language in ("en", "cs", "sk", "pl"):
            prefer(ann, "language", language)
            ann.look()
            found += [(number, language, x) for x in ann.page.evaluate(CHECK, {})["faults"]]
        shoot(ann, f"small-{number}")
    assert found == []
