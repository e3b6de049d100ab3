"""The supply of tokens, the harmless robber, and gifts."""

import pytest

from tests.rules.base.positions import CITY, NORTH, SOUTH, build_up
from tests.rules.best_friends.positions import both_editions, draw_all, earn, friends
from tests.table import Table

SUPPLIES = {
    "classic": {3: (6, 13, 44), 4: (8, 17, 58), 5: (10, 21, 72), 6: (12, 26, 88)},
    "big-box": {3: (6, 12, 42), 4: (8, 16, 56), 5: (10, 20, 70), 6: (12, 24, 84)},
}


@both_editions
def test_bf_1_eleven_points_win_and_ten_do_not(edition):
    t = friends(edition)
    t.put(0, "city", *NORTH[:3])
    t.put(0, "settlement", *SOUTH[:4])
    assert (t.game.scores[0], t.view["target"]) == (10, 11)
    t.next_turn(0)
    t.roll()
    t.deal(0, **CITY)
    t.play(0, f"city {SOUTH[0]}")
    assert t.game.winners == [0]


@both_editions
@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_bf_2_bf_3_bf_4_bf_5_bf_6_the_supply_and_its_odds(edition, players):
    few, many, total = SUPPLIES[edition][players]
    t = friends(edition, players)
    assert t.view["piles"]["tokens"] == total
    t.deal(0, ore=1)
    t.play(0, "gift ore to 1")
    t.play(1, "accept gift")
    counts = {"wagon": few, "ship": few, "shovel": few, "book": many, "compass": many}
    assert t.game.chance_outcomes() == {f"draw {x}": n / total for x, n in counts.items()}
    markers = 12 if edition == "big-box" else 8 if players <= 4 else 16
    assert many // 2 <= markers


def test_bf_6_only_the_owner_sees_a_tokens_kind():
    t = friends()
    earn(t, 0, "compass", 1)
    assert (t.tokens(0), t.standing(0)["counters"]["tokens"]) == ({"compass": 1}, 1)
    assert t.game.events(0)[-1]["token"] == "compass"
    for other in (1, 2, None):
        assert t.game.events(other)[-1] == {"kind": "token_drawn", "seat": 0, "deed": "gift"}


def test_bf_7_tokens_are_not_traded_stolen_or_discarded():
    t = friends()
    t.give_tokens(0, book=12)
    t.refuses(0, "offer 1 book for 1 ore", "not_a_good")
    t.deal(0, ore=7)
    t.put(0, "settlement", "A1.N")
    t.next_turn(1)
    t.roll(7)
    t.play(1, "robber A1")
    assert t.game.chance_outcomes() == {"draw ore": 1}
    t.chance("draw ore")
    assert t.tokens(0) == {"book": 12}


def seven(edition="classic", **options):
    """Seat 0 must move the robber from A2. The desert is C3."""
    t = Table(best_friends=edition, **options)
    t.put_robber("A2")
    t.roll(7)
    return t


@both_editions
@pytest.mark.parametrize("land", ["E1", "C3"])
def test_bf_9_bf_10_a_hex_without_buildings_pays_whatever_its_roads(edition, land):
    t = seven(edition)
    t.put(1, "road", f"{land}/E")
    t.play(0, f"robber {land}")
    assert draw_all(t) == [0]


@pytest.mark.parametrize(("owner", "kind"), [(0, "settlement"), (0, "city"), (1, "settlement")])
def test_bf_10_ones_own_building_or_an_empty_hand_spoils_it(owner, kind):
    t = seven()
    t.put(owner, kind, "E1.S")
    t.play(0, "robber E1")
    assert (draw_all(t), t.asked) == ([], ("act", [0]))


def test_bf_9_on_a_desert_one_steals_or_takes_a_token():
    for answer, outcome in (("spare", "draw book"), ("rob 1", "draw ore")):
        t = seven()
        t.put(1, "settlement", "C3.N")
        t.deal(1, ore=1)
        t.play(0, "robber C3")
        assert (t.asked, t.legal(0)) == (("rob_or_spare", [0]), {"rob 1", "spare"})
        t.play(0, answer)
        t.chance(outcome)
        assert t.asked == ("act", [0])
        assert (bool(t.tokens(0)), bool(t.hand(0))) == (answer == "spare", answer != "spare")


def test_bf_10_stealing_cannot_be_declined_elsewhere():
    t = seven()
    t.put(1, "settlement", "E1.S")
    t.put(2, "settlement", "E1.N")
    t.play(0, "robber E1")
    t.refuses(0, "spare", "not_now")


@pytest.mark.parametrize("owner", [0, 1])
def test_bf_10_a_desert_with_no_one_to_rob_always_pays(owner):
    t = seven()
    t.put(owner, "settlement", "C3.N")
    t.play(0, "robber C3")
    assert draw_all(t) == [0]


def test_bf_9_picking_an_empty_hand_on_a_desert_is_stealing_nothing():
    t = seven()
    t.put(1, "settlement", "C3.N")
    t.put(2, "settlement", "C3.S")
    t.deal(2, ore=1)
    t.play(0, "robber C3", "rob 1")
    assert draw_all(t) == [0]


def test_bf_9_the_page_marks_the_hexes_that_pay():
    t = seven()
    t.put(1, "settlement", "C3.N")
    paying = set(t.view["hexes"]) - {"A2", "B2", "B3"}
    assert t.earns(0, "robber") == {land: ["token"] for land in paying}
    t.leave_tokens()
    assert t.earns(0, "robber") == {}


