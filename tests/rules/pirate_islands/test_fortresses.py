import pytest

from tests.rules.pirate_islands.sea import RED, Sea, kinds, told

CITIES = ("C8.N", "E8.N", "A6.N", "G6.S")


def at_the_gate(warships, strength=3, players=4, **options):
    t = Sea(players, **options)
    t.put(0, "ship", *RED[1:]) if players < 5 else t.sail(0)
    t.arm(0, warships)
    t.weaken(0, strength)
    t.begin("E3" if players < 5 else "E4")
    return t


def offered(t, seat):
    s = t.game.engine.state
    return [choice["key"] for choice in s.rules.choices(s, seat)]


def test_an_attack_needs_a_whole_line_and_may_follow_its_last_ship():
    """SCN-56, SCN-57."""
    t = Sea()
    t.put(0, "ship", *RED[1:8])
    t.begin()
    t.refuses(0, "attack fortress", "line_short")
    assert "attack" not in offered(t, 0)
    t.deal(0, lumber=1, wool=1)
    t.play(0, "ship A1/NE")
    assert {"attack fortress", "end"} <= t.legal(0)
    assert t.choice(0, "attack")["widget"] == "options"
    t.next_turn(0)
    t.refuses(0, "attack fortress", "roll_first")


@pytest.mark.parametrize(("die", "sunk"), [(1, 0), (3, 0), (4, 1), (5, 2), (6, 2)])
def test_an_attack_compares_warships_with_one_die(die, sunk):
    """SCN-56, SCN-57: it ends the turn, moves no fleet and produces nothing."""
    t = at_the_gate(4, strength=2)
    t.play(0, "attack fortress")
    assert t.game.chance_outcomes() == {f"die {face}": 1 / 6 for face in range(1, 7)}
    events, left = t.chance(f"die {die}"), 2 if sunk else 1
    assert kinds(events) == ["fortress_attacked", "turn_began"]
    facts = {"seat": 0, "die": die, "warships": 4, "sunk": sunk, "strength": left}
    assert told(events, "fortress_attacked") == facts
    assert t.pieces(0, "ship") == t.ids(*RED[: 9 - sunk])
    assert t.standing(0)["stock"]["ship"] == 6 + sunk
    assert [t.counter(seat, "fortress") for seat in range(4)] == [left, 3, 3, 3]
    assert (t.counter(0, "warships"), t.view["fleet"], t.asked) == (4, "E3", ("roll", [1]))


def test_the_third_win_makes_the_fortress_a_settlement():
    """SCN-45, SCN-58: it scores, produces and can become a city."""
    t = at_the_gate(2, strength=1)
    t.put(0, "settlement", *CITIES[:3])
    assert t.standing(0)["stock"]["settlement"] == 0
    events = t.attack(0, 1)
    assert kinds(events) == ["fortress_attacked", "fortress_taken", "built", "turn_began"]
    assert told(events, "fortress_taken") == {"seat": 0, "at": t.at("A1.N")}
    assert (t.standing(0)["points"], t.standing(0)["stock"]["settlement"]) == (5, 0)
    assert (t.pieces(0, "fortress"), t.view["fleet"]) == (set(), "E3")
    t.aim("E3", 5)
    t.dice(5, 6)
    assert t.asked == ("gold", [0])
    t.play(0, "take ore")
    t.play(1, "end")
    for seat in (2, 3):
        t.begin()
        t.play(seat, "end")
    t.begin()
    t.refuses(0, "attack fortress", "already_taken")
    t.deal(0, grain=2, ore=3)
    t.play(0, "city A1.N")


def test_a_fortress_that_stands_produces_nothing():
    """SCN-45."""
    t = Sea()
    t.aim("E3", 5)
    t.dice(5, 6)
    assert (t.asked, t.hand(0)) == (("act", [0]), {})


def test_points_do_not_win_without_the_fortress():
    """SCN-42, SCN-58: the attack that takes it wins before the turn ends."""
    t = at_the_gate(7, strength=1)
    t.put(0, "city", *CITIES)
    t.put(0, "settlement", "C6.S")
    t.deal(0, lumber=1, brick=1, wool=1, grain=1)
    t.play(0, "settlement A2.NE")
    assert (t.standing(0)["points"], t.game.is_over) == (11, False)
    assert kinds(t.attack(0, 6))[-2:] == ["built", "won"]
    assert t.game.winners == [0]


def test_the_fortress_does_not_win_without_points():
    """SCN-42."""
    t = at_the_gate(7, strength=1)
    t.put(0, "city", *CITIES[:3])
    t.put(0, "settlement", CITIES[3])
    t.attack(0, 6)
    assert (t.standing(0)["points"], t.game.is_over) == (9, False)


def test_the_fleet_leaves_with_the_last_fortress():
    """SCN-58."""
    t = at_the_gate(7, strength=1)
    for seat in (1, 2, 3):
        t.weaken(seat, 0)
    assert "fleet_left" in kinds(t.attack(0, 6))
    assert (t.view["fleet"], t.pieces(None, "fleet")) == (None, set())
    assert kinds(t.dice(1, 1)) == ["rolled"]
    t.deal(1, lumber=1, wool=1)
    assert kinds(t.play(1, "ship C5/SW")) == ["paid", "built"]


def test_the_second_of_a_pair_may_attack():
    """SIX-41: it ends that part."""
    t = at_the_gate(7, players=6)
    t.sail(3)
    t.arm(3, 7)
    t.attack(0, 1)
    assert t.asked == ("paired", [3])
    t.attack(3, 1)
    assert (t.counter(3, "fortress"), t.asked) == (2, ("roll", [1]))


def test_nobody_attacks_in_the_special_building_phase():
    t = at_the_gate(7, players=5, extra_turn="special-build")
    t.sail(1)
    t.deal(1, ore=2)
    t.attack(0, 1)
    t.refuses(1, "attack fortress", "only_building")


def test_an_attack_ends_the_turn_for_other_rules_too():
    """Best Friends and the helpers join the game, and each hears once that the turn is over."""
    for options in ({"helpers": "tiles"}, {"best_friends": "big-box"}):
        ended, attacked = at_the_gate(7, **options), at_the_gate(7, **options)
        ended.play(0, "end")
        attacked.attack(0, 1)
        attacked.weaken(0, 3)
        assert attacked.game.engine.state.rows == ended.game.engine.state.rows
