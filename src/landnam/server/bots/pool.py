"""Processes that work beside the server, and after it in the processor's queue."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from landnam.arena.processes import follow_parent

T = TypeVar("T")

NICENESS = 4
"""This puts the server first. On a busy machine a bot still gets over a quarter of a core."""


class Pool:
    """It is made anew when a process is lost."""

    def __init__(self, size: int, niceness: int = NICENESS) -> None:
        self._size, self._niceness = size, niceness
        self._processes = self._start()

    def _start(self) -> ProcessPoolExecutor:
        # A forked worker would inherit the server's memory, and with it every secret.
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self._size, context, _begin, (self._niceness,))

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        processes = self._processes
        try:
            return await asyncio.wrap_future(_submitted(processes, work, *arguments))
        except BrokenProcessPool:
            if self._processes is processes:
                processes.shutdown(wait=False)
                self._processes = self._start()
            raise

    def close(self) -> None:
        self._processes.shutdown(cancel_futures=True)


def _submitted(pool: Executor, work: Callable[..., T], *arguments: object) -> Future[T]:
    try:
        return pool.submit(work, *arguments)
    except OSError as error:  # No process can be started just now.
        raise BrokenProcessPool from error


def _begin(niceness: int) -> None:
    follow_parent()
    if hasattr(os, "nice"):
        os.nice(niceness)
