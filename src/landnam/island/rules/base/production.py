"""Income from a roll, and from a starting settlement."""

from landnam.island.cards import TakeFromBank
from landnam.island.goods import DESERT, GOLD
from landnam.island.state import Claim, Claims, Island
from landnam.kernel.action import NOBODY
from landnam.kernel.event import Json


def produce(s: Island, number: int) -> None:
    lands, claims, gold = s.claims.get(number) or _claims_on(s, number)
    for rule in s.rules.gleaners:
        gold = gold + rule.gleans(s, lands)
    for rule in s.rules.blockers:
        for land in lands:
            if rule.blocks(s, land):
                s.tell("blocked", at=s.rules.graph.hex_names[land])
                claims = [claim for claim in claims if claim[1] != land]
                gold = gold and [claim for claim in gold if claim[1] != land]
    if claims:
        claims = _deliver(s, claims)
    for rule in s.rules.on_produced:
        rule.produced(s, {claim[0] for claim in claims + gold})
    if gold:
        _pick_gold(s, gold)


def income(s: Island, seat: int, number: int) -> dict[str, int]:
    """What a number would pay a seat's buildings, apart from gold and from any shortage."""
    cards: dict[str, int] = {}
    for owner, land, good, count in _claims_on(s, number)[1]:
        if owner == seat and not any(rule.blocks(s, land) for rule in s.rules.blockers):
            name = s.rules.goods[good]
            cards[name] = cards.get(name, 0) + count
    return cards


def _claims_on(s: Island, number: int) -> Claims:
    rules = s.rules
    lands = [land for land, token in enumerate(s.numbers) if token == number]
    claims = sorted(
        [
            (s.site_owner[site], land, good, count)
            for land in lands
            for site in rules.graph.hex_sites[land]
            if s.site_owner[site] != NOBODY
            for good, count in rules.pieces[s.site_piece[site]].yields[s.terrain[land]]
        ]
    )
    gold = [c for c in claims if s.terrain[c[1]] == GOLD] if GOLD in s.terrain else []
    s.claims[number] = (lands, [c for c in claims if c not in gold] if gold else claims, gold)
    return s.claims[number]


def _pick_gold(s: Island, claims: list[Claim]) -> None:
    """SEA-34: in turn order from the active player."""
    for seat in reversed([s.active, *s.rules.seats_after(s.active)]):
        if due := sum([count for owner, _, _, count in claims if owner == seat]):
            s.push(TakeFromBank(seat, due, "gold"))


def pay_opening_hand(s: Island, seat: int, site: int) -> None:
    """ALM-16, SEA-9: one card for each producing hex at the site."""
    claims = [(seat, land, s.terrain[land], 1) for land in s.rules.graph.site_hexes[site]]
    _deliver(s, [claim for claim in claims if s.terrain[claim[1]] < DESERT])
    _pick_gold(s, [claim for claim in claims if s.terrain[claim[1]] == GOLD])


def _deliver(s: Island, claims: list[Claim]) -> list[Claim]:
    """Returns those that the bank could meet."""
    bank = s.bank
    # No building is owed more than two cards, so a well-stocked bank needs no counting.
    if min(bank) < 2 * len(claims):
        for good in sorted({claim[2] for claim in claims}):
            claims = _ration(s, claims, good)
    hands = s.hands
    for seat, _, good, count in claims:
        bank[good] -= count
        hands[seat][good] += count
    if s.log is not None:
        _report(s, claims, s.log)
    return claims


def _ration(s: Island, claims: list[Claim], good: int) -> list[Claim]:
    """ALM-20: a good that is short goes to nobody, unless only one player is owed it."""
    short = [claim for claim in claims if claim[2] == good]
    if sum([claim[3] for claim in short]) <= s.bank[good]:
        return claims
    s.tell("bank_short", good=s.rules.goods[good])
    paid = [claim for claim in claims if claim not in short]
    seat, land, _, _ = short[0]
    if s.bank[good] and all(claim[0] == seat for claim in short):
        paid.append((seat, land, good, s.bank[good]))
    return sorted(paid)


def _report(s: Island, claims: list[Claim], log: list[Json]) -> None:
    """One event for each seat. The claims are in order of seat."""
    goods, names = s.rules.goods, s.rules.graph.hex_names
    last = NOBODY
    for seat, land, kind, count in claims:
        good, name = goods[kind], names[land]
        if seat != last:
            last = seat
            log.append(
                {
                    "kind": "produced",
                    "giver": None,
                    "taker": seat,
                    "count": count,
                    "cards": {good: count},
                    "hexes": [name],
                }
            )
        else:
            event = log[-1]
            event["count"] += count
            event["cards"][good] = event["cards"].get(good, 0) + count
            if name not in event["hexes"]:
                event["hexes"].append(name)
