"""Building, promoting, moving, displacing and chasing."""

import pytest

from tests.rules.base.positions import ROAD, SETTLEMENT
from tests.rules.knights.positions import KNIGHT, WAY, march, marches, rolled, with_road
from tests.rules.seafarers.positions import route


@pytest.fixture
def t():
    return with_road()


def test_ck_26_ck_27_a_new_knight_is_basic_inactive_and_at_a_road(t):
    t.put_knight(1, WAY[3])
    t.deal(0, wool=3, ore=3)
    assert t.targets(0, "knight") == t.ids(WAY[1], WAY[2], WAY[4])
    t.refuses(0, f"knight {WAY[5]}", "no_post")
    t.play(0, f"knight {WAY[1]}")
    assert (t.knight(WAY[1]), t.game.scores[0]) == ((0, 1, False), 1)
    t.refuses(0, f"knight {WAY[1]}", "occupied")
    t.play(0, f"knight {WAY[2]}")
    t.refuses(0, f"knight {WAY[4]}", "no_basic_knight")


def test_ck_27_ck_36_a_knight_blocks_its_own_site_but_not_those_beside_it(t):
    t.put_knight(0, WAY[2], active=True)
    t.put_knight(1, WAY[4])
    t.deal(0, **SETTLEMENT)
    assert t.targets(0, "settlement") == t.ids(WAY[3])
    t.refuses(0, f"settlement {WAY[2]}", "knight_there")
    march(t, WAY[2], WAY[1])
    assert t.targets(0, "settlement") == t.ids(WAY[2], WAY[3])


def test_ck_28_one_promotion_a_turn_while_pieces_last(t):
    t.improve(0, politics=3)
    t.put_knight(0, WAY[1], active=True)
    t.deal(0, wool=9, ore=9)
    t.play(0, f"promote {WAY[1]}", f"knight {WAY[2]}", f"promote {WAY[2]}", f"knight {WAY[3]}")
    assert (t.knight(WAY[1]), t.knight(WAY[2])) == ((0, 2, True), (0, 2, False))
    t.refuses(0, f"promote {WAY[3]}", "no_piece")
    march(t, WAY[1], WAY[4])
    t.refuses(0, f"promote {WAY[4]}", "one_promotion")
    t.next_turn(0)
    t.roll()
    t.play(0, f"promote {WAY[4]}", f"promote {WAY[3]}")
    assert [t.knight(site)[1] for site in WAY[2:5]] == [2, 2, 3]


def test_ck_29_ck_30_a_knight_acts_once_and_not_in_the_turn_of_its_activation(t):
    t.deal(0, grain=3, **KNIGHT)
    t.play(0, f"knight {WAY[1]}")
    t.refuses(0, f"move knight {WAY[1]}", "inactive")
    t.play(0, f"activate {WAY[1]}")
    t.refuses(0, f"activate {WAY[1]}", "already_active")
    t.refuses(0, f"move knight {WAY[1]}", "just_activated")
    t.next_turn(0)
    t.refuses(0, f"move knight {WAY[1]}", "roll_first")
    t.roll()
    t.put_knight(0, WAY[4], active=True)
    march(t, WAY[1], WAY[2])
    march(t, WAY[4], WAY[1])
    assert t.knight(WAY[2]) == (0, 1, False)
    t.play(0, f"activate {WAY[2]}")
    t.refuses(0, f"move knight {WAY[2]}", "just_activated")


def test_ck_31_it_passes_its_own_pieces_and_no_others():
    t = with_road(6)
    t.put_knight(0, WAY[1], active=True)
    t.put_knight(0, WAY[2])
    t.put(0, "settlement", WAY[4])
    t.deal(0, **ROAD)
    t.play(0, f"road {t.links(WAY)[6]}")
    assert marches(t, WAY[1]) == t.ids(WAY[3], *WAY[5:8])
    t.put(1, "settlement", WAY[6])
    assert marches(t, WAY[1]) == t.ids(WAY[3], WAY[5])
    t.put_knight(1, WAY[3])
    t.refuses(0, f"move knight {WAY[1]}", "no_march")


