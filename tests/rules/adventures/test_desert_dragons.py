"""Dragons gather on A1, B1 and C1. Beside those lie A2 (5), B2 (10), C2 (8) and D1 (10)."""

import pytest

from tests.rules.base.positions import CARD, CITY, ROAD, SETTLEMENT, kinds
from tests.rules.helpers.positions import found
from tests.rules.seafarers.positions import FOG_ISLANDS, at_sea, route, sail, written
from tests.table import Table

GAME = "desert-dragons"
FULL = {"A1": 6, "B1": 6, "C1": 6}
AROUND = {"B2": 1, "C2": 1, "C3": 1}
"""The three hexes at B2.S."""


def attacked(options=None, **hexes):
    t = Table(4, GAME, **options or {})
    t.put_dragons(**hexes or FULL)
    return t


def dragons(t):
    return t.view["dragons"]["hexes"]


def next_roll(t, total):
    t.play(t.active, "end")
    return t.roll(total)


def test_dd_2_a_7_costs_half_and_the_roller_may_rob_anyone():
    t = Table(4, GAME)
    t.deal(1, ore=8)
    t.deal(3, wool=1)
    t.roll(7)
    t.play(1, *["discard ore"] * 4)
    assert t.legal(0) == {"rob 1", "rob 3", "done"}
    declined = t.game.copy()
    declined.play(0, "done")
    assert declined.view(None)["ask"]["key"] == "act"
    t.play(0, "rob 3")
    t.chance("draw wool")
    assert (t.hand(0), t.hand(3)) == ({"wool": 1}, {})
    assert "largest_army" not in t.standing(0)["sources"]


@pytest.mark.parametrize("players", [3, 4])
def test_dd_3_starting_settlements_draw_no_dragons(players):
    t = found(Table(players, GAME, start="founding"))
    assert (dragons(t), t.view["dragons"]["waiting"]) == ({}, 18)


@pytest.mark.parametrize(
    ("players", "piles"), [(3, [(1, 1, 1), (2, 2, 2)]), (4, [(1, 1, 0), (2, 1, 1)])]
)
def test_dd_3_each_settlement_or_city_on_either_island_adds_dragons_evenly(players, piles):
    t = at_sea(GAME, players)
    t.put(0, "ship", "G5/SE")
    sail(t, 0, "G5/SW")
    assert dragons(t) == {}
    for build, cost, pile in zip(("settlement", "city"), (SETTLEMENT, CITY), piles, strict=True):
        t.deal(0, **cost)
        t.play(0, f"{build} G5.S")
        assert tuple(dragons(t).get(desert, 0) for desert in FULL) == pile


@pytest.mark.parametrize(("players", "builds"), [(3, 6), (4, 9)])
def test_dd_4_the_attack_begins_with_the_eighteenth_dragon(players, builds):
    t = at_sea(GAME, players)
    sites = ["A2.N", "A3.N", "B4.SE", "D2.S", "E1.SW", "F1.S", "F2.S", "E3.SE"]
    for n, site in enumerate(sites[: builds - 1]):
        t.put(1 + n % 2, "settlement", site)
    next_roll(t, 8)
    assert set(dragons(t)) == set(FULL)
    t.put(0, "settlement", "D3.NE")
    assert dragons(t) == FULL
    t.put(0, "city", "D3.NE")
    assert dragons(t) == FULL
    next_roll(t, 8)
    assert dragons(t) == {**FULL, "A1": 5, "C2": 1}


def test_dd_5_the_rulebooks_example_a_3_then_an_8_then_a_5():
    t = attacked()
    t.roll(3)
    assert dragons(t) == FULL
    next_roll(t, 8)
    assert dragons(t) == {**FULL, "A1": 5, "C2": 1}
    next_roll(t, 5)
    assert dragons(t) == {"A1": 5, "B1": 5, "C1": 5, "C2": 1, "A2": 1, "C3": 1}
    before = dragons(t)
    next_roll(t, 5)
    assert dragons(t) == before


def test_dd_6_a_hex_pays_a_last_time_and_then_no_more():
    t = attacked()
    t.lay("C2", "hills", 8)
    t.put(1, "city", "C2.S")
    t.roll(8)
    assert t.hand(1) == {"brick": 2}
    assert {x["cause"] for x in next_roll(t, 8) if x["kind"] == "blocked"} == {"dragon"}
    assert t.hand(1) == {"brick": 2}


def test_dd_7_one_roll_makes_no_chain():
    t = attacked()
    t.lay("C3", number=8)
    t.roll(8)
    assert set(dragons(t)) - set(FULL) == {"C2"}


