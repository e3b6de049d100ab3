"""Tables and places that the tests of Corsica and New York share."""

import pytest

from tests.rules.base.positions import ROAD
from tests.table import Table

both_boards = pytest.mark.parametrize("game", ["corsica", "new-york"])
TOWNS = ("town", "canal_town")


def on(game="new-york", players=4, **options):
    """An empty board, on which seat 0 has rolled."""
    t = Table(players, game, **options)
    t.roll()
    return t


def marked(t, *kinds):
    return {mark["at"] for mark in t.layout["marks"] if mark["kind"] in kinds}


def ends(t):
    return {link["id"]: set(link["sites"]) for link in t.layout["links"]}


def build(t, seat, *links):
    for link in links:
        t.deal(seat, **ROAD)
        t.play(seat, f"road {link}")
