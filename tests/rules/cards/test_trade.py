"""Exchanges with the deck, the market and an opponent."""

import pytest

from tests.rules.cards.positions import CardTable, counted


@pytest.mark.parametrize(("roads", "exchanges"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_card_11_card_41_one_exchange_for_each_road_on_side_a(roads, exchanges):
    t = CardTable().own(0, road=roads).deal(0, "4 ore")
    assert t.refusal(f"swap {exchanges + 1} with market") == "no_exchanges"
    for _ in range(exchanges):
        t.play("swap 1 with market", "take ore", "give ore")
    assert t.refusal("swap 1 with deck") == "no_exchanges"
    t.go_round()
    assert f"swap {exchanges} with deck" in t.legal("swap")


def test_card_42_each_exchange_may_have_another_partner():
    t = CardTable().own(0, road=5).deal(0, "3 ore").deal(1, "1 wool").deal(3, "1 brick")
    t.play("swap 1 with market", "take grain", "give ore")
    for other, good in ((1, "wool"), (3, "brick")):
        t.play(f"swap 1 with {other}")
        t.chance("draw", good)
        t.play("give ore")
    assert t.hand(0) == counted("1 grain 1 wool 1 brick")
    assert t.hand(1) == t.hand(3) == counted("1 ore")
    assert t.legal("swap") == set()


def test_card_12_without_a_road_one_card_and_only_with_the_deck():
    t = CardTable().own(0, road=0).deal(0, "3 ore").deal(1, "3 wool")
    assert t.legal("swap") == {"swap 1 with deck"}
    assert t.refusal("swap 1 with market") == t.refusal("swap 1 with 1") == "deck_only"
    assert t.refusal("swap 2 with deck") == "no_exchanges"


def test_card_13_discard_first_and_then_draw():
    t = CardTable().own(0, road=3).deal(0, "2 ore 1 wool")
    t.play("swap 2 with deck", "discard ore")
    assert t.game.chance_outcomes() == {}
    assert t.refusal("discard brick") == "no_such_card"
    t.play("discard wool")
    t.chance("draw", "brick brick")
    assert t.hand(0) == counted("1 ore 2 brick")
    assert t.view["discards"] == counted("1 ore 1 wool")


def test_card_14_take_from_the_market_and_then_give_as_many():
    t = CardTable().own(0, road=3).deal(0, "2 ore")
    t.play("swap 2 with market", "take wool")
    assert t.refusal("take wool") == "no_such_card"
    assert t.refusal("give ore") == "not_now"
    t.play("take brick", "give ore", "give ore")
    assert t.hand(0) == counted("1 wool 1 brick")
    assert t.view["market"] == counted("1 lumber 1 grain 3 ore")


def test_card_15_draw_blind_and_hand_back_any_cards_unasked():
    t = CardTable().own(0, road=3).deal(0, "2 ore").deal(2, "3 wool 1 brick")
    t.play("swap 2 with 2")
    assert t.game.chance_outcomes() == {"draw brick": 1 / 4, "draw wool": 3 / 4}
    t.chance("draw", "brick")
    assert t.game.chance_outcomes() == {"draw wool": 1}
    t.chance("draw", "wool")
    assert t.game.waiting_for == [0]
    t.play("give wool", "give ore")
    assert (t.hand(0), t.hand(2)) == (counted("1 ore 1 brick"), counted("3 wool 1 ore"))


@pytest.mark.parametrize("held", [0, 1])
def test_card_16_the_cards_given_back_to_an_opponent_may_be_those_just_drawn(held):
    t = CardTable().own(0, road=3).deal(0, f"{held} ore").deal(1, "1 wool 1 brick")
    t.play("swap 2 with 1")
    t.chance("draw", "wool brick")
    t.play("give wool", "give ore" if held else "give brick")
    assert (t.hand(0), t.hand(1).total()) == (+counted(f"{held} brick"), 2)


def test_card_16_the_partner_must_hold_the_cards_and_for_a_pile_so_must_you():
    t = CardTable().own(0, road=3).deal(0, "1 ore").deal(1, "1 wool")
    assert t.legal("swap") == {f"swap 1 with {partner}" for partner in ("deck", "market", 1)}
    for text in ("2 with deck", "2 with market", "2 with 1", "1 with 2"):
        assert t.refusal(f"swap {text}") == "too_few_cards"
    assert t.refusal("swap 1 with 0") == "not_an_opponent"


@pytest.mark.parametrize(("revision", "legal"), [(2, {"browse 1"}), (1, set())])
def test_card_16_card_34_a_library_needs_no_card_of_ones_own(revision, legal):
    t = CardTable(revision=revision).own(0, library=1).deal(1, "1 wool")
    assert t.legal("browse") == legal


def test_card_16_in_the_first_revision_both_sides_must_hold_the_cards_beforehand():
    t = CardTable(revision=1).own(0, road=3).deal(0, "1 ore").deal(1, "2 wool")
    assert t.legal("swap") == {f"swap 1 with {partner}" for partner in ("deck", "market", 1)}
    assert t.refusal("swap 2 with 1") == t.refusal("swap 1 with 2") == "too_few_cards"
    assert t.refusal("swap 1 with 0") == "not_an_opponent"
    assert t.deal(0, "2 ore").deal(1, "1 wool").refusal("swap 2 with 1") == "too_few_cards"


def test_card_16_one_exchange_is_finished_first_and_its_card_may_be_traded_on():
    t = CardTable().own(0, road=3).deal(0, "1 ore")
    t.play("swap 1 with market", "take wool")
    assert t.refusal("swap 1 with deck") == t.refusal("end") == "not_now"
    t.play("give ore", "swap 1 with deck", "discard wool")
    t.chance("draw", "brick")
    assert t.hand(0) == counted("1 brick")


def test_card_11_an_exchange_is_of_one_card_or_as_many_as_roads_could_allow():
    t = CardTable().deal(0, "9 ore")
    assert t.refusal("swap 9 with deck") == "no_exchanges"
    assert t.refusal("swap 0 with market") == "no_gifts"
    assert t.refusal("swap 1 with bank") == "unknown_action"
