"""How `normal` plays the card game: by what its hand could build now, and how near the rest is."""

from collections.abc import Sequence
from typing import Final

from landnam.cards import building
from landnam.cards.actions import DECK, MARKET
from landnam.cards.box import EXPANSION, GOODS, KNIGHT, Cards
from landnam.cards.payment import STAND_IN, changed, is_discounted, payments
from landnam.cards.picks import PickCards, Take
from landnam.cards.state import Spread
from landnam.cards.turn import Turn
from landnam.kernel.action import NOBODY, Action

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
"""At the start of a game. They fade towards its end."""
TAKING: Final = 0.35
STAYS: Final = 0.3
WIN: Final = 50.0
_GOODS: Final = range(len(GOODS))


class Prospects:
    """What hands are worth to one seat, as the table stands."""

    def __init__(self, s: Spread, seat: int, turn: Turn) -> None:
        self._s, self._seat, self._turn = s, seat, turn
        self._values: dict[Cards, float] = {}
        self._builds: dict[int, Prospects] = {}
        self._gains = {
            item: self._gain(item)
            for item in range(len(s.box.items))
            if building.obstacle(s, seat, item) is None
        }

    def _gain(self, item: int) -> float:
        s, seat = self._s, self._seat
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
            if self._seat == self._s.active:
                discount = self._turn.may_use(self._s, "university")
                for item in self._gains:
                    if min(item, EXPANSION) not in self._turn.built:
                        for paid in payments(self._s.box.items[item].cost, hand, discount)[:6]:
                            best = max(best, self.building(hand, item, paid))
            self._values[hand] = best
        return self._values[hand]

    def building(self, hand: Cards, item: int, paid: Cards) -> float:
        if self._gains[item] == WIN:
            return WIN
        s, turn = self._s, self._turn
        discounted = is_discounted(s.box.items[item].cost, paid)
        key = 2 * item + discounted
        if key not in self._builds:
            after = s.copy()
            building.place(after, self._seat, item)
            used = turn.used + ("university",) * discounted
            rest = Turn(0, (*turn.built, min(item, EXPANSION)), used)
            self._builds[key] = Prospects(after, self._seat, rest)
        left = tuple([a - b for a, b in zip(hand, paid, strict=True)])
        return self._gains[item] + 0.97 * self._builds[key].value(left)

    def keeping(self, hand: Cards) -> float:
        """Without building anything more in this turn."""
        near = [0.0, 0.0]
        for item, gain in self._gains.items():
            cost = self._s.box.items[item].cost
            missing = sum([max(0, a - b) for a, b in zip(cost, hand, strict=True)])
            spare = sum([max(0, b - a) // STAND_IN for a, b in zip(cost, hand, strict=True)])
            near.append(min(gain, 3.0) * NEARNESS * MISSING ** max(0, missing - spare))
        near.sort()
        return CARD * min(sum(hand), self._s.box.hand_limit) + near[-1] + 0.3 * near[-2]

    def shedding(self, hand: Cards) -> float:
        """After giving up the card that it misses least."""
        return max([self.value(changed(hand, good, -1)) for good in _GOODS if hand[good]])


def choose(s: Spread, seat: int, actions: Sequence[Action], known: list[list[int]]) -> Action:
    """`known` has the cards that each hand is sure to hold."""
    turn = next(step for step in s.stack if isinstance(step, Turn))
    prospects, hand = Prospects(s, seat, turn), tuple(s.hands[seat])
    step = s.top
    if isinstance(step, Take):
        return max(actions, key=lambda a: prospects.shedding(changed(hand, a.a, 1)))
    if isinstance(step, PickCards):
        if s.active == seat and step.other == DECK and step.key() == "discard":
            odds = _odds(s, seat, DECK, known)
            return max(actions, key=lambda a: _drawing(prospects, changed(hand, a.a, -1), odds))
        return max(actions, key=lambda a: prospects.value(changed(hand, a.a, -1)))
    if step is not turn:
        return s.moves.flip if _wants_flip(s, seat) else s.moves.done
    if levies := [action for action in actions if action.kind == "levy"]:
        return max(levies, key=lambda action: s.score(action.a))
    trades = {
        action: _trading(s, prospects, action, _odds(s, seat, action.a, known))
        for action in actions
        if action.kind == "browse" or (action.kind == "swap" and action.b == 1)
    }
    if trades and max(trades.values()) > prospects.value(hand) + 0.005:
        return max(trades, key=trades.__getitem__)
    builds = {
        action: prospects.building(hand, action.a, s.moves.paid[action.b])
        for action in actions
        if action.kind in s.box.number
    }
    builds[s.moves.end] = prospects.keeping(hand)
    return max(builds, key=builds.__getitem__)


def _odds(s: Spread, seat: int, source: int, known: list[list[int]]) -> list[float]:
    """Of each good, for a card taken blind. Only the total of the unseen cards is used."""
    others = s.ruleset.seats_after(seat)
    unseen = [s.deck[g] + sum([s.hands[n][g] - known[n][g] for n in others]) for g in _GOODS]
    if source == DECK and not any(s.deck):
        unseen = s.discards
    shares = [count / max(1, sum(unseen)) for count in unseen]
    if source < 0:
        return shares
    size, sure = sum(s.hands[source]), known[source]
    return [(sure[good] + (size - sum(sure)) * shares[good]) / size for good in _GOODS]


def _drawing(prospects: Prospects, hand: Cards, odds: list[float]) -> float:
    return sum([odds[good] * prospects.value(changed(hand, good, 1)) for good in _GOODS])


def _trading(s: Spread, prospects: Prospects, action: Action, odds: list[float]) -> float:
    hand = tuple(s.hands[s.active])
    if action.a == DECK:
        return max([_drawing(prospects, changed(hand, g, -1), odds) for g in _GOODS if hand[g]])
    gains = [prospects.shedding(changed(hand, good, 1)) for good in _GOODS]
    if action.a == MARKET:
        return max([gains[good] for good in _GOODS if s.market[good]])
    # The best of this many cards.
    seen = sum(s.hands[action.a]) if action.kind == "browse" else 1
    total, worse = 0.0, 0.0
    for good in sorted(_GOODS, key=gains.__getitem__):
        total += gains[good] * ((worse + odds[good]) ** seen - worse**seen)
        worse += odds[good]
    return total


def _wants_flip(s: Spread, seat: int) -> bool:
    """Whoever is behind us in the destiny's direction takes our cards, and we the next one's."""
    others = s.ruleset.seats_after(seat)[:: s.destiny[0]]
    return s.score(others[-1]) > s.score(others[0])
