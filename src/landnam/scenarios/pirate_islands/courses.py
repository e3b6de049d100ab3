"""The shortest ways by water from each colour's ship to its beachhead and fortress (SCN-47)."""

from functools import lru_cache

from landnam.island.goods import SEA
from landnam.island.graph import Graph
from landnam.scenarios.pirate_islands.outposts import Outposts

Course = list[list[int]]
"""For each ship of a line in turn, the links on which it may lie. Empty if there is no way."""


def is_water(graph: Graph, terrain: tuple[int, ...], link: int) -> bool:
    sides = graph.link_hexes[link]
    return len(sides) == 1 or SEA in (terrain[sides[0]], terrain[sides[1]])


@lru_cache(maxsize=32)
def courses_of(
    graph: Graph, terrain: tuple[int, ...], colours: tuple[Outposts, ...]
) -> list[Course]:
    """The result is cached and shared, so the caller must not change it."""
    water = [is_water(graph, terrain, link) for link in range(len(graph.link_names))]
    taken = {site for colour in colours for site in colour.sites()}
    return [_course(graph, water, colour, taken) for colour in colours]


def _course(graph: Graph, water: list[bool], own: Outposts, taken: set[int]) -> Course:
    start = sum(graph.link_sites[own.ship]) - own.settlement
    out = _leg(graph, water, start, own.beachhead, taken)
    passed = {site for links in out for link in links for site in graph.link_sites[link]}
    on = _leg(graph, water, own.beachhead, own.fortress, taken | passed)
    return [[own.ship], *out, *on] if out and on and water[own.ship] else []


def _leg(graph: Graph, water: list[bool], start: int, goal: int, avoided: set[int]) -> Course:
    steps, edge = {goal: 0}, [goal]
    for site in edge:
        for link, other in graph.site_ways[site]:
            if water[link] and other not in steps and (other == start or other not in avoided):
                steps[other] = steps[site] + 1
                edge.append(other)
    found: Course = []
    sites = {start}
    for left in range(steps.get(start, 0) - 1, -1, -1):
        ways = [way for site in sites for way in graph.site_ways[site] if water[way[0]]]
        nearer = [way for way in ways if steps.get(way[1]) == left]
        found.append(sorted([link for link, _ in nearer]))
        sites = {site for _, site in nearer}
    return found
