"""What a city shows when it is turned up."""

import pytest

from tests.rules.boxed import kinds
from tests.rules.cards.positions import CITY, CardTable, counted


def test_card_22_a_city_needs_a_settlement():
    t = CardTable().own(0, settlement=0, city=1).deal(0, CITY)
    assert t.refusal(f"city for {CITY}") == "needs_settlement"


def test_card_22_a_city_is_paid_for_and_then_shows_one_of_the_unseen_sides():
    t = CardTable().deal(0, CITY, "7 wool")
    t.play(f"city for {CITY}")
    assert t.standing(0)["cards"] == {"road": 1, "city": 1}
    assert t.game.chance_outcomes() == {"event brigand_attack": 10 / 15, "event market_day": 5 / 15}
    assert t.refusal("end") == "chance_first"
    t.chance("event", "brigand_attack")
    assert (t.view["ask"]["key"], t.hand(0)) == ("build", counted("7 wool"))
    t.end()
    t.buy("city", CITY)
    assert t.game.chance_outcomes() == {"event brigand_attack": 9 / 14, "event market_day": 5 / 14}


def test_card_27_card_48_brigands_leave_seven_and_go_clockwise_from_the_builder():
    t = CardTable()
    t.end()
    t.deal(0, "8 lumber").deal(1, CITY, "8 grain").deal(2, "7 brick").deal(3, "6 wool 6 ore")
    t.play(f"city for {CITY}")
    t.chance("event", "brigand_attack")
    assert t.refusal("discard lumber", seat=0) == "not_your_move"
    assert t.refusal("discard ore", seat=1) == "no_such_card"
    events = t.play("discard grain", *["discard wool"] * 4, "discard ore", "discard lumber")
    assert [event["giver"] for event in events] == [1, 3, 3, 3, 3, 3, 0]
    assert [player["hand_size"] for player in t.view["players"]] == [7, 7, 7, 7]
    assert (t.hand(3), t.game.waiting_for) == (counted("2 wool 5 ore"), [1])


@pytest.mark.parametrize(("players", "clockwise"), [(2, None), (3, False), (6, False)])
def test_card_28_brigands_flip_the_destiny_card_though_nobody_discards(players, clockwise):
    t = CardTable(players)
    t.buy("city", CITY)
    assert ("destiny_flipped" in kinds(t.chance("event", "brigand_attack"))) == (players > 2)
    assert t.view["clockwise"] is clockwise


def test_card_29_card_30_market_day_renews_the_market_and_nothing_else():
    t = CardTable().deal(1, "10 grain")
    t.buy("city", CITY)
    t.chance("event", "market_day")
    t.chance("turn up", "wool wool wool wool ore")
    assert t.view["market"] == counted("4 wool 1 ore")
    assert t.view["discards"] == counted(CITY, "1 lumber 1 brick 1 wool 1 grain 1 ore")
    assert (t.view["clockwise"], t.hand(1), t.game.waiting_for) == (True, {"grain": 10}, [0])


def test_card_29_a_reshuffle_may_bring_the_old_market_back():
    t = CardTable().deal(1, "10 lumber").deal(0, CITY).leave_in_deck()
    t.play(f"city for {CITY}")
    t.chance("event", "market_day")
    assert "turn up lumber" in t.game.chance_outcomes()
