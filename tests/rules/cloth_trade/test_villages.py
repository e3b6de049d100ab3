import random

import pytest

import landnam
from tests.rules.cloth_trade.positions import (
    cloth,
    give_cloth,
    join,
    leave_cloth,
    of_kind,
    table,
    village,
)

TRADE = ("partnered", "cloth_paid", "village_emptied")


def about_to_sail(**options):
    t = table(**options)
    t.put(0, "settlement", "A3.S")
    t.roll(2)
    t.deal(0, lumber=3, wool=3)
    return t


def three_partners():
    """Of village 11, who arrived in the order 2, 0, 1."""
    t = table()
    for seat, link in ((2, "B3/E"), (0, "B3/SE"), (1, "B4/SW")):
        t.put(seat, "ship", link)
    return t


def test_scn_35_the_first_ship_makes_a_partner_and_takes_one_cloth():
    t = about_to_sail()
    assert t.earns(0, "ship") == {t.at("B3/E"): ["cloth"]}
    assert of_kind(t.play(0, "ship B3/E"), *TRADE) == [
        {"kind": "partnered", "seat": 0, "at": t.at("C4.N"), "number": 11, "cloth": 1}
    ]
    assert village(t, 11) == (4, [0])
    assert village(t, 8) == (5, [])
    assert cloth(t) == [1, 0, 0, 0]


def test_scn_35_a_second_ship_at_a_village_takes_nothing():
    t = about_to_sail()
    t.play(0, "ship B3/E")
    assert t.earns(0, "ship") == {}
    assert of_kind(t.play(0, "ship B3/SE"), *TRADE) == []
    assert (village(t, 11), cloth(t)) == ((4, [0]), [1, 0, 0, 0])


def test_scn_35_an_empty_village_gives_nothing_but_makes_a_partner():
    t = about_to_sail()
    leave_cloth(t, 0, 11)
    assert t.earns(0, "ship") == {}
    (told,) = of_kind(t.play(0, "ship B3/E"), *TRADE)
    assert (told["kind"], told["cloth"]) == ("partnered", 0)
    assert (village(t, 11), cloth(t)) == ((0, [0]), [0, 0, 0, 0])


def test_scn_35_an_arrival_may_take_the_last_cloth():
    t = about_to_sail()
    leave_cloth(t, 1, 11)
    leave_cloth(t, 0, 3, 4)
    emptied = {"kind": "village_emptied", "at": t.at("C4.N"), "number": 11, "empty": 3}
    assert of_kind(t.play(0, "ship B3/E"), *TRADE)[1:] == [emptied]


def test_scn_35_one_ship_may_reach_two_villages():
    t = table()
    t.put(1, "ship", "D3/E")
    assert (village(t, 8), village(t, 6), cloth(t)) == ((4, [1]), (4, [1]), [0, 2, 0, 0])


def test_scn_35_a_moved_ship_counts():
    t = about_to_sail()
    t.put(0, "ship", "A3/SE")
    (lift,) = t.choice(0, "move_ship")["picks"]
    assert "earns" not in lift
    assert [pick["target"] for pick in lift["then"] if "earns" in pick] == [t.at("B3/E")]
    t.play(0, "move ship A3/SE")
    assert t.earns(0, "place_ship") == {t.at("B3/E"): ["cloth"]}
    t.play(0, "move to B3/E")
    assert village(t, 11) == (4, [0])


def test_scn_35_a_free_ship_counts():
    t = about_to_sail()
    t.give_cards(0, road_building=1)
    t.play(0, "play road_building", "ship B3/E")
    assert village(t, 11) == (4, [0])


def test_scn_36_a_roll_pays_each_partner_one():
    t = three_partners()
    leave_cloth(t, 4, 11)
    assert of_kind(t.roll(11), *TRADE) == [
        {"kind": "cloth_paid", "seats": [0, 1, 2], "at": t.at("C4.N"), "number": 11}
    ]
    assert (village(t, 11), cloth(t)) == ((1, [0, 1, 2]), [2, 2, 2, 0])


def test_scn_36_no_other_roll_pays_and_a_village_without_partners_keeps_its_cloth():
    t = three_partners()
    assert of_kind(t.roll(10), *TRADE) == []
    assert (village(t, 10), cloth(t)) == ((5, []), [1, 1, 1, 0])


@pytest.mark.parametrize("left", [1, 2, 3])
def test_scn_36_the_reserve_makes_up_what_a_village_lacks(left):
    t = three_partners()
    leave_cloth(t, left, 11)
    assert [e["kind"] for e in of_kind(t.roll(11), *TRADE)] == ["cloth_paid", "village_emptied"]
    assert (village(t, 11)[0], cloth(t)) == (0, [2, 2, 2, 0])


