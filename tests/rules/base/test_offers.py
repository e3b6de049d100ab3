"""Trading between players: the rules, and how offers carry them out."""

import pytest

from tests.rules.base.market import market


@pytest.fixture
def t():
    return market()


def open_offers(t):
    return [offer["id"] for offer in t.view["offers"]]


def test_alm_27_any_quantities_and_any_number_of_trades(t):
    t.play(0, "offer 3 ore 1 grain for 2 wool 1 brick")
    t.play(1, "accept 1")
    t.play(0, "confirm 1 with 1", "offer 1 brick for 4 lumber")
    t.play(3, "accept 2")
    t.play(0, "confirm 2 with 3")
    assert t.hand(0) == {"ore": 1, "grain": 1, "wool": 2, "lumber": 4}
    assert (t.hand(1), t.hand(3)) == ({"wool": 1, "ore": 3, "grain": 1}, {"brick": 1})


def test_alm_27_trading_waits_for_the_roll(t):
    t.play(0, "end")
    t.refuses(1, "offer 1 wool for 1 ore", "roll_first")
    t.refuses(0, "offer 1 ore for 1 wool", "not_trading")


def test_alm_27_the_others_deal_neither_with_each_other_nor_with_the_bank(t):
    t.refuses(3, "bank 4 lumber for ore", "not_your_move")
    t.play(3, "offer 1 lumber for 1 wool")
    assert t.view["offers"][0]["answers"] == ["waiting", None, None, None]
    t.refuses(1, "accept 1", "not_asked")
    t.refuses(1, "counter 1 with 1 wool for 2 lumber", "not_asked")
    t.refuses(3, "confirm 1 with 1", "not_accepted")
    t.refuses(3, "bank 4 lumber for ore", "not_your_move")


@pytest.mark.parametrize(
    "offer",
    ["1 ore for nothing", "nothing for 1 wool", "1 ore for", "for 1 wool", "0 ore for 1 wool"],
)
def test_alm_28_no_gifts(t, offer):
    t.refuses(0, f"offer {offer}", "no_gifts")


def test_alm_28_a_counter_offer_is_no_gift_either(t):
    t.play(0, "offer 1 ore for 1 wool")
    t.refuses(1, "counter 1 with 1 wool for 0 ore", "no_gifts")


@pytest.mark.parametrize("offer", ["3 ore for 1 ore", "2 ore 1 grain for 1 wool 1 grain"])
def test_alm_29_no_resource_on_both_sides(t, offer):
    t.refuses(0, f"offer {offer}", "like_for_like")


@pytest.mark.parametrize("offer", ["1 knight for 1 wool", "1 ore for 1 road"])
def test_alm_30_only_resource_cards_change_hands(t, offer):
    t.give_cards(0, knight=1)
    t.refuses(0, f"offer {offer}", "not_a_good")


def test_alm_30_trades_are_open(t):
    t.play(0, "offer 2 ore for 1 wool")
    t.play(2, "accept 1")
    t.play(0, "confirm 1 with 2")
    offered, _, traded = t.game.events(None)[-3:]
    assert (offered["give"], offered["want"]) == ({"ore": 2}, {"wool": 1})
    assert traded == {
        "kind": "traded",
        "giver": 0,
        "taker": 2,
        "count": 2,
        "cards": {"ore": 2},
        "back": {"wool": 1},
    }


def test_the_maker_chooses_among_several_acceptances(t):
    t.play(0, "offer 1 ore for 2 wool")
    assert t.asked == ("answer_offer", [1, 2, 3])
    t.play(2, "accept 1")
    t.play(1, "accept 1")
    t.play(3, "decline 1")
    assert t.game.waiting_for == [0]
    assert t.hand(0) == {"ore": 4, "grain": 2}
    assert t.targets(0, "confirm") == {"1", "2"}
    t.refuses(0, "confirm 1 with 3", "not_accepted")
    t.refuses(1, "confirm 1 with 1", "not_asked")
    t.play(0, "confirm 1 with 2")
    assert (t.hand(1), t.hand(2)) == ({"wool": 3, "brick": 1}, {"ore": 1})
    t.refuses(0, "confirm 1 with 1", "offer_closed")


def test_an_offer_that_all_decline_is_closed(t):
    t.play(0, "offer 1 ore for 1 wool")
    for seat in (3, 1, 2):
        t.play(seat, "decline 1")
    assert (open_offers(t), t.asked) == ([], ("act", [0]))


def test_a_player_who_cannot_pay_is_still_asked_but_one_with_no_cards_is_not(t):
    t.deal(2)
    t.play(0, "offer 1 ore for 1 wool")
    assert t.game.waiting_for == [1, 3]
    assert t.legal(3) == {"decline 1"}
    assert t.choice(3, "accept")["closed"]["key"] == "not_held"


def test_an_acceptance_can_be_taken_back_but_a_refusal_stands(t):
    t.play(0, "offer 1 ore for 1 wool")
    t.refuses(0, "accept 1", "not_asked")
    t.refuses(0, "confirm 1 with 1", "not_accepted")
    t.play(1, "accept 1")
    t.refuses(1, "accept 1", "not_asked")
    t.play(1, "decline 1")
    t.refuses(0, "confirm 1 with 1", "not_accepted")
    t.refuses(1, "accept 1", "not_asked")
    t.refuses(1, "counter 1 with 1 wool for 2 ore", "not_asked")


def test_the_player_on_turn_takes_a_counter_offer_at_once(t):
    t.play(0, "offer 1 ore for 1 wool")
    t.play(1, "counter 1 with 1 wool for 2 ore")
    first, second = t.view["offers"]
    assert first["answers"] == [None, "countered", "waiting", "waiting"]
    assert (second["counters"], second["answers"]) == (1, ["waiting", None, None, None])
    t.play(0, "accept 2")
    assert t.hand(0) == {"ore": 2, "grain": 2, "wool": 1}
    assert open_offers(t) == []


