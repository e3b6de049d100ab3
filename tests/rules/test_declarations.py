"""What the scenarios declare: their games, and the rules that a map may ask of them."""

import pytest

import landnam
from landnam.catalogue import GAMES
from landnam.island.maps.source import InvalidMap
from landnam.island.setup.map_file import fixed_options, parse
from landnam.island.setup.settings import settle
from tests.maps.samples import COVE, start

SEAFARERS = ["new-shores", "four-islands", "fog-islands", "through-the-desert", "forgotten-tribe"]
SEAFARERS += ["cloth-trade", "pirate-islands", "wonders", "new-world"]
ADVENTURES = ["treasure-islands", "into-the-unknown", "greater-catan", "desert-dragons"]
ADVENTURES += ["great-canal", "enchanted-land"]
GEOGRAPHIES = ["corsica", "new-york"]
ISLANDS = ["base", *SEAFARERS, *ADVENTURES, *GEOGRAPHIES]
ISLE = '''
players = [2]
grid = """
   forest:5 hills:6 pasture:3
fields:4 desert mountains:8 forest:10
   pasture:9 fields:11 hills:2
"""
{top}
[rules]
{rules}
[marks]
{marks}
'''


def isle(rules="", marks="", top=""):
    return ISLE.format(rules=rules.replace("; ", "\n"), marks=marks, top=top)


def faults(text):
    try:
        parse(text)
    except InvalidMap as refusal:
        return [(fault.key, *fault.values.values()) for fault in refusal.faults]
    return []


def having(option):
    return {name for name in ISLANDS if option in (x.name for x in GAMES[name].options)}


@pytest.mark.parametrize(
    ("names", "group", "players"),
    [(SEAFARERS, ("seafarers", 1), [3, 4, 5, 6]), (ADVENTURES, ("adventures", 2), [3, 4])],
)
def test_the_games_are_numbered_as_in_their_rulebook(names, group, players):
    for number, name in enumerate(names, 1):
        entry = GAMES[name]
        assert (entry.group, entry.number, list(entry.players)) == (group, number, players)


@pytest.mark.parametrize("name", GEOGRAPHIES)
def test_the_geographies_are_for_three_to_six(name):
    assert (GAMES[name].group, list(GAMES[name].players)) == (("geographies", 3), [3, 4, 5, 6])


def test_the_boards_that_we_had_to_reconstruct_say_so():
    reconstructed = {name for name in ISLANDS if GAMES[name].reconstructed}
    assert reconstructed == {*ADVENTURES, *GEOGRAPHIES} - {"great-canal"}


def test_the_combinations_that_no_rulebook_has_say_so():
    assert GAMES["base"].unprinted == (("helpers", "best_friends"),)
    assert GAMES["new-shores"].unprinted == (("best_friends",),)
    assert GAMES["corsica"].unprinted == (("helpers",), ("best_friends",))


def test_which_games_take_which_options():
    always_knights = {"great-canal", "enchanted-land"}
    assert having("helpers") == having("best_friends") == {*ISLANDS} - always_knights
    assert having("harbourmaster") == {*ISLANDS} - {*GEOGRAPHIES}
    assert having("friendly_robber") == {*ISLANDS} - {"desert-dragons", "pirate-islands"}
    never = {"desert-dragons", "forgotten-tribe", "cloth-trade", "pirate-islands", "wonders"}
    assert having("knights") == {*ISLANDS} - always_knights - never - {*GEOGRAPHIES}


@pytest.mark.parametrize(
    ("name", "default", "players"),
    [
        ("helpers", None, 3),
        ("best_friends", None, 3),
        ("knights", False, 3),
        ("harbourmaster", False, 1),
        ("erie_canal", False, 1),
    ],
)
def test_an_option_that_brings_a_scenario(name, default, players):
    entry = GAMES["new-york" if name == "erie_canal" else "base"]
    (option,) = (x for x in entry.options if x.name == name)
    assert (option.scenario, option.default, option.min_players) == (True, default, players)


@pytest.mark.parametrize(
    ("game", "scenarios"),
    [
        ("base", []),
        ("corsica", ["geographies"]),
        ("four-islands", ["seafarers"]),
        ("fog-islands", ["seafarers"]),
        ("through-the-desert", ["seafarers"]),
        ("great-canal", ["great_canal", "knights", "seafarers"]),
    ],
)
def test_only_the_scenarios_with_rules_in_a_game_play_in_it(game, scenarios):
    assert sorted(landnam.new_game(game, 3, seed=1).layout["scenarios"]) == scenarios


