"""The engine's quick routines against slow, obvious ones, on boards grown at random."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rules.base.positions import GOODS, ring
from tests.table import Table

SEATS = (0, 1)


@st.composite
def tables(draw):
    """Two colours that grow from near one hex, so that they loop, fork and cut each other."""
    random = draw(st.randoms(use_true_random=True))
    t = Table(
        draw(st.sampled_from([2, 6])), harbours=draw(st.sampled_from(["printed", "shuffled"]))
    )
    centre = random.choice(t.layout["hexes"])
    ends = {link["id"]: set(link["sites"]) for link in t.layout["links"]}
    near = {s for h in t.layout["hexes"] if {*h["sites"]} & {*centre["sites"]} for s in h["sites"]}
    if draw(st.booleans()):
        t.line(0, ring(centre["id"]))
    for _ in range(draw(st.integers(1, 36))):
        seat = random.choice(SEATS)
        kind = random.choice(["road"] * 6 + ["settlement"] * 2 + ["city"])
        view = t.view
        taken = {piece["at"] for piece in view["pieces"]}
        reached = {site for link in t.pieces(seat, "road") for site in ends[link]} or near
        if kind == "road":
            free = [k for k, s in ends.items() if k not in taken and s & reached and s <= near]
        elif kind == "settlement":
            free = near - {site for sites in ends.values() if sites & taken for site in sites}
        else:
            free = t.pieces(seat, "settlement")
        if free and view["players"][seat]["stock"][kind]:
            t.put(seat, kind, random.choice(sorted(free)))
    return t


def buildings(t, seat):
    return t.pieces(seat, "settlement") | t.pieces(seat, "city")


def longest_by_brute_force(t, seat):
    own, blocked = t.pieces(seat, "road"), buildings(t, 1 - seat)
    roads = {frozenset(link["sites"]) for link in t.layout["links"] if link["id"] in own}

    def walk(site, left):
        lengths = [0]
        for road in left:
            if site in road:
                (beyond,) = road - {site}
                lengths.append(1 if beyond in blocked else 1 + walk(beyond, left - {road}))
        return max(lengths)

    return max(walk(site["id"], roads) for site in t.layout["sites"])


@given(tables())
def test_alm_50_the_longest_route_is_the_longest_of_all_walks(t):
    for seat in SEATS:
        assert t.standing(seat)["counters"]["route"] == longest_by_brute_force(t, seat)


@given(tables())
@settings(max_examples=50)
def test_a_pieces_places_are_those_without_a_hindrance(t):
    for seat in SEATS:
        for kind in t.standing(seat)["stock"]:
            quick, slow = t.placements(seat, kind)
            assert quick == slow


@given(tables())
@settings(max_examples=60)
def test_alm_31_rates_follow_from_the_buildings_on_harbours(t):
    ends = {link["id"]: set(link["sites"]) for link in t.layout["links"]}
    for seat in SEATS:
        held = {h["good"] for h in t.view["harbours"] if ends[h["link"]] & buildings(t, seat)}
        rates = {good: 2 if good in held else 3 if None in held else 4 for good in GOODS}
        assert t.game.view(seat)["me"]["rates"] == rates
