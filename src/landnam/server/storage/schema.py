"""The database as the newest migration leaves it. A column's `key` is its name in the code."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    DateTime,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    false,
)

metadata = MetaData()


def _table_id() -> Column[str]:
    return Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def _flag(name: str) -> Column[bool]:
    return Column(name, Boolean, nullable=False, server_default=false())


tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("created_at", DateTime(timezone=True), nullable=False),
    Column("options", JSON, nullable=False),  # as the host chose them
    Column("map", Text),  # the text of an uploaded map file
    Column("pace", String(16), nullable=False),
    _flag("hints"),
    Column("rematch", String(32)),
    Column("opening", JSON, nullable=False),  # the record's lines before anyone has moved
    Column("timer", Integer),
    Column("pledge", JSON(none_as_null=True), key="dice_secret"),  # until the game starts
    _flag("paused"),
    _flag("uploaded"),
    Column("maker_hash", String(64)),
    Column("past", LargeBinary),  # the lines that follow the opening, if any, in gzip
    Column("past_bytes", Integer, nullable=False, server_default="0"),
)

seats = Table(
    "seats",
    metadata,
    _table_id(),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("name", Text),
    Column("bot", String(64)),
    Column("token_hash", String(64)),
    Column("heir_hash", String(64), key="transfer_hash"),
    Column("salt", String(64)),
    _flag("stand_in"),
    _flag("resigned"),
    Column("heir_until", BigInteger, key="transfer_until"),
    _flag("own_stand_in"),
    Column("refuse_from", JSON(none_as_null=True)),
)

moves = Table(
    "moves",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, nullable=False),
    Column("command", String(64), nullable=False),
    Column("lines", JSON, nullable=False),  # the record's lines, or none for a take-back
    Column("made_at", DateTime(timezone=True), index=True),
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
    Column("notice", String(16)),
    Column("by", Integer),
    Column("seconds", Integer),
    Column("token_hash", String(64)),
)
