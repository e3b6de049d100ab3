"""Open and closed lines of ships (SEA-19 to SEA-25). Only the owner's ships and ports count."""

from landnam.kernel.action import NOBODY

Fleet = dict[int, list[tuple[int, int]]]
"""From each site that a player's ships touch: a ship's link, and the site at its other end."""


def open_ships(fleet: Fleet, ports: set[int]) -> list[int]:
    """The links of those that may move. A port is a site that closes a line."""
    found = {ways[0][0] for site, ways in fleet.items() if len(ways) == 1 and site not in ports}
    for site, ways in _rings(fleet).items():
        for link, other in ways:
            if site < other and _is_on_open_ring(fleet, ports, link, site, other):
                found.add(link)
    return sorted(found)


def _rings(fleet: Fleet) -> Fleet:
    """What is left when every branch has been cut back."""
    left = {site: len(ways) for site, ways in fleet.items()}
    tips = [site for site, count in left.items() if count == 1]
    for tip in tips:
        for _, other in fleet[tip]:
            left[other] -= 1
            if left[other] == 1:
                tips.append(other)
    cut = set(tips)
    return {x: [w for w in ways if w[1] not in cut] for x, ways in fleet.items() if x not in cut}


def _is_on_open_ring(fleet: Fleet, ports: set[int], link: int, one: int, other: int) -> bool:
    start, goal = (other, one) if one in ports else (one, other)
    if start in ports or goal not in _reached(fleet, ports, link, {start}, NOBODY):
        return False
    # It links two different ports unless one site stands between it and them all.
    near = _reached(fleet, ports, link, {one, other}, NOBODY)
    return any(not ports & _reached(fleet, ports, link, {one, other} - {x}, x) for x in near)


def _reached(fleet: Fleet, ports: set[int], lifted: int, starts: set[int], barred: int) -> set[int]:
    """Without one ship and one site, and stopping at ports."""
    reached, edge = set(starts), list(starts)
    for site in edge:
        for link, other in () if site in ports else fleet[site]:
            if link != lifted and other != barred and other not in reached:
                reached.add(other)
                edge.append(other)
    return reached
