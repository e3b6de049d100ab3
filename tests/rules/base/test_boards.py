"""What is in the box, and the ways to lay it out."""

import math
from collections import Counter
from itertools import combinations

import pytest

import landnam
from landnam.island.board import ANY_GOOD
from tests.rules.base import printed
from tests.rules.base.positions import CARD, GOODS, rolled
from tests.table import Table, place

BOARDS = ("spiral", "beginner", "random", "balanced")


def dealt(players, count, **options):
    return [
        landnam.new_game("base", players, seed=seed, **options).view(None) for seed in range(count)
    ]


def layout_for(players):
    return landnam.new_game("base", players).layout


def neighbours(players):
    return [link["hexes"] for link in layout_for(players)["links"] if len(link["hexes"]) == 2]


def harbours(view):
    assert all(h["rate"] == (2 if h["good"] else 3) for h in view["harbours"])
    return {harbour["link"]: harbour["good"] for harbour in view["harbours"]}


def robber(view):
    return next(piece["at"] for piece in view["pieces"] if piece["kind"] == "robber")


def coast(players=4):
    """An island's coastal paths, clockwise from A1 NW, by their bearing from the centre."""
    layout = layout_for(players)
    points = {p["id"]: (p["x"], p["y"]) for p in layout["sites"] + layout["hexes"]}
    middle = [sum(land[axis] for land in layout["hexes"]) / len(layout["hexes"]) for axis in "xy"]

    def bearing(link):
        x, y = (sum(points[s][i] - middle[i] for s in link["sites"]) for i in (0, 1))
        return math.atan2(y, x)

    links = sorted((link for link in layout["links"] if len(link["hexes"]) == 1), key=bearing)
    names = [link["id"] for link in links]
    return names[names.index("A1/NW") :] + names[: names.index("A1/NW")]


@pytest.mark.parametrize(
    ("players", "rows", "counts"),
    [(n, (3, 4, 5, 4, 3), (54, 72, 30)) for n in (2, 3, 4)]
    + [(n, (3, 4, 5, 6, 5, 4, 3), (80, 109, 38)) for n in (5, 6)],
)
def test_alm_2_the_shape_of_the_island(players, rows, counts):
    layout = layout_for(players)
    by_row = Counter(land["id"][0] for land in layout["hexes"])
    coastal = [link for link in layout["links"] if len(link["hexes"]) == 1]
    assert tuple(by_row.values()) == rows
    assert (len(layout["sites"]), len(layout["links"]), len(coastal)) == counts


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_alm_2_hexes_tokens_and_harbours(players, board):
    (view,) = dealt(players, 1, board=board)
    more = int(players > 4)
    assert Counter(land["terrain"] for land in view["hexes"].values()) == {
        **dict.fromkeys(("forest", "pasture", "fields"), 4 + 2 * more),
        **dict.fromkeys(("hills", "mountains"), 3 + 2 * more),
        "desert": 1 + more,
    }
    assert Counter(land["number"] for land in view["hexes"].values()) == {
        **dict.fromkeys((None, 2, 12), 1 + more),
        **dict.fromkeys((3, 4, 5, 6, 8, 9, 10, 11), 2 + more),
    }
    assert Counter(harbours(view).values()) == {
        **dict.fromkeys(GOODS, 1),
        None: 4 + more,
        "wool": 1 + more,
    }


@pytest.mark.parametrize(("players", "each"), [(2, 19), (3, 19), (4, 19), (5, 24), (6, 24)])
def test_alm_2_cards_and_pieces(players, each):
    (view,) = dealt(players, 1)
    assert view["bank"] == dict.fromkeys(GOODS, each)
    stocks = [player["stock"] for player in view["players"]]
    assert stocks == [{"road": 15, "settlement": 5, "city": 4}] * players


@pytest.mark.parametrize(
    ("players", "knights", "progress", "total"),
    [(3, 14, 2, 25), (4, 14, 2, 25), (5, 20, 3, 34), (6, 20, 3, 34)],
)
def test_alm_3_the_development_deck(players, knights, progress, total):
    t = rolled(players)
    assert t.view["piles"]["development"] == total
    t.deal(0, **CARD)
    t.play(0, "buy development_card")
    assert t.game.chance_outcomes() == {
        "draw knight": knights / total,
        "draw victory_point": 5 / total,
        "draw road_building": progress / total,
        "draw year_of_plenty": progress / total,
        "draw monopoly": progress / total,
    }


@pytest.mark.parametrize("board", ["spiral", "random"])
def test_alm_4_the_desert_lies_anywhere_bare_and_with_the_robber(board):
    views = dealt(4, 150, board=board)
    assert all(v["hexes"][robber(v)] == {"terrain": "desert", "number": None} for v in views)
    assert len({robber(view) for view in views}) == 19


