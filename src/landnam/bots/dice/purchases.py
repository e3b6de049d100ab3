"""What a turn could build, and which dice would pay for it with which jokers."""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations, product

from landnam.dice.faces import COSTS, DICE_IN_BOX, FACES, GOLD, HANDFULS, Counts
from landnam.dice.sheet import Joker, Sheet

Dice = int
"""A set of handfuls, with a bit for each."""
Purchase = tuple[int, Counts, tuple[Joker, ...]]
"""All that is built afterwards, the cost, and the joker of a knight that is built first."""


def purchases(sheet: Sheet, built: int) -> list[Purchase]:
    found: dict[Purchase, None] = {}

    def extend(now: int, cost: Counts, fresh: list[Joker]) -> None:
        for place in sheet.open_places(now):
            price = COSTS[place.kind]
            total = tuple([a + b for a, b in zip(cost, price, strict=True)])
            if sum(total) <= DICE_IN_BOX:
                # DICE-14: a new joker cannot pay for its own knight.
                late = [j._replace(makes=tuple([g for g in j.makes if price[g]])) for j in fresh]
                after = now | place.bit
                found[after, total, tuple(late)] = None
                if sum(total) + 2 <= DICE_IN_BOX:
                    jokers = sheet.ready_jokers(after, 0)
                    extend(after, total, [joker for joker in jokers if joker.knights & ~built])

    extend(built, (0,) * len(FACES), [])
    return list(found)


@lru_cache(maxsize=4096)
def offers(sheet: Sheet, built: int, used: int) -> list[tuple[int, int, Dice]]:
    """Each way to leave a sheet: what is built, the jokers used, and the dice that do it."""
    ready = tuple(sheet.ready_jokers(built, used))
    return [
        (after, used | jokers, dice)
        for after, cost, late in purchases(sheet, built)
        for jokers, dice in ways(cost, ready + late)
    ]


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
