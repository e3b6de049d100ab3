"""The yellow progress cards."""

import pytest

from tests.rules.knights.positions import assert_unplayable, rates, rolled, use


@pytest.fixture
def t():
    return rolled()


def test_ck_75_the_commercial_harbor_works_once_with_each_opponent_during_the_turn(t):
    assert_unplayable(t, "commercial_harbor", "empty_hands")
    t.deal(0, wool=7, paper=1)
    t.deal(1, coin=2, cloth=1, ore=1)
    t.deal(2, ore=1)
    t.deal(3, coin=1)
    t.refuses(0, "barter wool with 1", "no_barter")
    t.play(0, "play commercial_harbor", "barter wool with 1")
    assert t.legal(1) == {"give cloth", "give coin"}
    t.refuses(1, "have none", "must_give_commodity")
    t.play(1, "give coin")
    t.refuses(0, "barter wool with 1", "no_barter")
    t.play(0, "bank 4 wool for grain", "barter grain with 2")
    t.play(2, "have none")
    assert t.hand(0) == {"wool": 2, "grain": 1, "paper": 1, "coin": 1}
    assert t.hand(1) == {"wool": 1, "ore": 1, "cloth": 1, "coin": 1}
    t.next_turn(0)
    t.roll()
    t.refuses(0, "barter wool with 3", "no_barter")


@pytest.mark.parametrize(
    ("hand", "taken"), [({"ore": 3, "coin": 1}, ["coin", "ore"]), ({"coin": 1}, ["coin"])]
)
def test_ck_76_the_master_merchant_takes_two_from_someone_ahead(t, hand, taken):
    t.deal(1, **hand)
    t.deal(2, wool=2)
    assert_unplayable(t, "master_merchant", "nobody_ahead")
    t.put(1, "settlement", "A1.N")
    t.play(0, "play master_merchant")
    t.refuses(0, "target 2", "not_a_card_target")
    (seen,) = t.play(0, "target 1")
    assert {good: n for good, n in seen["hand"].items() if n} == hand
    t.play(0, *[f"take {good}" for good in taken])
    assert (t.hand(0), t.asked) == (dict.fromkeys(taken, 1), ("act", [0]))


def test_ck_77_ck_85_the_merchant_gives_a_point_and_a_rate_until_the_next_card(t):
    assert_unplayable(t, "merchant", "no_stall")
    t.put(0, "city", "B1/B2/C2")
    t.put(1, "settlement", "E3.S")
    t.put_robber("B2")
    t.play(0, "play merchant")
    assert t.targets(0, "merchant") == {"B1", "B2", "C2"}
    t.play(0, "merchant to B2", "end")
    t.roll()
    assert (rates(t), t.game.scores[0]) == ({"ore": 2}, 3)
    use(t, "merchant", "merchant to E3", seat=1)
    assert (rates(t), rates(t, 1), [*t.game.scores[:2]]) == ({}, {"lumber": 2}, [2, 2])


def test_ck_86_on_the_desert_it_gives_only_the_point(t):
    t.put(0, "settlement", "B3.N")
    use(t, "merchant", "merchant to B3")
    assert (rates(t), t.game.scores[0]) == ({}, 2)


def test_ck_78_the_fleet_trades_one_good_at_two_for_one_until_the_turn_ends(t):
    t.put(0, "settlement", "A2.N")
    t.deal(0, cloth=4)
    use(t, "merchant_fleet")
    t.refuses(0, "name ore", "cheap_already")
    t.play(0, "name cloth", "bank 2 cloth for ore", "bank 2 cloth for coin", "end")
    assert (t.hand(0), rates(t), rates(t, 1)) == ({"ore": 1, "coin": 1}, {"ore": 2}, {})


@pytest.mark.parametrize(
    ("card", "good", "goods", "total"),
    [("resource_monopoly", "ore", 5, 3), ("trade_monopoly", "coin", 3, 2)],
)
def test_ck_55_ck_79_ck_80_a_monopoly_is_spent_whatever_it_yields(t, card, good, goods, total):
    assert_unplayable(t, card, "empty_hands")
    t.deal(1, wool=1)
    t.play(0, f"play {card}")
    assert len(t.legal(0)) == goods
    t.play(0, f"name {good}")
    assert (t.hand(0), t.cards(0)) == ({}, {})
    t.deal(2, **{good: 3})
    t.deal(3, **{good: 1})
    use(t, card, f"name {good}")
    assert t.hand(0) == {good: total}
