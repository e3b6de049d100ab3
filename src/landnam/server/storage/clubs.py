"""Reading and writing clubs and their members, within the caller's transaction."""

from typing import Any, NamedTuple

import sqlalchemy as sa

from landnam.server.protocol.people import ClubName
from landnam.server.storage import schema

_clubs, _members = schema.clubs.c, schema.members.c
_IS_CURRENT = _members.seniority.is_not(None)


class StoredMember(NamedTuple):
    number: int
    person: str | None
    name: str
    seniority: int | None
    """Their place in the order of joining. None once they have left."""


class StoredClub(NamedTuple):
    id: str
    name: str
    invite: str
    members: list[StoredMember]
    """By number, with those who have left, whom its results still name."""

    @property
    def current(self) -> list[StoredMember]:
        """The founder comes first."""
        return sorted((x for x in self.members if x.seniority), key=lambda x: x.seniority or 0)


def create(db: sa.Connection, club: StoredClub) -> None:
    db.execute(schema.clubs.insert(), {"id": club.id, "name": club.name, "invite": club.invite})
    for member in club.members:
        add_member(db, club.id, member)


def lock(db: sa.Connection, club: str) -> None:
    """Changes to one club take turns, even if several processes make them."""
    db.execute(sa.select(_clubs.id).where(_clubs.id == club).with_for_update())


def load(db: sa.Connection, club: str) -> StoredClub | None:
    row = db.execute(schema.clubs.select().where(_clubs.id == club)).first()
    if row is None:
        return None
    query = sa.select(*(_members[name] for name in StoredMember._fields))
    rows = db.execute(query.where(_members.club == club).order_by(_members.number))
    return StoredClub(row.id, row.name, row.invite, [StoredMember(*values) for values in rows])


def number_of(db: sa.Connection, club: str, person: str) -> int | None:
    """The person's number, while they are a member."""
    theirs = _members.club == club, _members.person == person, _IS_CURRENT
    number: int | None = db.scalar(sa.select(_members.number).where(*theirs))
    return number


def of_person(db: sa.Connection, person: str) -> list[ClubName]:
    query = sa.select(_clubs.id, _clubs.name).join(schema.members)
    query = query.where(_members.person == person, _IS_CURRENT).order_by(_clubs.name, _clubs.id)
    return [ClubName(id=row.id, name=row.name) for row in db.execute(query)]


def set_invite(db: sa.Connection, club: str, invite: str) -> None:
    db.execute(schema.clubs.update().where(_clubs.id == club).values(invite=invite))


def add_member(db: sa.Connection, club: str, member: StoredMember) -> None:
    db.execute(schema.members.insert(), {"club": club, **member._asdict()})


def update_member(db: sa.Connection, club: str, number: int, **changes: Any) -> None:
    db.execute(schema.members.update().where(*_member(club, number)).values(**changes))


def has_results(db: sa.Connection, club: str, number: int) -> bool:
    placings = schema.placings.c
    return bool(
        db.scalar(sa.exists().where(placings.club == club, placings.member == number).select())
    )


def replace_member(db: sa.Connection, club: str, gone: int, number: int) -> list[str]:
    """Drops a member with no results. Returns the tables whose seats now count for the other."""
    seats, tables = schema.seats, schema.tables.c
    db.execute(schema.members.delete().where(*_member(club, gone)))
    ours = seats.c.table_id.in_(sa.select(tables.id).where(tables.club == club))
    change = seats.update().where(ours, seats.c.member == gone).values(member=number)
    return list(db.scalars(change.returning(seats.c.table_id)))


def delete(db: sa.Connection, club: str) -> list[str] | None:
    """Returns the ids of its tables, which go with it, or None if there is no such club."""
    if not db.execute(schema.clubs.delete().where(_clubs.id == club)).rowcount:
        return None
    tables = schema.tables
    return list(db.scalars(tables.delete().where(tables.c.club == club).returning(tables.c.id)))


def delete_if_empty(db: sa.Connection, club: str) -> list[str]:
    """Returns the ids of the tables that went with it."""
    has_members = db.scalar(sa.exists().where(_members.club == club, _IS_CURRENT).select())
    return [] if has_members else delete(db, club) or []


def _member(club: str, number: int) -> tuple[sa.ColumnElement[bool], ...]:
    return _members.club == club, _members.number == number
