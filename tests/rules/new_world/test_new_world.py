"""New World: its deals, its harbours and its islands."""

from collections import Counter

import pytest

import landnam
from landnam.island.goods import SEA
from tests.rules.printed import (
    FULL_SET,
    assert_printed,
    deals,
    faces,
    harbour_set,
    parts,
    reds_touch,
    varying,
)
from tests.rules.seafarers.positions import corners, land_at, odds, played_out
from tests.table import Table

GAME = "new-world"
KINDS = ("forest", "pasture", "fields", "hills", "mountains")
SMALL = (
    (5, 6, 7, 6, 7, 6, 5),
    {"sea": 19, "forest": 5, "pasture": 5, "fields": 5, "hills": 4, "mountains": 4},
    {2: 1, 3: 3, 4: 3, 5: 3, 6: 2, 8: 2, 9: 3, 10: 3, 11: 2, 12: 1},
)
LARGE = (
    (8, 9, 10, 9, 10, 9, 8),
    dict(sea=21, gold=4, desert=3, **dict.fromkeys(KINDS, 7)),
    {2: 2, 3: 3, 4: 4, 5: 5, 6: 5, 8: 5, 9: 5, 10: 4, 11: 4, 12: 2},
)


def land(t):
    return {name for name, face in t.view["hexes"].items() if face["terrain"] != "sea"}


def coast(t):
    dry = land(t)
    return {x["id"]: set(x["sites"]) for x in t.layout["links"] if len(dry & {*x["hexes"]}) == 1}


def place_all(t):
    """Returns the seat and the good of each harbour."""
    placed = []
    while t.game.chance_outcomes():
        [drawn] = t.chance(min(t.game.chance_outcomes()))
        assert (drawn["kind"], t.asked) == ("harbour_drawn", ("place_harbour", [drawn["seat"]]))
        assert t.active == drawn["seat"]
        t.play(t.active, min(t.legal(t.active)))
        placed.append((drawn["seat"], drawn["good"]))
    return placed


@pytest.mark.parametrize(("players", "board"), [(3, SMALL), (4, SMALL), (5, LARGE), (6, LARGE)])
def test_every_place_is_dealt(players, board):
    """SCN-68, SCN-69, SCN-71, SIX-47, SIX-48"""
    rows, hexes, tokens = board
    grid = "\n".join("? " * length for length in rows)
    assert_printed(GAME, players, grid, ports={}, robber=None, pirate="D1~W")
    games = deals(GAME, players, 12)
    assert len(varying(games)) == sum(rows)
    for game in games:
        terrains, numbers = parts(game)
        assert (terrains, Counter(numbers), reds_touch(game)) == (hexes, tokens, False)
        assert not {("gold", 6), ("gold", 8)} & set(faces(game).values())
        view, s = game.view(None), game.engine.state
        assert len(s.rules.graph.islands(n for n, x in enumerate(s.terrain) if x != SEA)) >= 3
        assert (view["target"], view["ask"]["key"]) == (12, "place_harbour")
        assert {action.kind for action in game.legal_actions(0)} == {"harbour"}
    assert "board" not in game.engine.history.setup.options
    assert players < 5 or game.engine.history.setup.options["extra_turn"] == "paired"


@pytest.mark.parametrize(("players", "mix"), [(3, harbour_set(5)), (6, FULL_SET)])
def test_the_harbours_go_round_the_table_before_the_founding(players, mix):
    """SCN-70, SIX-49"""
    t, count = Table(players, GAME, start="founding"), sum(mix.values())
    assert (odds(t, count), t.view["piles"]["harbour_stack"]) == (mix, count)
    seats, goods = zip(*place_all(t), strict=True)
    assert (list(seats), Counter(goods)) == ([n % players for n in range(count)], mix)
    assert [harbour["good"] or "any" for harbour in t.view["harbours"]] == list(goods)
    assert (t.asked, t.active) == (("found_settlement", [0]), 0)
    while not t.game.turn:
        t.play(t.active, min(t.legal(t.active)))
        while "take ore" in t.legal(t.active):
            t.play(t.active, "take ore")
    assert "harbour_stack" not in t.view["piles"]


