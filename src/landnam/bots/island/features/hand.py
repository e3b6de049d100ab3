"""The features of a hand of cards: what it holds, and how near it is to each purchase."""

from typing import Final

from landnam.island.goods import Price
from landnam.island.ruleset import IslandRules

_SAVING: Final = 0.004
"""A hand that pays for a purchase has a nearness of 100, and so this share of what that gains."""
_FAR: Final = 10
"""More missing cards than this are not told apart."""


def guesses(rules: IslandRules, purchases: dict[str, float]) -> dict[str, float]:
    found = {f"hand {good}": 0.0 for good in rules.goods}
    found |= {"hand": 0.045, "over the limit": -0.1, "excess": -0.05, "kinds": 0.005, "swaps": 0.0}
    for name, gain in purchases.items():
        found |= {f"{name} near": _SAVING * gain, f"{name} ready": 0.0}
    found |= {"victory near": _SAVING, "victory ready": 0.02}
    return found | {"victory in two": 0.1, "victory in one": 0.2, "victory paid": 0.5}


class Player:
    """One seat's features, of which those of the hand can be tried with other cards."""

    def __init__(
        self,
        fixed: bytes,
        prices: list[Price],
        victories: list[Price],
        rates: list[int],
        waits: list[int],
        limit: int,
    ) -> None:
        """Each of `victories` would buy all the points that the seat still needs."""
        self._fixed = fixed
        self._prices = prices
        self._victories = victories
        self._rates = rates
        self._waits = waits
        self._limit = limit

    def with_hand(self, hand: list[int]) -> bytes:
        rates = self._rates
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
            nearness, lacking = self._distance(hand, price, swaps) if price else (0, _FAR)
            found += [nearness, 3 - min(3, lacking)]
        nearest, least = 0, _FAR
        for price in self._victories:
            nearness, lacking = self._distance(hand, price, swaps)
            nearest, least = max(nearest, nearness), min(least, lacking)
        found += [nearest, _FAR - least, int(least <= 2), int(least <= 1), int(least == 0)]
        return self._fixed + bytes(found)

    def _distance(self, hand: list[int], price: Price, spare: int) -> tuple[int, int]:
        """Its nearness, which falls from 100 with the rolls to wait, and the cards that it lacks.

        `spare` is how many trades with the bank the whole hand allows.
        """
        rates, waits = self._rates, self._waits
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
        return 1000 // (10 + max(short, wait - spare * slowest)), max(0, short - spare)
