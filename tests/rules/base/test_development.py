"""Development cards: when they may be played, and what they do."""

import pytest

from tests.rules.base.positions import CARD, GOODS, NORTH, build_up, kinds, ridge, rolled
from tests.table import Table

EFFECTS = {
    "knight": ["robber A1"],
    "road_building": ["road C3/NE", "road C3/E"],
    "year_of_plenty": ["take ore", "take ore"],
    "monopoly": ["name ore"],
}


def holding(**cards):
    t = Table()
    t.put(0, "settlement", "C3.N")
    t.give_cards(0, **cards)
    return t


def test_alm_38_one_buys_as_many_as_one_can_pay_for_until_the_deck_is_empty():
    t = rolled()
    t.give_cards(1, knight=12, victory_point=5, road_building=2, year_of_plenty=2, monopoly=1)
    t.deal(0, wool=4, grain=4, ore=4)
    for card in ("knight", "monopoly", "knight"):
        t.buy(0, card)
    assert t.cards(0) == {"knight": 2, "monopoly": 1}
    t.refuses(0, "buy development_card", "deck_empty")


def test_only_the_buyer_sees_the_card():
    t = rolled()
    t.deal(0, **CARD)
    t.buy(0, "monopoly")
    assert [t.game.events(s)[-1].get("card") for s in (0, 1, None)] == ["monopoly", None, None]
    assert t.standing(0)["counters"]["development_cards"] == 1


@pytest.mark.parametrize("card", EFFECTS)
def test_alm_39_a_card_before_the_roll_is_the_turns_card_and_the_roll_still_follows(card):
    t = holding(**dict.fromkeys(EFFECTS, 2))
    t.play(0, f"play {card}", *EFFECTS[card])
    assert t.legal(0) == {"roll"}
    t.roll()
    for other in EFFECTS:
        t.refuses(0, f"play {other}", "one_per_turn")
    t.next_turn(0)
    t.roll()
    assert t.targets(0, "play") == set(EFFECTS)


def test_alm_39_only_a_card_that_one_holds_and_only_in_ones_own_turn():
    t = holding(knight=1)
    t.give_cards(1, monopoly=1)
    t.refuses(0, "play monopoly", "no_card")
    t.refuses(1, "play monopoly", "not_your_move")
    t.play(0, "play knight", "robber A1")
    t.next_turn(1)
    t.play(1, "play monopoly")


@pytest.mark.parametrize("card", EFFECTS)
def test_alm_40_a_new_card_waits_for_the_next_turn(card):
    t = holding()
    t.roll()
    t.deal(0, **CARD)
    t.buy(0, card)
    t.refuses(0, f"play {card}", "just_bought")
    t.next_turn(0)
    t.play(0, f"play {card}", *EFFECTS[card])


def test_alm_40_an_older_copy_can_be_played():
    t = holding(knight=1)
    t.roll()
    t.deal(0, **CARD)
    t.buy(0, "knight")
    t.play(0, "play knight", "robber A1")
    assert t.game.view(0)["me"]["cards"] == [{"kind": "knight", "count": 1, "fresh": 1}]


def test_alm_41_no_card_while_a_roll_is_being_resolved():
    t = holding(knight=1)
    t.deal(0, ore=8)
    t.play(0, "roll")
    t.refuses(0, "play knight", "chance_first")
    t.chance("dice 3 4")
    for move in [*["discard ore"] * 4, "robber A1"]:
        t.refuses(0, "play knight", "not_now")
        t.play(0, move)
    t.play(0, "play knight")


@pytest.mark.parametrize("card", EFFECTS)
def test_alm_41_and_alm_45_nothing_comes_in_the_middle_of_an_effect(card):
    t = holding(**dict.fromkeys(EFFECTS, 2))
    t.roll()
    t.deal(0, grain=2, ore=4)
    t.play(0, f"play {card}")
    for move in EFFECTS[card]:
        for other in ("play knight", "end", "city C3.N", "bank 4 ore for wool"):
            t.refuses(0, other, "not_now")
        t.refuses(0, "offer 1 ore for 1 wool", "not_now")
        t.play(0, move)
    assert t.asked == ("act", [0])


def test_alm_42_victory_cards_stay_hidden_then_win_together_even_when_new():
    t = rolled()
    build_up(t, 0, 7, NORTH)
    t.give_cards(0, victory_point=1, monopoly=1)
    t.deal(0, wool=2, grain=2, ore=2)
    t.play(0, "play monopoly", "name ore")
    t.buy(0, "victory_point")
    t.refuses(0, "play victory_point", "unknown_action")
    assert (t.standing(0)["points"], t.game.scores[0]) == (7, 9)
    assert t.game.view(0)["me"]["hidden_points"] == 2
    t.buy(0, "victory_point")
    assert t.game.winners == [0]
    assert (t.standing(0)["points"], t.standing(0)["sources"]["victory_cards"]) == (10, 3)


def test_alm_43_a_knight_moves_the_robber_and_steals_and_nobody_discards():
    t = holding(knight=1)
    t.put(1, "settlement", "A1.N")
    t.deal(1, ore=9)
    t.put_robber("E3")
    t.play(0, "play knight")
    assert t.asked == ("move_robber", [0])
    t.refuses(0, "robber E3", "must_move")
    t.play(0, "robber A1")
    t.chance("draw ore")
    assert (t.hand(0), t.hand(1)) == ({"ore": 1}, {"ore": 8})


