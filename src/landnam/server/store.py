"""Reading and writing tables. Each method is one transaction, durable when it returns."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy.exc import SQLAlchemyError

from landnam.kernel.errors import LandnamError
from landnam.kernel.event import Json
from landnam.server import schema
from landnam.server.protocol import Pace


class Seat(NamedTuple):
    name: str | None = None
    bot: str | None = None
    token_hash: str | None = None
    heir_hash: str | None = None
    """Of the token that takes the seat to another device, once it is used."""
    salt: str | None = None
    """What the person adds to the dice. None until they arrive."""
    stand_in: bool = False
    resigned: bool = False


class Move(NamedTuple):
    seat: int
    command: str
    lines: list[Json]
    """None at all take back the move before."""


class Remark(NamedTuple):
    seat: int
    command: str
    text: str
    after: int


class Terms(NamedTuple):
    """All about a table but its moves and its chat."""

    id: str
    seats: tuple[Seat, ...]
    opening: list[Json]
    """While there is a pledge, only a trial deal, which nobody sees."""
    options: Json
    map: str | None = None
    pace: Pace = "normal"
    hints: bool = False
    timer: int | None = None
    pledge: Json | None = None
    paused: bool = False
    uploaded: bool = False
    rematch: str | None = None


class StoredTable(NamedTuple):
    terms: Terms
    moves: list[Move]
    chat: list[Remark]


def default_url() -> str:
    try:
        folder = user_data_path("landnam", appauthor=False, ensure_exists=True)
    except OSError as error:
        raise LandnamError(f"The data folder cannot be made ({error}). Give --database.") from error
    return f"sqlite:///{folder / 'landnam.db'}"


class Store:
    def __init__(self, url: str) -> None:
        try:
            self._engine = sa.create_engine(url, hide_parameters=True)
            if self._engine.dialect.name == "sqlite":
                if self._engine.url.database in (None, "", ":memory:"):
                    raise LandnamError("The database must be a file, as in sqlite:///games.db.")
                sa.event.listen(self._engine, "connect", _make_durable)
            self._migrate()
        except (SQLAlchemyError, CommandError, ImportError, ValueError) as error:
            cause = str(getattr(error, "orig", None) or error).splitlines()[0]
            raise LandnamError(f"The database cannot be opened: {cause}.") from error

    def _migrate(self) -> None:
        config = Config()
        folder = str(Path(__file__).parent / "migrations")
        config.set_main_option("script_location", folder.replace("%", "%%"))
        with self._engine.begin() as connection:
            if connection.dialect.name == "sqlite":
                # Its driver would commit each schema change by itself.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            config.attributes["connection"] = connection
            command.upgrade(config, "head")

    def close(self) -> None:
        self._engine.dispose()

    def create(self, terms: Terms, rematch_of: str | None = None) -> None:
        row = terms._asdict()
        seats = [
            {"table_id": terms.id, "seat": number, **seat._asdict()}
            for number, seat in enumerate(row.pop("seats"))
        ]
        with self._engine.begin() as db:
            db.execute(schema.tables.insert().values(created_at=datetime.now(UTC), **row))
            db.execute(schema.seats.insert(), seats)
            if rematch_of is not None:
                db.execute(_update_table(rematch_of).values(rematch=terms.id))

    def load(self, table_id: str) -> StoredTable | None:
        with self._engine.connect() as db:
            row = db.execute(schema.tables.select().where(schema.tables.c.id == table_id)).first()
            if row is None:
                return None

            def parts(part: sa.Table, fields: tuple[str, ...]) -> list[Any]:
                query = sa.select(*[part.c[name] for name in fields])
                query = query.where(part.c.table_id == table_id).order_by(*part.primary_key)
                return list(db.execute(query))

            seats = tuple(Seat(*values) for values in parts(schema.seats, Seat._fields))
            found = {**row._asdict(), "seats": seats}
            return StoredTable(
                Terms(*[found[name] for name in Terms._fields]),
                [Move(*values) for values in parts(schema.moves, Move._fields)],
                [Remark(*values) for values in parts(schema.chat, Remark._fields)],
            )

    def amend(self, before: Terms, after: Terms) -> None:
        changed = {name: x for name, x in after._asdict().items() if x != getattr(before, name)}
        changed.pop("seats", None)
        seats = schema.seats
        with self._engine.begin() as db:
            if changed:
                db.execute(_update_table(after.id).values(**changed))
            for number, seat in enumerate(after.seats):
                if seat != before.seats[number]:
                    row = seats.update().where(seats.c.table_id == after.id, seats.c.seat == number)
                    db.execute(row.values(**seat._asdict()))

    def add_move(self, table_id: str, number: int, move: Move) -> None:
        self._run(schema.moves.insert().values(table_id=table_id, number=number, **move._asdict()))

    def add_remark(self, table_id: str, number: int, said: Remark) -> None:
        self._run(schema.chat.insert().values(table_id=table_id, number=number, **said._asdict()))

    def _run(self, statement: sa.Executable) -> None:
        with self._engine.begin() as db:
            db.execute(statement)


def _update_table(table_id: str) -> sa.Update:
    return schema.tables.update().where(schema.tables.c.id == table_id)


def _make_durable(connection: Any, _: object) -> None:
    for setting in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {setting}")
