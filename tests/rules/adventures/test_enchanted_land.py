"""The crossing, roaming and dragons. LANE is a shortest way from home to the LANDING."""

from collections import Counter

import pytest

import landnam
from tests.rules.base.positions import CITY, ROAD, SETTLEMENT
from tests.rules.knights.positions import (
    KNIGHT,
    assert_unplayable,
    attack,
    found,
    march,
    marches,
    use,
)
from tests.rules.seafarers.positions import SHIP, at_sea, movable, odds
from tests.table import Table

LANE = ["D7.SW", "D6.S", "D6.SW", "E5.NE"]
LANDING = LANE[-1]
LAIR = "D4.S"
HOME = {"A2": 12, "A3": 3, "A4": 8, "A5": 9, "A6": 4, "A7": 6, "B6": 5, "B7": 4, "B8": 10}
HOME |= {"C7": 11, "C8": 9, "C9": 6, "D7": 11, "D8": 10, "E8": 5, "E9": 3, "F8": 8, "G7": 11}
ISLAND = {"D2": 4, "D3": 8, "D4": 3, "E2": 9, "E5": 5, "F1": 10, "F5": 10}
ISLAND |= {"G1": 5, "G2": 2, "G3": 6, "G4": 3}
DESERTS = {"E3", "E4", "F2", "F3", "F4"}


@pytest.fixture
def t():
    t = at_sea("enchanted-land")
    t.start_at(0, LANE[0])
    t.line(0, LANE, "ship")
    t.line(0, [LANE[0], "D7.S"])
    return t


def fight(t, site, strength):
    t.play(0, f"fight {site}")
    return t.chance(f"dragon {strength}")


def lairs(t):
    return {p["at"]: p["level"] for p in t.view["pieces"] if p["kind"] == "lair"}


@pytest.mark.parametrize(("players", "target"), [(3, 21), (4, 18)])
def test_el_1_el_4_el_15_the_board(players, target):
    deals, kinds = set(), ("gold", "fields", "hills", "mountains", "pasture", "forest")
    for seed in range(5):
        view = landnam.new_game("enchanted-land", players, seed=seed).view(None)
        terrain = {land: x["terrain"] for land, x in view["hexes"].items()}
        assert {y: x["number"] for y, x in view["hexes"].items() if x["number"]} == HOME | ISLAND
        for lands, counts in ((HOME, [0, 4, 3, 3, 4, 4]), (ISLAND, [2, 2, 2, 2, 1, 2])):
            assert [[terrain[x] for x in lands].count(kind) for kind in kinds] == counts
        assert {x for x in terrain if terrain[x] == "desert"} == {"A1", *DESERTS}
        assert (terrain["F1"], terrain["G4"], len(terrain)) == ("gold", "gold", 56)
        assert {*view["enchanted"]} == {*ISLAND, *DESERTS}
        harbours = Counter(harbour["good"] for harbour in view["harbours"])
        assert harbours == {None: 3} | dict.fromkeys([*SETTLEMENT, "ore"], 1)
        figures = {p["kind"]: p["at"] for p in view["pieces"] if p["kind"] != "lair"}
        assert (figures, view["target"]) == ({"robber": "A1"}, target)
        deals.add(str(terrain))
    assert len(deals) == 5


def test_el_2_nineteen_dragons_whose_strengths_nobody_knows(t):
    sites = {x["id"] for x in t.layout["sites"] if len({*x["hexes"]} & {*ISLAND, *DESERTS}) == 3}
    assert (lairs(t), len(sites)) == (dict.fromkeys(sites), 19)
    t.put_knight(0, LAIR, "F2.S", active=True)
    t.play(0, f"fight {LAIR}")
    assert odds(t, 19) == {"1": 6, "2": 7, "3": 6}
    t.chance("dragon 3")
    t.play(0, "fight F2.S")
    assert odds(t, 18) == {"1": 6, "2": 7, "3": 5}


