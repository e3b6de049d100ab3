"""The features of a hand of cards: what it holds, and how near it is to each purchase."""

from typing import Final

from landnam.island.goods import Price
from landnam.island.ruleset import IslandRules

_SAVING: Final = 0.004
"""A hand that pays for a purchase has a nearness of 100, and so this share of what that gains."""


def guesses(rules: IslandRules, purchases: dict[str, float]) -> dict[str, float]:
    found = {f"hand {good}": 0.0 for good in rules.goods}
    found |= {"hand": 0.045, "over the limit": -0.1, "excess": -0.05, "kinds": 0.005, "swaps": 0.0}
    for name, gain in purchases.items():
        found |= {f"{name} near": _SAVING * gain, f"{name} ready": 0.0}
    return found


class Player:
    """One seat's features, of which those of the hand can be tried with other cards."""

    def __init__(
        self, fixed: bytes, prices: list[Price], rates: list[int], waits: list[int], limit: int
    ) -> None:
        self._fixed = fixed
        self._prices = prices
        self._rates = rates
        self._waits = waits
        self._limit = limit

    def with_hand(self, hand: list[int]) -> bytes:
        rates, waits = self._rates, self._waits
        found = []
        size = kinds = swaps = 0
        for good, count in enumerate(hand):
            found.append(count if count < 7 else 7)
            size += count
            kinds += int(count > 0)
            swaps += count // rates[good]
        excess = size - self._limit
        found += [min(size, 25), int(excess > 0), min(max(excess, 0), 8), kinds, min(swaps, 4)]
        for price in self._prices:
            spare = swaps
            short = wait = slowest = 0
            for good, count in price:
                held = hand[good]
                spare -= held // rates[good]
                if held < count:
                    short += count - held
                    wait += (count - held) * waits[good]
                    slowest = max(slowest, waits[good])
                else:
                    spare += (held - count) // rates[good]
            if price:
                found.append(1000 // (10 + max(short, wait - spare * slowest)))
                found.append(3 - min(3, max(0, short - spare)))
            else:
                found += [0, 0]
        return self._fixed + bytes(found)
