import pytest

from tests.rules.pirate_islands.sea import Sea, kinds, told


@pytest.mark.parametrize(
    ("players", "course"),
    [
        (3, "G4 G3 F3 E3 D3 C3 B3 A3 A4 B5 C5 D4 E5 F5 G4"),
        (4, "G4 G3 F3 E3 D3 C3 B3 A3 A4 B5 C5 D4 E5 F5 G4"),
        (6, "G4 F4 E4 D3 C4 B4 A4 A5 B6 C6 D5 E6 F6 G5 G4"),
    ],
)
def test_the_fleet_circles_its_course(players, course):
    """SCN-51, SIX-39: with six, once for each pair of players."""
    t, seen = Sea(players), []
    for _ in course.split():
        seen += t.pieces(None, "fleet")
        assert t.view["fleet"] == seen[-1]
        for seat in range(players):
            t.deal(seat)
        t.dice(1, 1)
        while t.asked[0] != "roll":
            t.play(t.active, "end")
    assert seen == course.split()


@pytest.mark.parametrize(("dice", "at"), [((2, 6), "F3"), ((5, 3), "E3"), ((4, 4), "D3")])
def test_it_sails_by_the_lower_die(dice, at):
    """SCN-51."""
    events = Sea().dice(*dice)
    assert told(events, "fleet_sailed") == {"at": at, "steps": min(dice)}
    assert "fleet_attacked" not in kinds(events)


def raided(warships, cities=(), **hand):
    """Seat 0 rolls an 8, and the fleet stops by two buildings of seat 1 with a strength of 2."""
    t = Sea()
    t.arm(1, warships)
    t.put(1, "settlement", "C5.NE")
    t.put(1, "city", *cities)
    t.put(2, "city", "G6.S")
    t.deal(1, **hand)
    t.aim("C5", 2)
    return t, t.dice(6, 2)


def test_a_stronger_fleet_takes_a_card_and_one_for_each_city():
    """SCN-52, SCN-53: whoever rolled, only once, and before production."""
    t, events = raided(1, ("C7.S", "A6.N"), wool=1, ore=3)
    assert told(events, "fleet_attacked") == {"seat": 1, "strength": 2, "warships": 1, "due": 3}
    assert "produced" not in kinds(events)
    assert t.game.chance_outcomes() == {"lose wool": 0.25, "lose ore": 0.75}
    lost = told(t.chance("lose wool"), "plundered")
    assert lost == {"giver": 1, "taker": None, "count": 1, "cards": {"wool": 1}}
    t.chance("lose ore")
    assert kinds(t.chance("lose ore")) == ["plundered", "produced"]
    assert (t.hand(1), t.view["bank"]["ore"]) == ({"ore": 1, "wool": 2}, 18)


def test_a_short_hand_loses_what_it_has():
    """SCN-53."""
    t, _ = raided(0, ("A6.N",), brick=1)
    t.chance("lose brick")
    assert (t.hand(1), t.asked) == ({}, ("act", [0]))


def test_equal_strength_does_nothing():
    """SCN-52."""
    t, events = raided(2, brick=1)
    assert told(events, "fleet_attacked")["due"] == 0
    assert (t.hand(1), t.asked) == ({"brick": 1}, ("act", [0]))


def test_a_weaker_fleet_pays_any_card_that_the_bank_has():
    """SCN-52, SCN-53."""
    t, events = raided(3, ore=19)
    assert (told(events, "fleet_attacked")["due"], t.asked) == (0, ("fleet", [1]))
    t.refuses(1, "take ore", "bank_empty")
    assert told(t.play(1, "take wool"), "took")["cause"] == "fleet"
    assert (t.hand(1), t.asked) == ({"ore": 19, "wool": 1}, ("act", [0]))


def test_ships_and_hexes_on_the_way_draw_no_attack():
    """SCN-53."""
    t = Sea()
    t.sail(1)
    t.aim("C3", 6)
    events = t.dice(6, 6)
    assert (t.view["fleet"], kinds(events)) == (
        "C3",
        ["rolled", "fleet_sailed"],
    )


def test_two_players_at_a_hex_are_attacked_in_turn_from_the_roller():
    """SCN-53."""
    t = Sea(3)
    t.put(1, "settlement", "B5.S")
    t.next_turn(1)
    t.deal(0)
    t.deal(1)
    t.aim("B5")
    assert [e["seat"] for e in t.dice(1, 1) if e["kind"] == "fleet_attacked"] == [1, 0]


@pytest.mark.parametrize(("warships", "cards", "ask"), [(0, 8, "act"), (2, 7, "discard")])
def test_cards_lost_or_won_count_for_a_seven(warships, cards, ask):
    """SCN-53."""
    t = Sea()
    t.arm(0, warships)
    t.deal(0, ore=cards)
    t.aim("B5")
    t.dice(1, 6)
    t.play(0, "take ore") if warships else t.chance("lose ore")
    assert t.asked == (ask, [0])


def test_no_ship_comes_or_goes_beside_the_fleet():
    """SCN-54."""
    t = Sea()
    t.put(0, "ship", "A4/SE", "A4/SW")
    t.begin("A4")
    t.deal(0, lumber=2, wool=2, brick=1)
    t.refuses(0, "ship A3/E", "fleet_near")
    t.refuses(0, "move ship A4/SW", "fleet_near")
    t.play(0, "ship A3/SE")
    t = Sea()
    t.begin("B5")
    t.deal(0, lumber=1, wool=1, brick=1)
    t.refuses(0, "ship B5/E", "fleet_near")
    t.play(0, "road B5/E")


def test_a_seven_robs_anyone_or_nobody():
    """SCN-55."""
    t = Sea()
    t.deal(2, ore=8)
    t.deal(3, wool=1)
    t.dice(3, 4)
    t.play(2, *["discard ore"] * 4)
    assert (t.asked, t.legal(0)) == (("rob_anyone", [0]), {"rob 2", "rob 3", "done"})
    t.play(0, "rob 3")
    t.chance("draw wool")
    assert t.hand(0) == {"wool": 1}


@pytest.mark.parametrize(("water", "attacked"), [("D3", []), ("C4", [2])])
def test_with_six_one_hex_is_safe(water, attacked):
    """SIX-40."""
    t = Sea(6)
    t.put(2, "settlement", "C3.SE")
    t.aim(water)
    assert [e["seat"] for e in t.dice(1, 1) if e["kind"] == "fleet_attacked"] == attacked