def test_scn_36_an_empty_village_pays_nothing():
    t = three_partners()
    leave_cloth(t, 0, 11)
    assert of_kind(t.roll(11), *TRADE) == []
    assert cloth(t) == [1, 1, 1, 0]


def test_scn_36_a_city_a_second_line_and_the_pirate_change_nothing():
    t = table()
    join(t, 1, 11)
    t.put(1, "city", "A3.S")
    t.put(1, "ship", "B3/SE")
    t.put_pirate("B3")
    t.roll(11)
    assert (village(t, 11)[0], cloth(t)) == (3, [0, 2, 0, 0])


def test_six_33_two_villages_with_one_number_both_pay_once_for_a_pair_of_players():
    """SIX-3"""
    t = table(6)
    t.put(3, "ship", "D2/NE", "D7/NE")
    assert len(of_kind(t.roll(4), "cloth_paid")) == 2
    t.play(0, "end")
    t.play(3, "end")
    assert cloth(t)[3] == 4


@pytest.mark.parametrize(("count", "points"), [(0, 0), (1, 0), (2, 1), (3, 1), (4, 2), (9, 4)])
def test_scn_37_each_full_pair_is_a_public_point(count, points):
    t = table()
    give_cloth(t, 0, count)
    assert (t.standing(1)["points"], t.standing(1)["sources"]["cloth"]) == (points, points)
    assert t.game.view(2)["players"][1]["counters"]["cloth"] == count


def test_scn_37_cloth_is_no_card():
    t = table()
    t.put(1, "settlement", "A1.S")
    give_cloth(t, 10, 10)
    t.roll(7)
    assert t.asked == ("move_robber", [0])
    assert of_kind(t.play(0, "robber A1"), "nothing_to_steal")
    assert cloth(t) == [10, 10, 0, 0]
    assert "cloth" not in t.layout["goods"] + t.layout["wares"]


def test_scn_3_cloth_wins_only_in_its_owners_turn():
    t = table()
    join(t, 1, 11)
    give_cloth(t, 0, 25)
    t.roll(11)
    assert (t.standing(1)["points"], t.game.winners) == (14, [])
    t.play(0, "end")
    assert t.game.winners == [1]


def test_scn_38_a_line_to_a_village_is_closed_and_what_goes_beyond_it_is_open():
    t = about_to_sail()
    t.put(0, "ship", "B3/E")
    t.refuses(0, "move ship B3/E", "not_open")
    t.put(0, "ship", "B3/SE")
    assert t.targets(0, "move") == t.ids("B3/SE")
    t.play(0, "move ship B3/SE", "move to B4/SW")
    assert village(t, 11) == (4, [0])


def test_scn_38_a_village_blocks_nobody_and_starts_no_line():
    t = about_to_sail()
    t.put(1, "ship", "B4/SW")
    t.refuses(0, "ship B3/SE", "ship_unconnected")
    t.play(0, "ship B3/E", "ship B3/SE")
    assert village(t, 11) == (3, [0, 1])


def test_scn_38_a_village_closes_only_the_lines_of_its_partners():
    t = table()
    join(t, 1, 11)
    s = t.game.engine.state
    site = s.rules.graph.site_index["C4.N"]
    assert [s.is_port(site, seat) for seat in range(4)] == [False, True, False, False]


@pytest.mark.parametrize(("players", "seed"), [(3, 0), (4, 1), (6, 2)])
def test_in_any_game_the_cloth_and_the_partners_follow_from_the_events_and_the_ships(players, seed):
    game, chooser = landnam.new_game("cloth-trade", players, seed=seed), random.Random(seed)
    while not game.is_over and game.turn < 80:
        seat = game.waiting_for[0]
        actions = game.legal_actions(seat)
        game.play(seat, chooser.choice([x for x in actions if x.kind == "ship"] or actions))
    view, events = game.view(None), game.events(None)
    ends = {link["id"]: link["sites"] for link in game.layout["links"]}
    ships = [piece for piece in view["pieces"] if piece["kind"] == "ship"]
    assert of_kind(events, "cloth_paid")
    taken = 0
    for piece in (piece for piece in view["pieces"] if piece["kind"] == "village"):
        at = piece["at"]
        assert piece["partners"] == sorted({x["seat"] for x in ships if at in ends[x["at"]]})
        here = [event for event in of_kind(events, *TRADE) if event["at"] == at]
        paid = sum(event.get("cloth", 0) + len(event.get("seats", ())) for event in here)
        assert piece["cloth"] == max(0, 5 - paid)
        taken += paid
    assert sum(player["counters"]["cloth"] for player in view["players"]) == taken
