"""Building ships, moving them, and the route that they make with roads."""

import pytest

from tests.rules.base.positions import ROAD, SETTLEMENT, kinds, ring
from tests.rules.seafarers.positions import SHIP, at_sea, found_until, movable, route, sail, settle
from tests.table import Table


def moored(**options):
    """Seat 0 has rolled, and has a settlement on the north coast, between the seas B3 and B4."""
    t = at_sea(**options)
    t.start_at(0, "C4.N")
    return t


def test_sea_1_fifteen_ships_each_beside_the_base_games_pieces_and_cards():
    t = moored()
    stock = {"road": 15, "ship": 15, "settlement": 5, "city": 4}
    assert [t.standing(seat)["stock"] for seat in (1, 2, 3)] == [stock] * 3
    assert (set(t.view["bank"].values()), t.view["piles"]["development"]) == ({19}, 25)
    t.line(0, ring("B3"), "ship")
    t.line(0, ring("B1"), "ship")
    t.put(0, "ship", "A5/NE", "A5/E")
    sail(t, 0, "B4/SW")
    t.deal(0, **SHIP)
    t.refuses(0, "ship B4/SE", "no_piece")


def test_sea_2_roads_need_land_ships_need_sea_and_a_coast_takes_one_of_either():
    t = at_sea()
    t.start_at(0, "C4.N", "C3.SE")
    t.deal(0, lumber=2, brick=1, wool=2)
    t.refuses(0, "road B3/B4", "no_land")
    t.refuses(0, "ship C3/C4", "no_water")
    assert t.targets(0, "ship") == t.ids("B3/B4", "B3/C4", "B4/C4")
    t.play(0, "ship B3/C4")
    t.refuses(0, "road B3/C4", "occupied")
    t.play(0, "road B4/C4")
    t.deal(0, **SHIP)
    t.refuses(0, "ship B4/C4", "occupied")


def test_sea_2_gold_is_land():
    t = at_sea()
    t.start_at(0, "A4.S")
    t.deal(0, **ROAD, wool=1)
    assert t.targets(0, "road") == t.ids("A4/B4", "A4/B5", "B4/B5")
    t.refuses(0, "ship A4/B5", "no_water")


def test_sea_3_ships_use_the_frames_inner_edge_and_nothing_beyond():
    t = at_sea()
    t.start_at(0, "G2.S")
    sail(t, 0, "G2/SE")
    t.deal(0, **SHIP)
    assert t.targets(0, "ship") == t.ids("G2/SW", "G3/SW")


def test_sea_4_a_ship_may_lie_on_a_harbour_and_gets_nothing_from_it():
    t = at_sea(players=3)
    t.start_at(0, "C2.N")
    sail(t, 0, "C2/NW", "C2/W")
    assert set(t.game.view(0)["me"]["rates"].values()) == {4}
    settle(t, 0, "C2.SW")
    assert t.game.view(0)["me"]["rates"]["grain"] == 2


def test_sea_5_a_building_needs_land_and_keeps_its_distance_across_a_strait():
    t = at_sea()
    t.start_at(0, "C4.N", "C2.N")
    t.put(0, "ship", "B3/E", "A3/SW", "B1/E", "A3/W", "A3/NW")
    t.deal(0, **SETTLEMENT)
    t.refuses(0, "settlement A3.N", "no_land")
    t.refuses(0, "settlement A1.S", "too_close")


def test_sea_6_sea_45_both_starts_are_on_the_main_island_and_may_take_a_ship():
    t = Table(4, "new-shores", start="founding")
    t.refuses(0, "settlement A1.S", "not_home")
    t.refuses(0, "settlement A3.N", "no_land")
    t.play(0, "settlement G2.S")
    assert t.targets(0, "ship") == t.targets(0, "road") == t.ids("G2/SE", "G2/SW")
    t.play(
        0,
        "ship G2/SE",
    )
    t.play(1, "settlement E3.N")
    assert not t.targets(1, "ship")
    t.play(1, "road E3/NE")
    found_until(t, 0, 2)
    t.refuses(0, "settlement A1.S", "not_home")
    t.play(0, "settlement F1.SW", "ship F1/W")
    assert t.pieces(0, "ship") == t.ids("G2/SE", "F1/W")
    t.roll(12)
    assert movable(t) == t.pieces(0, "ship"), "SEA-16: starting ships move in the first turn"


def test_sea_7_no_starting_ship_beside_the_pirate():
    t = Table(4, "new-shores", start="founding")
    t.put_pirate("B3")
    t.play(0, "settlement C4.N")
    t.refuses(0, "ship B3/C4", "pirate_near")
    assert t.targets(0, "ship") == t.ids("B4/C4")


def test_sea_10_a_ship_costs_lumber_and_wool_and_scores_nothing():
    t = moored()
    t.deal(0, **ROAD)
    t.refuses(0, "ship B3/E", "cannot_pay")
    t.deal(0, lumber=2, wool=1, brick=1)
    t.play(0, "ship B3/E")
    assert (t.hand(0), t.game.scores[0]) == (ROAD, 1)


