"""Games of a learned valuation against itself, for it to learn from."""

from random import Random
from typing import Final

from landnam.api import new_game
from landnam.bots.cards.learned import LearnedHandValue, PlayerFeatures
from landnam.bots.cards.play import choose
from landnam.bots.island.expert import weigh
from landnam.bots.island.search.turn_planner import Effort
from landnam.bots.island.value.features import Features
from landnam.bots.island.value.learned import LearnedValue
from landnam.bots.learning.net import Net
from landnam.cards.state import CardState
from landnam.cards.turn import current_turn
from landnam.island.state import Island

MAX_TURNS: Final = 240
SLIPS: Final = 0.015
"""How often a move is random, so that it sees what poor moves lead to."""
_QUICK: Final = Effort(1, 2, 60, 2)


def base_game(seed: int, nets: list[Net]) -> tuple[bytes, list[int]]:
    """Everyone's features at the end of each turn and founding move, and the final scores."""
    game, random = new_game("base", len(nets), seed=seed, player_trades=False), Random(seed)
    s = game.engine.state
    assert isinstance(s, Island)
    features, seen = Features(s), bytearray()
    evaluators = [LearnedValue(seat, features, net) for seat, net in enumerate(nets)]
    while s.stack and s.turn <= MAX_TURNS:
        seat = s.top.waiting_for(s)[0]
        actions = s.top.options(s, seat)
        action = random.choice(actions)
        if len(actions) > 1 and (random.random() > SLIPS or action.kind == "roll"):
            values = weigh(s, evaluators[seat], actions, _QUICK, _never)
            action = max(values, key=values.__getitem__)
        if action.kind == "end":
            seen += b"".join([bytes(player) for player in features.of(s)])
        is_founding = s.turn == 0 and action.kind == "road"
        game.engine.advance(seat, action, None)
        if is_founding:
            seen += b"".join([bytes(player) for player in features.of(s)])
    return bytes(seen), game.scores


def card_game(seed: int, nets: list[Net]) -> tuple[bytes, list[int]]:
    game, random = new_game("cards", len(nets), seed=seed), Random(seed)
    s, seen = game.engine.state, bytearray()
    assert isinstance(s, CardState)
    unknown = [[0] * len(hand) for hand in s.hands]
    while s.stack and s.turn <= MAX_TURNS:
        seat = s.top.waiting_for(s)[0]
        actions = s.top.options(s, seat)
        action = random.choice(actions)
        if len(actions) > 1 and random.random() > SLIPS:
            action = choose(
                LearnedHandValue(s, seat, current_turn(s), nets[seat]), actions, unknown
            )
        if action.kind == "end":
            for player, hand in enumerate(s.hands):
                seen += bytes(PlayerFeatures(s, player).with_hand(tuple(hand)))
        game.engine.advance(seat, action, None)
    return bytes(seen), game.scores


def _never() -> bool:
    return False
