"""Choosing in the card game, by the worth of the hands that each move may lead to."""

from collections.abc import Sequence
from typing import Final

from landnam.bots.cards.heuristic import HandValue
from landnam.cards.actions import DECK, MARKET
from landnam.cards.box import GOODS, Cards
from landnam.cards.payment import changed
from landnam.cards.picks import PickCards, Take
from landnam.cards.state import CardState
from landnam.cards.turn import Turn
from landnam.kernel.action import Action

_GOODS: Final = range(len(GOODS))


def choose(values: HandValue, actions: Sequence[Action], known: list[list[int]]) -> Action:
    """`known` has the cards that each hand is sure to hold."""
    s, seat = values.s, values.seat
    hand, step = tuple(s.hands[seat]), s.top
    if isinstance(step, Take):
        return max(actions, key=lambda a: values.shedding(changed(hand, a.a, 1)))
    if isinstance(step, PickCards):
        if s.active == seat and step.other == DECK and step.key() == "discard":
            odds = _odds(s, seat, DECK, known)
            return max(actions, key=lambda a: _drawing(values, changed(hand, a.a, -1), odds))
        return max(actions, key=lambda a: values.value(changed(hand, a.a, -1)))
    if not isinstance(step, Turn):
        return s.moves.flip if values.wants_flip() else s.moves.done
    if levies := [action for action in actions if action.kind == "levy"]:
        return max(levies, key=lambda action: s.score(action.a))
    trades = {
        action: _trading(s, values, action, _odds(s, seat, action.a, known))
        for action in actions
        if action.kind == "browse" or (action.kind == "swap" and action.b == 1)
    }
    if trades and max(trades.values()) > values.value(hand) + 0.005:
        return max(trades, key=trades.__getitem__)
    builds = {
        action: values.building(hand, action.a, s.moves.paid[action.b])
        for action in actions
        if action.kind in s.box.number and not values.is_futile(action.a)
    }
    builds[s.moves.end] = values.keeping(hand)
    return max(builds, key=builds.__getitem__)


def _odds(s: CardState, seat: int, source: int, known: list[list[int]]) -> list[float]:
    """The chance of each good in a card taken blind. Only the total of the unseen cards is used."""
    others = s.ruleset.seats_after(seat)
    unseen = [s.deck[g] + sum([s.hands[n][g] - known[n][g] for n in others]) for g in _GOODS]
    if source == DECK and not any(s.deck):
        unseen = s.discards
    shares = [count / max(1, sum(unseen)) for count in unseen]
    if source < 0:
        return shares
    size, sure = sum(s.hands[source]), known[source]
    return [(sure[good] + (size - sum(sure)) * shares[good]) / size for good in _GOODS]


def _drawing(values: HandValue, hand: Cards, odds: list[float]) -> float:
    return sum([odds[good] * values.value(changed(hand, good, 1)) for good in _GOODS])


def _trading(s: CardState, values: HandValue, action: Action, odds: list[float]) -> float:
    hand = tuple(s.hands[s.active])
    if action.a == DECK:
        return max([_drawing(values, changed(hand, g, -1), odds) for g in _GOODS if hand[g]])
    gains = [values.shedding(changed(hand, good, 1)) for good in _GOODS]
    if action.a == MARKET:
        return max([gains[good] for good in _GOODS if s.market[good]])
    # The best of this many cards.
    seen = sum(s.hands[action.a]) if action.kind == "browse" else 1
    total, worse = 0.0, 0.0
    for good in sorted(_GOODS, key=gains.__getitem__):
        total += gains[good] * ((worse + odds[good]) ** seen - worse**seen)
        worse += odds[good]
    return total
