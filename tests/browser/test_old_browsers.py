"""A browser that is too old says so. Here Chromium stands in for each, less what it lacks."""

import pytest
from playwright.sync_api import expect

from tests.browser.person import BARRED_PHONE

pytestmark = pytest.mark.browser

UNSUPPORTED = """const supports = CSS.supports;
CSS.supports = (...rule) => !rule.join().includes("{}") && supports(...rule)"""
LACKS = {
    "Firefox 120": UNSUPPORTED.format(":has"),
    "Chrome 110": UNSUPPORTED.format("color-mix"),
    "Safari 16.3": "matchMedia = () => ({ matches: false })",
    "Safari 15": "delete Array.prototype.toSorted",
    "a television": "delete window.CSS; delete window.HTMLDialogElement; delete window.Intl",
}


@pytest.mark.parametrize("lack", LACKS.values(), ids=LACKS)
def test_a_browser_that_is_too_old_says_so(visit, lack):
    person = visit(device=BARRED_PHONE)
    expect(person.button("Play against bots")).to_be_visible()
    person.page.add_init_script(lack)
    person.page.reload()
    for language, words in {"en": "old", "pl": "stara", "cs": "starý", "sk": "starý"}.items():
        expect(person.notice.locator(f"[lang={language}]")).to_contain_text(words)
    expect(person.notice.get_by_text("Safari 16.4")).to_be_in_viewport()
    expect(person.page.get_by_role("button")).to_have_count(0)
    # The page's own script may fail as it loads, which is why the notice is a file of its own.
    person.errors.clear()
