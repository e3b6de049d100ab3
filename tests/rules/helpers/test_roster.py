"""Who has which helper, when it works, and what follows a use."""

import pytest

from tests.rules.base.positions import NORTH, SOUTH
from tests.rules.helpers.positions import CARDS, TILES, either, found, holding, ready
from tests.table import Table

every_count = pytest.mark.parametrize("players", [3, 4, 5, 6])


def dealt(edition, players=4, game="base", **options):
    t = found(Table(players, game, helpers=edition, start="founding", **options))
    assert not any(t.helper(seat)[1] for seat in range(players))
    return [t.helper(seat)[0] for seat in range(players)], t.view["helpers"]["display"]


@every_count
def test_help_2_help_4_help_38_the_last_seat_gets_the_first_card(players):
    held, display = dealt("cards", players)
    assert (held, sorted(display)) == (CARDS[:players][::-1], sorted(CARDS[players:]))


@every_count
def test_help_2_help_5_help_6_help_38_the_first_seat_gets_the_first_tile(players):
    held, display = dealt("tiles", players)
    assert held == TILES[:players]
    assert len(display) == len(set(display) & set(TILES[players:])) == players
    assert sorted(dealt("all-tiles", players)[1]) == sorted(TILES[players:])


def test_help_6_any_spare_tile_is_as_likely_on_display():
    t = Table(helpers="tiles", start="founding")
    assert t.game.chance_outcomes() == {f"draw {name}": 1 / 8 for name in TILES[4:]}


def test_help_5_the_order_follows_the_starting_player():
    t = Table(3, helpers="all-tiles", start="founding", roll_for_start=True)
    for throw in ("1 1", "6 6", "1 1"):
        t.chance(f"dice {throw}")
    found(t)
    assert [t.helper(seat)[0] for seat in (1, 2, 0)] == TILES[:3]


def test_help_4_printed_starting_pieces_bring_helpers_too():
    t = Table(helpers="cards", start="dealt")
    assert [t.helper(seat)[0] for seat in range(4)] == CARDS[3::-1]


@pytest.mark.parametrize("game", ["corsica", "new-york"])
@pytest.mark.parametrize("players", [3, 6])
def test_help_36_without_a_desert_there_is_no_digur_or_lin(game, players):
    for edition, names in (("cards", CARDS), ("all-tiles", TILES)):
        held, display = dealt(edition, players, game)
        assert sorted(held + display) == sorted(set(names) - {"digur", "lin"})
    assert len(dealt("tiles", players, game)[1]) == min(players, 5)


@pytest.mark.parametrize("edition", ["cards", "tiles", "all-tiles"])
def test_help_1_the_target_is_unchanged(edition):
    assert Table(helpers=edition).view["target"] == 10


def test_help_4_help_13_it_comes_with_the_second_settlement_and_works_from_the_first_roll():
    t = Table(3, helpers="all-tiles", start="founding")
    for seat in (0, 1, 2):
        t.play(seat, f"settlement {NORTH[seat]}")
        t.play(seat, min(t.legal(seat)))
    assert t.helper(2) is None
    t.play(2, "settlement E1.S")
    assert (t.helper(2), t.helper(1)) == (("hilda", False), None)
    t.refuses(2, "use hilda", "not_now")
    found(t).roll()
    assert t.asked == ("compensation", [2])


def test_help_7_helpers_are_public_and_cannot_be_traded_or_borrowed():
    t = ready("kaja")
    t.give_helper(1, "asla")
    assert all(t.game.view(seat)["helpers"] == t.view["helpers"] for seat in range(4))
    t.refuses(0, "offer 1 kaja for 1 ore", "not_a_good")
    t.refuses(0, "use asla", "not_your_helper")


@either("hilda", "marianne")
def test_help_8_help_39_help_41_flip_once_and_then_exchange(name):
    t = holding(name)
    other = t.view["helpers"]["display"][0]
    t.roll(8)
    t.play(0, f"use {name}", "take ore")
    assert t.targets(0, "exchange") == set(t.view["helpers"]["display"])
    t.refuses(0, "end", "not_now")
    t.play(0, "flip", "end")
    assert (t.helper(0), t.hand(0)) == ((name, True), {"ore": 1})
    t.roll(8)
    t.play(0, f"use {name}", "take ore")
    t.refuses(0, "flip", "must_exchange")
    t.refuses(0, f"exchange for {name}", "not_on_display")
    t.play(0, f"exchange for {other}")
    display = t.view["helpers"]["display"]
    assert (t.helper(0), name in display, other in display) == ((other, False), True, False)