def test_the_winner_of_the_roll_places_first_and_founds_first():
    """SCN-70"""
    t = Table(4, GAME, start="founding", roll_for_start=True)
    for die in (1, 2, 6, 3):
        t.chance(f"dice {die} {die}")
    assert [seat for seat, _ in place_all(t)] == [2, 3, 0, 1, 2, 3, 0, 1, 2, 3]
    assert t.asked == ("found_settlement", [2])


def test_a_harbour_is_seen_first_and_goes_on_any_coast_clear_of_the_others():
    """SCN-70, SIX-49"""
    t = Table(4, GAME, start="founding")
    assert t.chance("turn up harbour wool") == [
        {"kind": "harbour_drawn", "seat": 0, "good": "wool"}
    ]
    assert t.view["ask"] == {"key": "place_harbour", "params": {"good": "wool"}}
    sides = coast(t)
    assert (t.targets(0, "harbour"), t.view["piles"]["harbour_stack"]) == (set(sides), 9)
    for link in t.layout["links"]:
        if link["id"] not in sides and link["id"].startswith("D"):
            t.refuses(0, f"harbour {link['id']}", "no_open_coast")
    first = min(sides)
    t.refuses(1, f"harbour {first}", "not_your_move")
    t.refuses(0, "settlement D3.N", "not_now")
    placed = {"kind": "harbour_placed", "seat": 0, "at": first, "good": "wool"}
    assert t.play(0, f"harbour {first}") == [placed]
    assert odds(t, 9) == {"any": 5, "lumber": 1, "brick": 1, "grain": 1, "ore": 1}
    t.chance("turn up harbour any")
    clear = {side for side, ends in sides.items() if not ends & sides[first]}
    assert (t.targets(1, "harbour"), len(sides) - len(clear)) == (clear, 3)
    t.refuses(1, f"harbour {first}", "no_open_coast")


def test_a_harbour_serves_whoever_builds_there_and_counts_for_the_harbourmaster():
    """SCN-70"""
    t = Table(4, GAME, start="founding", harbourmaster=True)
    place_all(t)
    harbour = next(x for x in t.view["harbours"] if x["good"] == "lumber")
    t.play(0, f"settlement {min(coast(t)[harbour['link']])}")
    assert [t.game.view(seat)["me"]["rates"]["lumber"] for seat in range(4)] == [2, 4, 4, 4]
    assert (t.standing(0)["counters"]["harbour_points"], t.view["target"]) == (1, 13)


@pytest.mark.parametrize("players", [4, 6])
def test_players_start_anywhere_and_each_other_island_is_worth_a_point(players):
    """SCN-67, SIX-47"""
    t = Table(players, GAME, start="founding")
    place_all(t)
    assert t.targets(0, "settlement") == corners(t, land(t))
    with t.editing() as s:
        del s.stack[1:]
        s.settle()
    dry = [t.game.engine.state.rules.graph.hex_index[name] for name in land(t)]
    graph = t.game.engine.state.rules.graph
    shore = set().union(*coast(t).values())
    first, second, third, *_ = (
        sorted(corners(t, [graph.hex_names[n] for n in island]) & shore)
        for island in graph.islands(dry)
    )
    t.start_at(0, first[0], second[0])
    t.roll()
    assert land_at(t, 0, third[0]) == 1
    far = next(x for x in first if not any({x, first[0]} <= ends for ends in coast(t).values()))
    assert land_at(t, 0, far) == 0


def test_knights_raise_the_target_by_two():
    """SCN-6"""
    assert landnam.new_game(GAME, 4, knights=True).view(None)["target"] == 14


@pytest.mark.parametrize(
    ("players", "options"),
    [(3, {"knights": True}), (4, {"helpers": "tiles"}), (6, {"best_friends": "classic"})],
)
def test_a_whole_game_has_every_harbour_on_its_own_piece_of_coast(players, options):
    game = played_out(GAME, players, **options)
    links = {harbour["link"] for harbour in game.view(None)["harbours"]}
    ends = {end for x in game.layout["links"] if x["id"] in links for end in x["sites"]}
    assert len(ends) == (20 if players < 5 else 22)
