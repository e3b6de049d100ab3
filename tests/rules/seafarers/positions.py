"""Tables, maps and moves that the tests of Seafarers and the adventures share.

On New Shores for four, row B begins with four sea hexes. The main island is south of them, and
north of them are the island A1, A2, the sea A3 and the gold A4.
"""

from collections import Counter
from random import Random

import landnam
from tests.conformance.play import census, eager_move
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


def land_at(t, seat, site):
    """Settle a coast by a ship from nowhere. Returns the island points that this earns."""
    before = t.standing(seat)["sources"].get("islands", 0)
    sea = {name for name, land in t.view["hexes"].items() if land["terrain"] == "sea"}
    ways = (x for x in t.layout["links"] if t.at(site) in x["sites"])
    t.put(seat, "ship", next(x["id"] for x in ways if len(x["hexes"]) == 1 or sea & {*x["hexes"]}))
    settle(t, seat, site)
    return t.standing(seat)["sources"].get("islands", 0) - before


def corners(t, lands):
    return {site["id"] for site in t.layout["sites"] if set(lands) & {*site["hexes"]}}


def played_out(name, players, **options):
    """A seeded game of eager moves, played to its end with every part still there."""
    game = landnam.new_game(name, players, seed=1, **options)
    supply, random = census(game), Random(0)
    for _ in range(20_000):
        if not game.is_over:
            game.play(*eager_move(game, random))
    assert (bool(game.winners), census(game)) == (True, supply)
    return game
