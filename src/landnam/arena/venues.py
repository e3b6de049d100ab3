"""Where a run's games are played: on this machine's cores, or on a Ray cluster."""

import logging
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue
from typing import Any, Protocol

from landnam.arena.plan import Outcome, Plan
from landnam.arena.referee import Referee
from landnam.extras import requiring
from landnam.kernel.errors import LandnamError, brief


class Venue(Protocol):
    def width(self) -> int:
        """How many games it plays at once."""

    def submit(self, numbers: range) -> Future[list[Outcome]]: ...

    def close(self) -> None: ...


class Cores:
    def __init__(self, plan: Plan, jobs: int) -> None:
        self._referees = [Referee(plan) for _ in range(jobs)]
        self._idle = SimpleQueue[Referee]()
        for referee in self._referees:
            self._idle.put(referee)
        self._threads = ThreadPoolExecutor(jobs)

    def width(self) -> int:
        return len(self._referees)

    def submit(self, numbers: range) -> Future[list[Outcome]]:
        return self._threads.submit(self._play, numbers)

    def _play(self, numbers: range) -> list[Outcome]:
        referee = self._idle.get()
        try:
            return referee.play(numbers)
        finally:
            self._idle.put(referee)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for referee in self._referees:
            referee.close()


class Cluster:
    """Ray runs a task again elsewhere if its node is lost."""

    def __init__(self, plan: Plan, address: str) -> None:
        with requiring("ray", "--ray"):
            import ray
        try:
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
        except (OSError, ValueError, RuntimeError) as error:
            raise LandnamError(f"No Ray cluster answers at {brief(address)}.") from error
        self._ray: Any = ray
        self._plan = plan
        self._task = self._ray.remote(max_retries=20, scheduling_strategy="SPREAD")(_play_there)

    def width(self) -> int:
        return max(1, int(self._ray.cluster_resources().get("CPU", 1)))

    def submit(self, numbers: range) -> Future[list[Outcome]]:
        future = Future[list[Outcome]]()

        def relay(done: Future[list[Outcome]]) -> None:
            if error := done.exception():
                cause = str(getattr(error, "cause", None) or error).strip().splitlines()[0]
                future.set_exception(LandnamError(f"On the cluster: {cause}"))
            else:
                future.set_result(done.result())

        self._task.remote(self._plan, numbers).future().add_done_callback(relay)
        return future

    def close(self) -> None:
        self._ray.shutdown()


_hired: list[tuple[Plan, Referee]] = []
"""A Ray worker keeps its referee between tasks."""


def _play_there(plan: Plan, numbers: range) -> list[Outcome]:
    if _hired and _hired[0][0] != plan:
        _hired.pop()[1].close()
    if not _hired:
        _hired.append((plan, Referee(plan)))
    return _hired[0][1].play(numbers)
