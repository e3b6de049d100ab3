"""Games of a learned valuation against itself, for it to learn from."""

from random import Random
from typing import Final

from landnam.bots.cards.learned import LearnedHandValue, PlayerFeatures
from landnam.bots.cards.play import choose
from landnam.bots.island.features.players import Features
from landnam.bots.island.search.turn_planner import Effort
from landnam.bots.island.search.weighing import Weigher, never_late
from landnam.bots.island.trading.appraisal import WORTH_TAKING, may_have_cards, traded
from landnam.bots.island.value.learned import LearnedValue
from landnam.bots.island.value.worth import find_rule
from landnam.bots.learning.luck import draw_what_is_due
from landnam.bots.learning.net import Net
from landnam.bots.learning.transcript import Transcript
from landnam.cards.state import CardState
from landnam.cards.turn import current_turn
from landnam.island.base.founding import FoundBuilding
from landnam.island.base.player_trade import PlayerTrade
from landnam.island.base.wares import swap
from landnam.island.choice import BANK, END, TRADE, Act
from landnam.island.goods import Price
from landnam.island.state import Island
from landnam.kernel.action import Action
from landnam.kernel.engine import Engine

MAX_ROUNDS: Final = 55
SLIPS: Final = 0.01
"""How often a move is random, so that it sees what poor moves lead to."""
TURN_SLIPS: Final = 0.05
"""The same on an island, where a slip is noted as bad luck and so can be made more often."""
FOUNDING_SLIPS: Final = 0.04
QUICK: Final = Effort(1, 2, 25, 1)
FOUNDING: Final = Effort(1, 1, 0, 3)
DEALS_PER_TURN: Final = 2
ASKS: Final = 3
"""How many offers it tries for each deal."""


def island_game(s: Island, features: Features, nets: list[Net], random: Random) -> Transcript:
    """Its moments are after each founding line, and before and after each turn's building."""
    transcript, weighers = Transcript(), [Weigher(features, net, never_late) for net in nets]
    trades, begun = find_rule(s.rules, PlayerTrade) is not None, None
    while s.stack and s.turn <= MAX_ROUNDS * len(nets):
        step, seat = s.top, s.top.waiting_for(s)[0]
        is_turn = isinstance(step, Act) and step.allows & (BANK | END) == BANK | END
        if is_turn and isinstance(step, Act) and begun != (s.turn, seat):
            begun = (s.turn, seat)
            transcript.add_moment(features.rows(s, True))
            for _ in range(DEALS_PER_TURN if trades and step.allows & TRADE else 0):
                if not _deal(
                    s, seat, [weigher.evaluator(x, True) for x, weigher in enumerate(weighers)]
                ):
                    break
        actions = step.options(s, seat)
        action, meant = actions[0], None
        if is_turn and len(actions) > 1 and random.random() < TURN_SLIPS:
            action, meant = _slip(actions, random), features.rows(s, True)
        elif len(actions) > 1:
            values = weighers[seat].weigh(s, seat, actions, QUICK if s.turn else FOUNDING)
            action = max(values, key=values.__getitem__)
        if isinstance(step, FoundBuilding) and random.random() < FOUNDING_SLIPS:
            sites = [action, random.choice(actions)]
            transcript.add_fork([features.rows(_after(s, seat, x), True) for x in sites], [1, 0], 1)
            action = sites[1]
        if is_turn and action.kind == "end":
            rows = features.rows(s, False)
            if meant is not None:
                transcript.add_fork([meant, rows], [1, 0], 1)
            transcript.add_moment(rows)
        is_founding = s.turn == 0 and any(line.kind == action.kind for line in s.rules.lines)
        s.play(seat, action)
        if meant is not None and action.kind != "end" and isinstance(s.top, Act):
            transcript.add_fork([meant, features.rows(s, True)], [1, 0], 1)
        draw_what_is_due(s, features, transcript, random)
        if is_founding:
            transcript.add_moment(features.rows(s, True))
    return transcript


def _after(s: Island, seat: int, action: Action) -> Island:
    s = s.copy()
    s.play(seat, action)
    return s


def _slip(actions: list[Action], random: Random) -> Action:
    """Each kind is as likely, or it would hardly ever end a turn with cards to spend."""
    kind = random.choice(sorted({action.kind for action in actions}))
    return random.choice([action for action in actions if action.kind == kind])


def _deal(s: Island, seat: int, evaluators: list[LearnedValue]) -> bool:
    """Make the best small trade that suits both sides, if there is one. Nobody bluffs."""
    if not may_have_cards(s, seat):
        return False
    own, hand, rates = evaluators[seat], s.hands[seat], s.rates(seat)
    others, goods = [x for x in s.rules.seats_after(seat) if may_have_cards(s, x)], range(len(hand))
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


def card_game(engine: Engine, nets: list[Net], random: Random) -> Transcript:
    """Its moments are at the end of each turn."""
    s, transcript = engine.state, Transcript()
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
            hands = enumerate(s.hands)
            transcript.add_moment([PlayerFeatures(s, x).with_hand(tuple(h)) for x, h in hands])
        engine.advance(seat, action, None)
    return transcript
