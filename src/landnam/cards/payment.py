"""CARD-18, CARD-37: the ways to pay a cost."""

from functools import lru_cache
from typing import Final

from landnam.cards.box import Cards

STAND_IN: Final = 3
"""How many identical cards replace one of another resource."""


@lru_cache(maxsize=1 << 16)
def payments(cost: Cards, hand: Cards, discount: bool) -> tuple[Cards, ...]:
    """All that a hand could put down, the fewest cards first."""
    found = _exact(cost, hand)
    if discount:
        for good, count in enumerate(cost):
            if count:
                found |= _exact(changed(cost, good, -1), hand)
    return tuple([paid for _, paid in sorted([(sum(paid), paid) for paid in found])])


def _exact(cost: Cards, hand: Cards) -> set[Cards]:
    found = {(0,) * len(cost)}
    for needed, count in enumerate(cost):
        for _ in range(count):
            found = {
                changed(paid, good, cards)
                for paid in found
                for good in range(len(cost))
                if paid[good] + (cards := 1 if good == needed else STAND_IN) <= hand[good]
            }
    return found


def is_discounted(cost: Cards, paid: Cards) -> bool:
    """A stand-in adds two cards, so only a discount makes the difference odd."""
    return (sum(paid) - sum(cost)) % 2 == 1


def changed(cards: Cards, good: int, by: int) -> Cards:
    return (*cards[:good], cards[good] + by, *cards[good + 1 :])
