from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.person import DESKTOP, PHONE
from tests.browser.seafaring.boxes import most_covered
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


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_harbour_is_shown_where_it_would_lie_before_it_is_placed(sit_still, device):
    t = Table(3, "new-world", start="founding")
    t.chance("turn up harbour wool")
    side = sorted(t.targets(0, "harbour"))[20]
    [ann] = sit_still(t.game, device, arranged=True)
    place, preview = ann.target(f"harbour {side}"), ann.page.locator("[data-preview=wool]")
    expect(place).to_be_visible()
    expect(preview).to_have_count(0)
    ann.look()
    place.click() if ann.touches else place.hover()
    expect(preview).to_be_visible()
    promised = preview.bounding_box()
    ann.look()
    place.click()
    placed = ann.page.locator(f"[data-harbour='{side}']")
    expect(placed).to_be_visible()
    size = ("width", "height")
    assert [placed.bounding_box()[x] for x in size] == pytest.approx(
        [promised[x] for x in size], rel=0.1
    )


def three_on_one_sea_hex(t):
    """Three sides of a sea hex that may all have a harbour."""
    free = t.targets(0, "harbour")
    for name, face in t.view["hexes"].items():
        sides = [x for x in t.layout["links"] if name in x["hexes"] and x["id"] in free]
        for three in combinations(sides, 3):
            if face["terrain"] == "sea" and len({s for x in three for s in x["sites"]}) == 6:
                return [x["id"] for x in three]
    raise LookupError("No sea hex has land on three sides apart.")


def test_harbours_on_one_sea_hex_do_not_hide_each_other(sit_still):
    t = Table(4, "new-world", start="founding")
    t.chance("turn up harbour wool")
    for side in three_on_one_sea_hex(t):
        t.play(t.active, f"harbour {side}")
        t.chance(max(t.game.chance_outcomes()))
    [ann] = sit_still(t.game, arranged=True)
    expect(ann.page.locator("[data-harbour]")).to_have_count(3)
    assert most_covered(ann.page.locator("[data-harbour] [data-sail]")) == 0
