"""The length of a player's longest line of roads (ALM-50 to ALM-52)."""

from landnam.island.state import Island
from landnam.kernel.action import NOBODY


def longest_route(s: Island, seat: int) -> int:
    # A longest walk can always be begun at a fork, a loose end or a foreign building. A network
    # with none of these is a plain ring, which can be begun anywhere.
    walked: set[int] = set()
    best = 0
    for site in s.reach[seat]:
        if _roads_at(s, seat, site) != 2 or s.is_foreign(site, seat):
            best = max(best, _walk(s, seat, site, 0, walked))
    for site in s.reach[seat]:
        if site not in walked:
            best = max(best, _walk(s, seat, site, 0, walked))
    return best


def longest_route_after(s: Island, seat: int, link: int, before: int) -> int:
    """The same, after one new road. If that has a loose end, any new record starts there."""
    for site in s.rules.graph.link_sites[link]:
        if _roads_at(s, seat, site) == 1:
            return max(before, _walk(s, seat, site, 0, set()))
    return longest_route(s, seat)


def _roads_at(s: Island, seat: int, site: int) -> int:
    count = 0
    for link, _ in s.rules.graph.site_ways[site]:
        if s.link_owner[link] == seat:
            count += 1
    return count


def _walk(s: Island, seat: int, site: int, used: int, walked: set[int]) -> int:
    """The longest walk on from a site. `used` has a bit for each link behind it."""
    walked.add(site)
    best = 0
    owners = s.link_owner
    for link, other in s.rules.graph.site_ways[site]:
        if owners[link] == seat and not used >> link & 1:
            length = 1
            if s.site_piece[other] == NOBODY or s.site_owner[other] == seat:
                length += _walk(s, seat, other, used | 1 << link, walked)
            if length > best:
                best = length
    return best
