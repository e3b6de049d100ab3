"""The server's use of its database. Whatever is waiting to be written shares one commit.

After a failure nobody knows whether that commit took, or whether another server had the database
meanwhile. So a failure starts a new epoch, and a table must be read again before it writes in it.
"""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, SQLAlchemyError, StatementError

from landnam.server import metrics
from landnam.server.protocol import refusals
from landnam.server.protocol.refusals import Refusal
from landnam.server.storage.database import Database, InUse, cause_of, explained

T = TypeVar("T")
Work = Callable[[sa.Connection], object]
log = logging.getLogger("landnam")


class _Job(NamedTuple):
    work: Work
    epoch: int | None
    stored: asyncio.Future[bool]


class DatabaseWriter:
    def __init__(self, url: str) -> None:
        self.epoch = 0
        self._database = Database(url)
        self._connection: sa.Connection | None = None
        self._thread = ThreadPoolExecutor(1, "writer")
        self._waiting: list[_Job] = []
        self._flushing: asyncio.Task[None] | None = None
        self._cause: str | None = None
        try:
            with explained("The database cannot be opened"):
                self._connection = self._database.claim()
                self._database.migrate(self._connection)
        except BaseException:
            self._close()
            raise
        metrics.DATABASE_UP.set(1)

    async def write(self, work: Work, epoch: int | None = None) -> None:
        """The work is durable when this returns. It is refused if `epoch` has passed."""
        job = _Job(work, epoch, asyncio.get_running_loop().create_future())
        self._waiting.append(job)
        self._flushing = self._flushing or asyncio.create_task(self._flush())
        if not await asyncio.shield(job.stored):
            raise Refusal(refusals.NOT_STORED)

    async def transact(self, work: Callable[[sa.Connection], T]) -> T:
        """Writes, and returns what the work does. It may refuse, but only before it has written."""
        outcomes: list[T | Refusal] = []

        def job(db: sa.Connection) -> None:
            try:
                outcomes.append(work(db))
            except Refusal as refusal:
                outcomes.append(refusal)

        await self.write(job)
        if isinstance(last := outcomes[-1], Refusal):
            raise last
        return last

    async def read(self, work: Callable[[sa.Connection], T]) -> tuple[T, int]:
        """Returns what the work finds, and the epoch to give to a write that builds on it."""
        if self._connection is None:
            await self.write(lambda db: None)
        epoch = self.epoch
        try:
            return await asyncio.to_thread(self._read, work), epoch
        except SQLAlchemyError as error:
            self._report(error)
            raise Refusal(refusals.NOT_STORED) from error

    async def close(self) -> None:
        if self._flushing is not None:
            await self._flushing
        self._thread.shutdown()
        self._close()

    def _read(self, work: Callable[[sa.Connection], T]) -> T:
        with self._database.engine.connect() as db:
            return work(db)

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            jobs, self._waiting = self._waiting, []
            results = await loop.run_in_executor(self._thread, self._commit, jobs)
            for job, stored in zip(jobs, results, strict=True):
                job.stored.set_result(stored)
        self._flushing = None

    def _commit(self, jobs: list[_Job]) -> list[bool]:
        current = [job.epoch in (None, self.epoch) for job in jobs]
        try:
            db = self._connection = self._connection or self._database.claim(patience=0)
            with metrics.COMMIT_SECONDS.time(), db.begin():
                for job, is_current in zip(jobs, current, strict=True):
                    if is_current:
                        job.work(db)
        except Exception as error:
            if _is_the_writes_fault(error):
                # One table's fault must not cost the others their moves.
                if len(jobs) > 1:
                    return [self._commit([job])[0] for job in jobs]
                log.error("A write was rejected", extra={"cause": cause_of(error)})
                return [False]
            self._report(error)
            self.epoch += 1
            self._disconnect()
            return [False] * len(jobs)
        if self._cause is not None and any(job.epoch == self.epoch for job in jobs):
            log.info("The database is back")
            self._cause = None
        metrics.DATABASE_UP.set(1)
        return current

    def _report(self, error: Exception) -> None:
        metrics.DATABASE_UP.set(0)
        if (cause := cause_of(error)) != self._cause:
            expected = isinstance(error, SQLAlchemyError | InUse | OSError)
            log.error("The database failed", extra={"cause": cause}, exc_info=not expected)
        self._cause = cause

    def _disconnect(self) -> None:
        if self._connection is not None:
            # If it went back to the pool, it would keep the database's lock.
            self._connection.invalidate()
            self._connection.close()
            self._connection = None

    def _close(self) -> None:
        self._disconnect()
        self._database.close()


def _is_the_writes_fault(error: Exception) -> bool:
    """Whether a value was rejected, by the database or on its way there."""
    if isinstance(error, DBAPIError):
        return isinstance(error, IntegrityError | DataError)
    return isinstance(error, StatementError | ValueError | TypeError | OverflowError)
