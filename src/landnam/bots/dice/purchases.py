"""What a turn could build, and which dice would pay for it with which jokers."""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations, product
from typing import Final

from landnam.dice.faces import COSTS, DICE_IN_BOX, FACES, GOLD, HANDFULS, NUMBER, Counts
from landnam.dice.sheet import Joker, Sheet
from landnam.dice.state import Sheets

Dice = int
"""A set of handfuls, with a bit for each."""
Purchase = tuple[int, Counts, tuple[Joker, ...]]
"""All that is built afterwards, the cost, and the joker of a knight that is built first."""

_CHEAPEST: Final = min([sum(cost) for cost in COSTS.values()])


def purchases(sheet: Sheet, built: int) -> list[Purchase]:
    found: dict[Purchase, None] = {}
    unbuilt = [
        (place.bit, place.way | place.after, COSTS[place.kind], sum(COSTS[place.kind]))
        for place in sheet.places
        if not built & place.bit
    ]

    def extend(now: int, cost: Counts, spare: int, fresh: tuple[Joker, ...]) -> None:
        for bit, needs, price, size in unbuilt:
            if size <= spare and now & (bit | needs) == needs:
                after, total = now | bit, _added(cost, price)
                found[after, total, _late(fresh, price)] = None
                if size + _CHEAPEST <= spare:
                    jokers = sheet.ready_jokers(after, 0)
                    new = tuple([joker for joker in jokers if joker.knights & ~built])
                    extend(after, total, spare - size, new)

    extend(built, (0,) * len(FACES), DICE_IN_BOX, ())
    return list(found)


@cache
def _added(cost: Counts, price: Counts) -> Counts:
    return tuple([a + b for a, b in zip(cost, price, strict=True)])


@cache
def _late(fresh: tuple[Joker, ...], price: Counts) -> tuple[Joker, ...]:
    """DICE-14: a new joker cannot pay for its own knight, only for what is bought next."""
    return tuple([j._replace(makes=tuple([g for g in j.makes if price[g]])) for j in fresh])


@lru_cache(maxsize=1024)
def _by_cost(sheet: Sheet, built: int) -> dict[tuple[Counts, tuple[Joker, ...]], list[int]]:
    found: dict[tuple[Counts, tuple[Joker, ...]], list[int]] = {}
    for after, cost, late in purchases(sheet, built):
        found.setdefault((cost, late), []).append(after)
    return found


@lru_cache(maxsize=4096)
def offers(sheet: Sheet, built: int, used: int) -> list[tuple[int, int, Dice]]:
    """Each way to leave a sheet: what is built, the jokers used, and the dice that do it."""
    ready = tuple(sheet.ready_jokers(built, used))
    return [
        (after, used | jokers, dice)
        for (cost, late), afters in _by_cost(sheet, built).items()
        for jokers, dice in ways(cost, ready + late)
        for after in afters
    ]


def within_reach(s: Sheets) -> list[tuple[int, int]]:
    """What the dice on the table could leave built and used, other than by stopping."""
    built, used = s.built[s.active], s.used[s.active]
    if sum(s.dice) < _CHEAPEST:
        return []
    bit = 1 << NUMBER[tuple(s.dice)]
    return [(a, b) for a, b, dice in offers(s.sheet, built, used) if dice & bit]


@lru_cache(maxsize=1 << 14)
def ways(cost: Counts, jokers: tuple[Joker, ...]) -> list[tuple[int, Dice]]:
    """Sets of jokers, each with the dice that pay a cost with all of them and no fewer."""
    useful = [joker for joker in jokers if any(cost[good] for good in joker.makes)]
    return [
        (sum([joker.bit for joker in chosen]), dice)
        for count in range(len(useful) + 1)
        for chosen in combinations(useful, count)
        if (dice := _paid_with(cost, tuple([joker.makes for joker in chosen])))
    ]


@cache
def _paid_with(cost: Counts, makes: tuple[tuple[int, ...], ...]) -> Dice:
    supplies = [Counter(goods).items() for goods in product(*makes)]
    return sum(
        dice
        for (missing, jokers), dice in _shortfalls(cost).items()
        if jokers == len(makes)
        and any(all(missing[good] >= n for good, n in supply) for supply in supplies)
    )


@cache
def _shortfalls(cost: Counts) -> dict[tuple[Counts, int], Dice]:
    """The handfuls by what they lack, and by how much of that gold cannot make up."""
    found: dict[tuple[Counts, int], Dice] = {}
    for number, handful in enumerate(HANDFULS):
        spare = sum(handful) - sum(cost)
        if spare >= 0:
            missing = tuple([max(0, a - b) for a, b in zip(cost, handful, strict=True)])
            # Each trade of gold uses a die up.
            key = missing, sum(missing) - min(handful[GOLD] // 2, spare, sum(missing))
            found[key] = found.get(key, 0) | 1 << number
    return found
