"""A process that plays games, and is replaced if a user's bot hangs it or brings it down."""

import contextlib
import multiprocessing
import os
import sys
import time
from collections import Counter
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, Final

from landnam.arena.match import play_and_keep
from landnam.arena.plan import Outcome, Plan
from landnam.arena.processes import follow_parent
from landnam.bots.roster import BUILT_IN
from landnam.kernel.action import NOBODY
from landnam.kernel.errors import LandnamError

MAX_STALLS: Final = 3
"""After so many, a referee stops waiting for that bot."""
_POLL_SECONDS: Final = 0.05


class Referee:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._context = multiprocessing.get_context("spawn")
        self._thinking = self._context.RawArray("d", 2)
        """The seat of the user's bot that is thinking, and since when."""
        self._stalls = Counter[str]()
        self._process: BaseProcess | None = None
        self._closed = False

    def play(self, numbers: range) -> list[Outcome]:
        if set(self._plan.bots) <= BUILT_IN.keys():
            return self._answer(numbers, {}) or self._died()
        return [self._watched(number) for number in numbers]

    def close(self) -> None:
        self._closed = True
        self._kill()

    def _watched(self, number: int) -> Outcome:
        """The game starts again without any bot that the process was lost to."""
        plan = self._plan
        names = {plan.seat(bot, number): name for bot, name in enumerate(plan.bots)}
        fault = f"It stalled in {MAX_STALLS} earlier games, and was not asked."
        absent = {seat: fault for seat in names if self._stalls[names[seat]] >= MAX_STALLS}
        while not (outcomes := self._answer(range(number, number + 1), absent)):
            seat, since = int(self._thinking[0]), self._thinking[1]
            if seat == NOBODY or self._closed:
                self._died()
            if time.monotonic() - since > plan.move_seconds:
                self._stalls[names[seat]] += 1
                absent[seat] = f"It did not answer within {plan.move_seconds:g} seconds."
            else:
                absent[seat] = "It ended its process."
        return outcomes[0]

    def _answer(self, numbers: range, absent: dict[int, str]) -> list[Outcome]:
        """Empty if the process was lost."""
        if self._process is None and not self._closed:
            self._start()
        with contextlib.suppress(EOFError, OSError):
            self._pipe.send((numbers, absent))
            while not self._pipe.poll(_POLL_SECONDS):
                seat, since = self._thinking
                if seat != NOBODY and time.monotonic() - since > self._plan.move_seconds:
                    break
            else:
                answer: list[Outcome] | LandnamError = self._pipe.recv()
                if isinstance(answer, LandnamError):
                    raise answer
                return answer
        self._kill()
        return []

    def _start(self) -> None:
        self._thinking[0] = NOBODY
        self._pipe, theirs = self._context.Pipe()
        process = self._context.Process(target=_serve, args=(self._plan, theirs, self._thinking))
        process.start()
        self._process = process
        theirs.close()

    def _kill(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            process.kill()
            process.join()

    def _died(self) -> Any:
        raise LandnamError("A process that was playing games ended unexpectedly.")


def _serve(plan: Plan, pipe: Connection, thinking: Any) -> None:
    follow_parent()
    # What a bot prints must not get into the results.
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    first = 0

    def watch(seat: int) -> None:
        is_ours = seat == NOBODY or plan.bots[plan.seat(seat, -first)] in BUILT_IN
        thinking[1] = time.monotonic()
        thinking[0] = NOBODY if is_ours else seat

    with contextlib.suppress(EOFError):
        while True:
            numbers, absent = pipe.recv()
            first = numbers[0]
            try:
                pipe.send([play_and_keep(plan, n, absent, watch)[0] for n in numbers])
            except LandnamError as error:
                pipe.send(error)
