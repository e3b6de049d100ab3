"""Hints, and getting the solved game ready for them and for `expert`."""

import asyncio
import threading

from landnam.bots import coach
from landnam.kernel.event import Json
from landnam.review import hints
from landnam.server.bots import observations
from landnam.server.bots.workers import Workers
from landnam.server.limits import background
from landnam.server.protocol import refusals
from landnam.server.protocol.refusals import Refusal
from landnam.server.tables.table import Table

REPORT_SECONDS = 0.5


async def prepare(table: Table) -> None:
    """Run the solver, and show the table how far it is. People play on meanwhile."""
    s, share = table.game.engine.state, 0.0

    def note(done: float) -> None:
        nonlocal share
        share = round(done, 2)

    # The thread is a daemon, so that stopping the server does not wait for it.
    thread = threading.Thread(target=coach.prepare, args=(s, note), daemon=True)
    thread.start()
    while thread.is_alive():
        await asyncio.sleep(REPORT_SECONDS if share else 0.05)
        table.solver.report(share)
    table.solver.finish()


def needs_solver(table: Table) -> bool:
    wanted = table.config.hints or any(seat.bot == "expert" for seat in table.seats)
    return wanted and coach.is_solved(table.game.engine.state)


async def advice(table: Table, workers: Workers, seat: int, prompt: str) -> Json:
    if not table.config.hints:
        raise Refusal(refusals.NO_HINTS)
    if table.status != "playing" or prompt != table.prompt_id(seat):
        raise Refusal(refusals.STALE)
    if seat not in table.game.waiting_for:
        raise Refusal(refusals.NOTHING_TO_DECIDE)
    observation = await background.run(observations.for_hint(table.game, seat))
    if not coach.is_solved(table.game.engine.state):
        moves = await workers.hint(observation)
        return {"prompt": prompt, "best": moves[0]["action"], "moves": moves, "values": {}}
    if not table.solver.is_done:
        raise Refusal(refusals.SOLVING)
    values = await background.call(lambda: coach.values(observation.unpack()))
    moves = await background.call(lambda: hints.hint(observation.unpack()))
    expected = {action.text: round(value, 3) for action, value in values.items()}
    return {"prompt": prompt, "best": moves[0]["action"], "moves": moves, "values": expected}
