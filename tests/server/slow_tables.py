"""People who come and go at a slow table."""

from functools import cache
from random import Random

import landnam
from landnam.server.storage import store
from landnam.server.tables import standing_orders
from tests.conformance.play import eager_move
from tests.server.stored_games import store_game, transaction
from tests.server.wall_clock import DAY


@cache
def just_before(ask, name="base", players=2, **options):
    """A game in which seat 0, on turn, has a move that asks this of seat 1 alone."""
    for seed in range(100):
        game, random = landnam.new_game(name, players, seed=seed, **options), Random(seed)
        while not game.is_over and game.turn < 150:
            seat, action = eager_move(game, random)
            before = game.copy()
            game.play(seat, action)
            is_asked = game.waiting_for == [1] and standing_orders.asked(game) == ask
            if is_asked and seat == game.engine.state.active == 0:
                return before, str(action)
    raise LookupError(ask)


def after(game, action):
    game = game.copy()
    game.play(0, action)
    return game


def slow_table(server, game=None, bots=()):
    """The people at a stored game with a day for each turn. By default seat 0 is about to roll."""
    game = game or landnam.new_game("base", 2, seed=1, board="beginner")
    tickets = store_game(server.database, game, bots, timer=DAY)
    return [server.sit(x["table"], x["token"]) for x in tickets if x["seat"] not in bots]


def all_leave(server):
    """The restart also takes every table out of memory."""
    server.close()
    server.people.clear()
    server.restart()


def back(person):
    return person.server.sit(person.table, person.token)


def watched(person):
    """The table as a spectator finds it, which changes nothing there."""
    return person.server.http.get(f"/api/tables/{person.table}").json()


def clocks(person):
    return [seat["clock"] for seat in watched(person)["seats"]]


def stored(person):
    with transaction(person.server.database) as db:
        return store.load(db, person.table)


def told(person):
    return [(line.notice, line.seat) for line in stored(person).chat]


def offer_by(person):
    hand = person.view["me"]["hand"]
    good = max(hand, key=hand.get)
    assert (
        person.act(f"offer 1 {good} for 1 {'ore' if good != 'ore' else 'wool'}")["type"] == "done"
    )
