"""Tokens for joining networks."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rules.base.positions import ROAD, SETTLEMENT
from tests.rules.best_friends.positions import both_editions, draw_all, friends, neighbours
from tests.table import Table

RED, BLUE = 0, 1


def build(t, seat, link):
    t.deal(seat, **ROAD)
    t.play(seat, f"road {link}")
    return draw_all(t)


@both_editions
def test_bf_16_the_opponent_draws_one_and_then_the_builder_three(edition):
    t = neighbours(friends(edition))
    assert t.earns(0, "road") == {t.at("C3/E"): ["token"]}
    assert build(t, 0, "C3/E") == [1, 0, 0, 0]


def test_bf_15_a_road_that_ends_at_a_building_touches_it():
    t = friends()
    t.put(0, "settlement", "C3.N")
    t.put(1, "settlement", "C3.SE")
    assert build(t, 0, "C3/NE") == []
    assert build(t, 0, "C3/E") == [1, 0, 0, 0]


@pytest.mark.parametrize("met_before", [False, True])
def test_bf_15_a_foreign_building_does_not_split_a_network(met_before):
    t = friends()
    t.put(RED, "settlement", "C3.N")
    t.line(RED, ["C3.N", "C3.NE", "C3.SE", "C3.S"])
    t.put(2, "settlement", "C3.SE")
    t.put(BLUE, "settlement", "C2.S")
    t.line(BLUE, ["C2.S", "C3.SW", *["C3.NW", "C3.N"] * met_before])
    assert build(t, RED, "C3/SW") == ([] if met_before else [BLUE, RED, RED, RED])


def example():
    """Blue runs down the east of C3 and D3. Red has a network above it and one below."""
    t = friends()
    t.put(BLUE, "settlement", "C3.SE")
    t.line(BLUE, ["C3.NE", "C3.SE", "C3.S", "D2.SE"])
    t.put(RED, "settlement", "C3.NW", "D2.SW")
    t.line(RED, ["C3.NW", "C3.N"])
    t.line(RED, ["D2.S", "D2.SW", "D2.NW", "D2.N"])
    return t


def test_bf_36_bf_37_bf_38_bf_17_the_rulebooks_example():
    t = example()
    assert build(t, RED, "D2/SE") == [BLUE, RED, RED, RED]
    assert build(t, RED, "D2/NE") == []
    assert build(t, RED, "C3/NE") == [BLUE, RED, RED, RED]


def test_bf_37_bf_38_the_same_when_blue_builds():
    t = example()
    build(t, RED, "D2/SE")
    t.next_turn(BLUE)
    t.roll()
    assert build(t, BLUE, "D2/NE") == []
    assert build(t, BLUE, "C3/NE") == [RED, BLUE, BLUE, BLUE]


def test_bf_39_bf_19_bf_17_merging_pays_nothing_and_inherits_contacts():
    t = example()
    build(t, RED, "D2/SE")
    assert build(t, RED, "C3/W") == []
    assert build(t, RED, "C3/NE") == []


def test_bf_17_contact_in_the_founding_pays_nothing_then_or_later():
    t = Table(3, best_friends="classic", start="founding")
    starts = [(0, "C3.N", "C3/NE"), (1, "C3.SE", "C3/E"), (2, "A1.N", "A1/NE")]
    starts += [(2, "A3.N", "A3/NE"), (1, "E1.S", "E1/SE"), (0, "E3.S", "E3/SE")]
    for seat, site, link in starts:
        t.play(seat, f"settlement {site}")
        assert t.earns(seat, "place_road") == {}
        t.play(seat, f"road {link}")
    assert t.view["piles"]["tokens"] == 44
    t.roll()
    t.line(0, ["C3.N", "C3.NW", "C3.SW", "C3.S"])
    assert build(t, 0, "C3/SE") == []


def three_ways():
    t = neighbours(friends())
    t.put(3, "settlement", "C4.S")
    t.put(3, "road", "C4/SW")
    return t


def test_bf_18_two_opponents_at_once_get_one_each_and_the_builder_three():
    assert build(three_ways(), 0, "C3/E") == [1, 3, 0, 0, 0]


def test_bf_18_only_a_newly_touched_opponent_is_paid():
    t = three_ways()
    t.line(0, ["C3.N", "C3.NW", "C3.SW", "C3.S"])
    assert build(t, 0, "C3/E") == [3, 0, 0, 0]


def test_bf_18_the_builder_chooses_who_gets_the_last_token():
    t = three_ways()
    t.leave_tokens(book=1)
    t.play(0, "road C3/E")
    assert (t.asked, t.legal(0)) == (("favour", [0]), {"favour 1", "favour 3"})
    t.play(0, "favour 3")
    assert (draw_all(t), t.asked) == ([3], ("act", [0]))


def test_bf_8_a_short_supply_is_drawn_in_order_and_the_rest_is_lost():
    t = neighbours(friends())
    t.leave_tokens(book=2)
    assert build(t, 0, "C3/E") == [1, 0]
    assert t.asked == ("act", [0])


def test_bf_20_free_roads_earn_as_they_are_placed():
    t = neighbours(friends())
    t.give_cards(0, road_building=1)
    t.play(0, "play road_building")
    assert t.earns(0, "place_road") == {t.at("C3/E"): ["token"]}
    t.play(0, "road C3/E")
    assert (draw_all(t), t.asked) == ([1, 0, 0, 0], ("free_road", [0]))
    t = neighbours(friends())
    t.give_tokens(0, shovel=1)
    t.play(0, "redeem shovel", "road C3/E")
    assert draw_all(t) == [1, 0, 0, 0]


def test_bf_20_a_settlement_never_earns():
    t = friends()
    t.put(0, "settlement", "C3.N")
    t.line(0, ["C3.N", "C3.NE", "C3.SE"])
    t.put(1, "settlement", "C3.SW")
    t.line(1, ["C3.SW", "C3.S", "C3.SE"])
    t.deal(0, **SETTLEMENT)
    t.play(0, "settlement C3.SE")
    assert (draw_all(t), t.tokens(0)) == ([], {})


def helped(name):
    t = neighbours(friends(helpers="all-tiles"))
    t.give_helper(0, name)
    return t


def test_bf_35_a_road_built_with_a_helper_earns():
    t = helped("yngvi")
    t.deal(0, lumber=2)
    t.play(0, "use yngvi", "pay 2 lumber", "road C3/E")
    assert (draw_all(t), t.asked) == ([1, 0, 0, 0], ("flip_or_exchange", [0]))


def test_bf_35_a_moved_road_earns_nothing_but_uses_up_the_contact():
    t = helped("hogni")
    t.put(0, "road", "B2/E")
    t.play(0, "use hogni", "lift B2/E")
    assert t.earns(0, "place_road") == {}
    t.play(0, "move to C3/E")
    assert draw_all(t) == []
    t.play(0, "flip")
    t.line(0, ["C3.N", "C3.NW", "C3.SW"])
    assert build(t, 0, "C3/SW") == []


def test_bf_35_a_helpers_robber_move_earns_nothing():
    t = helped("digur")
    t.put_robber("A1")
    t.play(0, "use digur")
    assert (t.robber, draw_all(t), t.asked) == ("C3", [], ("flip_or_exchange", [0]))


def touching(t, homes, extra=None):
    """Every pair of starting sites whose networks share an intersection, found by flooding."""
    ends = {link["id"]: set(link["sites"]) for link in t.layout["links"]}
    spread = {}
    for home, seat in homes.items():
        roads = t.pieces(seat, "road") | ({extra[1]} if extra and extra[0] == seat else set())
        spread[home] = {home}
        for _ in roads:
            spread[home] |= {x for road in roads if ends[road] & spread[home] for x in ends[road]}
    pairs = {(a, b) for a in homes for b in homes if homes[a] != homes[b] and spread[a] & spread[b]}
    return pairs, {a: {b for b in homes if homes[b] == homes[a] and b in spread[a]} for a in homes}


@given(st.randoms(use_true_random=True))
@settings(max_examples=25)
def test_bf_19_contacts_match_a_count_from_scratch(random):
    t = friends(players=3)
    sites = [t.at(x) for x in ("B2.N", "B3.SE", "C2.N", "C3.S", "C2.SW", "D3.SE")]
    homes = dict(zip(random.sample(sites, 6), (0, 0, 1, 1, 2, 2), strict=True))
    for home, seat in homes.items():
        t.put(seat, "settlement", home)
    for turn in range(24):
        seat = turn % 3
        t.leave_tokens(book=13)
        t.deal(seat, **ROAD)
        if links := sorted(t.targets(seat, "road")):
            link = random.choice(links)
            before, _ = touching(t, homes)
            after, whole = touching(t, homes, (seat, link))
            new = {
                homes[b]
                for a, b in after
                if homes[a] == seat
                and not any((x, y) in before for x in whole[a] for y in whole[b])
            }
            assert (link in t.earns(seat, "road")) == bool(new)
            drew = build(t, seat, link)
            assert sorted(drew) == sorted([*new, *[seat] * 3 * bool(new)])
        t.play(seat, "end")
        if t.game.is_over:
            break
        t.roll(2)
