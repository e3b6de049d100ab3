"""Short games with a known mistake."""

from functools import cache

import landnam
from landnam.island.goods import pips


def poorest_site(game):
    s = game.engine.state
    sites = game.legal_actions(game.waiting_for[0])
    return min(sites, key=lambda x: sum(pips(s.numbers[h]) for h in s.rules.graph.site_hexes[x.a]))


def played_out(game, level="normal", until_turn=1000):
    bots = [landnam.bot(level) for _ in range(game.players)]
    while not game.is_over and game.turn < until_turn:
        seat = game.waiting_for[0]
        game.play(seat, bots[seat].choose(landnam.observe(game, seat)))
    return game


@cache
def _spoilt():
    game = landnam.new_game("base", 3, seed=3, points_to_win=5)
    game.play(0, poorest_site(game))
    return played_out(game)


def spoilt():
    """Seat 0 begins at the poorest site of the board, and `normal` plays the rest to 5 points."""
    return _spoilt().copy()
