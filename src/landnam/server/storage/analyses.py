"""The stored reviews of finished games, within the caller's transaction."""

import sqlalchemy as sa

from landnam.server.storage import schema


def load(db: sa.Connection, table_id: str) -> bytes | None:
    analyses = schema.analyses.c
    packed: bytes | None = db.scalar(
        sa.select(analyses.packed).where(analyses.table_id == table_id)
    )
    return packed


def add(db: sa.Connection, table_id: str, packed: bytes) -> None:
    """The table may have been deleted while it was reviewed."""
    tables = schema.tables.c
    if db.scalar(sa.select(tables.id).where(tables.id == table_id)) and not load(db, table_id):
        db.execute(schema.analyses.insert(), {"table_id": table_id, "packed": packed})
