"""The ways to deal a board from a map."""

from collections.abc import Callable
from typing import Final

from landnam.island.board import Board, Start
from landnam.island.goods import DESERT, FOG, SEA, TERRAINS, is_fertile
from landnam.island.graph import Graph, graph_of
from landnam.island.maps.balance import balance, touching_reds
from landnam.island.maps.map import Map, Pool
from landnam.island.maps.outline import coast, divided, spiral_order
from landnam.kernel.action import NOBODY
from landnam.kernel.errors import InvalidOptions
from landnam.kernel.event import Json
from landnam.kernel.fault import Fault
from landnam.kernel.luck import Luck

BOARDS: Final = ("spiral", "beginner", "random", "balanced")
HARBOURS: Final = ("shuffled", "frame", "printed")

_NO_FRAME: Final = Fault("frame_needed", "harbours='frame' needs a map with frame_pieces.")
_MAX_SWAPS: Final = 500
"""On some maps no order of the tokens is right, so the search must give up."""
_MAX_DEALS: Final = 2000
"""A map passes its check only if about one deal in twenty has room, so this is ample."""

Shortage = Callable[[list[int]], Fault | None]
"""Says what a deal of the hexes has too little room for."""


def deal(
    plan: Map,
    rules: Json,
    board: str,
    harbours: str | None,
    players: int,
    luck: Luck,
    shortage: Shortage | None = None,
) -> Board:
    """With `shortage`, the hexes are dealt again until it finds none (SIX-50)."""
    as_drawn = board == "beginner"
    starts = _starts(plan, players, luck) if as_drawn else []
    pools, numbers = pools_in_play(plan, as_drawn), plan.numbers.copy()
    for land in (land for pool in pools for land in pool.numbered):
        numbers[land] = 0
    if shortage is None:
        terrain = deal_terrain(plan, pools, luck)
    else:
        terrain = _roomy_terrain(plan, pools, luck, shortage)
        if board == "balanced" and any(SEA in pool.hexes for pool in pools):
            board = "random"  # Balancing would move the sea again.
    for pool in pools:
        if pool.deal == "face-up":
            _lay_tokens(plan.graph, pool, board, terrain, numbers, luck)
            if pool.keep_off and pool.lay in ("spiral", "in-order"):
                _move_misplaced(plan.graph, pool, terrain, numbers, luck, parts_reds=False)
    robber = _robber(plan, pools, terrain, numbers, luck)
    waiting = sorted(land for pool in pools if pool.deal == "unnumbered" for land in pool.lands)
    return Board(
        name=plan.name,
        rules=rules,
        graph=plan.graph,
        terrain=terrain,
        numbers=numbers,
        harbours=_harbours(plan, pools, harbours, luck),
        robber=robber,
        pirate=plan.pirate,
        home=plan.home,
        starts=starts,
        marks=plan.marks,
        hidden=[kind for pool in pools if pool.deal == "face-down" for kind in pool.hexes],
        unnumbered=[land for land in waiting if is_fertile(terrain[land])],
        tokens=sorted(token for pool in pools if pool.deal != "face-up" for token in pool.tokens),
    )


def pools_in_play(plan: Map, as_drawn: bool) -> list[Pool]:
    return [pool for pool in plan.pools if not (as_drawn and pool.is_variable)]


def deal_terrain(plan: Map, pools: list[Pool], luck: Luck) -> list[int]:
    terrain = plan.terrain.copy()
    for pool in pools:
        hexes = [FOG] * len(pool.lands) if pool.deal == "face-down" else luck.shuffled(pool.hexes)
        _lay(terrain, pool.lands, hexes)
    return terrain


def _roomy_terrain(plan: Map, pools: list[Pool], luck: Luck, shortage: Shortage) -> list[int]:
    for _ in range(_MAX_DEALS):
        terrain = deal_terrain(plan, pools, luck)
        fault = shortage(terrain)
        if fault is None:
            return terrain
    raise InvalidOptions(fault)


def _lay(values: list[int], places: list[int], dealt: list[int]) -> None:
    for place, value in zip(places, dealt, strict=True):
        values[place] = value