def test_bf_11_a_knight_and_a_seven_each_pay_once_and_discards_stand():
    t = Table(best_friends="classic")
    t.give_cards(0, knight=1)
    t.deal(1, ore=8)
    t.play(0, "play knight")
    t.refuses(0, "robber C3", "must_move")
    t.play(0, "robber A1")
    assert draw_all(t) == [0]
    t.roll(7)
    t.play(1, *["discard ore"] * 4)
    t.play(0, "robber C3")
    assert draw_all(t) == [0]


def test_bf_11_a_friendly_robber_that_stays_put_pays_nothing():
    t = Table(best_friends="classic", friendly_robber=True)
    beside = {site["id"]: set(site["hexes"]) for site in t.layout["sites"]}
    bare = set(t.view["hexes"])
    for seat in (0, 0, 1, 1, 2, 2, 3, 3):
        site = max(beside, key=lambda site: len(beside[site] & bare))
        bare -= beside.pop(site)
        t.put(seat, "settlement", site)
    t.roll(7)
    assert t.legal(0) == {"robber C3"}
    t.play(0, "robber C3")
    assert (draw_all(t), t.asked) == ([], ("act", [0]))


@both_editions
def test_bf_12_one_accepted_gift_a_turn_earns_a_token(edition):
    t = friends(edition)
    t.deal(0, ore=3)
    t.refuses(0, "gift wool to 1", "not_held")
    t.refuses(0, "gift ore to 0", "ahead")
    t.play(0, "gift ore to 1")
    assert (t.asked, t.hand(1)) == (("answer_gift", [1]), {})
    t.refuses(2, "accept gift", "not_your_move")
    t.play(1, "accept gift")
    assert (draw_all(t), t.hand(0), t.hand(1)) == ([0], {"ore": 2}, {"ore": 1})
    t.refuses(0, "gift ore to 2", "one_gift")
    t.next_turn(0)
    t.roll()
    assert "gift ore to 1" in t.legal(0)


def test_bf_13_a_refusal_bars_only_that_pair_for_that_turn():
    t = friends()
    t.deal(0, ore=1, wool=1)
    t.play(0, "gift ore to 1")
    t.play(1, "decline gift")
    assert (draw_all(t), t.hand(0)) == ([], {"ore": 1, "wool": 1})
    t.refuses(0, "gift ore to 1", "already_refused")
    assert {"gift wool to 1", "gift ore to 2"} <= t.legal(0)
    t.next_turn(0)
    t.roll()
    assert "gift ore to 1" in t.legal(0)


def test_bf_13_in_the_classic_edition_another_resource_may_be_asked_for():
    t = friends()
    t.deal(0, ore=1, wool=1)
    t.play(0, "gift ore to 1")
    wishes = [pick["target"] for pick in t.choice(1, "wish")["picks"]]
    assert wishes == ["lumber", "brick", "wool", "grain"]
    t.refuses(1, "take ore", "not_another")
    t.refuses(2, "take wool", "not_your_move")
    t.play(1, "take wool")
    assert t.game.events(0)[-1] == {"kind": "gift_declined", "seat": 1, "other": 0, "wish": "wool"}
    assert (draw_all(t), t.hand(1), t.asked) == ([], {}, ("act", [0]))
    t.refuses(0, "gift ore to 1", "already_refused")
    t.play(0, "gift wool to 1")
    assert t.targets(1, "take") == {"lumber", "brick", "grain"}
    t.play(1, "accept gift")
    assert (draw_all(t), t.hand(1)) == ([0], {"wool": 1})


def test_bf_13_a_wish_binds_nobody_and_is_that_players_own():
    t = friends()
    t.deal(0, ore=1, wool=1)
    t.play(0, "gift ore to 1")
    t.play(1, "take grain")
    t.play(0, "gift wool to 2")
    assert t.targets(2, "take") == {"lumber", "brick", "grain", "ore"}
    assert t.play(2, "decline gift") == [
        {"kind": "gift_declined", "seat": 2, "other": 0, "wish": None}
    ]


@pytest.mark.parametrize(("edition", "revision"), [("big-box", 2), ("classic", 1)])
def test_bf_13_the_big_box_and_the_first_revision_have_no_wishes(edition, revision):
    t = friends(edition, revision=revision)
    t.deal(0, ore=1)
    t.play(0, "gift ore to 1")
    assert t.legal(1) == {"accept gift", "decline gift"}
    assert t.choice(1, "accept_gift")["widget"] == t.choice(1, "decline_gift")["widget"] == "button"
    t.refuses(1, "take wool", "not_now")


def test_bf_14_a_gift_is_open_and_belongs_to_the_trading():
    t = Table(best_friends="classic", trade_then_build=True, player_trades=False)
    t.put(0, "settlement", "C3.N")
    t.deal(0, ore=1, lumber=1, brick=1)
    t.deal(1, ore=1)
    t.refuses(0, "gift ore to 1", "roll_first")
    t.roll()
    t.refuses(1, "gift ore to 2", "not_your_move")
    t.play(0, "gift ore to 1")
    assert t.game.events(None)[-1]["give"] == {"ore": 1}
    t.play(1, "decline gift")
    t.play(0, "road C3/NE")
    t.refuses(0, "gift ore to 2", "trading_over")


def test_bf_40_bf_14_only_visible_points_count_and_markers_are_visible():
    t = friends()
    build_up(t, 0, 4, NORTH)
    build_up(t, 1, 4, SOUTH)
    build_up(t, 2, 5, ("C1.N", "C3.N", "C5.N"))
    t.give_cards(1, victory_point=1)
    t.give_cards(0, victory_point=1)
    t.give_tokens(0, compass=2)
    t.deal(0, ore=1)
    assert t.targets(0, "gift") == {"1", "3"}
    t.refuses(0, "gift ore to 2", "ahead")
    t.play(0, "redeem compass")
    assert t.targets(0, "gift") == {"1", "2", "3"}
