"""The three dice, commodities, walls, and the extra parts for five and six."""

import pytest

from tests.rules.base.positions import CITY, NORTH, kinds
from tests.rules.knights.positions import (
    KNIGHT,
    WAY,
    assert_unplayable,
    attack,
    marches,
    rates,
    rolled,
    table,
    use,
    with_road,
)
from tests.rules.seafarers.positions import odds


def test_ck_5_ck_6_the_event_die_comes_before_production():
    t = table()
    t.put(1, "settlement", "A1.N")
    t.play(0, "roll")
    t.chance("dice 3 3")
    assert (odds(t, 6), t.hand(1)) == ({"ship": 3, "trade": 1, "politics": 1, "science": 1}, {})
    assert kinds(t.chance("event ship")) == ["event_rolled", "barbarians_advanced", "produced"]


def test_ck_6_ck_50_a_seven_brings_a_card_that_cannot_be_played_before_the_discards():
    t = table()
    t.put(0, "settlement", "A1.N")
    t.improve(0, trade=1)
    t.deal(0, ore=8)
    t.throw(1, 6, "trade")
    t.chance("draw merchant")
    t.refuses(0, "play merchant", "not_now")
    t.play(0, *["discard ore"] * 4, "play merchant", "merchant to A1")
    assert t.game.scores[0] == 2


@pytest.mark.parametrize(
    ("land", "site", "cards"),
    [
        ("E3", "E3.S", {"lumber": 1, "paper": 1}),
        ("E2", "E2.S", {"wool": 1, "cloth": 1}),
        ("A2", "A2.N", {"ore": 1, "coin": 1}),
        ("E1", "E1.S", {"grain": 2}),
        ("A1", "A1.N", {"brick": 2}),
    ],
)
def test_ck_7_what_a_settlement_and_a_city_produce(land, site, cards):
    t = table()
    number = t.face(land)[1]
    for kind, expected in (("settlement", {next(iter(cards)): 1}), ("city", cards)):
        t.put(3, kind, site)
        t.roll(number)
        assert t.hand(3) == expected
        t.deal(3)
        t.play(t.active, "end")
    t.put_robber(land)
    t.roll(number)
    assert t.hand(3) == {}


def test_ck_8_a_short_commodity_does_not_hold_up_its_resource():
    t = table()
    t.put(0, "city", "D3.N")
    t.put(1, "city", "D3.S")
    t.deal(2, coin=11)
    t.roll(6)
    assert (t.hand(0), t.hand(1)) == ({"ore": 1}, {"ore": 1})


