"""Moving a table's bots, at a pace that people can follow."""

import asyncio
import contextlib
import time

from landnam.kernel.game import Game
from landnam.kernel.observation import observe
from landnam.server import coaching, refusals
from landnam.server.protocol import Pace
from landnam.server.refusals import Refusal
from landnam.server.table import Table
from landnam.server.workers import Workers

SECONDS_PER_MOVE: dict[Pace, float] = {"slow": 2.0, "normal": 1.0, "fast": 0.15}
PATIENCE = 30.0
"""How long a bot's offer may keep several people waiting for one of them."""
RETRY = 2.0

# Moves with nothing to watch take a share of the usual time.
_SHARE = {"discard": 0.1, "take": 0.3, "accept": 0.5, "decline": 0.5, "roll": 0.7, "reroll": 1.3}


class BotPlay:
    def __init__(self, table: Table, workers: Workers) -> None:
        self._table = table
        self._workers = workers
        self._changed = asyncio.Event()
        self._game = table.game
        self._since = time.monotonic()
        self._solver: asyncio.Task[None] | None = None

    async def run(self) -> None:
        table = self._table
        table.watchers.add(self._changed)
        try:
            while table.status in ("gathering", "playing"):
                await self._step()
        except Exception:
            table.pause()
        finally:
            table.watchers.discard(self._changed)
            if self._solver is not None:
                self._solver.cancel()
                table.solving = None

    async def _step(self) -> None:
        table = self._table
        self._changed.clear()
        game = table.game
        if game is not self._game:
            self._game, self._since = game, time.monotonic()
        if self._solver is None and coaching.needs_solver(table):
            self._solver = asyncio.create_task(coaching.prepare(table))
        seat = self._mover(game) if table.status == "playing" else None
        unready = self._solver is not None and not table.is_solved
        if seat is None or (unready and table.seats[seat].bot == "expert"):
            await self._changed.wait()
            return
        prompt, bot = table.prompt_id(seat), table.seats[seat].bot
        assert bot is not None
        observation = observe(game, seat)
        action = await self._workers.think(bot, observation)
        delay = PATIENCE if seat not in game.waiting_for else self._delay(game, action)
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._changed.wait(), self._since + delay - time.monotonic())
        if self._changed.is_set():
            return
        try:
            await table.act(seat, f"bot {prompt}", prompt, [action])
        except Refusal as refusal:
            if refusal.reason == refusals.NOT_STORED:
                await asyncio.sleep(RETRY)
            elif table.game is game:
                raise

    def _mover(self, game: Game) -> int | None:
        """A bot that owes a decision, or else one that may go on without the people it asked."""
        seats = self._table.seats
        for seat in game.waiting_for:
            if seats[seat].bot:
                return seat
        active = game._state.active
        people = sum(seat.bot is None for seat in seats)
        return active if people > 1 and seats[active].bot and game.legal_actions(active) else None

    def _delay(self, game: Game, action: str) -> float:
        verb = action.partition(" ")[0]
        passes = verb == "end" and not game._history.events_of(len(game._history.moves) - 1)
        return SECONDS_PER_MOVE[self._table.pace] * (0.15 if passes else _SHARE.get(verb, 1.0))
