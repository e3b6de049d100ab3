"""The printed boards, in the notation of the Almanac digest."""

ISLAND = """
mountains 10, pasture 2, forest 9
fields 12, hills 6, pasture 4, hills 10
fields 9, forest 11, desert, forest 3, mountains 8
forest 8, mountains 3, fields 4, pasture 5
hills 5, fields 6, pasture 11
"""
LARGE_ISLAND = """
hills 10, pasture 6, desert
hills 6, fields 2, mountains 9, hills 11
forest 3, mountains 11, forest 5, fields 10, pasture 4
desert, pasture 5, fields 4, mountains 6, pasture 3, fields 8
forest 12, mountains 10, pasture 2, hills 4, forest 11
forest 8, fields 3, forest 9, fields 5
hills 9, pasture 12, mountains 8
"""

TOKENS = "5 2 6 3 8 10 9 12 11 4 8 10 9 4 5 6 3 11"
LARGE_TOKENS = "2 5 4 6 3 9 8 11 11 10 6 3 8 4 8 10 11 12 10 5 4 9 5 9 12 3 2 6"

SPIRAL = "A1 B1 C1 D1 E1 E2 E3 D4 C5 B4 A3 A2 B2 C2 D2 D3 C4 B3 C3"
LARGE_SPIRAL = (
    "A3 A2 A1 B1 C1 D1 E1 F1 G1 G2 G3 F4 E5 D6 C5 B4 B3 B2 C2 D2 E2 F2 F3 E4 D5 C4 C3 D3 E3 D4"
)
# Each ring counter-clockwise, with where it begins from the corners A3, A1, D1, G1, G3 and D6:
# beside the first hex of the ring before.
LARGE_RINGS = (
    ("A3 A2 A1 B1 C1 D1 E1 F1 G1 G2 G3 F4 E5 D6 C5 B4", "A3 A1 D1 G1 G3 D6"),
    ("B3 B2 C2 D2 E2 F2 F3 E4 D5 C4", "B3 B2 D2 F2 F3 D5"),
    ("C3 D3 E3 D4", "C3 C3 D3 E3 E3 D4"),
)
RINGS = (
    ("A1 B1 C1 D1 E1 E2 E3 D4 C5 B4 A3 A2", "A1 C1 E1 E3 C5 A3"),
    ("B2 C2 D2 D3 C4 B3", "B2 C2 D2 D3 C4 B3"),
    ("C3", "C3 C3 C3 C3 C3 C3"),
)

# None is 3:1.
HARBOURS = {
    "A1/NW": None,
    "A2/NE": "grain",
    "B4/NE": "ore",
    "C5/E": None,
    "D4/SE": "wool",
    "E2/SE": None,
    "E1/SW": None,
    "D1/W": "brick",
    "B1/W": "lumber",
}
HARBOUR_INDICES = (0, 3, 7, 10, 13, 17, 20, 23, 27)
FRAME = (
    {0: None, 3: "grain"},
    {2: "ore"},
    {0: None, 3: "wool"},
    {2: None},
    {0: None, 3: "brick"},
    {2: "lumber"},
)
LARGE_HARBOURS = {
    "A1/NW": None,
    "A2/NE": "wool",
    "B4/NE": None,
    "D6/E": None,
    "E5/SE": "brick",
    "G3/E": "wool",
    "G2/SE": "lumber",
    "G1/SW": None,
    "F1/W": "grain",
    "E1/W": None,
    "C1/W": "ore",
}

# In seat order: a settlement, its road, the other settlement, its road; then the opening hand.
STARTS = {
    "blue": ("D1/D2/E1 D2/E1 D3/D4/E3 D3/D4", "lumber brick ore"),
    "orange": ("D2/D3/E2 D3/E2 A3/B3/B4 A3/B3", "grain grain ore"),
    "white": ("B1/B2/C2 B1/C2 C4/C5/D4 C4/C5", "lumber ore wool"),  # the Big Box's hand
    "red": ("C1/C2/D1 C2/D1 A1/A2/B2 A2/B2", "lumber lumber grain"),
}
LARGE_STARTS = {
    "blue": ("D4/D5/E4 D4/D5 D6/E5/sea D6/E5", "ore wool brick"),
    "orange": ("D3/D4/E3 D3/E3 F1/G1/sea F1/G1", "grain ore wool"),
    "white": ("C3/C4/D4 C3/C4 B4/C5/sea B4/C5", "lumber grain ore"),
    "red": ("D2/D3/E2 D2/E2 B1/C1/sea B1/C1", "wool grain ore"),
    "green": ("C2/C3/D3 C2/C3 A1/A2/sea A1/A2", "ore lumber grain"),
    "brown": ("E3/E4/F3 E4/F3 F4/G3/sea F4/G3", "wool brick lumber"),
}


def hexes(grid):
    found = {}
    for row, line in zip("ABCDEFG", grid.strip().splitlines(), strict=False):
        for n, cell in enumerate(line.split(", "), 1):
            terrain, _, number = cell.partition(" ")
            found[f"{row}{n}"] = {"terrain": terrain, "number": int(number) if number else None}
    return found


def spirals(rings):
    """The order of the hexes from each of the six corners."""
    orders = [[] for _ in range(6)]
    for ring, firsts in rings:
        lands = ring.split()
        for order, first in zip(orders, firsts.split(), strict=True):
            order += lands[lands.index(first) :] + lands[: lands.index(first)]
    return orders
