"""Three starting settlements, and treasures that may be kept."""

import pickle

import pytest

import landnam
from tests.rules.base.positions import GOODS
from tests.rules.seafarers.positions import at_sea, sail, settle
from tests.table import Table

GAME = "into-the-unknown"
VOYAGE = (
    ["C4/NE", "C5/NW"],
    ["C5/NE", "C5/E"],
    ["D5/NE", "D5/E"],
    ["E6/NW", "E6/W"],
    ["F5/NW", "F5/W"],
)
"""Each stretch ends at a treasure."""


def afloat(*homes, **options):
    t = at_sea(GAME, **options)
    t.start_at(0, *homes)
    t.put(0, "ship", "C4/NW")
    return t


def only_sea(t):
    while "turn up sea" in t.game.chance_outcomes():
        t.chance("turn up sea")


def find(t, stretch, face="supplies"):
    for link in VOYAGE[stretch]:
        only_sea(t)
        sail(t, 0, link)
    return t.chance(f"draw {face}")


def keep(t, stretch, face="supplies"):
    find(t, stretch, face)
    t.play(0, "keep treasure")
    only_sea(t)


@pytest.mark.parametrize("players", [3, 4])
def test_adv_4_iu_3_forwards_backwards_forwards_and_only_the_third_settlement_pays(players):
    t, order, seats = Table(players, GAME, start="founding"), [], list(range(players))
    around = {site["id"]: site["hexes"] for site in t.layout["sites"]}
    while not t.game.turn:
        seat = t.active
        order.append(seat)
        site = max(t.targets(seat, "settlement"))
        t.play(seat, f"settlement {site}")
        due = sum(bool(t.face(land)[1]) for land in around[site]) * (order.count(seat) == 3)
        assert sum(t.hand(seat).values()) == due
        t.play(seat, min(t.legal(seat)))
    assert (order, t.asked) == (seats + seats[::-1] + seats, ("roll", [0]))


def test_iu_4_a_7_moves_only_the_robber():
    t = Table(4, GAME)
    t.roll(7)
    assert {text.split()[0] for text in t.legal(0)} == {"robber"}


def test_iu_5_the_treasure_is_settled_first_then_land_pays_and_free_pieces_come_last():
    t = afloat("C3.NE")
    find(t, 0, "two_pieces")
    assert (t.face("B5"), t.legal(0)) == (("fog", None), {"use treasure", "keep treasure"})
    t.play(0, "use treasure")
    t.chance("turn up fields")
    t.chance("number 9")
    assert (t.hand(0), t.asked) == ({"grain": 1}, ("free_road_or_ship", [0]))


def test_iu_5_sea_pays_nothing_and_nor_do_open_gold_and_desert():
    t = afloat("C3.NE")
    keep(t, 0)
    assert (t.face("B5"), t.hand(0), t.asked) == (("sea", None), {}, ("act", [0]))
    for land in ("A7", "A8", "B6", "B8"):
        t.lay(land, "sea")
    t.put(0, "ship", "A7/E")
    sail(t, 0, "B8/NW", "B8/NE")
    assert (t.hand(0), t.asked) == ({}, ("act", [0]))


def test_iu_6_a_used_treasure_is_shown():
    t = afloat("C3.NE")
    find(t, 0)
    t.play(0, "use treasure")
    assert {"kind": "treasure_used", "seat": 0, "treasure": "supplies"} in t.game.events(None)
    assert t.hand(0) == {"brick": 1, "wool": 1, "grain": 1}


def test_iu_6_keeping_is_final_and_only_the_number_is_public():
    tables = afloat("C3.NE"), afloat("C3.NE")

    def assert_alike():
        for seat in (None, 1):
            one, other = ((t.game.view(seat), t.game.events(seat)) for t in tables)
            assert one == other
        assert len({pickle.dumps(landnam.observe(t.game, 1)) for t in tables}) == 1

    for t, face in zip(tables, ("card", "supplies"), strict=True):
        find(t, 0, face)
        assert t.game.view(0)["me"]["treasures"] == {"kept": [], "found": face}
    assert_alike()
    for t in tables:
        t.play(0, "keep treasure")
        only_sea(t)
    assert_alike()
    assert t.game.view(0)["me"]["treasures"] == {"kept": ["supplies"], "found": None}
    assert (t.standing(0)["counters"]["treasures"], t.hand(0)) == (1, {})
    t.refuses(0, "use treasure", "not_now")


