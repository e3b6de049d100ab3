"""Helpers and Best Friends at sea."""

import pytest

from tests.rules.base.positions import GOODS, kinds
from tests.rules.helpers.positions import CARDS, TILES, either, holding, ready
from tests.rules.seafarers.positions import at_sea, found_until, sail
from tests.table import Table


@either("yngvi", "william")
def test_help_33_the_substitute_buys_no_ship(name):
    t = ready(name, game="new-shores")
    t.start_at(0, "C4.N")
    t.deal(0, lumber=1, ore=1)
    t.play(0, f"use {name}", "pay 1 lumber 1 ore")
    assert t.legal(0) == {t.text("road C4/NW"), t.text("road C4/NE")}


@either("hogni", "louis")
def test_help_33_help_34_only_a_road_moves_and_a_ship_does_not_close_its_end(name):
    t = ready(name, game="new-shores")
    t.start_at(0, "C4.N")
    t.put(0, "ship", "B3/SW")
    t.refuses(0, f"use {name}", "no_loose_road")
    t.put(0, "road", "C4/NW")
    t.play(0, f"use {name}")
    assert t.targets(0, "lift") == t.ids("C4/NW")
    t.play(0, "lift C4/NW")
    assert t.targets(0, "move") == t.ids("C4/NE")


@pytest.mark.parametrize(("name", "ends"), [("digur", "E3"), ("lin", "E3"), ("kaja", "A4")])
def test_help_35_gold_under_the_robber_gives_a_choice_and_the_pirate_stays(name, ends):
    t = ready(name, game="new-shores")
    t.put_robber("A4")
    t.put_pirate("B3")
    t.play(0, f"use {name}")
    assert t.targets(0, "take") == set(GOODS)
    t.play(0, "take ore")
    assert (t.hand(0), t.robber, t.pirate) == ({"ore": 1}, ends, "B3")


def test_help_17_help_22_gold_comes_first_and_is_income():
    for owner in (0, 1):
        t = holding("hilda", seat=1, game="new-shores")
        t.put(owner, "settlement", "A4.N")
        t.roll(4)
        t.play(owner, "take ore")
        assert t.asked == (("act", [0]) if owner else ("compensation", [1]))


@pytest.mark.parametrize(
    ("game", "players", "out"),
    [
        ("new-shores", 3, {"digur", "lin"}),
        ("new-shores", 4, set()),
        ("treasure-islands", 3, set()),
        ("into-the-unknown", 4, set()),
        ("greater-catan", 3, {"digur", "lin"}),
        ("greater-catan", 4, set()),
        ("desert-dragons", 4, {"digur", "lin", "kaja", "gregor", "vincent"}),
    ],
)
def test_help_36_helpers_without_a_use_are_left_out(game, players, out):
    for edition, names in (("cards", CARDS), ("all-tiles", TILES)):
        assert (
            set(Table(players, game, helpers=edition).view["helpers"]["display"]) == {*names} - out
        )


def test_help_36_kaja_takes_any_card_while_the_robber_is_off_the_board():
    t = ready("kaja", players=3, game="greater-catan")
    t.play(0, "use kaja")
    assert t.targets(0, "take") == set(GOODS)


def test_help_37_the_helper_comes_with_the_second_of_three_settlements():
    t = Table(3, "into-the-unknown", start="founding", helpers="all-tiles")
    found_until(t, 2, 2)
    assert t.view["helpers"]["held"] == [None] * 3
    found_until(t, 0, 3)
    assert [t.helper(seat)[0] for seat in range(3)] == TILES[:3]


@pytest.fixture
def friends():
    """Seat 0's next ship at A3/SE would touch seat 1's settlement."""
    t = at_sea(best_friends="classic")
    t.start_at(0, "C4.N")
    t.start_at(1, "A4.SW")
    t.put(0, "ship", "B3/E", "B4/SW")
    return t


def draw_all(t):
    while t.game.chance_outcomes():
        t.game.supply_chance()
    return [sum(t.tokens(seat).values()) for seat in (0, 1)]


def test_bf_34_a_built_ship_earns_like_a_road(friends):
    assert "networks_joined" in kinds(sail(friends, 0, "A3/SE"))
    assert draw_all(friends) == [3, 1]


def test_bf_34_a_moved_ship_earns_nothing_and_uses_up_the_contact(friends):
    friends.play(0, "move ship B4/SW", "move to A3/SE")
    friends.put(1, "ship", "A3/E")
    sail(friends, 0, "A3/SW", "A3/W", "A3/NW", "A3/NE")
    assert draw_all(friends) == [0, 0]


@pytest.mark.parametrize(("move", "tokens"), [("pirate B1", 0), ("robber A1", 1)])
def test_bf_34_the_pirate_never_earns(move, tokens):
    t = Table(4, "new-shores", best_friends="classic")
    t.roll(7)
    t.play(0, move)
    assert draw_all(t) == [tokens, 0]


def test_bf_34_the_shovel_builds_only_a_road(friends):
    friends.give_tokens(0, shovel=1)
    friends.play(0, "redeem shovel")
    assert friends.legal(0) == {friends.text("road C4/NW")}


@pytest.mark.parametrize(
    ("game", "players", "target"),
    [("new-shores", 4, 15), ("treasure-islands", 3, 16), ("desert-dragons", 4, 14)],
)
def test_bf_34_one_more_point_wins(game, players, target):
    assert Table(players, game, best_friends="big-box").view["target"] == target


def test_bf_34_bf_17_a_road_and_a_ship_that_only_meet_are_two_networks():
    t = at_sea(best_friends="classic")
    t.start_at(1, "C4.N", "A2.S")
    t.put(1, "road", "C4/NW", "C3/NE")
    t.put(1, "ship", "B2/E")
    t.start_at(0, "C3.NW")
    t.put(0, "ship", "B2/SW", "B2/W", "B2/NW", "B2/NE")
    sail(t, 0, "C3/NW")
    assert draw_all(t) == [3, 1], "the ship's network was met before, but not the road's"
