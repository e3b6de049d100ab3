"""Cities & Knights with Seafarers. On New Shores, LANE crosses open sea at its third site."""

import pytest

from tests.rules.base.positions import SETTLEMENT
from tests.rules.knights.positions import (
    KNIGHT,
    assert_unplayable,
    attack,
    march,
    marches,
    rolled,
    table,
    use,
)
from tests.rules.seafarers.positions import FOG_ISLANDS, SHIP, movable, route, sail, written

LANE = ["C3.NE", "C4.N", "B3.NE", "B3.N"]


@pytest.fixture
def t():
    t = rolled(4, "new-shores")
    t.start_at(0, LANE[0])
    t.line(0, LANE, "ship")
    return t


def test_ck_94_ck_100_a_knight_is_built_on_any_coast_and_may_move_out_to_sea(t):
    t.deal(0, **KNIGHT)
    assert t.targets(0, "knight") == t.ids(LANE[1], LANE[3])
    t.refuses(0, f"knight {LANE[2]}", "no_land")
    t.put_knight(0, LANE[1], active=True)
    assert marches(t, LANE[1]) == t.ids(*LANE[2:])


def test_ck_94_ck_100_a_knight_stops_ships_and_retreats_along_its_own(t):
    t.line(1, [LANE[3], "A2.NE"], "ship")
    t.put_knight(1, LANE[3])
    t.deal(0, **SHIP)
    t.refuses(0, "ship B3/NW", "ship_cut_off")
    use(t, "intrigue", f"oust {LANE[3]}")
    assert t.knight("A2.NE") == (1, 1, False)


def test_ck_100_a_retreat_may_end_at_sea_but_a_deserter_may_not_start_there(t):
    t.put_knight(0, LANE[1])
    t.line(1, [LANE[1], "C4.NE"])
    t.next_turn(1)
    t.roll()
    use(t, "intrigue", f"oust {LANE[1]}", seat=1)
    t.play(0, f"march to {LANE[2]}")
    t.line(1, [LANE[2], "B4.N"], "ship")
    use(t, "deserter", "target 0", seat=1)
    assert t.targets(1, "knight") == t.ids(LANE[1], "C4.NE", "B4.N")


def test_ck_97_the_starting_city_may_take_a_ship_and_its_island_earns_no_bonus():
    t = table(4, "new-shores", start="founding")
    for seat, site in enumerate(("E1.S", "E2.N", "F3.S", "E4.N")):
        t.play(seat, f"settlement {site}")
        t.play(seat, min(t.legal(seat)))
    t.play(3, f"city {LANE[0]}", "ship C4/NW")
    assert (len(t.pieces(3, "ship")), t.game.scores[3]) == (1, 3)


def test_ck_98_every_island_and_the_sea_count_in_an_attack():
    t = table(4, "new-shores")
    t.put(0, "city", "A1.N", LANE[0])
    t.put_knight(1, LANE[2], "A4.N", active=True)
    (battle,) = (event for event in attack(t) if event["kind"] == "barbarians_attacked")
    assert (battle["strength"], battle["contributions"]) == (2, [0, 2, 0, 0])


def test_ck_99_a_knight_changes_between_road_and_ship_only_at_a_building(t):
    t.line(0, [LANE[0], "C3.SE"])
    t.line(0, [LANE[3], "A2.NE"])
    t.put_knight(0, "C3.SE", active=True)
    assert marches(t, "C3.SE") == t.ids(*LANE[1:])
    t.put(0, "settlement", LANE[3])
    assert marches(t, "C3.SE") == t.ids(*LANE[1:3], "A2.NE")


def test_ck_101_ck_102_ones_own_knight_closes_a_line_and_an_opponents_only_cuts_it(t):
    t.put_knight(0, LANE[3], active=True)
    assert movable(t) == set()
    assert_unplayable(t, "diplomat", "not_open_ended")
    t.put_knight(1, LANE[1])
    assert (movable(t), route(t)) == (set(), 2)
    march(t, LANE[3], LANE[2])
    assert movable(t) == {t.links(LANE)[2]}


def test_ck_103_ck_104_a_knight_chases_the_pirate_once_the_barbarians_have_come(t):
    t.put_pirate("B4")
    t.put_knight(0, LANE[2], active=True)
    t.put(1, "ship", "D1/W")
    t.deal(1, cloth=1)
    t.refuses(0, f"chase {LANE[2]}", "robber_rests")
    t.put_barbarians(attacked=True)
    t.play(0, f"chase {LANE[2]}")
    assert not t.targets(0, "robber")
    t.play(0, "pirate D1~W")
    t.chance("draw cloth")
    assert t.hand(0) == {"cloth": 1}


def test_ck_104_the_resting_pirate_blocks_and_a_seven_does_not_move_him(t):
    assert t.pirate
    t.put_pirate("B2")
    t.line(0, [LANE[0], "C3.N"], "ship")
    t.deal(0, **SHIP)
    t.refuses(0, "ship B2/E", "pirate_near")
    t.play(0, "end")
    t.roll(7)
    assert t.asked == ("act", [1])


def test_ck_21_ck_105_gold_pays_a_city_two_resources_and_takes_no_merchant():
    t = table(4, "new-shores")
    t.put(0, "city", "A4.SW")
    t.improve(0, science=3)
    t.roll(4)
    assert t.targets(0, "take") == {*SETTLEMENT, "ore"}
    t.play(0, "take ore", "take wool")
    assert_unplayable(t, "merchant", "no_stall")


def test_ck_106_the_bishop_does_not_move_the_pirate(t):
    t.put_barbarians(attacked=True)
    use(t, "bishop")
    assert {text.split()[0] for text in t.legal(0)} == {"robber"}


def test_ck_64_ck_107_free_ships_and_the_diplomats_beside_the_pirate(t):
    t.put_pirate("A3")
    use(t, "diplomat", f"remove {t.links(LANE)[2]}")
    assert {text.split()[0] for text in t.legal(0)} == {"ship", "done"}
    t.play(0, "ship C3/NE")
    use(t, "road_building", "road C3/E", "ship C3/NW")
    assert (len(t.pieces(0, "ship")), len(t.pieces(0, "road"))) == (4, 1)


def test_ck_108_a_treasure_gives_a_progress_card_from_a_deck_of_choice():
    t = rolled(4, "treasure-islands")
    chests = t.pieces(None, "treasure")
    link = next(x for x in t.layout["links"] if len(chests & {*x["sites"]}) == 1)
    t.start_at(0, *{*link["sites"]} - chests)
    for land in t.view["hexes"]:
        if t.face(land)[0] == "fog":
            t.lay(land, "sea")
    sail(t, 0, link["id"])
    t.chance("open card")
    t.play(0, "draw from science")
    t.chance("draw smith")
    assert t.cards(0) == {"smith": 1}


def test_ck_108_a_discovery_pays_a_city_no_commodity(tmp_path):
    t = rolled(map=written(tmp_path, FOG_ISLANDS.format(players=4, extra=11)))
    t.put(0, "city", "A3.NW")
    use(t, "road_building", "road A3/NW", "road A3/NE")
    t.chance("turn up forest")
    t.chance("number 5")
    assert t.hand(0) == {"lumber": 1}


def test_iu_10_walls_add_to_a_kept_treasure():
    t = table(4, "into-the-unknown")
    t.put(1, "city", "D1.N")
    t.put_wall(1, "D1.N")
    t.give_treasures(1, "card")
    t.deal(1, ore=11)
    t.roll(7)
    assert (t.standing(1)["hand_limit"], t.asked) == (11, ("act", [0]))