@either("asla", "nassir")
def test_help_9_no_exchange_without_a_use(name):
    t = ready(name)
    for text in ("flip", f"exchange for {t.view['helpers']['display'][0]}"):
        t.refuses(0, text, "not_now")


def demand(t, seat, name):
    t.play(seat, f"use {name}", "name ore", f"ask {(seat + 1) % 4}", "done")


@either("asla", "nassir")
def test_help_10_help_11_one_use_a_turn(name):
    t = ready(name)
    demand(t, 0, name)
    t.play(0, "flip")
    t.refuses(0, f"use {name}", "one_helper")
    t.next_turn(0)
    t.roll()
    demand(t, 0, name)


def test_help_11_help_47_a_card_taken_works_from_the_next_players_roll():
    t = ready("jean")
    t.deal(0, ore=2)
    t.play(0, "use jean", "bank 2 ore for wool", "exchange for marianne", "end")
    assert t.helper(0) == ("marianne", False)
    t.roll()
    assert t.asked == ("compensation", [0])


def test_help_11_a_card_taken_before_the_roll_does_not_act_on_it():
    t = holding("lin")
    t.put_robber("A1")
    t.play(0, "use lin", "exchange for sean")
    t.roll(7)
    assert t.asked == ("move_robber", [0])


def test_help_12_a_tile_taken_sleeps_until_ones_own_turn():
    t = ready("asla")
    demand(t, 0, "asla")
    t.play(0, "exchange for hilda", "end")
    for seat in (1, 2, 3):
        t.roll()
        assert (t.asked, t.view["helpers"]["held"][0]["ready"]) == (("act", [seat]), False)
        t.play(seat, "end")
    t.roll()
    assert t.asked == ("compensation", [0])


@pytest.mark.parametrize("name", sorted(set(TILES + CARDS) - {"digur", "lin"}))
def test_help_14_only_the_robbers_chaser_works_before_the_roll(name):
    holding(name).refuses(0, f"use {name}", "roll_first")


def test_help_14_only_in_ones_own_turn_and_beside_a_development_card():
    t = ready("kaja")
    t.give_helper(1, "asla")
    t.give_cards(0, monopoly=1)
    t.refuses(1, "use asla", "not_your_move")
    t.play(0, "use kaja", "take ore", "flip", "play monopoly")


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("yngvi", "no_path"),
        ("hogni", "no_loose_road"),
        ("diara", "cannot_pay"),
        ("ryan", "no_leader"),
        ("gregor", "no_knight"),
        ("stina", "no_pair"),
        ("jean", "no_pair"),
        ("digur", "in_the_desert"),
        ("carla", "no_development_card"),
        ("thorolf", "on_a_roll"),
    ],
)
def test_help_15_a_use_that_cannot_be_carried_out_spends_nothing(name, reason):
    t = ready(name)
    t.refuses(0, f"use {name}", reason)
    assert t.choice(0, name)["closed"]["key"] == reason


@pytest.mark.parametrize("on_turn", [0, 1])
@pytest.mark.parametrize("name", ["marianne", "sean"])
def test_a_helper_that_acts_on_a_roll_does_not_say_to_roll_or_to_wait(name, on_turn):
    t = ready("louis")
    t.next_turn(on_turn)
    t.give_helper(0, name)
    assert t.asked[0] == "roll"
    assert t.choice(0, name)["closed"]["key"] == "on_a_roll"


@either("gregor", "vincent")
def test_help_16_a_win_comes_before_the_flip(name):
    t = ready(name)
    t.put(0, "city", *NORTH[:3])
    t.put(0, "settlement", *SOUTH[:3])
    t.give_army(0, 1)
    t.deal(0, ore=2, grain=1)
    t.play(0, f"use {name}", f"city {SOUTH[0]}")
    assert (t.game.winners, t.helper(0)) == ([0], (name, False))