@pytest.mark.parametrize(
    ("players", "tokens", "rings", "spiral"),
    [
        (4, printed.TOKENS, printed.RINGS, printed.SPIRAL),
        (6, printed.LARGE_TOKENS, printed.LARGE_RINGS, printed.LARGE_SPIRAL),
    ],
    ids=["small", "large"],
)
def test_tokens_spiral_inward_from_every_corner(players, tokens, rings, spiral):
    """ALM-5 and ALM-6 on the small island, ALM-56 and ALM-57 on the large."""
    orders = printed.spirals(rings)
    assert orders[0] == spiral.split()
    corners = set()
    for view in dealt(players, 60):
        fits = [
            order[0]
            for order in orders
            if [view["hexes"][h]["number"] for h in order if view["hexes"][h]["number"]]
            == [int(token) for token in tokens.split()]
        ]
        assert fits
        corners.update(fits)
    assert len(corners) == 6


def test_alm_57_the_robber_starts_on_either_desert():
    assert {robber(view) for view in dealt(6, 20, board="beginner")} == {"A3", "D1"}
    assert all(view["hexes"][robber(view)]["terrain"] == "desert" for view in dealt(6, 20))


@pytest.mark.parametrize("board", ["spiral", "random"])
@pytest.mark.parametrize("players", [4, 6])
def test_alm_7_red_tokens_never_touch(players, board):
    pairs = neighbours(players)
    for view in dealt(players, 60, board=board):
        assert not any({view["hexes"][h]["number"] for h in pair} <= {6, 8} for pair in pairs)


def test_alm_7_a_random_board_has_no_other_constraint():
    views = dealt(4, 100, board="random")
    assert any(v["hexes"]["A1"]["number"] == v["hexes"]["A2"]["number"] for v in views)
    assert len({view["hexes"]["C3"]["number"] for view in views}) == 11


@pytest.mark.parametrize("players", [4, 6])
def test_what_the_balanced_board_guarantees(players):
    pairs, sites = neighbours(players), layout_for(players)["sites"]
    for view in dealt(players, 4, board="balanced"):
        lands = view["hexes"]
        odds = {h: 6 - abs(7 - n) if (n := land["number"]) else 0 for h, land in lands.items()}
        for a, b in pairs:
            assert lands[a]["terrain"] != lands[b]["terrain"]
            assert lands[a]["number"] != lands[b]["number"]
            assert not {lands[a]["number"], lands[b]["number"]} <= {6, 8}
        assert max(sum(odds[h] for h in site["hexes"]) for site in sites) <= 12
        mean = sum(odds.values()) / sum(n > 0 for n in odds.values())
        for terrain in ("forest", "hills", "pasture", "fields", "mountains"):
            own = [odds[h] for h in lands if lands[h]["terrain"] == terrain]
            assert abs(sum(own) - mean * len(own)) <= 2
        assert all((n == 0) == (lands[h]["terrain"] == "desert") for h, n in odds.items())
        assert lands[robber(view)]["terrain"] == "desert"


@pytest.mark.parametrize("options", [{"board": "beginner"}, {"harbours": "printed"}], ids=str)
@pytest.mark.parametrize(("players", "table"), [(4, printed.HARBOURS), (6, printed.LARGE_HARBOURS)])
def test_alm_8_and_alm_58_the_printed_harbours(players, table, options):
    (view,) = dealt(players, 1, **options)
    layout = layout_for(players)
    assert harbours(view) == {place(layout, side): good for side, good in table.items()}


def test_alm_8_the_harbours_numbers_along_the_coast():
    (view,) = dealt(4, 1)
    assert sorted(map(coast().index, harbours(view))) == list(printed.HARBOUR_INDICES)


@pytest.mark.parametrize("options", [{}, {"board": "beginner", "harbours": "shuffled"}], ids=str)
@pytest.mark.parametrize(("players", "table"), [(4, printed.HARBOURS), (6, printed.LARGE_HARBOURS)])
def test_alm_9_and_alm_58_any_harbour_type_is_dealt_to_any_position(players, table, options):
    seen = {pair for view in dealt(players, 80, **options) for pair in harbours(view).items()}
    assert seen == {(side, good) for side in table for good in (None, *GOODS)}


def test_alm_9_the_frame_is_shuffled_in_whole_pieces():
    paths, seen = coast(), set()
    for view in dealt(4, 50, harbours="frame"):
        pieces = [{} for _ in range(6)]
        for link, good in harbours(view).items():
            piece, offset = divmod(paths.index(link), 5)
            pieces[piece][offset] = good
        order = [printed.FRAME.index(piece) for piece in pieces]
        assert sorted(order) == list(range(6))
        seen.update(enumerate(order))
    assert len(seen) == 36


