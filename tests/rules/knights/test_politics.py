"""The blue progress cards."""

import pytest

from tests.rules.base.positions import NORTH, SOUTH, build_up, kinds
from tests.rules.knights.positions import WAY, assert_unplayable, marches, rolled, use, with_road


@pytest.fixture
def t():
    return with_road()


def test_ck_66_the_bishop_robs_every_opponent_at_the_hex_once(t):
    t.put_barbarians(attacked=True)
    t.put(1, "city", "D2.N", "D2.SE")
    t.put(2, "settlement", "D2.SW")
    t.deal(1, paper=3)
    t.deal(2, ore=3)
    use(t, "bishop", "robber D2")
    t.chance("draw paper")
    t.chance("draw ore")
    use(t, "bishop", "robber B3")
    assert (t.hand(0), t.robber, t.asked) == ({"ore": 1, "paper": 1}, "B3", ("act", [0]))


def test_ck_68_the_victim_picks_the_deserter_who_comes_as_he_was(t):
    assert_unplayable(t, "deserter", "nobody_to_desert")
    t.put_knight(1, "E1.S", level=3, active=True)
    t.put_knight(1, "E2.S")
    t.play(0, "play deserter")
    t.refuses(0, "target 2", "not_a_card_target")
    t.play(0, "target 1")
    t.play(1, "desert E1.S")
    t.refuses(0, "knight E1.S", "no_post")
    t.play(0, f"knight {WAY[2]}")
    assert (t.knight("E1.S"), t.knight(WAY[2])) == (None, (0, 3, True))
    assert marches(t, WAY[2])


@pytest.mark.parametrize(("basic", "gets"), [(1, (0, 1, False)), (2, None)])
def test_ck_68_without_the_piece_a_basic_knight_or_none(t, basic, gets):
    t.put_knight(1, "E1.S", level=2)
    t.put_knight(0, *NORTH[:2], level=2)
    t.put_knight(0, *NORTH[2 : 2 + basic])
    use(t, "deserter", "target 1", *[f"knight {WAY[2]}"] * bool(gets))
    assert (t.knight("E1.S"), t.knight(WAY[2]), t.asked) == (None, gets, ("act", [0]))


def test_ck_69_the_diplomat_sends_an_opponents_road_home():
    t = rolled()
    assert_unplayable(t, "diplomat", "not_open_ended")
    t.put(1, "settlement", WAY[0])
    t.line(1, WAY[:6])
    t.play(0, "play diplomat", f"remove {t.links(WAY)[4]}")
    assert (t.standing(1)["stock"]["road"], t.holder("longest_road")) == (11, None)
    assert t.asked == ("act", [0])


@pytest.mark.parametrize(("then", "holder"), [("road C2/E", 0), ("done", 1)])
def test_ck_69_ones_own_may_be_rebuilt_before_the_longest_road_is_settled(then, holder):
    t = with_road(5)
    t.line(1, ["E1.NW", "E1.N", "E1.NE", "E2.N", "E2.NE", "E3.N"])
    last = t.links(WAY)[4]
    use(t, "diplomat", f"remove {last}")
    t.refuses(0, f"road {last}", "same_place")
    assert ("award_lost" in kinds(t.play(0, then))) == (holder == 1)
    assert t.holder("longest_road") == holder


def test_ck_81_only_its_owners_pieces_close_a_road(t):
    t.put(1, "settlement", "A1.N", WAY[4])
    t.put(1, "road", "A1/NE")
    t.put(2, "settlement", "E1.S")
    t.line(2, ["E1.S", "E1.SE", "E2.S"])
    t.put_knight(2, "E2.S")
    t.put(3, "settlement", "A3.N", "B4.N")
    t.line(3, ["A3.N", "A3.NE", "B4.N"])
    use(t, "diplomat")
    assert t.targets(0, "remove") == {"A1/NE", t.links(WAY)[3]}
    t.refuses(0, "remove E1/SE", "not_open_ended")


def test_ck_70_ck_82_intrigue_forces_out_any_knight_at_ones_road(t):
    t.put_knight(1, WAY[5])
    assert_unplayable(t, "intrigue", "no_intrigue")
    t.line(1, WAY[4:8])
    t.put_knight(1, WAY[4], level=3, active=True)
    t.play(0, "play intrigue", f"oust {WAY[4]}")
    assert t.targets(1, "march") == t.ids(WAY[6], WAY[7])
    t.play(1, f"march to {WAY[6]}")
    assert (t.knight(WAY[4]), t.knight(WAY[6]), t.asked) == (None, (1, 3, True), ("act", [0]))


def ranked():
    """Seat 0 has 2 points, and the others 1, 2 and 3."""
    t = rolled()
    for seat, (points, sites) in enumerate(
        [(2, NORTH), (1, NORTH[1:]), (2, SOUTH), (3, SOUTH[1:])]
    ):
        build_up(t, seat, points, sites)
    return t


def test_ck_71_ck_84_the_saboteur_halves_the_hands_of_those_level_or_ahead():
    t = ranked()
    t.deal(1, wool=6)
    t.deal(2, ore=1)
    assert_unplayable(t, "saboteur", "nobody_level")
    t.deal(0, lumber=4)
    t.deal(2, ore=2, coin=1)
    t.deal(3, paper=5)
    t.put_wall(3, SOUTH[1])
    t.play(0, "play saboteur")
    t.play(3, "discard paper", "discard paper")
    t.play(2, "discard coin")
    assert [player["hand_size"] for player in t.view["players"]] == [4, 6, 2, 3]
    assert t.asked == ("act", [0])


def test_ck_72_the_spy_sees_a_hand_and_may_take_and_play_a_card(t):
    assert_unplayable(t, "spy", "nothing_to_spy_on")
    t.give_progress(1, spy=1, merchant=2)
    (_, spied) = t.play(0, "play spy", "target 1")
    assert spied["progress"] == {"merchant": 2, "spy": 1}
    t.refuses(0, "steal smith", "not_in_that_hand")
    t.play(0, "steal spy", "play spy", "target 1", "done")
    assert (t.cards(0), t.cards(1)) == ({}, {"merchant": 2})


def test_ck_73_the_warlord_activates_all_but_only_those_already_active_may_act(t):
    assert_unplayable(t, "warlord", "no_knights")
    t.put_knight(0, WAY[1], active=True)
    t.refuses(0, "play warlord", "all_active")
    t.put_knight(0, WAY[2], WAY[3], level=2)
    t.play(0, "play warlord")
    assert all(t.knight(site)[2] for site in WAY[1:4])
    assert t.targets(0, "move") == t.ids(WAY[1])


@pytest.mark.parametrize(
    ("hand", "gifts"), [({"ore": 3, "coin": 1}, ["coin", "ore"]), ({"coin": 1}, ["coin"])]
)
def test_ck_74_those_ahead_give_two_goods_of_their_choice_at_a_wedding(hand, gifts):
    t = ranked()
    t.deal(2, wool=4)
    assert_unplayable(t, "wedding", "nobody_ahead")
    t.deal(3, **hand)
    t.play(0, "play wedding")
    t.refuses(3, "give wool", "not_held")
    t.play(3, *[f"give {good}" for good in gifts])
    assert (t.hand(0), t.asked) == (dict.fromkeys(gifts, 1), ("act", [0]))


def test_ck_84_the_merchants_point_counts_in_the_comparison():
    t = ranked()
    t.deal(3, ore=2)
    use(t, "merchant", "merchant to A1")
    assert_unplayable(t, "wedding", "nobody_ahead")
    assert_unplayable(t, "master_merchant", "nobody_ahead")
