"""The 7, the robber, and the friendly robber."""

import pytest

from tests.rules.base.positions import NORTH, SOUTH, kinds, ridge
from tests.table import Table


@pytest.mark.parametrize("players", [4, 6])
@pytest.mark.parametrize(("held", "kept"), [(7, 7), (8, 4), (9, 5), (17, 9)])
def test_alm_22_and_alm_61_eight_or_more_return_half_rounded_down_once(players, held, kept):
    t = Table(players)
    t.deal(2, ore=held)
    t.give_cards(2, knight=3)
    t.roll(7)
    for _ in range(held - kept):
        assert t.asked == ("discard", [2])
        t.play(2, "discard ore")
    assert t.asked == ("move_robber", [0])
    assert t.hand(2) == {"ore": kept}


def test_alm_22_everyone_discards_at_once_then_the_robber_moves_then_the_theft():
    t = Table()
    t.put(1, "settlement", "A1.N")
    t.deal(0, wool=8)
    t.deal(1, ore=4, grain=4)
    t.deal(2, brick=4)
    t.roll(7)
    assert t.asked == ("discard", [0, 1])
    t.refuses(0, "robber A1", "not_now")
    t.refuses(0, "discard ore", "not_held")
    t.refuses(2, "discard brick", "not_your_move")
    for seat, good in [(1, "ore"), (0, "wool")] * 4:
        t.play(seat, f"discard {good}")
    t.play(0, "robber A1")
    assert t.game.chance_outcomes() == {"draw grain": 1}
    t.chance("draw grain")
    assert t.asked == ("act", [0])


def test_alm_22_nobody_trades_until_the_seven_is_over():
    t = Table()
    t.put(1, "settlement", "A1.N")
    t.put(2, "settlement", "A1.SE")
    t.deal(0, wool=8)
    t.deal(1, ore=1)
    t.roll(7)
    for move in [*["discard wool"] * 4, "robber A1", "rob 2"]:
        t.refuses(0, "bank 4 wool for ore", "not_now")
        t.refuses(0, "offer 1 wool for 1 ore", "not_now")
        t.refuses(1, "offer 1 ore for 1 wool", "not_trading")
        t.play(0, move)
    t.play(0, "bank 4 wool for ore")


def test_alm_22_the_roller_is_told_that_the_discards_come_first():
    t = Table()
    t.deal(1, wool=8)
    t.roll(7)
    t.refuses(0, "robber A1", "not_now")
    assert t.choice(0, "end")["closed"]["key"] == "not_now"


def test_alm_23_the_robber_goes_to_any_other_hex():
    t = Table()
    t.put(0, "settlement", "A1.N")
    t.put_robber("B2")
    t.roll(7)
    assert t.targets(0, "robber") == set(t.view["hexes"]) - {"B2"}
    t.refuses(0, "robber B2", "must_move")
    t.play(0, "robber A1")
    assert (t.robber, t.asked) == ("A1", ("act", [0]))


def crowded():
    """Seats 0, 1 and 2 have buildings on B2, and seat 3 only a road. The robber has come."""
    t = Table()
    t.put(0, "settlement", "B2.N")
    t.put(1, "city", "B2.SE")
    t.put(2, "settlement", "B2.SW")
    t.put(3, "road", "B2/NE")
    t.deal(0, brick=1)
    t.deal(1, ore=3, wool=1)
    t.deal(3, grain=1)
    t.give_cards(1, knight=1)
    t.roll(7)
    t.play(0, "robber B2")
    return t


def test_alm_24_one_random_card_from_an_opponent_with_a_building_there():
    t = crowded()
    assert t.legal(0) == {"rob 1", "rob 2"}
    t.refuses(0, "rob 0", "not_a_victim")
    t.refuses(0, "rob 3", "not_a_victim")
    t.refuses(0, "end", "not_now")
    t.play(0, "rob 1")
    assert t.game.chance_outcomes() == {"draw ore": 0.75, "draw wool": 0.25}
    t.chance("draw wool")
    assert (t.hand(0), t.hand(1)) == ({"brick": 1, "wool": 1}, {"ore": 3})
    assert t.asked == ("act", [0])


def test_alm_24_an_empty_hand_may_be_picked():
    t = crowded()
    assert kinds(t.play(0, "rob 2")) == ["nothing_to_steal"]
    assert (t.hand(0), t.asked) == ({"brick": 1}, ("act", [0]))


