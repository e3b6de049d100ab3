"""Drawing and holding progress cards, and the green ones."""

import pytest

from tests.rules.base.positions import NORTH, kinds
from tests.rules.knights.positions import WAY, assert_unplayable, rolled, table, use, with_road


@pytest.mark.parametrize(("level", "highest"), [(0, 0), (1, 2), (2, 3), (3, 4), (4, 5), (5, 6)])
def test_ck_16_ck_49_the_red_die_decides_who_draws(level, highest):
    for red in range(1, 7):
        t = table()
        t.improve(2, politics=level, trade=5)
        t.throw(red, 1, "politics")
        assert ("draw spy" in t.game.chance_outcomes()) == (red <= highest)


def test_ck_49_they_draw_from_the_roller_on_while_the_deck_lasts():
    t = table()
    t.next_turn(2)
    for seat in (0, 1, 3):
        t.improve(seat, trade=1)
    t.leave_progress("trade", "merchant", "merchant_fleet")
    t.throw(1, 1, "trade")
    t.chance("draw merchant")
    t.chance("draw merchant_fleet")
    assert [t.cards(seat) for seat in range(4)] == [{"merchant_fleet": 1}, {}, {}, {"merchant": 1}]
    assert t.asked == ("act", [2])


def test_ck_50_any_number_of_cards_but_only_after_ones_own_roll():
    t = table()
    t.put(0, "settlement", "A2.N")
    t.put(1, "settlement", "E1.S")
    assert_unplayable(t, "mining", "roll_first")
    t.roll()
    assert_unplayable(t, "irrigation", "not_your_move", seat=1)
    t.refuses(0, "play merchant", "no_card")
    use(t, "mining", "play mining")
    assert t.hand(0) == {"ore": 4}


def test_ck_51_played_cards_come_back_last_and_in_order():
    t = rolled()
    t.put(0, "settlement", "A2.N", "E1.S")
    use(t, "mining")
    use(t, "irrigation")
    t.leave_progress("science", "printer")
    t.improve(3, science=1)
    for outcome in ("show printer", "draw mining", "draw irrigation"):
        t.play(t.active, "end")
        t.throw(1, 1, "science")
        assert t.game.chance_outcomes() == {outcome: 1}
        t.chance(outcome)


@pytest.mark.parametrize(("track", "card"), [("science", "printer"), ("politics", "constitution")])
def test_ck_52_ck_63_ck_67_a_victory_card_is_shown_at_once_outside_the_hand(track, card):
    t = table()
    t.improve(1, **{track: 1})
    t.give_progress(1, merchant=4)
    t.throw(1, 1, track)
    t.chance(f"show {card}")
    assert (t.asked, t.cards(1), t.standing(1)["points"]) == (("act", [0]), {"merchant": 4}, 1)
    assert card in [event.get("card") for event in t.game.events(None)]


def test_ck_53_a_fifth_card_goes_back_before_production_but_the_rollers_at_the_turns_end():
    t = table()
    t.put(1, "settlement", "A2.N")
    for seat in (0, 1):
        t.improve(seat, politics=1)
        t.give_progress(seat, merchant=2, resource_monopoly=2)
    t.throw(1, 1, "politics")
    t.chance("draw spy")
    t.chance("draw bishop")
    assert (t.hand(1), t.targets(1, "put")) == ({}, {"merchant", "resource_monopoly", "bishop"})
    t.refuses(1, "put back spy", "no_card")
    t.play(1, "put back merchant")
    assert (t.hand(1), t.view["piles"]["trade"]) == ({"ore": 1}, 11)
    t.refuses(0, "put back spy", "not_now")
    t.play(0, "end", "put back spy")
    assert t.asked == ("roll", [1])


def test_ck_56_the_alchemist_sets_both_dice_for_everyone():
    t = table()
    t.put(1, "settlement", "A3.N")
    t.improve(1, trade=1)
    use(t, "alchemist")
    assert len(t.legal(0)) == 36
    t.play(0, "set dice 2 3")
    t.chance("event trade")
    assert kinds(t.chance("draw merchant")) == ["progress_drawn", "produced"]
    assert (t.hand(1), t.asked) == ({"brick": 1}, ("act", [0]))
    assert_unplayable(t, "alchemist", "already_rolled")


def test_ck_56_the_alchemist_takes_nothing_from_a_dice_deck():
    t = table(dice="deck")
    use(t, "alchemist", "set dice 3 4")
    assert t.view["piles"]["dice"] == 36


