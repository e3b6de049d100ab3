"""The voyage, the battle, and what follows it."""

import pytest

from tests.rules.base.positions import CITY, NORTH, SETTLEMENT, SOUTH, kinds
from tests.rules.knights.positions import WAY, attack, table, use


def arrayed(cities, knights, **options):
    """Each seat has so many cities, and one active knight of that strength, if any."""
    t, sites = table(**options), iter(NORTH + SOUTH)
    for seat, (count, level) in enumerate(zip(cities, knights, strict=True)):
        t.put(seat, "city", *[next(sites) for _ in range(count)])
        if level:
            t.put_knight(seat, WAY[seat + 3], level=level, active=True)
    return t


def defenders(t):
    return [player["sources"]["defender"] for player in t.view["players"]]


def cities(t):
    return [len(t.pieces(seat, "city")) for seat in range(4)]


def test_ck_38_ck_48_they_attack_on_every_seventh_ship():
    t, attacks = table(), []
    for _ in range(14):
        attacks.append("barbarians_attacked" in kinds(t.throw(1, 1, "ship")))
        t.play(t.active, "end")
        t.roll()
        t.play(t.active, "end")
    assert attacks == ([False] * 6 + [True]) * 2


def test_ck_39_ck_40_cities_against_active_knights_with_no_chance_to_activate():
    t = arrayed([2, 1, 0, 0], [0, 1, 3, 0])
    t.put_metropolis(0, "trade", NORTH[0])
    t.put_knight(0, "E1.N", level=3)
    t.deal(0, grain=1)
    (battle,) = (event for event in attack(t) if event["kind"] == "barbarians_attacked")
    assert (battle["strength"], battle["contributions"]) == (3, [0, 1, 3, 0])


def test_ck_41_ck_48_an_equal_defence_wins_and_its_strongest_scores_even_without_a_city():
    t = arrayed([2, 1, 0, 0], [1, 0, 2, 0])
    attack(t)
    assert (defenders(t), cities(t)) == ([0, 0, 1, 0], [2, 1, 0, 0])
    assert (t.knight(WAY[3]), t.knight(WAY[5])) == ((0, 1, False), (2, 2, False))


def test_ck_42_those_tied_each_draw_from_a_deck_of_their_choice_from_the_roller_on():
    t = arrayed([1, 1, 1, 1], [2, 1, 0, 2])
    t.next_turn(1)
    t.leave_progress("trade")
    attack(t)
    t.refuses(3, "draw from trade", "progress_deck_empty")
    t.play(3, "draw from science")
    t.chance("show printer")
    t.play(0, "draw from politics")
    t.chance("draw spy")
    assert (defenders(t), t.cards(0), t.game.scores[3]) == ([0] * 4, {"spy": 1}, 3)
    assert t.asked == ("act", [1])


def test_ck_43_ck_44_defender_points_never_run_out_and_need_no_cities():
    t = table()
    for _ in range(9):
        t.put_knight(0, WAY[1], active=True)
        attack(t)
        t.remove_knight(WAY[1])
        t.play(t.active, "end")
    assert defenders(t) == [9, 0, 0, 0]


def test_ck_44_no_cities_and_no_knights_bring_no_reward():
    t = table()
    attack(t)
    assert (t.asked, defenders(t)) == (("act", [0]), [0] * 4)


@pytest.mark.parametrize(
    ("before", "knights", "after"),
    [
        ([1, 1, 1, 1], [0, 0, 0, 0], [0, 0, 0, 0]),
        ([1, 1, 1, 1], [1, 0, 2, 0], [1, 0, 1, 0]),
        ([0, 1, 1, 3], [0, 1, 1, 2], [0, 0, 0, 3]),
    ],
)
def test_ck_45_ck_48_the_weakest_with_a_city_lose_one(before, knights, after):
    t = arrayed(before, knights)
    attack(t)
    assert (cities(t), defenders(t)) == (after, [0] * 4)
    assert not any(piece.get("active") for piece in t.view["pieces"])


def test_ck_25_ck_45_a_metropolis_is_safe_so_the_next_weakest_loses():
    t = arrayed([1, 1, 0, 0], [0, 1, 0, 0])
    t.put_metropolis(0, "trade", NORTH[0])
    for _ in range(2):
        attack(t)
        assert cities(t) == [1, 0, 0, 0]
        t.play(t.active, "end")


def test_ck_15_ck_46_the_owner_picks_a_city_which_loses_its_wall_and_then_produces():
    t = arrayed([0, 3, 0, 0], [0] * 4)
    t.put_metropolis(1, "trade", NORTH[1])
    t.put_wall(1, "A1.N")
    attack(t, 3, 3)
    t.refuses(1, f"pillage {NORTH[1]}", "not_pillageable")
    t.play(1, "pillage A1.N")
    assert (t.pieces(1, "settlement"), t.hand(1), t.game.scores[1]) == ({"A1.N"}, {"brick": 1}, 7)
    stock = t.standing(1)["stock"]
    assert (stock["wall"], stock["settlement"], stock["city"]) == (3, 4, 2)


def test_ck_47_without_a_settlement_piece_the_city_lies_on_its_side_and_is_rebuilt_first():
    t = arrayed([1, 0, 0, 0], [0] * 4)
    t.put(0, "settlement", *SOUTH)
    t.line(0, WAY[3:5])
    before = t.standing(0)["stock"]
    attack(t, 3, 3)
    assert (t.hand(0), t.game.scores[0], t.standing(0)["stock"]) == ({"brick": 1}, 6, before)
    assert t.view["barbarians"]["strength"] == 0
    t.deal(0, paper=1, **CITY)
    t.refuses(0, "improve science", "no_city")
    t.refuses(0, "city E1.S", "rebuild_first")
    use(t, "medicine")
    assert t.targets(0, "city") == {"A1.N"}
    t.play(0, "city A1.N")
    assert (t.game.scores[0], t.standing(0)["stock"]) == (7, before)
    t.deal(0, **SETTLEMENT)
    t.refuses(0, f"settlement {WAY[3]}", "no_piece")


def test_ck_111_with_nasty_a_knight_held_back_does_not_count_and_stays_active():
    t = arrayed([1, 1, 1, 0], [2, 0, 1, 0], nasty=True)
    t.next_turn(1)
    attack(t)
    t.play(2, "done")
    t.play(0, f"hold back {WAY[3]}")
    assert (cities(t), t.knight(WAY[3]), t.knight(WAY[5])) == (
        [0, 0, 1, 0],
        (0, 2, True),
        (2, 1, False),
    )
