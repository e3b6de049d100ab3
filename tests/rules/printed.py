"""Comparing a game's board with a rulebook's, whose grid and figures a test writes out.

A grid has a word for each hex, row by row: `forest:5`, `desert`, `~`, `gold:-` for land without a
number, `fog` for a hex that lies face down, and `?` for one that is dealt face up.
"""

from collections import Counter
from string import ascii_uppercase

import landnam
from tests.table import place

GOODS = ("lumber", "brick", "wool", "grain", "ore")
FULL_SET = {"any": 5, **dict.fromkeys(GOODS, 1), "wool": 2}
"""The eleven harbours of the boards for five and six."""


def harbour_set(general):
    """One harbour for each resource, and so many at 3:1."""
    return {"any": general, **dict.fromkeys(GOODS, 1)}


def listed(text):
    """By side, the kinds of harbour in a list such as `B2/SE ore, B5/NE any`."""
    return dict(entry.split() for entry in text.split(","))


def deals(name, players, count=8, **options):
    """Games with different seeds. `board="random"` gives the variable set-up."""
    return [landnam.new_game(name, players, seed=seed, **options) for seed in range(count)]


def read_grid(grid):
    """By hex, its terrain and number."""
    found = {}
    for letter, row in zip(ascii_uppercase, grid.strip().splitlines(), strict=False):
        for column, word in enumerate(row.split(), 1):
            terrain, _, number = word.replace("~", "sea").partition(":")
            found[f"{letter}{column}"] = (terrain, int(number) if number.isdigit() else None)
    return found


def faces(game):
    return {name: (x["terrain"], x["number"]) for name, x in game.view(None)["hexes"].items()}


def harbours(game):
    return {x["link"]: x["good"] or "any" for x in game.view(None)["harbours"]}


def figure(game, kind):
    """Where the robber or the pirate stands, or None."""
    return next((p["at"] for p in game.view(None)["pieces"] if p["kind"] == kind), None)


def parts(game, lands=None):
    """Of these hexes, or of all: how many there are of each terrain, and their tokens in order."""
    shown = [face for name, face in faces(game).items() if lands is None or name in lands]
    return Counter(x for x, _ in shown), sorted(number for _, number in shown if number)


def varying(games):
    """The hexes whose terrain or number is not the same in every deal."""
    first, *others = map(faces, games)
    return {x for x, face in first.items() if any(other[x] != face for other in others)}


def reds_touch(game):
    red = {name for name, (_, number) in faces(game).items() if number in (6, 8)}
    return any(len(red & {*link["hexes"]}) == 2 for link in game.layout["links"])


def assert_printed(name, players, grid, *, ports, robber, pirate, mix=None, **options):
    """That every deal of the game's default board is this one.

    `ports` is either a dict from side to kind, or a string of sides whose kinds are shuffled from
    the counts in `mix`. `robber` is a hex, a set of hexes that it may start on, or None.
    `pirate` is a hex, water such as `D8~E`, or None.
    """
    games, printed = deals(name, players, 4, **options), read_grid(grid)
    for game in games:
        shown = faces(game)
        assert list(shown) == list(printed)
        assert {x: shown[x] for x in shown if printed[x][0] != "?"} == {
            x: face for x, face in printed.items() if face[0] != "?"
        }
        _assert_harbours(game, ports, mix)
        assert figure(game, "robber") in (robber if isinstance(robber, set) else {robber})
        graph = game.engine.state.rules.graph
        assert figure(game, "pirate") == (pirate and graph.own_name(pirate))
    if mix:
        assert any(harbours(game) != harbours(games[0]) for game in games)


def _assert_harbours(game, ports, mix):
    found = harbours(game)
    if isinstance(ports, dict):
        assert found == {place(game.layout, side): kind for side, kind in ports.items()}
    else:
        assert sorted(found) == sorted(place(game.layout, side) for side in ports.split())
        assert Counter(found.values()) == Counter(mix)