def test_alm_43_a_knight_and_a_seven_move_the_robber_twice():
    t = holding(knight=1)
    t.play(0, "play knight", "robber A1")
    t.roll(7)
    t.refuses(0, "robber A1", "must_move")
    t.play(0, "robber C3")


def ride(t, seat, knights):
    for _ in range(knights):
        t.next_turn(seat)
        t.play(seat, "play knight")
        t.play(seat, min(t.legal(seat)))


def test_alm_44_three_played_knights_take_the_army_and_only_more_take_it_away():
    t = Table()
    t.give_cards(0, knight=5)
    t.give_cards(1, knight=5)
    ride(t, 0, 2)
    assert t.holder("largest_army") is None
    ride(t, 0, 1)
    assert t.game.scores == [2, 0, 0, 0]
    ride(t, 1, 3)
    assert t.holder("largest_army") == 0
    ride(t, 1, 1)
    assert t.game.scores == [0, 2, 0, 0]
    ride(t, 0, 1)
    assert t.holder("largest_army") == 1


def test_alm_45_two_free_roads_under_the_usual_rule_the_second_from_the_first():
    t = holding(road_building=1)
    t.put(1, "settlement", "C3.SE")
    t.deal(0, lumber=1, brick=1)
    t.play(0, "play road_building")
    t.refuses(0, "road C3/E", "unconnected")
    t.play(0, "road C3/NE")
    t.refuses(0, "road C3/NE", "occupied")
    t.play(0, "road C3/E")
    assert (t.hand(0), t.asked) == ({"lumber": 1, "brick": 1}, ("roll", [0]))


def test_alm_46_with_one_road_left_one_is_placed():
    t = holding(road_building=2)
    t.line(0, ridge("D", 8))
    t.line(0, ridge("A", 6))
    t.play(0, "play road_building")
    assert t.view["ask"] == {"key": "free_road", "params": {"left": 1}}
    t.play(0, "road C3/NE")
    assert t.asked == ("roll", [0])
    t.next_turn(0)
    t.refuses(0, "play road_building", "no_piece")


def test_alm_46_with_one_path_left_one_is_placed():
    t = Table()
    t.put(0, "settlement", "A1.N")
    t.put(1, "road", "A1/NE", "A1/W")
    t.give_cards(0, road_building=2)
    t.play(0, "play road_building", "road A1/NW")
    assert t.asked == ("roll", [0])
    t.next_turn(0)
    t.refuses(0, "play road_building", "no_path")


@pytest.mark.parametrize(
    ("held", "first", "second"), [({"grain": 2}, "ore", "ore"), ({"grain": 1}, "grain", "ore")]
)
def test_alm_47_year_of_plenty_takes_any_two_usable_at_once(held, first, second):
    t = holding(year_of_plenty=1)
    t.roll()
    t.deal(0, **held, ore=1 if first == "ore" else 2)
    t.play(0, "play year_of_plenty")
    assert t.targets(0, "take") == set(GOODS)
    t.play(0, f"take {first}", f"take {second}", "city C3.N")
    assert t.hand(0) == {}


@pytest.mark.parametrize("left", [0, 1])
def test_alm_47_it_takes_only_what_the_bank_has(left):
    t = holding(year_of_plenty=1)
    t.deal(1, **{**dict.fromkeys(GOODS, 19), "ore": 19 - left})
    t.play(0, "play year_of_plenty")
    if left:
        t.refuses(0, "take wool", "bank_empty")
        t.play(0, "take ore")
    assert (t.standing(0)["hand_size"], t.asked) == (left, ("roll", [0]))


def test_alm_48_monopoly_takes_all_from_the_players_even_what_was_just_traded_away():
    t = holding(monopoly=1)
    t.roll()
    t.deal(0, ore=2)
    t.deal(1, wool=2)
    t.deal(3, ore=4, grain=1)
    t.play(0, "offer 2 ore for 1 wool")
    t.play(1, "accept 1")
    t.play(0, "confirm 1 with 1", "play monopoly")
    assert t.targets(0, "name") == set(GOODS)
    t.play(0, "name ore")
    hands = [t.hand(seat) for seat in range(4)]
    assert hands == [{"ore": 6, "wool": 1}, {"wool": 1}, {}, {"grain": 1}]
    assert t.view["bank"]["ore"] == 13


@pytest.mark.parametrize("card", EFFECTS)
def test_alm_49_a_played_card_never_returns_and_only_a_knight_stays_on_show(card):
    t = holding(**{card: 1})
    assert "card_played" in kinds(t.play(0, f"play {card}", *EFFECTS[card]))
    t.next_turn(0)
    t.refuses(0, f"play {card}", "no_card")
    assert t.view["piles"]["development"] == 24
    assert t.standing(0)["counters"]["army"] == (card == "knight")
    assert t.standing(0)["counters"]["development_cards"] == 0


def test_the_page_is_told_only_of_the_cards_that_a_player_holds():
    t = holding(monopoly=1)
    s = t.game.engine.state
    assert {choice["key"] for choice in s.rules.choices(s, 0)} & {*EFFECTS} == {"monopoly"}


def test_road_building_counts_its_roads_down():
    t = holding(road_building=1)
    t.roll()
    t.play(0, "play road_building")
    assert t.question == ("free_road", {"left": 2})
    t.play(0, "road C3/NE")
    assert t.question == ("free_road", {"left": 1})