def _lay_tokens(
    graph: Graph, pool: Pool, board: str, terrain: list[int], numbers: list[int], luck: Luck
) -> None:
    lands = pool.numbered
    island = graph_of(tuple(graph.cells[land] for land in lands)) if pool.lay == "spiral" else None
    if island is not None and board in ("spiral", "beginner"):
        order = [lands[place] for place in spiral_order(island, luck.below(6))]
        _lay(numbers, [land for land in order if is_fertile(terrain[land])], pool.tokens)
        return
    fertile = [land for land in lands if is_fertile(terrain[land])]
    if pool.lay == "in-order":
        _lay(numbers, fertile, pool.tokens)
        return
    _lay(numbers, fertile, luck.shuffled(pool.tokens))
    _move_misplaced(graph, pool, terrain, numbers, luck, pool.lay != "loose")
    if island is not None and board == "balanced" and fertile:
        hexes, tokens = [terrain[land] for land in lands], [numbers[land] for land in lands]
        balance(island, hexes, tokens, luck)
        _lay(terrain, lands, hexes)
        _lay(numbers, lands, tokens)


def _move_misplaced(
    graph: Graph, pool: Pool, terrain: list[int], numbers: list[int], luck: Luck, parts_reds: bool
) -> None:
    """Swap tokens until none lies where its pool bars it, and no red ones touch (ALM-7)."""
    lands = [land for land in pool.numbered if is_fertile(terrain[land])]
    for _ in range(_MAX_SWAPS):
        wrong = touching_reds(graph, numbers, lands) if parts_reds else []
        if pool.keep_off:
            wrong += [
                land
                for land in lands
                if (graph.hex_names[land], numbers[land]) in pool.keep_off
                or (TERRAINS[terrain[land]], numbers[land]) in pool.keep_off
            ]
        if not wrong:
            return
        land, other = wrong[luck.below(len(wrong))], lands[luck.below(len(lands))]
        numbers[land], numbers[other] = numbers[other], numbers[land]


def _robber(
    plan: Map, pools: list[Pool], terrain: list[int], numbers: list[int], luck: Luck
) -> int:
    places = [
        n for pool in pools if pool.robber for n in pool.numbered if numbers[n] == pool.robber
    ]
    if places:
        return places[luck.below(len(places))]
    if plan.robber is not None and (plan.robber == NOBODY or terrain[plan.robber] != SEA):
        return plan.robber
    deserts = [land for land, kind in enumerate(terrain) if kind == DESERT]
    deserts = [land for land in deserts if land in plan.home] or deserts
    return deserts[luck.below(len(deserts))] if deserts else NOBODY


def _harbours(plan: Map, pools: list[Pool], how: str | None, luck: Luck) -> dict[int, int]:
    found = plan.harbours.copy()
    for pool in pools:
        if how is None or not pool.is_variable:
            found.update(zip(pool.links, luck.shuffled(pool.harbours), strict=True))
    if how == "shuffled":
        return dict(zip(found, luck.shuffled(list(found.values())), strict=True))
    if how != "frame":
        return found
    if not plan.frame_pieces:
        raise InvalidOptions(_NO_FRAME)
    links = coast(plan.graph, next(iter(found)))
    pieces = divided(links, plan.frame_pieces)
    longest = max([len(piece) for piece in pieces])
    dealt = iter(luck.shuffled([piece for piece in pieces if len(piece) == longest]))
    moved = [link for piece in pieces for link in (next(dealt) if len(piece) == longest else piece)]
    return {link: found[old] for link, old in zip(links, moved, strict=True) if old in found}


def _starts(plan: Map, players: int, luck: Luck) -> list[Start]:
    colours = plan.starts.copy()
    starts = []
    while plan.spare_settlements_stay and len(colours) > players:
        spare = colours.pop(luck.below(len(colours)))
        starts += [Start(NOBODY, site, link, False) for site, link in spare]
    for seat, colour in enumerate(colours[:players]):
        starts += [Start(seat, site, link, n == 0) for n, (site, link) in enumerate(colour)]
    return starts
