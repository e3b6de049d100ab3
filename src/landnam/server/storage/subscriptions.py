"""The browsers that get notices, and the key that signs those, within the caller's transaction."""

import hashlib
from datetime import UTC, datetime
from typing import NamedTuple

import sqlalchemy as sa

from landnam.server.protocol.push import Language
from landnam.server.settings import MAX_SUBSCRIPTIONS
from landnam.server.storage.schema import push_key, subscriptions

_COLUMNS = subscriptions.c


class Subscription(NamedTuple):
    id: str
    person: str
    endpoint: str
    p256dh: str
    auth: str
    language: Language
    origin: str
    """The address at which the browser has the page."""


def id_of(endpoint: str) -> str:
    return hashlib.sha256(endpoint.encode()).hexdigest()


def of(db: sa.Connection, person: str) -> list[Subscription]:
    """The newest comes first."""
    query = sa.select(*(_COLUMNS[x] for x in Subscription._fields)).where(_COLUMNS.person == person)
    return [Subscription(*row) for row in db.execute(query.order_by(_COLUMNS.made_at.desc()))]


def add(db: sa.Connection, new: Subscription, replacing: list[str]) -> None:
    """A browser has one person at a time, so this takes it from any other."""
    drop(db, [new.id, *replacing])
    db.execute(subscriptions.insert(), {**new._asdict(), "made_at": datetime.now(UTC)})
    drop(db, [x.id for x in of(db, new.person)[MAX_SUBSCRIPTIONS:]])


def drop(db: sa.Connection, ids: list[str]) -> None:
    db.execute(subscriptions.delete().where(_COLUMNS.id.in_(ids)))


def forget(db: sa.Connection, person: str) -> None:
    db.execute(subscriptions.delete().where(_COLUMNS.person == person))


def server_key(db: sa.Connection) -> str | None:
    pem: str | None = db.scalar(sa.select(push_key.c.pem))
    return pem


def keep_server_key(db: sa.Connection, pem: str) -> None:
    """The first key stays, since every subscription is tied to it."""
    if server_key(db) is None:
        db.execute(push_key.insert(), {"id": 1, "pem": pem})
