"""The order of a turn, drawing, and winning."""

import pytest

from tests.rules.boxed import kinds
from tests.rules.cards.positions import CITY, EXPANSION, KNIGHT, ROAD, SETTLEMENT, CardTable


@pytest.mark.parametrize("destiny", ["done", "flip"])
def test_card_5_card_8_play_runs_clockwise_whatever_the_destiny_card_shows(destiny):
    t, order = CardTable(), []
    t.buy("settlement", SETTLEMENT)
    t.play(destiny)
    for _ in range(6):
        order += t.game.waiting_for
        t.end()
    assert order == [0, 1, 2, 3, 0, 1]


def test_card_9_trade_then_build_then_draw():
    t = CardTable().own(0, road=3).deal(0, "1 lumber 2 ore")
    t.play("swap 1 with market", "take brick", "give ore", f"road for {ROAD}")
    assert t.refusal("swap 1 with deck") == "trade_over"
    assert t.refusal("end", seat=1) == "not_your_move"
    assert t.end() == 2
    assert t.game.waiting_for == [1]


def test_card_10_the_discards_become_the_deck_when_a_card_is_needed():
    t = CardTable().leave_in_deck("1 ore")
    t.play("end")
    assert t.game.chance_outcomes() == {"draw ore": 1}
    assert kinds(t.chance("draw", "ore")) == ["drew", "reshuffled"]
    assert (t.view["deck"], t.view["discards"]) == (61, {})
    assert t.game.chance_outcomes()["draw wool"] == 14 / 61


def test_card_10_an_empty_deck_is_not_shuffled_before_that():
    t = CardTable().leave_in_deck("2 ore")
    t.end()
    assert (t.view["deck"], sum(t.view["discards"].values())) == (0, 60)


def test_card_10_card_30_with_all_the_cards_in_hands_there_is_nothing_to_draw():
    t = CardTable().deal(0, "10 lumber 10 brick 14 wool 13 grain 14 ore")
    assert [t.end(), t.end()] == [1, 0]
    t.go_round()
    assert t.standing(0)["hand_size"] == 62


@pytest.mark.parametrize(("knights", "cards"), [(0, 2), (1, 3), (2, 3), (3, 4), (4, 4), (5, 5)])
def test_card_38_two_cards_and_one_for_each_knight_on_side_a(knights, cards):
    t = CardTable().own(0, knight=knights)
    assert t.end() == t.standing(0)["hand_size"] == cards


def test_card_38_a_new_knight_counts():
    t = CardTable()
    t.buy("knight", KNIGHT)
    assert t.end() == 3


def test_card_39_card_44_the_printed_winning_table():
    t = CardTable().own(0, settlement=2, city=1, church=1, knight=2, road=3)
    assert not t.game.is_over
    assert t.buy("road", ROAD)[-1] == {"kind": "won", "seat": 0, "points": 10}
    sources = {"roads": 2, "knights": 1, "settlements": 2, "cities": 2, "expansions": 3}
    assert (t.game.winners, t.standing(0)["sources"]) == ([0], sources)


@pytest.mark.parametrize(
    ("item", "price", "points"),
    [("settlement", SETTLEMENT, 10), ("city", CITY, 10), ("town_hall", "3 wool 3 ore", 11)],
)
def test_card_39_the_game_stops_before_any_flip_event_or_draw(item, price, points):
    t = CardTable().own(0, city=4)
    assert kinds(t.buy(item, price)) == ["paid", "built", "won"]
    assert (t.game.is_over, t.game.scores[0]) == (True, points)
    assert t.refusal(f"church for {EXPANSION}") == "game_over"
