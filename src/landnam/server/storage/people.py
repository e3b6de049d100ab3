"""All that is stored under a person, who is known only by the hash of their secret.

Whatever changes seats here returns the ids of their tables, which a server must then read again.
"""

import secrets

import sqlalchemy as sa

from landnam.server.storage import clubs, schema, store, subscriptions

NO_NAME = "?"
NO_TEXT = "…"

_seats, _chat, _members = schema.seats.c, schema.chat.c, schema.members.c


def adopt(db: sa.Connection, person: str, tokens: list[tuple[str, str]]) -> set[str]:
    """`tokens` are a table's id and a token's hash. A seat that has a person keeps them."""
    changed = set()
    for table_id, token_hash in tokens:
        is_free = _seats.token_hash == token_hash, _seats.person.is_(None)
        seat = schema.seats.update().where(_seats.table_id == table_id, *is_free, ~_sits(person))
        if db.execute(seat.values(person=person)).rowcount:
            changed.add(table_id)
    return changed


def merge(db: sa.Connection, former: str, person: str, kept: list[str]) -> set[str]:
    """Where both sit, only its token holds the former's seat. In a club the senior one stays.

    Of the tokens of the seats that pass on, only those whose hashes are `kept` still work.
    """
    changed = _tables_of(db, former)
    if not is_retired(db, former):
        db.execute(schema.retired.insert(), {"person": former})
    seats = schema.seats.update().where(_seats.person == former)
    db.execute(seats.where(_seats.token_hash.is_not(None), _sits(person)).values(person=None))
    # Whoever had the secret may hold a seat's token too, or a link that moves the seat.
    elsewhere = _seats.token_hash.is_not(None), _seats.token_hash.not_in(kept)
    db.execute(seats.where(*elsewhere).values(token_hash=secrets.token_hex(32)))
    db.execute(seats.values(person=person, transfer_hash=None, transfer_until=None))
    db.execute(schema.chat.update().where(_chat.person == former).values(person=person))
    db.execute(schema.members.update().where(_members.person == former).values(person=person))
    db.execute(schema.maps.update().where(schema.maps.c.person == former).values(person=person))
    other = schema.members.alias().c
    has_senior = sa.exists().where(
        other.club == _members.club, other.person == person, other.seniority < _members.seniority
    )
    twice = schema.members.update().where(_members.person == person, has_senior)
    db.execute(twice.values(seniority=None))
    # A lost device must fall silent with its secret. The browser that merges subscribes again.
    subscriptions.forget(db, former)
    return changed


def is_retired(db: sa.Connection, person: str) -> bool:
    return bool(db.scalar(sa.exists().where(schema.retired.c.person == person).select()))


def unfinished(db: sa.Connection, person: str, club: str | None = None) -> list[str]:
    """The tables at which the person may still have to play, in one club or anywhere."""
    summaries = schema.summaries.c
    query = sa.select(_seats.table_id).where(
        _seats.person == person, _seats.token_hash.is_not(None)
    )
    query = query.outerjoin(schema.summaries, summaries.table_id == _seats.table_id)
    query = query.where(summaries.is_over.is_not(True))
    return list(db.scalars(query if club is None else query.where(summaries.club == club)))


def delete_solitary_tables(db: sa.Connection, person: str) -> set[str]:
    """Those at which no other person sits, or sat until they resigned."""
    other = schema.seats.alias().c
    has_company = sa.exists().where(
        other.table_id == _seats.table_id,
        other.person.is_distinct_from(person),
        other.token_hash.is_not(None) | other.resigned,
    )
    alone = set(db.scalars(sa.select(_seats.table_id).where(_seats.person == person, ~has_company)))
    for table_id in alone:
        store.delete(db, table_id)
    return alone


def forget(db: sa.Connection, person: str) -> set[str]:
    """The games and results that they shared with others stay, without their name and words."""
    changed = _tables_of(db, person)
    at_their_seat = sa.exists().where(
        _seats.person == person,
        _seats.table_id == _chat.table_id,
        _seats.seat == _chat.seat,
        _chat.name.is_(None) | (_chat.name == _seats.name),
    )
    erased = {
        "text": sa.case((_chat.notice.is_(None), NO_TEXT), else_=NO_NAME),
        "name": sa.case((_chat.name.is_not(None), NO_NAME)),
        "person": None,
    }
    their_tables = _chat.table_id.in_(sa.select(_seats.table_id).where(_seats.person == person))
    db.execute(schema.chat.update().where(their_tables, at_their_seat).values(erased))
    db.execute(schema.chat.update().where(_chat.person == person).values(erased))
    keys = dict.fromkeys(("person", "token_hash", "transfer_hash", "transfer_until"))
    db.execute(schema.seats.update().where(_seats.person == person).values(name=NO_NAME, **keys))
    subscriptions.forget(db, person)
    db.execute(schema.maps.delete().where(schema.maps.c.person == person))
    left = schema.members.update().where(_members.person == person)
    left = left.values(person=None, name="", seniority=None)
    for club in set(db.scalars(left.returning(_members.club))):
        changed.update(clubs.delete_if_empty(db, club))
    return changed


def _tables_of(db: sa.Connection, person: str) -> set[str]:
    sat = sa.select(_seats.table_id).where(_seats.person == person)
    return set(db.scalars(sat.union(sa.select(_chat.table_id).where(_chat.person == person))))


def _sits(person: str) -> sa.Exists:
    """Whether the person holds a seat at the table of the seat that is being changed."""
    other = schema.seats.alias().c
    return sa.exists().where(
        other.table_id == _seats.table_id, other.person == person, other.token_hash.is_not(None)
    )
