"""Dry fields, digging, and knights on the small islands.

LANE leads from the home coast over open sea to the gold at F2.
"""

from collections import Counter

import pytest

import landnam
from tests.rules.base.positions import ROAD, SETTLEMENT, kinds
from tests.rules.knights.positions import attack, found, march, marches, rates, use
from tests.rules.seafarers.positions import SHIP, at_sea, movable
from tests.table import Table

SITES = ["C3", "D3", "D4", "C5", "B5", "A5", "A6", "B7", "C7"]
LANE = ["D3.S", "E3.SE", "E3.S"]
DRY = {"A1": 6, "A2": 5, "A3": 3, "B1": 10, "B3": 12, "C2": 4}


@pytest.fixture
def t():
    t = at_sea("great-canal")
    t.start_at(0, LANE[0])
    t.line(0, LANE, "ship")
    return t


def dig(t, *lands):
    """Seats 2 and 3 share the points."""
    for land in lands:
        t.put_knight(2, f"{land}.NW", active=True)
        t.put_knight(3, f"{land}.SE", active=True)
        t.remove_knight(f"{land}.NW", f"{land}.SE")


def chits(t):
    return [player["sources"]["canal"] for player in t.view["players"]]


def next_roll(t, number):
    t.play(t.active, "end")
    return t.roll(number)


@pytest.mark.parametrize(("players", "target"), [(3, 21), (4, 18)])
def test_can_1_can_5_can_18_the_board(players, target):
    deals = set()
    for seed in range(10):
        game = landnam.new_game("great-canal", players, seed=seed)
        view = game.view(None)
        faces = {land: (x["terrain"], x["number"]) for land, x in view["hexes"].items()}
        by_terrain = {x: {y for y in faces if faces[y][0] == x} for x, _ in faces.values()}
        assert {land: faces[land][1] for land in by_terrain["fields"]} == DRY
        assert by_terrain["mountains"] == {"B4", "B6", "C6", "D5", "E6"}
        assert by_terrain["desert"] == {"B2", "E2", "G4", "G6"}
        assert (faces["F2"], faces["G5"], faces["D6"][0]) == (("gold", 8), ("gold", 8), "sea")
        counts = [len(by_terrain[x]) for x in ("sea", "gold", "hills", "pasture", "forest")]
        assert (counts, len(faces)) == ([19, 2, 4, 5, 4], 49)
        tokens = "2 3 3 3 4 4 4 5 5 5 6 6 6 8 8 9 9 9 10 10 10 11 11 12 8 8"
        assert Counter(str(n) for _, n in faces.values() if n) == Counter(tokens.split())
        for link in game.layout["links"]:
            assert sum(faces[land][1] in (6, 8) for land in link["hexes"]) < 2
        assert view["pieces"] == [{"kind": "robber", "at": "B2", "seat": None}]
        assert (view["target"], view["canal"]["course"]) == (target, ["B2", *SITES, "D6"])
        deals.add(str(faces))
    assert len(deals) == 10


def test_can_1_the_harbours(t):
    special = {"E2/W": "brick", "E2/NE": "lumber", "G4/NW": "ore", "G6/NE": "wool"}
    harbours = special | dict.fromkeys(("A5/NE", "B7/NE", "B7/SE", "D7/SE"))
    shown = {harbour["link"]: harbour["good"] for harbour in t.view["harbours"]}
    assert shown == {t.at(link): good for link, good in harbours.items()}


def test_can_2_can_11_can_17_the_fields_are_dry_for_all_but_irrigation_until_the_end(t):
    t.put(0, "city", "A1.NE")
    use(t, "irrigation")
    use(t, "inventor")
    assert not t.targets(0, "swap") & {*DRY, "F2", "G5"}
    while t.asked[0] != "act":
        t.play(0, min(t.legal(0)))
    t.lay("D3", number=2)
    next_roll(t, 6)
    assert t.hand(0) == {"grain": 4}
    dig(t, *SITES[:8])
    next_roll(t, 6)
    assert t.hand(0) == {"grain": 6}
    use(t, "inventor", seat=2)
    assert "A2" in t.targets(2, "swap")


def test_can_3_settlement_city_settlement():
    placed = found(Table(3, "great-canal", start="founding"))
    assert [seat for seat, _ in placed] == [0, 1, 2, 2, 1, 0, 0, 1, 2]
    assert [x.split()[0] for _, x in placed[::3]] == ["settlement", "city", "settlement"]


