"""The parts, the founding, the targets, and what goes with Cities & Knights."""

import pytest

import landnam
from tests.rules.base.positions import NORTH, SOUTH, build_up
from tests.rules.knights.positions import WAY, attack, found, rolled, table, use
from tests.rules.seafarers.positions import odds
from tests.table import Table

DECKS = {
    "science": {"alchemist": 2, "crane": 2, "engineer": 1, "inventor": 2, "irrigation": 2}
    | {"medicine": 2, "mining": 2, "printer": 1, "road_building": 2, "smith": 2},
    "politics": {"bishop": 2, "constitution": 1, "deserter": 2, "diplomat": 2, "intrigue": 2}
    | {"saboteur": 2, "spy": 3, "warlord": 2, "wedding": 2},
    "trade": {"commercial_harbor": 2, "master_merchant": 2, "merchant": 6, "merchant_fleet": 2}
    | {"resource_monopoly": 4, "trade_monopoly": 2},
}
FIRST_BOARD = {
    "A": "hills 6, mountains 2, hills 5",
    "B": "forest 3, mountains 9, desert None, forest 10",
    "C": "forest 8, fields 4, hills 11, pasture 3, fields 8",
    "D": "pasture 10, fields 5, mountains 6, pasture 4",
    "E": "fields 9, pasture 12, forest 11",
}


@pytest.mark.parametrize(("players", "resources", "commodities"), [(3, 19, 12), (5, 24, 18)])
def test_ck_1_ck_89_the_parts(players, resources, commodities):
    t = rolled(players)
    assert list(t.view["bank"].values()) == [resources] * 5 + [commodities] * 3
    assert t.view["piles"] == dict.fromkeys(DECKS, 18)
    knights = {f"{rank}_knight": 2 for rank in ("basic", "strong", "mighty")}
    assert t.standing(0)["stock"] == {"road": 15, "settlement": 5, "city": 4, "wall": 3} | knights
    assert {"longest_road", "largest_army"} & {*t.standing(0)["sources"]} == {"longest_road"}
    assert (t.view["target"], len(t.layout["hexes"])) == (13, 19 if players < 5 else 30)
    t.refuses(0, "buy development_card", "unknown_action")


@pytest.mark.parametrize("track", DECKS)
def test_ck_1_the_cards_of_each_deck(track):
    t = table()
    t.improve(0, **{track: 1})
    t.throw(1, 1, track)
    assert odds(t, 18) == DECKS[track]


@pytest.mark.parametrize("players", [4, 6])
def test_ck_2_where_everything_starts(players):
    t = table(players, board="spiral", start="founding")
    assert t.face(t.robber)[0] == "desert"
    assert [piece["kind"] for piece in t.view["pieces"]] == ["robber"]
    assert t.view["barbarians"]["distance"] == 7
    assert t.standing(0)["improvements"] == dict.fromkeys(DECKS, 0)


def test_ck_3_the_second_building_is_a_city_that_pays_one_resource_for_each_hex():
    t = table(3, start="founding")
    for seat in range(3):
        t.play(seat, f"settlement {SOUTH[seat]}")
        t.play(seat, min(t.legal(seat)))
    t.refuses(2, "settlement B1/B2/C2", "not_now")
    t.refuses(2, "city E3.SE", "too_close")
    t.play(2, "city B1/B2/C2", "road B1/B2")
    assert (t.hand(2), t.game.scores[2]) == ({"lumber": 1, "grain": 1, "ore": 1}, 3)
    assert (t.standing(2)["stock"]["settlement"], t.standing(2)["stock"]["city"]) == (4, 3)


def test_ck_4_the_first_board_is_founded_as_usual():
    t = table(start="dealt")
    assert t.asked == ("found_settlement", [0])
    for row, hexes in FIRST_BOARD.items():
        faces = [t.face(land) for land in t.view["hexes"] if land[0] == row]
        assert ", ".join(f"{terrain} {number}" for terrain, number in faces) == hexes
    special = {"A1/NW": "brick", "A2/NE": "ore", "B4/NE": "lumber", "C5/E": "grain", "D1/W": "wool"}
    harbours = special | dict.fromkeys(("D4/SE", "E2/SE", "E1/SW", "B1/W"))
    assert {x["link"]: x["good"] for x in t.view["harbours"]} == harbours


