"""Prices, places and positions that the base game's tests share."""

from tests.table import Table

GOODS = ("lumber", "brick", "wool", "grain", "ore")
ROAD = {"lumber": 1, "brick": 1}
SETTLEMENT = {"lumber": 1, "brick": 1, "wool": 1, "grain": 1}
CITY = {"grain": 2, "ore": 3}
CARD = {"wool": 1, "grain": 1, "ore": 1}

# Coastal sites that keep the distance rule. NORTH is on both islands.
NORTH = ("A1.N", "A2.N", "A3.N", "B4.NE", "B1.NW")
SOUTH = ("E1.S", "E2.S", "E3.S", "D1.SW", "D4.SE")
FAR_SOUTH = ("G1.S", "G2.S", "G3.S", "F1.SW", "F4.SE")


def ridge(row, roads):
    """The intersections of a line of roads along the top of a row, from the west."""
    tops = [f"{row}{n}.{corner}" for n in range(1, 7) for corner in ("N", "NE")]
    return [f"{row}1.NW", *tops][: roads + 1]


def ring(land):
    return [f"{land}.{corner}" for corner in ("N", "NE", "SE", "S", "SW", "NW", "N")]


def rolled(players=4, **options):
    """An empty board, on which seat 0 has rolled."""
    t = Table(players, **options)
    t.roll()
    return t


def build_up(t, seat, points, sites):
    """Cities, and a settlement for an odd point."""
    t.put(seat, "city", *sites[: points // 2])
    if points % 2:
        t.put(seat, "settlement", sites[points // 2])


def kinds(events):
    return [event["kind"] for event in events]
