import random

import pytest

import landnam
from tests.rules.pirate_islands.sea import GAME, RED, Sea, kinds, told


def rich(ships=1, fleet="E3"):
    t = Sea()
    t.put(0, "ship", *RED[1:ships])
    t.begin(fleet)
    t.deal(0, lumber=9, wool=9, brick=4, grain=5, ore=3)
    return t


def berths(t, ship):
    (pick,) = (x for x in t.choice(0, "move_ship")["picks"] if x["target"] == t.at(ship))
    return {second["target"] for second in pick["then"]}


def test_a_line_goes_on_from_its_end_and_never_branches():
    """SCN-46."""
    t = rich()
    assert t.earns(0, "ship") == {t.at("A4/E"): ["line"], t.at("A4/SE"): ["line"]}
    assert t.earns(0, "road") == {}
    t.play(0, "ship A4/SE", "ship A4/SW")
    assert set(t.earns(0, "ship")) == set(t.campaign(0)["ahead"][0]) == t.ids("A3/E", "A3/SE")
    t.refuses(0, "ship A4/E", "not_next")
    t.refuses(0, "ship B4/E", "off_course")
    assert (t.campaign(0)["ships"], len(t.campaign(0)["ahead"])) == (3, 6)


def test_a_line_is_not_continued_from_another_building():
    """SCN-47."""
    t = rich(1)
    t.put(0, "settlement", "A5.NW")
    t.refuses(0, "ship A4/NE", "not_next")
    t.play(0, "ship A4/SE")
    t.refuses(0, "ship A4/NE", "not_next")


def test_a_line_stops_at_the_fortress():
    """SCN-46."""
    t = rich(9)
    t.refuses(0, "ship A1/NW", "off_course")
    assert t.campaign(0) == {"ships": 9, "ahead": []}


@pytest.mark.parametrize("ships", [1, 2, 4])
def test_an_opposing_settlement_does_not_stop_a_line(ships):
    """SCN-47."""
    t = rich(ships)
    t.put(1, "settlement", "A5.NW")
    for link in RED[ships:5]:
        fast, slow = t.placements(0, "ship")
        assert fast == slow
        t.play(0, f"ship {link}")
    assert t.campaign(0)["ships"] == 5


def test_other_ships_keep_to_the_home_coast_and_off_the_line():
    """SCN-48."""
    t = rich(2)
    t.refuses(0, "ship A5/NW", "not_next")
    t.play(0, "ship B5/E", "ship B5/SE")
    t.refuses(0, "ship B5/SW", "off_course")
    assert t.campaign(0)["ships"] == 2
    assert set(t.earns(0, "ship")) == t.ids("A4/NE")


def test_a_coastal_ship_cannot_hang_on_the_line_past_an_opposing_piece():
    """SCN-48: neither an opponent's ship nor one's own road moors it."""
    for seat, kind in ((1, "ship"), (0, "road"), (1, "settlement")):
        t = rich(2)
        t.put(seat, kind, "A5.N" if kind == "settlement" else "A5/NE")
        t.refuses(0, "ship A5/NW", "not_next")


def test_nothing_else_is_built_on_a_course():
    """SCN-48."""
    t = rich()
    t.put(0, "settlement", "G5.NW")
    t.refuses(0, "ship G4/E", "on_a_course")
    t.refuses(0, "road G4/E", "on_a_course")
    t.put(0, "settlement", "A5.NW")
    t.refuses(0, "road A4/E", "on_a_course")


def test_a_founding_ship_may_be_the_next_of_the_line():
    """SCN-48."""
    t = Sea(start="founding")
    t.play(0, "settlement A5.NW")
    assert t.targets(0, "ship") == t.ids("A4/E", "A5/NW")
    t.play(0, "ship A4/E")
    assert t.campaign(0)["ships"] == 2


def test_the_ships_that_the_line_needs_are_kept_for_it():
    t = rich(2)
    t.put(0, "settlement", "C8.N")
    t.put(0, "ship", "C8/NE", "C8/E", "C8/SE", "D7/E", "E8/NE")
    t.play(0, "ship E8/E")
    t.refuses(0, "ship E8/SE", "kept_for_line")
    t.play(0, "ship A4/NE")


def test_only_the_last_ship_of_a_line_moves():
    """SCN-48."""
    t = rich(1)
    t.refuses(0, "move ship A5/SW", "holds_line")
    t = rich(3)
    t.refuses(0, "move ship A4/E", "holds_line")
    assert berths(t, "A4/NE") == t.ids("B5/E")
    t.play(0, "move ship A4/NE", "move to B5/E")
    assert t.campaign(0)["ships"] == 2