def test_can_3_can_4_one_start_is_coastal_with_a_ship_and_the_lake_is_no_coast():
    t = Table(3, "great-canal", start="founding")
    t.refuses(0, "settlement F2.N", "not_home")
    assert t.view["ask"]["params"]["condition"] == "coast"
    for seat, action in zip(
        (0, 1, 2, 2, 1, 0),
        ("D6.N", "A6.N", "B7.SE", "D4.S", "E7.S", "B4.S"),
        strict=True,
    ):
        t.play(seat, f"{'city' if t.asked[0] == 'found_city' else 'settlement'} {action}")
        assert {text.split()[0] for text in t.legal(seat)} == {"ship" if seat else "road"}
        t.play(seat, min(t.legal(seat)))
    assert t.view["ask"]["params"] == {"round": 3, "rounds": 3, "condition": "coast"}
    t.refuses(0, "settlement B2.N", "needs_coast")
    t.refuses(0, "settlement D6.S", "needs_coast")
    t.play(0, "settlement A1.NE")
    assert t.hand(0) == {"grain": 2}
    t.refuses(0, "road A1/E", "needs_ship")
    t.play(0, "ship A1/NE")
    assert t.at("B2.S") in t.targets(1, "settlement")
    assert "condition" not in t.view["ask"]["params"]


def test_can_4_no_ships_on_the_lake_or_the_basin(t):
    t.put(0, "settlement", "D6.N", "B2.N")
    dig(t, *SITES[:8])
    t.deal(0, **SHIP)
    t.refuses(0, "ship D6/NE", "inland_water")
    t.refuses(0, "ship B2/NE", "inland_water")


def test_can_6_can_15_nothing_is_built_on_the_small_islands(t):
    t.deal(0, ore=1, **SETTLEMENT)
    t.refuses(0, f"knight {LANE[2]}", "home_only")
    t.refuses(0, f"settlement {LANE[2]}", "small_island")
    t.put(0, "settlement", "F2.N")
    t.deal(0, **ROAD)
    t.refuses(0, "road F2/NE", "small_island")


@pytest.mark.parametrize(("other", "points"), [(0, [2, 0, 0, 0]), (1, [1, 1, 0, 0])])
def test_can_7_the_second_active_knight_digs(t, other, points):
    t.put_knight(other, "C3.N", level=3, active=True)
    t.put_knight(0, "C3.SW")
    assert chits(t) == [0] * 4
    t.deal(0, grain=1)
    t.play(0, "activate C3.SW")
    assert (chits(t), t.view["canal"]["undug"]) == (points, SITES[1:])
    assert (t.knight("C3.N")[2], t.knight("C3.SW")[2]) == (True, True)
    t.put_knight(2, "C3.NE", active=True)
    assert chits(t) == points


def test_can_8_a_warlord_shares_with_an_opponent_who_was_there(t):
    t.put_knight(1, "C7.N", active=True)
    t.put_knight(0, "C7.S", "C7.SE")
    use(t, "warlord")
    assert chits(t) == [1, 1, 0, 0]


def test_can_8_a_deserter_digs_for_his_new_owner(t):
    t.put_knight(1, "C3.N", active=True)
    t.put_knight(2, "A1.N", active=True)
    t.line(0, ["C3.SW", "C3.NW"])
    use(t, "deserter", "target 2", "knight C3.SW")
    assert chits(t) == [1, 1, 0, 0]


def test_can_8_a_retreat_digs_on_another_players_turn(t):
    t.put_knight(1, "C3.N", "C2.N", active=True)
    t.line(1, ["C2.N", "C2.NE"])
    t.line(0, ["C2.N", "C2.NW"])
    use(t, "intrigue", "oust C2.N")
    assert chits(t) == [0, 2, 0, 0]


def test_can_9_one_activation_digs_two_sites_which_still_produce(t):
    t.lay("D3", "hills", 9)
    t.put_knight(1, "C3.N", "D3.SE", active=True)
    t.put_knight(0, "C3.S")
    t.deal(0, grain=1)
    t.play(0, "activate C3.S")
    next_roll(t, 9)
    assert (chits(t), t.hand(0)) == ([2, 2, 0, 0], {"brick": 1})


def test_can_10_the_eighth_site_finishes_it_and_the_ninth_pays_nobody(t):
    dig(t, *SITES[2:])
    assert t.face("B2")[0] == "desert"
    dig(t, "D3", "C3")
    assert (t.face("B2")[0], t.view["canal"]["undug"], chits(t)) == ("sea", [], [0, 0, 8, 8])


def test_can_10_the_last_two_dug_at_once_both_pay(t):
    dig(t, *SITES[2:])
    t.put_knight(0, "C3.S", "C3.SE")
    assert kinds(use(t, "warlord"))[-3:] == ["dug", "dug", "canal_finished"]
    assert chits(t) == [4, 0, 7, 7]


