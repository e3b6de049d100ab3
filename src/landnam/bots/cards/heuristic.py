"""What a hand is worth: what it could build now, and how near the rest is to another build."""

from typing import Final

from landnam.cards import building
from landnam.cards.box import EXPANSION, GOODS, KNIGHT, Cards
from landnam.cards.payment import STAND_IN, changed, is_discounted, payments
from landnam.cards.state import CardState
from landnam.cards.turn import Turn
from landnam.kernel.action import NOBODY
from landnam.kernel.standstill import best_score, idle_rounds

# Values are in victory points.
CARD: Final = 0.06
NEARNESS: Final = 0.55
"""The share of a build's value that a hand has when it could pay for it next turn."""
MISSING: Final = 0.55
"""What is left of that for each card that it lacks."""
ABILITIES: Final = {
    "road": 0.9,
    "knight": 1.7,
    "settlement": 0.5,
    "city": 0.4,
    "church": 0.25,
    "citadel": 0.25,
    "library": 0.2,
    "merchant_guild": 0.5,
    "university": 0.7,
}
"""What each card's ability is worth at the start of a game. That fades towards its end."""
TAKING: Final = 0.35
STAYS: Final = 0.3
PATIENCE: Final = 3
"""For so many idle rounds it goes on taking back roads and knights. Then it saves instead."""
WIN: Final = 50.0
_GOODS: Final = range(len(GOODS))


class HandValue:
    """What hands are worth to one seat, as the table stands."""

    def __init__(self, s: CardState, seat: int, turn: Turn) -> None:
        self.s, self.seat, self._turn = s, seat, turn
        self._values: dict[Cards, float] = {}
        self._builds: dict[int, HandValue] = {}
        self._gains = {
            item: self._gain(item)
            for item in range(len(s.box.items))
            if building.obstacle(s, seat, item) is None and not self.is_futile(item)
        }

    def is_futile(self, item: int) -> bool:
        """Whether a build would only carry on a tug of war over one road or knight."""
        s, seat = self.s, self.seat
        if item > KNIGHT or s.pools[item] or idle_rounds(s) < PATIENCE:
            return False
        after = s.copy()
        building.place(after, seat, item)
        is_exposed = after.owned[seat][item] > after.protected(seat, item)
        return is_exposed and after.score(seat) <= max(best_score(s, seat), s.score(seat))

    def _gain(self, item: int) -> float:
        s, seat = self.s, self.seat
        after = s.copy()
        loser = building.place(after, seat, item)
        points = after.score(seat) - s.score(seat)
        if after.score(seat) >= s.box.target:
            return WIN
        ability = 0.0 if item <= KNIGHT and points else ABILITIES.get(s.box.items[item].name, 0.0)
        early = 1 - max([s.score(n) for n in s.ruleset.seats]) / (s.box.target + 3)
        # An A side is half of the way to a point.
        halves = (0.3 if not points else -0.1) if item <= KNIGHT else 0.0
        gain = points + halves + ability * early
        if item > KNIGHT or after.owned[seat][item] <= after.protected(seat, item):
            return gain
        # Once the pool is empty, such a card stays only until somebody builds one.
        stays = 1.0 if after.pools[item] >= s.ruleset.players else STAYS
        spoils = loser != NOBODY and s.score(loser) >= s.box.target - 3
        return gain * stays + TAKING * spoils

    def value(self, hand: Cards) -> float:
        if hand not in self._values:
            best = self.keeping(hand)
            if self.seat == self.s.active:
                discount = self._turn.may_use(self.s, "university")
                for item in self._gains:
                    if min(item, EXPANSION) not in self._turn.built:
                        for paid in payments(self.s.box.items[item].cost, hand, discount)[:6]:
                            best = max(best, self.building(hand, item, paid))
            self._values[hand] = best
        return self._values[hand]

    def building(self, hand: Cards, item: int, paid: Cards) -> float:
        if self._gains[item] == WIN:
            return WIN
        s, turn = self.s, self._turn
        discounted = is_discounted(s.box.items[item].cost, paid)
        key = 2 * item + discounted
        if key not in self._builds:
            after = s.copy()
            building.place(after, self.seat, item)
            used = turn.used + ("university",) * discounted
            rest = Turn(0, (*turn.built, min(item, EXPANSION)), used)
            self._builds[key] = self.following(after, rest)
        left = tuple([a - b for a, b in zip(hand, paid, strict=True)])
        return self.together(self._gains[item], self._builds[key].value(left))

    def following(self, s: CardState, turn: Turn) -> "HandValue":
        return HandValue(s, self.seat, turn)

    def together(self, gain: float, later: float) -> float:
        """The worth of a build with what can follow it. A discount puts the better one first."""
        return gain + 0.97 * later

    def wants_flip(self) -> bool:
        """Our roads and knights come from the next player in the destiny's direction."""
        others = self.s.ruleset.seats_after(self.seat)[:: self.s.destiny[0]]
        return self.s.score(others[-1]) > self.s.score(others[0])

    def keeping(self, hand: Cards) -> float:
        """What a hand is worth if nothing more is built in this turn."""
        near = [0.0, 0.0]
        for item, gain in self._gains.items():
            cost = self.s.box.items[item].cost
            missing = sum([max(0, a - b) for a, b in zip(cost, hand, strict=True)])
            spare = sum([max(0, b - a) // STAND_IN for a, b in zip(cost, hand, strict=True)])
            near.append(min(gain, 3.0) * NEARNESS * MISSING ** max(0, missing - spare))
        near.sort()
        return CARD * min(sum(hand), self.s.box.hand_limit) + near[-1] + 0.3 * near[-2]

    def shedding(self, hand: Cards) -> float:
        """What a hand is worth after giving up the card that it misses least."""
        return max([self.value(changed(hand, good, -1)) for good in _GOODS if hand[good]])
