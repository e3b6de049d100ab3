"""The pirate, gold fields and the points for new islands."""

import pytest

from tests.rules.base.positions import CITY, GOODS, kinds
from tests.rules.seafarers.positions import SHIP, at_sea, fog_islands, found_until, settle, written
from tests.table import Table


def test_sea_8_without_a_start_each_enters_on_its_first_move(tmp_path):
    t = fog_islands(tmp_path)
    assert t.view["pieces"] == []
    t.roll(7)
    t.play(0, "pirate D4")
    assert (t.pirate, t.pieces(None, "robber")) == ("D4", set())
    t.play(0, "end")
    t.roll(7)
    t.play(1, "robber A1")
    assert (t.pirate, t.robber) == ("D4", "A1")


@pytest.mark.parametrize("knight", [False, True])
@pytest.mark.parametrize("move", ["robber A1", "pirate B3"])
def test_sea_29_a_7_or_a_knight_moves_exactly_one_of_the_two(knight, move):
    t = Table(4, "new-shores")
    before = {f"robber {t.robber}", f"pirate {t.pirate}"}
    if knight:
        t.give_cards(0, knight=1)
        t.play(0, "play knight")
    else:
        t.deal(1, ore=8)
        t.roll(7)
        t.refuses(0, move, "not_now")
        t.play(1, *["discard ore"] * 4)
    t.refuses(0, "robber B3", "not_land")
    t.refuses(0, "pirate A1", "not_sea")
    t.play(0, move)
    assert {f"robber {t.robber}", f"pirate {t.pirate}"} - before == {move}
    assert t.asked == ("roll" if knight else "act", [0])


def test_sea_30_the_pirate_goes_to_any_other_sea_hex_or_onto_the_frame():
    t = Table(4, "new-shores")
    t.put_pirate("B3")
    t.roll(7)
    seas = {name for name, land in t.view["hexes"].items() if land["terrain"] == "sea"}
    frame = {water["id"] for water in t.layout["frame"]}
    assert t.targets(0, "pirate") == seas - {"B3"} | frame
    t.refuses(0, "pirate B3", "must_move")


def test_sea_31_it_robs_one_owner_of_a_ship_and_no_building_or_road():
    t = Table(4, "new-shores")
    t.put(0, "ship", "B3/W")
    t.put(1, "ship", "B3/E", "B3/NE")
    t.put(2, "ship", "B3/NW")
    t.start_at(3, "C3.NE")
    t.put(3, "road", "B3/SE")
    for seat in range(4):
        t.deal(seat, ore=2)
    t.roll(7)
    t.play(0, "pirate B3")
    assert t.legal(0) == {"rob 1", "rob 2"}
    t.play(0, "rob 1")
    t.chance("draw ore")
    assert [t.hand(seat)["ore"] for seat in range(4)] == [3, 1, 2, 2]


def test_sea_31_it_robs_and_blocks_from_the_frame_too():
    t = Table(4, "new-shores")
    t.start_at(0, "G2.S")
    t.put(1, "ship", "G3/SW")
    t.deal(1, ore=1)
    t.roll(7)
    t.play(0, "pirate G3~SW")
    t.chance("draw ore")
    assert t.hand(0) == {"ore": 1}
    t.deal(0, **SHIP)
    assert t.targets(0, "ship") == t.ids("G2/SW")


def test_alm_78_a_friendly_robber_leaves_the_pirate_free():
    t = Table(4, "new-shores", friendly_robber=True)
    t.start_at(1, "C4.N", "G2.S")
    t.put(1, "ship", "B3/E")
    t.deal(1, ore=1)
    t.roll(7)
    t.refuses(0, "robber C4", "protected")
    t.play(0, "pirate B3")
    t.chance("draw ore")
    assert t.hand(0) == {"ore": 1}


def test_sea_32_the_pirate_stops_only_ships_and_the_robber_none():
    t = Table(4, "new-shores")
    t.start_at(0, "C4.N")
    t.put_pirate("B3")
    t.roll(4)
    assert t.hand(0) == {"ore": 1}
    t.put_robber("C4")
    t.deal(0, lumber=3, brick=2, wool=1)
    assert t.targets(0, "ship") == t.ids("B4/C4")
    t.play(0, "road B3/SE", "road B3/SW")
    settle(t, 0, "C3.N")
    t.deal(0, **CITY)
    t.play(0, "city C3.N")
    assert t.game.view(0)["me"]["rates"] != dict.fromkeys(GOODS, 4), "the harbour at C3/NE"


