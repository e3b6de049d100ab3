"""Bots think in other processes, which are sent nothing but an observation."""

import asyncio
import faulthandler
import logging
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from landnam.arena.processes import cores, follow_parent
from landnam.bots.roster import BUILT_IN, find_bot
from landnam.kernel import backstage
from landnam.kernel.errors import InvalidOptions, LandnamError, brief
from landnam.kernel.game import Game
from landnam.kernel.observation import Observation, observe
from landnam.server.protocol import MAX_NAME
from landnam.server.seating import SUBSTITUTE

log = logging.getLogger("landnam")

THINKING_SECONDS = 1.2
"""A bot then takes the best move that it has found, which leaves it well within two seconds."""
GUEST_SECONDS = 10.0


def invite(bots: list[str]) -> dict[str, str]:
    """The operator's own bots by their class names, which are all that the network ever sees."""
    guests: dict[str, str] = {}
    for bot in dict.fromkeys(bots):
        find_bot(bot)
        name = bot.rpartition(":")[2]
        if name in guests or name in BUILT_IN:
            raise InvalidOptions(f"There is already a bot called {brief(name)}.")
        if len(name) > MAX_NAME:
            raise InvalidOptions(f"The name {brief(name)} is longer than {MAX_NAME} letters.")
        guests[name] = bot
    return guests


class Workers:
    def __init__(self, guests: dict[str, str]) -> None:
        self.bots = [*BUILT_IN, *guests]
        self._guests = guests
        self._own = _Pool(min(4, cores()))
        # A guest may bring its process down, so it shares it with nobody.
        self._lodgings = {name: _Pool(1) for name in guests}

    async def think(self, bot: str, observation: Observation) -> str:
        try:
            return await self._own.run(_think, bot, observation)
        except BrokenProcessPool:
            return await self._own.run(_think, bot, observation)

    async def move(self, bot: str, game: Game, seat: int) -> str:
        """The substitute answers for a guest that fails, or that this server was not given."""
        observation = observe(game, seat)
        if bot in self._guests:
            try:
                ask = self._lodgings[bot].run
                action = await ask(_ask_guest, self._guests[bot], observation, GUEST_SECONDS)
                game.copy().play(seat, action)
            except BrokenProcessPool:
                log.warning("A bot stalled or ended its process", extra={"bot": bot})
            except LandnamError as error:
                log.warning("A bot failed", extra={"bot": bot, "fault": str(error)})
            else:
                return action
        return await self.think(bot if bot in BUILT_IN else SUBSTITUTE, observation)

    def close(self) -> None:
        for pool in (self._own, *self._lodgings.values()):
            pool.close()


class _Pool:
    """It is made anew when a process is lost."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._processes = self._start()

    def _start(self) -> ProcessPoolExecutor:
        # A forked worker would inherit the server's memory, and with it every secret.
        return ProcessPoolExecutor(self._size, multiprocessing.get_context("spawn"), _begin)

    async def run(self, work: Callable[..., str], *arguments: object) -> str:
        processes = self._processes
        try:
            return await asyncio.get_running_loop().run_in_executor(processes, work, *arguments)
        except BrokenProcessPool:
            if self._processes is processes:
                self._processes = self._start()
            raise

    def close(self) -> None:
        self._processes.shutdown(cancel_futures=True)


def _begin() -> None:
    follow_parent()
    # However many bots think, the server gets a core as soon as a person moves.
    if hasattr(os, "nice"):
        os.nice(15)


def _think(bot: str, observation: Observation) -> str:
    backstage.hurry(observation, THINKING_SECONDS)
    return str(BUILT_IN[bot]().choose(observation))


def _ask_guest(bot: str, observation: Observation, seconds: float) -> str:
    kind = find_bot(bot)
    # This prints where the bot is stuck, and ends the process whatever it is doing.
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        return str(kind().choose(observation))
    except (Exception, SystemExit) as error:
        raise LandnamError(f"It raised {brief(error)}.") from None
    finally:
        faulthandler.cancel_dump_traceback_later()