def test_can_11_the_flood_moves_the_robber_for_good_but_not_the_merchant(t):
    t.put(0, "settlement", "B2.N")
    use(t, "merchant", "merchant to B2")
    dig(t, *SITES[:8])
    assert (t.robber, t.pieces(0, "merchant"), t.holder("merchant")) == ("E2", {"B2"}, 0)
    assert rates(t) == {}
    use(t, "merchant")
    t.refuses(0, "merchant to B2", "no_stall")
    t.play(0, "merchant to A1")
    t.put_barbarians(attacked=True)
    next_roll(t, 7)
    t.refuses(1, "robber B2", "not_land")


def test_can_11_can_12_a_gold_digger_earns_one_card_for_each_hex_until_the_end(t):
    t.lay("D3", number=2)
    t.put_knight(0, LANE[1], active=True)
    march(t, LANE[1], LANE[2])
    t.put_knight(0, "F2.S", "G5.N", level=2)
    t.improve(0, science=3)
    next_roll(t, 8)
    t.play(0, "take ore", "take wool")
    assert t.asked == ("act", [1])
    t.put_robber("F2")
    next_roll(t, 8)
    assert t.view["ask"] == {"key": "gold", "params": {"left": 1}}
    assert t.play(0, "take ore")[0]["cause"] == "gold"
    dig(t, *SITES[:8])
    next_roll(t, 8)
    assert t.asked == ("aqueduct", [0])


@pytest.mark.parametrize(("robber", "cause"), [("B2", "drought"), ("B3", "robber")])
def test_can_2_a_dry_field_is_blocked_once_even_with_the_robber_on_it(t, robber, cause):
    t.put_robber(robber)
    blocked = [x for x in next_roll(t, 12) if x["kind"] == "blocked"]
    assert blocked == [{"kind": "blocked", "at": "B3", "cause": cause}]


def test_can_8_the_view_counts_the_digs(t):
    for dug, land in enumerate(SITES[:8]):
        assert (t.view["canal"]["dug"], t.view["canal"]["digs"]) == (dug, 8)
        dig(t, land)
    assert t.view["canal"]["dug"] == 8


def test_can_13_a_knight_has_a_small_islands_harbour_while_he_stays(t):
    t.line(0, ["D3.S", "D3.SW", "E2.NE"], "ship")
    t.put_knight(0, "D3.SW", active=True)
    t.put_knight(0, "A5.N")
    assert rates(t) == {}
    march(t, "D3.SW", "E2.NE")
    dig(t, *SITES[:8])
    assert rates(t) == {"lumber": 2}
    t.put_knight(1, "E2.SE", level=2, active=True)
    t.line(1, ["E2.SE", "E2.NE"], "ship")
    next_roll(t, 2)
    march(t, "E2.SE", "E2.NE", seat=1)
    t.play(0, "march to D3.SW")
    assert (rates(t), rates(t, 1)) == ({}, {"lumber": 2})


def test_can_14_a_knight_on_a_small_island_does_not_defend_but_one_at_sea_does(t):
    t.put_knight(0, LANE[2], level=2, active=True)
    t.put_knight(0, LANE[1], active=True)
    assert movable(t) == set()
    t.line(0, ["D3.S", "D3.SW"])
    assert marches(t, LANE[2]) == t.ids("D3.SW")
    defends = {x["at"]: x["defends"] for x in t.view["pieces"] if x["kind"] == "knight"}
    assert defends == {t.at(LANE[1]): True, t.at(LANE[2]): False}
    t.play(0, "end")
    (battle,) = (event for event in attack(t) if event["kind"] == "barbarians_attacked")
    assert (battle["contributions"], t.knight(LANE[2])) == ([1, 0, 0, 0], (0, 2, False))


def test_can_16_ships_fork_only_at_a_building(t):
    t.deal(0, **SHIP)
    t.refuses(0, "ship E4/SW", "branch")
    assert t.ids("D3/SW", "D3/SE", "F2/E") <= t.targets(0, "ship")
    t.play(0, f"move ship {t.links(LANE)[1]}", "move to E4/SW")
    assert t.at("E4/SW") in t.pieces(0, "ship")


def test_can_7_a_dig_reveals_nothing_so_a_table_may_take_it_back(t):
    t.put_knight(2, "C3.NW", active=True)
    t.put_knight(0, "C3.SE")
    t.deal(0, grain=1)
    happened = set(kinds(t.play(0, "activate C3.SE")))
    assert "dug" in happened
    assert t.game.engine.state.ruleset.is_revocable(happened)
    assert not t.game.engine.state.ruleset.is_revocable(happened | {"discovered"})