def test_help_17_production_then_compensation_then_the_turn():
    t = holding("hilda", seat=2)
    t.give_helper(0, "kaja")
    t.put(1, "settlement", "A1.N")
    t.roll(10)
    assert (t.hand(1), t.asked) == ({"ore": 1}, ("compensation", [2]))
    t.refuses(0, "use kaja", "not_now")
    t.play(2, "use hilda", "take ore")
    assert t.asked == ("flip_or_exchange", [2])
    t.play(2, "flip")
    t.play(0, "use kaja")


@either("thorolf", "sean")
def test_help_17_on_a_seven_the_helper_then_discards_then_the_robber(name):
    t = holding(name, seat=2)
    t.deal(1, ore=8)
    t.roll(7)
    t.play(2, f"use {name}", "take wool", "flip")
    assert t.asked == ("discard", [1])
    t.play(1, *["discard ore"] * 4)
    assert t.asked == ("move_robber", [0])


@pytest.mark.parametrize("name", ["asla", "yngvi", "william", "diara", "stina", "digur", "lin"])
def test_help_18_none_works_in_the_special_building_phase(name):
    t = ready(name, seat=1, players=5)
    t.deal(1, lumber=2, wool=1, grain=1)
    t.play(0, "end")
    t.refuses(1, f"use {name}", "only_building")


@either("asla", "nassir")
def test_help_19_the_second_of_a_pair_may_use_one(name):
    t = ready(name, seat=3, players=6, extra_turn="paired")
    t.deal(0, ore=1)
    t.play(0, "end")
    t.play(3, f"use {name}", "name ore", "ask 0", "give ore", "done", "flip")
    t.refuses(3, f"use {name}", "one_helper")


@pytest.mark.parametrize(("name", "taken"), [("hilda", "asla"), ("marianne", "nassir")])
def test_help_19_a_helper_taken_on_the_roll_works_in_the_paired_part(name, taken):
    t = ready(name, seat=3, players=6, extra_turn="paired")
    t.play(3, f"use {name}", "take ore", f"exchange for {taken}")
    assert not t.view["helpers"]["held"][3]["ready"]
    t.play(0, "end")
    t.play(3, f"use {taken}", "name ore", "ask 0", "done", "flip")
    t.refuses(3, f"use {taken}", "one_helper")


@pytest.mark.parametrize(("name", "taken"), [("hilda", "asla"), ("marianne", "nassir")])
def test_help_19_in_the_first_revision_the_roll_and_both_parts_are_one_turn(name, taken):
    t = ready(name, seat=3, players=6, extra_turn="paired", revision=1)
    t.play(3, f"use {name}", "take ore", f"exchange for {taken}")
    t.play(0, "end")
    t.refuses(3, f"use {taken}", "one_helper")


def test_help_19_a_paired_part_wakes_a_tile():
    t = ready("kaja", players=5, extra_turn="paired")
    t.play(0, "use kaja", "take ore", "exchange for asla")
    t.next_turn(0)
    assert t.asked == ("paired", [0])
    t.play(0, "use asla")


@pytest.mark.parametrize(
    ("name", "uses"),
    [
        ("yngvi", ["pay 2 lumber", "road C3/NE"]),
        ("gregor", ["city C3.N"]),
        ("diara", ["pay 1 grain 2 ore", *["draw knight"] * 3, "keep knight"]),
    ],
)
def test_in_the_strict_order_a_helpers_purchase_ends_the_trading(name, uses):
    t = ready(name, trade_then_build=True)
    t.put(0, "settlement", "C3.N")
    t.give_army(0, 1)
    t.deal(0, lumber=2, ore=2, grain=1, brick=4)
    for text in (f"use {name}", *uses, "flip"):
        t.chance(text) if text.startswith("draw") else t.play(0, text)
    t.refuses(0, "bank 4 brick for wool", "trading_over")


@either("stina", "jean")
def test_in_the_strict_order_the_traders_come_before_building(name):
    t = ready(name, trade_then_build=True)
    t.put(0, "settlement", "C3.N")
    t.deal(0, lumber=1, brick=1, ore=2)
    t.play(0, "road C3/NE")
    t.refuses(0, f"use {name}", "trading_over")
