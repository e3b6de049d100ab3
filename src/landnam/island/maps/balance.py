"""The balanced board, which is ours: no clumps, no jackpot corner and no starved resource."""

from collections.abc import Iterable
from typing import Final

from landnam.island.goods import DESERT, is_fertile, pips
from landnam.island.graph import Graph
from landnam.kernel.luck import Luck

MAX_SITE_PIPS: Final = 12
MAX_PIPS_OFF_SHARE: Final = 2
_EFFORT: Final = 1_000_000
"""Swaps times hexes. Not every map can be balanced."""


def balance(graph: Graph, terrain: list[int], numbers: list[int], luck: Luck) -> None:
    """Swap hexes, then tokens, keeping each swap that is no worse, until nothing is amiss."""
    lands = list(range(len(terrain)))
    tries = _EFFORT // len(lands)
    faults = _touching_alike(graph, terrain)
    for _ in range(tries):
        if not faults:
            break
        a, b = _swap(terrain, lands, luck)
        after = _touching_alike(graph, terrain)
        if _keep(faults, after, luck):
            faults = after
            numbers[a], numbers[b] = numbers[b], numbers[a]
        else:
            terrain[a], terrain[b] = terrain[b], terrain[a]
    fertile = [land for land in lands if numbers[land]]
    faults = _token_faults(graph, terrain, numbers)
    for _ in range(tries):
        if not faults:
            break
        a, b = _swap(numbers, fertile, luck)
        after = _token_faults(graph, terrain, numbers)
        if _keep(faults, after, luck):
            faults = after
        else:
            numbers[a], numbers[b] = numbers[b], numbers[a]


def touching_reds(graph: Graph, numbers: list[int], among: Iterable[int]) -> list[int]:
    return [
        land
        for land in among
        if numbers[land] in (6, 8) and any(numbers[n] in (6, 8) for n in graph.hex_neighbours[land])
    ]


def _keep(before: int, after: int, luck: Luck) -> bool:
    # Now and then a step back, so that the search cannot get stuck.
    return after <= before or luck.below(200) == 0


def _swap(values: list[int], among: list[int], luck: Luck) -> tuple[int, int]:
    a, b = among[luck.below(len(among))], among[luck.below(len(among))]
    values[a], values[b] = values[b], values[a]
    return a, b


def _touching_alike(graph: Graph, values: list[int]) -> int:
    return sum(len(h) == 2 and values[h[0]] == values[h[1]] for h in graph.link_hexes)


def _token_faults(graph: Graph, terrain: list[int], numbers: list[int]) -> int:
    odds = [pips(number) for number in numbers]
    faults = len(touching_reds(graph, numbers, range(len(numbers)))) + _touching_alike(
        graph, numbers
    )
    faults += sum(sum(odds[h] for h in hexes) > MAX_SITE_PIPS for hexes in graph.site_hexes)
    mean = sum(odds) / sum(map(is_fertile, terrain))
    for resource in range(DESERT):
        own = [odds[land] for land, kind in enumerate(terrain) if kind == resource]
        faults += abs(sum(own) - mean * len(own)) > MAX_PIPS_OFF_SHARE
    return faults
