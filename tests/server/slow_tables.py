"""People who come and go at a slow table."""

import landnam
from landnam.server.storage import store
from tests.server.stored_games import store_game, transaction
from tests.server.wall_clock import DAY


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
