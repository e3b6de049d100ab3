"""Tables and moves that the tests of Cities & Knights share.

The board is that of CK-4. WAY runs from coast to coast along the top of row C.
"""

from tests.rules.base.positions import ridge
from tests.table import Table

KNIGHT = {"wool": 1, "ore": 1}
WAY = ridge("C", 10)


def table(players=4, game="base", **options):
    """An empty board, on which seat 0 is about to roll."""
    return Table(players, game, knights=True, **options)


def rolled(players=4, game="base", **options):
    t = table(players, game, **options)
    t.roll()
    return t


def with_road(roads=4, **options):
    """Seat 0 has rolled, and has a settlement at the start of WAY with some roads along it."""
    t = rolled(**options)
    t.put(0, "settlement", WAY[0])
    t.line(0, WAY[: roads + 1])
    return t


def attack(t, red=6, yellow=6):
    """The barbarians land on the active player's roll."""
    t.put_barbarians(1, attacked=t.view["barbarians"]["attacks"] > 0)
    return t.throw(red, yellow, "ship")


def marches(t, site, seat=0):
    """Where the knight on a site may go."""
    if t.text(f"move knight {site}") not in t.legal(seat):
        return set()
    game = t.game.copy()
    game.play(seat, t.text(f"move knight {site}"))
    return {str(action).split()[-1] for action in game.legal_actions(seat)}


def march(t, start, end, seat=0):
    return t.play(seat, f"move knight {start}", f"march to {end}")


def use(t, card, *then, seat=0):
    """A seat is given a progress card and plays it."""
    t.give_progress(seat, **{card: 1})
    return t.play(seat, f"play {card}", *then)


def assert_unplayable(t, card, reason, seat=0):
    t.give_progress(seat, **{card: 1})
    t.refuses(seat, f"play {card}", reason)


def rates(t, seat=0):
    """Those better than 4:1."""
    return {good: rate for good, rate in t.game.view(seat)["me"]["rates"].items() if rate < 4}


def found(t):
    """Play the founding anyhow. Returns the seat and the action of each building."""
    placed = []
    while t.asked[0].startswith("found"):
        seat, action = t.active, min(t.legal(t.active))
        placed += [(seat, action)] * action.startswith(("settlement", "city"))
        t.play(seat, action)
    return placed
