"""Tables, maps and moves that the tests of Seafarers and the adventures share.

On New Shores for four, row B begins with four sea hexes. The main island is south of them, and
north of them are the island A1, A2, the sea A3 and the gold A4.
"""

from collections import Counter

from tests.rules.base.positions import SETTLEMENT
from tests.table import Table

SHIP = {"lumber": 1, "wool": 1}

FOG_ISLANDS = '''
name = "Fog"
players = [{players}]
grid = """
     forest:5   hills:6   pasture:9   mist   mist   mist
fields:4  mountains:3  forest:8   mist   mist   mist   ~
     hills:10  pasture:11  gold:9     mist   mist   mist
fields:2  mountains:12  forest:10   ~    mist   mist   mist
"""
home = ["A1"]

[rules]
points = 12
ships = 15
pirate = true

[pools.mist]
deal = "face-down"
hexes = {{ sea = 2, gold = 2, fields = 2, hills = 2, mountains = 2, pasture = 1, forest = 1 }}
tokens = [3, 4, 5, 6, 8, 9, 10, 11, 12, {extra}]
'''

LARGE_SHORES = '''
name = "New Shores for five or six"
players = [5, 6]
grid = """
      isle  ~  main main main  ~  isle
    isle  ~  main main main main  ~  isle
  isle  ~  main main main main main  ~  isle
     ~  main main main main main main  ~
  isle  ~  main main main main main  ~  isle
    isle  ~  main main main main  ~  isle
      isle  ~  main main main  ~  isle
"""
home = ["D4"]

[rules]
points = 14
ships = 15
pirate = true
island_bonus = [2]

[pools.main]
hexes = { desert = 2, forest = 6, pasture = 6, fields = 6, hills = 5, mountains = 5 }
tokens = [
  2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 8, 8, 8, 9, 9, 9, 10, 10, 10, 11, 11, 11, 12, 12,
]
harbours = { any = 5, lumber = 1, brick = 1, wool = 2, grain = 1, ore = 1 }

[pools.isle]
hexes = { sea = 2, gold = 3, hills = 2, mountains = 2, fields = 1, pasture = 1, forest = 1 }
tokens = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12]

[harbours]
"A3/NW" = "main"
"A4/NE" = "main"
"B6/NE" = "main"
"D7/E" = "main"
"E7/SE" = "main"
"G5/E" = "main"
"G4/SE" = "main"
"G3/SW" = "main"
"F3/W" = "main"
"E3/W" = "main"
"C3/W" = "main"
'''


def written(folder, text):
    path = folder / "map.toml"
    path.write_text(text, "utf-8")
    return path


def fog_islands(folder, players=4, **options):
    text = FOG_ISLANDS.format(players=players, extra=3 if players == 3 else 11)
    return Table(players, map=written(folder, text), **options)


def at_sea(game="new-shores", players=4, **options):
    """An empty board, on which seat 0 has rolled."""
    t = Table(players, game, **options)
    t.roll()
    return t


def sail(t, seat, *links):
    """Buy ships, with a hand that holds nothing else. Returns the events of the last."""
    for link in links:
        t.deal(seat, **SHIP)
        events = t.play(seat, f"ship {link}")
    return events


def settle(t, seat, site):
    t.deal(seat, **SETTLEMENT)
    return t.play(seat, f"settlement {site}")


def movable(t, seat=0):
    return {text.split()[-1] for text in t.legal(seat) if text.startswith("move ship")}


def route(t, seat=0):
    return t.standing(seat)["counters"]["route"]


def odds(t, total):
    """The pending chance outcomes, as counts among so many."""
    return Counter({x.split()[-1]: round(p * total) for x, p in t.game.chance_outcomes().items()})


def found_until(t, seat, round_):
    """Play the founding anyhow, up to a seat's settlement of some round."""
    goal = {"key": "found_settlement", "params": {**t.view["ask"]["params"], "round": round_}}
    while (t.view["ask"], t.active) != (goal, seat):
        t.play(t.active, min(t.legal(t.active)))
