"""Who might take an offer, by what it plainly gives them and by how the table has answered."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Final

from landnam.bots.island.trading.appraisal import WORTH_TAKING, Appraisal, size
from landnam.island.base.wares import holds
from landnam.island.goods import Price
from landnam.kernel.event import Json

DOUBT: Final = 0.025
"""About how far another player's view of a deal differs from the plain one."""
WELCOME: Final = 0.25
"""The share of greedy offers that must have been taken for it to go on making them."""
ENCOURAGING: Final = 2
"""It asks for three cards for one only once so many offers of one for two were taken."""


class Takers:
    def __init__(self, plain: Appraisal, seat: int, events: Sequence[Json]) -> None:
        """`plain` judges by the heuristic value, which is nearer to how most players think."""
        self._plain = plain
        self._seat = seat
        self._asked: Counter[int] = Counter()
        self._taken: Counter[int] = Counter()
        """Both count its own offers by how many cards more they ask for than they give."""
        for event in events:
            if event["kind"] == "offered" and event["seat"] == seat:
                self._asked[sum(event["want"].values()) - sum(event["give"].values())] += 1
            elif event["kind"] == "traded" and event["giver"] == seat:
                self._taken[sum(event["back"].values()) - event["count"]] += 1

    def most_for_one(self) -> int:
        """How many cards it asks for one. A table that refuses greed is soon spared it."""
        if self._goodwill(1) < WELCOME:
            return 1
        return 3 if self._taken[1] >= ENCOURAGING and self._goodwill(2) >= WELCOME else 2

    def _goodwill(self, extra: int) -> float:
        return min(1.0, (self._taken[extra] + 1) / (self._asked[extra] + 1)) if extra > 0 else 1.0

    def chance(self, partners: list[int], give: Price, want: Price) -> tuple[float, int]:
        """The chance that somebody takes an offer, and the seat that is likeliest to."""
        plain = self._plain
        envy = max(0.0, plain.gain(self._seat, give, want)) / (plain.s.rules.players - 1)
        by_seat, taken = dict.fromkeys(partners, 0.0), 0.0
        known: dict[tuple[int, ...], float] = {}
        for world in plain.worlds:
            refused = 1.0
            for x in partners:
                if holds(world, x, want) and not plain.is_decisive(x, give):
                    if (key := (x, *world.hands[x])) not in known:
                        appeal = plain.gain(x, want, give, world) - envy - WORTH_TAKING
                        known[key] = 1 / (1 + math.exp(min(30.0, -appeal / DOUBT)))
                    by_seat[x] += known[key]
                    refused *= 1 - known[key]
            taken += 1 - refused
        chance = self._goodwill(size(want) - size(give)) * taken / len(plain.worlds)
        return chance, max(partners, key=by_seat.__getitem__)
