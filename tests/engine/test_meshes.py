"""The longest walk through more rings than a usual supply of roads can make."""

from random import Random

from landnam.island.graph import Cell, graph_of
from landnam.island.route import _longest_trail

GRAPH = graph_of(tuple(Cell(f"A{y}{x}", 2 * x + y % 2, y) for y in range(3) for x in range(5)))


def by_brute_force(network):
    def walk(node, used):
        steps = [(other, frozenset((node, other))) for other in network[node]]
        return max((1 + walk(x, used | {link}) for x, link in steps if link not in used), default=0)

    return max(walk(node, frozenset()) for node in network)


def test_alm_50_the_longest_walk_through_rings_and_the_links_between_them():
    random = Random(1)
    for _ in range(100):
        links = set(random.sample(range(len(GRAPH.link_sites)), random.randrange(5, 30)))
        links.update(x for ring in random.sample(GRAPH.hex_links, 3) for x in ring)
        network = {}
        for one, other in (GRAPH.link_sites[link] for link in sorted(links)):
            network.setdefault(one, []).append(other)
            network.setdefault(other, []).append(one)
        assert by_brute_force(network) == _longest_trail(network)