def test_ck_57_the_crane_takes_one_off_one_improvement():
    t = rolled()
    assert_unplayable(t, "crane", "nothing_to_improve")
    t.put(0, "city", "A1.N")
    t.improve(0, trade=3)
    t.deal(0, cloth=3)
    t.play(0, "play crane")
    t.refuses(0, "play crane", "not_now")
    t.play(0, "improve science")
    t.refuses(0, "improve trade", "cannot_pay")
    use(t, "crane", "improve trade")
    assert t.standing(0)["improvements"] == {"trade": 4, "politics": 0, "science": 1}
    assert (t.hand(0), t.pieces(0, "metropolis")) == ({}, {"A1.N"})


def test_ck_58_the_engineer_builds_a_wall():
    t = rolled()
    assert_unplayable(t, "engineer", "no_bare_city")
    t.put(0, "city", *NORTH[:2])
    t.put_wall(0, NORTH[0])
    t.play(0, "play engineer")
    t.refuses(0, f"wall {NORTH[0]}", "no_bare_city")
    t.play(0, f"wall {NORTH[1]}")
    assert t.standing(0)["hand_limit"] == 11


def test_ck_59_the_inventor_swaps_two_middling_numbers_under_the_robber_too():
    t = table()
    t.put(0, "settlement", "A3.N")
    t.put_robber("E1")
    t.roll(9)
    use(t, "inventor")
    barred = {"A1", "A2", "B3", "C1", "C5", "D3", "E2"}
    assert t.targets(0, "swap") == {*t.view["hexes"]} - barred
    t.play(0, "swap number A3")
    t.refuses(0, "swap number A1", "fixed_number")
    t.play(0, "swap number E1", "end")
    t.roll(9)
    assert (t.face("E1"), t.robber, t.hand(0)) == (("fields", 5), "E1", {"brick": 1})


def test_ck_59_the_inventor_needs_two_different_numbers():
    t = rolled()
    for land in t.view["hexes"]:
        t.lay(land, number=5)
    assert_unplayable(t, "inventor", "nothing_to_swap_on_board")


def test_gc_8_irrigation_does_not_count_fields_that_have_lost_their_number():
    t = rolled()
    t.give_progress(0, irrigation=1)
    t.put(0, "settlement", "C2.N", "C5.N")
    t.lay("C5", number=0)
    t.play(0, "play irrigation")
    assert t.hand(0) == {"grain": 2}


@pytest.mark.parametrize(
    ("card", "good", "first", "second"),
    [("irrigation", "grain", "C2", "C5"), ("mining", "ore", "D3", "A2")],
)
def test_ck_55_ck_60_ck_62_ck_83_two_cards_for_each_hex(card, good, first, second):
    t = rolled()
    assert_unplayable(t, card, "no_harvest")
    t.put(0, "city", f"{first}.N")
    t.put(0, "settlement", f"{first}.NW" if good == "grain" else f"{first}.SE", f"{second}.N")
    t.put_robber(first)
    t.play(0, f"play {card}")
    assert t.hand(0) == {good: 4}
    t.deal(1, **{good: 15})
    assert_unplayable(t, card, "bank_empty")
    t.deal(1, **{good: 14})
    t.play(0, f"play {card}")
    assert t.hand(0) == {good: 5}


def test_ck_61_medicine_makes_a_city_cheaper():
    t = rolled()
    t.put(0, "settlement", "A1.N")
    t.deal(0, ore=1, grain=1)
    assert_unplayable(t, "medicine", "no_cure")
    t.deal(0, ore=2, grain=1)
    t.play(0, "play medicine", "city A1.N")
    assert (t.hand(0), t.pieces(0, "city")) == ({}, {"A1.N"})
    t.deal(0, ore=2, grain=1)
    assert_unplayable(t, "medicine", "no_cure")


def test_ck_64_road_building_gives_two_roads_anywhere_legal():
    t = rolled()
    assert_unplayable(t, "road_building", "no_line")
    t.put(0, "settlement", "A1.N", "E1.S")
    t.play(0, "play road_building", "road A1/NE", "road E1/SE")
    assert (t.pieces(0, "road"), t.asked) == ({"A1/NE", "E1/SE"}, ("act", [0]))


def test_ck_65_the_smith_promotes_up_to_two_knights_by_the_usual_rules():
    t = with_road()
    t.put_knight(0, WAY[1], level=2)
    assert_unplayable(t, "smith", "nobody_to_promote")
    t.improve(0, politics=3)
    t.put_knight(0, WAY[2], WAY[3], active=True)
    t.play(0, "play smith", f"promote {WAY[2]}")
    t.refuses(0, f"promote {WAY[2]}", "one_promotion")
    assert t.legal(0) == {"done", t.text(f"promote {WAY[1]}")}
    t.play(0, f"promote {WAY[1]}")
    assert [t.knight(site) for site in WAY[1:4]] == [(0, 3, False), (0, 2, True), (0, 1, True)]
    assert t.asked == ("act", [0])