def test_sea_11_ships_continue_a_building_or_a_ship_and_may_branch():
    t = moored()
    t.put(1, "ship", "B2/E")
    sail(t, 0, "B3/E", "A3/SW")
    t.deal(0, **SHIP)
    assert t.targets(0, "ship") == t.ids("B3/SE", "B4/SW", "A3/SE", "A3/W", "B3/NW")
    t.refuses(0, "ship B3/SW", "ship_unconnected")


def test_sea_12_no_ship_beyond_an_opposing_building():
    t = moored()
    t.start_at(1, "A3.SE")
    sail(t, 0, "B3/E", "A3/SE")
    t.deal(0, **SHIP)
    t.refuses(0, "ship A3/E", "ship_cut_off")


def test_sea_13_a_road_and_a_ship_join_only_at_a_building():
    t = moored()
    t.put(0, "road", "C4/NW", "C3/NE")
    t.put(0, "ship", "C4/NE")
    t.deal(0, lumber=2, brick=1, wool=1)
    t.refuses(0, "ship B2/E", "ship_unconnected")
    t.refuses(0, "road C4/E", "unconnected")
    settle(t, 0, "C3.N")
    sail(t, 0, "B2/E")
    assert t.pieces(0, "ship") == t.ids("C4/NE", "B2/E")


def test_sea_14_a_ship_founds_a_settlement_overseas_from_which_roads_and_ships_go_on():
    t = moored()
    t.put(0, "ship", "B3/E", "A3/SE")
    settle(t, 0, "A4.SW")
    t.deal(0, **ROAD, wool=1)
    assert t.targets(0, "road") == t.ids("A4/W", "A4/SW", "C4/NW", "C4/NE")
    assert t.targets(0, "ship") >= t.ids("A4/W", "A4/SW")


def test_sea_15_one_free_move_in_ones_own_turn_after_the_roll():
    t = Table(4, "new-shores")
    t.start_at(0, "C4.N")
    t.put(0, "ship", "B3/E", "B3/SE")
    t.refuses(0, "move ship B3/E", "roll_first")
    t.roll()
    t.play(0, "move ship B3/E", "move to B4/SW")
    assert (t.pieces(0, "ship"), t.standing(0)["stock"]["ship"]) == (t.ids("B3/SE", "B4/SW"), 13)
    t.refuses(0, "move ship B3/SE", "one_ship_move")
    t.next_turn(1)
    t.roll()
    t.refuses(0, "move ship B3/SE", "not_your_move")
    t.refuses(1, "move ship B3/SE", "not_your_ship")
    t.next_turn(0)
    t.roll()
    assert movable(t) == t.ids("B3/SE", "B4/SW")


def test_sea_15_a_move_is_building_where_that_ends_the_trading():
    t = moored(trade_then_build=True)
    t.put(0, "ship", "B3/E")
    t.deal(0, ore=4)
    t.play(0, "move ship B3/E", "move to B4/SW")
    t.refuses(0, "bank 4 ore for wool", "trading_over")


def test_sea_16_sea_35_a_ship_of_this_turn_stays_even_a_free_one_from_before_the_roll():
    t = Table(4, "new-shores")
    t.start_at(0, "C4.N")
    t.give_cards(0, road_building=1)
    t.play(0, "play road_building", "ship B3/E", "road C4/NE")
    t.roll()
    sail(t, 0, "B3/SE")
    for link in ("B3/E", "B3/SE"):
        t.refuses(0, f"move ship {link}", "just_built")
    t.next_turn(0)
    t.roll()
    assert movable(t) == t.ids("B3/E", "B3/SE")


def test_sea_35_road_building_leaves_no_room_for_a_settlement_in_between():
    t = moored()
    t.put(0, "road", "C4/NW")
    t.give_cards(0, road_building=1)
    t.deal(0, **SETTLEMENT)
    t.play(0, "play road_building", "road C3/NE")
    t.refuses(0, "settlement C3.N", "not_now")
    t.refuses(0, "ship B2/E", "ship_unconnected")


def test_sea_35_road_building_can_be_played_for_two_ships_when_no_road_fits():
    t = moored()
    t.put(1, "road", "C4/NW", "C4/NE")
    t.give_cards(0, road_building=1)
    t.play(0, "play road_building", "ship B3/E", "ship A3/SW")
    assert (t.pieces(0, "ship"), t.asked) == (t.ids("B3/E", "A3/SW"), ("act", [0]))


def test_sea_17_no_ship_leaves_or_joins_the_pirate():
    t = moored()
    t.put(0, "ship", "B3/SE", "B4/SW")
    t.put_pirate("B3")
    t.refuses(0, "move ship B3/SE", "pirate_near")
    sail(t, 0, "B4/SE")
    t.next_turn(0)
    t.roll()
    t.play(0, "move ship B4/SE")
    t.refuses(0, "move to B3/E", "pirate_near")


