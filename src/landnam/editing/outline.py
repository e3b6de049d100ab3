"""What a list of maps shows of each."""

from landnam.island.goods import DESERT, FOG, TERRAINS
from landnam.island.maps.map import DEALT
from landnam.island.setup import map_file
from landnam.kernel.event import Json
from landnam.kernel.luck import Luck, new_key


def outline(text: str) -> Json:
    """Its name, its players, and by terrain the columns and rows of one deal, however faulty."""
    plan = map_file.sketch(text)
    if plan is None:
        return {"name": "", "players": [], "picture": {}}
    terrain = [DESERT if kind == DEALT else kind for kind in plan.terrain]
    for pool in [pool for pool in plan.pools if not pool.is_variable]:
        dealt = Luck(new_key(0)).shuffled(pool.hexes)
        hexes = [FOG] * len(pool.lands) if pool.deal == "face-down" else dealt
        for land, kind in zip(pool.lands, hexes, strict=False):
            terrain[land] = kind
    picture: dict[str, list[list[int]]] = {}
    for cell, kind in zip(plan.graph.cells, terrain, strict=True):
        picture.setdefault(TERRAINS[kind], []).append([cell.column, cell.row])
    return {"name": plan.name, "players": list(plan.players), "picture": picture}