def test_alm_24_a_sole_victim_is_robbed_without_asking():
    t = Table()
    t.put(1, "settlement", "B2.N", "B2.S")
    t.deal(1, ore=2)
    t.roll(7)
    t.play(0, "robber B2")
    t.chance("draw ore")
    assert t.hand(0) == t.hand(1) == {"ore": 1}


def test_alm_25_only_the_robbed_hex_is_idle_and_the_robber_stays():
    t = Table()
    t.put(1, "city", "C5.NE")
    t.put(1, "settlement", "D1.SW")
    t.put_robber("C5")
    assert {"kind": "blocked", "at": "C5", "cause": "robber"} in t.roll(8)
    assert (t.hand(1), t.robber) == ({"lumber": 1}, "C5")


def test_alm_25_building_and_harbours_work_beside_the_robber():
    t = Table()
    t.put_robber("B4")
    t.put(0, "road", "B4/E")
    t.deal(0, lumber=2, brick=2, wool=1, grain=1, ore=2)
    t.roll()
    t.play(0, "road B4/NE", "settlement B4.N", "bank 2 ore for wool")


def test_alm_26_hand_sizes_are_public_and_the_cards_are_not():
    t = crowded()
    t.play(0, "rob 1")
    t.chance("draw wool")
    assert [player["hand_size"] for player in t.view["players"]] == [2, 3, 0, 1]
    told = [t.game.events(seat)[-1].get("cards") for seat in (0, 1, 2, 3, None)]
    assert told == [{"wool": 1}, {"wool": 1}, None, None, None]
    before = t.game.view(2), t.view
    t.deal(0, ore=2)
    t.deal(1, ore=1, wool=1, brick=1)
    assert (t.game.view(2), t.view) == before


def friendly():
    """Seat 1 has 2 points at A1 and A2, and seat 2 has 3 at E1 and E2."""
    t = Table(friendly_robber=True)
    t.put(1, "settlement", *NORTH[:2])
    t.put(2, "city", SOUTH[0])
    t.put(2, "settlement", SOUTH[1])
    t.deal(1, ore=1)
    t.deal(2, wool=1)
    return t


@pytest.mark.parametrize("cause", ["seven", "knight"])
def test_alm_76_the_friendly_robber_keeps_away_from_two_points(cause):
    t = friendly()
    if cause == "seven":
        t.roll(7)
    else:
        t.give_cards(0, knight=1)
        t.play(0, "play knight")
    assert t.targets(0, "robber") == set(t.view["hexes"]) - {"A1", "A2", "C3"}
    t.refuses(0, "robber A1", "protected")
    t.refuses(0, "robber C3", "must_move")
    t.play(0, "robber E1")
    t.chance("draw wool")
    assert t.hand(0) == {"wool": 1}


@pytest.mark.parametrize("start", ["C3", "A1"])
def test_alm_77_with_no_hex_left_it_goes_to_the_desert_and_robs_no_protected_player(start):
    t = Table(friendly_robber=True)
    t.put(0, "settlement", "A1/B1/B2", "A2/A3/B3")
    t.put(1, "settlement", "C1/C2/D1", "B4/C4/C5")
    t.put(2, "settlement", "D2/E1/E2", "D3/D4/E3")
    t.put(3, "settlement", "C3.N", "A3.N")
    t.deal(3, ore=1)
    t.put_robber(start)
    t.roll(7)
    assert t.legal(0) == {"robber C3"}
    t.play(0, "robber C3")
    assert (t.robber, t.hand(3), t.asked) == ("C3", {"ore": 1}, ("act", [0]))


def test_alm_77_protected_players_still_discard():
    t = friendly()
    t.deal(1, ore=8)
    t.roll(7)
    assert t.asked == ("discard", [1])


def test_alm_78_hidden_points_do_not_count_and_the_mover_is_protected_too():
    t = friendly()
    t.give_cards(1, victory_point=2)
    t.put(0, "settlement", "C5.NE", "C1.NW")
    t.roll(7)
    t.refuses(0, "robber A1", "protected")
    t.refuses(0, "robber C5", "protected")


def test_alm_78_an_award_is_visible_and_ends_the_protection():
    t = friendly()
    t.line(1, ridge("A", 5))
    t.roll(7)
    t.play(0, "robber A1")
    assert t.game.chance_outcomes() == {"draw ore": 1}