@pytest.mark.parametrize(("walls", "safe"), [(0, 7), (1, 9), (2, 11), (3, 13)])
def test_ck_9_walls_raise_the_safe_hand_which_counts_commodities_but_no_progress_cards(walls, safe):
    for extra, owed in ((0, None), (1, (safe + 1) // 2)):
        t = table()
        t.put(1, "city", *NORTH[:3])
        t.put_wall(1, *NORTH[:walls])
        t.give_progress(1, merchant=4)
        t.deal(1, paper=4, ore=safe - 4 + extra)
        t.roll(7)
        assert t.view["ask"]["params"].get("owed", [None] * 4)[1] == owed


def test_ck_10_the_robber_rests_until_the_first_attack():
    t = table()
    t.put_knight(0, "B3.N", active=True)
    t.roll(7)
    assert (t.asked, t.robber) == (("act", [0]), "B3")
    t.refuses(0, "chase B3.N", "robber_rests")
    assert_unplayable(t, "bishop", "robber_rests")


def test_ck_9_ck_11_ck_54_a_seven_with_the_first_attack_moves_the_robber_who_takes_any_good():
    t = table()
    t.put(1, "settlement", "A1.N")
    t.deal(1, ore=1, cloth=2)
    t.give_progress(1, spy=2)
    assert "barbarians_attacked" in kinds(attack(t, 3, 4))
    t.play(0, "robber A1")
    assert odds(t, 3) == {"ore": 1, "cloth": 2}


def test_ck_12_the_costs():
    t = with_road()
    t.put(0, "city", WAY[0])
    t.improve(0, trade=1)
    for action, cost in (
        (f"knight {WAY[1]}", KNIGHT),
        (f"promote {WAY[1]}", KNIGHT),
        (f"activate {WAY[1]}", {"grain": 1}),
        (f"wall {WAY[0]}", {"brick": 2}),
        ("improve trade", {"cloth": 2}),
    ):
        for good in cost:
            t.deal(0, **cost | {good: cost[good] - 1})
            t.refuses(0, action, "cannot_pay")
        t.deal(0, **cost)
        t.play(0, action)
        assert t.hand(0) == {}


def test_ck_13_players_trade_commodities_but_not_progress_cards():
    t = rolled()
    t.deal(0, paper=2)
    t.deal(1, ore=1, coin=1)
    t.give_progress(0, spy=1)
    assert t.game.view(0)["me"]["wares"] == {}
    (offered,) = t.play(0, "offer 2 paper for 1 ore 1 coin")
    t.play(1, f"accept {offered['offer']}")
    t.play(0, f"confirm {offered['offer']} with 1")
    assert (t.hand(0), t.hand(1)) == ({"ore": 1, "coin": 1}, {"paper": 2})


def test_ck_14_rates_with_the_bank():
    t = rolled()
    t.put(0, "settlement", "A2.N")
    assert rates(t) == {"ore": 2}
    t.deal(0, ore=2, coin=7)
    t.play(0, "bank 2 ore for paper", "bank 4 coin for cloth")
    t.put(0, "settlement", "B1.NW")
    t.play(0, "bank 3 coin for grain")
    assert t.hand(0) == {"grain": 1, "paper": 1, "cloth": 1}


def test_ck_15_one_wall_for_a_city_or_metropolis_and_three_in_all():
    t = rolled()
    t.put(0, "city", *NORTH[:4])
    t.put(0, "settlement", "E1.S")
    t.put(1, "city", "E2.S")
    t.put_metropolis(0, "trade", NORTH[0])
    t.deal(0, brick=8)
    t.play(0, f"wall {NORTH[0]}")
    assert t.targets(0, "wall") == t.ids(*NORTH[1:4])
    t.refuses(0, "wall E1.S", "no_bare_city")
    t.play(0, f"wall {NORTH[1]}", f"wall {NORTH[2]}")
    t.refuses(0, f"wall {NORTH[3]}", "no_piece")


def test_ck_90_ck_92_special_building():
    t = rolled(5)
    t.put(1, "city", WAY[0])
    t.line(1, WAY[:5])
    t.put_knight(1, WAY[1], level=2, active=True)
    t.deal(1, wool=6, ore=2, grain=1, brick=2, cloth=1)
    t.play(0, "end")
    assert_unplayable(t, "merchant", "only_building", seat=1)
    t.refuses(1, f"move knight {WAY[1]}", "only_building")
    t.refuses(1, "bank 4 wool for ore", "only_building")
    t.play(1, f"knight {WAY[2]}", f"promote {WAY[2]}", f"activate {WAY[2]}", f"wall {WAY[0]}")
    t.play(1, "improve trade", "end")
    t.roll()
    assert marches(t, WAY[2], 1) == t.ids(*WAY[3:5])


def test_ck_90_one_commodity_is_enough_to_be_asked_to_build():
    t = rolled(5)
    t.deal(3, coin=1)
    t.play(0, "end")
    assert t.asked == ("special_build", [3])


def test_ck_91_ck_93_the_second_of_a_pair_has_a_turn_of_its_own_without_the_roll():
    t = rolled(5, extra_turn="paired")
    t.put(3, "city", WAY[0])
    t.line(3, WAY[:5])
    t.put_knight(3, WAY[1], active=True)
    t.deal(3, ore=1, grain=1, paper=3)
    t.deal(0, coin=1)
    t.play(0, "end")
    assert_unplayable(t, "alchemist", "already_rolled", seat=3)
    t.play(3, f"move knight {WAY[1]}", f"march to {WAY[2]}", f"activate {WAY[2]}")
    t.refuses(3, f"move knight {WAY[2]}", "just_activated")
    use(t, "merchant_fleet", "name paper", "bank 2 paper for wool", "improve science", seat=3)
    use(t, "commercial_harbor", "barter ore with 0", seat=3)
    t.play(0, "give coin")
    t.play(3, "end")
    assert t.hand(3) == {"wool": 1, "coin": 1}
    assert rates(t, 3).get("paper") != 2


def test_ck_53_ck_93_the_second_of_a_pair_puts_a_fifth_card_back_at_once():
    t = table(5, extra_turn="paired")
    t.improve(3, trade=1)
    t.give_progress(3, merchant=4)
    t.throw(1, 1, "trade")
    t.chance("draw trade_monopoly")
    assert t.asked == ("put_back", [3])


def test_ck_53_the_roller_puts_a_fifth_card_back_before_the_special_building():
    t = rolled(5)
    t.give_progress(0, merchant=5)
    t.deal(1, ore=2)
    t.play(0, "end")
    assert t.asked == ("put_back", [0])
    t.play(0, "put back merchant")
    assert t.asked == ("special_build", [1])


@pytest.mark.parametrize(
    ("moves", "ends"),
    [
        (["play crane", "improve trade"], True),
        (["play medicine", "city A3.N"], True),
        ([f"activate {WAY[2]}"], True),
        (["play engineer", f"wall {WAY[0]}"], False),
        ([f"move knight {WAY[1]}", f"march to {WAY[3]}"], False),
    ],
)
def test_with_trade_then_build_only_purchases_end_the_trading(moves, ends):
    t = with_road(trade_then_build=True)
    t.put(0, "city", WAY[0])
    t.put(0, "settlement", "A3.N")
    t.put_knight(0, WAY[1], active=True)
    t.put_knight(0, WAY[2])
    t.give_progress(0, crane=1, medicine=1, engineer=1, merchant_fleet=1)
    t.deal(0, lumber=4, **CITY)
    t.play(0, *moves)
    assert t.asked[0] == ("build" if ends else "act")
    assert ("play merchant_fleet" in t.legal(0)) != ends


@pytest.mark.parametrize("dice", ["rolled", "deck"])
def test_ck_109_an_easy_start_has_no_seven_or_event_die_for_two_rounds(dice):
    t = table(3, easy_start=True, dice=dice)
    for turn in range(7):
        t.play(t.active, "roll")
        assert ("dice 3 4" in t.game.chance_outcomes()) == (turn == 6)
        t.chance(min(t.game.chance_outcomes()))
        assert ("event ship" in t.game.chance_outcomes()) == (turn == 6)
        if turn < 6:
            t.play(t.active, "end")


@pytest.mark.parametrize("errant", [False, True])
def test_ck_110_a_knight_errant_chases_before_the_roll(errant):
    t = table(knight_errant=errant)
    t.put_barbarians(attacked=True)
    t.put_knight(0, "B3.N", active=True)
    assert t.legal(0) == {"roll", *[t.text("chase B3.N")] * errant}
    if errant:
        t.play(0, "chase B3.N", "robber A1")
        assert t.legal(0) == {"roll"}
