"""What Best Friends asks, shows and tells."""

import pytest

import landnam
from tests.rules.best_friends.positions import draw_all, earn, friends, neighbours
from tests.rules.best_friends.test_networks import three_ways


def test_why_no_gift_can_be_made():
    t = friends(players=3)
    assert t.closed(0, "gift") == "no_cards"
    t.deal(0, ore=1)
    assert t.choice(0, "gift")["picks"][0] == {
        "action": "gift ore to 1",
        "target": "1",
        "give": {"ore": 1},
    }
    t.put(2, "settlement", "A1.N")
    t.play(0, "gift ore to 1")
    t.play(1, "decline gift")
    assert t.closed(0, "gift") == "already_refused"
    earn_with_wool = ("gift wool to 1", "accept gift")
    t.deal(0, ore=1, wool=1)
    for seat, move in enumerate(earn_with_wool):
        t.play(seat, move)
    draw_all(t)
    assert t.closed(0, "gift") == "one_gift"
    t = friends(players=3)
    t.deal(0, ore=1)
    t.put(1, "settlement", "A1.N")
    t.put(2, "settlement", "A3.N")
    assert t.closed(0, "gift") == "ahead"


@pytest.mark.parametrize(("token", "question"), [("ship", "take"), ("shovel", "free_road")])
def test_a_favour_of_one_card_or_road_asks_for_one(token, question):
    t = neighbours(friends())
    t.give_tokens(0, **{token: 1})
    t.play(0, f"redeem {token}")
    assert t.question == (question, {"left": 1})


def test_bf_26_one_card_is_enough_for_the_traders():
    t = friends()
    t.give_tokens(0, wagon=1)
    t.deal(0, ore=1)
    t.play(0, "redeem wagon")
    assert t.question == ("bank_run", {"rate": 1})
    t.refuses(0, "bank 1 wool for ore", "not_held")


def test_a_token_is_its_holders_secret_and_is_dealt_anew_when_imagined():
    t = friends()
    earn(t, 0, "wagon", 1)
    assert t.told("token_drawn") == [{"seat": 0, "deed": "gift"}]
    assert t.confided("token_drawn") == [{0: {"token": "wagon"}}]
    games = [landnam.observe(t.game, 1).imagine(seed=seed) for seed in range(12)]
    assert len({game.view(0)["me"]["tokens"][0]["kind"] for game in games}) > 1


def test_bf_18_with_a_token_for_each_neighbour_nobody_is_asked():
    t = three_ways()
    t.leave_tokens(book=2)
    t.play(0, "road C3/E")
    assert t.told("networks_joined") == [{"seat": 0, "other": 1}, {"seat": 0, "other": 3}]
    assert draw_all(t) == [1, 3]


def test_bf_26_the_last_card_in_hand_may_be_swapped_again():
    t = friends()
    t.give_tokens(0, wagon=1)
    t.deal(0, ore=1)
    t.play(0, "redeem wagon", "bank 1 ore for wool")
    assert {"done", "bank 1 wool for brick"} <= t.legal(0)