def test_dd_7_the_roller_chooses_for_the_last_dragon_and_then_the_spreading_stops():
    t = attacked(C1=1, A2=1)
    t.roll(10)
    assert t.legal(0) == {"dragon to B2", "dragon to D1"}
    t.refuses(0, "dragon to C2", "not_a_target")
    t.play(0, "dragon to D1")
    next_roll(t, 10)
    assert (dragons(t), t.asked) == ({"A2": 1, "D1": 1}, ("act", [1]))


def test_dd_7_an_empty_desert_threatens_nobody():
    t = attacked(A1=5)
    t.roll(8)
    assert dragons(t) == {"A1": 5}


@pytest.mark.parametrize("waiting", [0, 2])
def test_dd_7_dd_8_deserts_block_a_road_only_during_the_attack(waiting):
    t = at_sea(GAME)
    t.put_dragons(waiting, A1=6, B1=5, C1=5)
    t.start_at(0, "A1.S")
    t.deal(0, **ROAD)
    assert (t.at("A1/B1") in t.targets(0, "road")) == bool(waiting)


def test_dd_8_a_road_between_dragons_is_not_built_and_leads_nowhere():
    t = at_sea(GAME)
    t.start_at(0, "B2.NW")
    t.put(0, "road", "B2/W", "B2/SW")
    t.put_dragons(B2=1, C2=1, B3=1)
    t.deal(0, **SETTLEMENT)
    t.refuses(0, "road C2/C3", "unconnected")
    t.refuses(0, "settlement B2.S", "road_blocked")
    t.put(0, "road", "B2/NW", "B2/NE")
    t.refuses(0, "road B2/B3", "between_dragons")


def test_dd_8_dd_11_the_award_follows_each_landing_and_slaying():
    t = attacked(B1=5, C3=1)
    t.line(0, ["C2.N", "C2.NE", "C2.SE", "C2.S", "D2.SW", "D2.S"])
    t.line(1, ["G4.S", "G4.SE", "G5.S", "G5.SE", "G6.S", "G6.SE"])
    t.give_cards(0, knight=1)
    assert t.holder("longest_trade_route") == 0
    t.roll(8)
    assert (route(t), t.holder("longest_trade_route")) == (3, 1)
    t.play(0, "play knight", "slay C3")
    assert (route(t), t.holder("longest_trade_route")) == (5, 1)


def test_dd_9_a_surrounded_building_scores_nothing_even_when_upgraded():
    t = attacked(B1=5, B2=1, C3=1)
    t.start_at(0, "B2.S")
    t.roll(8)
    assert t.game.scores[0] == 0
    t.deal(0, **CITY)
    t.play(0, "city B2.S")
    assert (t.game.scores[0], t.view["dragons"]["blocked"]) == (0, [t.at("B2.S")])


def test_dd_9_the_coast_and_its_harbours_are_safe():
    t = attacked(A2=1, A3=1, B4=1, C4=1)
    t.put(0, "settlement", "A3.NW", "C4.NE")
    assert (t.game.scores[0], t.game.view(0)["me"]["rates"]["ore"]) == (2, 3)


def test_dd_10_a_knight_waits_for_the_attack_and_for_a_dragon():
    t = Table(4, GAME)
    t.give_cards(0, knight=1)
    t.put_dragons(2, A1=6, B1=5, C1=5)
    t.refuses(0, "play knight", "no_attack")
    t.put_dragons()
    t.refuses(0, "play knight", "no_attack")


def test_dd_10_a_knight_slays_any_one_dragon_once_a_turn_and_steals_nothing():
    t = attacked(A1=3, C2=1)
    t.put(1, "settlement", "A1.S")
    t.deal(1, ore=1)
    t.give_cards(0, knight=2)
    t.play(0, "play knight")
    assert t.legal(0) == {"slay A1", "slay C2"}
    t.refuses(0, "slay B1", "no_dragon")
    t.play(0, "slay A1")
    assert (dragons(t), t.hand(1), t.asked) == ({"A1": 2, "C2": 1}, {"ore": 1}, ("roll", [0]))
    t.refuses(0, "play knight", "one_per_turn")


def test_dd_11_a_freed_hex_produces_and_can_be_taken_again():
    t = attacked(B1=2, **AROUND)
    t.lay("C2", "hills", 8)
    t.put(0, "city", "B2.S")
    t.give_cards(0, knight=1)
    t.play(0, "play knight", "slay C2")
    assert t.game.scores[0] == 2
    t.roll(8)
    assert (t.hand(0), dragons(t)["C2"], t.game.scores[0]) == ({"brick": 2}, 1, 0)


