"""Positions on the board for three or four. A village goes by its number."""

from tests.table import Table

CORNERS = {11: "C4.N", 8: "C4.S", 10: "D2.N", 9: "D2.S", 4: "D5.N", 5: "D5.S", 6: "E4.N", 3: "E4.S"}
CROSSINGS = {
    11: ("A3.S", "B3/E"),
    10: ("B2.S", "C2/E"),
    9: ("E2.SE", "E2/E"),
    4: ("B5.S", "C5/E"),
    5: ("E5.SE", "E5/E"),
    3: ("F3.SE", "F3/E"),
}
"""The corner of a large island from which one ship reaches a village, and that ship's side."""


def table(players=4, **options):
    return Table(players, "cloth-trade", **options)


def join(t, seat, number):
    """A settlement, and the one ship that makes its owner a partner."""
    site, link = CROSSINGS[number]
    t.put(seat, "settlement", site)
    t.put(seat, "ship", link)


def village(t, corner):
    """Its cloth and its partners."""
    at = t.at(CORNERS.get(corner, corner))
    (found,) = (p for p in t.view["pieces"] if (p["kind"], p["at"]) == ("village", at))
    return found["cloth"], found["partners"]


def cloth(t):
    return [player["counters"]["cloth"] for player in t.view["players"]]


def give_cloth(t, *counts):
    """Make each seat's cloth exactly this."""
    with t.editing() as s:
        rule = t.rule_named("Cloth")
        for seat, count in enumerate(counts):
            rule.add(s, seat, count - rule.of(s, seat))


def leave_cloth(t, count, *corners):
    with t.editing() as s:
        rule = t.rule_named("Villages")
        for corner in corners:
            site = s.rules.graph.site_index[CORNERS.get(corner, corner)]
            s.rows[rule.stock][rule.at_site[site]] = count


def of_kind(events, *kinds):
    return [event for event in events if event["kind"] in kinds]