@pytest.mark.parametrize(("seat", "level", "may"), [(1, 1, True), (1, 2, False), (0, 1, False)])
def test_ck_32_only_a_weaker_opponent_is_displaced(t, seat, level, may):
    t.put_knight(0, WAY[1], level=2, active=True)
    t.put_knight(seat, WAY[4], level=level, active=True)
    assert marches(t, WAY[1]) == t.ids(*WAY[2 : 4 + may])


@pytest.mark.parametrize("active", [False, True])
def test_ck_33_the_victims_owner_picks_an_empty_place_along_its_roads(t, active):
    t.put_knight(0, WAY[1], level=3, active=True)
    t.line(1, WAY[4:10])
    t.put_knight(1, WAY[4], level=2, active=active)
    t.put(1, "settlement", WAY[6])
    t.put_knight(2, WAY[8])
    march(t, WAY[1], WAY[4])
    assert (t.asked, t.targets(1, "march")) == (("retreat", [1]), t.ids(WAY[5], WAY[7]))
    t.play(1, f"march to {WAY[7]}")
    assert (t.knight(WAY[4]), t.knight(WAY[7])) == ((0, 3, False), (1, 2, active))


def test_ck_33_with_nowhere_to_go_it_returns_to_the_supply(t):
    t.put_knight(0, WAY[1], level=2, active=True)
    t.line(1, WAY[4:6])
    t.put(1, "settlement", WAY[5])
    t.put_knight(1, WAY[4])
    march(t, WAY[1], WAY[4])
    assert (t.pieces(1, "knight"), t.standing(1)["stock"]["basic_knight"]) == (set(), 2)


def test_ck_34_a_knight_chases_the_robber_to_a_numbered_hex_and_stays():
    t = rolled()
    t.put_barbarians(attacked=True)
    t.put_robber("C2")
    t.put_knight(0, "C2.N", "E1.S", active=True)
    t.put(1, "settlement", "A1.N")
    t.deal(1, coin=1)
    t.refuses(0, "chase E1.S", "nothing_to_chase")
    t.play(0, "chase C2.N")
    t.refuses(0, "robber B3", "needs_number")
    t.refuses(0, "robber C2", "must_move")
    t.play(0, "robber A1")
    t.chance("draw coin")
    assert (t.hand(0), t.knight("C2.N")) == ({"coin": 1}, (0, 1, False))


def test_ck_35_an_opposing_knight_stops_a_road(t):
    t.deal(0, **ROAD)
    t.put_knight(1, WAY[4])
    t.refuses(0, f"road {t.links(WAY)[4]}", "cut_off")
    t.remove_knight(WAY[4])
    t.put_knight(0, WAY[4])
    assert t.links(WAY)[4] in t.targets(0, "road")


def test_ck_35_the_longest_road_is_cut_and_mended_as_a_knight_comes_and_goes():
    t = rolled()
    t.line(1, WAY[:6])
    t.put_knight(1, WAY[1])
    t.line(0, [WAY[2], "C1.SE"])
    t.deal(0, grain=1, **KNIGHT)
    assert t.holder("longest_road") == 1
    t.play(0, f"knight {WAY[2]}", f"activate {WAY[2]}")
    assert (route(t, 1), t.holder("longest_road")) == (3, None)
    t.next_turn(0)
    t.roll()
    march(t, WAY[2], "C1.SE")
    assert (route(t, 1), t.holder("longest_road")) == (5, 1)


def test_ck_37_a_knight_stays_when_an_opponent_builds_on_its_link(t):
    t.put_knight(0, WAY[4], active=True)
    t.put(1, "settlement", WAY[2])
    assert t.knight(WAY[4]) == (0, 1, True)
    assert t.legal(0) == {"end", t.text(f"move knight {WAY[4]}")}
    assert marches(t, WAY[4]) == t.ids(WAY[3])
