"""Every set-up in the catalogue, and one random game of each for the tests to share.

Nothing in this folder names a game: a new entry or option in the catalogue is covered as it is.
"""

import gc
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

import pytest

import landnam
from landnam.catalogue import GAMES
from landnam.kernel.options import settle

POSITIONS = 5
MAX_MOVES = 40_000
SAMPLED_MOVES = (150, 300, 500, 1_000)
WHIMS = 0.25
"""How often the eager player, in its own turn, moves at random instead."""


class Setup(NamedTuple):
    game: str
    players: int
    options: tuple = ()

    def start(self, seed=1, **more):
        return landnam.new_game(self.game, self.players, seed=seed, **dict(self.options), **more)

    def is_allowed(self):
        try:
            settle(self.game, GAMES[self.game].options, dict(self.options), self.players)
        except landnam.InvalidOptions:
            return False
        return True

    def is_a_variant(self):
        """Whether it has an option that only adjusts rules which other set-ups have too."""
        return not {*dict(self.options)} <= {o.name for o in GAMES[self.game].options if o.scenario}

    def __str__(self):
        options = (f"{name}={value}" for name, value in self.options)
        return ",".join((self.game, str(self.players), *options))


def sampled(option):
    values = option.values
    return (values[0], values[-1]) if type(values[0]) is int else values


def overlays(entry):
    """The options that add a set of rules, each in several editions."""
    return [o for o in entry.options if o.default is None and o.unset == "off"]


def widened(setup, pairs):
    """With as many of these options as go together."""
    for pair in pairs:
        wider = setup._replace(options=(*setup.options, pair))
        setup = wider if wider.is_allowed() else setup
    return setup


def setups_of(entry, shift, earlier):
    """An option that an earlier game has too is tried alone there, and here only in mixes."""
    random = Random(entry.name)
    for players in entry.players:
        yield Setup(entry.name, players)
    turns = max([len(entry.players), *(len(option.values) for option in overlays(entry))])
    for turn in range(entry.players[0], entry.players[0] + turns):
        players = turn if turn in entry.players else entry.players[-1]
        editions = [(o.name, o.values[(turn + shift) % len(o.values)]) for o in overlays(entry)]
        yield widened(Setup(entry.name, players), editions)
    for option in entry.options:
        for value in sampled(option):
            if value != option.default and option not in earlier:
                each = [Setup(entry.name, n, ((option.name, value),)) for n in entry.players]
                random.shuffle(each)
                yield from list(filter(Setup.is_allowed, each))[:1]
    printed = [(o.name, o.values[-1]) for o in entry.options if not o.house_rule]
    yield widened(Setup(entry.name, entry.players[-1]), printed)
    for n in range(len(entry.players) // 2):
        mix = [(option.name, random.choice(option.values)) for option in entry.options]
        yield widened(Setup(entry.name, entry.players[-1 - n % len(entry.players)]), mix)


def all_setups():
    earlier = set()
    for shift, entry in enumerate(GAMES.values()):
        yield from setups_of(entry, shift, earlier)
        earlier.update(entry.options)


def all_editions():
    """Each edition of each overlay alone, in every game and for every number of players."""
    for entry in GAMES.values():
        for option in overlays(entry):
            for players, value in product(entry.players, option.values):
                yield Setup(entry.name, players, ((option.name, value),))


SETUPS = list(dict.fromkeys(all_setups()))
WIDE = list(dict.fromkeys([*SETUPS, *filter(Setup.is_allowed, all_editions())]))
every_setup = pytest.mark.parametrize("setup", SETUPS, ids=str)
every_setup_and_edition = pytest.mark.parametrize("setup", WIDE, ids=str)
"""For the cheaper tests."""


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
    hand = view["me"]["hand"] | view["me"]["wares"]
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


def eager_move(game, random):
    """Mostly a move towards the next building, so that a whole game is soon played."""
    s, seat = game._state, game.waiting_for[0]
    by_kind = {}
    for action in game.legal_actions(seat):
        by_kind.setdefault(action.kind, []).append(action)
    if "end" not in by_kind or random.random() < WHIMS:
        return random_move(game, random)
    buildings = [piece for piece in reversed(s.rules.pieces) if piece.points]
    goal = next((piece for piece in buildings if piece.free_options(s, seat)), None)
    wanted = [goal] if goal else random.sample(s.rules.lines, len(s.rules.lines))
    for piece in buildings + wanted:
        if piece.kind in by_kind:
            return seat, random.choice(by_kind[piece.kind])
    spare = s.hands[seat].copy()
    for good, count in wanted[0].cost:
        spare[good] -= count
    deals = [
        deal
        for deal in by_kind.pop("bank", ())
        if spare[deal.a] >= s.rates[seat][deal.a] and spare[deal.b] < 0
    ]
    for line in s.rules.lines:
        if any(spare[good] < count for good, count in line.cost):
            by_kind.pop(line.kind, None)
    return seat, random.choice(deals or random.choice([*by_kind.values()]))


def play_on(game, moves, seed=0):
    random = Random(seed)
    for _ in range(moves):
        if game.is_over:
            break
        game.play(*random_move(game, random))
    return game


def caught_up(game):
    """With its events worked out, so that each copy need not replay the whole game for them."""
    game._history._catch_up()
    return game


@cache
def _played(setup):
    """One whole game: its start, the first decision of each sort and a few more, and its end."""
    game, random = setup.start(), Random(str(setup))
    first, found = game.copy(), {}
    for move in range(MAX_MOVES):
        if game.is_over:
            break
        s = game._state
        sort = (s.decision().ask(s)[0], type(s.decision()))
        if sort not in found or move in SAMPLED_MOVES:
            found[move if sort in found else sort] = caught_up(game).copy()
        game.play(*eager_move(game, random))
    caught_up(game)
    gc.freeze()  # These are kept to the end, and every later collection would walk them.
    return first, found, game


@cache
def _positions(setup):
    first, found, last = _played(setup)
    earlier = [other for other in WIDE[: WIDE.index(setup)] if other.game == setup.game]
    met = {sort for other in earlier for sort in _played(other)[1]}
    shuffled = Random(str(setup)).sample(list(found), len(found))
    new = [sort for sort in shuffled if sort not in met]
    kept = new + [sort for sort in shuffled if sort in met][: max(0, POSITIONS - len(new))]
    return [first, *(game for sort, game in found.items() if sort in kept), last]


def positions(setup):
    """From one random game: its start, some decisions and its end.

    A sort of decision is always among them if no earlier set-up of the same game has met it.
    """
    return [game.copy() for game in _positions(setup)]


def viewers(game):
    return [*range(game.players), None]