def test_sea_18_it_goes_wherever_a_ship_could_be_built_without_it():
    t = moored()
    t.start_at(0, "G2.S")
    t.put(0, "ship", "B3/E")
    t.play(0, "move ship B3/E")
    assert t.targets(0, "move") == t.ids("B3/SE", "B4/SW", "G2/SE", "G2/SW")
    t.refuses(0, "move to B3/E", "same_place")
    t.refuses(0, "move to A3/SW", "ship_unconnected")


def test_sea_18_a_ship_with_nowhere_to_go_cannot_be_lifted():
    t = moored()
    t.put(0, "ship", "B3/E")
    t.put(0, "road", "C4/NW", "C4/NE")
    t.refuses(0, "move ship B3/E", "no_berth")


CROSSING = ["C4.N", "A3.S", "A4.SW"]


def test_sea_19_lines_between_two_buildings_are_closed_even_if_there_are_two():
    t = moored()
    t.start_at(0, "A4.SW")
    t.line(0, CROSSING, "ship")
    t.refuses(0, "move ship A3/SE", "not_open")
    t.line(0, ["C4.N", "B4.S", "B4.SE", "B4.NE", "A4.SW"], "ship")
    assert movable(t) == set()


def test_sea_20_only_a_loose_end_moves_such_as_a_spurs_tip_or_a_lone_ship():
    t = moored()
    t.start_at(0, "A4.SW")
    t.line(0, CROSSING, "ship")
    t.put(0, "ship", "A3/SW", "A3/W", "B4/SW")
    assert movable(t) == t.ids("A3/W", "B4/SW")


def test_sea_21_ones_own_road_does_not_pin_a_ship():
    t = moored()
    t.put(0, "ship", "B3/SE")
    t.put(0, "road", "C3/NE", "C3/E")
    assert movable(t) == t.ids("B3/SE")


@pytest.mark.parametrize("closed", [True, False])
def test_sea_22_an_opposing_settlement_cuts_the_route_and_frees_no_ship(closed):
    t = moored()
    t.line(0, [*CROSSING, "A4.NW", "A4.N"], "ship")
    if closed:
        t.start_at(0, "A4.N")
    t.put(1, "settlement", "A4.SW")
    assert (movable(t), route(t)) == (set() if closed else t.ids("A4/NW"), 2)


def test_sea_23_a_line_back_to_the_same_building_opens_at_that_building():
    t = moored()
    t.line(0, ring("B3"), "ship")
    assert movable(t) == t.ids("B3/E", "B3/SE")


def test_sea_24_any_ship_of_a_ring_moves_until_it_is_broken_or_settled():
    t = moored()
    t.put(0, "ship", "B3/E")
    t.line(0, ring("A3"), "ship")
    assert movable(t) == {*t.links(ring("A3"))}
    whole = t.game.copy()
    t.play(0, "move ship A3/NE", "move to B4/SW")
    t.next_turn(0)
    t.roll()
    assert movable(t) == t.ids("A3/NW", "A3/E", "B4/SW")
    t.game = whole
    settle(t, 0, "A3.NW")
    assert movable(t) == set()


def test_sea_26_five_ships_take_the_longest_trade_route():
    t = moored()
    sail(t, 0, "B3/E", "A3/SW", "A3/W", "A3/NW")
    assert t.holder("longest_trade_route") is None
    sail(t, 0, "A3/NE")
    assert (t.holder("longest_trade_route"), t.game.scores[0]) == (0, 3)
    assert "longest_road" not in t.standing(0)["sources"]


def test_sea_27_a_new_settlement_joins_a_road_to_a_ship():
    t = moored()
    t.put(0, "ship", "B3/E", "B2/E", "A2/SW")
    t.put(0, "road", "C4/NW", "C3/NE")
    assert route(t) == 3
    settle(t, 0, "C3.N")
    assert (route(t), t.holder("longest_trade_route")) == (5, 0)


@pytest.mark.parametrize(("berth", "holder"), [("A2/NE", 0), ("A3/SE", 1)])
def test_sea_28_the_route_is_judged_once_the_ship_is_down(berth, holder):
    t = moored()
    t.line(0, ["C4.NE", "C4.N", "A3.S", "A3.SW", "A3.NW", "A3.N"], "ship")
    t.line(1, ring("E3")[:6])
    events = t.play(0, "move ship A3/NW")
    assert (kinds(events), t.holder("longest_trade_route")) == (["lifted"], 0)
    t.play(0, f"move to {berth}")
    assert t.holder("longest_trade_route") == holder


def test_sea_28_the_pirate_shortens_no_route():
    t = moored()
    t.put_pirate("A3")
    t.line(0, ["C4.N", "A3.S", "A3.SW", "A3.NW", "A3.N"], "ship")
    sail(t, 0, "B4/SW")
    assert route(t) == 5
