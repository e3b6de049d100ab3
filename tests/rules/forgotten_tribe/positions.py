"""Tables of The Forgotten Tribe.

On the board for four, the islet A1 has a card on its west side, then a harbour, then a point.
The islet A4 has a harbour and a point. C2.N and C4.N are on the main island's north coast.
"""

from tests.rules.seafarers.positions import sail
from tests.table import Table

ASIDE = ("knight", "knight", "monopoly", "victory_point", "knight", "knight")
APPROACHES = {"A1/W": "A1/SW", "A4/NW": "A4/W", "A4/NE": "A5/NW", "G4/SE": "G5/SW"}


def table(players=4, aside=ASIDE, game="forgotten-tribe", **options):
    """An empty board with these cards as gifts, on which seat 0 has rolled."""
    t = Table(players, game, start="founding", **options)
    for card in aside:
        if t.game.chance_outcomes():
            t.chance(f"set aside {card}")
    with t.editing() as s:
        del s.stack[1:]
        s.settle()
    t.roll()
    return t


def approach(t, seat, side):
    """A ship from nowhere, which touches an end of a gift's side."""
    t.put(seat, "ship", APPROACHES[side])


def fetch(t, seat, side):
    approach(t, seat, side)
    return sail(t, seat, side)


def gifts(view, sort):
    """By side: the good of a harbour, or None."""
    return {p["at"]: p.get("good") for p in view["pieces"] if p["kind"] == f"gift_{sort}"}


def held(t, seat):
    return {good: n for good, n in t.standing(seat)["held_harbours"].items() if n}


def with_harbours(t, **goods):
    """Make the gift harbours on some sides these, as in A4_NW="ore"."""
    with t.editing() as s:
        rule, names = t.rule_named("HarbourGifts"), ("any", *s.rules.goods)
        for side, good in goods.items():
            link = s.rules.graph.link_index[side.replace("_", "/")]
            s.rows[rule.goods][s.rows[rule.links].index(link)] = names.index(good) - 1
    return t


def holding_two(*sites):
    """Seat 0 holds the ore harbour and the general one, and has roads to these sites."""
    t = with_harbours(table(), A4_NW="ore", G4_SE="any")
    fetch(t, 0, "A4/NW")
    fetch(t, 0, "G4/SE")
    for site in sites:
        t.put(0, "road", f"{site.split('.')[0]}/NE")
    return t
