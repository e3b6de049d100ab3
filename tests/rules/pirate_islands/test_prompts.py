"""What the fleet and a battle ask, and what ends with them."""

from tests.rules.pirate_islands.sea import Sea


def test_scn_52_a_fleet_that_is_beaten_off_pays_one_card():
    t = Sea()
    (site,) = t.pieces(0, "settlement")
    (lands,) = (x["hexes"] for x in t.layout["sites"] if x["id"] == site)
    t.arm(0, 2)
    t.aim(next(land for land in t.layout["rules"]["fleet"] if land in lands))
    t.dice(1, 1)
    assert t.question == ("fleet", {"left": 1})


def test_scn_56_a_battle_ends_the_turn_and_with_it_a_helpers_rate():
    t = Sea(helpers="cards")
    t.give_helper(0, "jean")
    t.sail(0)
    t.begin()
    t.deal(0, ore=2)
    t.play(0, "use jean", "bank 2 ore for wool", "flip")
    t.attack(0, 6)
    assert t.game.view(0)["me"]["rates"]["ore"] == 4
