"""The length of a player's longest line of roads and ships (ALM-50 to ALM-52, SEA-27)."""

from landnam.island.mesh import longest_within, meshes, trails
from landnam.island.state import Island
from landnam.kernel.action import NOBODY

_Network = dict[int, list[int]]
"""Each node's neighbours. A site is several nodes if the lines that meet there are not joined."""


def longest_route(s: Island, seat: int) -> int:
    return _longest_trail(_network(s, seat))


def longest_route_after(s: Island, seat: int, link: int, before: int) -> int:
    """The same, after one new plain road. If that has a loose end, any new record starts there."""
    for site in s.rules.graph.link_sites[link]:
        if _roads_at(s, seat, site) == 1:
            return max(before, _walk(s, seat, site))
    return longest_route(s, seat)


def _roads_at(s: Island, seat: int, site: int) -> int:
    count = 0
    for link, _ in s.rules.graph.site_ways[site]:
        if s.link_owner[link] == seat:
            count += 1
    return count


def _walk(s: Island, seat: int, site: int) -> int:
    """The longest walk on from a site. The links behind it are off the board meanwhile."""
    best = 0
    owners = s.link_owner
    for link, other in s.rules.graph.site_ways[site]:
        if owners[link] == seat:
            length = 1
            if s.site_piece[other] == NOBODY or s.site_owner[other] == seat:
                owners[link] = NOBODY
                length += _walk(s, seat, other)
                owners[link] = seat
            if length > best:
                best = length
    return best


def _network(s: Island, seat: int) -> _Network:
    rules = s.rules
    ways, sites = rules.graph.site_ways, len(s.site_owner)
    owners, severers = s.link_owner, rules.severers
    network: _Network = {}
    ends: dict[int, int] = {}
    for site in s.reach[seat]:
        owner = s.site_owner[site]
        is_cut = owner != seat and s.is_foreign(site, seat)
        for link, _ in ways[site]:
            if owners[link] != seat or (severers and s.is_severed(link)):
                continue
            if is_cut:
                node = -1 - link * sites - site
            else:
                node = site if owner != NOBODY else site + sites * s.link_piece[link]
            other = ends.setdefault(link, node)
            if other != node:
                network.setdefault(node, []).append(other)
                network.setdefault(other, []).append(node)
    return network


def _longest_trail(network: _Network) -> int:
    """The most links in a walk that repeats none. It uses the network up."""
    # Branches are peeled off leaf by leaf. Only the rings that remain need a search, and they
    # seldom change, so it is remembered.
    best = 0
    tails: dict[int, int] = {}
    leaves = [node for node, near in network.items() if len(near) == 1]
    for leaf in leaves:
        for node in network.pop(leaf):
            length, longest = tails.pop(leaf, 0) + 1, tails.get(node, 0)
            best = max(best, length + longest)
            tails[node] = max(length, longest)
            network[node].remove(leaf)
            if len(network[node]) == 1:
                leaves.append(node)
    if not network:
        return best
    core = tuple(sorted([(node, tuple(sorted(near))) for node, near in network.items()]))
    for mesh, bridge in meshes(core):
        walks = trails(mesh)
        ends = [(node, tails[node]) for node in walks if node in tails]
        best = max(best, longest_within(mesh))
        for number, (start, tail) in enumerate(ends):
            longest, by_end = walks[start]
            best = max(best, tail + longest, *[tail + by_end[x] + n for x, n in ends[:number]])
        if bridge is not None:
            # Seen from beyond its bridge, a mesh is just one more branch.
            (longest, by_end), node = walks[bridge[0]], bridge[1]
            length = 1 + max([longest, *[by_end[end] + tail for end, tail in ends]])
            best = max(best, length + tails.get(node, 0))
            tails[node] = max(length, tails.get(node, 0))
    return best
