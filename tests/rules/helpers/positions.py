"""Tables that the Helpers tests share."""

import pytest

from tests.table import Table

TILES = ["asla", "yngvi", "hilda", "hogni", "thorolf", "diara"]
TILES += ["ryan", "gregor", "stina", "digur", "kaja", "carla"]
CARDS = ["nassir", "william", "marianne", "louis", "sean", "candamir"]
CARDS += ["hilde", "vincent", "jean", "lin"]


def either(tile, card):
    return pytest.mark.parametrize("name", [tile, card])


def holding(name, seat=0, players=4, used=False, **options):
    """An empty board in that helper's edition, with seat 0 about to roll."""
    t = Table(players, helpers="cards" if name in CARDS else "all-tiles", **options)
    t.give_helper(seat, name, used)
    return t


def ready(name, **options):
    """The same, once seat 0 has rolled."""
    t = holding(name, **options)
    t.roll()
    return t


def found(t):
    """Play the founding rounds anyhow."""
    while t.game.turn == 0:
        if t.game.chance_outcomes():
            t.game.supply_chance()
        else:
            t.play(t.active, min(t.legal(t.active)))
    return t
