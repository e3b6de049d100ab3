"""What lists show of each table. It is stored with the table's changes, so a list loads none."""

import time
from collections import defaultdict
from datetime import UTC, datetime
from typing import NamedTuple

import sqlalchemy as sa

from landnam.kernel.event import Json
from landnam.server.storage import schema
from landnam.server.storage.store import Seat

_summaries, _seats, _tables = schema.summaries.c, schema.seats.c, schema.tables.c
_UPDATE = schema.summaries.update().where(_summaries.table_id == sa.bindparam("table"))


class Summary(NamedTuple):
    club: str | None
    is_over: bool
    shown: Json
    """The fields of a `TableSummary` that follow from the game and its rules."""


class Listed(NamedTuple):
    id: str
    club: str | None
    made_at: int
    moved_at: int
    shown: Json
    seats: list[Seat]


def put(db: sa.Connection, table_id: str, summary: Summary, moved_at: int | None = None) -> None:
    row = {**summary._asdict(), "moved_at": moved_at or int(time.time())}
    if not db.execute(_UPDATE, {"table": table_id, **row}).rowcount:
        db.execute(schema.summaries.insert(), {"table_id": table_id, **row})


def last_moved(db: sa.Connection, table_id: str) -> int:
    moves = schema.moves.c
    moved = db.scalar(sa.select(sa.func.max(moves.made_at)).where(moves.table_id == table_id))
    made = sa.select(_tables.created_at).where(_tables.id == table_id)
    return _seconds(moved or db.scalar(made) or datetime.now(UTC))


def lacking(db: sa.Connection, person: str, most: int) -> list[str]:
    """The person's tables that have not changed since the database's version 6."""
    query = sa.select(_seats.table_id).where(
        _seats.person == person, ~sa.exists().where(_summaries.table_id == _seats.table_id)
    )
    return list(db.scalars(query.limit(most)))


def of_club(db: sa.Connection, club: str, most: int) -> list[Listed]:
    """Its tables that are not over."""
    return _listed(db, _latest(is_over=False).where(_summaries.club == club).limit(most))


def of_person(
    db: sa.Connection, person: str, clubs: list[str], is_over: bool, skip: int, most: int
) -> list[Listed]:
    """The tables of a club that the person has left are not among them."""
    held = sa.select(_seats.table_id).where(_seats.person == person, _seats.token_hash.is_not(None))
    is_open = _summaries.club.is_(None) | _summaries.club.in_(clubs)
    query = _latest(is_over).where(_summaries.table_id.in_(held), is_open)
    return _listed(db, query.offset(skip).limit(most))


def _latest(is_over: bool) -> sa.Select[str]:
    query = sa.select(_summaries.table_id).where(_summaries.is_over == is_over)
    return query.order_by(_summaries.moved_at.desc(), _summaries.table_id)


def _listed(db: sa.Connection, chosen: sa.Select[str]) -> list[Listed]:
    ids = list(db.scalars(chosen))
    seats = defaultdict[str, list[Seat]](list)
    seated = sa.select(_seats.table_id, *(_seats[name] for name in Seat._fields))
    for table_id, *values in db.execute(
        seated.where(_seats.table_id.in_(ids)).order_by(_seats.seat)
    ):
        seats[table_id].append(Seat(*values))
    rows = sa.select(schema.summaries, _tables.created_at).join(schema.tables)
    found = {
        x.table_id: Listed(
            x.table_id, x.club, _seconds(x.created_at), x.moved_at, x.shown, seats[x.table_id]
        )
        for x in db.execute(rows.where(_summaries.table_id.in_(ids)))
    }
    return [found[table_id] for table_id in ids if table_id in found]


def _seconds(moment: datetime) -> int:
    """SQLite drops the time zone, which was UTC."""
    return int(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp())
