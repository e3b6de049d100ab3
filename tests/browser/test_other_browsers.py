"""The engines of Safari and Firefox, over plain HTTP."""

import time

import pytest
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.browser.engines import firefox, webkit
from tests.browser.home_network import NAME, gateway
from tests.browser.server import Server

pytestmark = [
    pytest.mark.browser,
    # Selenium's own driver for WebKit passes it.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning"),
]

PATIENCE_SECONDS = 120
WATCH = """
    window.faults = [];
    addEventListener("error", (event) => faults.push(event.message ?? event.target.src), true);
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
    addEventListener("change", ({ target }) => (window.repeats = !target.closest("[data-held]")));
    window.moves = [];
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        const verbs = JSON.parse(text).actions?.map((action) => action.split(" ")[0]) ?? [];
        moves.push(...verbs.filter((verb) => verb !== "decline"));
        send.call(this, text);
    };
"""
REACH = """
    const [selector, words] = arguments;
    for (const control of document.querySelectorAll(selector)) {
        if (words && (control.ariaLabel ?? control.textContent).trim() !== words) continue;
        if (words) control.scrollIntoView({ block: "center" });
        const { left, top, width, height } = control.getBoundingClientRect();
        const spot = [left + width / 2, top + height / 2].map(Math.round);
        if (control.contains(document.elementFromPoint(...spot))) return spot;
    }
"""
OPENING = ["settlement", "road", "settlement", "road", "roll"]
ROLL = "[data-choice=roll]:not([aria-disabled=true])"


@pytest.fixture(params=[firefox, webkit])
def guest(request, tmp_path):
    """A browser that reaches a server by its name on a home network, and can reach nothing else."""
    server = Server(tmp_path, public_url=f"http://{NAME}")
    with gateway(server) as proxy, request.param(proxy, tmp_path) as browser:
        server.start()
        try:
            browser.get(f"http://{NAME}/")
            browser.execute_script(WATCH)
            yield Guest(browser)
        finally:
            server.stop()


class Guest:
    def __init__(self, browser):
        self.browser = browser

    def read(self, expression):
        return self.browser.execute_script(f"return {expression}")

    def wait(self, until, meanwhile=lambda: None):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.read(f"Boolean({until})"):
            assert time.monotonic() < deadline, self.read("[faults, document.body.innerText]")
            meanwhile()
            time.sleep(0.1)

    def click(self, selector, words=None, *, until):
        """A bot's move may shift the control just before the click, which then does not count."""

        def attempt():
            if spot := self.browser.execute_script(REACH, selector, words):
                actions = ActionBuilder(self.browser, duration=0)
                actions.pointer_action.move_to_location(*spot).click()
                actions.perform()

        self.wait(until, attempt)


def shows(selector):
    return f"document.querySelector({selector!r})"


def chosen(words):
    labels = "[...document.querySelectorAll('label:has(:checked)')]"
    return f"{labels}.some((label) => label.textContent === {words!r})"


def test_an_opening_over_plain_http(guest):
    assert guest.read("isSecureContext") is False
    guest.click("label", "3", until=chosen("3"))
    assert guest.read("repeats"), "The guard must see that the page answered by itself."
    guest.click("button", "Play against bots", until=shows("main[aria-busy]"))
    guest.click("button", "Table settings", until=shows("dialog[open]"))
    guest.click("dialog label", "Fast", until=chosen("Fast"))
    guest.click("dialog button", "Close", until=f"!{shows('dialog[open]')}")
    for made, move in enumerate(OPENING):
        lit = f".target[data-state=lit][data-kind={move}]"
        # A bot whose turn comes first may want to trade.
        control = f"{ROLL}, [data-reply=decline]" if move == "roll" else lit
        guest.click(control, until=f"moves.length > {made}")
    guest.wait(f"{shows('main[aria-busy=false]')} && !{shows(ROLL)}")
    assert guest.read("moves") == OPENING
    assert guest.read("faults") == []
