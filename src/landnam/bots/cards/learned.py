"""The learned valuation of the card game."""

from typing import Final

from landnam.bots.cards.heuristic import HandValue
from landnam.bots.learning.net import Net, log_odds
from landnam.cards import building
from landnam.cards.box import CITY, EXPANSION, KNIGHT, ROAD, SETTLEMENT, Cards
from landnam.cards.payment import STAND_IN
from landnam.cards.state import CardState, side_a
from landnam.cards.turn import Turn

_ITEMS: Final = ("road", "knight", "settlement", "city", "expansion", "town hall")
_NAMES: Final = (
    *[f"{row} {what}" for row in _ITEMS[:2] for what in ("count", "odd", "pool", "takers")],
    *("exchanges", "draws", "settlements", "cities", "settlement pool", "expansion pool"),
    *("church", "citadel", "library", "guild", "town hall", "university"),
    *(
        "points",
        "safe points",
        "6 points",
        "7 points",
        "8 points",
        "9 points",
        "best rival",
        "wait",
    ),
    *[f"hand {good}" for good in "lbwgo"],
    *("hand", "excess"),
    *[f"{item} {what}" for item in _ITEMS for what in ("near", "in market")],
    *("players", "one"),
)
GUESSES: Final = (
    dict.fromkeys(_NAMES, 0.0)
    | {"safe points": 0.8, "points": 0.25, "exchanges": 0.25, "draws": 0.4, "hand": 0.05}
    | {f"{item} near": 0.05 for item in ("settlement", "city", "expansion")}
    | {"road near": 0.013, "knight near": 0.025}
)
"""By name, in order: what a unit of each feature is worth in points, before any learning."""


class PlayerFeatures:
    """A player's features, as small whole numbers."""

    def __init__(self, s: CardState, seat: int) -> None:
        owned, items, others = s.owned[seat], s.box.items, s.ruleset.seats_after(seat)
        found = []
        for row in (ROAD, KNIGHT):
            takers = 0 if s.pools[row] else sum([s.victim(other, row) == seat for other in others])
            found += [owned[row], owned[row] % 2, min(s.pools[row], 4), takers]
        found += [side_a(owned[ROAD]), side_a(owned[KNIGHT]), owned[SETTLEMENT], owned[CITY]]
        found += [min(s.pools[SETTLEMENT], 5), min(sum(s.pools[EXPANSION:]), 9), *owned[EXPANSION:]]
        points = s.score(seat)
        found += [points, points - owned[ROAD] // 2 - owned[KNIGHT] // 2]
        found += [int(points >= least) for least in (6, 7, 8, 9)]
        found.append(max([s.score(other) for other in others]))
        found.append((seat - s.active - 1) % s.ruleset.players * 12 // s.ruleset.players)
        self._fixed = found
        hall = s.box.number["town_hall"]
        rest = [item for item in range(EXPANSION, len(items)) if item != hall]
        self._costs = [
            list(items[kinds[0]].cost)
            if any(building.obstacle(s, seat, item) is None for item in kinds)
            else []
            for kinds in ([ROAD], [KNIGHT], [SETTLEMENT], [CITY], rest, [hall])
        ]
        self._market = s.market if owned[ROAD] else [0] * len(s.market)
        self._limit = s.box.hand_limit
        self._players = s.ruleset.players

    def with_hand(self, hand: Cards) -> bytes:
        size = sum(hand)
        found = self._fixed + [min(count, 5) for count in hand]
        found += [min(size, 12), min(max(0, size - self._limit), 4)]
        for cost in self._costs:
            short = spare = offered = 0
            for good, count in enumerate(cost):
                short += max(0, count - hand[good])
                spare += max(0, hand[good] - count) // STAND_IN
                offered += min(self._market[good], max(0, count - hand[good]))
            found.append(_NEAR[max(0, short - spare)] if cost else 0)
            found.append(min(offered, 2) if short < 4 else 0)
        return bytes([*found, self._players, 1])


_NEAR: Final = [10, 8, 5, 2, 1, 0, 0]
"""By the cards that are lacking."""


class LearnedHandValue(HandValue):
    """A hand is worth the log odds of winning with it, after the best that it can build."""

    def __init__(self, s: CardState, seat: int, turn: Turn, net: Net) -> None:
        super().__init__(s, seat, turn)
        self._net = net
        players = [PlayerFeatures(s, player) for player in range(s.ruleset.players)]
        self._own = players[seat]
        self._scores = [net.score(x.with_hand(tuple(s.hands[n]))) for n, x in enumerate(players)]

    def following(self, s: CardState, turn: Turn) -> HandValue:
        return LearnedHandValue(s, self.seat, turn, self._net)

    def together(self, gain: float, later: float) -> float:
        return later - 0.001

    def wants_flip(self) -> bool:
        flipped, hand = self.s.copy(), tuple(self.s.hands[self.seat])
        flipped.destiny[0] *= -1
        return self.following(flipped, self._turn).value(hand) > self.value(hand)

    def keeping(self, hand: Cards) -> float:
        self._scores[self.seat] = self._net.score(self._own.with_hand(hand))
        return log_odds(self._scores, self.seat)
