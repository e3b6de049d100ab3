import pytest
from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.table import Table

pytestmark = pytest.mark.browser


@pytest.mark.parametrize(
    ("good", "asked", "line"),
    [
        ("wool", "Put the wool harbour on any coast", "Ann placed the harbour for"),
        ("any", "Put a 3:1 harbour on any coast", "Ann placed a 3:1 harbour"),
    ],
)
def test_a_drawn_harbour_is_put_on_a_coast(sit_still, good, asked, line):
    t = Table(3, "new-world", start="founding")
    t.chance(f"turn up harbour {good}")
    side = sorted(t.targets(0, "harbour"))[20]
    [ann] = sit_still(t.game, PHONE, arranged=True)
    expect(ann.status).to_contain_text(asked)
    expect(ann.lit).to_have_count(len(t.legal(0)))
    ann.play(ann.target(f"harbour {side}"))
    expect(ann.page.locator(f"[data-harbour='{side}']")).to_be_visible()
    expect(ann.log).to_contain_text(line)
    expect(ann.status).to_contain_text("Bo is placing")
