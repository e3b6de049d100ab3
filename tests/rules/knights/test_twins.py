"""Marches and routes on random boards, against a search through every walk."""

from random import Random

import pytest

from tests.rules.knights.positions import marches, rolled
from tests.rules.seafarers.positions import movable, route

SEATS = range(3)
every_seed = pytest.mark.parametrize("seed", range(25))


def tangle(seed):
    """Three networks of roads and ships in one corner, with knights along them."""
    t, random = rolled(3, "new-shores"), Random(seed)
    near = [site["id"] for site in t.layout["sites"] if {*site["hexes"]} & {"B2", "B3", "C3"}]
    links = [x for x in t.layout["links"] if {*x["sites"]} <= {*near}]
    homes = random.sample(near, 4)
    for number, site in enumerate(homes):
        t.start_at(number % 3, site)
    ends = [{(x, kind) for x in homes[seat::3] for kind in ("road", "ship")} for seat in SEATS]
    for seat in random.choices(SEATS, (4, 1, 1), k=15):
        free = [(x, kind) for x in links for site, kind in sorted(ends[seat]) if site in x["sites"]]
        if free:
            link, kind = random.choice(free)
            links.remove(link)
            t.put(seat, kind, link["id"])
            ends[seat] |= {(site, kind) for site in link["sites"]}
    for seat, level in ((0, 2), (1, 1), (2, 2), (0, 1), (1, 3)):
        if free := sorted(x for x, _ in ends[seat] if x not in homes and not t.knight(x)):
            t.put_knight(seat, random.choice(free), level=level, active=True)
    return t


def standing(t):
    return {p["at"]: p for p in t.view["pieces"] if p["kind"] in ("settlement", "knight")}


def walks(t, seat, start, past_opponents=False):
    """The last site and the length of every walk along a seat's lines."""
    sites, pieces = {link["id"]: link["sites"] for link in t.layout["links"]}, standing(t)
    lines = {link: kind for kind in ("road", "ship") for link in t.pieces(seat, kind)}

    def walk(here, used):
        yield here, len(used)
        piece = pieces.get(here, {"seat": seat, "kind": None})
        if used and piece["seat"] != seat and not past_opponents:
            return
        is_junction = (piece["seat"], piece["kind"]) == (seat, "settlement")
        for link, kind in lines.items():
            is_joined = not used or is_junction or kind == lines[used[-1]]
            if here in sites[link] and link not in used and is_joined:
                yield from walk(*{*sites[link]} - {here}, [*used, link])

    return list(walk(start, []))


def assert_routes(t):
    for seat in SEATS:
        starts = [x["id"] for x in t.layout["sites"] if {*x["hexes"]} & {"B2", "B3", "C3"}]
        assert route(t, seat) == max(n for start in starts for _, n in walks(t, seat, start))


@every_seed
def test_ck_31_ck_32_ck_35_ck_99_marches_and_the_routes_that_they_cut(seed):
    t, random = tangle(seed), Random(seed)
    assert_routes(t)
    for start in sorted(t.pieces(0, "knight")):
        pieces = standing(t)
        weaker = {
            site
            for site, piece in pieces.items()
            if piece["seat"] != 0 and piece.get("level", 9) < pieces[start]["level"]
        }
        expected = {x for x, _ in walks(t, 0, start) if x not in pieces or x in weaker}
        assert marches(t, start) == expected
        if expected:
            end = random.choice(sorted(expected & weaker or expected))
            t.play(0, f"move knight {start}", f"march to {end}")
            if t.asked[0] == "retreat":
                (victim,) = t.game.waiting_for
                empty = {x for x, _ in walks(t, victim, end)} - {*standing(t)}
                assert t.targets(victim, "march") == empty
                t.play(victim, min(t.legal(victim)))
            assert_routes(t)


@every_seed
def test_ck_37_ck_81_ck_101_no_ship_move_or_diplomat_cuts_a_knight_off(seed):
    t = tangle(seed)
    lifts = [[f"move ship {link}"] for link in movable(t)]
    t.give_progress(0, diplomat=1)
    before = t.game.copy()
    if "play diplomat" in t.legal(0):
        t.play(0, "play diplomat")
        lifts += [["play diplomat", removal] for removal in t.legal(0)]
    for moves in [[], *lifts]:
        t.game = before.copy()
        t.play(0, *moves)
        for seat in SEATS:
            for site in t.pieces(seat, "knight"):
                assert t.pieces(seat, "settlement") & {x for x, _ in walks(t, seat, site, True)}
