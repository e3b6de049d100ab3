"""People, clubs and their results, waiting rooms, and a summary of each table for lists."""

from typing import Any

from alembic import op
from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    String,
    Text,
    false,
)

revision = "7"
down_revision = "6"


def _flag(name: str) -> Column[bool]:
    return Column(name, Boolean, nullable=False, server_default=false())


def _keys(*numbers: str) -> list[Column[Any]]:
    club = ForeignKey("clubs.id", ondelete="CASCADE")
    return [
        Column("club", String(32), club, primary_key=True),
        *(Column(name, Integer, primary_key=True, autoincrement=False) for name in numbers),
    ]


def _counts(*names: str) -> list[Column[int]]:
    return [Column(name, Integer, nullable=False) for name in names]


def upgrade() -> None:
    op.add_column("tables", Column("club", String(32), index=True))
    op.add_column("tables", _flag("waiting_room"))
    op.add_column("tables", _flag("is_rematch"))
    op.add_column("seats", Column("person", String(64), index=True))
    op.add_column("seats", Column("member", Integer))
    op.add_column("seats", Column("colour", String(16)))
    op.add_column("seats", _flag("is_host"))
    op.add_column("chat", Column("name", Text))
    op.add_column("chat", Column("person", String(64), index=True))
    table = ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        "summaries",
        Column("table_id", String(32), table, primary_key=True),
        Column("club", String(32)),
        _flag("is_over"),
        Column("moved_at", BigInteger, nullable=False),
        Column("shown", JSON, nullable=False),
    )
    op.create_index("ix_summaries_club", "summaries", ["club", "is_over"])
    op.create_table(
        "clubs",
        Column("id", String(32), primary_key=True),
        Column("name", Text, nullable=False),
        Column("invite", String(64), nullable=False),
    )
    op.create_table(
        "members",
        *_keys("number"),
        Column("person", String(64), index=True),
        Column("name", Text, nullable=False),
        Column("seniority", Integer),
    )
    op.create_table(
        "results",
        *_keys("number"),
        Column("table_id", String(32), nullable=False, unique=True),
        Column("game", String(64), nullable=False),
        Column("ended_at", BigInteger, nullable=False),
        *_counts("turns"),
        _flag("rated"),
    )
    op.create_table(
        "placings",
        *_keys("number", "seat"),
        Column("member", Integer),
        Column("name", Text),
        *_counts("score", "place"),
        *map(_flag, ("is_bot", "won", "resigned")),
        Column("change", Integer),
    )
    op.create_index("ix_placings_member", "placings", ["club", "member", "number"])
    op.create_table(
        "standings",
        *_keys("member"),
        Column("game", String(64), primary_key=True),
        Column("mu", Double, nullable=False),
        Column("sigma", Double, nullable=False),
        *_counts("games", "wins", "points"),
    )