@pytest.mark.parametrize(
    ("name", "least", "most", "default"),
    [
        ("ships", 0, 80, 0),
        ("dragons", 0, 100, 0),
        ("dragons_per_building", 1, 100, 2),
        ("dragons_to_win", 1, 100, 6),
        ("cloth_per_village", 1, 20, 5),
        ("empty_villages_to_end", 0, 100, 5),
        ("fortress_strength", 1, 6, 3),
    ],
)
def test_the_range_and_the_default_of_a_count(name, least, most, default):
    assert [settle(x, 4)[name] for x in ({}, {name: least}, {name: most})] == [default, least, most]
    for value in (least - 1, most + 1):
        with pytest.raises(landnam.InvalidOptions, match=name):
            settle({name: value}, 4)


def test_the_default_mixes_are_the_printed_ones():
    rules = settle({}, 4)
    assert rules["lair_mix"] == {"weak": 6, "strong": 7, "mighty": 6}
    assert list(rules["treasure_mix"].values()) == [4] * 5
    assert list(rules["harbour_stack"].values()) == [0] * 6


TWO_CHESTS = 'treasure = ["A1.N", "A2.N"]'
TWO_LAIRS = 'lair = ["A1.N", "A2.N"]'


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (isle("pirate = true"), [("rule_needs", "pirate", "ships")]),
        (isle("pirate = true; ships = 1"), []),
        (isle("pirate = true; ships = 1; dragons = 1"), [("rule_excludes", "pirate", "dragons")]),
        (isle('coastal_start = "required"'), [("rule_needs", "coastal_start", "ships")]),
        (isle("ships = 1", top='pirate = "A1~NW"'), [("pirate_off",)]),
        (isle("towns = true; ships = 1"), [("rule_excludes", "towns", "ships")]),
        (isle(marks='crossing = ["A1.N"]'), [("marks_need", "towns = true")]),
        (isle("dragons = 1"), []),
        (isle("dragons = 1").replace("desert", "hills:12"), [("dragons_desert",)]),
        (isle("dragons = 1", top='robber = "B2"'), [("dragons_robber",)]),
        (isle("knights = true; dragons = 1"), [("rule_excludes", "knights", "dragons")]),
        (isle("knights = true; points = 3"), [("few_points",)]),
        (isle("knights = true; points = 4"), []),
        (isle("points = 3"), []),
        (isle("knights = true; lair_mix = { weak = 1 }", TWO_LAIRS), [("few_dragons", 2, 1)]),
        (isle("knights = true; lair_mix = { weak = 2 }", TWO_LAIRS), []),
        (
            isle("treasure_for_barren_hexes = true"),
            [("rule_needs", "treasure_for_barren_hexes", "treasures")],
        ),
        (isle(marks=TWO_CHESTS), [("marks_need", 'treasures = "use" / "keep"')]),
        (
            isle('treasures = "use"; treasure_mix = { card = 1 }', TWO_CHESTS),
            [("few_treasures", 2, 1)],
        ),
        (isle('treasures = "use"; treasure_mix = { card = 2 }', TWO_CHESTS), []),
    ],
    ids=lambda value: str(value) if isinstance(value, list) else "",
)
def test_what_a_maps_rules_need(text, found):
    kept = faults(text)
    assert [x for x in kept if x in found] == found
    assert bool(kept) == bool(found), kept


@pytest.mark.parametrize(
    ("rules", "fixed"),
    [
        ("", {}),
        ("dragons = 1", {"knights": False, "friendly_robber": False}),
        ("knights = true", {"knights": True, "helpers": False, "best_friends": False}),
    ],
)
def test_the_options_that_a_map_fixes(rules, fixed):
    assert fixed_options(parse(isle(rules)), 2) == fixed | {"harbourmaster": False}
    assert "harbourmaster" not in fixed_options(parse(COVE), 3)


def test_a_map_with_worse_rates_lets_a_player_pass_a_harbour_over():
    text = isle("worse_rates = true") + '[harbours]\n"A1/NW" = "ore"\n"C3/SE" = "any"'
    s = start(parse(text)).engine.state
    settlement, bank = s.rules.turn_choices["settlement"], s.rules.turn_choices["bank"]
    for site in ("A1.N", "C3.S"):
        settlement.put(s, 0, s.rules.graph.site_index[site])
    s.hands[0][:] = [0, 0, 3, 0, 4]
    deals = {deal.text: deal for deal in bank.options(s, 0) if deal.text.endswith("lumber")}
    assert set(deals) == {f"bank {x} for lumber" for x in ("3 wool", "2 ore", "3 ore", "4 ore")}
    bank.play(s, 0, deals["bank 4 ore for lumber"])
    assert s.hands[0] == [1, 0, 3, 0, 0]
