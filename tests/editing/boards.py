"""Comparing maps whose addresses may differ."""

from dataclasses import replace

from landnam.editing.draft import Draft, draft_of
from landnam.editing.points import readdressed
from landnam.island.setup import map_file


def moved(draft):
    """With its first hex at the origin."""
    first = min(draft.hexes, key=lambda each: (each.row, each.column))

    def shift(word):
        if not word.startswith("@"):
            return word
        x, y = map(int, word[1:].split(","))
        return f"@{x - 2 * first.column},{y - 6 * first.row}"

    hexes = [x._replace(column=x.column - first.column, row=x.row - first.row) for x in draft.hexes]
    return Draft(sorted(hexes), readdressed(draft.data, shift))


def board_of(text):
    """What the game's own reader makes of it, by numbers and not names, and the rest by points."""
    plan = map_file.parse(text)
    pools = [pool._replace(keep_off=len(pool.keep_off)) for pool in plan.pools]
    numbered = replace(plan, graph=plan.graph.hex_sites, rules=None, pirate=None, pools=pools)
    return numbered, list(plan.harbours), moved(draft_of(text))
