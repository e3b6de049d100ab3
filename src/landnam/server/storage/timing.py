"""Reading and writing what outlasts a restart of the clocks, within the caller's transaction."""

from typing import NamedTuple

import sqlalchemy as sa

from landnam.kernel.event import Json
from landnam.server.storage import schema


class Timing(NamedTuple):
    """What is stored of a table's clocks."""

    clocks: Json | None = None
    """A slow table's deadlines, or what has been drawn from a live table's time banks."""
    wake_at: int | None = None
    """When the server next has a move to make at a slow table, in seconds since 1970."""


class Heartbeat(NamedTuple):
    at: float
    """Seconds since 1970."""
    lost: float
    """The seconds of all outages up to then."""


def of_table(db: sa.Connection, table_id: str) -> Timing:
    timings = schema.timings.c
    query = sa.select(timings.clocks, timings.wake_at).where(timings.table_id == table_id)
    row = db.execute(query).first()
    return Timing() if row is None else Timing(*row)


def put(db: sa.Connection, table_id: str, timing: Timing) -> None:
    timings, values = schema.timings, timing._asdict()
    ours = timings.c.table_id == table_id
    if timing.clocks is None:
        db.execute(timings.delete().where(ours))
    elif not db.execute(timings.update().where(ours).values(**values)).rowcount:
        db.execute(timings.insert(), {"table_id": table_id, **values})


def due(db: sa.Connection, moment: float) -> list[str]:
    """The tables to wake, with the one that has waited longest first."""
    timings = schema.timings.c
    query = sa.select(timings.table_id).where(timings.wake_at <= int(moment))
    return list(db.scalars(query.order_by(timings.wake_at)))


def wake_earlier(db: sa.Connection, seconds: int) -> None:
    timings = schema.timings
    db.execute(timings.update().values(wake_at=timings.c.wake_at - seconds))


def last_heartbeat(db: sa.Connection) -> Heartbeat | None:
    beat = schema.heartbeat.c
    row = db.execute(sa.select(beat.at, beat.lost)).first()
    return None if row is None else Heartbeat(*row)


def set_heartbeat(db: sa.Connection, beat: Heartbeat) -> None:
    if not db.execute(schema.heartbeat.update().values(**beat._asdict())).rowcount:
        db.execute(schema.heartbeat.insert(), {"id": 1, **beat._asdict()})
