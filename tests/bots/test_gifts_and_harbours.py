"""Bots sail for the tribe's gifts, and put New World's harbours where they are of use."""

from statistics import median

import pytest

from landnam.island.goods import pips
from tests.bots.test_normal import choice
from tests.rules.forgotten_tribe.positions import table
from tests.rules.seafarers.positions import SHIP
from tests.table import Table


def test_it_sails_from_its_coast_to_a_gift():
    t = table(player_trades=False)
    t.put(0, "settlement", "C4.N")
    t.put_pirate("G3")  # It starts on the way to the nearest gift.
    for _ in range(5):
        t.deal(0, **SHIP)
        t.forget()
        t.play(0, choice(t.game, 0))
        if any(event["kind"] == "gift_collected" for event in t.game.events(0)):
            return
    pytest.fail("Five ships reached no gift.")


@pytest.mark.parametrize(("good", "terrain"), [("ore", "mountains"), ("wool", "pasture")])
def test_it_puts_a_drawn_harbour_at_a_good_site_with_its_resource(good, terrain):
    t = Table(4, "new-world", start="founding")
    t.lay("G5", terrain, 6)
    t.chance(f"turn up harbour {good}")
    hexes, sites = t.view["hexes"], {site["id"]: site["hexes"] for site in t.layout["sites"]}
    ends = {link["id"]: link["sites"] for link in t.layout["links"]}

    def income(side):
        lands = ([hexes[land] for land in sites[end]] for end in ends[side])
        return max(sum(pips(land["number"] or 0) for land in each) for each in lands)

    side = choice(t.game, 0).split()[-1]
    assert income(side) > median(map(income, t.targets(0, "harbour")))
    assert terrain in {hexes[land]["terrain"] for end in ends[side] for land in sites[end]}
