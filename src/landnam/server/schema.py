"""The database as the newest migration leaves it."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    DateTime,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    false,
)

metadata = MetaData()


def _table_id() -> Column[str]:
    return Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("created_at", DateTime(timezone=True), nullable=False),
    Column("options", JSON, nullable=False),  # as the host chose them
    Column("map", Text),  # the text of an uploaded map file
    Column("pace", String(16), nullable=False),
    Column("hints", Boolean, nullable=False, server_default=false()),
    Column("rematch", String(32)),
    Column("opening", JSON, nullable=False),  # the record's lines before anyone has moved
)

seats = Table(
    "seats",
    metadata,
    _table_id(),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("name", Text),
    Column("bot", String(64)),
    Column("token_hash", String(64)),
)

moves = Table(
    "moves",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, nullable=False),
    Column("command", String(64), nullable=False),
    Column("lines", JSON, nullable=False),  # the record's lines, chance outcomes included
)

chat = Table(
    "chat",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, nullable=False),
    Column("command", String(64), nullable=False),
    Column("text", Text, nullable=False),
    Column("after", Integer, nullable=False),
)
