"""What is in the box for each number of players, and how it is laid out."""

import pytest

import landnam
from tests.conformance.play import census, choices
from tests.rules.boxed import load_lines, saved_lines
from tests.rules.cards.positions import CardTable

ONE_BOX = {"lumber": 11, "brick": 11, "wool": 15, "grain": 14, "ore": 16}
POOLS = {
    "road": (5, 7, 9, 11, 13),
    "knight": (2, 4, 5, 7, 8),
    "settlement": (7, 11, 15, 19, 23),
    "church": (1, 2, 2, 3, 3),
    "citadel": (1, 1, 2, 2, 3),
    "merchant_guild": (0, 1, 2, 3, 4),
    "library": (1, 1, 1, 1, 1),
    "university": (1, 1, 1, 1, 1),
    "town_hall": (1, 1, 1, 1, 1),
}
EVENTS = ((5, 2), (8, 3), (10, 5), (13, 6), (15, 8))
every_count = pytest.mark.parametrize("players", range(2, 7))


@every_count
def test_card_1_card_2_the_cards_in_play(players):
    resources = {good: count * (2 if players > 4 else 1) for good, count in ONE_BOX.items()}
    pools = {name: counts[players - 2] for name, counts in POOLS.items()}
    assert census(landnam.new_game("cards", players)) == resources | pools


@pytest.mark.parametrize("players", [1, 7])
def test_card_1_it_is_for_two_to_six(players):
    with pytest.raises(landnam.InvalidOptions, match="2 to 6 players"):
        landnam.new_game("cards", players)


@every_count
def test_card_3_the_city_sides(players):
    attacks, markets = EVENTS[players - 2]
    left = CardTable(players).view["events_left"]
    assert left == {"brigand_attack": attacks, "market_day": markets}


@every_count
def test_card_5_card_6_card_40_the_table_at_the_start(players):
    view = landnam.new_game("cards", players, seed=players).view(None)
    assert view["clockwise"] is (None if players == 2 else True)
    assert (sum(view["market"].values()), view["discards"]) == (5, {})
    assert view["deck"] == (134 if players > 4 else 67) - 5 - 3 * players
    for name in ("road", "settlement"):
        assert view["pools"][name] == POOLS[name][players - 2] - players
    for player in view["players"]:
        assert player["cards"] == {"road": 1, "settlement": 1}
        assert (player["hand_size"], player["points"]) == (3, 1)
    assert view["ask"]["key"] == "trade"


@pytest.mark.parametrize(
    "change",
    [
        lambda box: box.update(target=2),
        lambda box: box["resources"]["ore"].reverse(),
        lambda box: box["expansions"]["church"].update(points=9),
        lambda box: box.pop("events"),
    ],
    ids=["target", "resources", "points", "events"],
)
def test_a_record_with_another_box_is_refused(change, tmp_path):
    path = tmp_path / "game.jsonl"
    lines = saved_lines(landnam.new_game("cards", 3, seed=1), path)
    assert load_lines(lines, path).turn == 1
    change(lines[0]["board"])
    with pytest.raises(landnam.InvalidRecord, match="Line 1: The header's board is not that of"):
        load_lines(lines, path)


@every_count
def test_card_2_the_page_is_offered_only_the_cards_that_are_in_play(players):
    game = landnam.new_game("cards", players, seed=1)
    priced = [choice["key"] for choice in choices(game, 0) if choice["cost"]]
    assert priced == [item["name"] for item in game.layout["items"]]
    assert ("merchant_guild" in priced) == (players > 2)