def test_el_2_an_observation_gives_no_strength_away(t):
    t.put_knight(0, LAIR, active=True)
    observation = landnam.observe(t.game, 0)
    fights = [observation.imagine(seed=n).copy(manual_chance=False) for n in range(20)]
    assert {game.play(0, f"fight {LAIR}")[0]["strength"] for game in fights} == {1, 2, 3}


def test_el_3_one_of_three_starts_is_coastal_with_a_road_or_a_ship():
    t = Table(3, "enchanted-land", start="founding")
    t.refuses(0, f"settlement {LANDING}", "not_home")
    sites = ("B7.N", "A2.N", "A4.N", "G7.S", "F8.NE", "C8.S")
    for seat, site in zip((0, 1, 2, 2, 1, 0), sites, strict=True):
        t.play(seat, f"{t.asked[0].removeprefix('found_')} {site}")
        assert {x.split()[0] for x in t.legal(seat)} == ({"road", "ship"} if seat else {"road"})
        t.play(seat, min(t.legal(seat)))
    t.refuses(0, "settlement C8.N", "needs_coast")
    assert [(seat, action.split()[0]) for seat, action in found(t)] == [
        (seat, "settlement") for seat in range(3)
    ]
    assert [*t.game.scores] == [4, 4, 4]


def test_el_5_only_settlements_and_ships_on_its_coast(t):
    t.deal(0, **KNIGHT)
    t.refuses(0, f"knight {LANDING}", "enchanted")
    t.deal(0, **SETTLEMENT)
    t.play(0, f"settlement {LANDING}")
    for cost, action in ((ROAD, "road E5/E"), (CITY, f"city {LANDING}")):
        t.deal(0, **cost)
        t.refuses(0, action, "enchanted")
    use(t, "medicine")
    assert t.targets(0, "city") == t.ids(LANE[0])
    t.play(0, f"city {LANE[0]}")
    t.deal(0, **SHIP)
    t.play(0, "ship E5/E", "end")
    t.lay("E5", "hills", 5)
    t.roll(5)
    assert t.hand(0) == {"brick": 1}


def test_el_6_el_8_one_knight_crosses_never_returns_and_frees_the_ships(t):
    t.put_knight(0, "D7.S", LANE[1], active=True)
    march(t, "D7.S", LANDING)
    assert t.knight(LANDING) == (0, 1, False)
    assert t.links(LANE)[2] in movable(t)
    t.line(0, [LANDING, "E5.N"], "ship")
    assert marches(t, LANE[1]) == t.ids("D7.S", LANE[2])


def test_el_6_a_displaced_knight_does_not_retreat_onto_the_island(t):
    t.put_knight(0, LANE[2])
    t.line(1, [LANE[2], "D6.NW"], "ship")
    t.next_turn(1)
    t.roll()
    use(t, "intrigue", f"oust {LANE[2]}", seat=1)
    assert t.targets(0, "march") == t.ids(LANE[1], "D7.S")


@pytest.mark.parametrize(("owner", "landings"), [(0, ["E5.N", "E5.SE"]), (1, [])])
def test_el_7_a_settlement_at_the_landing(t, owner, landings):
    t.put(owner, "settlement", LANDING)
    t.put_knight(0, "D7.S", active=True)
    assert marches(t, "D7.S") == t.ids(*LANE[1:3], *landings)


@pytest.mark.parametrize(("level", "may"), [(1, True), (2, False)])
def test_el_7_a_knight_at_the_landing(t, level, may):
    t.put_knight(1, LANDING, level=level)
    t.put_knight(0, "D7.S", level=2, active=True)
    assert (t.at(LANDING) in marches(t, "D7.S")) == may


def test_el_8_three_steps_to_an_inland_place_and_not_past_opponents(t):
    t.put_knight(0, LANDING, active=True)
    assert marches(t, LANDING) == t.ids(LAIR, "E5.S", "E4.SE", "D3.SE", "F4.SE")
    t.put(1, "settlement", "E5.N")
    assert marches(t, LANDING) == t.ids("E5.S", "E4.SE", "F4.SE")
    t.put_knight(1, "E5.S")
    assert marches(t, LANDING) == set()


