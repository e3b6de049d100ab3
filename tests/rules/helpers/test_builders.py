"""What the helpers who build, and those who handle development cards, do."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import landnam
from tests.rules.base.positions import CARD, GOODS, NORTH, SOUTH, ridge
from tests.rules.base.test_twins import longest_by_brute_force
from tests.rules.helpers.positions import either, ready

FLIP = ("flip_or_exchange", [0])


def prices(t):
    return [pick["give"] for pick in t.choice(0, "pay")["picks"]]


@either("yngvi", "william")
def test_help_21_help_44_a_road_with_one_substitute(name):
    t = ready(name)
    t.put(0, "settlement", "C3.N")
    for hand in ({"lumber": 1, "brick": 1}, {"wool": 1, "ore": 1}):
        t.deal(0, **hand)
        t.refuses(0, f"use {name}", "cannot_pay")
    t.deal(0, **dict.fromkeys(GOODS, 2))
    t.play(0, f"use {name}")
    pairs = [f"1 {a} 1 {b}" for a in GOODS[:2] for b in GOODS[2:]]
    assert t.legal(0) == {f"pay {x}" for x in ("2 lumber", "2 brick", *pairs)}
    t.play(0, "pay 1 lumber 1 grain")
    t.refuses(0, "road C3/E", "unconnected")
    t.play(0, "road C3/NE")
    assert t.hand(0) == {"lumber": 1, "brick": 2, "wool": 2, "grain": 1, "ore": 2}
    assert (t.pieces(0, "road"), t.asked) == (t.ids("C3/NE"), FLIP)


def two_roads(name):
    t = ready(name)
    t.put(0, "settlement", "C3.N")
    t.put(0, "road", "C3/NE", "C3/E")
    return t


@either("hogni", "louis")
def test_help_23_help_48_only_the_end_of_a_line_moves_and_to_a_new_legal_place(name):
    t = two_roads(name)
    t.put(1, "settlement", "C3.SE")
    t.put(1, "road", "C3/SE")
    t.play(0, f"use {name}")
    assert t.targets(0, "lift") == t.ids("C3/E")
    t.refuses(0, "lift C3/NE", "not_loose")
    t.refuses(0, "lift C3/SE", "not_loose")
    t.play(0, "lift C3/E")
    assert t.targets(0, "move") == t.ids("C3/NW", "B2/E", "C4/NW")
    t.refuses(0, "move to C3/E", "same_place")
    t.play(0, "move to C3/NW")
    assert (t.pieces(0, "road"), t.standing(0)["stock"]["road"]) == (t.ids("C3/NE", "C3/NW"), 13)
    assert t.asked == FLIP


def test_help_48_a_line_between_ones_own_buildings_stays():
    t = two_roads("hogni")
    t.put(0, "settlement", "C3.SE")
    t.refuses(0, "use hogni", "no_loose_road")


def test_help_23_the_lifted_road_no_longer_leads_anywhere():
    t = two_roads("hogni")
    t.play(0, "use hogni", "lift C3/E")
    t.refuses(0, "move to C3/SE", "unconnected")
    t.play(0, "move to C3/NW", "flip")
    t.deal(0, lumber=1, brick=1, wool=1, grain=1)
    t.refuses(0, "settlement C3.SE", "no_road")


def test_help_23_works_with_every_road_on_the_board():
    t = ready("hogni")
    t.line(0, ridge("C", 10))
    t.line(0, ridge("A", 5))
    t.play(0, "use hogni", "lift C1/NW", "move to C5/E")


@pytest.mark.parametrize(("to", "holder"), [("C3/NE", 0), ("C1/E", 1)])
def test_help_23_longest_road_is_judged_once_after_placing(to, holder):
    t = ready("hogni")
    t.line(0, ridge("C", 5))
    t.line(1, ridge("A", 5))
    t.play(0, "use hogni", "lift C1/NW", f"move to {to}")
    assert t.holder("longest_road") == holder


@given(st.randoms(use_true_random=True))
@settings(max_examples=40)
def test_help_23_moved_roads_match_a_count_from_scratch(random):
    t = ready("hogni")
    ends = {link["id"]: set(link["sites"]) for link in t.layout["links"]}
    t.put(0, "settlement", "C3.N")
    t.put(1, "settlement", "C3.S")
    for seat in random.choices((0, 0, 0, 1), k=15):
        if places := t.placements(seat, "road")[0]:
            t.put(seat, "road", t.layout["links"][random.choice(places[:6])]["id"])
    roads = t.pieces(0, "road")
    loose = {
        road
        for road in roads
        if ends[road] - t.ids("C3.N") - {x for other in roads - {road} for x in ends[other]}
    }
    assert ("use hogni" in t.legal(0)) == bool(loose)
    if loose:
        t.play(0, "use hogni")
        assert t.targets(0, "lift") == loose
        t.play(0, f"lift {random.choice(sorted(loose))}")
        t.play(0, random.choice(sorted(t.legal(0))))
        assert t.standing(0)["counters"]["route"] == longest_by_brute_force(t, 0)
        quick, slow = t.placements(0, "road")
        assert quick == slow


@either("gregor", "vincent")
@pytest.mark.parametrize(
    ("text", "left"),
    [("city C3.N", {"lumber": 1, "brick": 1}), ("settlement C3.SE", {"grain": 1, "ore": 2})],
)
def test_help_27_help_46_a_played_knight_for_a_cheap_building(name, text, left):
    t = two_roads(name)
    t.give_cards(0, knight=1)
    t.deal(0, lumber=1, brick=1, grain=1, ore=2)
    t.refuses(0, f"use {name}", "no_knight")
    t.give_army(0, 2)
    t.play(0, f"use {name}")
    t.refuses(0, "settlement C3.NE", "too_close")
    t.refuses(0, "settlement E1.S", "no_road")
    t.play(0, text)
    assert (t.hand(0), t.game.scores[0], t.standing(0)["counters"]["army"]) == (left, 2, 1)


def test_help_27_a_knight_played_this_turn_will_do():
    t = two_roads("gregor")
    t.give_cards(0, knight=1)
    t.play(0, "play knight", "robber A1")
    t.refuses(0, "use gregor", "nothing_to_build")
    t.deal(0, grain=1, ore=2)
    t.play(0, "use gregor", "city C3.N")


@pytest.mark.parametrize(
    ("armies", "holder"),
    [((4, 3, 0), 0), ((3, 2, 0), None), ((3, 3, 0), 1), ((3, 3, 3), None), ((4, 4, 3), 1)],
)
def test_help_27_largest_army_after_a_knight_is_given_up(armies, holder):
    t = two_roads("gregor")
    for seat, knights in enumerate(armies):
        t.give_army(seat, knights)
    t.deal(0, grain=1, ore=2)
    t.play(0, "use gregor", "city C3.N")
    assert t.holder("largest_army") == holder


@either("diara", "candamir")
def test_help_25_help_45_see_three_cards_and_keep_one(name):
    t = ready(name)
    t.deal(0, wool=1, brick=2)
    t.refuses(0, f"use {name}", "cannot_pay")
    t.deal(0, **dict.fromkeys(GOODS, 2))
    t.play(0, f"use {name}")
    assert CARD in prices(t)
    assert len(prices(t)) == 13
    t.play(0, "pay 1 brick 1 wool 1 grain")
    for card in ("knight", "monopoly", "monopoly"):
        assert t.chance(f"draw {card}") == [{"kind": "card_seen", "seat": 0}]
    assert t.legal(0) == {"keep knight", "keep monopoly"}
    t.refuses(0, "keep victory_point", "not_seen")
    t.play(0, "keep knight", "flip")
    assert "knight" not in repr(t.game.events(1))
    assert (t.cards(0), t.view["piles"]["development"]) == ({"knight": 1}, 24)
    t.refuses(0, "play knight", "just_bought")
    t.deal(0, **CARD)
    t.play(0, "buy development_card")
    assert t.game.chance_outcomes()["draw monopoly"] == 2 / 24


def leave_in_deck(t, knights):
    t.give_cards(3, knight=14 - knights, victory_point=5, road_building=2, year_of_plenty=2)


def test_help_25_a_short_deck_shows_what_there_is():
    t = ready("diara")
    leave_in_deck(t, 0)
    t.deal(0, **CARD)
    t.play(0, "use diara", "pay 1 wool 1 grain 1 ore")
    t.chance("draw monopoly")
    t.chance("draw monopoly")
    t.play(0, "keep monopoly")
    t = ready("diara")
    leave_in_deck(t, 0)
    t.give_cards(2, monopoly=2)
    t.deal(0, **CARD)
    t.refuses(0, "use diara", "deck_empty")


def swapped(knights):
    """Seat 0 has put a Monopoly under a deck of knights, and drawn one of those."""
    t = ready("carla")
    leave_in_deck(t, knights)
    t.give_cards(0, monopoly=2)
    t.play(0, "use carla")
    t.refuses(0, "swap knight", "no_card")
    t.play(0, "swap monopoly")
    assert t.game.chance_outcomes() == {"draw knight": 1}
    t.chance("draw knight")
    t.play(0, "flip")
    return t


def test_help_32_the_card_goes_unseen_under_the_deck_and_comes_last():
    t = swapped(2)
    assert t.cards(0) == {"knight": 1, "monopoly": 1}
    assert "monopoly" not in repr(t.game.events(1))
    t.refuses(0, "play knight", "just_bought")
    for card in ("knight", "monopoly"):
        t.deal(0, **CARD)
        t.play(0, "buy development_card")
        assert t.game.chance_outcomes() == {f"draw {card}": 1}
        t.chance(f"draw {card}")
    assert t.view["piles"]["development"] == 0


def test_help_25_shuffles_in_what_lay_under_the_deck():
    t = swapped(5)
    t.give_helper(1, "diara")
    t.next_turn(1)
    t.roll()
    t.deal(1, wool=2, grain=2, ore=2)
    t.play(1, "use diara", "pay 1 wool 1 grain 1 ore")
    for _ in range(3):
        t.chance("draw knight")
    t.play(1, "keep knight", "flip", "buy development_card")
    assert t.game.chance_outcomes() == {"draw knight": 3 / 4, "draw monopoly": 1 / 4}


def test_help_32_a_card_just_bought_can_be_swapped_for_the_winning_point():
    t = ready("carla")
    t.put(0, "city", *NORTH[:4])
    t.put(0, "settlement", SOUTH[0])
    t.deal(0, **CARD)
    t.buy(0, "knight")
    t.play(0, "use carla", "swap knight")
    t.chance("draw victory_point")
    assert t.game.winners == [0]


def test_help_32_nobody_learns_whether_the_card_swapped_was_the_new_one():
    observations = set()
    for card in ("knight", "monopoly"):
        t = ready("carla")
        t.give_cards(0, monopoly=1)
        t.deal(0, **CARD)
        t.buy(0, "knight")
        t.play(0, "use carla", f"swap {card}")
        observations.add(pickle.dumps(landnam.observe(t.game, 1)))
    assert len(observations) == 1


def test_help_32_not_with_an_empty_deck():
    t = ready("carla")
    leave_in_deck(t, 0)
    t.give_cards(0, monopoly=2)
    t.refuses(0, "use carla", "deck_empty")
