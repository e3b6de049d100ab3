"""Income from a roll, and from a starting settlement."""

from landnam.island.goods import DESERT
from landnam.island.state import Island, listed
from landnam.kernel.action import NOBODY


def produce(s: Island, number: int) -> None:
    rules = s.rules
    owed: dict[int, list[int]] = {}
    sources: dict[int, list[int]] = {}
    land = -1
    for _ in range(s.numbers.count(number)):
        land = s.numbers.index(number, land + 1)
        if _is_blocked(s, land):
            s.tell("blocked", at=rules.graph.hex_names[land])
            continue
        good = s.terrain[land]
        for site in rules.graph.hex_sites[land]:
            seat = s.site_owner[site]
            if seat == NOBODY:
                continue
            if seat not in owed:
                owed[seat] = [0] * len(s.bank)
                sources[seat] = []
            owed[seat][good] += rules.pieces[s.site_piece[site]].harvest
            if land not in sources[seat]:
                sources[seat].append(land)
    if owed:
        _ration(s, list(owed.values()))
        for seat in sorted(owed):
            _deliver(s, seat, owed[seat], sources[seat])


def pay_opening_hand(s: Island, seat: int, site: int) -> None:
    """ALM-16: one card for each producing hex at the site."""
    owed = [0] * len(s.bank)
    lands = [land for land in s.rules.graph.site_hexes[site] if s.terrain[land] != DESERT]
    for land in lands:
        owed[s.terrain[land]] += 1
    _ration(s, [owed])
    _deliver(s, seat, owed, lands)


def _is_blocked(s: Island, land: int) -> bool:
    for rule in s.rules.blockers:
        if rule.blocks(s, land):
            return True
    return False


def _ration(s: Island, claims: list[list[int]]) -> None:
    """ALM-20: a good that is short goes to nobody, unless only one player is owed it."""
    for good, stock in enumerate(s.bank):
        total = 0
        for claim in claims:
            total += claim[good]
        if total > stock:
            s.tell("bank_short", good=s.rules.goods[good])
            for claim in claims:
                claim[good] = stock if claim[good] == total else 0


def _deliver(s: Island, seat: int, owed: list[int], lands: list[int]) -> None:
    cards = listed(owed)
    if cards:
        names = s.rules.graph.hex_names
        hexes = [names[land] for land in lands if owed[s.terrain[land]]]
        s.hand_over("produced", NOBODY, seat, cards, hexes=hexes)
