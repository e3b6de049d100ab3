"""What people settle before the start: colours, rules and the order of the seats.

None of it lets the server choose the dice. Their key follows from its committed secret and the
salts in seat order, and that order is the leader's.
"""

from landnam.kernel.event import Json
from landnam.server.limits import background
from landnam.server.protocol import refusals
from landnam.server.protocol.fields import Colour
from landnam.server.protocol.from_client import SetRules
from landnam.server.protocol.refusals import Refusal
from landnam.server.tables import dealing, players, seating, summary
from landnam.server.tables.table import Table


async def set_colour(table: Table, number: int, colour: Colour) -> None:
    async with table.saved.lock():
        _check_open(table)
        seat = seating.person_at(table.seats, number)
        if any(other.colour == colour for other in table.seats if other is not seat):
            raise Refusal(refusals.COLOUR_TAKEN)
        await table.reseat(number, seat._replace(colour=colour))


async def set_rules(table: Table, by: int, wanted: SetRules) -> None:
    async with players.as_host(table, by):
        _check_open(table)
        if summary.plays_on(table.config):
            raise Refusal(refusals.RULES_FIXED)
        order = _resized(table, wanted.players)
        map_text = table.config.map if wanted.keep_map else None
        trial = await background.call(
            lambda: dealing.trial(wanted.game, wanted.players, wanted.options, map_text)
        )
        rules = {"options": wanted.options, "map": map_text, "hints": wanted.hints}
        await table.saved.reorder(order, trial, opening=trial.engine.opening(), **rules)


async def arrange(table: Table, by: int, order: list[int]) -> None:
    async with players.as_host(table, by):
        _check_open(table)
        if sorted(order) != list(range(len(table.seats))):
            raise Refusal(refusals.BAD_ORDER)
        await table.saved.reorder([*order], table.game)


async def start(table: Table, by: int) -> None:
    async with players.as_host(table, by):
        _check_open(table)
        if not seating.all_here(table.seats):
            raise Refusal(refusals.NOT_READY)
        await table.start(table.config)


async def preview(table: Table) -> Json:
    """The JSON of a `Preview`. The trial deal's key has nothing to do with the real one.

    A request may cross with the start, and then gets what a spectator sees.
    """
    game = table.game.copy()  # Another thread must not share its caches.
    return await background.call(lambda: {"layout": game.layout, "view": game.view(None)})


def _resized(table: Table, count: int) -> list[int | None]:
    """The seats that stay, in their order, and None for each that is added."""
    seats = table.seats
    if count < len(seating.people(seats)):
        raise Refusal(refusals.TOO_FEW_SEATS)
    by_claim = sorted(range(len(seats)), key=lambda n: (not seats[n].token_hash, not seats[n].bot))
    return [*sorted(by_claim[:count]), *[None] * (count - len(seats))]


def _check_open(table: Table) -> None:
    if not table.config.dice_secret:
        raise Refusal(refusals.STARTED)
    if not table.config.waiting_room:
        raise Refusal(refusals.NO_WAITING_ROOM)
