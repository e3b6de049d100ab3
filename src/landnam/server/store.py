"""Reading and writing tables, within the caller's transaction."""

from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

import sqlalchemy as sa

from landnam.kernel.event import Json
from landnam.server import schema
from landnam.server.protocol import Pace

_ADD_MOVE = schema.moves.insert()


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


def create(db: sa.Connection, terms: Terms, rematch_of: str | None = None) -> None:
    row = terms._asdict()
    seats = [
        {"table_id": terms.id, "seat": number, **seat._asdict()}
        for number, seat in enumerate(row.pop("seats"))
    ]
    db.execute(schema.tables.insert(), {"created_at": datetime.now(UTC), **row})
    db.execute(schema.seats.insert(), seats)
    if rematch_of is not None:
        db.execute(_update_table(rematch_of).values(rematch=terms.id))


def load(db: sa.Connection, table_id: str) -> StoredTable | None:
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


def amend(db: sa.Connection, before: Terms, after: Terms) -> None:
    changed = {name: x for name, x in after._asdict().items() if x != getattr(before, name)}
    changed.pop("seats", None)
    seats = schema.seats
    if changed:
        db.execute(_update_table(after.id).values(**changed))
    for number, seat in enumerate(after.seats):
        if seat != before.seats[number]:
            row = seats.update().where(seats.c.table_id == after.id, seats.c.seat == number)
            db.execute(row.values(**seat._asdict()))


def add_move(db: sa.Connection, table_id: str, number: int, move: Move) -> None:
    place = {"table_id": table_id, "number": number, "made_at": datetime.now(UTC)}
    db.execute(_ADD_MOVE, place | move._asdict())


def add_remark(db: sa.Connection, table_id: str, number: int, said: Remark) -> None:
    db.execute(schema.chat.insert(), {"table_id": table_id, "number": number, **said._asdict()})


def delete(db: sa.Connection, table_id: str) -> bool:
    tables = schema.tables
    db.execute(tables.update().where(tables.c.rematch == table_id).values(rematch=None))
    return db.execute(tables.delete().where(tables.c.id == table_id)).rowcount > 0


def lobbies(db: sa.Connection, older_than: timedelta) -> list[str]:
    """The tables that never started."""
    tables = schema.tables.c
    is_old = tables.created_at < datetime.now(UTC) - older_than
    return list(db.scalars(sa.select(tables.id).where(is_old, tables.pledge.is_not(None))))


def last_in_play(db: sa.Connection, within: timedelta) -> list[str]:
    """The tables that moved shortly before the newest move of all, the latest first."""
    moves = schema.moves.c
    newest = db.scalar(sa.select(sa.func.max(moves.made_at)))
    if newest is None:
        return []
    query = sa.select(moves.table_id).where(moves.made_at > newest - within)
    return list(dict.fromkeys(db.scalars(query.order_by(moves.made_at.desc()))))


def _update_table(table_id: str) -> sa.Update:
    return schema.tables.update().where(schema.tables.c.id == table_id)
