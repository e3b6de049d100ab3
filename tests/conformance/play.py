"""Every set-up in the catalogue, and one random game of each for the tests to share.

Nothing in this folder names a game: a new entry or option in the catalogue is covered as it is.
"""

from functools import cache
from random import Random
from typing import NamedTuple

import pytest

import landnam
from landnam.catalogue import GAMES

MIXES = 4
MAX_MOVES = 40_000
SAMPLED_MOVES = (150, 400, 900, 2_000)


class Setup(NamedTuple):
    game: str
    players: int
    options: tuple = ()

    def start(self, seed=1, **more):
        return landnam.new_game(self.game, self.players, seed=seed, **dict(self.options), **more)

    def is_allowed(self):
        try:
            self.start()
        except landnam.InvalidOptions:
            return False
        return True

    def __str__(self):
        options = (f"{name}={value}" for name, value in self.options)
        return ",".join((self.game, str(self.players), *options))


def sampled(option):
    values = option.values
    return (values[0], values[-1]) if type(values[0]) is int else values


def setups_of(entry):
    random = Random(entry.name)
    yield from (Setup(entry.name, players) for players in entry.players)
    for option in entry.options:
        for value in sampled(option):
            if value != option.default:
                each = [Setup(entry.name, n, ((option.name, value),)) for n in entry.players]
                random.shuffle(each)
                yield from list(filter(Setup.is_allowed, each))[:1]
    for n in range(MIXES):
        mix = Setup(entry.name, entry.players[-1 - n % len(entry.players)])
        for option in entry.options:
            wider = mix._replace(
                options=(*mix.options, (option.name, random.choice(option.values)))
            )
            mix = wider if wider.is_allowed() else mix
        yield mix


SETUPS = [setup for entry in GAMES.values() for setup in setups_of(entry)]
every_setup = pytest.mark.parametrize("setup", SETUPS, ids=str)


def choices(game, seat):
    return game._state.ruleset.choices(game._state, seat)


def census(game):
    return game._state.ruleset.census(game._state)


def composed(game, seat, random):
    """An offer or a counter-offer, if the page would let this seat write one."""
    editors = [c for c in choices(game, seat) if c["widget"] == "offer" and not c["closed"]]
    if not editors:
        return None
    picks = random.choice(editors)["picks"]
    verb = f"{random.choice(picks)['action']} with" if picks else "offer"
    view = game.view(seat)
    hand = view["me"]["hand"]
    give = random.choice([good for good in hand if hand[good]])
    want = random.choice([good for good in hand if good != give])
    if any(offer["maker"] == seat and give in offer["give"] for offer in view["offers"]):
        return None
    return f"{verb} {random.randint(1, min(2, hand[give]))} {give} for 1 {want}"


def random_move(game, random):
    """Mostly a decision that is owed, but also offers and what other seats may do meanwhile."""
    waiting = game.waiting_for
    assert waiting, "the game is not over, and waits for nobody"
    assert all(game.legal_actions(seat) for seat in waiting), "a seat has nothing to choose from"
    anyone = random.randrange(game.players)
    optional = game.legal_actions(anyone)
    if random.random() < (0.15 if optional and anyone not in waiting else 0.04):
        writer = random.choice([anyone, *waiting])
        if text := composed(game, writer, random):
            return writer, text
    seat = anyone if optional and random.random() < 0.3 else random.choice(waiting)
    return seat, random.choice(game.legal_actions(seat))


def play_on(game, moves, seed=0):
    random = Random(seed)
    for _ in range(moves):
        if game.is_over:
            break
        game.play(*random_move(game, random))
    return game


@cache
def _positions(setup):
    game, random = setup.start(), Random(str(setup))
    found, seen = [], set()
    for move in range(MAX_MOVES):
        if game.is_over:
            break
        s = game._state
        sort = (s.decision().ask(s)[0], type(s.decision()))
        if sort not in seen or move in SAMPLED_MOVES:
            seen.add(sort)
            found.append(game.copy())
        game.play(*random_move(game, random))
    return [*found, game]


def positions(setup):
    """From one random game: the first of each kind of decision, a few more, and the last."""
    return [game.copy() for game in _positions(setup)]


def viewers(game):
    return [*range(game.players), None]
