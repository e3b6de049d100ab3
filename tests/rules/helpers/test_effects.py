"""What the helpers who trade, take and watch do."""

import pytest

import landnam
from tests.rules.base.positions import GOODS, NORTH
from tests.rules.helpers.positions import either, holding, ready

FLIP = ("flip_or_exchange", [0])
ALL_CARDS = dict.fromkeys(GOODS, 19)


@either("asla", "nassir")
def test_help_20_help_40_one_resource_from_two_opponents(name):
    t = ready(name)
    t.deal(0, grain=1)
    t.deal(1, ore=2)
    t.deal(2, wool=1)
    t.deal(3, ore=1)
    t.play(0, f"use {name}", "name ore")
    assert t.legal(0) == {"ask 1", "ask 2", "ask 3"}
    t.play(0, "ask 1")
    assert t.legal(0) == {"give grain", "give ore"}
    t.play(0, "give grain")
    assert [t.game.events(x)[-1].get("cards") for x in (1, 2, None)] == [{"grain": 1}, None, None]
    t.refuses(0, "ask 1", "wrong_player")
    t.play(0, "ask 2")
    assert [t.hand(x) for x in range(3)] == [{"ore": 1}, {"grain": 1, "ore": 1}, {"wool": 1}]
    assert t.asked == FLIP


@either("asla", "nassir")
def test_help_20_an_empty_hand_gives_the_same_card_back(name):
    t = ready(name)
    t.deal(1, ore=1)
    t.play(0, f"use {name}", "name ore", "ask 1")
    t.refuses(0, "give wool", "not_held")
    t.play(0, "give ore", "done")
    assert (t.hand(0), t.hand(1), t.asked) == ({}, {"ore": 1}, FLIP)


@either("hilda", "marianne")
def test_help_22_only_a_roll_that_pays_nothing_and_is_no_seven(name):
    for total, key in ((10, "act"), (7, "move_robber"), (8, "compensation")):
        t = holding(name, seat=1)
        t.put(1, "settlement", "A1.N")
        t.roll(total)
        assert t.asked[0] == key
    t.play(1, "done")
    assert (t.asked, t.helper(1), t.legal(1)) == (("act", [0]), (name, False), set())


@pytest.mark.parametrize("cause", ["robber", "bank"])
def test_help_22_the_robber_and_an_empty_bank_qualify(cause):
    t = holding("hilda", seat=1)
    t.put(1, "settlement", "A1.N")
    t.put_robber("A1") if cause == "robber" else t.deal(2, ore=19)
    t.roll(10)
    t.play(1, "use hilda", "take wool")
    assert t.hand(1) == {"wool": 1}


def test_help_22_help_15_not_when_the_bank_has_nothing_at_all():
    t = holding("hilda")
    t.deal(1, **ALL_CARDS)
    t.roll(8)
    assert t.asked == ("act", [0])


@either("thorolf", "sean")
@pytest.mark.parametrize(("size", "after"), [(9, 9), (8, 8), (7, 8), (0, 1)])
def test_help_24_help_49_no_discard_or_one_card(name, size, after):
    t = holding(name, seat=1)
    t.put(1, "settlement", "A1.N")
    t.deal(1, ore=size)
    t.roll(7)
    assert t.legal(1) == {f"use {name}"}
    t.play(1, f"use {name}", *["take ore"] * (after - size), "flip")
    assert (t.hand(1), t.asked) == ({"ore": after}, ("move_robber", [0]))
    t.play(0, "robber A1")
    assert t.game.chance_outcomes() == {"draw ore": 1}


@either("thorolf", "sean")
@pytest.mark.parametrize(
    ("revision", "size", "after"), [(2, 7, 8), (2, 8, 8), (2, 9, 9), (1, 9, 10), (1, 10, 10)]
)
def test_help_24_a_kept_treasure_raises_the_seven_only_in_the_first_revision(
    name, revision, size, after
):
    t = holding(name, game="into-the-unknown", revision=revision)
    t.give_treasures(0, "card")
    t.deal(0, ore=size)
    t.roll(7)
    assert t.asked == ("seven_bonus" if after > size else "spared_discard", [0])
    t.play(0, f"use {name}", *["take ore"] * (after - size), "flip")
    assert (t.hand(0), t.asked) == ({"ore": after}, ("move_robber", [0]))


def test_help_24_an_empty_bank_still_spends_it():
    t = holding("thorolf")
    t.deal(1, **ALL_CARDS)
    t.roll(7)
    t.play(0, "use thorolf")
    assert t.asked == FLIP


def test_help_24_a_sleeping_tile_does_not_protect():
    t = ready("kaja")
    t.play(0, "use kaja", "take ore", "exchange for thorolf", "end")
    t.deal(0, ore=8)
    t.roll(7)
    assert t.asked == ("discard", [0])


@pytest.mark.parametrize(("size", "key"), [(9, "take"), (10, "flip_or_exchange")])
def test_help_24_follows_the_tables_discard_limit(size, key):
    t = holding("thorolf", discard_limit=9)
    t.deal(0, ore=size)
    t.roll(7)
    t.play(0, "use thorolf")
    assert t.asked == (key, [0])


