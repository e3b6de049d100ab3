"""The longest walk through more rings than a usual supply of roads can make."""

from random import Random

import pytest

from landnam.island.graph import Cell, graph_of
from landnam.island.route import _longest_trail

GRAPH = graph_of(tuple(Cell(f"A{y}{x}", 2 * x + y % 2, y) for y in range(3) for x in range(5)))


def by_brute_force(network):
    def walk(node, used):
        steps = [(other, frozenset((node, other))) for other in network[node]]
        return max((1 + walk(x, used | {link}) for x, link in steps if link not in used), default=0)

    return max(walk(node, frozenset()) for node in network)


def network_of(links):
    network = {}
    for one, other in links:
        network.setdefault(one, []).append(other)
        network.setdefault(other, []).append(one)
    return network


@pytest.mark.parametrize("most_searched", [1, 100])
def test_alm_50_the_longest_walk_through_rings_and_the_links_between_them(most_searched):
    random = Random(1)
    for _ in range(100):
        links = set(random.sample(range(len(GRAPH.link_sites)), random.randrange(5, 30)))
        links.update(x for ring in random.sample(GRAPH.hex_links, 3) for x in ring)
        network = network_of(GRAPH.link_sites[link] for link in sorted(links))
        assert by_brute_force(network) == _longest_trail(network, most_searched)


@pytest.mark.parametrize(("columns", "rows", "longest"), [(4, 3, 39), (4, 4, 49), (5, 5, 71)])
def test_alm_50_a_solid_honeycomb_is_walked_through_every_site(columns, rows, longest):
    cells = [Cell(f"A{y}{x}", 2 * x + y % 2, y) for y in range(rows) for x in range(columns)]
    assert _longest_trail(network_of(graph_of(tuple(cells)).link_sites)) == longest
