"""Users' maps with the rules of Cities & Knights and of its two adventures."""

from random import Random

import pytest

import landnam
from landnam.island.maps.source import InvalidMap
from landnam.island.setup.map_file import parse
from tests.conformance.play import census, eager_move
from tests.maps.samples import SHIPPED, start

TEXTS = {path.stem: path.read_text("utf-8") for path in SHIPPED}
CANAL, LAND = "great-canal", "enchanted-land"


def changed(name, old, new):
    assert old in TEXTS[name]
    return TEXTS[name].replace(old, new, 1)


@pytest.mark.parametrize(
    ("name", "old", "new", "says"),
    [
        (CANAL, "knights = true", "", "canal needs knights = true"),
        (CANAL, "knights = true", "knights = true\ndragons = 9", "combine knights with dragons"),
        (CANAL, "ships = 15", "", "coastal_start needs ships"),
        (CANAL, '"C3", ', "", "a row of neighbouring hexes"),
        (CANAL, '"C3"', '"Z9"', "'Z9' is not a hex"),
        (CANAL, '["B2", ', "[", "starts in a desert that is not shuffled, which C3 is not"),
        (CANAL, ', "D6"]', "]", "ends in sea that is not shuffled, which C7 is not"),
        (CANAL, '"C3", ', '"C3", "D2", ', "D2 must be land"),
        (CANAL, "canal = [", 'canal = "B2" # ', "canal is a list of hexes"),
        (
            CANAL,
            "knights = true",
            'knights = true\nenchanted = ["F2"]',
            "combine enchanted with canal",
        ),
        (LAND, "knights = true", "", "enchanted needs knights = true"),
        (LAND, "ships = 15", "", "enchanted needs ships"),
        (LAND, '"D2", ', '"D1", ', "D1 must be land"),
        (LAND, '"D2", ', '"A2", ', "needs a home on another island"),
        (LAND, 'home = ["A1"]', "", "needs a home on another island"),
        (
            LAND,
            "ships = 15",
            "ships = 15\nlair_mix = { weak = 3 }",
            r"places \(19\) than dragons \(3\)",
        ),
        ("knights-island", "[harbours]", '[marks]\nlair = ["A1.N"]\n[harbours]', "need knights"),
    ],
)
def test_a_mistake_is_named(name, old, new, says):
    with pytest.raises(InvalidMap, match=says):
        parse(changed(name, old, new))


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        (CANAL, "ships = 15", "ships = 15\npirate = true\nisland_bonus = 2\nbank = 5"),
        (CANAL, 'home = ["B4"]', ""),
        (CANAL, "[harbours]", '[marks]\nlair = ["C3.N", "D4.N", "F2.N"]\n[harbours]'),
        (LAND, "ships = 15", "ships = 1\ncities = 1\nsettlements = 3\npirate = true"),
        (LAND, "founding_rounds = 3", "dragons_to_win = 1\ntrade_then_build = true"),
        ("knights-island", "[3, 4]", "[2]\nrules = { knights = true, settlements = 3 }"),
    ],
)
def test_an_odd_mix_plays(name, old, new):
    game, random = start(parse(changed(name, old, new))), Random(0)
    supply = census(game)
    for _ in range(1_000):
        if not game.is_over:
            game.play(*eager_move(game, random))
    assert (census(game), game.view(0)["turn"] > 10) == (supply, True)


def test_a_map_with_knights_is_founded_even_if_it_prescribes_starts():
    plan = parse(changed("island", "[rules]", "[rules]\nknights = true"))
    assert start(plan, board="beginner").view(0)["ask"]["key"] == "found_settlement"


@pytest.mark.parametrize(
    ("name", "options"), [(CANAL, {"helpers": "cards"}), ("desert-dragons-4", {"knights": True})]
)
def test_an_option_that_does_not_go_with_the_map_is_refused(name, options):
    with pytest.raises(landnam.InvalidOptions, match="No rules combine Cities & Knights with"):
        start(parse(TEXTS[name]), **options)
