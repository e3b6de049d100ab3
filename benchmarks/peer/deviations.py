"""Where the peer departs from the rules.

Each departure is recognised narrowly: Landnam's side must be what the rule says, worked out afresh
here, and the peer's side must be what the departure predicts.
"""

from collections.abc import Collection

from peer.board import HEX_SITES, LINK_ENDS, LINKS, SITES
from peer.moves import NAMES
from peer.process import PeerError
from peer.snapshot import GOODS, NOBODY, OVER, PLAYING, SEATS, Fields, is_opposing

SOLE_CLAIM = "ALM-20: a short bank pays nothing to the only player who is owed"
EMPTY_HAND = "ALM-24: the robber may not pick an empty hand"
ROAD_PAST_BUILDING = "ALM-32: a road may go on from an opposing building"
SHORT_ROUTE = "ALM-51: a route loses the road that ends at an opposing building"
AWARD_BY_SHORT_ROUTE = "ALM-51: that miscount misplaces Longest Road"
AWARD_ON_A_TIE = "ALM-53: Longest Road goes to the lowest of the seats tied for it"
WIN_OFF_TURN = "ALM-55: a player wins during another's turn"

TARGET = 10
SHORTEST_AWARDED = 5
AWARD_POINTS = 2


def explain_moves(position: Fields, ours: Collection[int], theirs: Collection[int]) -> set[str]:
    """The deviations that account for every difference between two sets of legal moves."""
    seat, found = position["active"][0], set()
    for move in set(ours).symmetric_difference(theirs):
        kind, _, what = NAMES[move].partition(" ")
        if move in ours and kind == "rob" and not position["hand_sizes"][int(what)]:
            found.add(EMPTY_HAND)
        elif move in theirs and _needs_a_road_past_a_building(position, seat, NAMES[move]):
            found.add(ROAD_PAST_BUILDING)
        else:
            raise PeerError(f"Only {'Landnam' if move in ours else 'the peer'} has {NAMES[move]}.")
    return found


def explain_position(before: Fields, move: int, ours: Fields, theirs: Fields) -> set[str]:
    """The deviations that account for every difference between two results of a move."""
    found: set[str] = set()
    expected = dict(ours)
    if NAMES[move] == "roll" and ours["bank"] != theirs["bank"]:
        found |= _withhold_sole_claims(before, expected)
    if ours["routes"] != theirs["routes"] or ours["longest_road"] != theirs["longest_road"]:
        found |= _misjudge_routes(before, expected, theirs["reached"])
    goes_on = theirs["free_roads"] == b"\1" and ours["free_roads"] == b"\0"
    if goes_on and _needs_a_road_past_a_building(ours, ours["active"][0], "play road_building"):
        found.add(ROAD_PAST_BUILDING)
        expected |= {name: theirs[name] for name in ("duty", "free_roads")}
    if ours["phase"][0] >= PLAYING:
        found |= _misjudge_end(before, move, ours, expected)
    # Once a game is over, it does not matter what was still to be done.
    is_over = OVER in (ours["phase"][0], theirs["phase"][0])
    skipped = ("reached", "duty", "free_roads") if is_over else ("reached",)
    if wrong := [n for n, value in expected.items() if value != theirs[n] and n not in skipped]:
        lines = (f"{n}: Landnam {list(ours[n])}, the peer {list(theirs[n])}" for n in wrong)
        raise PeerError("\n".join([f"The positions differ after {NAMES[move]}.", *lines]))
    return found


def _add(fields: Fields, name: str, index: int, amount: int) -> None:
    values = bytearray(fields[name])
    values[index] += amount
    fields[name] = bytes(values)


def _withhold_sole_claims(before: Fields, expected: Fields) -> set[str]:
    found = set()
    for good, stock in enumerate(before["bank"]):
        claims = [
            divmod(value, 4)
            for land, sites in enumerate(HEX_SITES)
            if (before["terrains"][land], before["numbers"][land]) == (good, expected["roll"][0])
            and land != before["robber"][0]
            for site in sites
            if (value := before["sites"][site])
        ]
        seats = {seat for seat, _ in claims}
        if len(seats) == 1 and 0 < stock < sum(cards for _, cards in claims):
            if expected["bank"][good]:
                raise PeerError("Landnam did not pay what was left to the only player owed.")
            seat = seats.pop()
            _add(expected, "hands", seat * len(GOODS) + good, -stock)
            _add(expected, "hand_sizes", seat, -stock)
            _add(expected, "bank", good, stock)
            found.add(SOLE_CLAIM)
    return found


