"""Web Push: the server's key, the browsers' subscriptions, and the calls to tables."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, DateTime, Double, ForeignKey, Integer, String, Text

revision = "9"
down_revision = "8"


def upgrade() -> None:
    op.create_table(
        "push_key",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("pem", Text, nullable=False),
    )
    op.create_table(
        "subscriptions",
        Column("id", String(64), primary_key=True),
        Column("person", String(64), nullable=False, index=True),
        Column("endpoint", Text, nullable=False),
        Column("p256dh", String(88), nullable=False),
        Column("auth", String(24), nullable=False),
        Column("language", String(8), nullable=False),
        Column("origin", Text, nullable=False),
        Column("made_at", DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "calls",
        Column(
            "table_id", String(32), ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("id", String(16), nullable=False),
        Column("kind", String(8), nullable=False),
        Column("occasion", String(32), nullable=False),
        Column("due", Double, index=True),
        Column("held", Boolean, nullable=False),
        Column("tries", Integer, nullable=False),
        Column("told", JSON, nullable=False),
    )