@pytest.mark.parametrize("players", [5, 6])
def test_alm_58_the_long_pieces_of_the_large_frame_go_in_any_order(players):
    paths, seen = coast(players), set()
    for view in dealt(players, 50, harbours="frame"):
        left = {paths.index(link): good for link, good in harbours(view).items()}
        pieces = [
            {offset: left.pop(start + offset) for offset in range(5) if start + offset in left}
            for start in (0, 5, 12, 19, 24, 31)
        ]
        order = [printed.FRAME.index(piece) for piece in pieces]
        assert sorted(order) == list(range(6))
        assert {paths[n]: good for n, good in left.items()} == {"G3/E": "wool", "E1/W": None}
        seen.update(enumerate(order))
    assert len(seen) == 36


def test_alm_58_an_intersection_between_two_harbours_has_both():
    t = Table(5)
    with t.editing() as s:
        s.add_harbour(s.rules.graph.link_index[t.at("G3/SE")], ANY_GOOD)
    t.put(0, "settlement", "G3.SE")
    assert t.game.view(0)["me"]["rates"] == dict.fromkeys(GOODS, 3) | {"wool": 2}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_alm_10_the_beginners_board(players):
    t = Table(players, start="dealt")
    assert t.view["hexes"] == printed.hexes(printed.ISLAND)
    assert t.robber == "C3"


@pytest.mark.parametrize("players", [5, 6])
def test_alm_59_the_large_beginners_board(players):
    assert Table(players, start="dealt").view["hexes"] == printed.hexes(printed.LARGE_ISLAND)


def assert_seated(t, colours):
    for seat, (places, hand) in enumerate(colours):
        assert t.pieces(seat, "settlement") == t.ids(*places.split()[::2])
        assert t.pieces(seat, "road") == t.ids(*places.split()[1::2])
        assert t.hand(seat) == Counter(hand.split())
    assert t.asked == ("roll", [0])
    assert t.game.scores == [2] * len(colours)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_alm_11_starting_pieces_and_hands_with_red_left_off_first(players):
    t = Table(players, start="dealt")
    assert_seated(t, list(printed.STARTS.values())[:players])
    assert len(t.view["pieces"]) == 4 * players + 1


def test_alm_12_the_big_box_examples():
    t = Table(start="dealt")
    for seat in range(4):
        t.deal(seat)
    t.roll(3)
    assert [t.hand(seat) for seat in range(4)] == [{"ore": 1}, {"ore": 1}, {"lumber": 1}, {}]
    assert Table(start="dealt").hand(2) == {"lumber": 1, "ore": 1, "wool": 1}


def test_alm_60_starting_pieces_for_six():
    assert_seated(Table(6, start="dealt"), list(printed.LARGE_STARTS.values()))


def test_alm_60_with_five_any_colour_leaves_its_settlements_and_no_roads():
    t, spares = Table(5), set()
    colours = list(printed.LARGE_STARTS.values())
    for seed in range(30):
        t.game = landnam.new_game("base", 5, seed=seed, board="beginner")
        (spare,) = (c for c in colours if t.pieces(None, "settlement") == t.ids(*c[0].split()[::2]))
        assert_seated(t, [colour for colour in colours if colour != spare])
        assert len(t.view["pieces"]) == 5 * 4 + 2 + 1
        spares.add(spare)
    assert len(spares) == 6


def test_alm_60_the_spare_settlements_are_inert_obstacles():
    t = Table(5, start="dealt")
    (site,) = (
        s
        for s in t.layout["sites"]
        if s["id"] in t.pieces(None, "settlement") and len(s["hexes"]) == 3
    )
    t.roll(t.view["hexes"][site["hexes"][0]]["number"])
    held = sum(player["hand_size"] for player in t.view["players"])
    assert sum(t.view["bank"].values()) + held == 5 * 24
    t.refuses(0, f"settlement {site['id']}", "occupied")
    t.refuses(0, f"city {site['id']}", "not_a_settlement")
    (near, far), *_ = combinations([k for k in t.layout["links"] if site["id"] in k["sites"]], 2)
    t.put(0, "road", near["id"])
    t.deal(0, lumber=1, brick=1)
    t.refuses(0, f"road {far['id']}", "cut_off")
    t.give_cards(0, knight=1)
    t.play(0, "play knight", f"robber {site['hexes'][0]}")
    assert t.targets(0, "rob") <= set("1234")