def _misjudge_routes(before: Fields, expected: Fields, reached: bytes) -> set[str]:
    routes = bytes(_route(expected, seat, range(len(SITES)), True) for seat in SEATS)
    holder = _holder(before, routes)
    if (routes, holder) != (expected["routes"], expected["longest_road"][0]):
        raise PeerError(f"By ALM-53 the routes are {list(routes)}, and the holder is {holder}.")
    short = bytes(_route(expected, seat, _sites_in(reached, seat), False) for seat in SEATS)
    found = {SHORT_ROUTE} if short != routes else set()
    theirs = _holder(before, short)
    if theirs == NOBODY and max(short) >= SHORTEST_AWARDED:
        theirs = short.index(max(short))
    if theirs != holder:
        found.add(AWARD_BY_SHORT_ROUTE if _holder(before, short) != holder else AWARD_ON_A_TIE)
    for seat, points in ((holder, -AWARD_POINTS), (theirs, AWARD_POINTS)):
        if seat != NOBODY:
            _add(expected, "scores", seat, points)
            _add(expected, "points", seat, points)
    expected |= {"routes": short, "longest_road": bytes([theirs])}
    return found


def _sites_in(reached: bytes, seat: int) -> list[int]:
    bits = int.from_bytes(reached[8 * seat : 8 * seat + 8], "little")
    return [site for site in range(len(SITES)) if bits >> site & 1]


def _route(position: Fields, seat: int, starts: Collection[int], may_end_at_foe: bool) -> int:
    ways: dict[int, list[tuple[int, int]]] = {}
    for link, (a, b) in enumerate(LINK_ENDS):
        if position["links"][link] == seat:
            ways.setdefault(a, []).append((1 << link, b))
            ways.setdefault(b, []).append((1 << link, a))

    def walk(site: int, used: int) -> int:
        longest = 0
        for link, to in ways[site]:
            if not link & used:
                is_foe = is_opposing(position["sites"][to], seat)
                longest = max(longest, int(may_end_at_foe) if is_foe else 1 + walk(to, used | link))
        return longest

    return max((walk(site, 0) for site in ways if site in starts), default=0)


def _holder(before: Fields, routes: bytes) -> int:
    """By ALM-53."""
    holder, most = before["longest_road"][0], max(routes)
    if most < SHORTEST_AWARDED:
        return NOBODY
    if holder != NOBODY and routes[holder] == most:
        return holder
    return routes.index(most) if routes.count(most) == 1 else NOBODY


def _misjudge_end(before: Fields, move: int, ours: Fields, expected: Fields) -> set[str]:
    """The peer looks at every score, but only after a move that can change one."""
    active, scores = ours["active"][0], expected["scores"]
    if (ours["phase"][0] == OVER) != (ours["scores"][active] >= TARGET):
        raise PeerError("Landnam does not end the game by ALM-54.")
    looks = scores != before["scores"] or NAMES[move].startswith(("road", "play knight"))
    ends = looks and max(scores) >= TARGET
    expected["phase"] = bytes([OVER if ends else PLAYING])
    is_first = max(before["scores"]) < TARGET
    return {WIN_OFF_TURN} if ends and is_first and scores[active] < TARGET else set()


def _needs_a_road_past_a_building(position: Fields, seat: int, move: str) -> bool:
    links, sites = position["links"], position["sites"]
    touched = {site for link, ends in enumerate(LINK_ENDS) if links[link] == seat for site in ends}
    if move.startswith("road "):
        places = [LINKS[move.removeprefix("road ")]]
    elif move == "play road_building":
        places = list(LINKS.values())
    else:
        return False
    starts = {s for link in places if links[link] == NOBODY for s in LINK_ENDS[link]} & touched
    return bool(starts) and all(is_opposing(sites[site], seat) for site in starts)
