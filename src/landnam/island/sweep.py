"""The longest walk through a mesh that has too many forks to search.

Links make one walk if they hang together and at most two nodes have an odd number of them. So a
sweep across the mesh need only remember how the links behind it meet its front. Its time grows
with the mesh's width rather than its area.
"""

from functools import lru_cache

from landnam.island.mesh import Core

_Front = tuple[tuple[int, ...], int]
"""For each link across the front, the group that it is used by or 0. Then the odd nodes behind."""


@lru_cache(maxsize=64)
def longest_across(mesh: Core, tails: tuple[tuple[int, int], ...]) -> int:
    """A tail is a node and the length of the branch that leaves the mesh there."""
    network, branches = dict(mesh), dict(tails)
    crossing: list[int] = []
    """The node ahead that each link across the front leads to."""
    fronts: dict[_Front, int] = {((), 0): 0}
    best = 0
    for node in min([_order(mesh, start) for start, _ in mesh[::3]])[1]:
        ahead = [other for other in network.pop(node) if other in network]
        ways = [
            tuple([used >> n & 1 for n in range(len(ahead))]) for used in range(1 << len(ahead))
        ]
        after: dict[_Front, int] = {}
        for (groups, ends), length in fronts.items():
            met = [x for x, to in zip(groups, crossing, strict=True) if x and to == node]
            rest = [
                -1 if x in met else x for x, to in zip(groups, crossing, strict=True) if to != node
            ]
            for way in ways:
                front = _renumbered([*rest, *[-used for used in way]])
                links = len(met) + sum(way)
                for tail in {0, branches.get(node, 0) if links else 0}:
                    odd = ends + (1 + (links + 1) % 2 if tail else links % 2)
                    total = length + sum(way) + tail
                    if odd > 2:
                        continue
                    if not met or any(way) or -1 in rest:
                        after[front, odd] = max(total, after.get((front, odd), 0))
                    elif not any(rest):
                        best = max(best, total)
        crossing = [to for to in crossing if to != node] + ahead
        fronts = after
    return best


def _order(mesh: Core, start: int) -> tuple[int, list[int]]:
    """Roughly the work of a sweep from this node, and its nodes in order."""
    network, crossing, work = dict(mesh), [start], 0
    order: list[int] = []
    while crossing:
        node = max(crossing, key=crossing.count)
        order.append(node)
        ahead = [other for other in network.pop(node) if other in network]
        crossing = [to for to in crossing if to != node] + ahead
        work += 3 ** len(crossing)
    return work, order


def _renumbered(groups: list[int]) -> tuple[int, ...]:
    numbers = {0: 0}
    return tuple([numbers.setdefault(group, len(numbers)) for group in groups])
