"""The length of a player's longest line of roads (ALM-50 to ALM-52)."""

from landnam.island.state import Island

Ways = dict[int, list[tuple[int, int]]]


def longest_route(s: Island, seat: int) -> int:
    ways = _network(s, seat)
    walked: set[int] = set()
    best = 0
    # A longest walk starts where an odd number of roads meet. A network without such a site is
    # made of rings, and can be walked from anywhere.
    for site, onward in ways.items():
        if len(onward) & 1:
            best = max(best, _walk(ways, site, 0, walked))
    for site in ways:
        if site not in walked:
            best = max(best, _walk(ways, site, 0, walked))
    return best


def _network(s: Island, seat: int) -> Ways:
    """From each site: a bit for the road, and the site beyond it."""
    ways: Ways = {}
    owners, site_ways = s.link_owner, s.rules.graph.site_ways
    bit = 1
    for site in s.reach[seat]:
        for link, other in site_ways[site]:
            if owners[link] == seat and site < other:
                # At a foreign building each road gets a dead end of its own.
                start = -2 * link - 1 if s.is_foreign(site, seat) else site
                end = -2 * link - 2 if s.is_foreign(other, seat) else other
                ways.setdefault(start, []).append((bit, end))
                ways.setdefault(end, []).append((bit, start))
                bit <<= 1
    return ways


def _walk(ways: Ways, site: int, used: int, walked: set[int]) -> int:
    walked.add(site)
    best = 0
    for bit, other in ways[site]:
        if not used & bit:
            length = 1 + _walk(ways, other, used | bit, walked)
            if length > best:
                best = length
    return best
