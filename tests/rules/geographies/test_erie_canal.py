"""The canal tiles. Buffalo is D1.S, Lockport D1.NE, Rochester D3.NE and Lyons D5.NE."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import landnam
from tests.rules.base.positions import ROAD
from tests.rules.geographies.positions import TOWNS, build, ends, marked, on
from tests.table import Table


def tiles(t, seat):
    return t.standing(seat)["counters"]["canal_tiles"]


def canal(players=4, seat=0, **options):
    """One road short of Lockport."""
    t = on(players=players, erie_canal=True, **options)
    t.put(seat, "settlement", "D1.S")
    t.put(seat, "road", "D1/SE")
    t.deal(seat, **ROAD)
    return t


def test_erie_1_an_option_of_new_york_alone():
    with pytest.raises(landnam.InvalidOptions):
        landnam.new_game("corsica", 4, erie_canal=True)
    assert "canal_tiles" not in on().view["piles"]


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_erie_1_twelve_tiles_and_nothing_while_they_are_gone(players):
    t = canal(players)
    t.give_canal_tiles(1, 12)
    assert (t.view["piles"]["canal_tiles"], t.earns(0, "road").get(t.at("D1/E"))) == (0, None)
    build(t, 0, "D1/E")
    assert tiles(t, 0) == 0


@pytest.mark.parametrize("settler", [None, 0, 1])
def test_erie_2_joining_two_canal_towns_earns_whoever_lives_there(settler):
    t = canal()
    if settler is not None:
        t.put(settler, "settlement", "D1.NE")
    assert t.earns(0, "road")[t.at("D1/E")] == ["canal_tile"]
    build(t, 0, "D1/E")
    assert (tiles(t, 0), t.view["piles"]["canal_tiles"]) == (1, 11)


def test_erie_2_an_ordinary_town_neither_pays_nor_lets_the_way_through():
    t = canal()
    t.line(0, ["D1.SE", "D3.S", "D3.SE", "D3.NE"])  # Through Geneseo.
    assert tiles(t, 0) == 0


def test_erie_3_each_player_once_a_pair_and_never_through_a_third_town():
    t = canal()
    t.line(1, ["D1.S", "D1.SW", "D1.NW", "D1.N", "D1.NE"])
    build(t, 0, "D1/E")
    assert (tiles(t, 0), tiles(t, 1)) == (1, 1)
    t.line(0, ["D1.NE", "D3.N", "D3.NE"])
    assert tiles(t, 0) == 2
    t = canal()
    build(t, 0, "D1/E")
    t.line(0, ["D1.S", "D1.SW", "D1.NW", "D1.N", "D1.NE"])
    assert tiles(t, 0) == 1


@pytest.mark.parametrize(("owner", "earned"), [(0, 1), (1, 0)])
def test_erie_3_not_through_an_opponents_building_on_a_crossing(owner, earned):
    t = canal(5)
    t.put(owner, "settlement", "D1.NW")
    t.line(0, ["D1.S", "D1.SW", "D1.NW", "D1.N", "D1.NE"])
    assert tiles(t, 0) == earned


def test_erie_3_any_two_towns_count_and_one_road_may_complete_two_pairs():
    t = on(erie_canal=True)
    t.line(0, ["C8.S", "D7.SE", "D9.S", "D9.SE", "D11.S", "D11.SE"])  # Syracuse to Amsterdam.
    assert tiles(t, 0) == 1
    build(t, 0, *t.links(["D9.SE", "C10.S"]))  # And on to Utica, which lies between them.
    assert tiles(t, 0) == 3


def test_erie_3_a_free_or_a_moved_road_earns():
    t = canal()
    t.give_cards(0, road_building=1)
    t.play(0, "play road_building", "road D1/E")
    assert tiles(t, 0) == 1
    t = canal(helpers="cards")
    t.give_helper(0, "louis")
    t.put(0, "road", "D1/SW")
    t.play(0, "use louis", "lift D1/SW")
    assert t.earns(0, "place_road")[t.at("D1/E")] == ["canal_tile"]
    t.play(0, "move to D1/E")
    assert tiles(t, 0) == 1


@pytest.mark.parametrize(("second", "earned"), [("D1/E", 0), ("D3/NW", 1)])
def test_erie_4_a_pair_joined_in_the_founding_never_pays(second, earned):
    t = Table(3, "new-york", erie_canal=True, start="founding")
    t.play(0, "settlement D1.S", "road D1/SE")
    for seat in (1, 2, 2, 1):
        t.play(seat, max(t.legal(seat)))
        t.play(seat, max(t.legal(seat)))
    t.play(0, "settlement D1.NE")
    assert t.earns(0, "place_road") == {}
    t.play(0, f"road {second}")
    assert tiles(t, 0) == 0
    t.roll()
    build(t, 0, *(["D1/E"] if earned else ["D1/SW", "D1/W", "D1/NW", "D1/NE"]))
    assert tiles(t, 0) == earned


def test_erie_5_two_alike_for_one_until_the_turn_ends():
    t = canal()
    t.refuses(0, "play canal_tile", "no_tile")
    build(t, 0, "D1/E")
    t.give_cards(0, monopoly=1)
    t.deal(0, ore=4, wool=2)
    t.play(0, "play canal_tile", "bank 2 ore for brick", "play monopoly", "name grain")
    t.play(0, "bank 2 wool for brick")
    t.refuses(0, "bank 1 ore 1 brick for wool", "wrong_rate")
    assert (tiles(t, 0), t.view["piles"]["canal_tiles"]) == (0, 11)
    assert set(t.game.view(1)["me"]["rates"].values()) == {4}
    t.give_canal_tiles(0, 1)
    t.refuses(0, "play canal_tile", "tile_in_play")
    t.next_turn(0)
    assert t.view["piles"]["canal_tiles"] == 11
    t.refuses(0, "play canal_tile", "roll_first")
    t.roll()
    t.refuses(0, "bank 2 ore for brick", "wrong_rate")


def test_erie_5_in_the_strict_order_a_tile_is_part_of_the_trading():
    t = canal(trade_then_build=True)
    build(t, 0, "D1/E")
    t.refuses(0, "play canal_tile", "trading_over")


def test_erie_6_tiles_are_traded_with_the_player_on_turn():
    t = canal()
    t.give_canal_tiles(1, 1)
    t.refuses(0, "offer 1 canal_tile for 1 ore", "not_held")
    t.refuses(1, "play canal_tile", "not_your_move")
    t.play(1, "offer 1 canal_tile for 1 brick")
    t.play(0, "accept 1")
    assert (tiles(t, 0), tiles(t, 1), t.hand(1)) == (1, 0, {"brick": 1})
    t.play(0, "play canal_tile")
    t.refuses(0, "offer 1 canal_tile for 1 brick", "not_held")


def test_erie_6_tiles_are_not_discarded_or_stolen():
    t = Table(4, "new-york", erie_canal=True)
    t.put(1, "settlement", "D1.S")
    t.give_canal_tiles(1, 9)
    t.roll(7)
    t.play(0, "robber D1")
    assert (tiles(t, 1), t.asked) == (9, ("act", [0]))


def test_erie_6_the_special_building_phase_only_earns_them():
    t = canal(5, seat=1)
    t.play(0, "end")
    t.play(1, "road D1/E")
    assert tiles(t, 1) == 1
    for text in ("play canal_tile", "offer 1 canal_tile for 1 ore"):
        t.refuses(1, text, "only_building")


def test_erie_5_the_second_of_a_pair_plays_one_for_that_part():
    t = canal(6, extra_turn="paired")
    t.give_canal_tiles(3, 1)
    t.deal(3, ore=2)
    t.play(0, "end")
    t.play(3, "play canal_tile", "bank 2 ore for wool", "end")
    assert (t.view["piles"]["canal_tiles"], t.game.view(3)["me"]["rates"]["ore"]) == (12, 4)


def joined(t, seat):
    """The pairs of canal towns with a way between them, by trying every walk."""
    links, towns = ends(t), marked(t, *TOWNS)

    def leads(site, goal, left):
        steps = [(min(links[road] - {site}), road) for road in left if site in links[road]]
        return any(
            beyond == goal or (beyond not in towns and leads(beyond, goal, left - {road}))
            for beyond, road in steps
        )

    roads = t.pieces(seat, "road")
    return {pair for pair in combinations(marked(t, "canal_town"), 2) if leads(*pair, roads)}


@given(st.randoms(use_true_random=True))
@settings(max_examples=40)
def test_erie_3_tiles_match_a_count_from_scratch(random):
    t = on(erie_canal=True)
    row = random.choice((("D1", "D3", "D5"), ("D5", "D7", "C8"), ("D9", "D11", "D13")))
    near = [link["id"] for link in t.layout["links"] if set(link["hexes"]) & set(row)]
    for link in random.sample(near, 15):
        seat = int(random.random() < 0.15)
        t.put(seat, "road", link)
        assert tiles(t, seat) == len(joined(t, seat))


def test_erie_2_the_towns_that_a_road_joins_are_told_from_west_to_east():
    t = canal()
    build(t, 0, "D1/E")
    assert t.told("canal_joined") == [{"seat": 0, "towns": [t.at("D1.S"), t.at("D1.NE")]}]
    t.play(0, "play canal_tile")
    assert t.told("canal_tile_played") == [{"seat": 0}]
