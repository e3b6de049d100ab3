"""Opening a database: reaching it, having it to ourselves, and bringing it up to date."""

import contextlib
import os
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import filelock
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy.exc import SQLAlchemyError

from landnam.extras import requiring
from landnam.kernel.errors import LandnamError

LOCK_SECONDS = 2.0
"""How long a server that has just been killed may take to let go."""
_LOCK_NUMBER = int.from_bytes(b"landnam")
# So that either end notices within seconds that the other has gone.
_POSTGRES = {
    "connect_timeout": 3,
    "tcp_user_timeout": 5000,
    "keepalives_idle": 3,
    "keepalives_interval": 1,
}
_KEEP_ALIVE = "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 2"


class InUse(LandnamError):
    def __init__(self) -> None:
        super().__init__("Another Landnam server is using this database. Stop it, or give another.")


def default_url() -> str:
    try:
        folder = user_data_path("landnam", appauthor=False, ensure_exists=True)
    except OSError as error:
        raise LandnamError(f"The data folder cannot be made ({error}). Give --database.") from error
    return f"sqlite:///{folder / 'landnam.db'}"


def cause_of(error: Exception) -> str:
    return (str(getattr(error, "orig", None) or error) or type(error).__name__).splitlines()[0]


@contextlib.contextmanager
def explained(failure: str) -> Iterator[None]:
    try:
        yield
    except (SQLAlchemyError, sqlite3.Error, OSError, ValueError) as error:
        raise LandnamError(f"{failure}: {cause_of(error).rstrip('.')}.") from error


class Database:
    def __init__(self, url: str) -> None:
        with explained("The database cannot be opened"):
            address = sa.make_url(url)
            backend = address.get_backend_name()
            self.file = _file_of(address) if backend == "sqlite" else None
            if self.file is not None:
                self.engine = sa.create_engine(f"sqlite:///{self.file}", hide_parameters=True)
                sa.event.listen(self.engine, "connect", _make_durable)
            elif backend in ("postgresql", "postgres"):
                self.engine = _postgres(address)
            else:
                raise LandnamError(f"The database must be SQLite or PostgreSQL, not {backend}.")
        path = f"{self.file}.lock"
        self._lock = filelock.FileLock(path, thread_local=False) if self.file else None

    def claim(self, patience: float = LOCK_SECONDS) -> sa.Connection:
        """The one connection that a server writes by. No other server can have one meanwhile."""
        connection = self.engine.connect()
        deadline = time.monotonic() + patience
        try:
            while not self._try_lock(connection):
                if time.monotonic() >= deadline:
                    raise InUse
                time.sleep(0.05)
        except BaseException:
            connection.invalidate()
            raise
        return connection

    def migrate(self, connection: sa.Connection, revision: str = "head") -> None:
        config = _migrations()
        self.check_age(connection)
        if self.file is not None:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            # Its driver would commit each schema change by itself.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        config.attributes["connection"] = connection
        command.upgrade(config, revision)
        connection.commit()

    def check_age(self, connection: sa.Connection) -> None:
        found = MigrationContext.configure(connection).get_current_revision()
        known = {x.revision for x in ScriptDirectory.from_config(_migrations()).walk_revisions()}
        if found is not None and found not in known:
            raise LandnamError(
                f"The database is from a newer Landnam (version {found}), and was left as it is."
            )

    def must_exist(self) -> None:
        if self.file is not None and not self.file.is_file():
            raise LandnamError(f"There is no database at {self.file}.")

    def back_up(self, target: Path) -> None:
        """The copy is of one moment, and appears only once it is whole."""
        if self.file is None:
            raise LandnamError("Only SQLite is backed up this way. For PostgreSQL, use pg_dump.")
        self.must_exist()
        if target.exists():
            raise LandnamError(f"{target} is there already. Choose a new name.")
        draft = target.with_name(f".{target.name}.{os.getpid()}.part")
        with explained(f"The backup to {target} failed"):
            draft.touch(0o600)
            try:
                with contextlib.closing(sqlite3.connect(self.file)) as source:
                    source.execute("VACUUM INTO ?", [str(draft.resolve())])
                with draft.open("rb+") as copy:
                    os.fsync(copy.fileno())
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)

    def close(self) -> None:
        self.engine.dispose()
        if self._lock is not None:
            self._lock.release(force=True)

    def _try_lock(self, connection: sa.Connection) -> bool:
        if self._lock is None:
            with connection.begin():
                connection.exec_driver_sql(_KEEP_ALIVE)
                return bool(connection.scalar(sa.func.pg_try_advisory_lock(_LOCK_NUMBER).select()))
        with contextlib.suppress(filelock.Timeout):
            self._lock.acquire(blocking=False)
        return self._lock.is_locked


def _file_of(address: sa.URL) -> Path:
    if address.database in (None, "", ":memory:"):
        raise LandnamError("The database must be a file, as in sqlite:///games.db.")
    return Path(str(address.database)).expanduser().resolve()


def _postgres(address: sa.URL) -> sa.Engine:
    with requiring("postgres", "PostgreSQL"):
        return sa.create_engine(
            address.set(drivername="postgresql+psycopg"),
            hide_parameters=True,
            pool_pre_ping=True,
            connect_args={name: x for name, x in _POSTGRES.items() if name not in address.query},
        )


def _migrations() -> Config:
    config = Config()
    folder = str(Path(__file__).parent / "migrations")
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config


def _make_durable(connection: Any, _: object) -> None:
    for setting in ("synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {setting}")
