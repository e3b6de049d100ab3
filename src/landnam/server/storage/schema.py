"""The database as the newest migration leaves it. A column's `key` is its name in the code."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Double,
    ForeignKey,
    Index,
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


def _club() -> Column[str]:
    return Column("club", ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True)


def _position(name: str) -> Column[int]:
    return Column(name, Integer, primary_key=True, autoincrement=False)


def _count(name: str) -> Column[int]:
    return Column(name, Integer, nullable=False)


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
    Column("club", String(32), index=True),
    _flag("waiting_room"),
    _flag("is_rematch"),
    Column("bank", Integer),
)

seats = Table(
    "seats",
    metadata,
    _table_id(),
    _position("seat"),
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
    Column("person", String(64), index=True),
    Column("member", Integer),
    Column("colour", String(16)),
    _flag("is_host"),
    Column("refuses_until", Integer, nullable=False, server_default="0"),
    Column("passes_after", Integer),
    _flag("leave_discards"),
    _flag("leave_choices"),
    _flag("skip_building"),
)

moves = Table(
    "moves",
    metadata,
    _table_id(),
    _position("number"),
    Column("seat", Integer, nullable=False),
    Column("command", String(64), nullable=False),
    Column("lines", JSON, nullable=False),  # the record's lines, or none for a take-back
    Column("made_at", DateTime(timezone=True), index=True),
)

chat = Table(
    "chat",
    metadata,
    _table_id(),
    _position("number"),
    Column("seat", Integer, nullable=False),
    Column("command", String(64), nullable=False),
    Column("text", Text, nullable=False),
    Column("after", Integer, nullable=False),
    Column("notice", String(16)),
    Column("by", Integer),
    Column("seconds", Integer),
    Column("token_hash", String(64)),
    Column("name", Text),
    Column("person", String(64), index=True),
)

# It is apart from `tables`, whose rows are too large to write with each move.
summaries = Table(
    "summaries",
    metadata,
    _table_id(),
    Column("club", String(32)),
    _flag("is_over"),
    Column("moved_at", BigInteger, nullable=False),
    Column("shown", JSON, nullable=False),
    Index("ix_summaries_club", "club", "is_over"),
)

analyses = Table(
    "analyses",
    metadata,
    _table_id(),
    Column("packed", LargeBinary, nullable=False),  # the JSON of an `Analysis`, in gzip
)

timings = Table(
    "timings",
    metadata,
    _table_id(),
    Column("clocks", JSON, nullable=False),
    Column("wake_at", BigInteger, index=True),
)

heartbeat = Table(
    "heartbeat",
    metadata,
    _position("id"),  # it has one row
    Column("at", Double, nullable=False),
    Column("lost", Double, nullable=False),
)

clubs = Table(
    "clubs",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", Text, nullable=False),
    Column("invite", String(64), nullable=False),  # not hashed, since every member may pass it on
)

members = Table(
    "members",
    metadata,
    _club(),
    _position("number"),
    Column("person", String(64), index=True),
    Column("name", Text, nullable=False),
    Column("seniority", Integer),  # lowest for the founder, and null for anyone who has left
)

results = Table(
    "results",
    metadata,
    _club(),
    _position("number"),
    Column("table_id", String(32), nullable=False, unique=True),  # it outlasts its table
    Column("game", String(64), nullable=False),
    Column("ended_at", BigInteger, nullable=False),
    _count("turns"),
    _flag("rated"),
)

placings = Table(
    "placings",
    metadata,
    _club(),
    _position("number"),
    _position("seat"),
    Column("member", Integer),
    Column("name", Text),  # only of a bot or a guest
    _count("score"),
    _count("place"),
    _flag("is_bot"),
    _flag("won"),
    _flag("resigned"),
    Column("change", Integer),
    Index("ix_placings_member", "club", "member", "number"),
)

standings = Table(
    "standings",
    metadata,
    _club(),
    _position("member"),
    Column("game", String(64), primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    _count("games"),
    _count("wins"),
    _count("points"),
)

maps = Table(
    "maps",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("person", String(64), nullable=False, index=True),
    Column("club", ForeignKey("clubs.id", ondelete="SET NULL"), index=True),
    Column("text", Text, nullable=False),
    Column("stamp", String(64), nullable=False),  # new with each save
    Column("shown", JSON, nullable=False),
    Column("changed_at", Double, nullable=False),
)

push_key = Table(
    "push_key",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),  # always 1
    Column("pem", Text, nullable=False),
)

subscriptions = Table(
    "subscriptions",
    metadata,
    Column("id", String(64), primary_key=True),  # the hash of the endpoint
    Column("person", String(64), nullable=False, index=True),
    Column("endpoint", Text, nullable=False),
    Column("p256dh", String(88), nullable=False),
    Column("auth", String(24), nullable=False),
    Column("language", String(8), nullable=False),
    Column("origin", Text, nullable=False),
    Column("made_at", DateTime(timezone=True), nullable=False),
)

calls = Table(
    "calls",
    metadata,
    _table_id(),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("id", String(16), nullable=False),
    Column("kind", String(8), nullable=False),
    Column("occasion", String(32), nullable=False),
    Column("due", Double, index=True),
    Column("held", Boolean, nullable=False),
    Column("tries", Integer, nullable=False),
    Column("told", JSON, nullable=False),
)

retired = Table("retired", metadata, Column("person", String(64), primary_key=True))
"""The hashes of the secrets that a merger has replaced."""
