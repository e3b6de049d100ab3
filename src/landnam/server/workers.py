"""Bots think in other processes, which are sent nothing but an observation."""

import asyncio
import multiprocessing
import os
import time
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from landnam.arena.processes import cores, follow_parent
from landnam.bots.roster import BUILT_IN
from landnam.kernel.observation import Observation

THINKING_SECONDS = 1.2
"""A bot then takes the best move that it has found, which leaves it well within two seconds."""


class Workers:
    def __init__(self) -> None:
        self._pool = _new_pool()

    async def think(self, bot: str, observation: Observation) -> str:
        loop, pool = asyncio.get_running_loop(), self._pool
        try:
            return await loop.run_in_executor(pool, _think, bot, observation)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = _new_pool()
            return await loop.run_in_executor(self._pool, _think, bot, observation)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    # A forked worker would inherit the server's memory, and with it every secret.
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(min(4, cores()), context, _begin)


def _begin() -> None:
    follow_parent()
    # However many bots think, the server gets a core as soon as a person moves.
    if hasattr(os, "nice"):
        os.nice(15)


def _think(bot: str, observation: Observation) -> str:
    observation._deadline = time.monotonic() + THINKING_SECONDS
    return str(BUILT_IN[bot]().choose(observation))
