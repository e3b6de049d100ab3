"""Bots think in other processes, which are sent nothing but an observation."""

import asyncio
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from landnam.bots.roster import BUILT_IN
from landnam.kernel.observation import Observation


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
    return ProcessPoolExecutor(min(4, os.cpu_count() or 1), context, _follow_parent)


def _follow_parent() -> None:
    """Leave Ctrl-C to the server, and end with it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(0)

    threading.Thread(target=wait, daemon=True).start()


def _think(bot: str, observation: Observation) -> str:
    return str(BUILT_IN[bot]().choose(observation))