def test_a_counter_to_a_counter_goes_to_that_player_alone(t):
    t.play(0, "offer 1 ore for 1 wool")
    t.play(1, "counter 1 with 1 wool for 3 ore")
    t.play(0, "counter 2 with 2 ore for 1 wool")
    t.refuses(2, "accept 3", "not_asked")
    t.refuses(0, "accept 2", "offer_closed")
    t.play(1, "accept 3")
    t.play(0, "confirm 3 with 1")
    assert t.hand(1) == {"wool": 2, "brick": 1, "ore": 2}


def test_alm_27_a_player_who_is_not_on_turn_may_propose(t):
    t.play(3, "offer 2 lumber for 1 grain")
    assert t.asked == ("answer_offer", [0])
    t.play(0, "accept 1")
    assert t.hand(3) == {"lumber": 2, "grain": 1}
    assert t.asked == ("act", [0])


def test_the_player_on_turn_cannot_accept_without_the_cards(t):
    t.play(3, "offer 1 lumber for 3 grain")
    t.refuses(0, "accept 1", "not_held")


@pytest.mark.parametrize(("seat", "offer"), [(0, "1 ore for 1 wool"), (1, "1 wool for 1 ore")])
def test_only_its_maker_withdraws_an_offer_and_its_id_is_never_used_again(t, seat, offer):
    t.play(seat, f"offer {offer}")
    t.refuses(1 - seat, "withdraw 1", "not_asked")
    t.play(seat, "withdraw 1", f"offer {offer}")
    assert open_offers(t) == [2]
    t.refuses(1 - seat, "accept 1", "offer_closed")


def test_each_player_has_three_open_offers_all_different(t):
    t.play(0, "offer 1 ore for 1 wool")
    t.refuses(0, "offer 1 ore for 1 wool", "already_offered")
    t.play(0, "offer 2 ore for 1 wool", "offer 3 ore for 1 wool")
    t.refuses(0, "offer 4 ore for 1 wool", "too_many_offers")
    t.play(1, "offer 1 wool for 1 grain")
    t.play(0, "withdraw 2", "offer 4 ore for 1 wool")
    assert open_offers(t) == [1, 3, 4, 5]


@pytest.mark.parametrize(
    "action", ["end", "bank 4 ore for wool", "city C3.N", "play monopoly", "accept 2"]
)
def test_whatever_else_the_player_on_turn_does_closes_every_offer(t, action):
    t.put(0, "settlement", "C3.N")
    t.give_cards(0, monopoly=1)
    t.play(0, "offer 4 ore for 1 wool")
    t.play(1, "accept 1")
    t.play(3, "offer 1 lumber for 1 ore")
    t.play(0, action)
    assert open_offers(t) == []
    t.refuses(0, "confirm 1 with 1", "offer_closed")
    t.refuses(2, "accept 1", "offer_closed")


def test_legal_actions_lists_answers_and_never_new_offers(t):
    t.play(0, "offer 1 ore for 1 wool")
    assert t.legal(1) == {"accept 1", "decline 1"}
    assert {text.split()[0] for text in t.legal(0)} == {"withdraw", "bank", "end"}


def test_the_same_terms_may_be_written_in_any_order(t):
    t.play(0, "offer 1 ore, 1 grain 1 ore for 1 wool 0 brick")
    t.refuses(0, "offer 1 grain 2 ore for 1 wool", "already_offered")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("offer", "malformed_offer"),
        ("offer 1 ore", "malformed_offer"),
        ("offer ore for wool", "malformed_offer"),
        ("offer -1 ore for 1 wool", "malformed_offer"),
        ("offer 1 ore for -1 wool", "malformed_offer"),
        ("offer 1.5 ore for 1 wool", "malformed_offer"),
        ("offer \N{SUPERSCRIPT TWO} ore for 1 wool", "malformed_offer"),
        ("offer 1 ore for 1 wool for 1 brick", "malformed_offer"),
        pytest.param(f"offer {'9' * 5000} ore for 1 wool", "malformed_offer", id="huge"),
        ("counter with 1 ore for 1 wool", "malformed_offer"),
        ("counter 0 with 1 ore for 1 wool", "malformed_offer"),
        ("counter 7 with 1 ore for 1 wool", "offer_closed"),
        ("offer 1 gold for 1 wool", "not_a_good"),
        ("offer 5 ore for 1 wool", "not_held"),
        ("offer 3 ore 3 ore for 1 wool", "not_held"),
        ("offer 1 ore for 20 wool", "too_much"),
    ],
)
def test_a_faulty_offer_is_refused(t, text, reason):
    t.refuses(0, text, reason)


@pytest.mark.parametrize(
    ("seat", "text"),
    [(2, "accept"), (2, "accept 01"), (2, "accept 1 with 0"), (0, "confirm 1"), (0, "withdraw 01")],
)
def test_a_misspelt_answer_is_not_blamed_on_the_players(t, seat, text):
    t.play(0, "offer 1 ore for 1 wool")
    t.play(1, "accept 1")
    t.refuses(seat, text, "unknown_action")


@pytest.mark.parametrize("text", ["offer 1 ore 1 for 1 wool", f"offer {'0' * 179}1 ore for 1 wool"])
def test_a_count_without_its_good_or_an_endless_offer_is_malformed(text):
    market().refuses(0, text, "malformed_offer")


def test_an_offer_may_be_200_letters_long():
    assert market().play(0, f"offer {'0' * 178}1 ore for 1 wool")[0]["give"] == {"ore": 1}