def test_ck_87_every_source_of_points():
    t = table(points_to_win=20)
    t.put(0, "settlement", WAY[0])
    t.line(0, WAY[:6])
    t.put(0, "city", "A3.N")
    t.put_metropolis(0, "trade", "A3.N")
    t.put_knight(0, WAY[1], active=True)
    attack(t)
    use(t, "merchant", "merchant to A3")
    t.play(0, "end")
    t.improve(0, science=1, politics=1)
    for track, card in (("science", "printer"), ("politics", "constitution")):
        t.throw(1, 1, track)
        t.chance(f"show {card}")
        t.play(t.active, "end")
    assert t.game.scores[0] == 1 + 2 + 2 + 2 + 1 + 1 + 1 + 1


def twelve_points(t, seat):
    build_up(t, seat, 8, NORTH)
    t.put(seat, "settlement", *SOUTH[:4])


def test_ck_88_thirteen_points_win():
    t = rolled()
    twelve_points(t, 0)
    t.give_progress(0, merchant=1)
    t.play(0, "play merchant")
    assert not t.game.is_over
    t.play(0, "merchant to A1")
    assert [*t.game.winners] == [0]


def test_ck_88_a_point_gained_on_another_players_roll_waits():
    t = table()
    twelve_points(t, 1)
    t.improve(1, science=1)
    t.throw(2, 2, "science")
    t.chance("show printer")
    assert (t.game.scores[1], t.game.is_over) == (13, False)
    t.play(0, "end")
    assert [*t.game.winners] == [1]


@pytest.mark.parametrize(
    ("game", "targets"),
    [
        ("new-shores", [16, 16]),
        ("treasure-islands", [16, 17]),
        ("into-the-unknown", [14, 14]),
        ("greater-catan", [20, 20]),
    ],
)
def test_ck_96_ti_9_iu_11_gc_9_targets_at_sea(game, targets):
    assert [table(players, game).view["target"] for players in (3, 4)] == targets


@pytest.mark.parametrize(
    ("options", "first", "second"),
    [
        ({"knights": True}, [17, 16], [16, 17]),
        ({"knights": True, "harbourmaster": True}, [18, 17], [17, 18]),
        ({"knights": True, "points_to_win": 16}, [16, 16], [16, 16]),
        ({}, [15, 14], [15, 14]),
    ],
)
def test_ti_9_the_target_by_revision(options, first, second):
    for revision, targets in enumerate((first, second), 1):
        tables = [Table(n, "treasure-islands", revision=revision, **options) for n in (3, 4)]
        assert [t.view["target"] for t in tables] == targets


def test_iu_3_settlement_city_settlement():
    placed = found(table(3, "into-the-unknown", start="founding"))
    assert [seat for seat, _ in placed] == [0, 1, 2, 2, 1, 0, 0, 1, 2]
    assert [x.split()[0] for _, x in placed[::3]] == ["settlement", "city", "settlement"]


@pytest.mark.parametrize(
    ("game", "players", "options", "says"),
    [
        ("base", 2, {"knights": True}, "needs at least 3 players"),
        ("base", 4, {"knights": True, "helpers": "cards"}, "No rules combine knights with helpers"),
        ("new-shores", 4, {"knights": True, "best_friends": "classic"}, "No rules combine"),
        ("base", 4, {"nasty": True}, "variant of knights, which is off"),
        ("desert-dragons", 4, {"knights": True}, "do not combine with Cities & Knights"),
        ("corsica", 4, {"knights": True}, "do not combine with Cities & Knights"),
        ("new-york", 4, {"knights": True}, "do not combine with Cities & Knights"),
        ("great-canal", 4, {"knights": False}, "always played with Cities & Knights"),
        ("enchanted-land", 4, {"helpers": "tiles"}, "no rules combine it with Cities & Knights"),
        ("great-canal", 5, {}, "3 to 4 players"),
    ],
)
def test_dd_12_a_combination_without_rules_is_refused_with_the_reason(game, players, options, says):
    with pytest.raises(landnam.InvalidOptions, match=says):
        landnam.new_game(game, players, **options)


@pytest.mark.parametrize(
    ("game", "options", "start"),
    [("base", {"knights": True}, 3), ("into-the-unknown", {}, 3), ("great-canal", {}, 4)],
)
def test_a_target_that_the_starting_buildings_would_meet_is_refused(game, options, start):
    with pytest.raises(landnam.InvalidOptions, match=f"starts with {start} points"):
        landnam.new_game(game, points_to_win=start, **options)
    assert landnam.new_game(game, points_to_win=start + 1, **options).view(0)["target"] > start
