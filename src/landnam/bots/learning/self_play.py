"""Games of a learned valuation against itself, for it to learn from."""

from random import Random
from typing import Final

from landnam.bots.cards.learned import LearnedHandValue, PlayerFeatures
from landnam.bots.cards.play import choose
from landnam.bots.island.features.players import Features
from landnam.bots.island.search.turn_planner import Effort
from landnam.bots.island.search.weighing import Weigher, never_late
from landnam.bots.island.trading.appraisal import WORTH_TAKING, traded
from landnam.bots.island.value.learned import LearnedValue
from landnam.bots.island.value.worth import find_rule
from landnam.bots.learning.net import Net
from landnam.cards.state import CardState
from landnam.cards.turn import current_turn
from landnam.island.base.player_trade import PlayerTrade
from landnam.island.base.wares import swap
from landnam.island.choice import BANK, END, TRADE, Act
from landnam.island.goods import Price
from landnam.island.state import Island
from landnam.kernel.engine import Engine

MAX_ROUNDS: Final = 55
SLIPS: Final = 0.01
"""How often a move is random, so that it sees what poor moves lead to."""
QUICK: Final = Effort(1, 2, 25, 1)
FOUNDING: Final = Effort(1, 1, 0, 3)
DEALS_PER_TURN: Final = 2
ASKS: Final = 3
"""How many offers it tries for each deal."""


def island_game(engine: Engine, features: Features, nets: list[Net], random: Random) -> bytes:
    """Everyone's features after each founding line, and before and after each turn's building."""
    s, seen = engine.state, []
    assert isinstance(s, Island)
    weighers = [Weigher(features, net, never_late) for net in nets]
    trades, begun = find_rule(s.rules, PlayerTrade) is not None, None
    while s.stack and s.turn <= MAX_ROUNDS * len(nets):
        step, seat = s.top, s.top.waiting_for(s)[0]
        is_turn = isinstance(step, Act) and step.allows & (BANK | END) == BANK | END
        if is_turn and isinstance(step, Act) and begun != (s.turn, seat):
            begun = (s.turn, seat)
            seen += features.rows(s, True)
            for _ in range(DEALS_PER_TURN if trades and step.allows & TRADE else 0):
                if not _deal(
                    s, seat, [weigher.evaluator(x, True) for x, weigher in enumerate(weighers)]
                ):
                    break
        actions = step.options(s, seat)
        action = random.choice(actions)
        if len(actions) > 1 and random.random() > SLIPS:
            values = weighers[seat].weigh(s, seat, actions, QUICK if s.turn else FOUNDING)
            action = max(values, key=values.__getitem__)
        if is_turn and action.kind == "end":
            seen += features.rows(s, False)
        is_founding = s.turn == 0 and any(line.kind == action.kind for line in s.rules.lines)
        engine.advance(seat, action, None)
        if is_founding:
            seen += features.rows(s, True)
    return b"".join(seen)


def _deal(s: Island, seat: int, evaluators: list[LearnedValue]) -> bool:
    """Make the best small trade that suits both sides, if there is one. Nobody bluffs."""
    own, hand, rates = evaluators[seat], s.hands[seat], s.rates(seat)
    others, goods = s.rules.seats_after(seat), range(len(hand))
    wanted = [good for good in goods if any(s.hands[x][good] for x in others)]
    terms: list[tuple[Price, Price]] = [
        (((give, count),), ((want, 1),))
        for give in goods
        for count in range(1, min(min(hand[give], 2), rates[give] - 1) + 1)
        for want in wanted
        if want != give
    ]
    values = own.hand_values(s, seat, [hand] + [traded(hand, give, get) for give, get in terms])
    ranked = sorted([(value - values[0], n) for n, value in enumerate(values[1:])], reverse=True)
    for mine, number in ranked[:ASKS]:
        give, get = terms[number]
        best, partner = WORTH_TAKING, seat
        for other in others if mine > WORTH_TAKING else []:
            if s.can_pay(other, get):
                hands = [s.hands[other], traded(s.hands[other], get, give)]
                before, after = evaluators[other].hand_values(s, other, hands)
                theirs = after - before
                margin = mine - own.threat(s, other) * theirs
                if (
                    margin > best
                    and theirs - evaluators[other].threat(s, seat) * mine > WORTH_TAKING
                ):
                    best, partner = margin, other
        if partner != seat:
            swap(s, seat, partner, give, get)
            return True
    return False


def card_game(engine: Engine, nets: list[Net], random: Random) -> bytes:
    """Everyone's features at the end of each turn."""
    s, seen = engine.state, []
    assert isinstance(s, CardState)
    unknown = [[0] * len(hand) for hand in s.hands]
    while s.stack and s.turn <= MAX_ROUNDS * len(nets):
        seat = s.top.waiting_for(s)[0]
        actions = s.top.options(s, seat)
        action = random.choice(actions)
        if len(actions) > 1 and random.random() > SLIPS:
            values = LearnedHandValue(s, seat, current_turn(s), nets[seat])
            action = choose(values, actions, unknown)
        if action.kind == "end":
            seen += [PlayerFeatures(s, x).with_hand(tuple(hand)) for x, hand in enumerate(s.hands)]
        engine.advance(seat, action, None)
    return b"".join(seen)
