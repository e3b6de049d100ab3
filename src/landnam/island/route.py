"""The length of a player's longest line of roads and ships (ALM-50 to ALM-52, SEA-27)."""

from functools import lru_cache

from landnam.island.state import Island
from landnam.kernel.action import NOBODY

_Network = dict[int, list[int]]
"""Each node's neighbours. A site is several nodes if the lines that meet there are not joined."""
_Core = tuple[tuple[int, tuple[int, ...]], ...]


def longest_route(s: Island, seat: int) -> int:
    return _longest_trail(_network(s, seat))


def longest_route_after(s: Island, seat: int, link: int, before: int) -> int:
    """The same, after one new plain road. If that has a loose end, any new record starts there."""
    for site in s.rules.graph.link_sites[link]:
        if _roads_at(s, seat, site) == 1:
            return max(before, _walk(s, seat, site, 0))
    return longest_route(s, seat)


def _roads_at(s: Island, seat: int, site: int) -> int:
    count = 0
    for link, _ in s.rules.graph.site_ways[site]:
        if s.link_owner[link] == seat:
            count += 1
    return count


def _walk(s: Island, seat: int, site: int, used: int) -> int:
    """The longest walk on from a site. `used` has a bit for each link behind it."""
    best = 0
    owners = s.link_owner
    for link, other in s.rules.graph.site_ways[site]:
        if owners[link] == seat and not used >> link & 1:
            length = 1
            if s.site_piece[other] == NOBODY or s.site_owner[other] == seat:
                length += _walk(s, seat, other, used | 1 << link)
            if length > best:
                best = length
    return best


def _network(s: Island, seat: int) -> _Network:
    rules = s.rules
    ways, sites = rules.graph.site_ways, len(s.site_owner)
    network: _Network = {}
    ends: dict[int, int] = {}
    for site in s.reach[seat]:
        owner, is_cut = s.site_owner[site], s.is_foreign(site, seat)
        for link, _ in ways[site]:
            if s.link_owner[link] != seat or (rules.severers and s.is_severed(link)):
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
    for start, (longest, by_end) in _trails(core).items():
        tail = tails.get(start, 0)
        best = max(best, longest + tail)
        if tail:
            for end, other_tail in tails.items():
                if end != start and end in by_end:
                    best = max(best, tail + by_end[end] + other_tail)
    return best


@lru_cache(maxsize=256)
def _trails(core: _Core) -> dict[int, tuple[int, dict[int, int]]]:
    """From each node: the longest walk, and the longest to each other node."""
    bits: dict[frozenset[int], int] = {}
    ways = {
        node: [(other, bits.setdefault(frozenset((node, other)), 1 << len(bits))) for other in near]
        for node, near in core
    }
    found = {}
    for start in ways:
        by_end: dict[int, int] = {}
        walks = [(start, 0, 0)]
        while walks:
            node, used, length = walks.pop()
            if length > by_end.get(node, -1):
                by_end[node] = length
            for other, bit in ways[node]:
                if not used & bit:
                    walks.append((other, used | bit, length + 1))
        found[start] = (max(by_end.values()), by_end)
    return found
