"""Landnam's legal actions under the peer's move numbers."""

from itertools import product

import landnam
from peer.board import HEXES, LINKS, SITES
from peer.snapshot import GOODS, SEATS

Moves = dict[int, tuple[str, ...]]
"""The actions that make up each move. The peer plays a card and makes its choices in one."""

_PAIRS = list(product(GOODS, repeat=2))
NAMES = [
    *(f"settlement {site}" for site in SITES),
    *(f"city {site}" for site in SITES),
    *(f"road {link}" for link in LINKS),
    "roll",
    "end",
    *(f"discard {good}" for good in GOODS),
    *(f"robber {land}" for land in HEXES),
    *(f"rob {seat}" for seat in SEATS),
    *(f"bank {give} for {get}" for give, get in _PAIRS),
    "buy development_card",
    "play knight",
    "play road_building",
    *(f"play year_of_plenty, take {first}, take {second}" for first, second in _PAIRS),
    *(f"play monopoly, name {good}" for good in GOODS),
]
"""By the peer's number. Its player trades come after these."""

_NUMBERS = {name: number for number, name in enumerate(NAMES)}
_NUMBERS |= {
    f"bank {rate} {give} for {get}": _NUMBERS[f"bank {give} for {get}"]
    for rate, (give, get) in product((2, 3, 4), _PAIRS)
}
_WITH_CHOICES = {"play year_of_plenty", "play monopoly"}


def legal_moves(game: landnam.Game, seat: int) -> Moves:
    """Without a Year of Plenty for fewer than two cards, for which the peer has no number."""
    moves: Moves = {}
    for text in map(str, game.legal_actions(seat)):
        if text in _WITH_CHOICES:
            for actions in _completions(game, seat, text):
                if len(actions) == 3 or text == "play monopoly":
                    moves[_NUMBERS[", ".join(actions)]] = actions
        else:
            moves[_NUMBERS[text]] = (text,)
    return moves


def _completions(game: landnam.Game, seat: int, text: str) -> list[tuple[str, ...]]:
    after = game.copy()
    after.play(seat, text)
    choices = [c for c in map(str, after.legal_actions(seat)) if c.startswith(("take", "name"))]
    if text.startswith(("take", "play monopoly")):
        return [(text, choice) for choice in choices] or [(text,)]
    return [(text, *rest) for c in choices for rest in _completions(after, seat, c)] or [(text,)]
