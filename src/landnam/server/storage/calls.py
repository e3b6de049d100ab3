"""Calls to a table, within the caller's transaction.

A call is the notice that a seat is owed, and once that is sent, the mark that it was. A seat has
one call at most. Times are in seconds since 1970.
"""

import secrets
from typing import Literal, NamedTuple

import sqlalchemy as sa

from landnam.server.storage.schema import calls, members, seats, tables

Kind = Literal["slow", "live"]

START = "start"
"""The occasion of a call to a game that has yet to begin."""

_COLUMNS = calls.c


class Call(NamedTuple):
    id: str
    table_id: str
    seat: int
    kind: Kind
    occasion: str
    """A seat is called once for each."""
    due: float | None
    """When to post it. None while it is held, and when there is nothing more to try."""
    held: bool
    """True while the player has the table in sight."""
    tries: int
    told: list[str]
    """The ids of the subscriptions that have had it."""


_FIELDS = [_COLUMNS[name] for name in Call._fields]


def make(
    db: sa.Connection, table_id: str, seat: int, kind: Kind, occasion: str, due: float | None
) -> None:
    """Without `due` the call is held. Making it again for the same occasion sends no second."""
    known = _of(db, table_id, seat)
    if known is None or (known.kind, known.occasion) != (kind, occasion):
        clear(db, table_id, seat)
        if person_at(db, table_id, seat):
            new = Call(secrets.token_hex(8), table_id, seat, kind, occasion, due, not due, 0, [])
            db.execute(calls.insert(), new._asdict())
    elif due and known.held:
        _change(db, known, due=due, held=False)
    elif not due and (known.due or not known.told):
        _change(db, known, due=None, held=True, tries=0)


def withdraw(db: sa.Connection, table_id: str, seat: int) -> None:
    """Nothing more is sent, but a mark stays."""
    known = _of(db, table_id, seat)
    if known and not known.told:
        clear(db, table_id, seat)
    elif known and (known.due or known.held):
        _change(db, known, due=None, held=False)


def clear(db: sa.Connection, table_id: str, seat: int) -> None:
    db.execute(calls.delete().where(_COLUMNS.table_id == table_id, _COLUMNS.seat == seat))


def postpone_all(db: sa.Connection, until: float) -> None:
    """For a server that starts: nobody has a table in sight, but some are about to be back."""
    is_early = _COLUMNS.held | (_COLUMNS.due < until)
    db.execute(calls.update().where(is_early).values(due=until, held=False))


def next_due(db: sa.Connection) -> float | None:
    due: float | None = db.scalar(sa.select(sa.func.min(_COLUMNS.due)))
    return due


def take_due(db: sa.Connection, now: float, most: int, again: float) -> list[Call]:
    """They fall due `again` unless `note_try` comes first, so a crash loses none."""
    query = sa.select(*_FIELDS).where(_COLUMNS.due <= now).order_by(_COLUMNS.due).limit(most)
    due = [Call(*row) for row in db.execute(query)]
    for call in due:
        _change(db, call, due=again)
    return due


def note_try(db: sa.Connection, call: Call, told: list[str], retry: float | None) -> None:
    """The call may have been held, withdrawn or replaced while it was being posted."""
    known = _of(db, call.table_id, call.seat)
    if known and known.id == call.id:
        held = known.held and bool(retry or not told)
        _change(db, call, told=told, tries=call.tries + 1, due=known.due and retry, held=held)


def person_at(db: sa.Connection, table_id: str, seat: int) -> str | None:
    """Whom to call: nobody who has resigned, or to whom the table's club is closed."""
    is_member = sa.exists().where(
        members.c.club == tables.c.club,
        members.c.person == seats.c.person,
        members.c.seniority.is_not(None),
    )
    query = sa.select(seats.c.person).join(tables).where(tables.c.club.is_(None) | is_member)
    is_held = seats.c.table_id == table_id, seats.c.seat == seat, seats.c.token_hash.is_not(None)
    person: str | None = db.scalar(query.where(*is_held))
    return person


def _of(db: sa.Connection, table_id: str, seat: int) -> Call | None:
    row = db.execute(
        sa.select(*_FIELDS).where(_COLUMNS.table_id == table_id, _COLUMNS.seat == seat)
    ).first()
    return Call(*row) if row else None


def _change(db: sa.Connection, call: Call, **values: object) -> None:
    is_it = _COLUMNS.table_id == call.table_id, _COLUMNS.seat == call.seat
    db.execute(calls.update().where(*is_it).values(**values))