@either("ryan", "hilde")
def test_help_26_only_a_visible_leader_with_cards(name):
    t = ready(name, players=5)
    t.put(0, "settlement", NORTH[0])
    t.put(1, "settlement", NORTH[1])
    t.put(2, "city", NORTH[2])
    t.put(3, "city", NORTH[3])
    t.give_cards(0, victory_point=2)
    t.give_cards(1, victory_point=2)
    t.deal(1, ore=1)
    t.deal(2, ore=2, wool=1)
    t.play(0, f"use {name}")
    assert t.legal(0) == {"visit 2"}
    t.refuses(0, "visit 1", "wrong_player")
    t.play(0, "visit 2")
    assert t.game.events(0)[-1]["hand"] == {"wool": 1, "ore": 2}
    for other in (1, None):
        assert t.game.events(other)[-1] == {"kind": "hand_seen", "seat": 0, "other": 2}
    t.refuses(0, "take grain", "not_there")
    t.play(0, "take wool")
    assert (t.hand(0), t.hand(2), t.asked) == ({"wool": 1}, {"ore": 2}, FLIP)
    assert "cards" not in t.game.events(1)[-1]


def test_help_26_after_a_seven_and_the_hand_seen_is_remembered():
    t = holding("ryan")
    t.put(2, "city", "A1.N")
    t.deal(2, ore=2, wool=1)
    t.deal(1, brick=5)
    t.roll(7)
    t.refuses(0, "use ryan", "not_now")
    t.play(0, "robber E1", "use ryan", "visit 2")
    for seed in range(5):
        imagined = landnam.observe(t.game, 0).imagine(seed=seed)
        assert imagined.view(2)["me"]["hand"] == t.game.view(2)["me"]["hand"]


def test_help_28_help_42_one_resource_in_one_unbroken_run():
    t = ready("stina")
    t.deal(0, brick=8, lumber=2)
    t.play(0, "use stina")
    t.refuses(0, "done", "not_now")
    t.play(0, "bank 2 brick for wool")
    t.refuses(0, "bank 2 lumber for wool", "not_now")
    t.refuses(0, "offer 1 wool for 1 ore", "not_now")
    t.play(0, "bank 2 brick for grain", "bank 2 brick for ore", "done", "flip")
    assert t.hand(0) == {"lumber": 2, "brick": 2, "wool": 1, "grain": 1, "ore": 1}
    t.refuses(0, "bank 2 brick for ore", "wrong_rate")


def test_help_29_one_resource_for_the_rest_of_the_turn():
    t = ready("jean")
    t.put(0, "settlement", "C3.N")
    t.deal(0, brick=7, lumber=3)
    t.play(0, "use jean", "bank 2 brick for wool", "exchange for lin", "road C3/NE")
    t.refuses(0, "bank 2 lumber for ore", "wrong_rate")
    t.play(0, "bank 2 brick for ore")
    t.next_turn(0)
    t.roll()
    t.refuses(0, "bank 2 brick for ore", "wrong_rate")


@either("digur", "lin")
@pytest.mark.parametrize("rolled", [False, True])
def test_help_30_the_robber_goes_home_and_pays_for_the_hex_it_left(name, rolled):
    t = ready(name) if rolled else holding(name)
    t.put_robber("A1")
    t.put(1, "settlement", "C3.N")
    t.deal(1, wool=1)
    t.play(0, f"use {name}", "flip")
    assert (t.robber, t.hand(0), t.hand(1)) == ("C3", {"ore": 1}, {"wool": 1})
    assert t.asked == ("act" if rolled else "roll", [0])


def test_help_30_not_in_the_middle_of_a_seven():
    t = holding("digur")
    t.put_robber("A1")
    t.roll(7)
    t.refuses(0, "use digur", "not_now")


def test_help_30_a_choice_of_deserts_and_an_empty_bank():
    t = ready("digur", players=5)
    t.put_robber("A1")
    t.deal(1, brick=24)
    t.play(0, "use digur")
    assert t.targets(0, "banish") == {"A3", "D1"}
    t.refuses(0, "banish to A2", "not_a_desert")
    t.play(0, "banish to D1")
    assert (t.robber, t.hand(0), t.asked) == ("D1", {}, FLIP)


def test_help_31_help_43_the_robbers_resource():
    t = ready("kaja")
    t.put_robber("A1")
    t.deal(1, ore=19)
    t.refuses(0, "use kaja", "bank_empty")
    t.deal(1)
    t.play(0, "use kaja")
    assert (t.robber, t.hand(0), t.asked) == ("A1", {"ore": 1}, FLIP)


def test_help_31_any_resource_from_a_desert():
    t = ready("kaja")
    t.play(0, "use kaja")
    assert t.targets(0, "take") == set(GOODS)


@pytest.mark.parametrize("name", ["yngvi", "gregor", "stina", "jean", "diara"])
def test_an_onlooker_imagines_a_hand_that_can_finish_the_use(name):
    t = ready(name)
    t.put(0, "settlement", "C3.N")
    t.give_army(0, 1)
    t.deal(0, **({"lumber": 2} if name == "yngvi" else {"ore": 2, "grain": 1}))
    t.deal(2, wool=3, grain=2)
    t.deal(3, wool=2, ore=1, brick=1)
    t.play(0, f"use {name}")
    for seed in range(20):
        imagined = landnam.observe(t.game, 1).imagine(seed=seed)
        assert imagined.view(1) == t.game.view(1)
        assert imagined.legal_actions(0)
