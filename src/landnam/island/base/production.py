"""Income from a roll, and from a starting settlement."""

from landnam.island.base.events import BankShort, Blocked, Produced
from landnam.island.cards import TakeFromBank
from landnam.island.goods import GOLD, has_resource
from landnam.island.state import Claim, Claims, Island
from landnam.kernel.action import NOBODY
from landnam.kernel.counts import shift


def produce(s: Island, number: int) -> None:
    due = s.claims[number] or _claims_on(s, number)
    lands, claims, gold = due.lands, due.claims, due.gold
    for rule in s.rules.gold_givers:
        gold = gold + rule.extra_gold(s, lands)
    for land in lands:
        for rule in s.rules.blockers:
            if (cause := rule.blocks(s, land)) is not None:
                if s.log is not None:
                    s.tell(Blocked(kind="blocked", at=s.rules.graph.hex_names[land], cause=cause))
                claims = [claim for claim in claims if claim[1] != land]
                gold = gold and [claim for claim in gold if claim[1] != land]
                break
    if claims:
        claims = _deliver(s, claims)
    for rule in s.rules.on_produced:
        rule.produced(s, {claim[0] for claim in claims + gold})
    if gold:
        _pick_gold(s, gold)


def income(s: Island, seat: int, number: int) -> dict[str, int]:
    """What a number would pay a seat's buildings, apart from gold and from any shortage."""
    cards: dict[str, int] = {}
    for owner, land, good, count in _claims_on(s, number).claims:
        if owner == seat and not any(rule.blocks(s, land) for rule in s.rules.blockers):
            name = s.rules.goods[good]
            cards[name] = cards.get(name, 0) + count
    return cards


def cards_due(s: Island, number: int) -> list[int]:
    """How many cards a number would pay each seat's buildings, whatever the bank has left."""
    found, cards = _claims_on(s, number), [0] * s.rules.players
    extra = [claim for rule in s.rules.gold_givers for claim in rule.extra_gold(s, found.lands)]
    for owner, land, _, count in found.claims + found.gold + extra:
        if not any(rule.blocks(s, land) for rule in s.rules.blockers):
            cards[owner] += count
    return cards


def _claims_on(s: Island, number: int) -> Claims:
    rules = s.rules
    lands = [land for land, token in enumerate(s.numbers) if token == number]
    claims: list[Claim] = []
    gold: list[Claim] = []
    for land in lands:
        terrain = s.terrain[land]
        for site in rules.graph.hex_sites[land]:
            if (owner := s.site_owner[site]) != NOBODY:
                for good, count in rules.pieces[s.site_piece[site]].yields[terrain]:
                    (gold if terrain == GOLD else claims).append((owner, land, good, count))
    claims.sort()
    s.claims[number] = found = Claims(lands, claims, gold)
    return found


def _pick_gold(s: Island, claims: list[Claim]) -> None:
    """SEA-34: in turn order from the active player."""
    for seat in reversed([s.active, *s.rules.seats_after(s.active)]):
        if due := sum([count for owner, _, _, count in claims if owner == seat]):
            s.push(TakeFromBank(seat, due, "gold"))


def pay_opening_hand(s: Island, seat: int, site: int) -> None:
    """ALM-16, SEA-9: one card for each producing hex at the site."""
    lands = [x for x in s.rules.graph.site_hexes[site] if x not in s.rules.shape.numberless]
    claims = [(seat, land, s.terrain[land], 1) for land in lands]
    _deliver(s, [claim for claim in claims if has_resource(s.terrain[claim[1]])])
    _pick_gold(s, [claim for claim in claims if s.terrain[claim[1]] == GOLD])


def _deliver(s: Island, claims: list[Claim]) -> list[Claim]:
    """Returns those that the bank could meet."""
    bank = s.bank
    # No building is owed more than two cards, so a well-stocked bank needs no counting.
    for stock in bank:
        if stock < 2 * len(claims):
            for good in sorted({claim[2] for claim in claims}) if _is_short(s, claims) else []:
                claims = _ration(s, claims, good)
            break
    hands = s.hands
    for seat, _, good, count in claims:
        shift(bank, hands[seat], good, count)
    if s.log is not None:
        _report(s, claims)
    return claims


def _is_short(s: Island, claims: list[Claim]) -> bool:
    left = s.bank.copy()
    for _, _, good, count in claims:
        left[good] -= count
        if left[good] < 0:
            return True
    return False


def _ration(s: Island, claims: list[Claim], good: int) -> list[Claim]:
    """ALM-20: a good that is short goes to nobody, unless only one player is owed it."""
    short = [claim for claim in claims if claim[2] == good]
    if sum([claim[3] for claim in short]) <= s.bank[good]:
        return claims
    s.tell(BankShort(kind="bank_short", good=s.rules.goods[good]))
    paid = [claim for claim in claims if claim not in short]
    seat, land, _, _ = short[0]
    if s.bank[good] and all(claim[0] == seat for claim in short):
        paid.append((seat, land, good, s.bank[good]))
    return sorted(paid)


def _report(s: Island, claims: list[Claim]) -> None:
    """One event for each seat. The claims are in order of seat."""
    goods, names = s.rules.goods, s.rules.graph.hex_names
    last = NOBODY
    event: Produced
    for seat, land, kind, count in claims:
        good, name = goods[kind], names[land]
        if seat != last:
            last = seat
            event = {
                "kind": "produced",
                "giver": None,
                "taker": seat,
                "count": count,
                "cards": {good: count},
                "hexes": [name],
            }
            s.tell(event)
        else:
            event["count"] += count
            event["cards"][good] = event["cards"].get(good, 0) + count
            if name not in event["hexes"]:
                event["hexes"].append(name)