@pytest.mark.parametrize("slayer", [0, 1])
def test_adv_1_dd_12_points_that_come_back_win_in_their_owners_turn(slayer):
    t = attacked(**AROUND)
    t.put(1, "city", "B2.S", "G4.S", "G5.S", "G6.S")
    t.put(1, "settlement", "G7.S")
    t.give_cards(1, victory_point=4)
    t.give_cards(slayer, knight=1)
    if slayer:
        t.next_turn(1)
    t.play(slayer, "play knight", "slay C2")
    if not slayer:
        t.roll(12)
        assert not t.game.is_over
        t.play(0, "end")
    assert t.game.winners == [1]


def overrun(**options):
    """Nobody has an income. Seats 0 and 1 lead, one of them by a hidden point."""
    t = attacked(options, A2=1, A3=1, F1=1, F2=1)
    t.put(0, "city", "A2.N")
    t.put(1, "settlement", "A3.N")
    t.put(2, "settlement", "F1.S")
    t.give_cards(1, victory_point=1)
    t.roll(12)
    next_roll(t, 12)
    return t


def turns_left(t, most=12):
    for turns in range(1, most):
        t.play(t.active, "end")
        if t.game.is_over:
            return turns
        t.roll(12)
    return None


def test_dd_13_a_round_without_income_or_purchase_ends_the_game_and_ties_are_shared():
    t = overrun()
    assert (turns_left(t), t.game.winners) == (4, [0, 1])
    assert kinds(t.game.events(None))[-3:] == ["overrun", "won", "won"]


@pytest.mark.parametrize("purchase", ["road", "card"])
def test_dd_13_a_purchase_starts_the_round_again(purchase):
    t = overrun()
    t.deal(1, **(ROAD if purchase == "road" else CARD))
    if purchase == "road":
        t.play(1, "road A3/NE")
    else:
        t.buy(1, "monopoly")
    assert turns_left(t) == 5


@pytest.mark.parametrize("hope", ["knight", "income"])
def test_dd_13_it_goes_on_while_anyone_has_a_knight_or_an_income(hope):
    t = overrun()
    if hope == "knight":
        t.give_cards(3, knight=1)
    else:
        t.put(3, "settlement", "G5.S")
    assert turns_left(t) is None


@pytest.mark.parametrize(
    ("card", "first", "second"),
    [
        ("knight", None, None),
        ("road_building", 5, None),
        ("year_of_plenty", 5, None),
        ("monopoly", 5, 5),
    ],
)
def test_dd_13_a_card_that_gains_something_keeps_it_going_by_revision(card, first, second):
    for revision, turns in enumerate((first, second), 1):
        t = overrun(revision=revision)
        t.give_cards(3, **{card: 1})
        assert turns_left(t) == turns


@pytest.mark.parametrize(
    ("one", "other", "turns"),
    [
        (CARD, {}, None),
        ({"lumber": 1}, {"brick": 1}, None),
        ({"lumber": 1}, {"wool": 1}, None),
        ({"ore": 2, "brick": 1}, {"ore": 1}, None),
        ({"ore": 1, "brick": 1}, {"ore": 1}, 4),
        ({"ore": 3}, {"ore": 2}, 4),
        ({"ore": 3}, {"ore": 3}, None),
    ],
    ids=str,
)
def test_dd_13_it_goes_on_while_all_the_hands_together_could_raise_a_price(one, other, turns):
    """Seat 1 is at a 3:1 harbour."""
    t = overrun()
    t.deal(0, **one)
    t.deal(2, **other)
    assert turns_left(t) == turns


def test_dd_13_the_price_of_a_card_is_no_hope_once_the_deck_is_empty():
    t = overrun()
    with t.editing() as s:
        deck = s.rows[t.rule_named("Development").deck]
        deck[:] = [0] * len(deck)
    t.deal(0, **CARD)
    assert turns_left(t) == 5


def test_dd_13_in_the_first_revision_a_price_in_hand_does_not_keep_it_going():
    t = overrun(revision=1)
    t.deal(0, **CARD)
    assert turns_left(t) == 4


@pytest.mark.parametrize("options", [{"helpers": "tiles"}, {"best_friends": "classic"}], ids=str)
def test_dd_13_helpers_and_favours_keep_it_going(options):
    assert turns_left(overrun(**options)) is None


def test_dd_13_a_game_that_is_exhausted_in_the_same_turn_ends_once(tmp_path):
    text = FOG_ISLANDS.format(players=4, extra=11).replace("forest:5", "desert")
    text = text.replace("pirate = true", "dragons = 1\ndeck = { knight = 1 }")
    t = Table(4, map=written(tmp_path, text))
    t.put_dragons(A1=1)
    t.give_cards(0, knight=1)
    for _ in range(5):
        t.next_turn(0)
    t.play(0, "play knight", "slay A1")
    t.roll()
    assert kinds(t.play(0, "end")) == ["overrun", *["won"] * 4]