@pytest.mark.parametrize("kept", [1, 4])
@pytest.mark.parametrize(("cards", "owed"), [(9, 0), (10, 5)])
def test_iu_7_one_kept_treasure_raises_the_limit_to_nine(kept, cards, owed):
    t = Table(4, GAME)
    t.give_treasures(1, *["card"] * kept)
    t.deal(1, ore=cards)
    t.deal(2, wool=8)
    t.roll(7)
    assert t.view["ask"]["params"]["owed"] == [0, owed, 4, 0]


def test_iu_7_iu_8_a_harbour_for_two_then_one_point_two_points_and_no_fifth():
    t = afloat("C3.NE")
    points = []
    for stretch in range(4):
        keep(t, stretch)
        if stretch == 1:
            assert t.legal(0) == {f"take harbour {good}" for good in GOODS} | {"done"}
            t.play(0, "take harbour ore", "harbour C3/E")
        points.append(t.standing(0)["sources"]["treasures"])
    assert (points, t.game.view(0)["me"]["rates"]["ore"]) == ([0, 0, 1, 2], 2)
    find(t, 4, "card")
    t.refuses(0, "keep treasure", "hoard_full")
    assert t.legal(0) == {"use treasure"}


def test_iu_9_the_harbour_goes_on_ones_own_coast_clear_of_others_and_works_at_once():
    t = afloat("C3.NE", "A2.S", "E3.S")
    t.start_at(1, "D2.SE")
    t.give_treasures(0, "card")
    keep(t, 0)
    t.play(0, "take harbour ore")
    assert t.targets(0, "harbour") == t.ids("C3/NE", "C3/E", "B2/E")
    t.refuses(0, "harbour A2/SE", "no_harbour_place")
    t.play(0, "harbour B2/E")
    only_sea(t)
    t.deal(0, ore=2)
    t.play(0, "bank 2 ore for wool")
    assert (t.hand(0), t.view["piles"]["harbours"]) == ({"wool": 1}, 4)


def test_iu_9_a_harbour_without_a_place_waits_for_one_and_is_nobody_elses():
    t = afloat("B1.S")
    t.give_treasures(0, "card")
    t.give_treasures(1, "card")
    keep(t, 0)
    t.play(0, "take harbour ore")
    only_sea(t)
    t.next_turn(1)
    t.roll()
    t.put(1, "ship", "A4/SW")
    sail(t, 1, "A4/SE")
    t.chance("draw card")
    t.play(1, "keep treasure")
    t.refuses(1, "take harbour ore", "harbour_taken")
    t.play(1, "take harbour wool")
    only_sea(t)
    t.next_turn(0)
    t.roll()
    settle(t, 0, "C3.NE")
    t.play(0, "harbour C3/E")
    assert (t.game.view(0)["me"]["rates"]["ore"], t.asked) == (2, ("act", [0]))


def test_iu_9_the_harbour_may_be_declined_and_is_not_offered_again():
    t = afloat("C3.NE")
    t.give_treasures(0, "card")
    keep(t, 0)
    assert t.choice(0, "done")["widget"] == "button"
    t.refuses(1, "done", "not_your_move")
    assert t.play(0, "done") == [{"kind": "harbour_declined", "seat": 0}]
    only_sea(t)
    assert (t.view["piles"]["harbours"], t.standing(0)["counters"]["unplaced_harbours"]) == (5, 0)
    keep(t, 1)
    assert (t.asked, t.standing(0)["sources"]["treasures"]) == (("act", [0]), 1)


def test_iu_9_in_the_first_revision_the_harbour_must_be_taken():
    t = afloat("C3.NE", revision=1)
    t.give_treasures(0, "card")
    keep(t, 0)
    t.refuses(0, "done", "not_now")
    assert t.legal(0) == {f"take harbour {good}" for good in GOODS}
