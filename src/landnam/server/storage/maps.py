"""The maps that people keep, within the caller's transaction."""

from typing import Any, NamedTuple

import sqlalchemy as sa

from landnam.server.protocol.maps import ListedMap
from landnam.server.storage import schema

_maps, _members = schema.maps.c, schema.members.c


class StoredMap(NamedTuple):
    person: str
    club: str | None
    text: str
    stamp: str


def load(db: sa.Connection, map_id: str) -> StoredMap | None:
    query = sa.select(_maps.person, _maps.club, _maps.text, _maps.stamp).where(_maps.id == map_id)
    row = db.execute(query).first()
    return None if row is None else StoredMap(*row)


def count(db: sa.Connection, person: str) -> int:
    return db.scalar(sa.select(sa.func.count()).where(_maps.person == person)) or 0


def add(db: sa.Connection, map_id: str, **values: Any) -> None:
    db.execute(schema.maps.insert(), {"id": map_id, **values})


def update(db: sa.Connection, map_id: str, **changes: Any) -> None:
    db.execute(schema.maps.update().where(_maps.id == map_id).values(**changes))


def delete(db: sa.Connection, map_id: str) -> None:
    db.execute(schema.maps.delete().where(_maps.id == map_id))


def listed(db: sa.Connection, person: str, clubs: list[str], most: int) -> list[ListedMap]:
    """All of their own, and the newest of their clubs. A member who leaves takes theirs along."""
    is_members = sa.exists().where(
        _members.club == _maps.club,
        _members.person == _maps.person,
        _members.seniority.is_not(None),
    )
    query = sa.select(_maps.id, _maps.person, _maps.club, _maps.shown)
    query = query.order_by(_maps.changed_at.desc())
    theirs = query.where(_maps.person != person, _maps.club.in_(clubs), is_members).limit(most)
    return [
        ListedMap(id=row.id, is_mine=row.person == person, club=row.club, **row.shown)
        for each in (query.where(_maps.person == person), theirs)
        for row in db.execute(each)
    ]
