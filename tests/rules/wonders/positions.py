"""Positions on the boards of the Wonders. Seat 0 has rolled, and everyone started at home."""

from tests.table import Table

COSTS = {
    "theatre": {"wool": 3, "brick": 1, "lumber": 1},
    "bridge": {"lumber": 3, "wool": 1, "grain": 1},
    "wall": {"brick": 3, "lumber": 1, "grain": 1},
    "monument": {"grain": 3, "ore": 2},
    "castle": {"ore": 3, "brick": 1, "grain": 1},
    "lighthouse": {"lumber": 3, "wool": 1, "grain": 1},
    "library": {"wool": 3, "lumber": 1, "brick": 1},
}
STARTS = ("D3.N", "D3.SE", "D3.SW", "D5.N", "D5.SW", "E6.S")
INLAND = {4: ("D2.N", "D4.N", "C3.N", "E1.N", "E2.S"), 6: ("D2.N", "D4.N", "D6.N", "D7.N", "E3.N")}
"""Room for more buildings, away from the harbours."""
AROUND_C2 = ("C2.N", "C2.NE", "C2.SE", "C2.S", "C2.SW", "C2.NW")
"""On the small board it begins at a harbour."""


def wonders(players=4, **options):
    t = Table(players, "wonders", **options)
    for seat in range(players):
        t.start_at(seat, STARTS[seat])
    t.roll()
    return t


def inland(t):
    return INLAND[4 if t.game.players < 5 else 6]


def cities(t, count, seat=0):
    """The first replaces the starting settlement."""
    t.put(seat, "city", *(STARTS[seat], *inland(t))[:count])


def claimable(t, seat=0):
    return t.targets(seat, "claim_wonder")


def shown(t, name):
    """Who has claimed a wonder, and its level."""
    (wonder,) = (each for each in t.view["wonders"] if each["name"] == name)
    return wonder["seat"], wonder["level"]


def give_wonder(t, seat, name, level=0):
    """As if claimed and built earlier."""
    with t.editing() as s:
        rule = t.rule_named("Wonders")
        s.rows[rule.claimed][seat] = [plan.name for plan in rule.plans].index(name)
        s.rows[rule.levels][seat] = level


def build(t, seat, name, levels=1):
    t.deal(seat, **{good: count * levels for good, count in COSTS[name].items()})
    return t.play(seat, *["build_wonder"] * levels)


def with_points(t, points, hidden=0):
    """Seat 0 gets one city and settlements for its public points, and victory cards."""
    cities(t, 1)
    t.put(0, "settlement", *inland(t)[: points - 2])
    t.give_cards(0, victory_point=hidden)
    return t
