"""The six expansions of a city."""

import pytest

from tests.rules.cards.positions import EXPANSION, KNIGHT, ROAD, SETTLEMENT, CardTable, counted


@pytest.mark.parametrize("name", ["church", "citadel", "library", "merchant_guild", "university"])
def test_card_31_any_expansion_covers_a_city_for_three_points(name):
    t = CardTable().own(0, settlement=0, city=1)
    t.buy(name, EXPANSION)
    assert (t.standing(0)["cards"], t.game.scores[0]) == ({"road": 1, name: 1}, 3)


def test_card_26_card_31_card_43_it_needs_a_bare_city_a_card_in_the_pool_and_a_new_name():
    t = CardTable().own(0, church=1).own(1, library=1).deal(0, EXPANSION)
    assert t.refusal(f"citadel for {EXPANSION}") == "needs_city"
    t.own(0, city=1)
    assert t.refusal(f"church for {EXPANSION}") == "one_of_each"
    assert t.refusal(f"library for {EXPANSION}") == "none_left"
    t.play(f"citadel for {EXPANSION}")


@pytest.mark.parametrize(("knights", "loser"), [(1, 2), (2, 1)])
def test_card_32_card_45_a_church_keeps_the_first_knight(knights, loser):
    t = CardTable().own(1, church=1, knight=knights).own(2, knight=5 - knights)
    assert t.buy("knight", KNIGHT)[1]["other"] == loser


@pytest.mark.parametrize(("roads", "loser"), [(3, 2), (4, 1)])
def test_card_33_card_45_a_citadel_keeps_the_first_three_roads(roads, loser):
    t = CardTable().own(1, citadel=1, road=roads).own(2, road=7 - roads)
    assert t.buy("road", ROAD)[1]["other"] == loser


def test_card_32_card_33_neither_guards_the_others_cards():
    t = CardTable(2).own(0, road=4).own(1, church=1)
    assert t.buy("road", ROAD)[1]["other"] == 1
    t = CardTable(2).own(0, knight=1).own(1, citadel=1, knight=1)
    assert t.buy("knight", KNIGHT)[1]["other"] == 1


def test_card_34_a_library_makes_one_exchange_an_open_one():
    t = CardTable().own(0, library=1, road=3).deal(0, "2 ore").deal(1, "3 wool 1 brick 1 grain")
    t.play("browse 1")
    assert t.legal("take") == {"take wool", "take brick", "take grain"}
    t.play("take brick", "give ore")
    assert (t.hand(0), t.hand(1)) == (counted("1 ore 1 brick"), counted("3 wool 1 grain 1 ore"))
    assert t.refusal("browse 1") == "once_a_turn"
    assert t.refusal("swap 2 with 1") == "no_exchanges"
    t.play("swap 1 with 1")
    assert t.game.chance_outcomes() == {"draw wool": 0.6, "draw grain": 0.2, "draw ore": 0.2}


def test_card_34_it_is_an_exchange_like_any_other():
    t = CardTable().deal(0, ROAD, "1 ore").deal(1, "1 wool")
    assert t.refusal("browse 1") == "no_expansion"
    assert t.own(0, library=1, road=0).refusal("browse 1") == "deck_only"
    assert t.own(0, road=1).refusal("browse 2") == "too_few_cards"
    t.play("swap 1 with market", "take ore", "give ore")
    assert t.refusal("browse 1") == "no_exchanges"
    t.own(0, road=3).play(f"road for {ROAD}")
    assert t.refusal("browse 1") == "trade_over"


def test_card_35_a_guild_takes_a_card_from_someone_with_no_fewer_points():
    t = CardTable().own(1, settlement=3).own(2, settlement=2).own(3, settlement=4)
    t.deal(1, "1 wool 1 ore").deal(2, "1 ore")
    assert t.refusal("levy 1") == "no_expansion"
    t.own(0, merchant_guild=1, settlement=0, road=0)
    assert t.refusal("levy 2") == t.refusal("levy 3") == "not_ahead"
    assert t.refusal("levy 0") == "not_an_opponent"
    t.play("levy 1")
    assert t.game.chance_outcomes() == {"draw wool": 0.5, "draw ore": 0.5}
    t.chance("draw", "wool")
    assert (t.hand(0), t.hand(1)) == ({"wool": 1}, {"ore": 1})
    assert t.refusal("levy 1") == "once_a_turn"
    assert t.legal("swap") == {"swap 1 with deck"}
    t.go_round()
    t.play("levy 1")


def test_card_31_card_35_a_new_guild_works_at_once_and_counts_its_own_points():
    t = CardTable().own(0, settlement=0, city=1).own(1, settlement=3).own(2, settlement=2)
    t.deal(1, "1 ore").deal(2, "1 ore").buy("merchant_guild", EXPANSION)
    assert t.legal("levy") == {"levy 1"}


def test_card_36_a_town_hall_costs_two_more_ore_for_four_points():
    t = CardTable().own(0, settlement=0, city=1).deal(0, "3 wool 2 ore")
    assert t.legal("town_hall") == set()
    t.buy("town_hall", "3 wool 3 ore")
    assert t.game.scores[0] == 4


def test_card_37_a_university_takes_any_one_card_off_one_build_in_a_turn():
    t = CardTable().deal(0, ROAD, "3 wool 1 grain")
    assert t.refusal("road for 1 lumber") == "no_discount"
    t.own(0, university=1)
    assert {"road for 1 lumber", "road for 1 brick", "road for 3 wool"} <= t.legal("road")
    t.play("road for 1 lumber")
    assert t.refusal("knight for 1 wool 1 grain") == "no_discount"
    t.go_round()
    t.play("knight for 1 wool 1 grain")


def test_card_37_paying_in_full_keeps_the_discount():
    t = CardTable(2).own(0, university=1)
    t.buy("settlement", SETTLEMENT)
    t.buy("knight", "1 wool 1 grain 3 brick")
    t.buy("road", "1 brick")


def test_card_37_it_works_in_its_first_turn_but_not_on_itself():
    t = CardTable().own(0, city=1).deal(0, EXPANSION, "1 brick")
    assert t.refusal("university for 3 wool") == "no_discount"
    t.play(f"university for {EXPANSION}", "road for 1 brick")
    assert t.hand(0) == {}