def test_el_9_the_displacer_puts_the_weaker_knight_anywhere_on_the_island(t):
    t.put_knight(0, LANDING, level=2, active=True)
    t.put_knight(1, LAIR, active=True)
    march(t, LANDING, LAIR)
    sites = {x["id"] for x in t.layout["sites"] if {*x["hexes"]} & {*ISLAND, *DESERTS}}
    assert (t.asked, t.targets(0, "march")) == (("retreat", [0]), sites - {LAIR})
    t.play(0, "march to F1.SW")
    assert t.knight("F1.SW") == (1, 1, True)


def test_el_10_a_fight_is_the_knights_one_action(t):
    t.put_knight(0, LANDING, active=True)
    t.refuses(0, f"fight {LANDING}", "no_lair")
    march(t, LANDING, LAIR)
    t.refuses(0, f"fight {LAIR}", "inactive")
    use(t, "warlord")
    t.refuses(0, f"fight {LAIR}", "just_activated")
    t.next_turn(0)
    t.roll()
    assert {"end", f"fight {LAIR}"} <= t.legal(0)


@pytest.mark.parametrize(("strength", "wins"), [(1, True), (2, True), (3, False)])
def test_el_11_an_equal_or_stronger_knight_wins_a_point(t, strength, wins):
    t.put_knight(0, LAIR, level=2, active=True)
    fight(t, LAIR, strength)
    assert (t.game.scores[0], t.knight(LAIR)) == (1 + wins, (0, 2, False))
    assert lairs(t).get(LAIR, "slain") == ("slain" if wins else 3)


def test_el_12_the_knight_is_promoted_there_and_meets_the_same_dragon_again(t):
    t.put_knight(0, LAIR, active=True)
    fight(t, LAIR, 2)
    use(t, "smith", f"promote {LAIR}")
    t.deal(0, grain=1)
    t.play(0, f"activate {LAIR}")
    t.next_turn(0)
    t.roll()
    t.deal(0, **KNIGHT)
    t.refuses(0, f"promote {LAIR}", "no_fortress")
    (fought,) = t.play(0, f"fight {LAIR}")
    assert (fought["strength"], fought["won"]) == (2, True)


def test_el_12_it_may_chase_the_robber(t):
    t.put_barbarians(attacked=True)
    t.put_robber("D4")
    t.put_knight(0, LAIR, active=True)
    t.play(0, f"chase {LAIR}", "robber A2")
    assert t.robber == "A2"


def test_el_13_only_knights_at_home_defend_and_tire(t):
    posts = ("D7.S", LANE[2], LAIR)
    for level, site in enumerate(posts, 1):
        t.put_knight(0, site, level=level, active=True)
    t.play(0, "end")
    (battle,) = (event for event in attack(t) if event["kind"] == "barbarians_attacked")
    assert battle["contributions"] == [1, 0, 0, 0]
    assert [t.knight(site)[2] for site in posts] == [False, True, True]


def test_el_14_three_cards_do_not_reach_the_island(t):
    t.put_knight(1, LANDING)
    assert_unplayable(t, "intrigue", "no_intrigue")
    assert_unplayable(t, "deserter", "nobody_to_desert")
    t.put_knight(1, "A2.N")
    t.play(0, "play deserter", "target 1", "done")
    assert t.pieces(1, "knight") == t.ids(LANDING)
    use(t, "inventor")
    assert t.targets(0, "swap") == {x for x, number in HOME.items() if number not in (6, 8, 12)}


def test_el_15_six_dragons_win(t):
    for site in list(lairs(t))[:6]:
        assert not t.game.is_over
        t.put_knight(0, site, active=True)
        fight(t, site, 1)
        t.remove_knight(site)
    assert ([*t.game.winners], t.game.scores[0]) == ([0], 7)
    assert t.game.events(None)[-1]["kind"] == "won"