def test_sea_33_gold_pays_one_choice_for_a_settlement_and_two_for_a_city():
    t = Table(4, "new-shores")
    t.put(0, "settlement", "A4.N")
    t.put(0, "city", "A4.SW")
    t.roll(4)
    assert t.legal(0) == {f"take {good}" for good in GOODS}
    t.play(0, "take ore", "take ore", "take wool")
    assert (t.hand(0), t.asked) == ({"ore": 2, "wool": 1}, ("act", [0]))


def test_sea_33_the_robber_blocks_gold():
    t = Table(4, "new-shores")
    t.put(0, "city", "A4.N")
    t.put_robber("A4")
    t.roll(4)
    assert (t.hand(0), t.asked) == ({}, ("act", [0]))


def test_sea_34_gold_is_chosen_after_production_in_turn_order_from_what_is_left():
    t = Table(4, "new-shores")
    t.next_turn(2)
    t.put(1, "settlement", "A4.N")
    t.put(3, "settlement", "A4.SW")
    t.start_at(0, "C4.N")
    t.deal(2, ore=18, wool=18)
    t.roll(4)
    assert (t.hand(0), t.asked) == ({"ore": 1}, ("gold", [3]))
    t.refuses(3, "take ore", "bank_empty")
    t.play(3, "take wool")
    assert t.targets(1, "take") == {"lumber", "brick", "grain"}


def test_sea_9_gold_at_the_second_settlement_pays_a_choice(tmp_path):
    t = fog_islands(tmp_path, start="founding")
    t.play(0, "settlement C3.NW", "road C3/W")
    assert t.hand(0) == {}
    found_until(t, 3, 2)
    t.play(3, "settlement C3.S", "take ore")
    assert t.hand(3) == {"lumber": 1, "ore": 1}


def islands(t, seat):
    return t.standing(seat)["sources"]["islands"]


def test_sea_36_sea_37_sea_46_two_points_for_each_players_first_settlement_on_each_small_island():
    t = at_sea()
    t.start_at(0, "G2.S")
    t.start_at(1, "E3.N")
    t.put(1, "settlement", "A2.N")
    t.put(0, "ship", "A1/NW", "A1/SE", "A4/NW", "C4/NW")
    for site, total in (("C4.N", 0), ("A1.NW", 2), ("A1.S", 2), ("A4.N", 4)):
        settle(t, 0, site)
        assert islands(t, 0) == total
    t.deal(0, **CITY)
    t.play(0, "city A1.NW")
    assert (islands(t, 1), t.standing(0)["points"]) == (2, 10)


def test_sea_37_an_island_of_gold_alone_counts(tmp_path):
    rows = ["forest:5 " * 4 + "~ ~", "hills:9 " * 4 + "~ ~ gold:4", "fields:3 " * 4 + "~ ~"]
    text = 'name = "Gold"\nplayers = [3]\nhome = ["A1"]\ngrid = """\n{}\n"""\n'.format(
        "\n".join(rows)
    )
    t = at_sea("base", 3, map=written(tmp_path, text + "[rules]\nships = 15\nisland_bonus = [3]"))
    t.put(0, "ship", "B7/W")
    assert "island_settled" in kinds(settle(t, 0, "B7.NW"))
    assert islands(t, 0) == 3


def test_sea_45_fourteen_points_win():
    t = at_sea()
    t.start_at(0, "G1.S", "G2.S", "G3.S", "E3.N")
    t.put(0, "city", "G1.S", "G2.S", "G3.S", "E3.N")
    t.put(0, "settlement", "A1.N")
    t.put(0, "ship", "A4/NW")
    assert (t.game.scores[0], t.game.is_over) == (11, False)
    settle(t, 0, "A4.N")
    assert (t.game.scores[0], t.game.winners) == (14, [0])


def test_sea_8_sea_32_a_pirate_that_is_off_the_board_pins_no_ship_on_any_path():
    t = at_sea()
    with t.editing() as s:
        pirate = t.rule_named("Pirate")
        s.rows[pirate.place][0] = -1
    assert not t.pieces(None, "pirate")
    assert not any(pirate.pins_ship(s, 0, link) for link in range(len(t.layout["links"])))
    assert pirate.corners(s) == []
    last = s.rules.graph.link_names[s.rules.graph.frame_links[-1][0]]
    (ends,) = (link["sites"] for link in t.layout["links"] if link["id"] == last)
    t.put(0, "settlement", ends[0])
    t.deal(0, **SHIP)
    assert last in t.targets(0, "ship")