def test_a_coastal_ship_may_move_into_the_line():
    """SCN-48."""
    t = rich(2)
    t.put(0, "ship", "B5/E")
    assert berths(t, "B5/E") == t.ids("A4/NE")
    t.play(0, "move ship B5/E")
    assert t.earns(0, "place_ship") == {t.at("A4/NE"): ["line"]}
    t.play(0, "move to A4/NE")
    assert t.campaign(0)["ships"] == 3


def test_a_coastal_ship_with_nowhere_to_go_stays():
    t = rich(9)
    t.put(0, "ship", "B5/E")
    t.refuses(0, "move ship B5/E", "no_berth")


def test_a_warship_moves_only_within_the_line():
    """SCN-48."""
    t = rich(2)
    t.arm(0, 2)
    t.play(0, "move ship A4/E")
    t.refuses(0, "move to B5/E", "warship_stays")
    t.play(0, "move to A4/SE")
    assert t.warships(0) == t.ids("A5/SW", "A4/SE")
    t = rich(3)
    t.put(0, "settlement", "C8.N")
    t.arm(0, 3)
    t.refuses(0, "move ship A4/NE", "warship_stays")
    t.play(0, "ship C8/NE")


def test_overseas_only_the_own_beachhead_is_settled():
    """SCN-49."""
    t = rich(5)
    t.refuses(0, "settlement A2.NE", "no_road")
    t.play(0, "ship A3/NW", "ship A2/NE", "ship A2/NW")
    t.refuses(0, "settlement A2.NW", "not_beachhead")
    t.play(0, "settlement A2.NE", "city A2.NE")
    assert (t.standing(0)["points"], t.pieces(0, "beachhead")) == (3, set())
    t = Sea()
    t.sail(1, 6)
    t.put(1, "settlement", "D2.N")
    t.begin("G3")
    t.play(0, "end")
    t.begin("G3")
    t.deal(1, lumber=1, brick=1)
    t.refuses(1, "road D2/NW", "on_a_course")
    t.put(1, "settlement", "B1.S")
    t.refuses(1, "road B1/SW", "roads_at_home")


def test_a_knight_arms_the_first_ordinary_ship():
    """SCN-50: before the roll too, and one card a turn."""
    t = Sea()
    t.put(0, "ship", "B5/E", "A4/E")
    t.give_cards(0, knight=3)
    events = t.play(0, "play knight")
    assert kinds(events) == ["card_played", "ship_armed"]
    assert told(events, "ship_armed") == {"seat": 0, "at": t.at("A5/SW"), "warships": 1}
    assert (t.warships(0), t.warships(1), t.asked) == (t.ids("A5/SW"), set(), ("roll", [0]))
    t.refuses(0, "play knight", "one_per_turn")
    t.next_turn(0)
    assert told(t.play(0, "play knight"), "ship_armed")["at"] == t.at("A4/E")
    assert (t.warships(0), t.counter(0, "warships")) == (t.ids("A5/SW", "A4/E"), 2)
    t.refuses(0, "play knight", "all_armed")
    assert t.view["piles"]["development"] == 22


def test_the_played_knights_form_a_new_deck_once_it_has_run_out():
    t = Sea(3)
    t.sail(0, 2)
    t.give_cards(0, knight=13, monopoly=2, road_building=2, year_of_plenty=2)
    t.play(0, "play knight")
    t.next_turn(0)
    t.play(0, "play knight")
    t.begin()
    t.deal(0, wool=1, grain=1, ore=1)
    t.buy(0, "knight")
    assert t.view["piles"]["development"] == 0
    assert told(t.play(0, "end"), "knights_returned") == {"knights": 2}
    assert (t.view["piles"]["development"], t.counter(0, "warships")) == (2, 2)
    t.give_cards(1, knight=2)
    t.begin()
    assert "knights_returned" not in kinds(t.play(1, "end"))


@pytest.mark.parametrize("players", [3, 6])
def test_in_any_game_a_line_is_unbroken_and_holds_its_warships(players):
    game, chooser = landnam.new_game(GAME, players, seed=players), random.Random(1)
    rules = game.engine.state.rules
    census = rules.census(game.engine.state)
    course = [{x for links in c["ahead"] for x in links} for c in game.view(None)["campaigns"]]
    while game.turn < 120 and not game.is_over:
        seat = game.waiting_for[0]
        actions = game.legal_actions(seat)
        eager = [x for x in actions if x.kind in ("ship", "knight", "attack", "development_card")]
        action = chooser.choice(eager or actions)
        game.play(seat, action)
        if action.kind in ("ship", "move", "attack"):
            view = game.view(None)
            there = [p for p in view["pieces"] if p["at"] in course[seat]]
            assert {(p["kind"], p["seat"]) for p in there} <= {("ship", seat)}
            ships = view["campaigns"][seat]["ships"]
            assert view["players"][seat]["counters"]["warships"] <= ships == 1 + len(there)
    assert rules.census(game.engine.state) == census
