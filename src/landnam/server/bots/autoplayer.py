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
from landnam.server.protocol.fields import NoticeKind, Pace
from landnam.server.protocol.refusals import Refusal
from landnam.server.tables import play, seating, standing_orders, waiting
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
    by: play.Mover = "bot"
    told: NoticeKind | None = None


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
        self._told: set[tuple[int, str | None]] = set()
        """The seats and decisions for which the table has been told that a bot chooses."""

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
            self._told &= {(seat, standing_orders.asked(game)) for seat in game.waiting_for}
        if self._solver is None and coaching.needs_solver(table):
            self._solver = asyncio.create_task(coaching.prepare(table))
        move = await self._next_move(game) if table.status == "playing" else None
        if move is None:
            clocks = [table.clocks.left(seat) for seat in range(game.players)]
            await self._wait(min((left for left in clocks if left is not None), default=None))
            return
        seat, action, delay, by, told = move
        await self._wait(self._since + delay - time.monotonic())
        if self._changed.is_set():
            return
        prompt = table.prompt_id(seat)
        try:
            await play.act(table, seat, f"bot {prompt}", prompt, [action], by=by, told=told)
            if told is not None:
                self._told.add((seat, standing_orders.asked(game)))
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
            if answer := standing_orders.answer(table.seats[seat], game, seat):
                return _Planned(seat, answer, 0)
        for seat in game.waiting_for:
            if bot := self._bot_at(seat):
                return self._planned(game, seat, await self._think(bot, game, seat))
            if notice := standing_orders.left_to_bot(table.seats[seat], game, seat):
                action = await self._think(seating.SUBSTITUTE, game, seat)
                is_told = (seat, standing_orders.asked(game)) in self._told
                return self._planned(game, seat, action, told=None if is_told else notice)
        for seat in waiting.holding_up(table.config, game):
            if table.clocks.left(seat) == 0:
                legal = {x.kind: x.text for x in game.legal_actions(seat)}
                action = next((legal[kind] for kind in _PASSIVE if kind in legal), None)
                action = action or await self._think(seating.SUBSTITUTE, game, seat)
                return self._planned(game, seat, action, by="timer")
        return await self._move_under_offer(game)

    async def _move_under_offer(self, game: Game) -> _Planned | None:
        """A bot on turn stops waiting for answers, unless its offer keeps nobody else waiting."""
        table, active = self._table, game.engine.state.active
        is_alone = sum(seat.bot is None for seat in table.seats) < 2 and not table.is_slow
        bot = self._bot_at(active)
        if is_alone or not bot or not game.legal_actions(active):
            return None
        move = self._planned(game, active, await self._think(bot, game, active))
        may_answer = not table.is_slow or any(map(table.presence.is_here, game.waiting_for))
        return move._replace(delay=OFFER_SECONDS) if move and may_answer else move

    def _planned(
        self,
        game: Game,
        seat: int,
        action: str | None,
        by: play.Mover = "bot",
        told: NoticeKind | None = None,
    ) -> _Planned | None:
        return (
            None if action is None else _Planned(seat, action, self._delay(game, action), by, told)
        )

    def _bot_at(self, number: int) -> str | None:
        table = self._table
        # A game that everyone has left waits for them.
        is_wanted = table.presence.is_attended or table.clocks.runs_unattended(table.config)
        seat = table.seats[number]
        return seating.SUBSTITUTE if seat.stand_in and is_wanted else seat.bot

    async def _think(self, bot: str, game: Game, seat: int) -> str | None:
        if bot == "expert" and self._solver is not None and not self._table.solver.is_done:
            return None
        if self._chosen is None or self._chosen[0] != seat:
            self._chosen = seat, await self._workers.move(bot, game, seat)
        return self._chosen[1]

    def _delay(self, game: Game, action: str) -> float:
        table, history = self._table, game.engine.history
        if table.is_slow and not (table.presence.is_attended or table.presence.spectators):
            return 0
        verb = action.partition(" ")[0]
        share = _SHARE.get(verb, 1.0)
        if history.moves and verb == "end" and not history.events_of(len(history.moves) - 1):
            share = 0.15
        if any(table.may_take_back(n) and not self._bot_at(n) for n in range(game.players)):
            share = TIME_TO_TAKE_BACK
        return SECONDS_PER_MOVE[table.config.pace] * share
