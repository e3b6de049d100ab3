"""Measuring roads, and who holds Longest Road."""

import pytest

from tests.rules.base.positions import ROAD, SETTLEMENT, ridge, ring, rolled
from tests.table import Table


def length(t, seat=0):
    return t.standing(seat)["counters"]["route"]


def test_alm_50_branches_and_separate_roads_add_nothing():
    t = Table()
    t.line(0, ridge("C", 6))
    t.put(0, "road", "B1/B2", "C2/C3")
    t.line(0, ridge("E", 3))
    assert length(t) == 6


def test_alm_50_the_walk_takes_the_longer_branch():
    t = Table()
    t.line(0, ridge("C", 5))
    t.put(0, "road", "C2/C3", "C3/D2", "C3/D3")
    assert length(t) == 7


def test_alm_50_an_opponents_road_joins_nothing():
    t = Table()
    first, *rest = t.links(ridge("C", 7)[3:])
    t.line(0, ridge("C", 3))
    t.put(1, "road", first)
    t.put(0, "road", *rest)
    assert length(t) == 3


@pytest.mark.parametrize("building", ["settlement", "city"])
@pytest.mark.parametrize(
    ("owner", "site", "expected"), [(0, 2, 7), (1, 2, 5), (1, 0, 7), (1, 7, 7)]
)
def test_alm_51_only_an_opposing_building_on_the_way_cuts(building, owner, site, expected):
    t = Table()
    sites = ridge("C", 7)
    t.line(0, sites)
    t.put(owner, building, sites[site])
    assert length(t) == expected


@pytest.mark.parametrize(
    ("more", "opposing", "expected"),
    [
        ([], [], 6),
        (["B2/B3"], [], 7),
        ([], ["C3.N"], 6),
        ([], ["C3.N", "C3.SE"], 4),
        (["B2/B3"], ["C3.N"], 6),
    ],
    ids=["ring", "tail", "one building", "two buildings", "tail cut off"],
)
def test_alm_52_rings(more, opposing, expected):
    t = Table()
    t.line(0, ring("C3"))
    t.put(0, "road", *more)
    t.put(1, "settlement", *opposing)
    assert length(t) == expected


@pytest.mark.parametrize("neighbour", ["B2", "B3", "C2", "C4", "D2", "D3"])
def test_alm_52_the_roads_round_two_neighbouring_hexes_count_eleven(neighbour):
    t = Table()
    t.put(0, "road", *dict.fromkeys(t.links(ring("C3")) + t.links(ring(neighbour))))
    assert length(t) == 11


def test_alm_53_five_roads_take_the_card():
    t = rolled()
    t.line(0, ridge("C", 4))
    t.deal(0, **ROAD)
    assert t.holder("longest_road") is None
    t.play(0, "road B2/C3")
    assert t.game.scores == [2, 0, 0, 0]


def test_alm_53_a_tie_leaves_it_with_the_holder_and_a_longer_road_takes_it():
    t = rolled()
    t.line(1, ridge("A", 5))
    t.line(0, ridge("C", 4))
    t.deal(0, lumber=2, brick=2)
    t.play(0, "road B2/C3")
    assert t.holder("longest_road") == 1
    t.play(0, "road B3/C3")
    assert t.game.scores == [2, 0, 0, 0]


def cut(holder, second, third):
    """Seat 1 holds the card, and seat 0 cuts off the first four of its roads."""
    t = rolled()
    t.line(1, ridge("C", holder))
    t.line(2, ridge("A", second))
    t.line(3, ridge("E", third))
    t.put(0, "road", "C2/C3")
    t.deal(0, **SETTLEMENT)
    assert t.holder("longest_road") == 1
    t.play(0, "settlement B2/C2/C3")
    return t


@pytest.mark.parametrize(
    ("lengths", "holder"),
    [
        pytest.param((8, 4, 0), None, id="nobody has five"),
        pytest.param((10, 5, 5), 1, id="the holder still leads"),
        pytest.param((9, 5, 5), 1, id="the holder is tied"),
        pytest.param((9, 6, 5), 2, id="another leads"),
        pytest.param((9, 6, 6), None, id="two others are tied"),
    ],
)
def test_alm_53_after_a_cut(lengths, holder):
    t = cut(*lengths)
    assert t.holder("longest_road") == holder
    assert t.game.scores[1:] == [2 * (seat == holder) for seat in (1, 2, 3)]


def test_alm_53_a_card_set_aside_waits_for_a_sole_leader():
    t = cut(8, 5, 5)
    t.put(1, "road", t.links(ridge("C", 9))[-1])
    assert (length(t, 1), t.holder("longest_road")) == (5, None)
    t.put(3, "road", t.links(ridge("E", 6))[-1])
    assert t.holder("longest_road") == 3
