"""Making the moves that no person makes, at a pace that people can follow."""

import asyncio
import contextlib
import random
import time
from typing import NamedTuple

from landnam.kernel.game import Game
from landnam.server.bots import coaching
from landnam.server.bots.workers import Workers
from landnam.server.limits import clients
from landnam.server.protocol import refusals
from landnam.server.protocol.fields import Pace
from landnam.server.protocol.refusals import Refusal
from landnam.server.tables import play, seating
from landnam.server.tables.table import Table

SECONDS_PER_MOVE: dict[Pace, float] = {"slow": 2.0, "normal": 1.0, "fast": 0.15}
OFFER_SECONDS = 30.0
"""How long a bot's offer may keep several people waiting for one of them."""
TIME_TO_TAKE_BACK = 2.5
"""A bot waits as long as this many moves take, so that a person can take a placement back."""
RETRY = 2.0

# Moves with nothing to watch take a share of the usual time.
_SHARE = {"discard": 0.1, "take": 0.3, "accept": 0.5, "decline": 0.5, "roll": 0.7, "reroll": 1.3}
_TEMPORARY = (refusals.NOT_STORED, refusals.STORAGE_FULL, refusals.DAILY_LIMIT)
_UNFINISHED = ("gathering", "playing", "paused")
_PASSIVE = ("decline", "roll", "end", "done")


class _Planned(NamedTuple):
    seat: int
    action: str
    delay: float
    """How long after the last move to make it."""
    out_of_time: bool = False


class Autoplayer:
    def __init__(self, table: Table, workers: Workers) -> None:
        self._table = table
        self._workers = workers
        self._changed = asyncio.Event()
        self._game = table.game
        self._since = time.monotonic()
        self._chosen: tuple[int, str] | None = None
        """A bot's move in this position, kept while people chat or come and go."""
        self._solver: asyncio.Task[None] | None = None

    async def run(self) -> None:
        table = self._table
        try:
            with table.watchers.watching(self._changed):
                while table.status in _UNFINISHED and not table.saved.is_gone:
                    if table.saved.has_failed_write:
                        await self._check_failed_write()
                    else:
                        await self._step()
        except Exception:
            table.stop()
        finally:
            if self._solver is not None:
                self._solver.cancel()
                table.solver.abandon()

    async def _check_failed_write(self) -> None:
        """The write may have been stored after all, and then everyone should see it."""
        await asyncio.sleep(RETRY)
        with contextlib.suppress(Refusal):
            async with self._table.saved.lock():
                pass

    async def _step(self) -> None:
        table = self._table
        self._changed.clear()
        clients.CURRENT.set(table.presence.client)
        game = table.game
        if game is not self._game:
            self._game, self._since, self._chosen = game, time.monotonic(), None
        if self._solver is None and coaching.needs_solver(table):
            self._solver = asyncio.create_task(coaching.prepare(table))
        move = await self._next_move(game) if table.status == "playing" else None
        if move is None:
            clocks = [table.clocks.left(seat) for seat in game.waiting_for]
            await self._wait(min((left for left in clocks if left is not None), default=None))
            return
        seat, action, delay, out_of_time = move
        await self._wait(self._since + delay - time.monotonic())
        if self._changed.is_set():
            return
        prompt = table.prompt_id(seat)
        try:
            await play.act(table, seat, f"bot {prompt}", prompt, [action], out_of_time=out_of_time)
        except Refusal as refusal:
            if refusal.reason in _TEMPORARY:
                await asyncio.sleep(RETRY)
            elif refusal.reason == refusals.TOO_MANY_RINGS:
                # A bot does not know of this limit, so any other move takes the place of its own.
                self._chosen = seat, random.choice(game.legal_actions(seat)).text
                await asyncio.sleep(SECONDS_PER_MOVE["fast"])
            elif table.game is game and table.status == "playing" and not table.saved.is_gone:
                raise

    async def _wait(self, seconds: float | None) -> None:
        # Python 3.11's `wait_for` loses a cancellation that comes together with a change.
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._changed.wait()

    async def _next_move(self, game: Game) -> _Planned | None:
        table = self._table
        for seat in game.waiting_for:
            if answer := table.ordered_answer(seat):
                return _Planned(seat, answer, 0)
        for seat in game.waiting_for:
            if bot := self._bot_at(seat):
                action = await self._think(bot, game, seat)
            elif table.clocks.left(seat) == 0:
                legal = {x.kind: x.text for x in game.legal_actions(seat)}
                action = next((legal[kind] for kind in _PASSIVE if kind in legal), None)
                action = action or await self._think(seating.SUBSTITUTE, game, seat)
            else:
                continue
            if action is None:
                return None
            return _Planned(seat, action, self._delay(game, action), out_of_time=not bot)
        active = game.engine.state.active
        people = sum(seat.bot is None for seat in table.seats)
        if people > 1 and (bot := self._bot_at(active)) and game.legal_actions(active):
            action = await self._think(bot, game, active)
            return None if action is None else _Planned(active, action, OFFER_SECONDS)
        return None

    def _bot_at(self, number: int) -> str | None:
        seat = self._table.seats[number]
        # A game that everyone has left waits for them.
        return (
            seating.SUBSTITUTE if seat.stand_in and self._table.presence.is_attended else seat.bot
        )

    async def _think(self, bot: str, game: Game, seat: int) -> str | None:
        if bot == "expert" and self._solver is not None and not self._table.solver.is_done:
            return None
        if self._chosen is None or self._chosen[0] != seat:
            self._chosen = seat, await self._workers.move(bot, game, seat)
        return self._chosen[1]

    def _delay(self, game: Game, action: str) -> float:
        table, history = self._table, game.engine.history
        verb = action.partition(" ")[0]
        share = _SHARE.get(verb, 1.0)
        if history.moves and verb == "end" and not history.events_of(len(history.moves) - 1):
            share = 0.15
        if any(table.may_take_back(n) and not self._bot_at(n) for n in range(game.players)):
            share = TIME_TO_TAKE_BACK
        return SECONDS_PER_MOVE[table.config.pace] * share
